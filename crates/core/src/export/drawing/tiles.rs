//! The contents of each tile of the drawing.

use std::ops::Range;

use glam::IVec2;

use super::{Block, HALF_TILE, TILE_SIZE};
use crate::analysis::find_exterior_cells;
use crate::export::path_mask::PathMask;
use crate::maze::{Cell, Coord, Direction, Maze, Piece, Place, Size};

/// Everything that determines a tile's appearance.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(in crate::export) struct Tile {
    /// The cell, with any entrance from the exterior opened.
    pub(super) cell: Cell,
    /// The sides that the solution passes through.
    pub(super) solution: u8,
    pub(super) start: Option<EndpointMarker>,
    pub(super) goal: Option<EndpointMarker>,
    pub(super) piece: Option<Piece>,
}

/// The part of the start or goal marker that a tile holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum EndpointMarker {
    /// The endpoint is in this tile.
    Inside,
    /// The endpoint is the neighbor on `entrance_side`, and this tile holds its arrow.
    Outside { entrance_side: Direction },
}

/// A maze, ready to draw.
pub(in crate::export) struct Drawing<'a> {
    maze: &'a Maze,
    solution_mask: PathMask,
    /// The sides by which the start and the goal open to the outside.
    entrance: Option<Direction>,
    exit: Option<Direction>,
}

impl<'a> Drawing<'a> {
    pub fn new(maze: &'a Maze, solution: Option<&[Place]>) -> Self {
        let exterior_cells = find_exterior_cells(&maze.grid);
        let entrance = find_exterior_side(maze, &exterior_cells, maze.start, None);
        let occupied = entrance.map(|side| maze.start.toward(side));
        Self {
            maze,
            solution_mask: PathMask::new(maze.grid.size(), solution),
            entrance,
            exit: find_exterior_side(maze, &exterior_cells, maze.goal, occupied),
        }
    }

    /// The number of tile columns and rows for a maze of `size`.
    pub fn extent(size: Size) -> IVec2 {
        IVec2::new(size.width().into(), size.height().into()) + 2
    }

    /// The tiles of one row.
    pub fn row(&self, y: i32) -> Vec<Tile> {
        let Maze { grid, start, goal } = self.maze;
        let size = grid.size();
        let mut row = vec![Tile::default(); Self::extent(size).x as usize];
        if (1..=size.height().into()).contains(&y) {
            for (x, tile) in (0..size.width()).zip(&mut row[1..]) {
                let coord = Coord::new(x, y as u16 - 1);
                (tile.cell, tile.solution) = (grid[coord], self.solution_mask.sides(coord));
                tile.piece = self.maze.pieces().and_then(|pieces| pieces.piece_at(coord));
            }
        }

        let mut add_markers = |coord: Coord, entrance_side: Option<Direction>, is_start: bool| {
            let tile_position = IVec2::new(coord.x.into(), coord.y.into()) + 1;
            let outside = entrance_side.map(|side| {
                (
                    tile_position + unit_vector(side),
                    EndpointMarker::Outside {
                        entrance_side: side.opposite(),
                    },
                )
            });
            for (position, marker) in outside
                .into_iter()
                .chain([(tile_position, EndpointMarker::Inside)])
            {
                if position.y == y {
                    let tile = &mut row[position.x as usize];
                    *(if is_start {
                        &mut tile.start
                    } else {
                        &mut tile.goal
                    }) = Some(marker);
                    if let (EndpointMarker::Inside, Some(side)) = (marker, entrance_side) {
                        tile.cell = tile.cell.opened(side);
                    }
                }
            }
        };
        add_markers(*start, self.entrance, true);
        add_markers(*goal, self.exit, false);
        row
    }

    /// The drawing in horizontal bands, each small enough for any viewer to accept as one path.
    pub fn bands(&self) -> impl ExactSizeIterator<Item = Block> {
        const TILES_PER_BAND: i32 = 1 << 14;
        let extent = Self::extent(self.maze.grid.size());
        let height = (TILES_PER_BAND / extent.x).max(1);
        (0..extent.y).step_by(height as usize).map(move |top| {
            let rows: Range<i32> = top..extent.y.min(top + height);
            let tiles = rows.clone().flat_map(|y| self.row(y)).collect();
            Block {
                width: extent.x,
                rows,
                tiles,
            }
        })
    }
}

/// The side on which `endpoint` opens to the exterior, if it lies on the boundary.
fn find_exterior_side(
    maze: &Maze,
    exterior_cells: &[bool],
    endpoint: Coord,
    occupied: Option<Coord>,
) -> Option<Direction> {
    let (grid, size) = (&maze.grid, maze.grid.size());
    let leads_outside = |side: Direction| {
        size.neighbour(endpoint, side)
            .is_none_or(|next| grid[next].is_blank() && exterior_cells[size.index(next)])
    };
    // Prefer a tile that the other arrow does not occupy, then a side opposite a passage.
    [
        Direction::West,
        Direction::East,
        Direction::North,
        Direction::South,
    ]
    .into_iter()
    .filter(|&side| leads_outside(side))
    .min_by_key(|&side| {
        (
            Some(endpoint.toward(side)) == occupied,
            !grid[endpoint].has(side.opposite()),
        )
    })
}

impl Tile {
    /// The offset of the passage's centerline from the tile's center, which is nonzero in a bend.
    pub(super) fn centerline_offset(self) -> IVec2 {
        const BEND_OFFSET: i32 = 6;
        let open_sides = Direction::ALL
            .into_iter()
            .filter(|&side| self.cell.has(side));
        if open_sides.clone().count() == 2 {
            open_sides.map(unit_vector).sum::<IVec2>() * BEND_OFFSET
        } else {
            IVec2::ZERO
        }
    }
}

impl Block {
    /// The center of the tile at `index`, in drawing units.
    pub(super) fn center(&self, index: usize) -> IVec2 {
        let index = index as i32;
        IVec2::new(index % self.width, self.rows.start + index / self.width) * TILE_SIZE + HALF_TILE
    }

    /// The index of the adjacent tile on `side`, unless it is outside the block.
    pub(super) fn neighbor(&self, index: usize, side: Direction) -> Option<usize> {
        let index = index as i32;
        let next = IVec2::new(index % self.width, index / self.width) + unit_vector(side);
        let is_inside =
            (0..self.width).contains(&next.x) && (0..self.rows.len() as i32).contains(&next.y);
        is_inside.then(|| (next.y * self.width + next.x) as usize)
    }
}

/// The offset of one tile in `direction`.
pub(super) fn unit_vector(direction: Direction) -> IVec2 {
    let (dx, dy) = direction.offset();
    IVec2::new(dx.into(), dy.into())
}
