//! The `play` command, which is also the default.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Args;

use super::error::CliError;
use super::inputs::InputFiles;
use super::maze::MazeArguments;
use super::progress::ProgressIndicator;
use super::values::{number_parser, path_parser};
use crate::gameplay::{LaunchConfig, PlayOptions, Session, check_playable};

// `PlayOptions` and `MazeArguments` are shared, so this command's own parsers are set here.
#[derive(Debug, Args)]
#[command(mut_args = set_value_parser)]
pub(super) struct PlayCommand {
    #[command(flatten)]
    maze: MazeArguments,
    #[command(flatten)]
    options: PlayOptions,
}

fn set_value_parser(argument: clap::Arg) -> clap::Arg {
    match argument.get_long() {
        Some("width" | "height") => argument.value_parser(number_parser(1..=Session::MAX_SIDE)),
        Some("exit-after-frames") => argument
            .value_parser(number_parser(1..=u32::MAX))
            .allow_negative_numbers(true),
        Some("screenshot" | "record" | "report") => argument.value_parser(path_parser()),
        _ => argument,
    }
}

impl PlayCommand {
    pub fn run(self) -> Result<ExitCode, CliError> {
        let selection = self.maze.resolve()?;
        check_playable(selection.named.size()).map_err(CliError::usage)?;
        check_outputs(&self.options, &selection.input_files)?;
        let maze = selection.select_maze(&ProgressIndicator::new())?;
        drop(selection);
        launch_game(LaunchConfig {
            maze,
            is_maze_named: self.maze.is_given(),
            options: self.options,
        })
    }
}

/// Fails if an output file would overwrite an input file or the other output.
fn check_outputs(options: &PlayOptions, input_files: &InputFiles) -> Result<(), CliError> {
    for (option, path) in [
        ("--screenshot", &options.screenshot),
        ("--report", &options.report),
    ] {
        if let Some(path) = path {
            input_files.check_output(option, path)?;
        }
    }
    if let (Some(screenshot), Some(report)) = (&options.screenshot, &options.report)
        && (report.is_file() || !report.exists())
        && normalize_path(screenshot).is_some_and(|path| normalize_path(report) == Some(path))
    {
        return Err(CliError::usage(format_args!(
            "--screenshot and --report both name {}; choose two files",
            report.display()
        )));
    }
    Ok(())
}

/// The canonical form of `path`, whose last component need not exist.
fn normalize_path(path: &Path) -> Option<PathBuf> {
    let path = std::path::absolute(path).ok()?;
    let in_parent = || Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?));
    path.canonicalize().ok().or_else(in_parent)
}

#[cfg(feature = "game")]
fn launch_game(config: LaunchConfig) -> Result<ExitCode, CliError> {
    use crate::export::{AtomicFile, Named};

    // An invalid mask or an unwritable output is reported now, not after the session.
    if let Named::Recipe(recipe) = &config.maze {
        recipe.region()?;
    }
    let options = &config.options;
    if let Some(directory) = &options.record {
        std::fs::create_dir_all(directory).map_err(|cause| {
            CliError::runtime(format_args!(
                "cannot create {}: {cause}",
                directory.display()
            ))
        })?;
    }
    for path in [&options.screenshot, &options.report].into_iter().flatten() {
        AtomicFile::create(path)?;
    }
    // With `--continue` alone, the game opens the latest saved run, not `config.maze`.
    if (config.is_maze_named || !options.resume)
        && let Some(hint) = super::maze::reproduction_hint(&config.maze)
    {
        super::stderr::print_stderr(hint);
    }
    crate::game::run(config).map_err(CliError::runtime)
}

#[cfg(not(feature = "game"))]
fn launch_game(_: LaunchConfig) -> Result<ExitCode, CliError> {
    Err(CliError::runtime(
        "this build has no game; use `weave-maze generate` or `weave-maze stats`, \
         or build it again without --no-default-features",
    ))
}
