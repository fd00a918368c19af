//! Dead-end filling: removes each dead end up to its junction, then follows the remaining path.
//!
//! A cycle is never removed, so in a maze with loops the path may reach a junction, and fail.

use std::ops::Range;

use super::{Search, SolveError, SolveStep};
use crate::analysis::predecessors::PredecessorMap;
use crate::maze::{Graph, Maze, Place, PlaceMap};

pub(super) struct DeadEndFilling {
    filled: PlaceMap<bool>,
    /// The row-major indices of the cells not yet scanned for a dead end.
    unscanned: Range<usize>,
    /// The neighbor of the last filled place, which may have become a dead end.
    candidate: Option<Place>,
    /// The end of the path followed so far.
    place: Place,
    predecessors: PredecessorMap,
}

impl DeadEndFilling {
    pub fn new<G: Graph>(maze: &Maze<G>) -> Self {
        Self {
            filled: PlaceMap::new(maze.grid.size(), false),
            unscanned: 0..maze.grid.size().area(),
            candidate: None,
            place: maze.start_place(),
            predecessors: PredecessorMap::new(&maze.grid, maze.start_place()),
        }
    }

    fn unfilled_neighbors(&self, graph: &impl Graph, from: Place) -> impl Iterator<Item = Place> {
        graph.neighbors(from).filter(|&next| !self.filled[next])
    }

    fn is_dead_end<G: Graph>(&self, maze: &Maze<G>, place: Place) -> bool {
        place.at != maze.start
            && place.at != maze.goal
            && !self.filled[place]
            && self.unfilled_neighbors(&maze.grid, place).count() <= 1
    }

    /// Each new dead end is filled at once, so the scan needs to find only the original ones.
    fn find_dead_end<G: Graph>(&mut self, maze: &Maze<G>) -> Option<Place> {
        let graph = &maze.grid;
        let to_place = |index| Place::ground(graph.size().coord(index));
        let is_leaf = |&index: &usize| match graph.as_square_grid() {
            Some(grid) => grid.cells()[index].bits().is_power_of_two(),
            None => {
                graph.contains_place(to_place(index))
                    && graph.neighbors(to_place(index)).count() == 1
            }
        };
        let mut candidate = self.candidate.take();
        while !candidate.is_some_and(|place| self.is_dead_end(maze, place)) {
            candidate = Some(to_place(self.unscanned.find(is_leaf)?));
        }
        candidate
    }

    fn find_only_successor(&self, graph: &impl Graph) -> Result<Place, SolveError> {
        let mut successors = self
            .unfilled_neighbors(graph, self.place)
            .filter(|&next| !self.predecessors.has_visited(graph, next));
        match (successors.next(), successors.next()) {
            (Some(next), None) => Ok(next),
            (Some(_), Some(_)) => Err(SolveError::CycleRemains),
            (None, _) => Err(SolveError::NoPath),
        }
    }
}

impl<G: Graph> Search<G> for DeadEndFilling {
    fn step(&mut self, maze: &Maze<G>) -> Result<SolveStep, SolveError> {
        let graph = &maze.grid;
        if let Some(place) = self.find_dead_end(maze) {
            self.filled[place] = true;
            let neighbor = self.unfilled_neighbors(graph, place).next();
            self.candidate = neighbor;
            return Ok(SolveStep::Fill(place));
        }
        let next = self.find_only_successor(graph)?;
        self.predecessors.try_visit(graph, self.place, next);
        self.place = next;
        Ok(SolveStep::Advance(next))
    }

    fn predecessors(&self) -> &PredecessorMap {
        &self.predecessors
    }
}
