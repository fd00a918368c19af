//! Progress reports, cancellation, and bounded work in each poll.

use std::{ops::ControlFlow, task::Poll};

use strum::VariantArray;
use weave_maze_core::generate::{Algorithm, Mask, Recipe, Seed};

use super::support::{encode_binary_image, recipe};

/// The reports of a complete run. They come at equal intervals of work.
fn collect_progress(recipe: &Recipe) -> Vec<f32> {
    let mut reports = Vec::new();
    let grid = recipe.carve_with_progress(|progress| {
        reports.push(progress);
        ControlFlow::Continue(())
    });
    assert_eq!(grid.unwrap(), Some(recipe.carve().unwrap()));
    reports
}

/// Wilson on a single corridor that winds through a square.
fn create_snake_recipe(side: usize) -> Recipe {
    let is_dark = |index: usize| {
        let (x, y) = (index % side, index / side);
        y % 2 == 0 || x == if y % 4 == 1 { side - 1 } else { 0 }
    };
    let pixels: Vec<bool> = (0..side * side).map(is_dark).collect();
    let mask = Mask::from_png(&encode_binary_image(side, &pixels)).unwrap();
    Recipe {
        algorithm: Algorithm::Wilson,
        size: mask.size_for_width(side as u64).unwrap(),
        mask: Some(mask),
        ..Recipe::default()
    }
}

#[test]
fn carve_progress_increases_to_one_for_every_algorithm() {
    for algorithm in Algorithm::VARIANTS {
        for options in ["d0-s1", "d50-s2-span3-loops50-ring"] {
            let reports = collect_progress(&recipe(&format!("{algorithm}-500x500-{options}")));
            let description = format!("{algorithm}-{options}: {reports:?}");
            assert!(reports.is_sorted() && reports[0] >= 0.0, "{description}");
            assert_eq!(reports.last(), Some(&1.0), "{description}");
            assert!(
                (0.1..0.9).contains(&reports[reports.len() / 2]),
                "{description}"
            );
        }
    }
}

#[test]
fn break_cancels_at_the_first_report() {
    for algorithm in Algorithm::VARIANTS {
        let mut reports = Vec::new();
        let grid = recipe(&format!("{algorithm}-500x500-d50-s1")).carve_with_progress(|progress| {
            reports.push(progress);
            ControlFlow::Break(())
        });
        assert_eq!(grid.unwrap(), None);
        assert!(
            reports.len() == 1 && reports[0] < 0.2,
            "{algorithm}: {reports:?}"
        );
    }
}

#[test]
fn step_progress_never_decreases() {
    for algorithm in Algorithm::VARIANTS {
        for options in [
            "1x1-d50-s1-loops50",
            "60x60-d50-s1-loops50-heart",
            "40x40-d50-s1-ruby",
        ] {
            let mut steps = recipe(&format!("{algorithm}-{options}")).steps().unwrap();
            let mut reports = vec![0.0, steps.progress()];
            while steps.poll_next() != Poll::Ready(None) {
                reports.push(steps.progress());
            }
            assert!(reports.is_sorted(), "{algorithm}-{options}");
            assert_eq!(reports.last(), Some(&1.0));
        }
    }
}

#[test]
fn preparation_is_split_across_polls() {
    for algorithm in [Algorithm::Kruskal, Algorithm::Wilson] {
        let mut steps = recipe(&format!("{algorithm}-256x256-d0-s1"))
            .steps()
            .unwrap();
        let pending_count = std::iter::repeat_with(|| steps.poll_next())
            .take_while(Poll::is_pending)
            .count();
        assert!(pending_count >= 16, "{algorithm}: {pending_count}");
    }
}

#[test]
fn wilson_progress_on_a_corridor_predicts_mean_running_time() {
    let snake = create_snake_recipe(47);
    let (mut actual_report_count, mut predictions) = (0, Vec::new());
    for seed in 0..16 {
        let reports = collect_progress(&Recipe {
            seed: Seed(seed),
            ..snake.clone()
        });
        assert!(
            reports.is_sorted_by(|a, b| a < b),
            "progress stalled: {reports:?}"
        );
        actual_report_count += reports.len();
        predictions.push(1.0 / (reports[1] - reports[0]));
    }
    // A single running time is random, with a deviation comparable to its mean.
    let ratio = predictions.iter().sum::<f32>() / actual_report_count as f32;
    assert!((0.67..1.5).contains(&ratio), "{ratio}");
}
