//! Atomic file replacement: the contents go to a temporary file, which is renamed over the target.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::error::ExportError;
use super::file_path::{is_file_descriptor, parent_directory, resolve_links};
use super::temporary_file::TemporaryFile;

/// A file being written. Its path keeps its old contents until [`AtomicFile::commit`] succeeds.
///
/// A symbolic link, dangling or not, stays a link, and its target is written. A device, a pipe or
/// an open file descriptor cannot be replaced, so it is written directly.
#[derive(Debug)]
pub struct AtomicFile {
    path: PathBuf,
    destination: Destination,
}

#[derive(Debug)]
enum Destination {
    Stream(File),
    Temporary(TemporaryFile),
}

impl AtomicFile {
    /// Opens the file. Call it before a long job, to detect an unwritable `path` early.
    pub fn create(path: &Path) -> Result<Self, ExportError> {
        let path = path.to_owned();
        let target = match resolve_links(&path) {
            Ok(target) => target,
            Err(cause) => return Err(ExportError::File { path, cause }),
        };
        let directory = parent_directory(&target).to_owned();
        match Destination::open(target) {
            Ok(destination) => Ok(Self { path, destination }),
            Err(cause) if cause.kind() == io::ErrorKind::NotFound && !directory.exists() => {
                Err(ExportError::MissingDirectory { path, directory })
            }
            Err(cause) => Err(ExportError::File { path, cause }),
        }
    }

    /// Calls `write_contents` and, if it succeeds, replaces the file and returns its result.
    pub fn commit<T>(
        self,
        write_contents: impl FnOnce(&mut dyn Write) -> Result<T, ExportError>,
    ) -> Result<T, ExportError> {
        let Self { path, destination } = self;
        let result = match destination {
            Destination::Stream(mut file) => write_contents(&mut file),
            Destination::Temporary(mut temporary) => {
                write_contents(&mut temporary.file).and_then(|value| {
                    temporary.persist()?;
                    Ok(value)
                })
            }
        };
        result.map_err(|error| match error {
            ExportError::Stream(cause) => ExportError::File { path, cause },
            error => error,
        })
    }
}

impl Destination {
    fn open(target: PathBuf) -> io::Result<Self> {
        if is_file_descriptor(&target) {
            return open_descriptor(&target).map(Self::Stream);
        }
        // Opening the target checks its write permission, which a rename would not.
        let permissions = match File::options().write(true).open(&target) {
            Ok(file) if !file.metadata()?.is_file() => return Ok(Self::Stream(file)),
            Ok(file) => Some(file.metadata()?.permissions()),
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        let temporary = TemporaryFile::create(target)?;
        if let Some(permissions) = permissions {
            // Some file systems have no permissions, which must not fail the write.
            temporary.file.set_permissions(permissions).ok();
        }
        Ok(Self::Temporary(temporary))
    }
}

/// Opens a path such as `/dev/fd/1` without overwriting what was already written to it.
fn open_descriptor(path: &Path) -> io::Result<File> {
    // A duplicate shares the file offset with the parent shell. A reopened file does not.
    #[cfg(unix)]
    if parent_directory(path).canonicalize().ok() == Path::new("/dev/fd").canonicalize().ok() {
        use std::os::fd::AsFd;

        if path.ends_with("1") {
            return Ok(io::stdout().as_fd().try_clone_to_owned()?.into());
        } else if path.ends_with("2") {
            return Ok(io::stderr().as_fd().try_clone_to_owned()?.into());
        }
    }
    File::options().append(true).open(path)
}
