//! Command errors and their exit statuses.

use std::fmt::Display;
use std::io;
use std::process::ExitCode;

use super::stderr::print_stderr;
use crate::export::{ExportError, NameError};
use crate::generate::{MaskError, RecipeError};
use crate::maze::SizeError;

/// Why a command failed.
#[derive(Debug)]
pub enum CliError {
    /// The arguments are invalid, exceed a limit or conflict.
    Usage(String),
    /// A file, the terminal or the system failed.
    Runtime(String),
    /// The reader of the output closed it.
    BrokenPipe,
}

impl CliError {
    pub(super) fn usage(message: impl Display) -> Self {
        Self::Usage(message.to_string())
    }

    pub(super) fn runtime(message: impl Display) -> Self {
        Self::Runtime(message.to_string())
    }

    /// Prints the error, and returns the exit status.
    pub(super) fn report(self) -> ExitCode {
        let (message, status) = match self {
            Self::Usage(message) => (message, 2),
            Self::Runtime(message) => (message, 1),
            Self::BrokenPipe => return ExitCode::SUCCESS,
        };
        print_stderr(format_args!("error: {message}"));
        ExitCode::from(status)
    }
}

impl From<ExportError> for CliError {
    fn from(error: ExportError) -> Self {
        match error {
            ExportError::Recipe(error) => error.into(),
            ExportError::Stream(ref cause) | ExportError::File { ref cause, .. }
                if cause.kind() == io::ErrorKind::BrokenPipe =>
            {
                Self::BrokenPipe
            }
            ExportError::Stream(_)
            | ExportError::File { .. }
            | ExportError::MissingDirectory { .. }
            | ExportError::InsufficientSpace { .. }
            | ExportError::NoSolution => Self::runtime(error),
            _ => Self::usage(error),
        }
    }
}

/// An error in writing standard output.
impl From<io::Error> for CliError {
    fn from(error: io::Error) -> Self {
        ExportError::Stream(error).into()
    }
}

impl From<NameError> for CliError {
    fn from(error: NameError) -> Self {
        match error {
            NameError::Code(error) => {
                Self::usage(format_args!("that names no maze or command: {error}"))
            }
            NameError::Open(error) => Self::runtime(error),
        }
    }
}

impl From<RecipeError> for CliError {
    fn from(error: RecipeError) -> Self {
        match error {
            RecipeError::Mask(error) => error.into(),
            RecipeError::Size(error) => error.into(),
            RecipeError::SeedTooLargeForRuby(_) => {
                Self::usage(format_args!("invalid --seed: {error}"))
            }
            _ => Self::usage(error),
        }
    }
}

impl From<MaskError> for CliError {
    fn from(error: MaskError) -> Self {
        Self::runtime(error)
    }
}

impl From<SizeError> for CliError {
    fn from(error: SizeError) -> Self {
        Self::usage(format_args!("invalid --width or --height: {error}"))
    }
}
