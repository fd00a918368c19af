//! The output distribution of each algorithm: absence of bias, and published statistics.

use std::collections::HashMap;

use strum::VariantArray;
use weave_maze_core::{
    analysis::{Stats, difficulty},
    generate::{Algorithm, Step},
    maze::{Axis, Cell, Direction, Grid},
};

use super::support::{recipe, with_seeds};

/// The mean percentages of dead ends and of crossings, over 20 mazes of 100×100.
fn mean_percentages(algorithm: Algorithm, density: u8, options: &str) -> [f64; 2] {
    let code = format!("{algorithm}-100x100-d{density}-s0{options}");
    let mut sums = [0.0; 2];
    for recipe in with_seeds(&code, 20) {
        let stats = Stats::of(&recipe.generate().unwrap());
        sums[0] += stats.dead_ends as f64 / 2000.0;
        sums[1] += stats.crossings as f64 / 2000.0;
    }
    sums
}

#[test]
fn dead_ends_and_crossings_match_published_percentages() {
    for (algorithm, density, published) in [
        (Algorithm::Kruskal, 0, [30.5, 0.0]),
        (Algorithm::Kruskal, 25, [26.5, 16.5]),
        (Algorithm::Kruskal, 50, [25.0, 24.9]),
        (Algorithm::Kruskal, 100, [25.9, 25.0]),
        (Algorithm::HuntAndKill, 0, [9.4, 0.0]),
        (Algorithm::Backtracker, 0, [10.0, 0.0]),
        (Algorithm::Prim, 0, [35.7, 0.0]),
        (Algorithm::Wilson, 0, [29.4, 0.0]),
    ] {
        let actual = mean_percentages(algorithm, density, "");
        let is_near = (0..2).all(|i| (actual[i] - published[i]).abs() <= 0.5);
        assert!(is_near, "{algorithm} at {density}: {actual:?}");
    }
}

#[test]
fn crossing_count_increases_with_density() {
    for &algorithm in Algorithm::VARIANTS {
        let crossings =
            [0, 20, 40, 60, 80, 100].map(|density| mean_percentages(algorithm, density, "")[1]);
        let clearly_grows = crossings[..5].is_sorted_by(|a, b| a + 0.5 < *b);
        let min_at_100 = match algorithm {
            Algorithm::Kruskal | Algorithm::Wilson => 24.0,
            Algorithm::GrowingTree => 7.0,
            _ => 8.0,
        };
        assert!(
            clearly_grows && crossings[5] >= min_at_100,
            "{algorithm}: {crossings:?}"
        );
    }
}

#[test]
fn dead_end_count_decreases_with_mix() {
    let dead_ends = |mix| mean_percentages(Algorithm::GrowingTree, 0, &format!("-mix{mix}"))[0];
    let [bushy, between, winding] = [0, 50, 100].map(dead_ends);
    assert!(bushy > between + 2.0 && between > winding + 2.0);
    assert!((winding - 10.0).abs() <= 0.5, "{winding}");
}

/// A chi-square test that `outcome_count` outcomes are equally likely, at a significance of 0.001.
fn assert_uniform(counts: impl IntoIterator<Item = u32>, outcome_count: usize) {
    let counts: Vec<f64> = counts.into_iter().map(f64::from).collect();
    assert_eq!(counts.len(), outcome_count);
    let expected = counts.iter().sum::<f64>() / outcome_count as f64;
    let term = |count: &f64| (count - expected).powi(2) / expected;
    let chi_square: f64 = counts.iter().map(term).sum();
    // Wilson and Hilferty's formula for the 99.9th percentile.
    let freedom = (outcome_count - 1) as f64;
    let variance = 2.0 / (9.0 * freedom);
    let limit = freedom * (1.0 - variance + 3.09 * variance.sqrt()).powi(3);
    assert!(chi_square < limit, "chi-square {chi_square} of {limit}");
}

fn count_outcomes(code: &str, seeds: u64, outcome: impl Fn(&Grid) -> Vec<Cell>) -> Vec<u32> {
    let mut counts = HashMap::new();
    for recipe in with_seeds(code, seeds) {
        *counts.entry(outcome(&recipe.carve().unwrap())).or_default() += 1;
    }
    counts.into_values().collect()
}

#[test]
fn wilson_is_uniform_on_3x3_grid() {
    let counts = count_outcomes("wilson-3x3-d0-s0", 40_000, |grid| grid.cells().to_vec());
    assert_uniform(counts, 192);
}

/// Kirchhoff's theorem gives the numbers of trees, with the ends of each passage through a crossing
/// merged into one node.
#[test]
fn wilson_is_uniform_with_crossings() {
    let normalize_bridge = |cell: &Cell| match cell.bridge() {
        Some(_) => Cell::crossing(Axis::NorthSouth),
        None => *cell,
    };
    for (size, trees) in [("3x3", 32), ("5x3", 720)] {
        let code = format!("wilson-{size}-d100-s0");
        let counts = count_outcomes(&code, 40_000, |grid| {
            grid.cells().iter().map(normalize_bridge).collect()
        });
        assert_uniform(counts, trees);
    }
}

#[test]
fn kruskal_has_no_axis_bias() {
    for density in [0, 50] {
        let mut counts = [0, 0];
        for recipe in with_seeds(&format!("kruskal-200x200-d{density}-s0"), 10) {
            for cell in recipe.carve().unwrap().cells() {
                counts[0] += u32::from(cell.has(Direction::East));
                counts[1] += u32::from(cell.has(Direction::South));
            }
        }
        assert_uniform(counts, 2);
    }
}

#[test]
fn kruskal_edge_order_is_spatially_uniform() {
    let steps = recipe("kruskal-400x400-d0-s1").steps().unwrap();
    let blocks: Vec<usize> = steps
        .filter_map(|step| match step {
            Step::Carve { from, .. } | Step::Refuse { from, .. } => Some(from),
            _ => None,
        })
        .map(|coord| usize::from(coord.y / 100 * 4 + coord.x / 100))
        .collect();
    let windows = blocks.as_chunks::<320>().0.iter().map(|window| {
        (0..16).map(|block| window.iter().filter(|&&entry| entry == block).count() as u32)
    });
    assert_uniform(windows.flatten(), blocks.len() / 320 * 16);
}

#[test]
fn weave_level_is_unbiased() {
    let mut counts = [0, 0];
    for step in recipe("backtracker-200x200-d100-s1").steps().unwrap() {
        if let Step::Weave { over, .. } = step {
            counts[usize::from(over)] += 1;
        }
    }
    assert_uniform(counts, 2);
}

#[test]
fn difficulty_varies_between_seeds() {
    let mazes = with_seeds("kruskal-20x20-d50-s0", 200).map(|recipe| recipe.generate().unwrap());
    let mut moves: Vec<u64> = mazes.map(|maze| difficulty(&maze)).collect();
    moves.sort_unstable();
    let (easy, hard) = (moves[4], moves[195]);
    assert!((80..200).contains(&easy), "{easy}");
    assert!((600..850).contains(&hard), "{hard}");
}
