//! A uniform spanning tree: places crossings, then adds a loop-erased random walk from each cell to
//! the tree.

use super::{
    Algorithm, AlgorithmDescriptor,
    contraction::ContractedNodes,
    crossings::CrossingPlacement,
    walk_estimate::{LayerSearch, estimate_convex_moves},
};
use crate::{
    generate::{
        Step,
        context::{
            BATCH_SIZE, CellIndex, GeneratorContext, GeneratorPass, PaddedGrid, PassStatus,
            compute_fraction,
        },
    },
    maze::{Coord, Direction},
};

pub(super) const DESCRIPTOR: AlgorithmDescriptor = AlgorithmDescriptor {
    label: "Wilson",
    description: "No grain or habit to learn: every way to join the cells is equally likely.",
    scatters: true,
    uses_mix: false,
    create_pass: |context| {
        let (width, height) = (context.grid.size().width(), context.grid.size().height());
        if width.min(height) == 1 && width.max(height) > MAX_WALKED_ROW_LENGTH {
            Algorithm::Kruskal.create_pass(context)
        } else if context.is_masked {
            Box::new(EstimatePass(LayerSearch::new(
                &context.grid,
                find_root(&context.grid),
            )))
        } else {
            create_placement_pass(context, estimate_convex_moves(&context.grid))
        }
    },
};

/// Walks on a single row take time quadratic in its length, and it has only one spanning tree.
const MAX_WALKED_ROW_LENGTH: u16 = 2048;
/// The time that crossing placement takes for one cell, in random-walk moves.
const PLACEMENT_MOVES_PER_CELL: f64 = 2.0;

/// Measures a mask, since narrow parts multiply the running time by orders of magnitude.
struct EstimatePass(LayerSearch);

impl GeneratorPass for EstimatePass {
    fn advance(&mut self, context: &mut GeneratorContext) -> PassStatus {
        match self.0.advance(&context.grid) {
            Some(expected_moves) => {
                PassStatus::Next(create_placement_pass(context, expected_moves))
            }
            None => PassStatus::Running,
        }
    }

    fn progress(&self, _: &GeneratorContext) -> f64 {
        0.0
    }
}

fn create_placement_pass(
    context: &GeneratorContext,
    expected_moves: f64,
) -> Box<dyn GeneratorPass> {
    let placement_moves = PLACEMENT_MOVES_PER_CELL * context.grid.cell_count() as f64;
    let work_fraction = placement_moves / (placement_moves + expected_moves);
    CrossingPlacement::chain(context, work_fraction, move |context, components| {
        // Freed first, to bound peak memory.
        drop(components);
        Box::new(Wilson::new(context, expected_moves))
    })
}

struct Wilson {
    nodes: ContractedNodes,
    /// The start of the current walk. Every cell with a lower index is in the tree.
    origin: CellIndex,
    head: CellIndex,
    move_count: u64,
    carved_count: usize,
    /// The expected total of `move_count` without crossings.
    expected_moves: f64,
}

impl Wilson {
    fn new(context: &GeneratorContext, expected_moves: f64) -> Self {
        Self {
            nodes: ContractedNodes::new(&context.grid),
            origin: CellIndex(0),
            head: CellIndex(0),
            move_count: 0,
            carved_count: 0,
            expected_moves,
        }
    }

    /// Contracts a batch of cells. After the last batch, adds the root to the tree.
    fn contract_batch(&mut self, context: &mut GeneratorContext) {
        self.nodes.scan_batch(&context.grid);
        if self.nodes.is_complete() {
            let root = find_root(&context.grid);
            self.nodes.visit(&mut context.grid, root);
            context.record_step(root, |at| Step::Begin { at });
        }
    }

    /// Following each node's last exit from `origin` erases every loop of the walk.
    fn carve_walk(&mut self, context: &mut GeneratorContext) {
        let mut cell = self.origin;
        let mut entry_side = None;
        loop {
            // An open side would make a singleton look contracted, so the visit comes first.
            let exit = context.grid[cell]
                .is_unvisited()
                .then(|| self.nodes.visit(&mut context.grid, cell));
            if let Some(side) = entry_side {
                context.grid[cell].open(side);
            }
            let Some(exit) = exit else { return };
            let direction = exit.direction();
            context.grid[exit.from()].open(direction);
            context.record_step(exit.from(), |from| Step::Carve { from, direction });
            self.carved_count += 1;
            cell = context.grid.edge_target(exit);
            entry_side = Some(direction.opposite());
        }
    }
}

impl GeneratorPass for Wilson {
    fn advance(&mut self, context: &mut GeneratorContext) -> PassStatus {
        if !self.nodes.is_complete() {
            self.contract_batch(context);
            return PassStatus::Running;
        }
        let mut head = self.head;
        for byte in context.rng.next_bytes::<BATCH_SIZE>() {
            if !context.grid[head].is_unvisited() {
                self.carve_walk(context);
                let Some(origin) = context.grid.next_unvisited(self.origin) else {
                    return PassStatus::Finished;
                };
                (self.origin, head) = (origin, origin);
            }
            let direction = Direction::from_low_bits(byte);
            let exit = self
                .nodes
                .choose_exit(&context.grid, &mut context.rng, head, direction);
            let next = context.grid.edge_target(exit);
            if context.grid[next].is_ground() {
                context.record_step(exit.from(), |from| Step::Wander { from, direction });
                head = next;
            }
        }
        self.head = head;
        self.move_count += BATCH_SIZE as u64;
        PassStatus::Running
    }

    /// A long walk adds nothing to the tree until it ends, so the tree's size alone would stall.
    /// This compares the moves made with the moves expected for the nodes still outside the tree.
    fn progress(&self, context: &GeneratorContext) -> f64 {
        let outside_count = context.component_count - self.carved_count;
        let outside_fraction = compute_fraction(outside_count, context.grid.cell_count());
        // Fewer nodes are also nearer to the tree, so the moves fall faster than linearly.
        let remaining_moves = self.expected_moves * outside_fraction * outside_fraction.sqrt();
        let move_count = self.move_count as f64;
        move_count / (move_count + remaining_moves + 1.0)
    }
}

/// The distribution is the same for any root, but a central one minimizes the hitting time.
fn find_root(grid: &PaddedGrid) -> CellIndex {
    let size = grid.size();
    let middle = grid.index_of(Coord::new(size.width() / 2, size.height() / 2));
    let cell = grid
        .next_unvisited(middle)
        .or_else(|| grid.next_unvisited(CellIndex(0)));
    cell.expect("a region has a ground cell")
}
