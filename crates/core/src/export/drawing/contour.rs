//! The contours of the drawing, traced by left-hand wall following.
//!
//! Entering a tile and leaving by its leftmost open side traces one segment of wall. Repeating that
//! from every side of every tile yields all the walls, and the same traversal along the centerline
//! yields the passages.

use glam::IVec2;

use super::tiles::unit_vector;
use super::{Block, HALF_TILE, PASSAGE_HALF_WIDTH, Path, Tile};
use crate::maze::{Direction, Level};

/// The kind of line to trace along the passages.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ContourKind {
    Passage,
    Wall,
    Solution,
}

impl ContourKind {
    pub fn trace(self, block: &Block) -> Path {
        let mut path = Path::default();
        // For each tile, the sides through which it has not been entered yet.
        let mut pending_sides: Vec<u8> = block
            .tiles
            .iter()
            .map(|&tile| self.open_sides(tile))
            .collect();
        for start_index in 0..pending_sides.len() {
            for side in Direction::ALL {
                if pending_sides[start_index] & side.bit() != 0 {
                    self.trace_contour(
                        block,
                        start_index,
                        side.opposite(),
                        &mut pending_sides,
                        &mut path,
                    );
                }
            }
        }
        path
    }

    /// Traces one contour, until it leaves the block or reaches a segment that is already traced.
    fn trace_contour(
        self,
        block: &Block,
        mut index: usize,
        mut heading: Direction,
        pending_sides: &mut [u8],
        path: &mut Path,
    ) {
        path.move_to(self.contour_point(block.center(index), heading, -HALF_TILE));
        loop {
            let (tile, entry) = (block.tiles[index], heading.opposite());
            let exit = self.find_exit(tile, heading);
            pending_sides[index] &= !entry.bit();
            // A centerline is the same in both directions, so its reverse is marked as traced.
            if self != Self::Wall && self.find_exit(tile, exit.opposite()) == entry {
                pending_sides[index] &= !exit.bit();
            }
            self.trace_tile(tile, block.center(index), heading, exit, path);

            let has_reversed = self != Self::Wall && exit == entry;
            match block.neighbor(index, exit) {
                Some(next) if !has_reversed && pending_sides[next] & exit.opposite().bit() != 0 => {
                    (index, heading) = (next, exit);
                }
                _ => return,
            }
        }
    }

    /// Traces the contour's segment within one tile.
    fn trace_tile(
        self,
        tile: Tile,
        center: IVec2,
        heading: Direction,
        exit: Direction,
        path: &mut Path,
    ) {
        let contour_point =
            |heading, forward_offset| self.contour_point(center, heading, forward_offset);
        let end = contour_point(exit, HALF_TILE);
        if exit == heading {
            if self != Self::Passage && tile.cell.level_toward(heading) == Level::Tunnel {
                // The solution's stroke ends earlier, so that the parapet covers its round cap.
                let parapet = PASSAGE_HALF_WIDTH + if self == Self::Solution { 2 } else { 0 };
                path.line_to(contour_point(heading, -parapet));
                path.move_to(contour_point(heading, parapet));
            }
            path.line_to(end);
        } else if exit != heading.opposite() {
            path.arc_to(
                contour_point(heading, 0) + contour_point(exit, 0) - center,
                end,
            );
        } else if self == Self::Wall {
            let tip = unit_vector(heading) * PASSAGE_HALF_WIDTH;
            path.line_to(contour_point(heading, 0));
            path.arc_to(contour_point(heading, 0) + tip, center + tip);
            path.arc_to(contour_point(exit, 0) + tip, contour_point(exit, 0));
            path.line_to(end);
        } else {
            path.line_to(center + tile.centerline_offset());
        }
    }

    /// The direction bits of the sides of `tile` that the contour passes through.
    fn open_sides(self, tile: Tile) -> u8 {
        match self {
            Self::Solution => tile.solution,
            _ if tile.cell.is_crossing() => {
                tile.cell.exit_bits(Level::Bridge) | tile.cell.exit_bits(Level::Tunnel)
            }
            _ => tile.cell.bits(),
        }
    }

    /// The leftmost open side, relative to `heading`.
    fn find_exit(self, tile: Tile, heading: Direction) -> Direction {
        if tile.cell.is_crossing() {
            return heading;
        }
        [heading.left(), heading, heading.right()]
            .into_iter()
            .find(|side| self.open_sides(tile) & side.bit() != 0)
            .unwrap_or(heading.opposite())
    }

    /// The point of the contour that is `forward_offset` ahead of a tile's center.
    fn contour_point(self, center: IVec2, heading: Direction, forward_offset: i32) -> IVec2 {
        let lateral_offset = if self == Self::Wall {
            PASSAGE_HALF_WIDTH
        } else {
            0
        };
        center
            + unit_vector(heading) * forward_offset
            + unit_vector(heading.left()) * lateral_offset
    }
}
