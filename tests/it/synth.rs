//! Loudness, clipping and continuity of the synthesized sounds.

use strum::VariantArray;
use weave_maze::synth::{SAMPLE_RATE, Sound};

fn sample_count(seconds: f32) -> usize {
    (seconds * SAMPLE_RATE as f32) as usize
}

fn peak(samples: &[f32]) -> f32 {
    samples
        .iter()
        .map(|sample| sample.abs())
        .fold(0.0, f32::max)
}

fn rms(samples: &[f32]) -> f32 {
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
}

/// The RMS level of the loudest 50 ms, in dBFS.
fn measure_loudness(sound: Sound) -> f32 {
    let levels: Vec<f32> = sound
        .samples()
        .chunks_exact(sample_count(0.05))
        .map(rms)
        .collect();
    20.0 * peak(&levels).log10()
}

fn differentiate(samples: &[f32]) -> Vec<f32> {
    samples.array_windows().map(|[a, b]| b - a).collect()
}

#[test]
fn every_sound_is_within_loudness_range_without_dc_offset() {
    for &sound in Sound::VARIANTS {
        let samples = sound.samples();
        assert!(
            samples.iter().all(|sample| sample.abs() <= 0.31),
            "{sound:?}"
        );
        assert!(
            (-40.0..-15.0).contains(&measure_loudness(sound)),
            "{sound:?}: {}",
            measure_loudness(sound)
        );
        let mean = samples.iter().sum::<f32>() / samples.len() as f32;
        assert!(mean.abs() < 1e-3, "{sound:?}");
    }
}

#[test]
fn simultaneous_sounds_do_not_clip_and_chimes_are_loudest() {
    use Sound::{Finish, Footstep, Gate, Lantern, Lookout, TunnelFootstep, Water};
    for simultaneous in [
        [Water, TunnelFootstep, Lookout, Lantern, Gate],
        [Water, TunnelFootstep, Lookout, Gate, Finish],
    ] {
        assert!(
            simultaneous
                .iter()
                .map(|sound| peak(&sound.samples()))
                .sum::<f32>()
                < 1.0
        );
    }
    assert!(
        measure_loudness(Lantern) > measure_loudness(Water).max(measure_loudness(Footstep)) + 6.0
    );
}

#[test]
fn every_sound_has_bounded_frequency_and_no_discontinuity() {
    for &sound in Sound::VARIANTS {
        let samples = sound.samples();
        let derivative = differentiate(&samples);
        // The RMS ratio of the derivative to the signal is the mean angular frequency per sample.
        let frequency =
            rms(&derivative) / rms(&samples) * SAMPLE_RATE as f32 / std::f32::consts::TAU;
        assert!(
            (100.0..2000.0).contains(&frequency),
            "{sound:?}: {frequency}"
        );
        assert!(peak(&derivative) < 0.3 * peak(&samples), "{sound:?}");
    }
}

#[test]
fn one_shot_sounds_start_and_end_at_zero() {
    for &sound in Sound::VARIANTS
        .iter()
        .filter(|&&sound| sound != Sound::Water)
    {
        let samples = sound.samples();
        assert!(peak(&samples[..4]) < 1e-3, "{sound:?}");
        assert!(
            peak(&samples[samples.len() - sample_count(0.002)..]) < 1e-3,
            "{sound:?}"
        );
    }
}

#[test]
fn water_loops_without_discontinuity() {
    let water = Sound::Water.samples();
    let (head, tail) = (
        &water[..sample_count(0.1)],
        &water[water.len() - sample_count(0.1)..],
    );
    let peak_curvature = |samples: &[f32]| peak(&differentiate(&differentiate(samples)));
    assert!(
        peak_curvature(&[tail, head].concat()) <= peak_curvature(head).max(peak_curvature(tail))
    );
    assert!((0.6..1.6).contains(&(rms(head) / rms(tail))));
}

#[test]
fn tunnel_footstep_has_reverb_tail() {
    let audible_length = |sound: Sound| {
        sound
            .samples()
            .iter()
            .rposition(|sample| sample.abs() > 2e-3)
            .unwrap()
    };
    assert!(audible_length(Sound::TunnelFootstep) > 3 * audible_length(Sound::Footstep));
}

#[test]
fn one_shot_sounds_are_distinct_and_under_three_seconds() {
    let mut seen = Vec::new();
    for &sound in Sound::VARIANTS
        .iter()
        .filter(|&&sound| sound != Sound::Water)
    {
        let samples = sound.samples();
        assert!(samples.len() < sample_count(3.0), "{sound:?}");
        assert!(!seen.contains(&samples), "{sound:?}");
        seen.push(samples);
    }
}

#[test]
fn tide_sounds_change_pitch_in_direction_of_tide() {
    let measure_pitch_ratio = |sound: Sound| {
        let samples = sound.samples();
        let [early, late] = [0.1, 0.9].map(|start| {
            let window = &samples[sample_count(start)..sample_count(start + 0.3)];
            rms(&differentiate(window)) / rms(window)
        });
        late / early
    };
    assert!(measure_pitch_ratio(Sound::TideRise) > 1.3);
    assert!(measure_pitch_ratio(Sound::TideFall) < 1.0 / 1.3);
}
