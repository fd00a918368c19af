//! Measures of how hard and how interesting a puzzle is.

use serde::Serialize;

use super::node_graph::{Node, NodeGraph};

/// Measures of a puzzle. "The solution" is the one that `Puzzle::solution_places` returns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Metrics {
    /// The least number of moves.
    pub par: u32,
    /// The fewest switch uses in any solution. 0 under `thread`.
    pub min_switch_uses: u32,
    /// The fewest self-crossings in any solution under `thread`. 0 under other rules.
    pub min_self_crossings: u32,
    /// The wrong choices along the solution. A wrong switch use counts if it opens places that
    /// were out of reach until then. Under `thread`, a move counts if it leaves no solution.
    pub decoy_count: u32,
    /// The tempting wrong choices along the solution: a decoy that leads nearer the goal than the
    /// player could get before, or a walk to the nearest lantern that leaves no solution.
    pub false_lead_count: u32,
    /// The largest increase, along the solution, of the distance to the goal with all passages open.
    pub retreat_distance: u32,
    /// The most consecutive moves of the solution that pass no junction and no piece.
    pub longest_corridor: u32,
    /// Switches that are neither in the solution nor decoys, grouped crossings that the solution
    /// does not pass, and lanterns that exclude no path.
    pub idle_piece_count: u32,
}

impl Metrics {
    /// The measures that depend only on the nodes of `solution`. The others are 0.
    pub(super) fn from_solution(
        graph: &NodeGraph,
        goal_distances: &[u32],
        solution: &[Node],
        has_piece: impl Fn(Node) -> bool,
    ) -> Self {
        let (mut min_distance, mut retreat_distance) = (u32::MAX, 0);
        for &node in solution {
            min_distance = min_distance.min(goal_distances[node]);
            retreat_distance = retreat_distance.max(goal_distances[node] - min_distance);
        }
        let is_decision = |&node: &Node| graph.neighbors(node).len() > 2 || has_piece(node);
        let corridors = solution[1..solution.len() - 1].split(is_decision);
        Self {
            par: solution.len() as u32 - 1,
            retreat_distance,
            longest_corridor: corridors
                .map(|nodes| nodes.len() as u32 + 1)
                .max()
                .unwrap_or(0),
            ..Self::default()
        }
    }
}
