//! An even texture with many short dead ends: places crossings, then takes the edges in random
//! order and accepts each that connects two components. After Jamis Buck's script.

use super::{AlgorithmDescriptor, crossings::CrossingPlacement, edge_queue::ShuffledEdges};
use crate::generate::{
    Step, UnionFind,
    context::{BATCH_SIZE, Edge, GeneratorContext, GeneratorPass, PassStatus},
};

pub(super) const DESCRIPTOR: AlgorithmDescriptor = AlgorithmDescriptor {
    label: "Kruskal",
    description: "An even texture with many short dead ends, and crossings everywhere.",
    scatters: true,
    uses_mix: false,
    create_pass: |context| {
        let ruby_queue = context
            .rng
            .is_ruby()
            .then(|| ShuffledEdges::from_ruby_order(context));
        CrossingPlacement::chain(context, PLACEMENT_WORK_FRACTION, |context, components| {
            let edge_queue = match ruby_queue {
                Some(edge_queue) => edge_queue.without_crossings(&context.grid),
                None => ShuffledEdges::new(context),
            };
            Box::new(Kruskal {
                components,
                edge_queue,
            })
        })
    },
};

/// The approximate fraction of the running time that crossing placement takes.
const PLACEMENT_WORK_FRACTION: f64 = 0.35;
/// Few cells are deeper than this in the union-find forest.
const PREFETCH_DEPTH: usize = 4;

struct Kruskal {
    components: UnionFind,
    edge_queue: ShuffledEdges,
}

impl GeneratorPass for Kruskal {
    fn advance(&mut self, context: &mut GeneratorContext) -> PassStatus {
        let Some(edges) = self.edge_queue.next_batch(context) else {
            return PassStatus::Finished;
        };
        let mut pairs = [[0; 2]; BATCH_SIZE];
        let pairs = &mut pairs[..edges.len()];
        for (pair, &edge) in pairs.iter_mut().zip(edges) {
            *pair = [edge.from().0, context.grid.edge_target(edge).0];
        }
        self.components
            .prefetch_ancestors(pairs.as_flattened_mut(), PREFETCH_DEPTH);

        // Acceptance is unpredictable, so the accepted edges are collected without a branch.
        let (mut accepted, mut count) = ([Edge::default(); BATCH_SIZE], 0);
        for (&edge, &[a, b]) in edges.iter().zip(&*pairs) {
            let (is_accepted, direction) = (self.components.union(a, b), edge.direction());
            accepted[count] = edge;
            count += usize::from(is_accepted);
            context.record_step(edge.from(), |from| {
                if is_accepted {
                    Step::Carve { from, direction }
                } else {
                    Step::Refuse { from, direction }
                }
            });
        }
        for edge in &accepted[..count] {
            context.grid.carve(edge.from(), edge.direction());
        }
        PassStatus::Running
    }

    fn progress(&self, _: &GeneratorContext) -> f64 {
        self.edge_queue.progress()
    }
}
