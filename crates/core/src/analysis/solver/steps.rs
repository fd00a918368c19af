//! The steps of a solver, and the states that all solvers share: begin, search, trace, report.

use std::fmt;
use std::iter::FusedIterator;
use std::sync::Arc;

use super::Search;
use crate::maze::{Graph, Grid, Maze, Place};

/// One step of a solver.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SolveStep {
    /// Visits the start.
    Begin(Place),
    /// Expands a place from the frontier.
    Explore {
        /// The place, which is adjacent to one expanded earlier.
        place: Place,
        /// Its distance from the start, in moves.
        distance: u32,
    },
    /// Moves to an unvisited place.
    Advance(Place),
    /// Backtracks from a place to its predecessor.
    Retreat {
        /// The place it leaves.
        from: Place,
        /// Its predecessor.
        to: Place,
    },
    /// Moves to a visited place that is not the predecessor, which closes a cycle.
    Revisit(Place),
    /// Fills in a dead end.
    Fill(Place),
    /// Adds a place to the path, which is traced from the goal back to the start.
    Trace(Place),
    /// The path is complete.
    Solved {
        /// Its length, in moves.
        moves: u32,
    },
    /// The solver cannot finish.
    Stuck(SolveError),
}

impl SolveStep {
    /// The place that the solver moves to, if it moves.
    pub const fn arrival(self) -> Option<Place> {
        match self {
            Self::Begin(place)
            | Self::Explore { place, .. }
            | Self::Advance(place)
            | Self::Retreat { to: place, .. }
            | Self::Revisit(place) => Some(place),
            Self::Fill(_) | Self::Trace(_) | Self::Solved { .. } | Self::Stuck(_) => None,
        }
    }
}

/// Why a solver cannot finish. The messages are shown to the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SolveError {
    /// The start and the goal are not connected.
    #[error("every way from the start has been tried, and none leads to the goal")]
    NoPath,
    /// The wall follower is about to repeat its first move.
    #[error("this wall leads round a loop and back to the start without passing the goal")]
    InfiniteLoop,
    /// A junction remains after every dead end is filled.
    #[error("a loop has no dead end to fill, so a fork is left and filling cannot choose")]
    CycleRemains,
}

/// The iterator that [`Solver::steps`](super::Solver::steps) returns.
pub struct SolveSteps<G = Grid> {
    maze: Arc<Maze<G>>,
    search: Box<dyn Search<G>>,
    state: SolverState,
}

#[derive(Clone, Copy, Debug)]
enum SolverState {
    Ready,
    Searching,
    Tracing { place: Place, moves: u32 },
    Traced { moves: u32 },
    Finished,
}

impl<G: Graph> SolveSteps<G> {
    pub(super) fn new(maze: Arc<Maze<G>>, search: Box<dyn Search<G>>) -> Self {
        Self {
            maze,
            search,
            state: SolverState::Ready,
        }
    }

    fn next_state(&self, step: SolveStep) -> (SolveStep, SolverState) {
        let place = self.maze.goal_place();
        if step.arrival() == Some(place) {
            (step, SolverState::Tracing { place, moves: 0 })
        } else {
            (step, SolverState::Searching)
        }
    }
}

impl<G: Graph> Iterator for SolveSteps<G> {
    type Item = SolveStep;

    fn next(&mut self) -> Option<SolveStep> {
        let (step, state) = match self.state {
            SolverState::Ready => self.next_state(SolveStep::Begin(self.maze.start_place())),
            SolverState::Searching => match self.search.step(&self.maze) {
                Ok(step) => self.next_state(step),
                Err(error) => (SolveStep::Stuck(error), SolverState::Finished),
            },
            SolverState::Tracing { place, moves } => {
                let predecessor = self
                    .search
                    .predecessors()
                    .predecessor(&self.maze.grid, place);
                let state = predecessor.map_or(SolverState::Traced { moves }, |place| {
                    SolverState::Tracing {
                        place,
                        moves: moves + 1,
                    }
                });
                (SolveStep::Trace(place), state)
            }
            SolverState::Traced { moves } => (SolveStep::Solved { moves }, SolverState::Finished),
            SolverState::Finished => return None,
        };
        self.state = state;
        Some(step)
    }
}

impl<G: Graph> FusedIterator for SolveSteps<G> {}

impl<G> fmt::Debug for SolveSteps<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SolveSteps")
            .field("state", &self.state)
            .finish_non_exhaustive()
    }
}
