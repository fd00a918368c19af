//! Reads a saved maze. Its cells are authoritative, and every other field is checked against them.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::cells::{parse_integer, read_cells};
use super::validate::maze_from_cells;
use super::{CLASSIC_VERSION, OpenError, Unsound, VERSION};
use crate::export::Sheet;
use crate::generate::Recipe;
use crate::maze::{Coord, Pieces, Size};
use crate::puzzle::Puzzle;

/// Enough for the largest maze with a long solution.
const MAX_BYTES: u64 = 800_000_000;
/// Longer than any share code or reference line.
const MAX_CODE_BYTES: usize = 4096;

/// The fields, unparsed until the `format` version is known.
#[derive(Deserialize)]
struct RawFields<'a> {
    #[serde(borrow)]
    format: Option<&'a RawValue>,
    cells: Option<&'a RawValue>,
    start: Option<&'a RawValue>,
    goal: Option<&'a RawValue>,
    code: Option<&'a RawValue>,
    puzzle: Option<&'a RawValue>,
}

/// Opens a saved maze. Its code is kept only if it generates the same cells, endpoints and pieces.
pub fn open(path: &Path) -> Result<Sheet, OpenError> {
    read_file(path)
        .and_then(|bytes| from_json(&bytes))
        .map_err(|reason| OpenError {
            path: path.to_owned(),
            reason,
        })
}

fn read_file(path: &Path) -> Result<Vec<u8>, Unsound> {
    let file = File::open(path)?;
    let length = file.metadata()?.len();
    if length > MAX_BYTES {
        let message =
            format!("its size of {length} bytes exceeds the limit of 800 MB for a saved maze");
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, message).into());
    }
    read_limited(file, length as usize)
}

/// Reads up to [`MAX_BYTES`], into a buffer of `capacity` bytes at first.
pub(in crate::export) fn read_limited(
    reader: impl Read,
    capacity: usize,
) -> Result<Vec<u8>, Unsound> {
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(capacity).map_err(io::Error::from)?;
    reader.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_BYTES {
        return Err(Unsound::TooLong);
    }
    Ok(bytes)
}

/// Reads the contents of a saved maze, as [`open`] does.
///
/// ```
/// let sheet = weave_maze_core::export::from_json(br#"{"cells": [[4, 12, 8]]}"#)?;
/// assert_eq!(sheet.maze.grid.size().width(), 3);
/// assert_eq!(sheet.code, None);
/// # Ok::<(), weave_maze_core::export::Unsound>(())
/// ```
pub fn from_json(bytes: &[u8]) -> Result<Sheet, Unsound> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let text = strip_code_fence(&text);
    let trimmed = text.trim_start();
    if trimmed.is_empty() {
        return Err(Unsound::Empty);
    }
    // Serde would accept an array as the fields in declaration order.
    if !trimmed.starts_with('{') {
        let expected = "a JSON object such as {\"cells\": [[4, 8]]}";
        return Err(Unsound::invalid_field("its beginning", trimmed, expected));
    }
    let fields: RawFields = serde_json::from_str(text)?;
    let has_puzzle = match fields.format.map(|format| (parse_integer(format), format)) {
        None => fields.puzzle.is_some(),
        Some((Some(CLASSIC_VERSION), _)) => false,
        Some((Some(VERSION), _)) => true,
        Some((Some(newer), _)) if newer > VERSION => return Err(Unsound::Newer(newer)),
        Some((_, format)) => {
            return Err(Unsound::invalid_field("\"format\"", format.get(), "1 or 2"));
        }
    };
    let pieces = has_puzzle
        .then(|| parse_pieces(fields.puzzle))
        .transpose()?;
    let (size, cell_bits) = read_cells(fields.cells.ok_or(Unsound::NoCells)?)?;
    let start = fields
        .start
        .map(|value| parse_endpoint("start", value))
        .transpose()?;
    let goal = fields
        .goal
        .map(|value| parse_endpoint("goal", value))
        .transpose()?;

    let matches_file = |Sheet { maze, .. }: &Sheet| {
        bytemuck::cast_slice::<_, u8>(maze.grid.cells()) == cell_bits
            && start.is_none_or(|coord| coord == maze.start)
            && goal.is_none_or(|coord| coord == maze.goal)
            && maze.pieces() == pieces.as_ref()
    };
    let generated = fields.code.and_then(|code| generate_from_code(code, size));
    if let Some(sheet) = generated.filter(matches_file) {
        return Ok(sheet);
    }
    let mut maze = maze_from_cells(size, &cell_bits, start, goal)?;
    if let Some(pieces) = pieces {
        Puzzle::new(&maze.grid, maze.start, maze.goal, pieces.clone())?;
        maze = maze.with_pieces(pieces);
    }
    Ok(Sheet {
        maze: Arc::new(maze),
        code: None,
    })
}

fn parse_pieces(value: Option<&RawValue>) -> Result<Pieces, Unsound> {
    let value = value.ok_or(Unsound::MissingPuzzle)?;
    serde_json::from_str(value.get()).map_err(Unsound::MalformedPuzzle)
}

/// Removes the Markdown code fence around JSON that was copied from a message.
fn strip_code_fence(text: &str) -> &str {
    let fenced = text
        .trim()
        .strip_prefix("```")
        .and_then(|rest| rest.strip_suffix("```"));
    fenced.map_or(text, |body| body.trim_start_matches(char::is_alphabetic))
}

fn parse_endpoint(name: &str, value: &RawValue) -> Result<Coord, Unsound> {
    let parse = || {
        let pair: [&RawValue; 2] = serde_json::from_str(value.get()).ok()?;
        let [x, y] = pair.map(|component| u16::try_from(parse_integer(component)?).ok());
        Some(Coord::new(x?, y?))
    };
    parse().ok_or_else(|| {
        Unsound::invalid_field(format!("the {name}"), value.get(), "a cell as [x, y]")
    })
}

/// The maze of `code`, if the code is valid and has this `size`.
fn generate_from_code(code: &RawValue, size: Size) -> Option<Sheet> {
    let code = Some(code.get()).filter(|code| code.len() <= MAX_CODE_BYTES)?;
    let recipe: Recipe = serde_json::from_str::<String>(code).ok()?.parse().ok()?;
    if recipe.size != size {
        return None;
    }
    Sheet::generate(&recipe).ok()
}
