//! The step sequence of a playback, and the length of each section.

use std::sync::Arc;

use crate::analysis::{CellCounts, Solver};
use crate::generate::{Plan, Recipe, Region, Step, Steps};
use crate::maze::Maze;

/// The generation steps of a maze (none for a loaded file), followed by an optional solver's steps.
///
/// It stores step counts, not steps, and is cheap to clone. See also
/// [`SourceBuilder`](super::SourceBuilder).
#[derive(Clone)]
pub struct PlaybackSource {
    maze: Arc<Maze>,
    cell_counts: CellCounts,
    pub(super) generation: Option<Arc<GenerationSummary>>,
    pub(super) solver: Option<Solver>,
    pub(super) solver_step_count: u64,
}

/// A valid recipe, and the totals from one pass over its steps.
#[derive(Clone)]
pub(super) struct GenerationSummary {
    pub recipe: Recipe,
    pub plan: Plan,
    pub region: Arc<Region>,
    pub scatter_step_count: u64,
    pub step_count: u64,
    pub last_step: Option<Step>,
}

impl GenerationSummary {
    pub fn steps(&self) -> Steps {
        self.plan
            .steps()
            .expect("SourceBuilder::new validated the recipe")
    }
}

impl PlaybackSource {
    /// A source with no generation steps.
    pub fn from_maze(maze: Arc<Maze>) -> Self {
        Self {
            cell_counts: CellCounts::new(&maze),
            maze,
            generation: None,
            solver: None,
            solver_step_count: 0,
        }
    }

    /// The complete maze.
    pub fn maze(&self) -> &Arc<Maze> {
        &self.maze
    }

    /// The recipe, or `None` for a source created by [`Self::from_maze`].
    pub fn recipe(&self) -> Option<&Recipe> {
        Some(&self.generation.as_ref()?.recipe)
    }

    /// The solver that runs after generation.
    pub fn solver(&self) -> Option<Solver> {
        self.solver
    }

    /// The position after the last [`Step::Scatter`], or 0 if there is none.
    pub fn crossing_placement_end(&self) -> u64 {
        (self.generation.as_ref()).map_or_default(|summary| summary.scatter_step_count)
    }

    /// The position at which generation is complete.
    pub fn generation_end(&self) -> u64 {
        (self.generation.as_ref()).map_or_default(|summary| summary.step_count)
    }

    /// The position after the last step.
    pub fn end(&self) -> u64 {
        self.generation_end() + self.solver_step_count
    }

    pub(super) fn cell_counts(&self) -> CellCounts {
        self.cell_counts
    }
}
