//! Measures a finished puzzle.

use super::definition::Puzzle;
use super::metrics::Metrics;
use super::node_graph::Node;
use super::regions::RegionGraph;
use super::simple_paths::{MAX_SOLVER_STEP_COUNT, visit_simple_paths};
use super::thread_analysis::measure_thread;
use crate::maze::Rules;

impl Puzzle {
    /// Measures the puzzle by searching its whole state space.
    #[expect(clippy::missing_panics_doc, reason = "`Puzzle::new` found a solution")]
    pub fn measure(&self) -> Metrics {
        let goal_distances = self.graph.measure_goal_distances();
        let metrics = if self.rules() == Rules::Thread {
            self.measure_thread(&goal_distances)
        } else {
            let is_grouped =
                |&node: &Node| self.pieces().group_at(self.graph.places[node].at).is_some();
            let regions = RegionGraph::new(&self.graph, &self.space, &goal_distances);
            regions
                .analyze(self.graph.bridges().filter(is_grouped))
                .map(|analysis| analysis.metrics)
        };
        metrics.expect("a validated puzzle has a solution")
    }

    fn measure_thread(&self, goal_distances: &[u32]) -> Option<Metrics> {
        let mut solutions: Vec<Vec<Node>> = Vec::new();
        // A lantern excludes a path if it is the only one that the path misses.
        let mut idle_lanterns = self.lanterns.clone();
        let classify_path = |path: &[Node]| {
            let mut missed = self
                .lanterns
                .iter()
                .filter(|lantern| !path.contains(lantern));
            match (missed.next(), missed.next()) {
                (None, _) => solutions.push(path.to_vec()),
                (Some(only), None) => idle_lanterns.retain(|lantern| lantern != only),
                (Some(_), Some(_)) => {}
            }
        };
        visit_simple_paths(
            &self.graph,
            &[self.graph.start],
            MAX_SOLVER_STEP_COUNT,
            classify_path,
        )
        .ok()?;
        let solutions: Vec<&[Node]> = solutions.iter().map(Vec::as_slice).collect();
        let metrics = measure_thread(&self.graph, goal_distances, &self.lanterns, &solutions)?;
        Some(Metrics {
            idle_piece_count: idle_lanterns.len() as u32,
            ..metrics
        })
    }
}
