//! The breadth-first queue for a square grid, which reads cell bytes directly.
//!
//! Branches on a maze's passages are unpredictable, so this never tests whether a side is open. It
//! enqueues every move out of a place with one table lookup and one store, and tests for a visited
//! target only when it dequeues a move. In a tree that test never fails.

use super::BfsVisit;
use crate::analysis::predecessors::PredecessorMap;
use crate::maze::{Cell, Direction, Grid, Level, Place};

/// A queued move: four times the index of the target cell, plus the direction.
type Move = u32;

/// The moves through one set of exits, relative to the cell they leave.
#[derive(Clone, Copy, Debug, Default)]
struct NeighborOffsets {
    moves: [Move; 4],
    count: usize,
}

impl NeighborOffsets {
    fn new(exits: u8, width: u16) -> Self {
        let mut offsets = Self::default();
        for direction in Direction::ALL {
            if exits & direction.bit() != 0 {
                let (dx, dy) = direction.offset();
                let cells = i32::from(dy) * i32::from(width) + i32::from(dx);
                offsets.moves[offsets.count] = (cells * 4 + direction as i32) as Move;
                offsets.count += 1;
            }
        }
        offsets
    }
}

/// The place that a move into a cell enters.
#[derive(Clone, Copy)]
#[repr(align(4))]
struct EntryInfo {
    level: Level,
    exits: u8,
    predecessor_bit: u8,
}

/// The [`EntryInfo`] for each cell's bits and each direction of travel.
static ENTRY_TABLE: [[EntryInfo; 4]; 256] = {
    let invalid_entry = EntryInfo {
        level: Level::Ground,
        exits: 0,
        predecessor_bit: 0,
    };
    let mut table = [[invalid_entry; 4]; 256];
    let mut entry = 0;
    while entry < 256 * 4 {
        let (bits, direction) = (entry / 4, Direction::ALL[entry % 4]);
        if let Some(cell) = Cell::from_bits(bits as u8) {
            let level = cell.level_toward(direction);
            table[bits][direction as usize] = EntryInfo {
                level,
                exits: cell.exit_bits(level),
                predecessor_bit: direction.opposite().bit(),
            };
        }
        entry += 1;
    }
    table
};

#[derive(Clone, Debug)]
pub(super) struct SquareQueue {
    /// Indexed by exit bits.
    offset_table: [NeighborOffsets; 16],
    /// `queue[head..tail]` is pending. The moves before `depth_end` end at `distance`.
    queue: Vec<Move>,
    head: usize,
    tail: usize,
    depth_end: usize,
    distance: u32,
}

impl SquareQueue {
    pub fn new(grid_width: u16) -> Self {
        Self {
            offset_table: std::array::from_fn(|exits| {
                NeighborOffsets::new(exits as u8, grid_width)
            }),
            queue: Vec::new(),
            head: 0,
            tail: 0,
            depth_end: 0,
            distance: 0,
        }
    }

    /// Replaces the contents with the moves out of `source`.
    pub fn reset(&mut self, grid: &Grid, source: Place) {
        (self.head, self.tail, self.depth_end, self.distance) = (0, 0, 0, 0);
        let exits = grid[source.at].exit_bits(source.level);
        self.enqueue_neighbors(grid.size().index(source.at), exits);
    }

    /// Visits the nearest unvisited place.
    #[inline]
    pub fn visit_next(
        &mut self,
        grid: &Grid,
        predecessors: &mut PredecessorMap,
    ) -> Option<BfsVisit> {
        loop {
            if self.head == self.depth_end {
                if self.head == self.tail {
                    return None;
                }
                self.depth_end = self.tail;
                self.distance += 1;
            }
            let queued = self.queue[self.head] as usize;
            self.head += 1;
            let index = queued / 4;
            let EntryInfo {
                level,
                exits,
                predecessor_bit,
            } = ENTRY_TABLE[usize::from(grid.cells()[index].bits())][queued % 4];
            if predecessors.try_visit_index(index, exits, predecessor_bit) {
                self.enqueue_neighbors(index, exits & !predecessor_bit);
                return Some(BfsVisit {
                    index,
                    level,
                    distance: self.distance,
                });
            }
        }
    }

    #[inline]
    fn enqueue_neighbors(&mut self, index: usize, exits: u8) {
        if self.tail + 4 > self.queue.len() {
            self.compact_queue();
        }
        let offsets = &self.offset_table[usize::from(exits % 16)];
        let moves = offsets
            .moves
            .map(|step| step.wrapping_add(index as Move * 4));
        self.queue[self.tail..self.tail + 4].copy_from_slice(&moves);
        self.tail += offsets.count;
    }

    /// Discards dequeued moves, so that memory is proportional to the frontier.
    #[cold]
    fn compact_queue(&mut self) {
        self.queue.copy_within(self.head..self.tail, 0);
        self.tail -= self.head;
        self.depth_end -= self.head;
        self.head = 0;
        let capacity = (self.tail * 4).max(1024);
        self.queue.resize(capacity.max(self.queue.len()), 0);
    }
}
