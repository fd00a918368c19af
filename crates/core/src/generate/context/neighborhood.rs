//! The classification of a cell's four neighbors, with one table lookup each.

use super::{CellState, DirectionSet};
use crate::maze::Direction;

/// Three [`DirectionSet`]s: the unvisited neighbors, the corridors and the visited neighbors.
#[derive(Clone, Copy)]
pub struct Neighborhood(u32);

const UNVISITED: u32 = 0;
const CORRIDORS: u32 = 4;
const VISITED: u32 = 8;

/// For each direction and each [`CellState`], that neighbor's contribution to a [`Neighborhood`].
static NEIGHBOR_TABLE: [[u32; 256]; 4] = {
    let mut table = [[0; 256]; 4];
    let mut entry = 0;
    while entry < 4 * 256 {
        let (side, state) = (
            Direction::ALL[entry / 256],
            CellState::from_bits(entry as u8),
        );
        let flags = (state.is_unvisited() as u32) << UNVISITED
            | (state.is_corridor(side.axis().across()) as u32) << CORRIDORS
            | (state.is_visited() as u32) << VISITED;
        table[side as usize][entry % 256] = flags << side as u32;
        entry += 1;
    }
    table
};

impl Neighborhood {
    /// Classifies the cells to the north, south, east and west.
    #[inline]
    pub fn new(states: [CellState; 4]) -> Self {
        let lookup = |side: usize| NEIGHBOR_TABLE[side][usize::from(states[side].bits())];
        Self(lookup(0) | lookup(1) | lookup(2) | lookup(3))
    }

    pub const fn unvisited(self) -> DirectionSet {
        self.sides(UNVISITED)
    }

    pub const fn visited(self) -> DirectionSet {
        self.sides(VISITED)
    }

    /// The directions whose cell is a perpendicular corridor.
    pub const fn corridors(self) -> DirectionSet {
        self.sides(CORRIDORS)
    }

    const fn sides(self, shift: u32) -> DirectionSet {
        DirectionSet::from_low_bits((self.0 >> shift) as u8)
    }
}
