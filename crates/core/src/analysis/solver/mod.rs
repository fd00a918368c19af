//! Incremental solvers. Each is an iterator of steps, whose last step reports the outcome.

mod a_star;
mod breadth_first;
mod dead_end_filling;
mod depth_first;
mod steps;
mod wall_follower;

use std::sync::Arc;

pub use steps::{SolveError, SolveStep, SolveSteps};

use super::predecessors::PredecessorMap;
use crate::maze::{Graph, Maze};

/// An algorithm that searches for the goal.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::EnumString, strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Solver {
    /// Expands places in order of distance from the start. Finds a shortest path.
    BreadthFirst,
    /// Expands places in order of f-score. Finds a shortest path.
    AStar,
    /// Follows one passage to its end before it backtracks.
    DepthFirst,
    /// The left-hand rule. It can fail in a maze with cycles.
    WallFollower,
    /// Removes dead ends until only the path remains. It cannot remove a cycle.
    DeadEndFilling,
}

impl Solver {
    /// The display name.
    pub const fn label(self) -> &'static str {
        match self {
            Self::BreadthFirst => "Breadth-first flood",
            Self::AStar => "A*",
            Self::DepthFirst => "Depth-first",
            Self::WallFollower => "Wall follower",
            Self::DeadEndFilling => "Dead-end filling",
        }
    }

    /// A one-sentence description for the user.
    pub const fn description(self) -> &'static str {
        match self {
            Self::BreadthFirst => "Spreads out evenly like water, so it finds a shortest route.",
            Self::AStar => "Leans toward the goal, and still finds a shortest route.",
            Self::DepthFirst => "Follows each passage to its end, then backs up to try the next.",
            Self::WallFollower => "Keeps its left hand on the wall, which loops can defeat.",
            Self::DeadEndFilling => "Fills every dead end, leaving the route and any loops.",
        }
    }

    /// The solver's steps, the last of which is [`SolveStep::Solved`] or [`SolveStep::Stuck`].
    ///
    /// ```
    /// use weave_maze_core::analysis::{SolveStep, Solver};
    /// use weave_maze_core::generate::Recipe;
    ///
    /// let maze = Recipe::default().generate()?;
    /// let last = Solver::WallFollower.steps(maze.into()).last();
    /// std::assert_matches!(last, Some(SolveStep::Solved { .. }));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn steps<G: Graph>(self, maze: Arc<Maze<G>>) -> SolveSteps<G> {
        let search: Box<dyn Search<G>> = match self {
            Self::BreadthFirst => Box::new(breadth_first::BreadthFirst::new(&maze)),
            Self::AStar => Box::new(a_star::AStar::new(&maze)),
            Self::DepthFirst => Box::new(depth_first::DepthFirst::new(&maze)),
            Self::WallFollower => Box::new(wall_follower::WallFollower::new(&maze)),
            Self::DeadEndFilling => Box::new(dead_end_filling::DeadEndFilling::new(&maze)),
        };
        SolveSteps::new(maze, search)
    }
}

/// The part that differs between solvers. [`SolveSteps`] detects the goal and traces the path.
trait Search<G>: Send + Sync {
    fn step(&mut self, maze: &Maze<G>) -> Result<SolveStep, SolveError>;

    /// The search tree so far.
    fn predecessors(&self) -> &PredecessorMap;
}
