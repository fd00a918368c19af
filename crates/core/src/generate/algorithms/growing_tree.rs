//! Anything from winding to bushy: grow from the newest active cell, or from a random one.

use super::AlgorithmDescriptor;
use crate::generate::{
    Percent, Step,
    context::{
        BATCH_SIZE, CellIndex, GeneratorContext, GeneratorPass, PassStatus, compute_fraction,
    },
};

pub(super) const DESCRIPTOR: AlgorithmDescriptor = AlgorithmDescriptor {
    label: "Growing tree",
    description: "Bushy and direct at a low mix, long and winding at a high one.",
    scatters: false,
    uses_mix: true,
    create_pass: |context| {
        Box::new(GrowingTree {
            mix: context.mix,
            active: vec![context.visit_random_cell()],
            tombstone_count: 0,
            iteration_count: 0,
        })
    },
};

/// Replaces a removed cell, since shifting is slow and swapping changes the order. Index 0 is
/// padding, so it is never a cell.
const TOMBSTONE: CellIndex = CellIndex(0);

struct GrowingTree {
    mix: Percent,
    /// The cells that may have an unvisited target, oldest first. The last is never a tombstone.
    active: Vec<CellIndex>,
    tombstone_count: usize,
    iteration_count: usize,
}

impl GrowingTree {
    fn choose_active_index(&self, context: &mut GeneratorContext) -> usize {
        let (takes_newest, count) = (context.rng.random_bool(self.mix), self.active.len());
        loop {
            let random = context.rng.random_index(count);
            let index = std::hint::select_unpredictable(takes_newest, count - 1, random);
            if self.active[index] != TOMBSTONE {
                return index;
            }
        }
    }

    fn remove_active(&mut self, index: usize) {
        self.active[index] = TOMBSTONE;
        self.tombstone_count += 1;
        while self.active.pop_if(|last| *last == TOMBSTONE).is_some() {
            self.tombstone_count -= 1;
        }
        if self.tombstone_count * 4 > self.active.len() {
            self.active.retain(|&cell| cell != TOMBSTONE);
            self.tombstone_count = 0;
        }
    }
}

impl GeneratorPass for GrowingTree {
    fn advance(&mut self, context: &mut GeneratorContext) -> PassStatus {
        for _ in 0..BATCH_SIZE {
            if self.active.is_empty() {
                return PassStatus::Finished;
            }
            let index = self.choose_active_index(context);
            let from = self.active[index];
            if let Some(next) = context.carve_random_neighbor(from) {
                self.active.push(next);
            } else {
                context.record_step(from, |at| Step::Retreat { at });
                self.remove_active(index);
            }
        }
        self.iteration_count += BATCH_SIZE;
        PassStatus::Running
    }

    fn progress(&self, context: &GeneratorContext) -> f64 {
        // Each cell is added to `active` once and removed once.
        compute_fraction(self.iteration_count, 2 * context.grid.cell_count())
    }
}
