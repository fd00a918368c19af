//! Contraction of the ground cells that crossings connect into single nodes, for Wilson's
//! algorithm.
//!
//! The random walk stores the edge by which it last left each node. A cell adjacent to no crossing
//! is a singleton node.

use std::ops::Range;

use crate::{
    generate::context::{CellIndex, Edge, PaddedGrid, SCAN_BATCH_SIZE, StableRng},
    maze::Direction,
};

/// The low bits of a cell's entry hold the size of its node.
const SIZE_BITS: u32 = 5;
/// A node of at least this size stores its size in `members` instead, just before its cells.
const LARGE_SIZE: u32 = (1 << SIZE_BITS) - 1;

pub(super) struct ContractedNodes {
    /// For a singleton, its last exit direction. For any other cell, its node's range in `members`.
    entries: Vec<u32>,
    /// The cells of each node, contiguously. The first holds the node's last exit.
    members: Vec<Edge>,
    scan_cursor: usize,
}

impl ContractedNodes {
    /// Allocates the tables. [`Self::scan_batch`] fills them.
    pub fn new(grid: &PaddedGrid) -> Self {
        Self {
            entries: vec![0; grid.states().len()],
            // Untouched pages cost nothing, whereas reallocation fragments the heap.
            members: Vec::with_capacity(grid.states().len()),
            scan_cursor: 0,
        }
    }

    /// Whether every cell has been assigned to its node.
    pub const fn is_complete(&self) -> bool {
        self.scan_cursor == self.entries.len()
    }

    /// Collects the nodes that start within the next [`SCAN_BATCH_SIZE`] cells.
    pub fn scan_batch(&mut self, grid: &PaddedGrid) {
        let is_member = |cell: &CellIndex| grid[*cell].is_ground() & !is_singleton(grid, *cell);
        for cell in grid
            .take_indices(&mut self.scan_cursor, SCAN_BATCH_SIZE)
            .filter(is_member)
        {
            if self.entries[cell.as_usize()] == 0 {
                self.collect_members(grid, cell);
            }
        }
    }

    /// Appends the node of `first` to `members` by traversing its passages, which form a tree.
    fn collect_members(&mut self, grid: &PaddedGrid, first: CellIndex) {
        let mut start = self.members.len();
        // The first cell in row-major order has no north passage, so north is a safe sentinel.
        self.members.push(Edge::new(first, Direction::North));
        let mut next = start;
        while let Some(&reverse_edge) = self.members.get(next) {
            let from = reverse_edge.from();
            for side in grid[from].sides().without(reverse_edge.direction()) {
                let end = grid.offset_index(from, side, grid.count_crossings(from, side) + 1);
                self.members.push(Edge::new(end, side.opposite()));
            }
            next += 1;
        }
        let size = (next - start) as u32;
        if size >= LARGE_SIZE {
            self.members
                .insert(start, Edge::new(CellIndex(size), Direction::North));
            start += 1;
        }
        for member in &self.members[start..] {
            self.entries[member.from().as_usize()] =
                (start as u32) << SIZE_BITS | size.min(LARGE_SIZE);
        }
    }

    #[inline]
    fn member_range(&self, cell: CellIndex) -> Range<usize> {
        let entry = self.entries[cell.as_usize()];
        let start = (entry >> SIZE_BITS) as usize;
        let size = match entry & LARGE_SIZE {
            LARGE_SIZE => self.members[start - 1].from().0,
            size => size,
        };
        start..start + size as usize
    }

    /// The edge in `direction` from a random cell of the node of `cell`, stored as the node's last
    /// exit. Its target may be a crossing or outside the region.
    #[inline]
    pub fn choose_exit(
        &mut self,
        grid: &PaddedGrid,
        rng: &mut StableRng,
        cell: CellIndex,
        direction: Direction,
    ) -> Edge {
        if is_singleton(grid, cell) {
            self.entries[cell.as_usize()] = direction as u32;
            return Edge::new(cell, direction);
        }
        let range = self.member_range(cell);
        let chosen = range.start + rng.random_index(range.len());
        let exit = Edge::new(self.members[chosen].from(), direction);
        self.members[chosen] = self.members[range.start];
        self.members[range.start] = exit;
        exit
    }

    /// Visits every cell of a node, and returns its last exit.
    #[inline]
    pub fn visit(&self, grid: &mut PaddedGrid, cell: CellIndex) -> Edge {
        if is_singleton(grid, cell) {
            grid[cell].visit();
            return Edge::new(
                cell,
                Direction::from_low_bits(self.entries[cell.as_usize()] as u8),
            );
        }
        let members = &self.members[self.member_range(cell)];
        for member in members {
            grid[member.from()].visit();
        }
        members[0]
    }
}

#[inline]
fn is_singleton(grid: &PaddedGrid, cell: CellIndex) -> bool {
    grid[cell].sides().is_empty()
}
