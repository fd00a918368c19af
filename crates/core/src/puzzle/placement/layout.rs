//! The variables of the switch search, and the random mutations of them.

use super::context::{Candidate, Placement, SearchContext};
use crate::maze::{Group, Level, Pieces, Rules, Switch};
use crate::puzzle::mode::{get_open_modes, get_toggle_bit};
use crate::puzzle::node_graph::{Node, NodeGraph};
use crate::puzzle::switch_space::SwitchSpace;

/// In a large maze, only the crossings and cells nearest the direct path are mutated. That bounds
/// the search space, and the number of grouped crossings that no solution passes.
const MAX_CROSSING_COUNT: usize = 26;
const MAX_SWITCH_NODE_COUNT: usize = 120;

#[derive(Clone, Copy)]
struct Crossing {
    bridge: Node,
    /// Whether the candidate maze's tunnel is on top at the start.
    is_swapped: bool,
    group: Option<Group>,
}

/// The values that mutations choose from.
pub(super) struct Domain {
    /// The bridge nodes of the crossings that may change.
    pub bridges: Vec<Node>,
    /// The nodes that may hold a switch. Not empty.
    switch_nodes: Vec<Node>,
    switch_kinds: Vec<Switch>,
    groups: Vec<Option<Group>>,
    max_switch_count: usize,
}

impl Domain {
    /// `None` if no node of `candidate` can hold a switch.
    pub fn new(context: &SearchContext, candidate: &Candidate) -> Option<Self> {
        let (group_counts, max_switch_counts) = match context.rules {
            Rules::Turntable => ([2, 2, 3, 3, 3], [2, 3, 4, 4, 5]),
            Rules::Locks => ([1, 1, 2, 3, 3], [3, 4, 5, 6, 7]),
            _ => ([0; 5], [2, 4, 5, 7, 8]),
        };
        let groups = Group::ALL[..context.tier.select(group_counts)]
            .iter()
            .copied();
        let wheel = context.rules.has_wheels().then_some(Switch::Wheel);
        let Candidate {
            graph,
            goal_distances,
            ..
        } = candidate;
        let start_distances = graph.search(graph.start, |_| true).distances;
        let get_path_length =
            |node: Node| start_distances[node].saturating_add(goal_distances[node]);
        let mut switch_nodes: Vec<Node> = graph
            .nodes()
            .filter(|&node| graph.can_hold_piece(node))
            .collect();
        switch_nodes.sort_by_key(|&node| get_path_length(node));
        switch_nodes.truncate(MAX_SWITCH_NODE_COUNT);
        let mut bridges: Vec<Node> = graph.bridges().collect();
        bridges.sort_by_key(|&bridge| get_path_length(bridge).min(get_path_length(bridge + 1)));
        bridges.truncate(MAX_CROSSING_COUNT);
        bridges.sort_unstable();
        (!switch_nodes.is_empty()).then(|| Self {
            bridges,
            switch_nodes,
            switch_kinds: groups.clone().map(Switch::Lever).chain(wheel).collect(),
            groups: groups.map(Some).chain([None]).collect(),
            max_switch_count: context.tier.select(max_switch_counts),
        })
    }
}

/// The switches, and the orientation and group of each crossing. `space` always agrees with them.
#[derive(Clone)]
pub(super) struct Layout {
    switches: Vec<(Node, Switch)>,
    crossings: Vec<Crossing>,
    pub space: SwitchSpace,
}

impl Layout {
    /// A random layout with as many switches as `domain` allows. `graph` must have a crossing.
    pub fn new(context: &mut SearchContext, graph: &NodeGraph, domain: &Domain) -> Self {
        let crossings = domain.bridges.iter().map(|&bridge| Crossing {
            bridge,
            is_swapped: false,
            group: None,
        });
        let mut layout = Self {
            switches: Vec::new(),
            crossings: crossings.collect(),
            space: SwitchSpace::new(
                graph,
                &Pieces {
                    rules: context.rules,
                    ..Pieces::default()
                },
            ),
        };
        for index in 0..layout.crossings.len() {
            layout.set_crossing(index, false, context.choose(&domain.groups));
        }
        for &switch in domain
            .switch_kinds
            .iter()
            .cycle()
            .take(domain.max_switch_count)
        {
            layout.add_switch(context.choose(&domain.switch_nodes), switch);
        }
        layout
    }

    pub fn switch_count(&self) -> u32 {
        self.switches.len() as u32
    }

    /// The number of levers beyond the first of each group.
    pub fn count_duplicate_levers(&self) -> u32 {
        let count_levers = |group| {
            self.switches
                .iter()
                .filter(|&&(_, switch)| switch == Switch::Lever(group))
                .count()
        };
        Group::ALL
            .map(|group| count_levers(group).saturating_sub(1) as u32)
            .iter()
            .sum()
    }

    /// The bridge node of each crossing that is in a group.
    pub fn grouped_bridges(&self) -> impl Iterator<Item = Node> {
        self.crossings
            .iter()
            .filter(|crossing| crossing.group.is_some())
            .map(|crossing| crossing.bridge)
    }

    fn set_crossing(&mut self, index: usize, is_swapped: bool, group: Option<Group>) {
        let bridge = self.crossings[index].bridge;
        self.crossings[index] = Crossing {
            bridge,
            is_swapped,
            group,
        };
        // Exactly one passage of a crossing is open in each mode.
        let open_modes = get_open_modes(
            if is_swapped {
                Level::Tunnel
            } else {
                Level::Bridge
            },
            group,
        );
        self.space.open_modes[bridge] = open_modes;
        self.space.open_modes[bridge + 1] = !open_modes;
    }

    /// Replaces the switch at `node`, if there is one.
    fn add_switch(&mut self, node: Node, switch: Switch) {
        self.remove_switch(node);
        self.switches.push((node, switch));
        self.space.toggle_bits[node] = get_toggle_bit(switch);
    }

    pub fn remove_switch(&mut self, node: Node) {
        self.switches.retain(|&(other, _)| other != node);
        self.space.toggle_bits[node] = 0;
    }

    /// Makes one random change.
    pub fn mutate(&mut self, context: &mut SearchContext, graph: &NodeGraph, domain: &Domain) {
        let roll = context.choose_index(16);
        if roll < 8 {
            let index = context.choose_index(self.crossings.len());
            let Crossing {
                is_swapped, group, ..
            } = self.crossings[index];
            if roll < 3 || !context.rules.has_levers() {
                self.set_crossing(index, !is_swapped, group);
            } else {
                self.set_crossing(
                    index,
                    context.choose(&[false, true]),
                    context.choose(&domain.groups),
                );
            }
            return;
        }
        if self.switches.is_empty() || (roll < 10 && self.switches.len() < domain.max_switch_count)
        {
            self.add_switch(
                context.choose(&domain.switch_nodes),
                context.choose(&domain.switch_kinds),
            );
            return;
        }
        let (node, switch) = context.choose(&self.switches);
        self.remove_switch(node);
        match roll {
            10 => {}
            11 => self.add_switch(node, context.choose(&domain.switch_kinds)),
            12 => {
                let index = context.choose_index(graph.neighbors(node).len());
                let neighbor = graph
                    .neighbors(node)
                    .nth(index)
                    .filter(|&next| graph.can_hold_piece(next));
                self.add_switch(neighbor.unwrap_or(node), switch);
            }
            _ => self.add_switch(context.choose(&domain.switch_nodes), switch),
        }
    }

    /// Drops each group that lacks a lever or a crossing, which changes no solution, and renumbers
    /// the remaining groups from 0.
    pub fn to_placement(&self, rules: Rules, candidate: &Candidate) -> Placement {
        let is_complete = |&group: &Group| {
            self.switches
                .iter()
                .any(|&(_, switch)| switch == Switch::Lever(group))
                && self
                    .crossings
                    .iter()
                    .any(|crossing| crossing.group == Some(group))
        };
        let complete_groups: Vec<Group> = Group::ALL.into_iter().filter(is_complete).collect();
        let renumber =
            |group| Some(Group::ALL[complete_groups.iter().position(|&other| other == group)?]);
        let get_coord = |node: Node| candidate.graph.places[node].at;

        let mut switches = self.switches.clone();
        switches.sort_unstable();
        let switches = switches
            .into_iter()
            .filter_map(|(node, switch)| match switch {
                Switch::Wheel => Some((get_coord(node), switch)),
                Switch::Lever(group) => Some((get_coord(node), Switch::Lever(renumber(group)?))),
            });
        let crossings = self.crossings.iter();
        let groups = crossings
            .clone()
            .filter_map(|crossing| Some((get_coord(crossing.bridge), renumber(crossing.group?)?)));
        let swapped = crossings.filter(|crossing| crossing.is_swapped);
        Placement {
            maze_seed: candidate.seed,
            swapped_crossings: swapped.map(|crossing| get_coord(crossing.bridge)).collect(),
            pieces: Pieces {
                rules,
                switches: switches.collect(),
                groups: groups.collect(),
                lanterns: Vec::new(),
            },
        }
    }
}
