//! The expected size of an export, and a check of it against the free disk space.

#[cfg(not(target_family = "wasm"))]
use std::path::Path;

use super::format::Format;
use super::options::Options;
#[cfg(not(target_family = "wasm"))]
use super::{ByteCount, ExportError, file_path};
use super::{glb, png};
use crate::maze::Size;

/// The approximate total bytes of `count` mazes of `size`: one book for PDF, else separate files.
///
/// The constants are fitted to rectangular mazes of density 50. A shape or a mask gives a smaller file.
pub fn estimate_size(format: Format, size: Size, options: &Options, count: u32) -> u64 {
    let cell_count = size.area() as f64;
    let (fixed_bytes, maze_bytes) = match format {
        Format::Text => (0.0, 16.0 * cell_count),
        Format::Ascii => (
            0.0,
            f64::from(size.width()).mul_add(2.0, 2.0) * (f64::from(size.height()) + 1.0),
        ),
        Format::Json => (0.0, 130.0 + 2.5 * cell_count),
        Format::Svg => (0.0, 900.0 + 60.0 * cell_count),
        Format::Png => (0.0, png::estimate_size(size, &options.style)),
        Format::Pdf => (6000.0, 1000.0 + 40.0 * cell_count),
        Format::Graph => (0.0, 150.0 + 100.0 * cell_count),
        Format::Glb => (0.0, glb::estimate_size(size)),
    };
    (fixed_bytes + maze_bytes * f64::from(count)) as u64
}

/// Fails if the file system that would hold a file at `path` has fewer than `required_bytes` free.
///
/// A device, a pipe or a file system that reports no capacity passes. So does an invalid `path`,
/// which [`AtomicFile::create`](super::AtomicFile::create) reports.
#[cfg(not(target_family = "wasm"))]
pub fn check_free_space(path: &Path, required_bytes: u64) -> Result<(), ExportError> {
    let statistics = match path.metadata() {
        Ok(metadata) if metadata.is_file() => fs4::statvfs(path),
        Ok(_) => return Ok(()),
        Err(_) => file_path::resolve_links(path)
            .and_then(|target| fs4::statvfs(file_path::parent_directory(&target))),
    };
    match statistics {
        Ok(disk) if disk.total_space() > 0 && disk.available_space() < required_bytes => {
            Err(ExportError::InsufficientSpace {
                path: path.to_owned(),
                required: ByteCount(required_bytes),
                available: ByteCount(disk.available_space()),
            })
        }
        _ => Ok(()),
    }
}
