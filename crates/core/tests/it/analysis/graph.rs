//! The `Graph` trait, and the generic search paths against the square grid's specialized ones.

use std::sync::Arc;

use glam::Vec2;
use strum::VariantArray;
use weave_maze_core::analysis::{Distances, SolveStep, Solver, Stats, solve};
use weave_maze_core::maze::{Coord, Graph, Grid, Maze, Place, Size};

use super::samples;

/// A square grid that offers only the required methods, so searches take the generic path.
struct OpaqueGrid(Grid);

impl Graph for OpaqueGrid {
    fn size(&self) -> Size {
        self.0.size()
    }

    fn contains_place(&self, place: Place) -> bool {
        self.0.contains_place(place)
    }

    fn places(&self) -> impl Iterator<Item = Place> {
        self.0.places()
    }

    fn neighbors(&self, place: Place) -> impl Iterator<Item = Place> {
        self.0.neighbors(place)
    }

    fn position(&self, place: Place) -> Vec2 {
        self.0.position(place)
    }
}

#[test]
fn place_index_round_trips_and_increases() {
    for Maze { grid, .. } in samples::mazes() {
        assert!(
            grid.places()
                .is_sorted_by_key(|place| grid.place_index(place))
        );
        for place in grid.places() {
            assert_eq!(grid.place_from_index(grid.place_index(place)), Some(place));
        }
        assert_eq!(grid.place_from_index(grid.place_index_count()), None);
    }
}

#[test]
fn generic_searches_match_square_grid_searches() {
    for maze in samples::mazes().map(Arc::new) {
        let (start, goal) = (maze.start, maze.goal);
        let opaque = Arc::new(Maze {
            grid: OpaqueGrid(maze.grid.clone()),
            start,
            goal,
        });
        assert_eq!(Stats::of(&opaque), Stats::of(&maze));
        assert_eq!(solve(&opaque), solve(&maze));
        let source = maze.start_place();
        assert_eq!(
            Distances::from(&opaque.grid, source),
            Distances::from(&maze.grid, source)
        );
        for &solver in Solver::VARIANTS {
            let actual: Vec<_> = solver.steps(Arc::clone(&opaque)).collect();
            let expected: Vec<_> = solver.steps(Arc::clone(&maze)).collect();
            // Without a heuristic, A* expands places in another order.
            if solver == Solver::AStar {
                assert_eq!(actual.last(), expected.last());
            } else {
                assert_eq!(actual, expected, "{solver}");
            }
        }
    }
}

#[test]
fn smart_pointer_is_accepted_as_graph() {
    let maze = samples::create_cycle_around_goal();
    let distances = Distances::from(&Arc::new(maze.grid.clone()), maze.start_place());
    assert_eq!(distances.get(maze.goal_place()), Some(2));
}

#[test]
fn wall_follower_turns_left_first() {
    // All four neighbors of the start are dead ends, and the initial heading is north.
    let maze = samples::maze_from_cells(&[[0, 2, 0], [4, 15, 8], [0, 1, 0]], [1, 1], [1, 2]);
    let visited: Vec<_> = (Solver::WallFollower.steps(maze.into()))
        .filter_map(|step| match step {
            SolveStep::Advance(place) => Some(place.at),
            _ => None,
        })
        .collect();
    assert_eq!(visited, [[0, 1], [1, 0], [2, 1], [1, 2]].map(Coord::from));
}
