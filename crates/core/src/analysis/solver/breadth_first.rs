//! Breadth-first search, one place a step.

use super::{Search, SolveError, SolveStep};
use crate::analysis::bfs::Bfs;
use crate::analysis::predecessors::PredecessorMap;
use crate::maze::{Graph, Maze};

pub(super) struct BreadthFirst(Bfs);

impl BreadthFirst {
    pub fn new<G: Graph>(maze: &Maze<G>) -> Self {
        Self(Bfs::new(&maze.grid, maze.start_place()))
    }
}

impl<G: Graph> Search<G> for BreadthFirst {
    fn step(&mut self, maze: &Maze<G>) -> Result<SolveStep, SolveError> {
        let visit = self.0.next(&maze.grid).ok_or(SolveError::NoPath)?;
        Ok(SolveStep::Explore {
            place: visit.place(maze.grid.size()),
            distance: visit.distance,
        })
    }

    fn predecessors(&self) -> &PredecessorMap {
        self.0.predecessors()
    }
}
