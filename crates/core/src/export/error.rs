//! Errors of an export.

use std::io;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use super::byte_count::ByteCount;
use super::format::Format;
use crate::generate::RecipeError;
use crate::maze::{Coord, Size};
use crate::puzzle::PuzzleError;

/// Why a maze was not written. An existing file at the output path is unchanged.
#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    /// The maze exceeds [`Format::max_cells`].
    #[error("{size} exceeds the limit of {} cells for {format}", format_count(format.max_cells()))]
    TooManyCells {
        /// The requested format.
        format: Format,
        /// The maze's size.
        size: Size,
    },
    /// The image's width and height exceed the limits of a PNG.
    #[error(
        "an image of {0}x{1} pixels exceeds the limit of 2 billion pixels and 1 million a side; \
         choose a smaller cell size, or svg"
    )]
    TooManyPixels(u64, u64),
    /// The book's total cell count exceeds [`Book::MAX_CELLS`](super::Book::MAX_CELLS).
    #[error("a book of {0} cells exceeds the limit of 25 million; split it into several")]
    BookTooLarge(u64),
    /// The model's size overflows the file's 32-bit length fields.
    #[error("a model of {0} exceeds the limit of 4 GiB for a .glb file")]
    ModelTooLarge(ByteCount),
    /// An option is out of range.
    #[error("{option} must be in {range:?}, got {value}")]
    OutOfRange {
        /// The option's name.
        option: &'static str,
        /// The valid values.
        range: RangeInclusive<u16>,
        /// The given value.
        value: f32,
    },
    /// The `ascii` format cannot represent a crossing.
    #[error("ascii cannot show the crossing at {0}; use the text format, or a density of 0")]
    AsciiCrossing(Coord),
    /// The `ascii` format cannot represent a puzzle.
    #[error("ascii cannot show a puzzle's crossings and pieces; use the text format")]
    AsciiPuzzle,
    /// The maze's pieces are invalid.
    #[error(transparent)]
    Puzzle(#[from] PuzzleError),
    /// The title contains a character that the font lacks.
    #[error(
        "the font has no {0:?} (U+{code:04X}); it covers the Latin, Greek and Cyrillic alphabets",
        code = u32::from(*.0)
    )]
    MissingGlyph(char),
    /// A solution was requested for a maze that has none.
    #[error("there is no path from the start to the goal")]
    NoSolution,
    /// A maze could not be generated.
    #[error(transparent)]
    Recipe(#[from] RecipeError),
    /// The progress callback cancelled the export.
    #[error("the export was cancelled")]
    Cancelled,
    /// The output would not fit on the disk.
    #[error(
        "cannot write {}: the output needs about {required}, and the disk has {available} free",
        path.display()
    )]
    InsufficientSpace {
        /// The output path.
        path: PathBuf,
        /// The estimated size of the output.
        required: ByteCount,
        /// The free space.
        available: ByteCount,
    },
    /// The file's parent directory does not exist.
    #[error("cannot write {}: there is no directory {}", path.display(), directory.display())]
    MissingDirectory {
        /// The output path.
        path: PathBuf,
        /// The missing directory.
        directory: PathBuf,
    },
    /// The file could not be written.
    #[error("cannot write {}: {cause}", path.display())]
    File {
        /// The output path.
        path: PathBuf,
        /// The underlying error.
        cause: io::Error,
    },
    /// The stream could not be written.
    #[error("cannot write the output: {0}")]
    Stream(#[from] io::Error),
}

/// Formats a multiple of 1,000, as in `250,000` or `25 million`.
fn format_count(count: u64) -> String {
    match count / 1_000_000 {
        0 => format!("{},000", count / 1000),
        millions => format!("{millions} million"),
    }
}
