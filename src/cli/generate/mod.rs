//! The `generate` command: checks its arguments, and turns them into an [`ExportJob`].

mod extension;
mod job;
mod output;
mod style;

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;

use super::error::CliError;
use super::maze::MazeArguments;
use super::signals::install_signal_handlers;
use super::stderr::print_stderr;
use super::values::{enum_parser, number_parser, parse_delay, path_parser};
use crate::export::{Format, Named, Options};
use extension::infer_format;
use job::ExportJob;
use style::{LayoutArguments, StyleArguments};

const MAX_COUNT: u32 = 100_000;

#[derive(Debug, Args)]
pub(super) struct GenerateCommand {
    /// What to write [default: the extension of the file, else text]
    #[arg(long, ignore_case = true, value_parser = enum_parser(Format::description))]
    format: Option<Format>,
    /// The file to write, whole or not at all [default: standard output]
    #[arg(short, long, value_name = "FILE", value_parser = path_parser(), value_hint = clap::ValueHint::FilePath)]
    output: Option<PathBuf>,
    /// Include the shortest route; in a book, as answers at the back
    #[arg(long)]
    solution: bool,
    /// Make this many mazes from consecutive seeds: one book for pdf, else numbered files
    #[arg(long, value_name = "N", default_value = "1", allow_negative_numbers = true, value_parser = number_parser(1..=MAX_COUNT))]
    count: u32,
    /// Draw the generation in the terminal
    #[arg(long, conflicts_with = "count")]
    animate: bool,
    /// The pause after each step of the animation
    #[arg(long, value_name = "SECONDS", default_value = "0.01", requires = "animate", allow_negative_numbers = true, value_parser = parse_delay)]
    delay: Duration,
    #[command(flatten)]
    maze: MazeArguments,
    #[command(flatten)]
    style: StyleArguments,
    #[command(flatten)]
    layout: LayoutArguments,
}

impl GenerateCommand {
    pub fn run(self) -> Result<(), CliError> {
        let path = self
            .output
            .as_deref()
            .filter(|&path| path != Path::new("-"));
        let format = match (self.format, path) {
            (Some(format), _) => format,
            (None, Some(path)) => infer_format(path)?,
            (None, None) => Format::Text,
        };
        let job = ExportJob {
            format,
            options: Options {
                solution: self.solution,
                style: self.style.resolve(format)?,
                layout: self.layout.resolve(format)?,
            },
            selection: self.maze.resolve()?,
        };
        format.check(job.selection.named.size(), &job.options)?;
        self.check_destination(format, path)?;
        if self.animate && matches!(job.selection.named, Named::Saved(_)) {
            return Err(CliError::usage(
                "a saved maze is already carved, so there is nothing to animate",
            ));
        }

        install_signal_handlers()?;
        match (self.count, format, path) {
            (1, ..) => job.write_single(path, self.animation_delay()),
            (count, Format::Pdf, _) => job.write_book(path, count),
            (count, _, Some(path)) => job.write_numbered(path, count),
            (_, _, None) => Err(CliError::usage(format_args!(
                "--count writes numbered files, so name them with -o, such as -o maze.{}",
                format.extension()
            ))),
        }
    }

    fn check_destination(&self, format: Format, path: Option<&Path>) -> Result<(), CliError> {
        let reason = match path {
            Some(path)
                if path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator) =>
            {
                format!("{} is a directory", path.display())
            }
            None if self.animate && !format.is_text_drawing() => {
                format!("{format} cannot share the output with an animation")
            }
            None if format.is_binary() && io::stdout().is_terminal() => {
                format!("{format} would garble the terminal")
            }
            _ => return Ok(()),
        };
        Err(CliError::usage(format_args!(
            "{reason}; name a file with -o, such as -o maze.{}",
            format.extension()
        )))
    }

    /// The pause between steps, if the generation is to be animated.
    fn animation_delay(&self) -> Option<Duration> {
        let is_terminal = io::stdout().is_terminal();
        if self.animate && !is_terminal {
            print_stderr("note: the output is not a terminal, so only the finished maze is drawn");
        }
        (self.animate && is_terminal).then_some(self.delay)
    }
}
