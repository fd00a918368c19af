//! Estimates the total number of moves in Wilson's algorithm, for progress reports.
//!
//! The walks leave a cell 4R times on average, where R is the effective resistance between the cell
//! and the root with a unit resistor on each edge. R is approximated by treating the breadth-first
//! layers around the root as resistors in series, each with its cells in parallel.

use std::collections::VecDeque;

use crate::{
    generate::context::{CellIndex, PaddedGrid, SCAN_BATCH_SIZE},
    maze::Direction,
};

#[derive(Default)]
struct MoveEstimate {
    /// The resistance between the root and the last layer added.
    resistance: f64,
    move_count: f64,
}

impl MoveEstimate {
    fn add_layer(&mut self, cell_count: usize) {
        // A layer extends to both sides of the root, and only one side conducts to a given cell.
        self.resistance += 2.0 / cell_count as f64;
        self.move_count += 4.0 * self.resistance * cell_count as f64;
    }
}

/// The estimate for a built-in shape, whose layers grow until they span its shorter side.
pub(super) fn estimate_convex_moves(grid: &PaddedGrid) -> f64 {
    let max_layer_size = 2 * usize::from(grid.size().width().min(grid.size().height()));
    let mut estimate = MoveEstimate::default();
    let (mut remaining, mut layer_size) = (grid.cell_count(), 0);
    while remaining > 0 {
        layer_size = max_layer_size.min(layer_size + 4);
        estimate.add_layer(layer_size);
        remaining = remaining.saturating_sub(layer_size);
    }
    estimate.move_count
}

/// An incremental breadth-first search that measures the layers of any region.
pub(super) struct LayerSearch {
    is_visited: Vec<bool>,
    queue: VecDeque<CellIndex>,
    /// The number of cells at the front of `queue` that are in the current layer.
    layer_remaining: usize,
    estimate: MoveEstimate,
}

impl LayerSearch {
    pub fn new(grid: &PaddedGrid, root: CellIndex) -> Self {
        let mut is_visited = vec![false; grid.states().len()];
        is_visited[root.as_usize()] = true;
        Self {
            is_visited,
            queue: [root].into(),
            layer_remaining: 1,
            estimate: MoveEstimate::default(),
        }
    }

    /// Visits a batch of cells. Returns the estimate once the search is complete.
    pub fn advance(&mut self, grid: &PaddedGrid) -> Option<f64> {
        for _ in 0..SCAN_BATCH_SIZE {
            let Some(cell) = self.queue.pop_front() else {
                return Some(self.estimate.move_count);
            };
            for neighbor in Direction::ALL.map(|side| grid.neighbor(cell, side)) {
                if grid[neighbor].is_inside()
                    && !std::mem::replace(&mut self.is_visited[neighbor.as_usize()], true)
                {
                    self.queue.push_back(neighbor);
                }
            }
            self.layer_remaining -= 1;
            if self.layer_remaining == 0 && !self.queue.is_empty() {
                self.layer_remaining = self.queue.len();
                self.estimate.add_layer(self.layer_remaining);
            }
        }
        None
    }
}
