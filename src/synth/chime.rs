//! Additive synthesis of chimes. All notes are in one pentatonic scale, so any two are consonant.

use super::dsp::{attack_envelope, damped_sine, mix_into, sample_count};

/// A note, as semitones from A4 (440 Hz).
#[derive(Clone, Copy)]
pub(super) enum Note {
    C4 = -9,
    G4 = -2,
    C5 = 3,
    E5 = 7,
    G5 = 10,
    A5 = 12,
    C6 = 15,
    D6 = 17,
    E6 = 19,
}

/// The frequency ratio and gain of each partial. The second is detuned to beat against the first.
const PARTIALS: [(f32, f32); 4] = [(1.0, 1.0), (1.003, 0.25), (2.0, 0.2), (4.0, 0.06)];
const ATTACK_SECONDS: f32 = 0.005;

/// Starts `notes` `interval_seconds` apart. Each decays over `decay_seconds`.
pub(super) fn synthesize_arpeggio(
    notes: &[Note],
    interval_seconds: f32,
    decay_seconds: f32,
) -> Vec<f32> {
    let interval = sample_count(interval_seconds);
    let mut samples = vec![0.0; interval * (notes.len() - 1) + sample_count(decay_seconds)];
    for (index, &note) in notes.iter().enumerate() {
        let frequency = 440.0 * (f32::from(note as i8) / 12.0).exp2();
        for (ratio, gain) in PARTIALS {
            // Higher partials decay faster, as in a struck bar.
            let partial = damped_sine(frequency * ratio, decay_seconds / ratio)
                .zip(attack_envelope(ATTACK_SECONDS))
                .map(|(sample, attack)| sample * attack);
            mix_into(&mut samples[interval * index..], partial, gain);
        }
    }
    samples
}
