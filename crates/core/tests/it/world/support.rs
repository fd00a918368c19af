//! Fixtures and predicates shared by the tests of movement.

use glam::Vec2;
use weave_maze_core::generate::Recipe;
use weave_maze_core::maze::{Cell, Coord, Grid, Maze, Place, Size};
use weave_maze_core::world::layout::{self, CELL_SPACING, PATH_HALF_WIDTH};
use weave_maze_core::world::{Intent, Walker};

/// The game's fixed time step, in seconds.
pub const TICK: f32 = 1.0 / 64.0;
pub const FORWARD: Intent = Intent {
    stride: Vec2::Y,
    turn: 0.0,
    sprint: false,
};

pub fn generate_maze(code: &str) -> Maze {
    code.parse::<Recipe>().unwrap().generate().unwrap()
}

/// A grid from rows of cell bits.
pub fn grid_from_cells(rows: &[&[u8]]) -> Grid {
    let size = Size::new(rows[0].len() as u64, rows.len() as u64).unwrap();
    let cells = rows
        .concat()
        .into_iter()
        .map(|bits| Cell::from_bits(bits).unwrap());
    let grid = Grid::from_cells(size, cells.collect());
    grid.check().unwrap();
    grid
}

pub fn is_adjacent(grid: &Grid, from: Place, to: Place) -> bool {
    grid.exits(from).any(|(_, next)| next == to)
}

/// Whether `walker` is within its place, and a circle of `radius` around it lies on the floor.
pub fn is_clear_of_walls(grid: &Grid, walker: &Walker, radius: f32) -> bool {
    let is_floor = |point: Vec2| {
        point.abs().max_element() <= PATH_HALF_WIDTH
            || grid.exits(walker.place).any(|(direction, _)| {
                let direction = layout::direction_vector(direction);
                point.dot(direction) > 0.0 && point.perp_dot(direction).abs() <= PATH_HALF_WIDTH
            })
    };
    let toward_corner = Vec2::splat(PATH_HALF_WIDTH).copysign(walker.offset) - walker.offset;
    let probes = [Vec2::X, Vec2::Y, toward_corner.normalize_or_zero()];
    walker.offset.abs().max_element() <= CELL_SPACING / 2.0
        && probes.into_iter().all(|probe| {
            let probe_offset = probe * (radius - 1e-3);
            is_floor(walker.offset + probe_offset) && is_floor(walker.offset - probe_offset)
        })
}

pub fn ground(x: u16, y: u16) -> Place {
    Place::ground(Coord::new(x, y))
}
