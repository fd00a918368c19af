//! The state space of `tide`, `turntable` and `locks`: pairs of a node and a mode.

use super::mode::{MODE_COUNT, Mode, ModeSet, get_initial_mode, get_open_modes, get_toggle_bit};
use super::node_graph::{Node, NodeGraph};
use crate::maze::{Level, Pieces, Rules};

/// The effect of the pieces on each node of a [`NodeGraph`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct SwitchSpace {
    pub initial_mode: Mode,
    /// The modes in which each node may be entered.
    pub open_modes: Vec<ModeSet>,
    /// The mode bit that each node's switch toggles, or 0 without a switch.
    pub toggle_bits: Vec<Mode>,
}

impl SwitchSpace {
    pub fn new(graph: &NodeGraph, pieces: &Pieces) -> Self {
        let places = graph.places.iter();
        let open_modes = places.clone().map(|place| {
            if place.level == Level::Ground || pieces.rules == Rules::Thread {
                ModeSet::MAX
            } else {
                get_open_modes(place.level, pieces.group_at(place.at))
            }
        });
        let toggle_bits = places.map(|place| pieces.switch_at(place.at).map_or(0, get_toggle_bit));
        Self {
            initial_mode: get_initial_mode(pieces.rules),
            open_modes: open_modes.collect(),
            toggle_bits: toggle_bits.collect(),
        }
    }

    #[inline]
    pub fn is_open(&self, node: Node, mode: Mode) -> bool {
        self.open_modes[node] >> mode & 1 == 1
    }

    /// The states of a shortest solution from `source`, which is the first of them.
    pub fn solve(&self, graph: &NodeGraph, source: (Node, Mode)) -> Option<Vec<(Node, Mode)>> {
        let mut visited: Vec<ModeSet> = vec![0; graph.node_count()];
        visited[source.0] = 1 << source.1;
        // Each entry holds a state and the queue index of its predecessor.
        let mut queue = Vec::with_capacity(graph.node_count() * MODE_COUNT / 4);
        queue.push((source, 0));
        let mut index = 0;
        loop {
            let &((node, mode), _) = queue.get(index)?;
            if node == graph.goal {
                break;
            }
            let mut enqueue = |node: Node, mode: Mode| {
                if (self.open_modes[node] & !visited[node]) >> mode & 1 == 1 {
                    visited[node] |= 1 << mode;
                    queue.push(((node, mode), index));
                }
            };
            for next in graph.neighbors(node) {
                enqueue(next, mode);
            }
            enqueue(node, mode ^ self.toggle_bits[node]);
            index += 1;
        }
        let get_predecessor = |&index: &usize| (index > 0).then(|| queue[index].1);
        let indices = std::iter::successors(Some(index), get_predecessor);
        let mut states: Vec<_> = indices.map(|index| queue[index].0).collect();
        states.reverse();
        Some(states)
    }
}
