//! What both placement searches share: random choices, candidate mazes and the work budget.

use crate::maze::{Coord, Pieces, Rules};
use crate::puzzle::metrics::Metrics;
use crate::puzzle::node_graph::NodeGraph;
use crate::puzzle::tier::Tier;

/// The work after which a search returns its best valid result. One unit is about one state visited.
const TARGET_WORK: u64 = 7_000_000;

/// Low tiers have lower targets, since a long search of a small board gives many seeds the same
/// puzzle. On a large board, the target is at least `TARGET_WORK_PER_NODE` a node.
const TIER_TARGET_WORK: [u64; 5] = [1_200_000, 4_000_000, TARGET_WORK, TARGET_WORK, TARGET_WORK];
const TARGET_WORK_PER_NODE: u64 = 30_000;

/// The work after which a search without a valid result fails.
const MAX_WORK: u64 = 40_000_000;

/// The work charged for generating a candidate maze is this much, plus `WORK_PER_NODE` a node.
const WORK_PER_MAZE: usize = 300;
const WORK_PER_NODE: usize = 20;

/// The result of a search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placement {
    /// The seed of the chosen candidate maze.
    pub maze_seed: u32,
    /// The crossings of that maze whose bridge and tunnel must be swapped.
    pub swapped_crossings: Vec<Coord>,
    /// The pieces, in row order.
    pub pieces: Pieces,
}

/// A maze that pieces may be placed on.
pub(super) struct Candidate {
    pub seed: u32,
    pub graph: NodeGraph,
    pub goal_distances: Vec<u32>,
}

pub(super) struct SearchContext<'a> {
    pub rules: Rules,
    pub tier: Tier,
    random_index: &'a mut dyn FnMut(usize) -> usize,
    generate_graph: &'a dyn Fn(u32) -> Option<NodeGraph>,
    work: u64,
    target_work: u64,
}

impl<'a> SearchContext<'a> {
    pub fn new(
        rules: Rules,
        tier: Tier,
        random_index: &'a mut dyn FnMut(usize) -> usize,
        generate_graph: &'a dyn Fn(u32) -> Option<NodeGraph>,
    ) -> Self {
        let target_work = tier.select(TIER_TARGET_WORK);
        Self {
            rules,
            tier,
            random_index,
            generate_graph,
            work: 0,
            target_work,
        }
    }

    pub fn floor(&self) -> u32 {
        self.tier.floor(self.rules)
    }

    /// A uniform index in `0..length`.
    pub fn choose_index(&mut self, length: usize) -> usize {
        (self.random_index)(length)
    }

    pub fn choose<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.choose_index(items.len())]
    }

    pub fn add_work(&mut self, work: usize) {
        self.work += work as u64;
    }

    /// Whether less than `percent` of the target work is done. Without a valid result, the limit
    /// is [`MAX_WORK`] instead.
    pub fn should_continue(&self, has_result: bool, percent: u64) -> bool {
        self.work
            < if has_result {
                self.target_work * percent / 100
            } else {
                MAX_WORK
            }
    }

    /// Generates a maze from a random seed. `None` if its start and goal are invalid.
    pub fn generate_candidate(&mut self) -> Option<Candidate> {
        let seed = self.choose_index(1 << 31) as u32;
        self.add_work(WORK_PER_MAZE);
        let graph = (self.generate_graph)(seed)?;
        self.add_work(WORK_PER_NODE * graph.node_count());
        self.target_work =
            (TARGET_WORK_PER_NODE * graph.node_count() as u64).clamp(self.target_work, TARGET_WORK);
        Some(Candidate {
            seed,
            goal_distances: graph.measure_goal_distances(),
            graph,
        })
    }

    /// The terms of the quality score that every rule set has. Each reward has a cap that grows
    /// with the tier, so that low tiers stay easy.
    pub fn score_metrics(&self, metrics: &Metrics) -> i32 {
        let tier = self.tier;
        let reward = 40 * metrics.false_lead_count.min(tier.select([1, 1, 2, 3, 4]))
            + 5 * metrics.retreat_distance.min(tier.select([3, 4, 5, 6, 7]));
        let penalty =
            10 * metrics.longest_corridor.saturating_sub(4) + 8 * metrics.idle_piece_count;
        reward as i32 - penalty as i32
    }
}
