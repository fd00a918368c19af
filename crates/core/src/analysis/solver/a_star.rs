//! A*, with [`Graph::min_distance`] as the heuristic.
//!
//! A move adds 1 to the distance from the start and changes the heuristic by at most 1, so it raises
//! the f-score by 0, 1 or 2. Three stacks therefore replace the priority queue.

use super::{Search, SolveError, SolveStep};
use crate::analysis::predecessors::PredecessorMap;
use crate::maze::{Graph, Maze, Place};

pub(super) struct AStar {
    predecessors: PredecessorMap,
    /// The least f-score in the open set.
    f_score: u32,
    /// `open[i]` holds the moves, as `(from, to)`, whose f-score is `f_score + i`.
    open: [Vec<(Place, Place)>; 3],
}

impl AStar {
    pub fn new<G: Graph>(maze: &Maze<G>) -> Self {
        let start = maze.start_place();
        let mut search = Self {
            predecessors: PredecessorMap::new(&maze.grid, start),
            f_score: estimate_distance(maze, start),
            open: Default::default(),
        };
        search.enqueue_neighbors(maze, start);
        search
    }

    fn enqueue_neighbors<G: Graph>(&mut self, maze: &Maze<G>, from: Place) {
        for next in maze.grid.neighbors(from) {
            if !self.predecessors.has_visited(&maze.grid, next) {
                let increase = 1 + estimate_distance(maze, next) - estimate_distance(maze, from);
                self.open[increase as usize].push((from, next));
            }
        }
    }
}

impl<G: Graph> Search<G> for AStar {
    fn step(&mut self, maze: &Maze<G>) -> Result<SolveStep, SolveError> {
        while self.open.iter().any(|moves| !moves.is_empty()) {
            let Some((from, place)) = self.open[0].pop() else {
                self.open.rotate_left(1);
                self.f_score += 1;
                continue;
            };
            if self.predecessors.try_visit(&maze.grid, from, place) {
                self.enqueue_neighbors(maze, place);
                let distance = self.f_score - estimate_distance(maze, place);
                return Ok(SolveStep::Explore { place, distance });
            }
        }
        Err(SolveError::NoPath)
    }

    fn predecessors(&self) -> &PredecessorMap {
        &self.predecessors
    }
}

fn estimate_distance<G: Graph>(maze: &Maze<G>, from: Place) -> u32 {
    maze.grid.min_distance(from.at, maze.goal)
}
