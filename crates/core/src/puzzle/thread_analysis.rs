//! The metrics of a `thread` puzzle.

use super::metrics::Metrics;
use super::node_graph::{Node, NodeGraph};

/// Measures the puzzle whose solutions are exactly `solutions`, in enumeration order.
/// `idle_piece_count` is left at 0. `None` if `solutions` is empty.
pub(super) fn measure_thread(
    graph: &NodeGraph,
    goal_distances: &[u32],
    lanterns: &[Node],
    solutions: &[&[Node]],
) -> Option<Metrics> {
    let solution = *solutions.iter().min_by_key(|path| path.len())?;
    let has_lantern = |node| lanterns.contains(&node);
    let mut metrics = Metrics::from_solution(graph, goal_distances, solution, has_lantern);
    metrics.min_self_crossings = solutions
        .iter()
        .map(|path| graph.count_self_crossings(path))
        .min()?;

    let mut is_on_thread = vec![false; graph.node_count()];
    for (index, &node) in solution[..solution.len() - 1].iter().enumerate() {
        is_on_thread[node] = true;
        let is_free = |node: Node| !is_on_thread[node] && node != graph.goal;
        let loses = |walk: &[Node]| {
            let (thread, length) = (&solution[..=index], index + 1);
            !solutions
                .iter()
                .any(|path| path.starts_with(thread) && path[length..].starts_with(walk))
        };
        let wrong_moves = graph
            .neighbors(node)
            .filter(|&next| is_free(next) && loses(&[next]));
        metrics.decoy_count += wrong_moves.count() as u32;

        if index == 0 || has_lantern(node) {
            let tree = graph.search(node, is_free);
            let remaining = lanterns.iter().filter(|&&lantern| !is_on_thread[lantern]);
            let nearest = remaining.min_by_key(|&&lantern| (tree.distances[lantern], lantern));
            let walk = nearest.and_then(|&lantern| tree.reconstruct_path(lantern));
            metrics.false_lead_count += u32::from(walk.is_some_and(|walk| loses(&walk)));
        }
    }
    Some(metrics)
}
