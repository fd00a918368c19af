//! Box-drawing characters, three wide and two high for each cell.
//!
//! An east-west passage has no interior character for a marker, so the solution is shown by heavy
//! walls.

use std::sync::LazyLock;

use super::{Extent, TextRenderer};
use crate::export::caption::{list_paragraphs, wrap_paragraphs};
use crate::export::path_mask::PathMask;
use crate::maze::Direction::{East, North, South, West};
use crate::maze::{Axis, Cell, Coord, Direction, Maze, Piece, Place, Size, Switch};

/// The renderer of the `text` format.
pub struct BoxDrawingRenderer<'a> {
    maze: &'a Maze,
    solution_mask: PathMask,
    shows_markers: bool,
}

/// The two lines of a cell, indexed by its bits and then by the sides that the solution passes
/// through.
static GLYPH_TABLE: LazyLock<[[[[char; 3]; 2]; 16]; 32]> = LazyLock::new(|| {
    std::array::from_fn(|bits| {
        let cell = Cell::from_bits(bits as u8).unwrap_or_default();
        std::array::from_fn(|solution| {
            [North, South].map(|half| cell_glyphs(cell, solution as u8, half))
        })
    })
});

impl<'a> BoxDrawingRenderer<'a> {
    /// With a `solution`, it also marks the start and the goal.
    pub fn new(maze: &'a Maze, solution: Option<&[Place]>) -> Self {
        Self {
            maze,
            solution_mask: PathMask::new(maze.grid.size(), solution),
            shows_markers: solution.is_some() || maze.pieces().is_some(),
        }
    }

    /// `S`, `G` or the symbol of a piece, if it belongs in this `half` of the cell. An open half is preferred.
    fn marker_glyph(&self, coord: Coord, half: Direction) -> Option<char> {
        let is_chosen_half = |preferred: Direction| {
            let cell = self.maze.grid[coord];
            let open_side = [preferred, preferred.opposite()]
                .into_iter()
                .find(|&side| cell.has(side));
            half == open_side.unwrap_or(preferred)
        };
        if coord == self.maze.start && is_chosen_half(North) {
            Some('S')
        } else if coord == self.maze.goal {
            is_chosen_half(South).then_some('G')
        } else {
            let piece = self.maze.pieces()?.piece_at(coord)?;
            is_chosen_half(North).then(|| piece_glyph(piece))
        }
    }
}

impl TextRenderer for BoxDrawingRenderer<'_> {
    fn size(&self) -> Size {
        self.maze.grid.size()
    }

    fn extent(size: Size) -> Extent {
        Extent {
            columns: usize::from(size.width()) * 3,
            lines: usize::from(size.height()) * 2,
        }
    }

    fn render_line(&self, line_index: usize, mut emit: impl FnMut(char)) {
        let (y, half) = ((line_index / 2) as u16, line_index % 2);
        let glyph_table = &*GLYPH_TABLE;
        for x in 0..self.maze.grid.size().width() {
            let coord = Coord::new(x, y);
            let (bits, solution) = (
                self.maze.grid[coord].bits(),
                self.solution_mask.sides(coord),
            );
            let mut glyphs = glyph_table[usize::from(bits)][usize::from(solution)][half];
            if self.shows_markers
                && let Some(glyph) = self.marker_glyph(coord, [North, South][half])
            {
                glyphs[1] = glyph;
            }
            glyphs.into_iter().for_each(&mut emit);
        }
    }

    fn cell_at(column: usize, line_index: usize) -> Option<Coord> {
        Some(Coord::new((column / 3) as u16, (line_index / 2) as u16))
    }
}

fn piece_glyph(piece: Piece) -> char {
    match piece {
        Piece::Switch(Switch::Wheel) => 'W',
        Piece::Switch(Switch::Lever(group)) => ['●', '▲', '■'][group.index()],
        Piece::Crossing(group) => ['○', '△', '□'][group.index()],
        Piece::Lantern => '*',
    }
}

/// The lines that follow the drawing of a puzzle: a legend, the rule and any solution's switch
/// uses. Empty for a classic maze.
pub fn format_caption(maze: &Maze, solution: Option<&[Place]>) -> String {
    const MAX_LINE_LENGTH: usize = 72;
    let Some(pieces) = maze.pieces() else {
        return String::new();
    };
    let entries = [
        (true, "S start, G gate"),
        (pieces.rules.has_wheels(), "W wheel"),
        (
            pieces.rules.has_levers(),
            "● ▲ ■ levers, ○ △ □ their crossings",
        ),
        (!pieces.lanterns.is_empty(), "* lantern"),
    ];
    let legend: Vec<&str> = entries
        .into_iter()
        .filter_map(|(is_used, entry)| is_used.then_some(entry))
        .collect();
    let lines = wrap_paragraphs(&list_paragraphs(maze, solution), MAX_LINE_LENGTH);
    format!("{}\n{}\n", legend.join(", "), lines.join("\n"))
}

/// The northern or southern line of a cell.
fn cell_glyphs(cell: Cell, solution: u8, half: Direction) -> [char; 3] {
    if cell.is_blank() {
        return [' '; 3];
    }
    let weight_along = |axis: Axis| usize::from(solution & axis.bits() != 0);
    let weight = cell
        .bridge()
        .map_or(usize::from(solution != 0), weight_along);
    let middle = match (cell.has(half), solution & half.bit() != 0) {
        (true, true) => '•',
        (true, false) => ' ',
        (false, _) => ['─', '━'][weight],
    };
    let corner = |side: Direction| match cell.bridge() {
        Some(Axis::NorthSouth) => junction_glyph(side)[weight][weight_along(Axis::EastWest)],
        Some(Axis::EastWest) => junction_glyph(half)[weight][weight_along(Axis::NorthSouth)],
        None => match (cell.has(half), cell.has(side)) {
            (true, true) => corner_glyph(half, side)[weight],
            (true, false) => ['│', '┃'][weight],
            (false, true) => ['─', '━'][weight],
            (false, false) => corner_glyph(half.opposite(), side.opposite())[weight],
        },
    };
    [corner(West), middle, corner(East)]
}

/// The corner with arms in these directions: light, then heavy.
fn corner_glyph(vertical: Direction, horizontal: Direction) -> [char; 2] {
    match (vertical, horizontal) {
        (North, West) => ['┘', '┛'],
        (North, _) => ['└', '┗'],
        (_, West) => ['┐', '┓'],
        (_, _) => ['┌', '┏'],
    }
}

/// The junction of a tunnel's wall and a parapet, indexed by the parapet's weight and then the
/// wall's.
fn junction_glyph(wall: Direction) -> [[char; 2]; 2] {
    match wall {
        North => [['┴', '┸'], ['┷', '┻']],
        South => [['┬', '┰'], ['┯', '┳']],
        East => [['├', '┝'], ['┠', '┣']],
        West => [['┤', '┥'], ['┨', '┫']],
    }
}
