//! The game's sounds, synthesized as PCM samples.
//!
//! Each is normalized to its level in the mix, so the game applies one volume to all of them.

mod chime;
mod dsp;
mod noise;
mod puzzle;

use chime::{Note, synthesize_arpeggio};
pub use dsp::SAMPLE_RATE;
use dsp::{apply_reverb, fade_edges, normalize};
use noise::{synthesize_footstep, synthesize_water, synthesize_whoosh};
use puzzle::{synthesize_knock, synthesize_stitch, synthesize_tide, synthesize_turntable};

/// A sound effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::VariantArray)]
pub enum Sound {
    /// A footstep in the open.
    Footstep,
    /// A footstep with reverb.
    TunnelFootstep,
    /// Ambient water. It loops seamlessly.
    Water,
    /// A generation step.
    Tick,
    /// A lantern was collected.
    Lantern,
    /// The gate opened.
    Gate,
    /// A hint was taken.
    Hint,
    /// The player teleported to a junction.
    Teleport,
    /// A bridge revealed cells on the map.
    Lookout,
    /// The goal was reached.
    Finish,
    /// A wheel raised the tide.
    TideRise,
    /// A wheel lowered the tide.
    TideFall,
    /// A lever turned its crossings.
    Turntable,
    /// The thread grew by one move.
    ThreadStitch,
    /// A move was refused.
    Blocked,
    /// A command was undone.
    Undo,
}

impl Sound {
    /// Synthesizes the sound in mono at [`SAMPLE_RATE`].
    ///
    /// ```
    /// let samples = weave_maze::synth::Sound::Lantern.samples();
    /// assert!(samples.iter().all(|sample| sample.abs() < 1.0));
    /// ```
    pub fn samples(self) -> Vec<f32> {
        use Note::{A5, C4, C5, C6, D6, E5, E6, G4, G5};

        let (samples, peak) = match self {
            Self::Footstep => (synthesize_footstep(), 0.14),
            Self::TunnelFootstep => (apply_reverb(synthesize_footstep(), 0.7), 0.17),
            Self::Water => return normalize(synthesize_water(), 0.1),
            Self::Tick => (synthesize_arpeggio(&[G5], 0.0, 0.07), 0.08),
            Self::Lantern => (synthesize_arpeggio(&[G5, C6, E6], 0.07, 1.3), 0.24),
            Self::Gate => (synthesize_arpeggio(&[C4, G4, C5, E5], 0.16, 2.2), 0.26),
            Self::Hint => (synthesize_arpeggio(&[A5, D6], 0.1, 0.9), 0.18),
            Self::Teleport => (synthesize_whoosh(), 0.18),
            Self::Lookout => (synthesize_arpeggio(&[C5, G5], 0.05, 1.0), 0.09),
            Self::Finish => (
                synthesize_arpeggio(&[C5, E5, G5, A5, C6, E6], 0.11, 2.4),
                0.3,
            ),
            Self::TideRise => (synthesize_tide(220.0, 900.0, &[C4, G4, C5]), 0.22),
            Self::TideFall => (synthesize_tide(900.0, 220.0, &[C5, G4, C4]), 0.22),
            Self::Turntable => (synthesize_turntable(), 0.22),
            Self::ThreadStitch => (synthesize_stitch(), 0.11),
            Self::Blocked => (synthesize_knock(), 0.17),
            Self::Undo => (synthesize_arpeggio(&[E5, C5], 0.05, 0.22), 0.1),
        };
        normalize(fade_edges(samples), peak)
    }
}
