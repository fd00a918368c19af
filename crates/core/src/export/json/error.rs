//! Errors in reading a saved maze.

use std::io;
use std::path::PathBuf;

use super::VERSION;
use crate::maze::{Coord, GridError, SizeError};
use crate::puzzle::PuzzleError;

/// Why a file could not be opened as a saved maze.
#[derive(Debug, thiserror::Error)]
#[error("cannot open {}: {reason}", path.display())]
pub struct OpenError {
    /// The file.
    pub path: PathBuf,
    /// The cause.
    pub reason: Unsound,
}

/// Why some bytes are not a valid saved maze. Cells are identified as (x, y), from 0.
#[derive(Debug, thiserror::Error)]
pub enum Unsound {
    /// Reading failed.
    #[error(transparent)]
    Unreadable(#[from] io::Error),
    /// A stream continued past the size limit.
    #[error("it exceeds the limit of 800 MB for a saved maze")]
    TooLong,
    /// The input is empty.
    #[error("it is empty")]
    Empty,
    /// The input is not JSON.
    #[error("it is not valid JSON: {0}")]
    Syntax(#[from] serde_json::Error),
    /// The object has no rows of cells.
    #[error("it has no list of rows named \"cells\", which every saved maze needs")]
    NoCells,
    /// The format version is newer than this release supports.
    #[error(
        "it has the newer format {0}, and this release reads up to format {VERSION}; update weave-maze"
    )]
    Newer(u64),
    /// A field has an invalid value.
    #[error("{field} is {found}, but should be {expected}")]
    Field {
        /// The field's name.
        field: String,
        /// An excerpt of its value.
        found: String,
        /// A description of the valid values.
        expected: &'static str,
    },
    /// The width or the height is out of range.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// A row is longer than the maximum width.
    #[error("row {0} exceeds the limit of 65,535 cells a side")]
    RowTooLong(u16),
    /// The rows differ in length.
    #[error("the rows are ragged at cell ({}, {row}): row {row} has {length} cells, but row 0 has {width}", length.min(width))]
    Ragged {
        /// The first row that differs.
        row: u16,
        /// Its length.
        length: usize,
        /// The length of the first row.
        width: usize,
    },
    /// A cell has the U bit without a straight bridge.
    #[error(
        "cell {0} is a bent crossing: it is {1}, but a crossing is 19 (north to south) or 28 (east to west)"
    )]
    BentCrossing(Coord, u8),
    /// A passage is asymmetric or leaves the grid.
    #[error(transparent)]
    Flaw(#[from] GridError),
    /// Every cell is blank.
    #[error("no cell has a passage")]
    NoPassage,
    /// The start or the goal is on an invalid cell: its name, the cell and the reason.
    #[error("the {0}, cell {1}, is {2}")]
    Misplaced(&'static str, Coord, &'static str),
    /// No path connects the start and the goal.
    #[error("there is no path from the start, cell {0}, to the goal, cell {1}")]
    NoRoute(Coord, Coord),
    /// The file has the format of a puzzle, but no pieces.
    #[error("it has format {VERSION}, but no \"puzzle\" object; a classic maze has format 1")]
    MissingPuzzle,
    /// The `puzzle` object has the wrong structure.
    #[error("its \"puzzle\" object is malformed: {0}")]
    MalformedPuzzle(serde_json::Error),
    /// The pieces make no playable puzzle.
    #[error(transparent)]
    Puzzle(#[from] PuzzleError),
}

impl Unsound {
    pub(super) fn invalid_cell(coord: Coord, value: &str) -> Self {
        let expected = "a sum of the bits 1, 2, 4, 8 and 16";
        Self::invalid_field(format!("cell {coord}"), value, expected)
    }

    pub(super) fn invalid_field(
        field: impl Into<String>,
        value: &str,
        expected: &'static str,
    ) -> Self {
        const MAX_EXCERPT_LENGTH: usize = 24;
        let characters = || value.chars().filter(|character| !character.is_control());
        let mut found: String = characters().take(MAX_EXCERPT_LENGTH).collect();
        found.extend(characters().nth(MAX_EXCERPT_LENGTH).map(|_| '…'));
        Self::Field {
            field: field.into(),
            found,
            expected,
        }
    }
}
