//! Resolution of user-supplied paths: `~`, parent directories and symbolic links.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// The most symbolic links that Linux follows in one lookup.
const MAX_LINK_COUNT: usize = 40;

/// Replaces a leading `~` component with the home directory. A shell does not do this in a quoted
/// argument or after `--option=`, and a text field never does.
pub fn expand_tilde(path: &Path) -> PathBuf {
    match (path.strip_prefix("~"), env::home_dir()) {
        (Ok(relative), Some(home)) => home.join(relative),
        _ => path.to_owned(),
    }
}

/// The directory that contains `path`, which is `.` for a bare file name.
pub(super) fn parent_directory(path: &Path) -> &Path {
    path.parent()
        .filter(|directory| !directory.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

/// Follows the symbolic links at the last component of `path`. Unlike [`fs::canonicalize`], it
/// accepts a target that does not exist, and it stops at a file descriptor.
pub(super) fn resolve_links(path: &Path) -> io::Result<PathBuf> {
    let mut target = path.to_owned();
    for _ in 0..=MAX_LINK_COUNT {
        if !target.is_symlink() || is_file_descriptor(&target) {
            return Ok(target);
        }
        target = parent_directory(&target).join(fs::read_link(&target)?);
    }
    Err(io::Error::other("too many levels of symbolic links"))
}

/// Whether `path` names an open file descriptor, as `/dev/fd/1` and `/proc/self/fd/1` do.
pub(super) fn is_file_descriptor(path: &Path) -> bool {
    fs::canonicalize(parent_directory(path)).is_ok_and(|directory| {
        directory == Path::new("/dev/fd")
            || directory.starts_with("/proc") && directory.ends_with("fd")
    })
}
