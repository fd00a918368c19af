//! The state that every algorithm uses: the grid, the random number generator and the recorded
//! steps.

mod cell_state;
mod neighborhood;
mod padded_grid;
mod rng;
mod weave;

pub(super) use cell_state::{CellState, DirectionSet};
pub(super) use neighborhood::Neighborhood;
pub(super) use padded_grid::{CellIndex, Edge, PaddedGrid};
pub(super) use rng::StableRng;

use super::{Percent, Region, Span, Step};
use crate::maze::{Coord, Direction};

/// The approximate number of moves in one call of [`GeneratorPass::advance`]. Wilson samples a
/// whole batch of bytes at once, so changing this changes its mazes.
pub(super) const BATCH_SIZE: usize = 256;

/// The number of cells that a linear scan covers in one call of [`GeneratorPass::advance`].
pub(super) const SCAN_BATCH_SIZE: usize = 4096;

/// `numerator / denominator`, at most 1. It is 1 if `denominator` is 0.
pub(super) fn compute_fraction(numerator: usize, denominator: usize) -> f64 {
    if numerator < denominator {
        numerator as f64 / denominator as f64
    } else {
        1.0
    }
}

/// A resumable phase of generation, such as crossing placement, carving or braiding.
///
/// Batching lets one inner loop serve both playback and full-speed generation.
pub(super) trait GeneratorPass: Send + Sync {
    /// Makes about [`BATCH_SIZE`] moves, or scans a bounded number of cells, and records each step.
    fn advance(&mut self, context: &mut GeneratorContext) -> PassStatus;

    /// The completed fraction of the work of this pass and its successors, from 0 to 1.
    fn progress(&self, context: &GeneratorContext) -> f64;
}

/// The result of [`GeneratorPass::advance`].
pub(super) enum PassStatus {
    Running,
    /// The pass is complete, and this one follows it.
    Next(Box<dyn GeneratorPass>),
    Finished,
}

/// The options that the algorithms read.
#[derive(Clone, Copy)]
pub(super) struct CarveOptions {
    pub density: Percent,
    pub span: Span,
    pub mix: Percent,
    pub is_masked: bool,
    /// Whether each [`Step`] is recorded.
    pub is_recording: bool,
}

/// The mutable state of one generation.
pub(super) struct GeneratorContext {
    pub grid: PaddedGrid,
    pub rng: StableRng,
    pub density: Percent,
    pub span: Span,
    pub mix: Percent,
    /// Whether the region comes from a mask, and so may have long, narrow parts.
    pub is_masked: bool,
    /// The number of connected components after crossing placement.
    pub component_count: usize,
    is_recording: bool,
    /// The steps of the latest batch, if `is_recording`.
    steps: Vec<Step>,
}

impl GeneratorContext {
    /// Takes `region` by value, to free it before an algorithm allocates.
    pub fn new(region: Region, rng: StableRng, options: CarveOptions) -> Self {
        let CarveOptions {
            density,
            span,
            mix,
            is_masked,
            is_recording,
        } = options;
        let grid = PaddedGrid::new(&region);
        Self {
            component_count: grid.cell_count(),
            grid,
            rng,
            density,
            span,
            mix,
            is_masked,
            is_recording,
            steps: Vec::new(),
        }
    }

    pub const fn is_recording(&self) -> bool {
        self.is_recording
    }

    /// Records a step at `cell`. The `step` closure runs only if recording is on.
    #[inline]
    pub fn record_step(&mut self, cell: CellIndex, step: impl FnOnce(Coord) -> Step) {
        if self.is_recording {
            std::hint::cold_path();
            self.steps.push(step(self.grid.coord(cell)));
        }
    }

    pub fn recorded_steps(&self) -> &[Step] {
        &self.steps
    }

    pub fn clear_steps(&mut self) {
        self.steps.clear();
    }

    /// Visits a uniformly random cell, as the root of the tree.
    pub fn visit_random_cell(&mut self) -> CellIndex {
        let size = self.grid.size();
        loop {
            let x = self.rng.random_index(size.width().into()) as u16;
            let y = self.rng.random_index(size.height().into()) as u16;
            let first = self.grid.index_of(Coord::new(x, y));
            if self.grid[first].is_inside() {
                self.grid[first].visit();
                self.record_step(first, |at| Step::Begin { at });
                return first;
            }
        }
    }

    /// Carves from the visited cell `from` to a random unvisited one, adjacent or across corridors,
    /// and returns it.
    #[inline(always)]
    pub fn carve_random_neighbor(&mut self, from: CellIndex) -> Option<CellIndex> {
        let adjacent = self.grid.neighborhood(from, 1);
        if let Some(weave) = self.choose_weave(from, adjacent, Neighborhood::unvisited) {
            return Some(self.carve_weave(weave));
        }
        let direction = self.rng.choose_direction(adjacent.unvisited())?;
        Some(self.carve_to_unvisited(from, direction))
    }

    /// The directions that [`Self::carve_random_neighbor`] would consider.
    #[inline(always)]
    pub fn candidate_directions(&self, from: CellIndex) -> DirectionSet {
        let adjacent = self.grid.neighborhood(from, 1);
        adjacent.unvisited() | self.weave_candidates(from, adjacent, Neighborhood::unvisited)
    }

    /// Carves from the visited cell `from` to its unvisited neighbor in `direction`, and returns
    /// it.
    #[inline]
    pub fn carve_to_unvisited(&mut self, from: CellIndex, direction: Direction) -> CellIndex {
        let to = self.grid.neighbor(from, direction);
        self.grid[from].open(direction);
        self.grid[to] = CellState::entered(direction);
        self.record_step(from, |from| Step::Carve { from, direction });
        to
    }
}
