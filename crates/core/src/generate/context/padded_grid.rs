//! The working grid of a generator.
//!
//! Cells are stored in row-major order, padded with outside cells, so a neighbor lookup is one
//! addition with no edge test. One padding column serves both the east and the west.

use std::{
    num::NonZeroU32,
    ops::{Index, IndexMut},
};

use super::{CellState, DirectionSet, Neighborhood};
use crate::{
    generate::Region,
    maze::{Coord, Direction, Grid, Size},
};

/// Padding rows above and below. Weaving reads two cells ahead.
const PADDING_ROWS: u32 = 2;

/// An index into a [`PaddedGrid`]. [`Size::MAX_CELLS`] keeps it below 2²⁷.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct CellIndex(pub u32);

impl CellIndex {
    pub const fn as_usize(self) -> usize {
        self.0 as usize
    }
}

/// A cell and a direction, packed into four bytes.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Edge(u32);

impl Edge {
    pub const fn new(from: CellIndex, direction: Direction) -> Self {
        Self(from.0 << 2 | direction as u32)
    }

    pub const fn from(self) -> CellIndex {
        CellIndex(self.0 >> 2)
    }

    pub const fn direction(self) -> Direction {
        Direction::from_low_bits(self.0 as u8)
    }
}

pub struct PaddedGrid {
    size: Size,
    cell_count: usize,
    stride: NonZeroU32,
    /// The wrapping index offset of a move in each direction.
    offsets: [u32; 4],
    states: Vec<CellState>,
}

impl PaddedGrid {
    pub fn new(region: &Region) -> Self {
        let size = region.size();
        let stride = NonZeroU32::MIN.saturating_add(size.width().into());
        let rows = u32::from(size.height()) + 2 * PADDING_ROWS;
        let mut grid = Self {
            size,
            cell_count: region.cell_count(),
            stride,
            offsets: Direction::ALL.map(|direction| {
                let (dx, dy) = direction.offset();
                (i32::from(dy) * stride.get() as i32 + i32::from(dx)) as u32
            }),
            states: bytemuck::zeroed_vec((rows * stride.get()) as usize),
        };
        for y in 0..size.height() {
            let start = grid.index_of(Coord::new(0, y)).as_usize();
            let row = &mut grid.states[start..][..size.width().into()];
            region.fill_row(y, row, CellState::UNVISITED, CellState::OUTSIDE);
        }
        grid
    }

    /// Removes the padding and the flags, in place.
    pub fn into_grid(mut self) -> Grid {
        let width = usize::from(self.size.width());
        for y in 0..self.size.height() {
            let start = self.index_of(Coord::new(0, y)).as_usize();
            self.states
                .copy_within(start..start + width, usize::from(y) * width);
        }
        self.states.truncate(self.size.area());
        for state in &mut self.states {
            *state = state.without_flags();
        }
        Grid::from_cells(self.size, bytemuck::cast_vec(self.states))
    }

    pub const fn size(&self) -> Size {
        self.size
    }

    /// Whether the maze fills every cell.
    pub const fn is_rectangle(&self) -> bool {
        self.cell_count == self.size.area()
    }

    /// The number of cells in the region.
    pub const fn cell_count(&self) -> usize {
        self.cell_count
    }

    /// Every cell, padding included, indexed by [`CellIndex`].
    pub fn states(&self) -> &[CellState] {
        &self.states
    }

    /// The indices that a scan covers next, at most `max_count` from `cursor`. Advances `cursor`.
    pub fn take_indices(
        &self,
        cursor: &mut usize,
        max_count: usize,
    ) -> impl Iterator<Item = CellIndex> + use<> {
        let start = *cursor;
        *cursor = self.states.len().min(start + max_count);
        (start as u32..*cursor as u32).map(CellIndex)
    }

    pub fn index_of(&self, coord: Coord) -> CellIndex {
        CellIndex((u32::from(coord.y) + PADDING_ROWS) * self.stride.get() + u32::from(coord.x))
    }

    #[inline]
    pub fn coord(&self, cell: CellIndex) -> Coord {
        let y = (cell.0 / self.stride).saturating_sub(PADDING_ROWS);
        Coord::new((cell.0 % self.stride) as u16, y as u16)
    }

    #[inline]
    pub const fn neighbor(&self, from: CellIndex, direction: Direction) -> CellIndex {
        CellIndex(from.0.wrapping_add(self.offsets[direction as usize]))
    }

    /// The index `count` moves from `from` in `direction`.
    #[inline]
    pub const fn offset_index(
        &self,
        from: CellIndex,
        direction: Direction,
        count: u8,
    ) -> CellIndex {
        let offsets = self.offsets[direction as usize].wrapping_mul(count as u32);
        CellIndex(from.0.wrapping_add(offsets))
    }

    /// The cell that `edge` points to.
    #[inline]
    pub const fn edge_target(&self, edge: Edge) -> CellIndex {
        self.neighbor(edge.from(), edge.direction())
    }

    /// The four cells at `distance` from `from`.
    #[inline]
    pub fn neighborhood(&self, from: CellIndex, distance: usize) -> Neighborhood {
        let (cell, rows) = (from.as_usize(), distance * self.stride.get() as usize);
        let states = &self.states[..];
        Neighborhood::new([
            states[cell - rows],
            states[cell + rows],
            states[cell + distance],
            states[cell - distance],
        ])
    }

    /// The directions in which the neighbor of `cell` satisfies `predicate`.
    #[inline]
    pub fn filter_neighbors(
        &self,
        cell: CellIndex,
        predicate: impl Fn(CellState) -> bool,
    ) -> DirectionSet {
        DirectionSet::from_predicate(|side| predicate(self[self.neighbor(cell, side)]))
    }

    /// The first unvisited cell whose index is at least `from`.
    #[inline]
    pub fn next_unvisited(&self, from: CellIndex) -> Option<CellIndex> {
        let mut rest = self.states[from.as_usize()..].iter();
        let skipped = rest.position(|state| state.is_unvisited())?;
        Some(CellIndex(from.0 + skipped as u32))
    }

    /// The number of consecutive crossings in `direction`, starting next to `from`.
    #[inline]
    pub fn count_crossings(&self, from: CellIndex, direction: Direction) -> u8 {
        let mut count = 0;
        while self[self.offset_index(from, direction, count + 1)].is_crossing() {
            count += 1;
        }
        count
    }

    /// Opens a passage between two adjacent cells, neither of which is a crossing.
    #[inline]
    pub fn carve(&mut self, from: CellIndex, direction: Direction) {
        let to = self.neighbor(from, direction);
        self[from].open(direction);
        self[to].open(direction.opposite());
    }
}

impl Index<CellIndex> for PaddedGrid {
    type Output = CellState;

    #[inline]
    fn index(&self, cell: CellIndex) -> &CellState {
        &self.states[cell.as_usize()]
    }
}

impl IndexMut<CellIndex> for PaddedGrid {
    #[inline]
    fn index_mut(&mut self, cell: CellIndex) -> &mut CellState {
        &mut self.states[cell.as_usize()]
    }
}
