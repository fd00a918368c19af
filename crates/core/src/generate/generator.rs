//! Runs the passes of a recipe: at full speed, with progress reports, or one step at a time.

use std::{fmt, iter::FusedIterator, ops::ControlFlow, task::Poll};

use super::{
    Percent, Recipe, Region, Step,
    braid::BraidPass,
    context::{CarveOptions, GeneratorContext, GeneratorPass, PassStatus, StableRng},
};
use crate::maze::{Coord, Grid};

/// The fraction of the progress range that braiding takes, if the recipe has loops.
const BRAID_WORK_FRACTION: f64 = 0.15;
/// The number of batches between two calls of a progress callback.
const BATCHES_PER_REPORT: usize = 64;

/// A generation in progress.
pub(super) struct Generator {
    context: GeneratorContext,
    pass: Option<Box<dyn GeneratorPass>>,
    /// The percentage of dead ends to open, until that pass starts.
    pending_braid: Option<Percent>,
    /// The overall progress when `pass` started.
    start_progress: f64,
}

impl Generator {
    pub fn new(recipe: &Recipe, region: Region) -> Self {
        Self::with_recording(recipe, region, false)
    }

    fn with_recording(recipe: &Recipe, region: Region, is_recording: bool) -> Self {
        let options = CarveOptions {
            density: recipe.density,
            span: recipe.span,
            mix: recipe.mix,
            is_masked: recipe.mask.is_some(),
            is_recording,
        };
        let rng = StableRng::new(recipe.stream, recipe.seed);
        let mut context = GeneratorContext::new(region, rng, options);
        Self {
            pass: Some(recipe.algorithm.create_pass(&mut context)),
            context,
            pending_braid: Some(recipe.loops).filter(|percent| percent.get() > 0),
            start_progress: 0.0,
        }
    }

    /// Runs the remaining passes to completion.
    pub fn run(mut self) -> Grid {
        while self.advance() {}
        self.context.grid.into_grid()
    }

    /// Like [`Generator::run`]. Returns `None` if `on_progress` breaks.
    pub fn run_with_progress(
        mut self,
        mut on_progress: impl FnMut(f32) -> ControlFlow<()>,
    ) -> Option<Grid> {
        loop {
            let is_running = (0..BATCHES_PER_REPORT).all(|_| self.advance());
            on_progress(self.progress() as f32).continue_value()?;
            if !is_running {
                return Some(self.run());
            }
        }
    }

    /// Runs one batch. Returns `false` if the generation was already complete.
    pub fn advance(&mut self) -> bool {
        let Some(pass) = &mut self.pass else {
            return false;
        };
        match pass.advance(&mut self.context) {
            PassStatus::Running => {}
            PassStatus::Next(next) => {
                self.start_progress = self.progress();
                self.pass = Some(next);
            }
            PassStatus::Finished => {
                self.start_progress = self.end_progress();
                self.pass = self
                    .pending_braid
                    .take()
                    .map(|percent| Box::new(BraidPass::new(percent)) as _);
            }
        }
        true
    }

    /// The overall progress at which `pass` and its successors finish.
    fn end_progress(&self) -> f64 {
        self.pending_braid
            .map_or(1.0, |_| 1.0 - BRAID_WORK_FRACTION)
    }

    fn progress(&self) -> f64 {
        self.pass.as_ref().map_or(1.0, |pass| {
            let range = self.end_progress() - self.start_progress;
            self.start_progress + range * pass.progress(&self.context)
        })
    }
}

/// The steps that carve a maze, computed lazily in small batches. See [`Recipe::steps`].
pub struct Steps {
    generator: Generator,
    /// The index of the next step in the current batch.
    cursor: usize,
    /// The crossings that are laid with their bridge and tunnel swapped.
    swapped_crossings: Vec<Coord>,
}

impl Steps {
    pub(super) fn new(recipe: &Recipe, region: Region, swapped_crossings: Vec<Coord>) -> Self {
        Self {
            generator: Generator::with_recording(recipe, region, true),
            cursor: 0,
            swapped_crossings,
        }
    }

    /// The estimated fraction of the work that is done, from 0 to 1. It never decreases, and it is
    /// 1 once the iterator is exhausted.
    pub fn progress(&self) -> f32 {
        self.generator.progress() as f32
    }

    /// Like [`Iterator::next`], but runs at most one batch, for callers with a frame budget.
    ///
    /// Returns [`Poll::Pending`] if the batch produced no step, and can be called again at once.
    /// That happens while an algorithm prepares: Kruskal must order every edge before it yields one.
    #[inline]
    pub fn poll_next(&mut self) -> Poll<Option<Step>> {
        if self.cursor == self.generator.context.recorded_steps().len() {
            self.generator.context.clear_steps();
            self.cursor = 0;
            if !self.generator.advance() {
                return Poll::Ready(None);
            }
        }
        let Some(&step) = self.generator.context.recorded_steps().get(self.cursor) else {
            return Poll::Pending;
        };
        self.cursor += 1;
        let swapped_crossings = self.swapped_crossings.iter().copied();
        Poll::Ready(Some(swapped_crossings.fold(step, Step::swap_crossing)))
    }
}

impl Iterator for Steps {
    type Item = Step;

    #[inline]
    fn next(&mut self) -> Option<Step> {
        loop {
            if let Poll::Ready(step) = self.poll_next() {
                return step;
            }
        }
    }
}

impl FusedIterator for Steps {}

impl fmt::Debug for Steps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Steps")
            .field("progress", &self.progress())
            .finish_non_exhaustive()
    }
}
