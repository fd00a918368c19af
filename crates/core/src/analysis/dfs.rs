//! Depth-first search, one move at a time. It drives the depth-first solver and, with a heuristic,
//! the difficulty metric.

use super::predecessors::PredecessorMap;
use crate::maze::{Graph, Maze, Place};

/// One move of a [`Dfs`].
#[derive(Clone, Copy, Debug)]
pub(super) enum DfsMove {
    Forward,
    Backtrack,
}

#[derive(Clone, Debug)]
pub(super) struct Dfs {
    pub place: Place,
    pub predecessors: PredecessorMap,
}

impl Dfs {
    pub fn new(graph: &impl Graph, place: Place) -> Self {
        let predecessors = PredecessorMap::new(graph, place);
        Self {
            place,
            predecessors,
        }
    }

    /// Moves to the first unvisited neighbor with the least `heuristic`, or else backtracks.
    /// Returns `None` at the source once its component is exhausted.
    #[inline]
    pub fn advance(
        &mut self,
        graph: &impl Graph,
        heuristic: impl Fn(Place) -> f64,
    ) -> Option<DfsMove> {
        let best = graph.neighbors(self.place).fold(None, |best, next| {
            let is_better = !self.predecessors.has_visited(graph, next)
                && best.is_none_or(|best| heuristic(next) < heuristic(best));
            if is_better { Some(next) } else { best }
        });
        if let Some(next) = best {
            self.predecessors.try_visit(graph, self.place, next);
            self.place = next;
            Some(DfsMove::Forward)
        } else {
            self.place = self.predecessors.predecessor(graph, self.place)?;
            Some(DfsMove::Backtrack)
        }
    }
}

/// The number of moves that a greedy depth-first search makes to the goal, backtracking included.
///
/// The search prefers the unvisited neighbor with the least Euclidean distance to the goal. If the
/// goal is unreachable, it stops when it has backtracked to the start.
pub fn difficulty<G: Graph>(maze: &Maze<G>) -> u64 {
    let graph = &maze.grid;
    let mut dfs = Dfs::new(graph, maze.start_place());
    // In `f64`, squared distances on a square grid are exact.
    let goal = graph.position(maze.goal_place()).as_dvec2();
    let heuristic = |place| graph.position(place).as_dvec2().distance_squared(goal);
    let mut move_count = 0;
    while dfs.place.at != maze.goal && dfs.advance(graph, heuristic).is_some() {
        move_count += 1;
    }
    move_count
}
