//! Builds a [`PlaybackSource`] incrementally, by running a generator or a solver to count its steps.

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::Arc;
use std::task::Poll;

use super::poll::{STEPS_PER_POLL, run_to_completion};
use super::source::{GenerationSummary, PlaybackSource};
use crate::analysis::{SolveSteps, Solver};
use crate::generate::{Plan, Recipe, RecipeError, Step, Steps};
use crate::maze::Grid;

/// An incremental construction of a [`PlaybackSource`]. Drop it to cancel.
///
/// ```
/// use std::ops::ControlFlow;
/// use weave_maze_core::playback::SourceBuilder;
///
/// let mut builder = SourceBuilder::new("kruskal-200x200-d50-s1".parse()?)?;
/// let source = loop {
///     match builder.poll() {
///         ControlFlow::Continue(fraction) => println!("{:.0}%", fraction * 100.0),
///         ControlFlow::Break(source) => break source,
///     }
/// };
/// assert!(source.generation_end() > 40_000);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct SourceBuilder(BuilderState);

enum BuilderState {
    Generating(Box<GenerationPass>),
    Solving(SolverPass),
    Complete(PlaybackSource),
}

impl SourceBuilder {
    /// Validates `recipe`, and runs the search of a puzzle. Generation starts at the first [`Self::poll`].
    pub fn new(recipe: Recipe) -> Result<Self, RecipeError> {
        let region = Arc::new(recipe.region()?);
        Ok(Self(BuilderState::Generating(Box::new(GenerationPass {
            grid: Grid::blank(recipe.size),
            summary: GenerationSummary {
                plan: Plan::new(&recipe)?,
                recipe,
                region,
                scatter_step_count: 0,
                step_count: 0,
                last_step: None,
            },
            steps: None,
            is_carved: false,
        }))))
    }

    /// Starts from the maze and generation of `source`, and replaces its solver with `solver`.
    pub fn with_solver(source: &PlaybackSource, solver: Option<Solver>) -> Self {
        let mut source = source.clone();
        (source.solver, source.solver_step_count) = (solver, 0);
        Self(match solver {
            Some(solver) => BuilderState::Solving(SolverPass {
                steps: solver.steps(Arc::clone(source.maze())),
                source,
            }),
            None => BuilderState::Complete(source),
        })
    }

    /// Does one bounded batch of work. Returns the fraction done, which never decreases, or the
    /// source. After completion, every call returns the source again.
    pub fn poll(&mut self) -> ControlFlow<PlaybackSource, f32> {
        let result = match &mut self.0 {
            BuilderState::Generating(pass) => pass.poll(),
            BuilderState::Solving(pass) => pass.poll(),
            BuilderState::Complete(source) => return Break(source.clone()),
        };
        if let Break(source) = &result {
            self.0 = BuilderState::Complete(source.clone());
        }
        result
    }
}

impl PlaybackSource {
    /// The blocking form of [`SourceBuilder::new`].
    pub fn from_recipe(recipe: Recipe) -> Result<Self, RecipeError> {
        let mut builder = SourceBuilder::new(recipe)?;
        Ok(run_to_completion(|| builder.poll()))
    }

    /// The blocking form of [`SourceBuilder::with_solver`].
    pub fn with_solver(&self, solver: Option<Solver>) -> Self {
        let mut builder = SourceBuilder::with_solver(self, solver);
        run_to_completion(|| builder.poll())
    }
}

struct GenerationPass {
    summary: GenerationSummary,
    grid: Grid,
    steps: Option<Steps>,
    is_carved: bool,
}

impl GenerationPass {
    /// Generator setup and endpoint selection each take time proportional to the area, so each has
    /// a call to itself.
    fn poll(&mut self) -> ControlFlow<PlaybackSource, f32> {
        let summary = &mut self.summary;
        if self.is_carved {
            let maze = summary.plan.finish(self.grid.clone());
            let mut source = PlaybackSource::from_maze(Arc::new(maze));
            source.generation = Some(Arc::new(summary.clone()));
            return Break(source);
        }
        let Some(steps) = &mut self.steps else {
            self.steps = Some(summary.steps());
            return Continue(0.0);
        };
        for _ in 0..STEPS_PER_POLL {
            let poll = steps.poll_next();
            let Poll::Ready(Some(step)) = poll else {
                self.is_carved = poll.is_ready();
                break;
            };
            step.apply(&mut self.grid);
            summary.step_count += 1;
            summary.scatter_step_count += u64::from(matches!(step, Step::Scatter { .. }));
            summary.last_step = Some(step);
        }
        Continue(steps.progress())
    }
}

struct SolverPass {
    source: PlaybackSource,
    steps: SolveSteps,
}

impl SolverPass {
    fn poll(&mut self) -> ControlFlow<PlaybackSource, f32> {
        let batch_size = self.steps.by_ref().take(STEPS_PER_POLL as usize).count() as u64;
        self.source.solver_step_count += batch_size;
        if batch_size < STEPS_PER_POLL {
            return Break(self.source.clone());
        }
        // The total is unknown until the goal is found, so progress is relative to the worst case:
        // every passage in both directions, then a path through every place.
        let counts = self.source.cell_counts();
        let max_step_count = 2 * counts.passages + counts.places();
        Continue((self.source.solver_step_count as f32 / max_step_count as f32).min(1.0))
    }
}
