//! Analysis of a switch puzzle by regions. A region is a maximal set of states that are connected
//! by walking, so every edge between two regions is one switch use.

use super::metrics::Metrics;
use super::mode::{MODE_COUNT, Mode};
use super::node_graph::{Node, NodeGraph, UNREACHED};
use super::switch_space::SwitchSpace;

const NO_REGION: u16 = u16::MAX;

struct Region {
    /// The fewest switch uses from the start.
    depth: u32,
    /// The least of its nodes' distances to the goal. It is 0 if the goal can be walked to.
    goal_distance: u32,
    /// Its range of `RegionGraph::nodes`.
    node_range: std::ops::Range<usize>,
    mode: Mode,
}

/// The regions reachable from the start, in breadth-first order.
pub(super) struct RegionGraph<'a> {
    graph: &'a NodeGraph,
    space: &'a SwitchSpace,
    goal_distances: &'a [u32],
    regions: Vec<Region>,
    /// The nodes of each region in turn, without the goal.
    nodes: Vec<Node>,
    /// The region of each reachable state, at `[node][mode]`.
    labels: Vec<[u16; MODE_COUNT]>,
}

/// The result of [`RegionGraph::analyze`].
pub(super) struct SwitchAnalysis {
    pub metrics: Metrics,
    pub idle_switches: Vec<Node>,
    /// The number of crossings whose two passages are both in the solution.
    pub self_crossing_count: u32,
}

impl<'a> RegionGraph<'a> {
    pub fn new(graph: &'a NodeGraph, space: &'a SwitchSpace, goal_distances: &'a [u32]) -> Self {
        let mut this = Self {
            graph,
            space,
            goal_distances,
            regions: Vec::with_capacity(32),
            nodes: Vec::with_capacity(graph.node_count() * 4),
            labels: vec![[NO_REGION; MODE_COUNT]; graph.node_count()],
        };
        this.add_region(graph.start, space.initial_mode, 0);
        let mut index = 0;
        while let Some(region) = this.regions.get(index) {
            let (mode, depth) = (region.mode, region.depth);
            for position in region.node_range.clone() {
                let node = this.nodes[position];
                let next_mode = mode ^ space.toggle_bits[node];
                if this.labels[node][usize::from(next_mode)] == NO_REGION {
                    this.add_region(node, next_mode, depth + 1);
                }
            }
            index += 1;
        }
        this
    }

    /// Flood-fills the region of the state (`source`, `mode`).
    fn add_region(&mut self, source: Node, mode: Mode, depth: u32) {
        let (label, first_position) = (self.regions.len() as u16, self.nodes.len());
        let mut goal_distance = UNREACHED;
        self.labels[source][usize::from(mode)] = label;
        self.nodes.push(source);
        let mut position = first_position;
        while let Some(&node) = self.nodes.get(position) {
            goal_distance = goal_distance.min(self.goal_distances[node]);
            for next in self.graph.neighbors(node) {
                let next_label = &mut self.labels[next][usize::from(mode)];
                if next == self.graph.goal {
                    goal_distance = 0;
                } else if *next_label == NO_REGION && self.space.is_open(next, mode) {
                    *next_label = label;
                    self.nodes.push(next);
                }
            }
            position += 1;
        }
        self.regions.push(Region {
            depth,
            goal_distance,
            node_range: first_position..position,
            mode,
        });
    }

    pub fn state_count(&self) -> usize {
        self.nodes.len()
    }

    /// The fewest switch uses in any solution, or `None` if there is no solution.
    pub fn min_switch_uses(&self) -> Option<u32> {
        let goal_region = self
            .regions
            .iter()
            .find(|region| region.goal_distance == 0)?;
        Some(goal_region.depth)
    }

    /// The most switch uses that any reachable state needs.
    pub fn max_depth(&self) -> u32 {
        self.regions.last().map_or(0, |region| region.depth)
    }

    /// The least distance to the goal of any reachable node.
    pub fn min_goal_distance(&self) -> u32 {
        self.regions
            .iter()
            .map(|region| region.goal_distance)
            .min()
            .unwrap_or(UNREACHED)
    }

    /// The number of nodes that can be reached in no mode.
    pub fn count_unreachable_nodes(&self) -> u32 {
        self.labels
            .iter()
            .filter(|&labels| *labels == [NO_REGION; MODE_COUNT])
            .count() as u32
    }

    fn get_label(&self, node: Node, mode: Mode) -> usize {
        self.labels[node][usize::from(mode)].into()
    }

    fn get_nodes(&self, label: usize) -> &[Node] {
        &self.nodes[self.regions[label].node_range.clone()]
    }

    /// Each switch of the region `label`, with the region that using it leads to.
    fn list_exits(&self, label: usize) -> impl Iterator<Item = (Node, usize)> {
        let mode = self.regions[label].mode;
        let switches = self
            .get_nodes(label)
            .iter()
            .filter(|&&node| self.space.toggle_bits[node] != 0);
        switches.map(move |&node| {
            (
                node,
                self.get_label(node, mode ^ self.space.toggle_bits[node]),
            )
        })
    }

    /// The fewest switch uses from each region to the goal.
    fn measure_remaining_uses(&self) -> Vec<u32> {
        let labels = 0..self.regions.len();
        let mut queue: Vec<usize> = labels
            .filter(|&label| self.regions[label].goal_distance == 0)
            .collect();
        let mut remaining = vec![UNREACHED; self.regions.len()];
        for &label in &queue {
            remaining[label] = 0;
        }
        let mut index = 0;
        while let Some(&label) = queue.get(index) {
            for (_, next) in self.list_exits(label) {
                if remaining[next] == UNREACHED {
                    remaining[next] = remaining[label] + 1;
                    queue.push(next);
                }
            }
            index += 1;
        }
        remaining
    }

    /// `None` if there is no solution. `grouped_bridges` yields the bridge node of each crossing
    /// that is in a group.
    pub fn analyze(&self, grouped_bridges: impl Iterator<Item = Node>) -> Option<SwitchAnalysis> {
        let (graph, space) = (self.graph, self.space);
        let solution_states = space.solve(graph, (graph.start, space.initial_mode))?;
        let solution: Vec<Node> = solution_states.iter().map(|&(node, _)| node).collect();
        let has_switch = |node: Node| space.toggle_bits[node] != 0;
        let mut metrics = Metrics::from_solution(graph, self.goal_distances, &solution, has_switch);
        metrics.min_switch_uses = self.min_switch_uses()?;

        let mut idle_switches: Vec<Node> = graph.nodes().filter(|&node| has_switch(node)).collect();
        idle_switches.retain(|&node| !solution.array_windows().any(|&pair| pair == [node, node]));
        let without_goal = &solution_states[..solution_states.len() - 1];
        let mut stages: Vec<usize> = without_goal
            .iter()
            .map(|&(node, mode)| self.get_label(node, mode))
            .collect();
        stages.dedup();

        let remaining_uses = self.measure_remaining_uses();
        let mut was_reachable = vec![false; graph.node_count()];
        let mut is_counted = vec![false; self.regions.len()];
        let mut best_distance = UNREACHED;
        // In the last stage the goal can be walked to, so no switch is tempting.
        for &stage in &stages[..stages.len() - 1] {
            best_distance = best_distance.min(self.regions[stage].goal_distance);
            for &node in self.get_nodes(stage) {
                was_reachable[node] = true;
            }
            for (switch, label) in self.list_exits(stage) {
                let is_wrong =
                    remaining_uses[label] > remaining_uses[stage] && !stages.contains(&label);
                let is_new = |&node: &Node| !was_reachable[node] && graph.can_hold_piece(node);
                if is_wrong && !is_counted[label] && self.get_nodes(label).iter().any(is_new) {
                    is_counted[label] = true;
                    idle_switches.retain(|&node| node != switch);
                    metrics.decoy_count += 1;
                    metrics.false_lead_count +=
                        u32::from(self.regions[label].goal_distance < best_distance);
                }
            }
        }
        let is_idle = |&bridge: &Node| {
            !solution
                .iter()
                .any(|&node| node == bridge || node == bridge + 1)
        };
        metrics.idle_piece_count =
            (idle_switches.len() + grouped_bridges.filter(is_idle).count()) as u32;
        Some(SwitchAnalysis {
            metrics,
            idle_switches,
            self_crossing_count: graph.count_self_crossings(&solution),
        })
    }
}
