//! The maze of a saved session.

use std::error::Error;

use serde::{Deserialize, Serialize};

use super::compressed_bytes::CompressedBytes;
use super::size_limit::check_playable;
use crate::export::{Sheet, maze_from_cells};
use crate::generate::Recipe;
use crate::maze::{Coord, Maze, Pieces, Size};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum SavedMaze {
    Code(String),
    /// A maze that has no share code.
    #[serde(rename = "drawn")]
    Cells {
        width: u16,
        height: u16,
        cells: CompressedBytes,
        start: Coord,
        goal: Coord,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pieces: Option<Pieces>,
    },
}

impl SavedMaze {
    pub(super) fn new(sheet: &Sheet) -> Self {
        let Maze { grid, start, goal } = &*sheet.maze;
        match &sheet.code {
            Some(code) => Self::Code(code.clone()),
            None => Self::Cells {
                width: grid.size().width(),
                height: grid.size().height(),
                cells: CompressedBytes::compress(bytemuck::cast_slice(grid.cells())),
                start: *start,
                goal: *goal,
                pieces: sheet.maze.pieces().cloned(),
            },
        }
    }

    /// Generates or decompresses the maze, and validates it.
    pub(super) fn rebuild(&self) -> Result<Sheet, Box<dyn Error>> {
        match *self {
            Self::Code(ref code) => {
                let recipe: Recipe = code.parse()?;
                check_playable(recipe.size)?;
                Ok(Sheet::generate(&recipe)?)
            }
            Self::Cells {
                width,
                height,
                ref cells,
                start,
                goal,
                ref pieces,
            } => {
                let size = Size::new(width.into(), height.into())?;
                check_playable(size)?;
                Ok(Sheet {
                    maze: maze_from_cells(size, &cells.decompress()?, Some(start), Some(goal))?
                        .with_pieces(pieces.clone().unwrap_or_default())
                        .into(),
                    code: None,
                })
            }
        }
    }
}
