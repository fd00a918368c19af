//! Generates the mazes and writes them: one file, a book, or numbered files.

use std::io::{self, IsTerminal};
use std::path::Path;
use std::time::Duration;

use super::output::{Output, check_capacity, numbered_path};
use crate::cli::animate::run_animation;
use crate::cli::error::CliError;
use crate::cli::maze::{MazeSelection, reproduction_hint};
use crate::cli::progress::ProgressIndicator;
use crate::cli::stderr::print_stderr;
use crate::export::{self, Book, Format, Named, Options, Sheet};
use crate::generate::Recipe;

pub(super) struct ExportJob {
    pub selection: MazeSelection,
    pub format: Format,
    pub options: Options,
}

impl ExportJob {
    /// `animation_delay` is the pause between steps, if the generation is to be animated.
    pub fn write_single(
        &self,
        path: Option<&Path>,
        animation_delay: Option<Duration>,
    ) -> Result<(), CliError> {
        let output = self.open_output(path, 1)?;
        let indicator = ProgressIndicator::new();
        let named = self.selection.select_maze(&indicator)?;
        if let (Some(delay), Named::Recipe(recipe)) = (animation_delay, &named) {
            indicator.close();
            run_animation(recipe, self.format, &self.options, delay)?;
        }

        let hint = reproduction_hint(&named);
        // An animation ends on the finished drawing, so it is not printed again.
        if path.is_some() || animation_delay.is_none() {
            let sheet = match named {
                Named::Recipe(recipe) => {
                    Sheet::generate_cancellable(&recipe, indicator.start_bar("Carving"))?
                }
                Named::Saved(sheet) => sheet,
            };
            let on_progress = indicator.start_bar("Writing");
            if path.is_none() && io::stdout().is_terminal() {
                indicator.close();
            }
            output.commit(|stream| {
                export::write_cancellable(&sheet, self.format, &self.options, stream, on_progress)
            })?;
        }
        indicator.close();
        hint.inspect(|line| print_stderr(line));
        Ok(())
    }

    pub fn write_book(&self, path: Option<&Path>, count: u32) -> Result<(), CliError> {
        let batch = self.selection.to_batch(count)?;
        Book::new(self.options.clone()).check_room(batch.first.size, count)?;
        let output = self.open_output(path, count)?;
        let indicator = ProgressIndicator::new();
        let on_progress = indicator.start_bar("Making mazes");
        let seeds = output.commit(|stream| batch.write_book(&self.options, stream, on_progress))?;
        indicator.close();
        for seed in seeds {
            let named = Named::Recipe(Recipe {
                seed,
                ..batch.first.clone()
            });
            reproduction_hint(&named).inspect(|line| print_stderr(line));
        }
        Ok(())
    }

    pub fn write_numbered(&self, path: &Path, count: u32) -> Result<(), CliError> {
        let batch = self.selection.to_batch(count)?;
        let mut replaced_bytes = 0;
        for number in 1..=count {
            let path = numbered_path(path, number, count);
            self.selection.input_files.check_output("--output", &path)?;
            // The last file's old contents are freed only after everything is written.
            if number < count {
                replaced_bytes += path.metadata().map_or(0, |metadata| metadata.len());
            }
        }
        let first_path = numbered_path(path, 1, count);
        check_capacity(Some(&first_path), self.estimate_size(count), replaced_bytes)?;

        let indicator = ProgressIndicator::new();
        let mut number = 0;
        Ok(batch.for_each(
            indicator.start_bar("Making mazes"),
            |recipe, sheet, on_progress| {
                number += 1;
                let path = numbered_path(path, number, count);
                export::save_cancellable(sheet, self.format, &self.options, &path, on_progress)?;
                reproduction_hint(&Named::Recipe(recipe.clone()))
                    .inspect(|line| indicator.print_line(line));
                Ok(())
            },
        )?)
    }

    /// Opens the one output that will hold `count` mazes, after checking that it is safe to write.
    fn open_output(&self, path: Option<&Path>, count: u32) -> Result<Output, CliError> {
        if let Some(path) = path {
            self.selection.input_files.check_output("--output", path)?;
        }
        check_capacity(path, self.estimate_size(count), 0)?;
        Ok(Output::open(path)?)
    }

    fn estimate_size(&self, count: u32) -> u64 {
        export::estimate_size(
            self.format,
            self.selection.named.size(),
            &self.options,
            count,
        )
    }
}
