//! Generated puzzles meet their tier, honor their options, and can be animated.

use std::ops::ControlFlow;

use strum::VariantArray;
use weave_maze_core::generate::{Algorithm, Recipe, Seed, Shape, TierOverrides};
use weave_maze_core::maze::Grid;
use weave_maze_core::playback::{Playback, PlaybackSource, PlaybackStep};
use weave_maze_core::puzzle::{Pieces, Rules, Switch, Tier};

use super::reference_impl::{find_min_switch_cost, list_thread_solutions};
use super::support::{PUZZLE_RULES, SAMPLES, Sample};

fn assert_agrees_with_reference(
    Sample {
        recipe,
        maze,
        puzzle,
    }: &Sample,
) {
    let (code, pieces, metrics) = (recipe.code().unwrap(), puzzle.pieces(), puzzle.measure());
    let (par, min_count, measured_count, floors) = if recipe.rules == Rules::Thread {
        let solutions = list_thread_solutions(maze, pieces);
        let par = solutions.iter().map(|solution| solution.0).min();
        let min_count = solutions.iter().map(|solution| solution.1).min();
        (par, min_count, metrics.min_self_crossings, [1, 1, 2, 2, 3])
    } else {
        let floors = if recipe.rules == Rules::Locks {
            [2, 3, 5, 7, 9]
        } else {
            [1, 2, 3, 4, 5]
        };
        let [par, min_count] =
            [1, 0].map(|move_cost| find_min_switch_cost(maze, pieces, move_cost));
        (par, min_count, metrics.min_switch_uses, floors)
    };
    assert_eq!(pieces.rules, recipe.rules, "{code}");
    assert_eq!(
        (par, min_count),
        (Some(puzzle.par()), Some(measured_count)),
        "{code}"
    );
    assert_eq!(metrics.par, puzzle.par(), "{code}");
    assert!(
        measured_count >= floors[usize::from(recipe.tier.get()) - 1],
        "{code}"
    );
}

#[test]
fn reference_solver_agrees_on_par_and_tier() {
    SAMPLES.iter().for_each(assert_agrees_with_reference);
}

#[test]
fn every_algorithm_and_shape_meets_its_tier() {
    let algorithms = Algorithm::VARIANTS
        .iter()
        .map(|&algorithm| (algorithm, Shape::Rectangle));
    let shapes = Shape::VARIANTS
        .iter()
        .map(|&shape| (Algorithm::Kruskal, shape));
    let mut tiers = Tier::VARIANTS.iter().cycle();
    for (algorithm, shape) in algorithms.chain(shapes) {
        for (rules, &tier) in PUZZLE_RULES.into_iter().zip(&mut tiers) {
            let recipe = Recipe {
                algorithm,
                shape,
                rules,
                tier,
                ..Recipe::default()
            };
            assert_agrees_with_reference(&Sample::generate(
                recipe.with_tier_defaults(TierOverrides::default()),
            ));
        }
    }
}

#[test]
fn given_options_are_honored() {
    for code in [
        "tide-t3-s1-12x6",
        "turntable-t4-s1-20x15",
        "locks-t2-s1-span3-corners",
        "thread-t3-s1-14x14-ruby",
        "tide-t1-s1-3x3",
    ] {
        let sample = Sample::from_code(code);
        assert_agrees_with_reference(&sample);
        assert_eq!(sample.maze.grid.size(), sample.recipe.size);
    }
    let Sample { recipe, maze, .. } = Sample::from_code("tide-t2-s1-loops0-heart-11x11");
    let region = recipe.region().unwrap();
    assert!(
        recipe
            .size
            .coords()
            .all(|coord| maze.contains(coord) == region.contains(coord))
    );
    assert_eq!(weave_maze_core::analysis::Stats::of(&maze).loops, 0);
}

#[test]
fn impossible_options_are_refused_with_the_value() {
    for (code, expected) in [
        ("tide-t5-s1-4x4", "size 4x4 is too small for tide at tier 5"),
        (
            "thread-t1-s1-30x2",
            "at least 1 cells away from the outline, got 0",
        ),
        (
            "locks-t2-s1-d0",
            "density must be at least 13 at this size and tier, got 0",
        ),
        (
            "tide-t2-s1-21x20",
            "420 cells, which exceeds the limit of 400",
        ),
        ("tide-t2-s1-65535x1500", "exceeds the limit of 400"),
        (
            "thread-t2-s1-12x12-loops100",
            "loops must be at most 56 for thread at this size, got 100",
        ),
    ] {
        let message = code.parse::<Recipe>().unwrap_err().to_string();
        assert!(message.contains(expected), "{code}: {message}");
    }
}

#[test]
fn locks_need_both_wheels_and_levers() {
    for Sample { maze, puzzle, .. } in SAMPLES
        .iter()
        .filter(|sample| sample.recipe.rules == Rules::Locks)
    {
        for keeps_wheels in [false, true] {
            let mut pieces: Pieces = puzzle.pieces().clone();
            pieces
                .switches
                .retain(|&(_, switch)| (switch == Switch::Wheel) == keeps_wheels);
            assert_eq!(find_min_switch_cost(maze, &pieces, 0), None);
        }
    }
}

#[test]
fn default_puzzles_are_small_and_have_a_false_lead_and_a_retreat() {
    for Sample { recipe, puzzle, .. } in SAMPLES.iter() {
        let (code, metrics) = (recipe.code().unwrap(), puzzle.measure());
        assert!(recipe.size.area() <= 81, "{code}");
        assert!(
            metrics.false_lead_count > 0 && metrics.retreat_distance > 0,
            "{code}: {metrics:?}"
        );
        assert!(
            metrics.longest_corridor <= 8 && metrics.idle_piece_count <= 4,
            "{code}: {metrics:?}"
        );
    }
}

#[test]
fn steps_and_playback_end_on_the_generated_maze() {
    for code in [
        "tide-t3-s2",
        "locks-t3-s2-backtracker-span2",
        "turntable-t3-s2-wilson",
        "thread-t2-s2-prim",
    ] {
        let Sample { recipe, maze, .. } = Sample::from_code(code);
        let mut grid = Grid::blank(recipe.size);
        recipe
            .steps()
            .unwrap()
            .for_each(|step| step.apply(&mut grid));
        assert_eq!(grid, recipe.carve().unwrap(), "{code}");
        assert_eq!(recipe.finish(grid), maze, "{code}");

        let source = PlaybackSource::from_recipe(recipe).unwrap();
        assert_eq!(**source.maze(), maze, "{code}");
        // Until its last step, a playback shows the grid that it has carved itself.
        let mut playback = Playback::new(&source);
        for _ in 1..source.generation_end() {
            playback.advance();
        }
        let mut grid = playback.grid().clone();
        let Some(PlaybackStep::Generate(last_step)) = playback.advance() else {
            panic!("{code} must end with a generation step");
        };
        last_step.apply(&mut grid);
        assert_eq!(grid.cells(), maze.grid.cells(), "{code}");
    }
}

#[test]
fn best_of_chooses_the_puzzle_with_the_most_wrong_choices() {
    let first = Recipe::from_rules(Rules::Turntable, Tier::Three, Seed(10));
    let count_wrong_choices = |recipe: Recipe| {
        let metrics = Sample::generate(recipe).puzzle.measure();
        metrics.decoy_count + metrics.false_lead_count
    };
    let hardest = first.best_of(3, |_| ControlFlow::Continue(())).unwrap();
    let expected = (0..3)
        .map(|offset| count_wrong_choices(first.later(offset)))
        .max();
    assert_eq!(Some(count_wrong_choices(hardest)), expected);
}
