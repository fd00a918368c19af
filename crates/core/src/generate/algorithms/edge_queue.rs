//! The edges of the grid, in uniformly random order.
//!
//! A single shuffle would miss the cache at every swap. Instead each edge is assigned to a random
//! bucket, and each bucket is shuffled when it is reached. The permutation is still uniform.
//!
//! An edge that its [`EdgeWeights`] decide can be processed out of order without changing the
//! result. So unless steps are recorded, an accepted edge is yielded during assignment, while its
//! cells are in the cache, and a rejected edge is dropped.

use std::{mem::take, ops::Range};

use super::edge_weights::{EdgeWeights, LANE_COUNT, MAX_BUCKET_COUNT};
use crate::{
    generate::{
        Seed, Stream,
        context::{
            BATCH_SIZE, CellIndex, Edge, GeneratorContext, PaddedGrid, SCAN_BATCH_SIZE, StableRng,
            compute_fraction,
        },
    },
    maze::{Coord, Direction},
};

/// A small maze has fewer buckets, of about this many edges each.
const TARGET_BUCKET_SIZE: usize = 256;
/// The approximate fraction of the work that bucket assignment takes.
const ASSIGNMENT_WORK_FRACTION: f64 = 0.3;
/// Every edge is the north or the west edge of one cell.
const SIDES: [Direction; 2] = [Direction::North, Direction::West];

#[derive(Default)]
struct Bucket {
    undecided: Vec<Edge>,
    /// Filled only when steps are recorded.
    decided: Vec<Edge>,
}

#[derive(Default)]
pub(super) struct ShuffledEdges {
    weights: Option<EdgeWeights>,
    /// The cell indices whose edges have no bucket yet.
    unassigned: Range<u32>,
    buckets: Vec<Bucket>,
    next_bucket: usize,
    /// The edges to yield next, starting at `cursor`.
    current_batch: Vec<Edge>,
    cursor: usize,
}

impl ShuffledEdges {
    /// The edges of a grid whose crossings are all placed.
    pub fn new(context: &mut GeneratorContext) -> Self {
        let edge_count = 2 * context.grid.size().area();
        let bucket_count = (edge_count / TARGET_BUCKET_SIZE)
            .next_power_of_two()
            .min(MAX_BUCKET_COUNT);
        // Neither list often exceeds its capacity, and reallocation would fragment the heap.
        let capacity = edge_count / bucket_count;
        let create_bucket = |_| Bucket {
            undecided: Vec::with_capacity(capacity / 2),
            decided: Vec::with_capacity(usize::from(context.is_recording()) * capacity * 3 / 4),
        };
        Self {
            buckets: (0..bucket_count).map(create_bucket).collect(),
            weights: Some(EdgeWeights::generate(context, bucket_count)),
            unassigned: cell_range(&context.grid),
            ..Self::default()
        }
    }

    /// The script sorts all edges by random keys before it places any crossing, and pops them from
    /// the end.
    pub fn from_ruby_order(context: &mut GeneratorContext) -> Self {
        let edges = cell_range(&context.grid)
            .flat_map(|cell| SIDES.map(|side| Edge::new(CellIndex(cell), side)));
        let mut keyed: Vec<_> = edges
            .filter(|&edge| is_candidate_edge(&context.grid, edge))
            .map(|edge| (context.rng.ruby_fraction(), edge))
            .collect();
        keyed.sort_unstable();
        Self {
            current_batch: keyed.into_iter().rev().map(|(_, edge)| edge).collect(),
            ..Self::default()
        }
    }

    /// Removes the edges of crossings that were placed after the queue was created.
    pub fn without_crossings(mut self, grid: &PaddedGrid) -> Self {
        self.current_batch
            .retain(|&edge| is_candidate_edge(grid, edge));
        self
    }

    /// Up to [`BATCH_SIZE`] more edges, or `None` at the end. A batch can be empty.
    pub fn next_batch(&mut self, context: &mut GeneratorContext) -> Option<&[Edge]> {
        if self.cursor == self.current_batch.len() {
            self.cursor = 0;
            self.current_batch.clear();
            if self.unassigned.is_empty() {
                self.weights = None;
                self.shuffle_next_bucket(&mut context.rng)?;
            } else {
                let scan_end = self
                    .unassigned
                    .end
                    .min(self.unassigned.start + SCAN_BATCH_SIZE as u32);
                while self.current_batch.len() <= BATCH_SIZE / 2 && self.unassigned.start < scan_end
                {
                    self.assign_buckets(context.is_recording())?;
                }
            }
        }
        let start = self.cursor;
        self.cursor = self.current_batch.len().min(start + BATCH_SIZE);
        Some(&self.current_batch[start..self.cursor])
    }

    /// The fraction of the work of assigning and yielding edges that is done.
    pub fn progress(&self) -> f64 {
        let batch_fraction = compute_fraction(self.cursor, self.current_batch.len());
        if self.buckets.is_empty() {
            // Ruby's order is a single batch.
            batch_fraction
        } else if self.next_bucket == 0 {
            let Range { start, end } = self.unassigned;
            ASSIGNMENT_WORK_FRACTION * compute_fraction(start as usize, end as usize)
        } else {
            let done_count = (self.next_bucket - 1) as f64 + batch_fraction;
            ASSIGNMENT_WORK_FRACTION
                + (1.0 - ASSIGNMENT_WORK_FRACTION) * done_count / self.buckets.len() as f64
        }
    }

    /// Assigns the edges of the next [`LANE_COUNT`] cells to buckets.
    fn assign_buckets(&mut self, is_recording: bool) -> Option<()> {
        let first = self.unassigned.start;
        self.unassigned.start += LANE_COUNT as u32;
        for side in SIDES {
            let (weights, classification) = self
                .weights
                .as_ref()?
                .classify_edges(CellIndex(first), side);
            let edge = |i: usize| Edge::new(CellIndex(first + i as u32), side);
            for i in set_bit_indices(classification.undecided) {
                self.buckets[usize::from(weights[i])]
                    .undecided
                    .push(edge(i));
            }
            if is_recording {
                for i in set_bit_indices(classification.accepted | classification.rejected) {
                    self.buckets[usize::from(weights[i])].decided.push(edge(i));
                }
            } else {
                self.current_batch
                    .extend(set_bit_indices(classification.accepted).map(edge));
            }
        }
        Some(())
    }

    fn shuffle_next_bucket(&mut self, rng: &mut StableRng) -> Option<()> {
        let Bucket {
            mut undecided,
            decided,
        } = take(self.buckets.get_mut(self.next_bucket)?);
        self.next_bucket += 1;
        rng.shuffle(&mut undecided);
        self.current_batch = interleave_randomly(undecided, decided);
        Some(())
    }
}

/// Inserts the `decided` edges at random positions, and keeps the order of `undecided`. It uses a
/// separate generator, because recording must not change the maze.
fn interleave_randomly(undecided: Vec<Edge>, decided: Vec<Edge>) -> Vec<Edge> {
    let Some(seed_edge) = decided.last() else {
        return undecided;
    };
    let mut rng = StableRng::new(Stream::ChaCha, Seed(seed_edge.from().0.into()));
    let placeholders = std::iter::repeat_n(None, undecided.len());
    let mut order: Vec<_> = decided.into_iter().map(Some).chain(placeholders).collect();
    rng.shuffle(&mut order);
    let mut undecided = undecided.into_iter();
    let filled = order
        .into_iter()
        .filter_map(|entry| entry.or_else(|| undecided.next()));
    filled.collect()
}

/// The indices of the set bits.
#[inline]
fn set_bit_indices(mut bits: u64) -> impl Iterator<Item = usize> {
    (0..bits.count_ones()).map(move |_| {
        let lowest = bits.trailing_zeros();
        bits &= bits - 1;
        lowest as usize % LANE_COUNT
    })
}

/// The index range from the first cell to the last.
fn cell_range(grid: &PaddedGrid) -> Range<u32> {
    let start_of_row = |y| grid.index_of(Coord::new(0, y)).0;
    start_of_row(0)..start_of_row(grid.size().height())
}

fn is_candidate_edge(grid: &PaddedGrid, edge: Edge) -> bool {
    grid[edge.from()].is_ground() && grid[grid.edge_target(edge)].is_ground()
}
