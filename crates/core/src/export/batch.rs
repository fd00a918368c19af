//! A series of mazes from consecutive seeds, and its export as one PDF book.

use std::io::Write;
use std::ops::ControlFlow;
use std::path::Path;

use super::atomic_file::AtomicFile;
use super::error::ExportError;
use super::options::Options;
use super::pdf::Book;
use super::progress::{ProgressSink, check_cancellation};
use super::sheet::Sheet;
use crate::generate::{Recipe, RecipeError, Seed};

/// A series of mazes from consecutive seeds.
///
/// Each `on_progress` receives the completed fraction, from 0 to 1. If it breaks, the method fails
/// with [`ExportError::Cancelled`].
///
/// ```
/// use std::ops::ControlFlow;
/// use weave_maze_core::export::{Batch, Options};
///
/// let batch = Batch::new("wilson-20x20-d50-s1".parse()?, 3);
/// let mut pdf = Vec::new();
/// let seeds = batch.write_book(&Options::default(), &mut pdf, |_| ControlFlow::Continue(()))?;
/// assert!(pdf.starts_with(b"%PDF") && seeds.len() == 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Batch {
    /// The recipe with the first seed.
    pub first: Recipe,
    /// The number of mazes.
    pub count: u32,
    /// Each maze is the hardest in its own block of this many seeds.
    pub best_of: u32,
}

impl Batch {
    /// A batch that uses every seed.
    pub fn new(first: Recipe, count: u32) -> Self {
        let best_of = 1;
        Self {
            first,
            count,
            best_of,
        }
    }

    /// Checks that the last seed of the series is valid for the recipe.
    pub fn validate(&self) -> Result<(), RecipeError> {
        let seed_count = u64::from(self.count) * u64::from(self.best_of);
        self.first.later(seed_count.saturating_sub(1)).validate()
    }

    /// The recipe of the maze at `index`, from 0.
    pub fn select_recipe(
        &self,
        index: u32,
        mut on_progress: impl FnMut(f32) -> ControlFlow<()>,
    ) -> Result<Recipe, ExportError> {
        let first = self.first.later(u64::from(index) * u64::from(self.best_of));
        let mut flow = ControlFlow::Continue(());
        let hardest = first.best_of(self.best_of, |tried_count| {
            flow = on_progress(tried_count as f32 / self.best_of as f32);
            flow
        })?;
        check_cancellation(flow)?;
        Ok(hardest)
    }

    /// Generates each maze in turn and passes it to `consume`, with its recipe and a progress
    /// callback for that maze's own export.
    pub fn for_each(
        &self,
        mut on_progress: impl FnMut(f32) -> ControlFlow<()>,
        mut consume: impl FnMut(
            &Recipe,
            &Sheet,
            &mut dyn FnMut(f32) -> ControlFlow<()>,
        ) -> Result<(), ExportError>,
    ) -> Result<(), ExportError> {
        self.validate()?;
        // The unit of work is one generation. An export is taken to cost the same.
        let selection_work = if self.best_of > 1 {
            f64::from(self.best_of)
        } else {
            0.0
        };
        let maze_work = selection_work + 2.0;
        for index in 0..self.count {
            let mut report = |work: f64| {
                on_progress(((f64::from(index) + work / maze_work) / f64::from(self.count)) as f32)
            };
            let recipe = self.select_recipe(index, |fraction| {
                report(f64::from(fraction) * selection_work)
            })?;
            let sheet = Sheet::generate_cancellable(&recipe, |fraction| {
                report(selection_work + f64::from(fraction))
            })?;
            consume(&recipe, &sheet, &mut |fraction| {
                report(selection_work + 1.0 + f64::from(fraction))
            })?;
        }
        check_cancellation(on_progress(1.0))
    }

    /// Writes the mazes to a stream as one PDF, and returns their seeds. Nothing is written until
    /// every maze is drawn.
    pub fn write_book(
        &self,
        options: &Options,
        output: &mut dyn Write,
        on_progress: impl FnMut(f32) -> ControlFlow<()>,
    ) -> Result<Vec<Seed>, ExportError> {
        let mut book = Book::new(options.clone());
        book.check_room(self.first.size, self.count)?;
        let mut seeds = Vec::new();
        self.for_each(on_progress, |recipe, sheet, on_progress| {
            seeds.push(recipe.seed);
            let progress: ProgressSink = &mut |fraction| check_cancellation(on_progress(fraction));
            book.add_with_progress(sheet, progress)
        })?;
        book.write(output)?;
        Ok(seeds)
    }

    /// Like [`Batch::write_book`], to a file, atomically.
    pub fn save_book(
        &self,
        options: &Options,
        path: &Path,
        on_progress: impl FnMut(f32) -> ControlFlow<()>,
    ) -> Result<Vec<Seed>, ExportError> {
        AtomicFile::create(path)?.commit(|file| self.write_book(options, file, on_progress))
    }
}
