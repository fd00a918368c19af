//! Underscores and bars: each cell is its south wall, then its east wall.

use super::{Extent, TextRenderer};
use crate::export::ExportError;
use crate::export::path_mask::PathMask;
use crate::maze::Direction::{East, South};
use crate::maze::{Coord, Maze, Place, Size};

/// The renderer of the `ascii` format.
pub struct AsciiRenderer<'a> {
    maze: &'a Maze,
    solution_mask: PathMask,
}

impl<'a> AsciiRenderer<'a> {
    /// Fails if `maze` has a crossing.
    pub fn new(maze: &'a Maze, solution: Option<&[Place]>) -> Result<Self, ExportError> {
        if maze.pieces().is_some() {
            return Err(ExportError::AsciiPuzzle);
        }
        let size = maze.grid.size();
        if let Some(index) = maze.grid.cells().iter().position(|cell| cell.is_crossing()) {
            return Err(ExportError::AsciiCrossing(size.coord(index)));
        }
        let solution_mask = PathMask::new(size, solution);
        Ok(Self {
            maze,
            solution_mask,
        })
    }

    fn cell_glyphs(&self, coord: Coord) -> [char; 2] {
        let grid = &self.maze.grid;
        let is_blank = |coord: Coord| grid.size().contains(coord) && grid[coord].is_blank();
        let (cell, east, south) = (grid[coord], coord.toward(East), coord.toward(South));
        let floor_glyph = |is_open| if is_open { ' ' } else { '_' };

        // There is no wall between two blank cells.
        let is_open_below = cell.has(South) || is_blank(coord) && is_blank(south);
        let below = match (self.solution_mask.sides(coord), is_open_below) {
            (0, _) => floor_glyph(is_open_below),
            (_, true) => '*',
            (_, false) => '=',
        };
        let beside = if cell.has(East) {
            floor_glyph(cell.has(South) || grid[east].has(South))
        } else if is_blank(coord) && is_blank(east) {
            floor_glyph(is_blank(south) || is_blank(south.toward(East)))
        } else {
            '|'
        };
        [below, beside]
    }
}

impl TextRenderer for AsciiRenderer<'_> {
    fn size(&self) -> Size {
        self.maze.grid.size()
    }

    fn extent(size: Size) -> Extent {
        Extent {
            columns: usize::from(size.width()) * 2 + 1,
            lines: usize::from(size.height()) + 1,
        }
    }

    fn render_line(&self, line_index: usize, mut emit: impl FnMut(char)) {
        let width = self.maze.grid.size().width();
        if let Some(y) = line_index.checked_sub(1).map(|row| row as u16) {
            emit('|');
            (0..width)
                .flat_map(|x| self.cell_glyphs(Coord::new(x, y)))
                .for_each(emit);
        } else {
            emit(' ');
            std::iter::repeat_n('_', usize::from(width) * 2 - 1).for_each(emit);
        }
    }

    fn cell_at(column: usize, line_index: usize) -> Option<Coord> {
        (column % 2 == 1 && line_index > 0)
            .then(|| Coord::new((column / 2) as u16, (line_index - 1) as u16))
    }
}
