//! Arguments and commands.
//!
//! Results go to standard output, and everything else to standard error.

mod animate;
mod error;
mod generate;
mod inputs;
mod maze;
mod play;
mod progress;
mod signals;
mod stats;
mod stderr;
mod values;
#[cfg(windows)]
mod windows_console;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;

use error::CliError;

const EXAMPLES: &str = "\
Examples:
  weave-maze                                      watch a maze being built, then walk it
  weave-maze kruskal-20x15-d50-s42                play the maze that a share code names
  weave-maze generate --animate                   draw one in the terminal
  weave-maze generate --shape heart --width 25 -o heart.svg
  weave-maze generate --count 50 --solution -o book.pdf";

/// Watch a weave maze build itself in 3D, tune it, walk it, and print it
#[derive(Debug, Parser)]
#[command(version, args_conflicts_with_subcommands = true, after_help = EXAMPLES, max_term_width = 100)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::PlayCommand,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Open the game (the default)
    Play(play::PlayCommand),
    /// Write a maze as text, JSON, a picture, a book or a 3D model
    Generate(generate::GenerateCommand),
    /// Measure a maze
    Stats(stats::StatsCommand),
    /// Print a script that completes these arguments in a shell
    Completions {
        /// The shell that will run it
        shell: Shell,
    },
}

/// Parses the process's arguments, and runs the command.
pub fn run() -> ExitCode {
    let Arguments { command, play } = Arguments::parse();
    let to_success = |()| ExitCode::SUCCESS;
    let result = match command.unwrap_or(Command::Play(play)) {
        #[cfg(windows)]
        Command::Play(play) => windows_console::run_without_own_console(|| play.run()),
        #[cfg(not(windows))]
        Command::Play(play) => play.run(),
        Command::Generate(generate) => generate.run().map(to_success),
        Command::Stats(stats) => stats.run().map(to_success),
        Command::Completions { shell } => print_completions(shell).map(to_success),
    };
    result.unwrap_or_else(CliError::report)
}

fn print_completions(shell: Shell) -> Result<(), CliError> {
    // `clap_complete` panics on a write error, so it writes to a buffer.
    let mut script = Vec::new();
    clap_complete::generate(
        shell,
        &mut Arguments::command(),
        env!("CARGO_PKG_NAME"),
        &mut script,
    );
    Ok(io::stdout().write_all(&script)?)
}
