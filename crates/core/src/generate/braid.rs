//! Braiding: opens dead ends in a finished maze, which adds cycles.

use super::{
    Percent, Step,
    context::{
        BATCH_SIZE, CellIndex, CellState, GeneratorContext, GeneratorPass, PaddedGrid, PassStatus,
        SCAN_BATCH_SIZE, compute_fraction,
    },
};

/// Opens dead ends in random order until `percent` of them are gone.
pub(super) struct BraidPass {
    percent: Percent,
    scan_cursor: usize,
    dead_ends: Vec<CellIndex>,
    target_count: usize,
    remaining_count: usize,
}

impl BraidPass {
    pub const fn new(percent: Percent) -> Self {
        Self {
            percent,
            scan_cursor: 0,
            dead_ends: Vec::new(),
            target_count: 0,
            remaining_count: 0,
        }
    }

    fn collect_dead_ends(&mut self, grid: &PaddedGrid) {
        let cells = grid.take_indices(&mut self.scan_cursor, SCAN_BATCH_SIZE);
        self.dead_ends
            .extend(cells.filter(|&cell| grid[cell].is_dead_end()));
        self.target_count =
            (self.dead_ends.len() as u64 * u64::from(self.percent.get())).div_ceil(100) as usize;
        self.remaining_count = self.target_count;
    }
}

impl GeneratorPass for BraidPass {
    fn advance(&mut self, context: &mut GeneratorContext) -> PassStatus {
        if self.scan_cursor < context.grid.states().len() {
            self.collect_dead_ends(&context.grid);
            return PassStatus::Running;
        }
        for _ in 0..BATCH_SIZE {
            if self.remaining_count == 0 || self.dead_ends.is_empty() {
                return PassStatus::Finished;
            }
            let from = self
                .dead_ends
                .swap_remove(context.rng.random_index(self.dead_ends.len()));
            if !context.grid[from].is_dead_end() {
                continue;
            }
            // Every side of a crossing is open already, so no wall leads into one.
            let walls = context.grid.filter_neighbors(from, CellState::is_inside)
                & !context.grid[from].sides();
            let Some(direction) = context.rng.choose_direction(walls) else {
                continue;
            };
            let is_target_dead_end =
                context.grid[context.grid.neighbor(from, direction)].is_dead_end();
            self.remaining_count =
                (self.remaining_count - 1).saturating_sub(is_target_dead_end.into());
            context.grid.carve(from, direction);
            context.record_step(from, |from| Step::Loop { from, direction });
        }
        PassStatus::Running
    }

    fn progress(&self, context: &GeneratorContext) -> f64 {
        let scanned = compute_fraction(self.scan_cursor, context.grid.states().len());
        let opened = compute_fraction(
            self.target_count - self.remaining_count,
            self.target_count.max(1),
        );
        scanned.midpoint(opened)
    }
}
