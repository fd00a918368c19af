//! The state space of `thread`: simple paths to the goal, enumerated by depth-first search.

use super::node_graph::{Node, NodeGraph};

/// The search entered more nodes than its `max_step_count`.
#[derive(Clone, Copy, Debug)]
pub(super) struct StepLimitExceeded;

/// Calls `visit` with each simple path that extends the nonempty `prefix` and ends at the goal.
/// Returns the number of nodes entered.
///
/// The search tree of a longer prefix is a subtree of a shorter one's. So if the search from the
/// start is within `max_step_count`, so is the search from every state of play.
pub(super) fn visit_simple_paths(
    graph: &NodeGraph,
    prefix: &[Node],
    max_step_count: u32,
    mut visit: impl FnMut(&[Node]),
) -> Result<u32, StepLimitExceeded> {
    let mut path = prefix.to_vec();
    let mut is_on_path = vec![false; graph.node_count()];
    for &node in prefix {
        is_on_path[node] = true;
    }
    // The untried neighbors of each node from the end of `prefix` on.
    let mut stack = vec![graph.neighbors(prefix[prefix.len() - 1])];
    let mut step_count = 0;
    while let Some(neighbors) = stack.last_mut() {
        let Some(next) = neighbors.find(|&next| !is_on_path[next]) else {
            stack.pop();
            if let Some(node) = path.pop() {
                is_on_path[node] = false;
            }
            continue;
        };
        step_count += 1;
        if step_count > max_step_count {
            return Err(StepLimitExceeded);
        }
        path.push(next);
        if next == graph.goal {
            visit(&path);
            path.pop();
        } else {
            is_on_path[next] = true;
            stack.push(graph.neighbors(next));
        }
    }
    Ok(step_count)
}

/// Calls `visit` with each path of [`visit_simple_paths`] that contains all of `lanterns`.
pub(super) fn visit_solutions(
    graph: &NodeGraph,
    lanterns: &[Node],
    prefix: &[Node],
    mut visit: impl FnMut(&[Node]),
) -> Result<u32, StepLimitExceeded> {
    visit_simple_paths(graph, prefix, MAX_SOLVER_STEP_COUNT, |path| {
        if lanterns.iter().all(|lantern| path.contains(lantern)) {
            visit(path);
        }
    })
}

/// Bounds the time of a hint, which solves from the current state.
pub(super) const MAX_SOLVER_STEP_COUNT: u32 = 5_000_000;

/// The first shortest path of [`visit_solutions`].
pub(super) fn find_shortest_solution(
    graph: &NodeGraph,
    lanterns: &[Node],
    prefix: &[Node],
) -> Result<Option<Vec<Node>>, StepLimitExceeded> {
    let mut shortest: Option<Vec<Node>> = None;
    visit_solutions(graph, lanterns, prefix, |path| {
        if shortest.as_ref().is_none_or(|best| path.len() < best.len()) {
            shortest = Some(path.to_vec());
        }
    })?;
    Ok(shortest)
}
