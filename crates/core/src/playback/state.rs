//! The state of a playback at one position.

use std::task::{Poll, ready};

use super::caption;
use super::counter::{Counter, CounterKind};
use super::generation::GenerationState;
use super::highlight::Highlight;
use super::phase::Phase;
use super::solver::SolverState;
use super::source::PlaybackSource;
use crate::analysis::SolveStep;
use crate::generate::Step;
use crate::maze::{Coord, Grid, Place};

/// One step of a playback.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlaybackStep {
    /// A step of the generator.
    Generate(Step),
    /// A step of the solver.
    Solve(SolveStep),
}

/// The state of a [`PlaybackSource`] after some number of its steps.
///
/// ```
/// use weave_maze_core::generate::Recipe;
/// use weave_maze_core::playback::{Phase, Playback, PlaybackSource};
///
/// let source = PlaybackSource::from_recipe(Recipe::default())?;
/// let mut playback = Playback::new(&source);
/// while playback.advance().is_some() {
///     println!("{}", playback.caption());
/// }
/// assert_eq!(playback.phase(), Phase::Generated);
/// assert_eq!(playback.grid(), &source.maze().grid);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Playback {
    source: PlaybackSource,
    position: u64,
    /// `None` once generation is complete.
    generation: Option<GenerationState>,
    /// Allocated up front, so that `advance` never stalls a frame on it.
    solver: Option<SolverState>,
}

/// The state that answers queries at the current position.
enum ActiveState<'a> {
    Generating(&'a GenerationState),
    Generated,
    Solving(&'a SolverState),
}

impl Playback {
    /// The state at position 0.
    pub fn new(source: &PlaybackSource) -> Self {
        let summary = (source.generation.as_deref()).filter(|summary| summary.step_count > 0);
        Self {
            position: 0,
            generation: summary.map(GenerationState::new),
            ..Self::after_generation(source)
        }
    }

    /// The state at [`PlaybackSource::generation_end`].
    pub(super) fn after_generation(source: &PlaybackSource) -> Self {
        Self {
            source: source.clone(),
            position: source.generation_end(),
            generation: None,
            solver: (source.solver()).map(|solver| SolverState::new(solver, source.maze())),
        }
    }

    /// Applies the next step and returns it, or returns `None` at the end.
    pub fn advance(&mut self) -> Option<PlaybackStep> {
        loop {
            if let Poll::Ready(step) = self.poll_advance() {
                return step;
            }
        }
    }

    /// Like [`Self::advance`], but returns [`Poll::Pending`] after one batch of generator work that
    /// produced no step. Call it again at once, or in the next frame.
    pub fn poll_advance(&mut self) -> Poll<Option<PlaybackStep>> {
        let step = match (&mut self.generation, &mut self.solver) {
            (Some(generation), _) => ready!(generation.poll_advance()).map(PlaybackStep::Generate),
            (None, Some(solver)) => solver
                .advance(&self.source.maze().grid)
                .map(PlaybackStep::Solve),
            (None, None) => None,
        };
        self.position += u64::from(step.is_some());
        if self.position == self.source.generation_end() {
            self.generation = None;
        }
        Poll::Ready(step)
    }

    /// The number of steps applied.
    pub fn position(&self) -> u64 {
        self.position
    }

    /// The current phase.
    pub fn phase(&self) -> Phase {
        match self.active_state() {
            ActiveState::Generating(generation) => generation.phase(),
            ActiveState::Generated => Phase::Generated,
            ActiveState::Solving(solver) => solver.phase(),
        }
    }

    /// The grid as carved so far.
    #[inline]
    pub fn grid(&self) -> &Grid {
        match &self.generation {
            Some(generation) => generation.grid(),
            None => &self.source.maze().grid,
        }
    }

    /// Whether the cell at `coord` is part of the complete maze.
    #[inline]
    pub fn is_inside(&self, coord: Coord) -> bool {
        self.source.maze().contains(coord)
    }

    /// The highlight of a place in [`Self::grid`]. An uncarved cell can have one too.
    ///
    /// # Panics
    ///
    /// May panic if `place` is out of bounds.
    #[inline]
    pub fn highlight(&self, place: Place) -> Highlight {
        match self.active_state() {
            ActiveState::Generating(generation) => generation.highlight(place),
            ActiveState::Generated => Highlight::None,
            ActiveState::Solving(solver) => solver.highlight(place),
        }
    }

    /// The current place of the algorithm or solver, if it has a single one.
    pub fn head(&self) -> Option<Place> {
        match self.active_state() {
            ActiveState::Generating(generation) => generation.head(),
            ActiveState::Generated => None,
            ActiveState::Solving(solver) => solver.head(),
        }
    }

    /// The row that hunt-and-kill is scanning.
    pub fn hunt_row(&self) -> Option<u16> {
        match self.generation.as_ref()?.last_step()? {
            Step::Hunt { row } => Some(row),
            _ => None,
        }
    }

    /// The most recently applied step, or `None` at position 0.
    pub fn last_step(&self) -> Option<PlaybackStep> {
        match self.active_state() {
            ActiveState::Generating(generation) => {
                generation.last_step().map(PlaybackStep::Generate)
            }
            ActiveState::Generated => {
                (self.source.generation.as_ref()?.last_step).map(PlaybackStep::Generate)
            }
            ActiveState::Solving(solver) => solver.last_step().map(PlaybackStep::Solve),
        }
    }

    /// One sentence for the player that explains the last step.
    pub fn caption(&self) -> String {
        match self.active_state() {
            ActiveState::Generating(generation) => generation.caption(),
            ActiveState::Generated => {
                caption::completed_caption(self.source.recipe(), self.source.cell_counts())
            }
            ActiveState::Solving(solver) => solver.caption(),
        }
    }

    /// One to three live statistics.
    pub fn counters(&self) -> Vec<Counter> {
        let counts = self.source.cell_counts();
        match self.active_state() {
            ActiveState::Generating(generation) => generation.counters(),
            ActiveState::Generated => vec![
                CounterKind::Cells.with_value(counts.cells),
                CounterKind::Crossings.with_value(counts.crossings),
                CounterKind::DeadEnds.with_value(counts.dead_ends),
            ],
            ActiveState::Solving(solver) => solver.counters(),
        }
    }

    #[inline]
    fn active_state(&self) -> ActiveState<'_> {
        match (&self.generation, &self.solver) {
            (Some(generation), _) => ActiveState::Generating(generation),
            (None, Some(solver)) if solver.last_step().is_some() => ActiveState::Solving(solver),
            (None, _) => ActiveState::Generated,
        }
    }
}
