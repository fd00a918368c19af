//! The destination of a result: standard output or a file.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::cli::stderr::print_stderr;
use crate::export::{AtomicFile, ByteCount, ExportError, check_free_space};

/// A larger output is announced before it is written.
const LARGE_OUTPUT_BYTES: u64 = 1_000_000_000;

pub(super) enum Output {
    Stdout,
    File(AtomicFile),
}

impl Output {
    /// Call it before the work begins, to detect an unwritable `path` early.
    pub fn open(path: Option<&Path>) -> Result<Self, ExportError> {
        path.map_or(Ok(Self::Stdout), |path| {
            AtomicFile::create(path).map(Self::File)
        })
    }

    pub fn commit<T>(
        self,
        write_contents: impl FnOnce(&mut dyn Write) -> Result<T, ExportError>,
    ) -> Result<T, ExportError> {
        match self {
            Self::File(file) => file.commit(write_contents),
            Self::Stdout => {
                let mut stdout = io::stdout().lock();
                let value = write_contents(&mut stdout)?;
                stdout.flush()?;
                Ok(value)
            }
        }
    }
}

/// Fails if `expected_bytes`, less the `replaced_bytes` of files that it overwrites, cannot fit at
/// `path`. Otherwise it announces a large output.
pub(super) fn check_capacity(
    path: Option<&Path>,
    expected_bytes: u64,
    replaced_bytes: u64,
) -> Result<(), ExportError> {
    // Standard output may be redirected to a file. Where this path does not exist, the check passes.
    let path = path.unwrap_or(Path::new("/dev/fd/1"));
    check_free_space(path, expected_bytes.saturating_sub(replaced_bytes))?;
    if expected_bytes > LARGE_OUTPUT_BYTES {
        print_stderr(format_args!(
            "note: the output will be about {}",
            ByteCount(expected_bytes)
        ));
    }
    Ok(())
}

/// `maze.svg` becomes `maze-07.svg`, with enough zeros for `count` files to sort in order.
pub(super) fn numbered_path(path: &Path, number: u32, count: u32) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number:00$}", count.to_string().len()));
    if let Some(extension) = path.extension() {
        name.push(".");
        name.push(extension);
    }
    path.with_file_name(name)
}
