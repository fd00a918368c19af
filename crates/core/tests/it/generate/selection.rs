//! Choosing a seed by difficulty.

use std::ops::ControlFlow;

use strum::VariantArray;
use weave_maze_core::{
    analysis::{Distances, difficulty, solve},
    generate::{Preset, Recipe, Seed, SeedSearch},
    maze::Graph,
};

use super::support::{recipe, with_seeds};

const CODE: &str = "kruskal-12x12-d50-s0-loops10";

fn measure_difficulty(recipe: &Recipe) -> u64 {
    difficulty(&recipe.generate().unwrap())
}

fn never_cancel(_: u32) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

#[test]
fn best_of_selects_earliest_hardest_seed() {
    let hardest =
        with_seeds(CODE, 30).min_by_key(|recipe| std::cmp::Reverse(measure_difficulty(recipe)));
    assert_eq!(recipe(CODE).best_of(30, never_cancel).ok(), hardest);
    let corridor = recipe("prim-9x1-d0-s5");
    assert_eq!(corridor.best_of(10, never_cancel).unwrap().seed, Seed(5));
}

#[test]
fn cancelled_search_selects_among_evaluated_seeds() {
    let stop_at_five = |tried| match tried {
        5 => ControlFlow::Break(()),
        _ => ControlFlow::Continue(()),
    };
    let stopped = recipe(CODE).best_of(1000, stop_at_five).unwrap();
    assert_eq!(stopped, recipe(CODE).best_of(5, never_cancel).unwrap());
}

/// The branches off the solution of a maze without loops that are at least four moves deep.
fn count_deep_branches(recipe: &Recipe) -> usize {
    let maze = recipe.generate().unwrap();
    let solution = solve(&maze).unwrap();
    let is_deep = |&(junction, branch): &(_, _)| {
        let [from_junction, from_branch] =
            [junction, branch].map(|source| Distances::from(&maze.grid, source));
        (maze.grid.places())
            .any(|place| (from_junction.get(place), from_branch.get(place)) == (Some(4), Some(3)))
    };
    (solution[..solution.len() - 1].iter())
        .flat_map(|&junction| {
            maze.grid
                .neighbors(junction)
                .map(move |next| (junction, next))
        })
        .filter(|(_, next)| !solution.contains(next))
        .filter(is_deep)
        .count()
}

#[test]
fn presets_increase_in_decision_count() {
    let first = recipe("kruskal-12x12-d50-s0");
    let selected: Vec<Recipe> = (Preset::VARIANTS.iter())
        .map(|&preset| first.with_preset(preset, never_cancel).unwrap())
        .collect();
    let counts: Vec<usize> = selected.iter().map(count_deep_branches).collect();
    assert!(counts.is_sorted_by(|a, b| a < b), "{counts:?}");
    assert!(measure_difficulty(&selected[0]) < measure_difficulty(&selected[3]));
}

#[test]
fn hardest_preset_has_more_decisions_than_best_of() {
    let first = recipe("backtracker-12x12-d50-s0");
    let by_preset = first.with_preset(Preset::Fiendish, never_cancel).unwrap();
    let by_moves = first
        .best_of(first.preset_candidates(), never_cancel)
        .unwrap();
    assert!(count_deep_branches(&by_preset) > count_deep_branches(&by_moves));
}

#[test]
fn out_of_range_count_or_seed_is_rejected() {
    for (code, count, limit) in [
        (CODE, 0, "from 1"),
        (CODE, Recipe::MAX_BEST_OF + 1, "1,000,000"),
        ("kruskal-5x5-d50-s4294967295-ruby", 2, "4294967295"),
    ] {
        let message = recipe(code)
            .best_of(count, never_cancel)
            .unwrap_err()
            .to_string();
        assert!(message.contains(limit), "{message}");
    }
}

#[test]
fn polled_search_matches_blocking_search() {
    let first = recipe(CODE);
    let mut search = SeedSearch::new(&first, Preset::Hard).unwrap();
    let mut poll_count = 0;
    let selected = loop {
        poll_count += 1;
        if let ControlFlow::Break(result) = search.poll() {
            break result.unwrap();
        }
    };
    assert_eq!(
        selected,
        first.with_preset(Preset::Hard, never_cancel).unwrap()
    );
    assert!(poll_count > 3 * first.preset_candidates());
}
