//! Signal processing primitives: envelopes, an oscillator, a filter, reverb and gain.
//!
//! Frequencies are in hertz.

use std::f32::consts::TAU;

use glam::Vec2;

/// Samples per second.
pub const SAMPLE_RATE: u32 = 44_100;
const SAMPLE_RATE_F32: f32 = SAMPLE_RATE as f32;
/// The natural logarithm of the gain at which a decay ends.
const LN_MINUS_60_DB: f32 = -6.9;

pub(super) fn sample_count(seconds: f32) -> usize {
    (seconds * SAMPLE_RATE_F32) as usize
}

/// An exponential decay from 1 to -60 dB over `seconds`.
pub(super) fn decay_envelope(seconds: f32) -> impl Iterator<Item = f32> {
    let ratio = (LN_MINUS_60_DB / SAMPLE_RATE_F32 / seconds).exp();
    std::iter::successors(Some(1.0), move |gain| Some(gain * ratio)).take(sample_count(seconds))
}

/// A smoothstep from 0 to 1 over `seconds`, followed by 1 indefinitely.
pub(super) fn attack_envelope(seconds: f32) -> impl Iterator<Item = f32> {
    let length = sample_count(seconds);
    (0..length)
        .map(move |index| index as f32 / length as f32)
        .map(|t| t * t * (3.0 - 2.0 * t))
        .chain(std::iter::repeat(1.0))
}

/// A sine wave that decays over `seconds`. Rotating a phasor is cheaper than a `sin` per sample.
pub(super) fn damped_sine(frequency: f32, seconds: f32) -> impl Iterator<Item = f32> {
    let rotation = Vec2::from_angle(TAU * frequency / SAMPLE_RATE_F32);
    decay_envelope(seconds).scan(Vec2::X, move |phasor, gain| {
        *phasor = rotation.rotate(*phasor);
        Some(phasor.y * gain)
    })
}

/// Adds `source`, scaled by `gain`, to `output`, up to the length of the shorter.
pub(super) fn mix_into(output: &mut [f32], source: impl Iterator<Item = f32>, gain: f32) {
    for (output_sample, source_sample) in output.iter_mut().zip(source) {
        *output_sample += source_sample * gain;
    }
}

/// A state-variable band-pass filter with a low Q and a variable center frequency.
#[derive(Default)]
pub(super) struct BandPassFilter {
    low_pass: f32,
    band_pass: f32,
    output: f32,
}

impl BandPassFilter {
    /// Filters one sample. The filter is stable for a `center_frequency` below about 5 kHz.
    pub(super) fn process(&mut self, sample: f32, center_frequency: f32) -> f32 {
        let coefficient = TAU * center_frequency / SAMPLE_RATE_F32;
        self.low_pass += coefficient * self.band_pass;
        self.band_pass += coefficient * (sample - self.low_pass - self.band_pass);
        // An extra low-pass pole attenuates the remaining high-frequency noise.
        self.output += coefficient * (self.band_pass - self.output);
        self.output
    }
}

/// Adds parallel feedback comb filters that decay to -60 dB over `decay_seconds`.
pub(super) fn apply_reverb(mut dry: Vec<f32>, decay_seconds: f32) -> Vec<f32> {
    // Coprime in milliseconds, so that the echoes do not coincide and resonate.
    const DELAYS_SECONDS: [f32; 4] = [0.037, 0.053, 0.079, 0.113];

    dry.resize(dry.len() + sample_count(decay_seconds), 0.0);
    let mut wet = dry.clone();
    for delay_seconds in DELAYS_SECONDS {
        let delay = sample_count(delay_seconds);
        let feedback = (LN_MINUS_60_DB * delay_seconds / decay_seconds).exp();
        let mut echoes = vec![0.0; dry.len()];
        for index in delay..dry.len() {
            echoes[index] = (dry[index - delay] + echoes[index - delay]) * feedback;
        }
        mix_into(&mut wet, echoes.into_iter(), 0.6);
    }
    wet
}

/// Fades in and out, so that neither end clicks.
pub(super) fn fade_edges(mut samples: Vec<f32>) -> Vec<f32> {
    const FADE_IN_SECONDS: f32 = 0.003;
    const FADE_OUT_SECONDS: f32 = 0.02;

    for seconds in [FADE_IN_SECONDS, FADE_OUT_SECONDS] {
        for (sample, gain) in samples.iter_mut().zip(attack_envelope(seconds)) {
            *sample *= gain;
        }
        samples.reverse();
    }
    samples
}

/// Scales `samples` so that their peak amplitude is `target_peak`.
pub(super) fn normalize(mut samples: Vec<f32>, target_peak: f32) -> Vec<f32> {
    let peak = samples.iter().copied().map(f32::abs).fold(0.0, f32::max);
    for sample in &mut samples {
        *sample *= target_peak / peak;
    }
    samples
}
