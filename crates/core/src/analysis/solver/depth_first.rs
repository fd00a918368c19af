//! Depth-first search with no heuristic: it tries the neighbors in the graph's order.

use super::{Search, SolveError, SolveStep};
use crate::analysis::dfs::{Dfs, DfsMove};
use crate::analysis::predecessors::PredecessorMap;
use crate::maze::{Graph, Maze};

pub(super) struct DepthFirst(Dfs);

impl DepthFirst {
    pub fn new<G: Graph>(maze: &Maze<G>) -> Self {
        Self(Dfs::new(&maze.grid, maze.start_place()))
    }
}

impl<G: Graph> Search<G> for DepthFirst {
    fn step(&mut self, maze: &Maze<G>) -> Result<SolveStep, SolveError> {
        let from = self.0.place;
        let dfs_move = self
            .0
            .advance(&maze.grid, |_| 0.0)
            .ok_or(SolveError::NoPath)?;
        let to = self.0.place;
        Ok(match dfs_move {
            DfsMove::Forward => SolveStep::Advance(to),
            DfsMove::Backtrack => SolveStep::Retreat { from, to },
        })
    }

    fn predecessors(&self) -> &PredecessorMap {
        &self.0.predecessors
    }
}
