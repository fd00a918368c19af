//! Exact searches from any state: for hints, the autopilot and click-to-walk.

use super::definition::Puzzle;
use super::node_graph::{Node, SearchTree};
use super::simple_paths::find_shortest_solution;
use super::state::{Action, State};
use crate::maze::{Place, Rules};

impl Puzzle {
    /// A shortest list of actions that solves the puzzle from `state`. Its first action is the hint.
    ///
    /// `None` if no solution is left, which happens only under [`Rules::Thread`].
    pub fn solve(&self, state: &State) -> Option<Vec<Action>> {
        if self.is_solved(state) {
            return Some(Vec::new());
        }
        let nodes: Vec<Node> = if self.rules() == Rules::Thread {
            let prefix: Vec<Node> = state
                .thread
                .iter()
                .map(|&place| self.get_node(place))
                .collect();
            // `Puzzle::new` finished the same search from the start, so the step limit holds.
            let mut path = find_shortest_solution(&self.graph, &self.lanterns, &prefix).ok()??;
            path.split_off(prefix.len() - 1)
        } else {
            let states = self
                .space
                .solve(&self.graph, (self.get_node(state.place), state.mode))?;
            states.into_iter().map(|(node, _)| node).collect()
        };
        let to_action = |&[from, to]: &[Node; 2]| {
            if from == to {
                Action::UseSwitch
            } else {
                Action::Move(self.graph.places[to])
            }
        };
        Some(nodes.array_windows().map(to_action).collect())
    }

    /// The moves of a shortest walk to `target` that uses no switch. Empty at `target` itself.
    ///
    /// A walk to a locked goal exists only if it collects the remaining lanterns without a detour.
    pub fn find_walk(&self, state: &State, target: Place) -> Option<Vec<Action>> {
        let path = self
            .search_walks(state)
            .reconstruct_path(self.graph.find_node(target)?)?;
        let actions: Vec<Action> = self
            .get_places(&path)
            .into_iter()
            .map(Action::Move)
            .collect();
        self.apply_all(state.clone(), &actions)
            .is_ok()
            .then_some(actions)
    }

    /// The places that [`Puzzle::find_walk`] reaches, the player's included, in row order.
    pub fn find_reachable_places(&self, state: &State) -> Vec<Place> {
        let tree = self.search_walks(state);
        let is_reachable = |&node: &Node| {
            if node == self.graph.goal {
                self.find_walk(state, self.graph.places[node]).is_some()
            } else {
                tree.is_reached(node)
            }
        };
        let nodes = self.graph.nodes().filter(is_reachable);
        nodes.map(|node| self.graph.places[node]).collect()
    }

    fn search_walks(&self, state: &State) -> SearchTree {
        let can_move = !self.is_solved(state);
        self.graph.search(self.get_node(state.place), |node| {
            can_move && (node == self.graph.goal || self.can_enter(state, self.graph.places[node]))
        })
    }
}
