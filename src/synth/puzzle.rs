//! The sounds of the puzzles, which layer noise and chimes.

use std::f32::consts::PI;

use super::chime::{Note, synthesize_arpeggio};
use super::dsp::{BandPassFilter, damped_sine, mix_into, normalize, sample_count};
use super::noise::{damped_chirp, filtered_noise_burst, white_noise};

/// A swell of noise whose center sweeps between two frequencies, with bubbles and `notes` over it.
pub(super) fn synthesize_tide(
    start_frequency: f32,
    end_frequency: f32,
    notes: &[Note],
) -> Vec<f32> {
    const BUBBLE_COUNT: usize = 9;

    let length = sample_count(1.5);
    let get_frequency =
        |progress: f32| start_frequency * (end_frequency / start_frequency).powf(progress);
    let mut filter = BandPassFilter::default();
    let sweep = |(index, sample)| {
        let progress = index as f32 / length as f32;
        // The square root moves the peak early, to when the water moves fastest.
        filter.process(sample, get_frequency(progress)) * (PI * progress.sqrt()).sin().powi(2)
    };
    let swell = white_noise().take(length).enumerate().map(sweep).collect();
    let mut samples = normalize(swell, 1.0);
    for index in 1..=BUBBLE_COUNT {
        // The quadratic spacing avoids a regular beat.
        let progress = 0.1 + 0.6 * (index as f32 / BUBBLE_COUNT as f32).powi(2);
        let bubble = damped_chirp(1.5 * get_frequency(progress), 0.1);
        mix_into(
            &mut samples[(progress * length as f32) as usize..],
            bubble,
            0.2,
        );
    }
    mix_into(
        &mut samples,
        synthesize_arpeggio(notes, 0.18, 1.1).into_iter(),
        0.4,
    );
    samples
}

/// The clicks of a ratchet, then a low thud and a chime as the crossing locks.
pub(super) fn synthesize_turntable() -> Vec<f32> {
    const CLICK_COUNT: usize = 7;

    let interval = sample_count(0.065);
    let mut samples = vec![0.0; sample_count(1.2)];
    for index in 0..CLICK_COUNT {
        let click = &mut samples[index * interval..];
        mix_into(click, filtered_noise_burst(1100.0, 0.04), 2.0);
        mix_into(click, damped_sine(440.0 + 25.0 * index as f32, 0.05), 0.3);
    }
    let latch = &mut samples[CLICK_COUNT * interval..];
    mix_into(latch, damped_sine(130.8, 0.35), 0.7);
    mix_into(
        latch,
        synthesize_arpeggio(&[Note::G4], 0.0, 0.7).into_iter(),
        0.4,
    );
    samples
}

/// A short pluck over a burst of noise. It plays on every move, so it decays within two.
pub(super) fn synthesize_stitch() -> Vec<f32> {
    let mut samples = synthesize_arpeggio(&[Note::A5], 0.0, 0.25);
    mix_into(&mut samples, damped_sine(440.0, 0.18), 0.8);
    mix_into(&mut samples, filtered_noise_burst(1500.0, 0.08), 2.0);
    samples
}

/// Two muted knocks, the second lower.
pub(super) fn synthesize_knock() -> Vec<f32> {
    let mut samples = vec![0.0; sample_count(0.3)];
    for (start_seconds, frequency) in [(0.0, 196.0), (0.1, 164.8)] {
        let knock = &mut samples[sample_count(start_seconds)..];
        mix_into(knock, damped_sine(frequency, 0.18), 1.0);
        mix_into(knock, filtered_noise_burst(450.0, 0.06), 2.0);
    }
    samples
}
