//! The temporary file behind an atomic write, which does not outlive a killed process for long.
//!
//! On Linux it has no name until it is complete (`O_TMPFILE`). Elsewhere it is named and locked, and
//! the next process that writes to the directory deletes it if it is stale.

use std::fs::{self, DirEntry, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tempfile::{NamedTempFile, TempPath};

use super::file_path::parent_directory;

const PREFIX: &str = ".weave-maze-";
const SUFFIX: &str = ".tmp";
/// A more recent file may belong to a writer that has created it and not yet locked it.
const MIN_STALE_AGE: Duration = Duration::from_mins(1);

/// The path of every named temporary file of this process.
static ACTIVE_PATHS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());
/// The directory last scanned for stale files, so that a batch of writes scans it once.
static SCANNED_DIRECTORY: Mutex<Option<PathBuf>> = Mutex::new(None);

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Deletes the temporary file of every uncommitted [`AtomicFile`](super::AtomicFile), for a process
/// that is about to exit without unwinding. None is created or committed while the guard is held.
#[must_use = "hold the guard until the process exits"]
pub fn remove_temporary_files() -> impl Sized {
    let paths = lock(&ACTIVE_PATHS);
    for path in paths.iter() {
        // The process is exiting, and a later one deletes whatever remains.
        fs::remove_file(path).ok();
    }
    paths
}

/// A file that will replace `target`. It is deleted on drop.
#[derive(Debug)]
pub(super) struct TemporaryFile {
    pub file: File,
    target: PathBuf,
    /// `None` for an unnamed file.
    name: Option<(TempPath, Registration)>,
}

/// An entry of [`ACTIVE_PATHS`], removed on drop.
#[derive(Debug)]
struct Registration(PathBuf);

impl Drop for Registration {
    fn drop(&mut self) {
        lock(&ACTIVE_PATHS).retain(|path| *path != self.0);
    }
}

impl TemporaryFile {
    /// Creates an empty file in the directory of `target`.
    pub fn create(target: PathBuf) -> io::Result<Self> {
        remove_stale_files(parent_directory(&target));
        #[cfg(target_os = "linux")]
        if let Some(file) = unnamed::create(parent_directory(&target)) {
            let name = None;
            return Ok(Self { file, target, name });
        }
        Self::create_named(target)
    }

    fn create_named(target: PathBuf) -> io::Result<Self> {
        let mut active_paths = lock(&ACTIVE_PATHS);
        // By default `tempfile` would create a file that only its owner can read.
        let (file, path) = create_entry(&target, |path| File::create_new(path))?.into_parts();
        // Without lock support nothing can be shown to be stale, so nothing is deleted.
        file.try_lock().ok();
        active_paths.push(path.to_path_buf());
        let registration = Registration(path.to_path_buf());
        let name = Some((path, registration));
        Ok(Self { file, target, name })
    }

    /// Flushes the contents to the device, and renames the file over the target.
    pub fn persist(self) -> io::Result<()> {
        let Self { file, target, name } = self;
        match file.sync_all() {
            Err(error) if !is_sync_unsupported(&error) => return Err(error),
            _ => {}
        }
        // Declared before the guard, because dropping it locks the same mutex.
        let (path, _registration) = name.unzip();
        let _guard = lock(&ACTIVE_PATHS);
        #[cfg(target_os = "linux")]
        let path = match path {
            Some(path) => path,
            None => create_entry(&target, |path| unnamed::link(&file, path))?.into_temp_path(),
        };
        #[cfg(not(target_os = "linux"))]
        let path = path.expect("only Linux has unnamed files");
        #[cfg(not(target_family = "wasm"))]
        drop(file);
        Ok(path.persist(&target)?)
    }
}

/// Calls `create` with an unused temporary name in the directory of `target`.
fn create_entry<T>(
    target: &Path,
    create: impl FnMut(&Path) -> io::Result<T>,
) -> io::Result<NamedTempFile<T>> {
    tempfile::Builder::new()
        .prefix(PREFIX)
        .suffix(SUFFIX)
        .make_in(parent_directory(target), create)
}

/// Network shares on macOS reject `sync_all` with `ENOTSUP` or `EINVAL`, though the write succeeded.
fn is_sync_unsupported(error: &io::Error) -> bool {
    // macOS has an `ENOTSUP` distinct from the `EOPNOTSUPP` that `ErrorKind::Unsupported` stands for.
    #[cfg(unix)]
    if error.raw_os_error() == Some(rustix::io::Errno::NOTSUP.raw_os_error()) {
        return true;
    }
    matches!(
        error.kind(),
        io::ErrorKind::Unsupported | io::ErrorKind::InvalidInput
    )
}

/// Deletes the temporary files that killed processes left in `directory`. Errors are ignored, since
/// the write does not depend on it.
fn remove_stale_files(directory: &Path) {
    let previous = lock(&SCANNED_DIRECTORY).replace(directory.to_owned());
    if previous.as_deref() == Some(directory) {
        return;
    }
    for entry in fs::read_dir(directory).into_iter().flatten().flatten() {
        if is_stale(&entry).unwrap_or(false) {
            fs::remove_file(entry.path()).ok();
        }
    }
}

fn is_stale(entry: &DirEntry) -> Result<bool, TryLockError> {
    let name = entry.file_name();
    let name = name.to_string_lossy();
    if !(name.starts_with(PREFIX) && name.ends_with(SUFFIX)) {
        return Ok(false);
    }
    let metadata = entry.metadata().map_err(TryLockError::Error)?;
    let modified = metadata.modified().map_err(TryLockError::Error)?;
    if !metadata.is_file() || modified.elapsed().unwrap_or_default() < MIN_STALE_AGE {
        return Ok(false);
    }
    let file = File::open(entry.path()).map_err(TryLockError::Error)?;
    file.try_lock_shared().map(|()| true)
}

#[cfg(target_os = "linux")]
mod unnamed {
    use std::fs::File;
    use std::io;
    use std::os::fd::AsRawFd;
    use std::path::{Path, PathBuf};

    use rustix::fs::{AtFlags, CWD, Mode, OFlags};

    /// `None` if the file system lacks `O_TMPFILE`, or if `/proc`, which [`link`] needs, is absent.
    pub fn create(directory: &Path) -> Option<File> {
        let flags = OFlags::TMPFILE | OFlags::WRONLY | OFlags::CLOEXEC;
        let descriptor = rustix::fs::open(directory, flags, Mode::from_raw_mode(0o666)).ok()?;
        Some(File::from(descriptor)).filter(|file| descriptor_path(file).exists())
    }

    pub fn link(file: &File, path: &Path) -> io::Result<()> {
        let source = descriptor_path(file);
        Ok(rustix::fs::linkat(
            CWD,
            source,
            CWD,
            path,
            AtFlags::SYMLINK_FOLLOW,
        )?)
    }

    fn descriptor_path(file: &File) -> PathBuf {
        format!("/proc/self/fd/{}", file.as_raw_fd()).into()
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;
    use std::time::SystemTime;

    use super::*;

    #[test]
    fn named_file_is_not_stale_while_open_and_replaces_its_target() {
        let directory = tempfile::tempdir().unwrap();
        let target = directory.path().join("maze.txt");
        drop(TemporaryFile::create_named(target.clone()).unwrap());
        let mut temporary = TemporaryFile::create_named(target.clone()).unwrap();
        temporary.file.write_all(b"new").unwrap();
        temporary.file.set_modified(SystemTime::UNIX_EPOCH).unwrap();
        remove_stale_files(directory.path());
        temporary.persist().unwrap();
        assert_eq!(fs::read(target).unwrap(), b"new");
        assert_eq!(fs::read_dir(&directory).unwrap().count(), 1);
    }

    #[cfg(unix)]
    #[test]
    fn only_an_unsupported_sync_is_ignored() {
        use rustix::io::Errno;

        let errors = [Errno::NOTSUP, Errno::INVAL, Errno::IO, Errno::NOSPC];
        let ignored = errors.map(|errno| is_sync_unsupported(&errno.into()));
        assert_eq!(ignored, [true, true, false, false]);
    }
}
