//! Subtractive synthesis from white noise: a footstep, a whoosh and water.

use std::f32::consts::{PI, TAU};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::dsp::{
    BandPassFilter, SAMPLE_RATE, attack_envelope, damped_sine, decay_envelope, mix_into,
    sample_count,
};

/// The same sequence on every call.
pub(super) fn white_noise() -> impl Iterator<Item = f32> {
    let uniform = ChaCha8Rng::seed_from_u64(0).random_iter::<f32>();
    uniform.map(|sample| sample - 0.5)
}

/// Band-passed noise that decays over `seconds`.
pub(super) fn filtered_noise_burst(
    center_frequency: f32,
    seconds: f32,
) -> impl Iterator<Item = f32> {
    let mut filter = BandPassFilter::default();
    let burst = white_noise().zip(decay_envelope(seconds));
    burst.map(move |(sample, gain)| filter.process(sample * gain, center_frequency))
}

/// A low tone and a noise burst for the heel, then a higher burst for the sole.
pub(super) fn synthesize_footstep() -> Vec<f32> {
    let mut samples = vec![0.0; sample_count(0.18)];
    mix_into(&mut samples, damped_sine(120.0, 0.11), 0.06);
    mix_into(&mut samples, filtered_noise_burst(520.0, 0.13), 1.0);
    let sole = filtered_noise_burst(1400.0, 0.12);
    mix_into(&mut samples[sample_count(0.045)..], sole, 0.2);
    samples
}

/// Noise whose center frequency and gain both follow a Hann window.
pub(super) fn synthesize_whoosh() -> Vec<f32> {
    let length = sample_count(0.6);
    let mut filter = BandPassFilter::default();
    let sweep = |(index, sample)| {
        let envelope = (PI * index as f32 / length as f32).sin().powi(2);
        filter.process(sample, 250.0 + 1100.0 * envelope) * envelope
    };
    white_noise().take(length).enumerate().map(sweep).collect()
}

/// Slowly modulated noise with bubbles, as a seamless loop.
pub(super) fn synthesize_water() -> Vec<f32> {
    const LOOP_SECONDS: f32 = 8.0;
    const BUBBLE_COUNT: usize = 36;
    const BUBBLE_SECONDS: f32 = 0.1;
    /// The cycles per loop and the depth of each low-frequency oscillator.
    const MODULATORS: [(f32, f32); 2] = [(2.0, 0.25), (5.0, 0.15)];

    let (length, overlap) = (sample_count(LOOP_SECONDS), sample_count(0.2));
    let mut filter = BandPassFilter::default();
    let modulate = |(index, sample)| {
        let phase = TAU * index as f32 / length as f32;
        let offsets = MODULATORS.map(|(cycles, depth)| depth * (cycles * phase).sin());
        let envelope = 0.6 + offsets.iter().sum::<f32>();
        filter.process(sample, 220.0 + 380.0 * envelope) * envelope
    };
    // The input is periodic, so after `overlap` samples of warm-up the filter's output is too.
    let input = white_noise()
        .take(length)
        .chain(white_noise().take(overlap));
    let mut samples: Vec<f32> = input.enumerate().map(modulate).skip(overlap).collect();

    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..BUBBLE_COUNT {
        let start = sample_count(rng.random_range(0.0..LOOP_SECONDS - BUBBLE_SECONDS));
        let bubble = damped_chirp(rng.random_range(450.0..1200.0), BUBBLE_SECONDS);
        mix_into(&mut samples[start..], bubble, rng.random_range(0.01..0.06));
    }
    samples
}

/// A decaying sine that rises one octave from `start_frequency` over `seconds`.
pub(super) fn damped_chirp(start_frequency: f32, seconds: f32) -> impl Iterator<Item = f32> {
    let envelopes = decay_envelope(seconds).zip(attack_envelope(0.006));
    envelopes.enumerate().map(move |(index, (decay, attack))| {
        let time = index as f32 / SAMPLE_RATE as f32;
        (TAU * start_frequency * time * (1.0 + 0.5 * time / seconds)).sin() * decay * attack
    })
}
