//! The cells that are adjacent to the exterior of a maze. An enclosed hole is not exterior.

use std::collections::VecDeque;

use crate::maze::{Coord, Direction, Grid};

/// For each cell in row-major order, whether a flood fill from the grid's border through blank
/// cells reaches it. Those that have a passage form the boundary.
pub(crate) fn find_exterior_cells(grid: &Grid) -> Vec<bool> {
    let size = grid.size();
    let (right, bottom) = (size.width() - 1, size.height() - 1);
    let mut is_exterior = vec![false; size.area()];
    let mut queue = VecDeque::new();
    let mut mark_exterior = |coord: Coord, queue: &mut VecDeque<Coord>| {
        let was_exterior = std::mem::replace(&mut is_exterior[size.index(coord)], true);
        if !was_exterior && grid[coord].is_blank() {
            queue.push_back(coord);
        }
    };

    let rows = (0..=right).flat_map(|x| [Coord::new(x, 0), Coord::new(x, bottom)]);
    let columns = (0..=bottom).flat_map(|y| [Coord::new(0, y), Coord::new(right, y)]);
    for coord in rows.chain(columns) {
        mark_exterior(coord, &mut queue);
    }
    while let Some(coord) = queue.pop_front() {
        for direction in Direction::ALL {
            if let Some(next) = size.neighbour(coord, direction) {
                mark_exterior(next, &mut queue);
            }
        }
    }
    is_exterior
}
