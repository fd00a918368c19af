//! A maze as adjacency lists over dense node indices, which every search in this module reads.

use std::collections::VecDeque;

use arrayvec::ArrayVec;

use crate::maze::{Coord, Graph, Level, Place};

/// An index into the places of a [`NodeGraph`].
pub(super) type Node = usize;

/// The distance of a node that a search did not reach.
pub(super) const UNREACHED: u32 = u32::MAX;

/// Nodes are in row order, and a crossing's tunnel directly follows its bridge.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct NodeGraph {
    pub places: Vec<Place>,
    adjacency: Vec<ArrayVec<u16, 8>>,
    pub start: Node,
    pub goal: Node,
}

impl NodeGraph {
    /// `None` if `start` or `goal` is not a ground place with a neighbor. `graph` must have fewer
    /// than 65,536 places.
    pub fn new(graph: &impl Graph, start: Coord, goal: Coord) -> Option<Self> {
        let places: Vec<Place> = graph.places().collect();
        let list_neighbors = |&place| {
            let nodes = graph
                .neighbors(place)
                .filter_map(|next| find_node(&places, next));
            nodes.map(|node| node as u16).collect()
        };
        Some(Self {
            adjacency: places.iter().map(list_neighbors).collect(),
            start: find_node(&places, Place::ground(start))?,
            goal: find_node(&places, Place::ground(goal))?,
            places,
        })
    }

    pub fn node_count(&self) -> usize {
        self.places.len()
    }

    pub fn nodes(&self) -> std::ops::Range<Node> {
        0..self.node_count()
    }

    pub fn find_node(&self, place: Place) -> Option<Node> {
        find_node(&self.places, place)
    }

    #[inline]
    pub fn neighbors(&self, node: Node) -> impl ExactSizeIterator<Item = Node> {
        self.adjacency[node].iter().map(|&next| next.into())
    }

    /// Whether a switch or a lantern may stand on `node`.
    pub fn can_hold_piece(&self, node: Node) -> bool {
        self.places[node].level == Level::Ground && node != self.start && node != self.goal
    }

    /// The bridge node of each crossing. Its tunnel is the next node.
    pub fn bridges(&self) -> impl Iterator<Item = Node> {
        self.nodes()
            .filter(|&node| self.places[node].level == Level::Bridge)
    }

    /// The number of crossings whose bridge and tunnel are both on `path`.
    pub fn count_self_crossings(&self, path: &[Node]) -> u32 {
        let is_self_crossing =
            |bridge: &Node| path.contains(bridge) && path.contains(&(bridge + 1));
        self.bridges().filter(is_self_crossing).count() as u32
    }

    /// Breadth-first search from `source` through the nodes that satisfy `can_enter`. It does not
    /// continue past the goal, unless the goal is `source`.
    pub fn search(&self, source: Node, can_enter: impl Fn(Node) -> bool) -> SearchTree {
        let mut distances = vec![UNREACHED; self.node_count()];
        let mut predecessors = vec![source; self.node_count()];
        distances[source] = 0;
        let mut queue = VecDeque::from([source]);
        while let Some(node) = queue.pop_front() {
            for next in self.neighbors(node) {
                if distances[next] == UNREACHED && can_enter(next) {
                    distances[next] = distances[node] + 1;
                    predecessors[next] = node;
                    if next != self.goal {
                        queue.push_back(next);
                    }
                }
            }
        }
        SearchTree {
            distances,
            predecessors,
        }
    }

    /// The distance from each node to the goal with every passage open.
    pub fn measure_goal_distances(&self) -> Vec<u32> {
        self.search(self.goal, |_| true).distances
    }
}

fn find_node(places: &[Place], place: Place) -> Option<Node> {
    let sort_key = |place: &Place| (place.at.y, place.at.x, place.level as u8);
    places
        .binary_search_by_key(&sort_key(&place), sort_key)
        .ok()
}

/// The result of [`NodeGraph::search`].
pub(super) struct SearchTree {
    pub distances: Vec<u32>,
    predecessors: Vec<Node>,
}

impl SearchTree {
    pub fn is_reached(&self, node: Node) -> bool {
        self.distances[node] != UNREACHED
    }

    /// The nodes after the source on a shortest path to `target`, or `None` if it was not reached.
    pub fn reconstruct_path(&self, target: Node) -> Option<Vec<Node>> {
        let distance = self.is_reached(target).then_some(self.distances[target])?;
        let ancestors = std::iter::successors(Some(target), |&node| Some(self.predecessors[node]));
        let mut path: Vec<Node> = ancestors.take(distance as usize).collect();
        path.reverse();
        Some(path)
    }
}
