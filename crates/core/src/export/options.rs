//! Options that control the appearance of an export.

use std::ops::RangeInclusive;

use super::{Colour, ExportError, Format};
use crate::analysis::solve;
use crate::maze::{Maze, Place, Size};
use crate::puzzle::Puzzle;

/// The parameters of an export, other than the maze and the format.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options {
    /// Whether to include the shortest solution.
    pub solution: bool,
    /// For SVG, PNG and PDF.
    pub style: Style,
    /// For PDF.
    pub layout: Layout,
}

/// The style of the drawing that SVG, PNG and PDF share.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Style {
    /// The side of a cell, from 4 to 256: in pixels, or the maximum in points for a PDF. The default
    /// depends on the maze's size.
    pub cell_size: Option<u16>,
    /// The width of a wall as a percentage of a cell, from 1 to 15. By default 5.
    pub line_width: Option<f32>,
    /// The colors.
    pub palette: Palette,
}

/// The colors of a drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette {
    /// Between and around the passages.
    pub background: Colour,
    /// The floor of the passages.
    pub passage: Colour,
    /// Walls and parapets.
    pub wall: Colour,
    /// The solution.
    pub route: Colour,
    /// The disc at the start.
    pub start: Colour,
    /// The star at the goal.
    pub goal: Colour,
}

/// How mazes are laid out in a PDF.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    /// The size of the pages.
    pub paper: Paper,
    /// Mazes on each page, from 1 to 24.
    pub per_page: u8,
    /// The heading of each page, of up to 200 characters.
    pub title: Option<String>,
}

/// A paper size.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Paper {
    /// 210×297 mm.
    A4,
    /// 8½×11 inches.
    Letter,
}

impl Options {
    /// A shortest solution under the maze's rules, if [`Self::solution`] is set. A place that
    /// repeats at once is one use of its switch.
    pub fn find_solution(&self, maze: &Maze) -> Result<Option<Vec<Place>>, ExportError> {
        self.solution.then(|| solve_under_rules(maze)).transpose()
    }

    /// Checks `size` against the cell limit of `format`, and each option against its range.
    pub(super) fn validate_for(&self, format: Format, size: Size) -> Result<(), ExportError> {
        if size.area() as u64 > format.max_cells() {
            return Err(ExportError::TooManyCells { format, size });
        }
        self.validate()
    }

    /// Checks each option against its range.
    pub(super) fn validate(&self) -> Result<(), ExportError> {
        let Self { style, layout, .. } = self;
        let title_length = layout
            .title
            .as_ref()
            .map(|title| title.chars().count() as f32);
        check_range("cell_size", style.cell_size, Style::CELL_SIZES)?;
        check_range("line_width", style.line_width, Style::LINE_WIDTHS)?;
        check_range("per_page", Some(layout.per_page), Layout::PER_PAGE)?;
        check_range(
            "the length of title",
            title_length,
            0..=Layout::MAX_TITLE_LENGTH,
        )
    }
}

pub(super) fn solve_under_rules(maze: &Maze) -> Result<Vec<Place>, ExportError> {
    match Puzzle::from_maze(maze)? {
        Some(puzzle) => Ok(puzzle.solution_places()),
        None => solve(maze).ok_or(ExportError::NoSolution),
    }
}

fn check_range(
    option: &'static str,
    value: Option<impl Into<f32>>,
    range: RangeInclusive<impl Into<f32>>,
) -> Result<(), ExportError> {
    let (min, max) = range.into_inner();
    let (min, max): (f32, f32) = (min.into(), max.into());
    match value.map(Into::into) {
        Some(value) if !(min..=max).contains(&value) => Err(ExportError::OutOfRange {
            option,
            range: min as u16..=max as u16,
            value,
        }),
        _ => Ok(()),
    }
}

impl Layout {
    /// The range of [`Self::per_page`].
    pub const PER_PAGE: RangeInclusive<u8> = 1..=24;
    /// The maximum length of [`Self::title`], in characters.
    pub const MAX_TITLE_LENGTH: u16 = 200;
}

impl Style {
    /// The range of [`Self::cell_size`].
    pub const CELL_SIZES: RangeInclusive<u16> = 4..=256;
    /// The range of [`Self::line_width`].
    pub const LINE_WIDTHS: RangeInclusive<f32> = 1.0..=15.0;
    /// The default of [`Self::line_width`].
    pub const DEFAULT_LINE_WIDTH: f32 = 5.0;

    /// [`Self::cell_size`], or a default that decreases as `size` grows.
    pub(super) fn pixels_per_cell(&self, size: Size) -> u16 {
        let longest_side = size.width().max(size.height());
        self.cell_size.unwrap_or(match longest_side {
            0..=50 => 40,
            51..=400 => 20,
            _ => 10,
        })
    }
}

impl Palette {
    /// Black and one gray, for a photocopier.
    pub const MONO: Self = Self {
        background: Colour::WHITE,
        passage: Colour([0xee; 3]),
        wall: Colour::BLACK,
        route: Colour::BLACK,
        start: Colour::BLACK,
        goal: Colour::BLACK,
    };
}

impl Default for Palette {
    fn default() -> Self {
        Self {
            background: Colour::WHITE,
            passage: Colour([0xfb, 0xe9, 0xc4]),
            wall: Colour([0x22, 0x30, 0x47]),
            route: Colour([0xd6, 0x3a, 0x2f]),
            start: Colour([0x12, 0x85, 0x5f]),
            goal: Colour([0xd6, 0x3a, 0x2f]),
        }
    }
}

impl Default for Layout {
    fn default() -> Self {
        Self {
            paper: Paper::A4,
            per_page: 1,
            title: None,
        }
    }
}

impl Paper {
    /// The display name.
    pub const fn label(self) -> &'static str {
        match self {
            Self::A4 => "A4",
            Self::Letter => "Letter",
        }
    }

    /// A one-sentence description for the user.
    pub const fn description(self) -> &'static str {
        match self {
            Self::A4 => "210 by 297 mm.",
            Self::Letter => "8.5 by 11 inches.",
        }
    }
}
