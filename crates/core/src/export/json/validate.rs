//! Validation of stored cells and endpoints.

use super::error::Unsound;
use crate::analysis::{Ends, solve};
use crate::maze::{Cell, Coord, Grid, Maze, Size};

/// Builds a maze from untrusted cell bits in row order, and chooses any endpoint that is `None`.
///
/// It checks the cell count, each cell, the symmetry of passages, both endpoints, and that a path
/// joins them.
///
/// ```
/// use weave_maze_core::{export::maze_from_cells, maze::{Coord, Size}};
///
/// let maze = maze_from_cells(Size::new(3, 1)?, &[4, 12, 8], Some(Coord::new(0, 0)), None)?;
/// assert_eq!(maze.goal, Coord::new(2, 0));
/// assert!(maze_from_cells(Size::new(3, 1)?, &[4, 12], None, None).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn maze_from_cells(
    size: Size,
    cell_bits: &[u8],
    start: Option<Coord>,
    goal: Option<Coord>,
) -> Result<Maze, Unsound> {
    let grid = build_grid(size, cell_bits)?;
    let has_passage = grid.cells().iter().any(|cell| !cell.is_blank());
    for (name, endpoint) in [("start", start), ("goal", goal)] {
        let Some(coord) = endpoint else { continue };
        let reason = if !size.contains(coord) {
            "off the grid"
        } else if grid[coord].is_crossing() {
            "a crossing, where no path can begin or end"
        } else if grid[coord].is_blank() && has_passage {
            "walled in, so no path reaches it"
        } else {
            continue;
        };
        return Err(Unsound::Misplaced(name, coord, reason));
    }

    let given = start.or(goal);
    if given.is_none() && size.area() > 1 && !has_passage {
        return Err(Unsound::NoPassage);
    }
    let (start, goal) = start.zip(goal).unwrap_or_else(|| {
        let (a, b) = Ends::default().choose(&grid, given.unwrap_or_default());
        let start = start.unwrap_or(if goal == Some(a) { b } else { a });
        (start, goal.unwrap_or(if start == b { a } else { b }))
    });
    let maze = Maze { grid, start, goal };
    match solve(&maze) {
        Some(_) => Ok(maze),
        None => Err(Unsound::NoRoute(start, goal)),
    }
}

fn build_grid(size: Size, cell_bits: &[u8]) -> Result<Grid, Unsound> {
    if cell_bits.len() != size.area() {
        return Err(Unsound::invalid_field(
            format!("the cell count of a {size} maze"),
            &cell_bits.len().to_string(),
            "the width times the height",
        ));
    }
    let mut cells = Vec::with_capacity(size.area());
    for (coord, &bits) in size.coords().zip(cell_bits) {
        cells.push(Cell::from_bits(bits).ok_or_else(|| match bits {
            ..32 => Unsound::BentCrossing(coord, bits),
            _ => Unsound::invalid_cell(coord, &bits.to_string()),
        })?);
    }
    let grid = Grid::from_cells(size, cells);
    grid.check()?;
    Ok(grid)
}
