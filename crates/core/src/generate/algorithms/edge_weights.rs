//! The random weight of each edge, which is its bucket, and the edges that local weights decide in
//! Kruskal's algorithm.
//!
//! An edge with the strict minimum weight of the four incident to a cell is in the spanning tree
//! (cut property). An edge with the strict maximum weight in a cycle of four is not (cycle
//! property). Without crossings, these decide five edges in seven.

use crate::{
    generate::context::{CellIndex, GeneratorContext},
    maze::Direction,
};

/// Edges are classified this many at a time, which the compiler vectorizes.
pub(super) const LANE_COUNT: usize = 64;
/// A weight has seven bits.
pub(super) const MAX_BUCKET_COUNT: usize = 128;
/// Set in the weight of an edge that is not a candidate. It is then the maximum as an unsigned byte
/// and the minimum as a signed byte, so neither rule decides an adjacent edge.
const EXCLUDED: u8 = 128;

/// Bit masks of the candidate edges in one group of lanes. Bit `i` is the edge in lane `i`.
pub(super) struct EdgeClassification {
    pub accepted: u64,
    pub rejected: u64,
    /// The edges that depend on nonlocal weights.
    pub undecided: u64,
}

/// The weight of every cell's edge in one direction.
struct AxisWeights {
    weights: Vec<u8>,
    /// The index distance between the two cells of an edge.
    stride: usize,
}

pub(super) struct EdgeWeights {
    north: AxisWeights,
    west: AxisWeights,
}

impl EdgeWeights {
    /// Samples a weight for every edge. `bucket_count` is a power of two.
    pub fn generate(context: &mut GeneratorContext, bucket_count: usize) -> Self {
        let weight_mask = (bucket_count - 1) as u8;
        Self {
            north: AxisWeights::generate(context, Direction::North, weight_mask),
            west: AxisWeights::generate(context, Direction::West, weight_mask),
        }
    }

    /// The weights and the classification of the north or west edges of [`LANE_COUNT`] cells from
    /// `first`.
    #[inline]
    pub fn classify_edges(
        &self,
        first: CellIndex,
        direction: Direction,
    ) -> (&[u8; LANE_COUNT], EdgeClassification) {
        let (parallel, perpendicular) = match direction {
            Direction::North => (&self.north, &self.west),
            _ => (&self.west, &self.north),
        };
        let (index, along, across) = (first.as_usize(), parallel.stride, perpendicular.stride);
        // The four perpendicular edges that touch this one, and the four parallel edges next to it.
        let [near_left, near_right] = [
            perpendicular.lanes(index),
            perpendicular.lanes(index + across),
        ];
        let [far_left, far_right] = [
            perpendicular.lanes(index - along),
            perpendicular.lanes(index - along + across),
        ];
        let [left, right] = [
            parallel.lanes(index - across),
            parallel.lanes(index + across),
        ];
        let [behind, ahead] = [parallel.lanes(index + along), parallel.lanes(index - along)];

        let weights = parallel.lanes(index);
        let is_maximum =
            |i: usize, [a, b, c]: [&[u8; LANE_COUNT]; 3]| weights[i] > a[i].max(b[i]).max(c[i]);
        let is_minimum = |i: usize, [a, b, c]: [&[u8; LANE_COUNT]; 3]| {
            (weights[i] as i8) < (a[i] as i8).min(b[i] as i8).min(c[i] as i8)
        };
        let candidates = build_mask(|i| weights[i] < EXCLUDED);
        let accepted = build_mask(|i| {
            is_minimum(i, [near_left, behind, near_right])
                | is_minimum(i, [far_left, ahead, far_right])
        });
        let rejected = build_mask(|i| {
            is_maximum(i, [near_left, left, far_left])
                | is_maximum(i, [near_right, right, far_right])
        });
        let classification = EdgeClassification {
            accepted: candidates & accepted,
            rejected: candidates & rejected,
            undecided: candidates & !accepted & !rejected,
        };
        (weights, classification)
    }
}

impl AxisWeights {
    fn generate(context: &mut GeneratorContext, direction: Direction, weight_mask: u8) -> Self {
        let states = context.grid.states();
        let stride = context
            .grid
            .neighbor(CellIndex(0), direction.opposite())
            .as_usize();
        let mut weights = vec![EXCLUDED; states.len() + LANE_COUNT];
        context.rng.fill(&mut weights[stride..states.len()]);
        for ((weight, near), far) in weights[stride..]
            .iter_mut()
            .zip(&states[stride..])
            .zip(states)
        {
            let is_candidate = near.is_ground() & far.is_ground();
            *weight = (*weight & weight_mask) | (EXCLUDED * u8::from(!is_candidate));
        }
        Self { weights, stride }
    }

    #[inline]
    fn lanes(&self, start: usize) -> &[u8; LANE_COUNT] {
        let lanes = self.weights[start..].first_chunk();
        lanes.expect("weights has LANE_COUNT bytes of padding")
    }
}

/// A mask with bit `i` set if `predicate(i)`.
#[inline(always)]
fn build_mask(predicate: impl Fn(usize) -> bool) -> u64 {
    /// Multiplying by this moves the lowest bit of each of eight bytes into the top byte.
    const PACK_BITS: u64 = 0x0102_0408_1020_4080;
    let mut results = [0; LANE_COUNT];
    for (i, result) in results.iter_mut().enumerate() {
        *result = u8::from(predicate(i));
    }
    let (chunks, _) = results.as_chunks();
    chunks.iter().rfold(0, |mask, &chunk| {
        mask << 8 | u64::from_le_bytes(chunk).wrapping_mul(PACK_BITS) >> 56
    })
}
