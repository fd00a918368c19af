//! The text beneath a printed puzzle: its rule, and with a solution the order of its switches.

use glam::IVec2;

use super::drawing::TILE_SIZE;
use crate::maze::{Maze, Pieces, Place};

/// The rule of a puzzle, then the par and the switch uses of `solution`. Empty for a classic maze.
pub(super) fn list_paragraphs(maze: &Maze, solution: Option<&[Place]>) -> Vec<String> {
    let Some(pieces) = maze.pieces() else {
        return Vec::new();
    };
    let mut paragraphs = vec![pieces.rules.description().to_owned()];
    paragraphs.extend(solution.map(|solution| describe_solution(pieces, solution)));
    paragraphs
}

/// A line on the drawing cannot show the order of a solution that retraces its steps.
fn describe_solution(pieces: &Pieces, solution: &[Place]) -> String {
    let describe_use = |[place, next]: &[Place; 2]| {
        let name = String::from(pieces.switch_at(place.at).filter(|_| place == next)?);
        Some(format!(
            "{name}\u{a0}({},{})",
            place.at.x + 1,
            place.at.y + 1
        ))
    };
    let uses: Vec<String> = solution.array_windows().filter_map(describe_use).collect();
    let par = solution.len() - 1;
    if uses.is_empty() {
        format!("Par is {par} moves.")
    } else {
        format!(
            "Par is {par} moves. Switches in order, as (column,row) counted from 1: {}.",
            uses.join(", ")
        )
    }
}

/// Breaks `paragraphs` into lines of at most `max_length` characters. A no-break space becomes a space.
pub(super) fn wrap_paragraphs(paragraphs: &[String], max_length: usize) -> Vec<String> {
    let lines = paragraphs
        .iter()
        .flat_map(|paragraph| textwrap::wrap(paragraph, max_length));
    lines.map(|line| line.replace('\u{a0}', " ")).collect()
}

/// The caption of a picture, centered beneath the drawing. Lengths are in drawing units.
#[derive(Clone, Debug)]
pub(super) struct Caption {
    pub lines: Vec<String>,
    drawing_size: IVec2,
}

impl Caption {
    pub const FONT_SIZE: i32 = 12;
    const LINE_HEIGHT: i32 = 16;
    /// At least the mean advance of English text in the common sans-serif fonts.
    const CHARACTER_WIDTH: i32 = 7;

    pub fn new(maze: &Maze, solution: Option<&[Place]>, drawing_size: IVec2) -> Self {
        let max_length = (drawing_size.x / Self::CHARACTER_WIDTH) as usize;
        let lines = wrap_paragraphs(&list_paragraphs(maze, solution), max_length);
        Self {
            lines,
            drawing_size,
        }
    }

    /// The height that it adds to the drawing, which is 0 without lines.
    pub fn height(&self) -> i32 {
        match self.lines.len() as i32 {
            0 => 0,
            line_count => (line_count + 1) * Self::LINE_HEIGHT,
        }
    }

    /// [`Caption::height`] in pixels, rounded up, where a tile is `cell_size` pixels.
    pub fn pixel_height(&self, cell_size: u16) -> i32 {
        (self.height() * i32::from(cell_size) + TILE_SIZE - 1) / TILE_SIZE
    }

    /// Each line with the center of its baseline.
    pub fn layout_lines(&self) -> impl Iterator<Item = (&str, IVec2)> {
        (0..).zip(&self.lines).map(|(index, line)| {
            let baseline = self.drawing_size.y + Self::FONT_SIZE + index * Self::LINE_HEIGHT;
            (line.as_str(), IVec2::new(self.drawing_size.x / 2, baseline))
        })
    }
}
