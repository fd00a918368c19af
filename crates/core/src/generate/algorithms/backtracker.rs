//! Long, winding corridors, by randomized depth-first search.

use super::AlgorithmDescriptor;
use crate::generate::{
    Step,
    context::{
        BATCH_SIZE, CellIndex, GeneratorContext, GeneratorPass, PassStatus, compute_fraction,
    },
};

pub(super) const DESCRIPTOR: AlgorithmDescriptor = AlgorithmDescriptor {
    label: "Backtracker",
    description: "Long, winding corridors with few forks, and a very long way to the goal.",
    scatters: false,
    uses_mix: false,
    create_pass: |context| {
        Box::new(Backtracker {
            head: context.visit_random_cell(),
            stack: Vec::new(),
            carved_count: 0,
        })
    },
};

struct Backtracker {
    head: CellIndex,
    /// The path from the root to `head`, which it excludes.
    stack: Vec<CellIndex>,
    carved_count: usize,
}

impl GeneratorPass for Backtracker {
    fn advance(&mut self, context: &mut GeneratorContext) -> PassStatus {
        let (mut head, mut stack) = (self.head, std::mem::take(&mut self.stack));
        // Playback shows each retreat, and Ruby's stream is sampled even at a dead end.
        let must_backtrack = context.is_recording() || context.rng.is_ruby();
        let mut retreat_count = 0;
        for _ in 0..BATCH_SIZE {
            // Candidates never reappear, so a cell whose last candidate is taken need not stay on
            // the stack. It is removed without a branch. The test precedes the move so that the
            // compiler can share their loads.
            let is_exhausted = context.candidate_directions(head).is_single() && !must_backtrack;
            if let Some(next) = context.carve_random_neighbor(head) {
                stack.push(head);
                stack.truncate(stack.len() - usize::from(is_exhausted));
                head = next;
            } else {
                context.record_step(head, |at| Step::Retreat { at });
                let Some(previous) = stack.pop() else {
                    return PassStatus::Finished;
                };
                head = previous;
                retreat_count += 1;
            }
        }
        (self.head, self.stack) = (head, stack);
        self.carved_count += BATCH_SIZE - retreat_count;
        PassStatus::Running
    }

    fn progress(&self, context: &GeneratorContext) -> f64 {
        // Each cell is pushed once and popped once.
        compute_fraction(
            2 * self.carved_count - self.stack.len(),
            2 * context.grid.cell_count(),
        )
    }
}
