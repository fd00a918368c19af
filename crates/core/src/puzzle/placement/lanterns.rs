//! Places lanterns: enumerates a maze's simple paths, picks one that crosses itself often enough,
//! and excludes the others by greedy set cover.

use super::context::{Candidate, Placement, SearchContext};
use crate::maze::{Pieces, Rules};
use crate::puzzle::node_graph::{Node, NodeGraph};
use crate::puzzle::simple_paths::visit_simple_paths;
use crate::puzzle::thread_analysis::measure_thread;

/// A maze whose enumeration takes more steps is skipped.
const MAX_ENUMERATION_STEP_COUNT: u32 = 150_000;

/// The number of target paths tried in each maze.
const TARGETS_PER_MAZE: usize = 24;

/// A set of path indices, one bit each.
type PathSet = Vec<u64>;

/// Every simple path from the start to the goal.
struct PathTable {
    paths: Vec<Vec<Node>>,
    /// For each node, the paths that contain it.
    paths_by_node: Vec<PathSet>,
}

impl PathTable {
    fn new(context: &mut SearchContext, graph: &NodeGraph) -> Option<Self> {
        let mut paths = Vec::new();
        let result =
            visit_simple_paths(graph, &[graph.start], MAX_ENUMERATION_STEP_COUNT, |path| {
                paths.push(path.to_vec());
            });
        context.add_work(result.unwrap_or(MAX_ENUMERATION_STEP_COUNT) as usize);
        result.ok()?;
        let mut paths_by_node = vec![vec![0; paths.len().div_ceil(64)]; graph.node_count()];
        for (index, path) in paths.iter().enumerate() {
            context.add_work(path.len() / 2);
            for &node in path {
                paths_by_node[node][index / 64] |= 1 << (index % 64);
            }
        }
        Some(Self {
            paths,
            paths_by_node,
        })
    }

    fn contains(&self, path_index: usize, node: Node) -> bool {
        self.paths_by_node[node][path_index / 64] >> (path_index % 64) & 1 == 1
    }

    /// The paths that contain all of `nodes`.
    fn intersect(&self, graph: &NodeGraph, nodes: &[Node]) -> PathSet {
        let mut set = self.paths_by_node[graph.start].clone();
        for &node in nodes {
            for (word, mask) in set.iter_mut().zip(&self.paths_by_node[node]) {
                *word &= mask;
            }
        }
        set
    }

    /// The number of paths in `set` that contain `node`.
    fn count_containing(&self, set: &PathSet, node: Node) -> u32 {
        set.iter()
            .zip(&self.paths_by_node[node])
            .map(|(word, mask)| (word & mask).count_ones())
            .sum()
    }

    fn count_solutions(&self, graph: &NodeGraph, lanterns: &[Node]) -> u32 {
        self.count_containing(&self.intersect(graph, lanterns), graph.start)
    }
}

pub(super) fn place_lanterns(context: &mut SearchContext) -> Option<Placement> {
    let mut best: Option<(i32, Placement)> = None;
    while context.should_continue(best.is_some(), 100) {
        let Some(candidate) = context.generate_candidate() else {
            continue;
        };
        let graph = &candidate.graph;
        let bridges: Vec<Node> = graph.bridges().collect();
        let floor = context.floor() as usize;
        let Some(table) = (bridges.len() >= floor)
            .then(|| PathTable::new(context, graph))
            .flatten()
        else {
            continue;
        };
        let mut targets: Vec<usize> = (0..table.paths.len()).collect();
        targets.retain(|&index| {
            let is_self_crossing = |&&bridge: &&Node| {
                table.contains(index, bridge) && table.contains(index, bridge + 1)
            };
            bridges.iter().filter(is_self_crossing).count() >= floor
        });
        for _ in 0..TARGETS_PER_MAZE.min(targets.len()) {
            let target = targets.swap_remove(context.choose_index(targets.len()));
            let lanterns = choose_lanterns(context, graph, &table, &table.paths[target]);
            if let Some(score) = evaluate_lanterns(context, &candidate, &table, &lanterns)
                && best
                    .as_ref()
                    .is_none_or(|(best_score, _)| score > *best_score)
            {
                best = Some((score, create_placement(&candidate, &lanterns)));
            }
        }
    }
    best.map(|(_, placement)| placement)
}

/// Sorted nodes of `target` that together are on few other paths.
fn choose_lanterns(
    context: &mut SearchContext,
    graph: &NodeGraph,
    table: &PathTable,
    target: &[Node],
) -> Vec<Node> {
    let mut nodes: Vec<Node> = target
        .iter()
        .copied()
        .filter(|&node| graph.can_hold_piece(node))
        .collect();
    let mut lanterns = Vec::new();
    while lanterns.len() < context.tier.select([2, 3, 4, 5, 6]) && !nodes.is_empty() {
        let solutions = table.intersect(graph, &lanterns);
        context.add_work(20 + nodes.len() * (2 + solutions.len()) / 3);
        // Rotating breaks ties at random, and `min_by_key` keeps the first minimum.
        let offset = context.choose_index(nodes.len());
        nodes.rotate_left(offset);
        let indices = 0..if lanterns.is_empty() { 1 } else { nodes.len() };
        let index = indices.min_by_key(|&index| table.count_containing(&solutions, nodes[index]));
        lanterns.push(nodes.swap_remove(index.unwrap_or(0)));
    }
    // Remove each lantern that the others imply, but keep one.
    let solution_count = table.count_solutions(graph, &lanterns);
    for index in (0..lanterns.len()).rev() {
        let lantern = lanterns.remove(index);
        if lanterns.is_empty() || table.count_solutions(graph, &lanterns) > solution_count {
            lanterns.insert(index, lantern);
        }
    }
    lanterns.sort_unstable();
    lanterns
}

/// The quality score, or `None` if the tier's floor is not met.
fn evaluate_lanterns(
    context: &mut SearchContext,
    candidate: &Candidate,
    table: &PathTable,
    lanterns: &[Node],
) -> Option<i32> {
    const MAX_SOLUTION_COUNT: u32 = 8;
    let Candidate {
        graph,
        goal_distances,
        ..
    } = candidate;
    let solution_count = table.count_solutions(graph, lanterns);
    if lanterns.is_empty() || solution_count > MAX_SOLUTION_COUNT {
        return None;
    }
    let set = table.intersect(graph, lanterns);
    let indices = (0..table.paths.len()).filter(|index| set[index / 64] >> (index % 64) & 1 == 1);
    let solutions: Vec<&[Node]> = indices.map(|index| &table.paths[index][..]).collect();
    context.add_work(
        100 + table.paths.len() / 8
            + graph.node_count() * (2 + lanterns.len() + 2 * solutions.len()),
    );
    let metrics = measure_thread(graph, goal_distances, lanterns, &solutions)?;

    let tier = context.tier;
    let reward =
        8 * metrics.decoy_count.min(tier.select([3, 5, 8, 11, 14])) + 15 * lanterns.len() as u32;
    let penalty = 50 * (solution_count - 1) + metrics.par;
    (metrics.min_self_crossings >= context.floor())
        .then(|| context.score_metrics(&metrics) + reward as i32 - penalty as i32)
}

fn create_placement(candidate: &Candidate, lanterns: &[Node]) -> Placement {
    let lanterns = lanterns
        .iter()
        .map(|&node| candidate.graph.places[node].at)
        .collect();
    Placement {
        maze_seed: candidate.seed,
        swapped_crossings: Vec::new(),
        pieces: Pieces {
            rules: Rules::Thread,
            lanterns,
            ..Pieces::default()
        },
    }
}
