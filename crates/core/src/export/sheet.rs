//! A maze with its share code.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::error::ExportError;
use crate::generate::{Recipe, RecipeError};
use crate::maze::{Maze, stable_hash};
use crate::puzzle::{Puzzle, PuzzleError};

/// The longest file stem in bytes. File systems allow 255 for the whole name.
const MAX_STEM_BYTES: usize = 120;

/// A finished maze, and the share code that rebuilds it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    /// The maze.
    pub maze: Arc<Maze>,
    /// `None` for a masked maze, or one from another program.
    pub code: Option<String>,
}

impl Sheet {
    /// Generates the recipe's maze.
    pub fn generate(recipe: &Recipe) -> Result<Self, RecipeError> {
        Ok(Self::from_recipe(recipe, recipe.generate()?))
    }

    /// Like [`Sheet::generate`]. `on_progress` receives the completed fraction, from 0 to 1. If it
    /// breaks, the result is [`ExportError::Cancelled`].
    pub fn generate_cancellable(
        recipe: &Recipe,
        on_progress: impl FnMut(f32) -> ControlFlow<()>,
    ) -> Result<Self, ExportError> {
        let maze = recipe.generate_with_progress(on_progress)?;
        Ok(Self::from_recipe(
            recipe,
            maze.ok_or(ExportError::Cancelled)?,
        ))
    }

    /// Pairs `maze`, which `recipe` generated, with the recipe's code.
    pub fn from_recipe(recipe: &Recipe, maze: Maze) -> Self {
        Self {
            maze: Arc::new(maze),
            code: recipe.code(),
        }
    }

    /// The maze's puzzle, or `None` for a classic maze. A sheet that was generated or opened gives
    /// no error.
    pub fn puzzle(&self) -> Result<Option<Puzzle>, PuzzleError> {
        Puzzle::from_maze(&self.maze)
    }

    /// A default file name, without an extension, that differs between mazes: the share code, or
    /// else the size and a hash of the cells and endpoints, as in `maze-20x15-1c9e04b7`.
    pub fn file_stem(&self) -> String {
        let is_portable = |code: &String| {
            (1..=MAX_STEM_BYTES).contains(&code.len())
                && code.chars().all(|c| c.is_ascii_alphanumeric() || c == '-')
        };
        self.code.clone().filter(is_portable).unwrap_or_else(|| {
            let Maze { grid, start, goal } = &*self.maze;
            let endpoints = [start.x, start.y, goal.x, goal.y].map(u16::to_le_bytes);
            let cells_hash = grid.fingerprint().to_le_bytes();
            let hash = stable_hash(cells_hash.iter().chain(endpoints.as_flattened()));
            format!("maze-{}-{:08x}", grid.size(), (hash ^ hash >> 32) as u32)
        })
    }
}
