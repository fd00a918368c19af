//! Short branches that radiate from one cell: repeatedly attaches a random frontier cell.

use super::AlgorithmDescriptor;
use crate::{
    generate::context::{
        BATCH_SIZE, CellIndex, GeneratorContext, GeneratorPass, Neighborhood, PaddedGrid,
        PassStatus, compute_fraction,
    },
    maze::Direction,
};

pub(super) const DESCRIPTOR: AlgorithmDescriptor = AlgorithmDescriptor {
    label: "Prim",
    description: "Branches that radiate from one point, with a great many short dead ends.",
    scatters: false,
    uses_mix: false,
    create_pass: |context| {
        let mut prim = Prim::default();
        let first = context.visit_random_cell();
        prim.enqueue_neighbors(&mut context.grid, first);
        Box::new(prim)
    },
};

#[derive(Default)]
struct Prim {
    /// The unvisited cells that have a visited neighbor.
    frontier: Vec<CellIndex>,
    carved_count: usize,
}

impl Prim {
    /// Writes all four neighbors and keeps the newly queued ones, which needs no branch.
    #[inline]
    fn enqueue_neighbors(&mut self, grid: &mut PaddedGrid, cell: CellIndex) {
        let mut length = self.frontier.len();
        self.frontier.extend_from_slice(&[cell; 4]);
        for side in Direction::ALL {
            let neighbor = grid.neighbor(cell, side);
            self.frontier[length] = neighbor;
            length += usize::from(grid[neighbor].try_mark_queued());
        }
        self.frontier.truncate(length);
    }
}

impl GeneratorPass for Prim {
    fn advance(&mut self, context: &mut GeneratorContext) -> PassStatus {
        for _ in 0..BATCH_SIZE {
            if self.frontier.is_empty() {
                return PassStatus::Finished;
            }
            let cell = self
                .frontier
                .swap_remove(context.rng.random_index(self.frontier.len()));
            let adjacent = context.grid.neighborhood(cell, 1);
            if let Some(weave) = context.choose_weave(cell, adjacent, Neighborhood::visited) {
                context.carve_weave(context.reverse_weave(weave));
            } else if let Some(side) = context.rng.choose_direction(adjacent.visited()) {
                context.carve_to_unvisited(context.grid.neighbor(cell, side), side.opposite());
            }
            self.enqueue_neighbors(&mut context.grid, cell);
        }
        self.carved_count += BATCH_SIZE;
        PassStatus::Running
    }

    fn progress(&self, context: &GeneratorContext) -> f64 {
        compute_fraction(self.carved_count, context.grid.cell_count())
    }
}
