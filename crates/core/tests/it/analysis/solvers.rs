//! The incremental solvers.

use std::collections::HashSet;
use std::sync::Arc;

use strum::VariantArray;
use weave_maze_core::analysis::{SolveError, SolveStep, Solver, Stats};
use weave_maze_core::generate::Recipe;
use weave_maze_core::maze::{Maze, Place};

use super::{reference_impl, samples};

/// Asserts that every step is valid, and returns the length of the traced path.
fn run_solver(solver: Solver, maze: &Maze) -> Result<u32, SolveError> {
    let steps: Vec<_> = solver.steps(Arc::new(maze.clone())).collect();
    let (grid, mut current) = (&maze.grid, maze.start_place());
    let distances = reference_impl::distances(grid, current);
    let mut visited = HashSet::from([current]);
    let mut filled = HashSet::new();
    let mut path = Vec::new();
    assert_eq!(steps[0], SolveStep::Begin(current));
    for &step in &steps[1..steps.len() - 1] {
        match step {
            SolveStep::Explore { place, distance } => {
                assert!(grid.exits(place).any(|(_, next)| visited.contains(&next)));
                assert!(visited.insert(place));
                assert_eq!(distance, distances[&place]);
            }
            SolveStep::Advance(to) | SolveStep::Retreat { to, .. } | SolveStep::Revisit(to) => {
                assert!(reference_impl::are_adjacent(grid, current, to) && !filled.contains(&to));
                assert_eq!(visited.insert(to), step == SolveStep::Advance(to));
                current = to;
            }
            SolveStep::Fill(place) => {
                let open = grid.exits(place).filter(|(_, next)| !filled.contains(next));
                assert!(open.count() <= 1 && filled.insert(place));
            }
            SolveStep::Trace(place) => path.insert(0, place),
            _ => panic!("{step:?} in the middle of {solver}"),
        }
    }
    match steps[steps.len() - 1] {
        SolveStep::Solved { moves } => {
            assert_eq!(moves, reference_impl::count_path_moves(maze, &path));
            assert_eq!(path.iter().collect::<HashSet<&Place>>().len(), path.len());
            Ok(moves)
        }
        SolveStep::Stuck(error) => Err(error),
        last => panic!("{solver} ends with {last:?}"),
    }
}

#[test]
fn solvers_find_path_or_report_correct_error() {
    for maze in samples::mazes() {
        let shortest = reference_impl::solution_length(&maze);
        let has_loops = Stats::of(&maze).loops > 0;
        for &solver in Solver::VARIANTS {
            let may_be_suboptimal = matches!(solver, Solver::DepthFirst | Solver::WallFollower);
            let is_correct = match run_solver(solver, &maze) {
                Ok(moves) => Some(moves) == shortest || has_loops && may_be_suboptimal,
                Err(SolveError::NoPath) => shortest.is_none(),
                Err(SolveError::InfiniteLoop) => has_loops && solver == Solver::WallFollower,
                Err(SolveError::CycleRemains) => has_loops && solver == Solver::DeadEndFilling,
            };
            assert!(is_correct, "{solver} in {maze:?}");
        }
    }
}

#[test]
fn cycle_fails_wall_follower_and_dead_end_filling() {
    let maze = samples::create_cycle_around_goal();
    assert_eq!(
        run_solver(Solver::WallFollower, &maze),
        Err(SolveError::InfiniteLoop)
    );
    let filling = run_solver(Solver::DeadEndFilling, &maze);
    assert_eq!(filling, Err(SolveError::CycleRemains));
    assert_eq!(run_solver(Solver::BreadthFirst, &maze), Ok(2));
}

#[test]
fn solvers_do_not_change_level_in_crossing() {
    for &solver in Solver::VARIANTS {
        let from_the_north =
            |goal| run_solver(solver, &samples::create_isolated_crossing([1, 0], goal));
        assert_eq!(from_the_north([1, 2]), Ok(2));
        assert_eq!(from_the_north([0, 1]), Err(SolveError::NoPath));
    }
}

#[test]
fn a_star_expands_fewer_places_than_bfs() {
    let recipe: Recipe = "kruskal-40x40-d50-s1-loops100-corners".parse().unwrap();
    let maze = Arc::new(recipe.generate().unwrap());
    let steps = |solver: Solver| solver.steps(Arc::clone(&maze)).count();
    assert!(steps(Solver::AStar) < steps(Solver::BreadthFirst));
}
