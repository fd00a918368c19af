//! The files that a command reads, which it must not overwrite.

use std::path::Path;

use same_file::Handle;

use super::error::CliError;

/// The open input files, each with the name of the argument that gave it.
#[derive(Debug, Default)]
pub(super) struct InputFiles(Vec<(&'static str, Handle)>);

impl InputFiles {
    pub fn add_path(&mut self, argument: &'static str, path: &Path) {
        self.0
            .extend(open_regular_file(path).map(|handle| (argument, handle)));
    }

    /// Adds standard input, which a shell may have redirected from a file.
    pub fn add_stdin(&mut self, argument: &'static str) {
        self.0
            .extend(Handle::stdin().map(|handle| (argument, handle)));
    }

    /// Fails if `path`, the value of `option`, is one of the inputs under any name or link.
    pub fn check_output(&self, option: &str, path: &Path) -> Result<(), CliError> {
        let output = if self.0.is_empty() {
            None
        } else {
            open_regular_file(path)
        };
        match self
            .0
            .iter()
            .find(|(_, input)| Some(input) == output.as_ref())
        {
            Some((argument, _)) => Err(CliError::usage(format_args!(
                "{option} {} would overwrite the input file given as {argument}; choose another name",
                path.display()
            ))),
            None => Ok(()),
        }
    }
}

/// Opening a named pipe would block, and only a regular file has contents to lose.
fn open_regular_file(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok())?
}
