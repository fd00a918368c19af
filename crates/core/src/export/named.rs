//! The ways to identify a maze: a share code, a reference line, or a saved maze.

use std::io::Read;
use std::path::{Path, PathBuf};

use super::file_path::expand_tilde;
use super::json::{OpenError, from_json, open, read_limited};
use super::sheet::Sheet;
use crate::generate::{CodeError, Recipe, RecipeError};
use crate::maze::Size;

/// The maze that a user identified.
#[derive(Clone, Debug, PartialEq)]
pub enum Named {
    /// A share code or a reference line.
    Recipe(Recipe),
    /// A saved maze.
    Saved(Sheet),
}

/// Why some text identifies no maze.
#[derive(Debug, thiserror::Error)]
pub enum NameError {
    /// It is neither a path nor text with a share code.
    #[error(transparent)]
    Code(#[from] CodeError),
    /// It is a path, but the file is not a readable saved maze.
    #[error(transparent)]
    Open(#[from] OpenError),
}

impl Named {
    /// Parses text that holds one share code, a reference line, or the path of a saved maze.
    pub fn parse(name: &str) -> Result<Self, NameError> {
        let path = Self::parse_path(name);
        let is_json = path
            .extension()
            .is_some_and(|extension| extension.eq_ignore_ascii_case("json"));
        // A file's name may contain a code. Only a name that is the code itself overrides the file.
        let is_bare_code = |recipe: &Recipe| {
            recipe
                .code()
                .is_some_and(|code| path.as_os_str().eq_ignore_ascii_case(code))
        };
        let is_file = is_json || path.exists();
        match name.parse() {
            Ok(recipe) if !is_file || is_bare_code(&recipe) => Ok(Self::Recipe(recipe)),
            Err(error) if !is_file => Err(NameError::Code(error)),
            _ => Ok(Self::Saved(open(&path)?)),
        }
    }

    /// Reads a saved maze, or text that holds one share code, from a stream. Errors call the stream
    /// `source_name`.
    pub fn from_reader(reader: impl Read, source_name: &str) -> Result<Self, NameError> {
        let open_error = |reason| OpenError {
            path: source_name.into(),
            reason,
        };
        let bytes = read_limited(reader, 0).map_err(open_error)?;
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        let text = text.trim();
        // A malformed saved maze must fail, since the code inside it may not match its cells.
        if text.is_empty() || text.starts_with('{') || text.contains("\"cells\"") {
            Ok(Self::Saved(from_json(text.as_bytes()).map_err(open_error)?))
        } else {
            Ok(Self::Recipe(text.parse()?))
        }
    }

    /// Parses `name` as a path: removes the quotes that file managers add, and expands `~/`.
    pub fn parse_path(name: &str) -> PathBuf {
        expand_tilde(Path::new(name.trim().trim_matches(['"', '\''])))
    }

    /// The maze's size, known without generating it.
    pub fn size(&self) -> Size {
        match self {
            Self::Recipe(recipe) => recipe.size,
            Self::Saved(sheet) => sheet.maze.grid.size(),
        }
    }

    /// The maze itself, generated if necessary.
    pub fn into_sheet(self) -> Result<Sheet, RecipeError> {
        match self {
            Self::Recipe(recipe) => Sheet::generate(&recipe),
            Self::Saved(sheet) => Ok(sheet),
        }
    }
}
