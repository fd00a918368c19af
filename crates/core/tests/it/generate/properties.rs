//! Invariants of every algorithm, size, density, span and shape.

use proptest::prelude::*;
use strum::VariantArray;
use weave_maze_core::{
    analysis::{Stats, solve},
    generate::{Algorithm, Percent, Recipe, Shape, Step},
    maze::{Cell, Coord, Direction, Grid, Maze, Size},
    world::{Autopilot, Walker},
};

use super::support::{recipe, recipes, seeded_config};
use crate::analysis::reference_impl;

/// Asserts that `maze` is valid, connected and fills its region. Returns its cycle count.
fn count_loops(recipe: &Recipe, maze: &Maze) -> usize {
    let (grid, region) = (&maze.grid, recipe.region().unwrap());
    assert_eq!(grid.check(), Ok(()));
    for coord in grid.size().coords() {
        assert_eq!(Cell::from_bits(grid[coord].bits()), Some(grid[coord]));
        assert_eq!(maze.contains(coord), region.contains(coord), "at {coord}");
    }
    let places = grid.places().count().max(1);
    assert_eq!(
        reference_impl::distances(grid, maze.start_place()).len(),
        places
    );
    let exits: usize = grid.places().map(|place| grid.exits(place).count()).sum();
    exits / 2 + 1 - places
}

fn without_loops(recipe: &Recipe) -> Recipe {
    Recipe {
        loops: Percent::clamped(0),
        ..recipe.clone()
    }
}

fn longest_run_of_crossings(grid: &Grid) -> usize {
    let run = |from: Coord, direction| {
        let line = std::iter::successors(Some(from), |coord| Some(coord.toward(direction)));
        line.take_while(|&coord| grid.get(coord).is_crossing())
            .count()
    };
    let runs = |coord| run(coord, Direction::East).max(run(coord, Direction::South));
    grid.size().coords().map(runs).max().unwrap()
}

fn is_dead_end(cell: Cell) -> bool {
    cell.bits().is_power_of_two()
}

proptest! {
    #![proptest_config(seeded_config(1500))]

    #[test]
    fn maze_without_loops_is_spanning_tree(recipe in recipes(24)) {
        let recipe = without_loops(&recipe);
        prop_assert_eq!(count_loops(&recipe, &recipe.generate().unwrap()), 0);
    }

    #[test]
    fn braiding_opens_only_requested_dead_ends(recipe in recipes(24)) {
        let (tree, maze) = (without_loops(&recipe).carve().unwrap(), recipe.generate().unwrap());
        let opened = recipe.steps().unwrap().filter(|step| matches!(step, Step::Loop { .. }));
        prop_assert_eq!(count_loops(&recipe, &maze), opened.count());
        for (before, after) in tree.cells().iter().zip(maze.grid.cells()) {
            prop_assert_eq!(before.bridge(), after.bridge());
            prop_assert_eq!(before.bits() & !after.bits(), 0);
        }

        let dead_ends = |grid: &Grid| grid.cells().iter().filter(|&&cell| is_dead_end(cell)).count();
        let expected = (dead_ends(&tree) * usize::from(recipe.loops.get())).div_ceil(100);
        let removed_count = dead_ends(&tree) - dead_ends(&maze.grid);
        // The last opening may join two dead ends, and a tip of the shape has no wall to open.
        let is_tip = |coord: Coord| {
            Direction::ALL.iter().filter(|&&side| maze.contains(coord.toward(side))).count() == 1
        };
        let only_tips = recipe.size.coords().all(|coord| !is_dead_end(maze.grid[coord]) || is_tip(coord));
        prop_assert!(removed_count <= expected + 1 && (removed_count >= expected || only_tips));
    }

    #[test]
    fn crossing_runs_do_not_exceed_span(recipe in recipes(24)) {
        let max_run = if recipe.density.get() == 0 { 0 } else { recipe.span.get() };
        prop_assert!(longest_run_of_crossings(&recipe.carve().unwrap()) <= max_run.into());
    }
}

proptest! {
    #![proptest_config(seeded_config(300))]

    #[test]
    fn steps_rebuild_maze_and_report_changed_cells(recipe in recipes(12)) {
        let mut grid = Grid::blank(recipe.size);
        for step in recipe.steps().unwrap() {
            let mut expected = grid.clone();
            step.apply(&mut grid);
            for coord in step.changed_cells() {
                expected[coord] = grid[coord];
            }
            prop_assert_eq!(&grid, &expected);
            prop_assert_eq!(grid.check(), Ok(()));
        }
        prop_assert_eq!(grid, recipe.carve().unwrap());
    }

    #[test]
    fn hunt_matches_full_scan(recipe in recipes(30)) {
        let recipe = Recipe { algorithm: Algorithm::HuntAndKill, ..recipe };
        let (region, mut grid) = (recipe.region().unwrap(), Grid::blank(recipe.size));
        for step in recipe.steps().unwrap() {
            if let Step::Resume { at: found, .. } = step {
                let is_visited = |coord| !grid.get(coord).is_blank();
                let has_visited_neighbor = |coord: Coord| Direction::ALL.iter().any(|&side| is_visited(coord.toward(side)));
                let first = region.coords().find(|&coord| !is_visited(coord) && has_visited_neighbor(coord));
                prop_assert_eq!(Some(found), first);
            }
            step.apply(&mut grid);
        }
    }

    #[test]
    fn autopilot_follows_solution_to_goal(recipe in recipes(10)) {
        const TICK: f32 = 1.0 / 30.0;
        const TICKS_PER_PLACE: usize = 120;
        let maze = recipe.generate().unwrap();
        let path = solve(&maze).unwrap();
        let mut autopilot = Autopilot::new(path.clone());
        let mut walker = Walker::at(&maze.grid, maze.start_place());
        let mut walked = vec![walker.place];
        for _ in 0..path.len() * TICKS_PER_PLACE {
            (walker, _) = walker.step(autopilot.steer(&walker, &maze.grid), &maze.grid, TICK);
            walked.push(walker.place);
        }
        walked.dedup();
        prop_assert!(autopilot.is_done());
        prop_assert_eq!(walked, path);
    }
}

#[test]
fn every_small_size_of_every_shape_is_a_spanning_tree() {
    let sizes = (1..=12).flat_map(|width| (1..=12).map(move |height| Size::new(width, height)));
    for size in sizes.map(Result::unwrap) {
        for &shape in Shape::VARIANTS {
            for algorithm in Algorithm::VARIANTS {
                let recipe = recipe(&format!("{algorithm}-{size}-d100-s1-{shape}"));
                let maze = recipe.generate().unwrap();
                assert_eq!(count_loops(&recipe, &maze), 0, "{recipe:?}");
            }
        }
    }
}

/// Only these sizes exercise multiple buckets and large contracted nodes.
#[test]
fn large_and_thin_mazes_are_spanning_trees() {
    for algorithm in Algorithm::VARIANTS {
        for rest in [
            "300x300-d50-s1",
            "150x150-d100-s2",
            "150x150-d90-s3-span8-ring",
            "1000x3-d100-s4",
            "1x500-d50-s5",
            "65535x1-d50-s6",
        ] {
            let recipe = recipe(&format!("{algorithm}-{rest}"));
            let maze = recipe.generate().unwrap();
            let stats = Stats::of(&maze);
            let region = recipe.region().unwrap();
            assert_eq!(maze.grid.check(), Ok(()));
            assert_eq!((stats.cells, stats.loops), (region.cell_count() as u64, 0));
            let reached = reference_impl::distances(&maze.grid, maze.start_place()).len();
            assert_eq!(reached as u64, stats.cells + stats.crossings, "{recipe:?}");
        }
    }
}

/// The fast path decides most edges out of order, whereas the steps test each in order.
#[test]
fn kruskal_fast_path_matches_steps() {
    for rest in ["d0-s1", "d15-s2", "d50-s3", "d30-s4-span4-heart"] {
        let recipe = recipe(&format!("kruskal-260x190-{rest}"));
        let mut grid = Grid::blank(recipe.size);
        let mut tried = 0;
        for step in recipe.steps().unwrap() {
            step.apply(&mut grid);
            tried += usize::from(matches!(step, Step::Carve { .. } | Step::Refuse { .. }));
        }
        assert_eq!(grid, recipe.carve().unwrap());

        let is_ground = |coord| !grid.get(coord).is_blank() && !grid.get(coord).is_crossing();
        let edges = (recipe.size.coords().filter(|&coord| is_ground(coord))).flat_map(|coord| {
            [
                coord.toward(Direction::North),
                coord.toward(Direction::West),
            ]
        });
        assert_eq!(tried, edges.filter(|&coord| is_ground(coord)).count());
    }
}

/// The fast path skips the cells that a recording run backtracks through.
#[test]
fn backtracker_fast_path_matches_steps() {
    for rest in ["d0-s1", "d50-s2", "d90-s3-span8-ring", "d50-s4-ruby"] {
        let recipe = recipe(&format!("backtracker-260x190-{rest}"));
        let mut grid = Grid::blank(recipe.size);
        for step in recipe.steps().unwrap() {
            step.apply(&mut grid);
        }
        assert_eq!(grid, recipe.carve().unwrap(), "{rest}");
    }
}

#[test]
fn longest_crossing_run_equals_span() {
    for algorithm in Algorithm::VARIANTS {
        for span in [1, 2, 3] {
            let recipe = recipe(&format!("{algorithm}-80x80-d100-s1-span{span}"));
            let longest = longest_run_of_crossings(&recipe.carve().unwrap());
            assert_eq!(longest, span, "{algorithm}");
        }
    }
}
