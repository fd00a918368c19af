//! Which actions are legal in a state, and the state that each leads to.

use super::definition::Puzzle;
use super::mode::{HIGH_TIDE, get_current_level, get_toggle_bit};
use super::state::{Action, ActionError, Obstacle, State, SwitchPreview};
use crate::maze::{Level, Place, Rules, Switch};

impl Puzzle {
    /// The state before the first action.
    pub fn initial_state(&self) -> State {
        let place = self.graph.places[self.graph.start];
        State {
            place,
            mode: self.space.initial_mode,
            thread: Vec::from_iter((self.rules() == Rules::Thread).then_some(place)),
        }
    }

    /// Whether the player has reached the goal. No action is legal afterwards.
    pub fn is_solved(&self, state: &State) -> bool {
        state.place == self.graph.places[self.graph.goal]
    }

    /// The level that `place` is on in `state`. It is [`Level::Bridge`] for the passage on top.
    pub fn current_level(&self, state: &State, place: Place) -> Level {
        get_current_level(place.level, self.pieces().group_at(place.at), state.mode)
    }

    /// The switch at the player's place.
    pub fn current_switch(&self, state: &State) -> Option<Switch> {
        self.pieces().switch_at(state.place.at)
    }

    /// The number of lanterns that are not collected yet.
    pub fn count_remaining_lanterns(&self, state: &State) -> usize {
        let lanterns = self.pieces().lanterns.iter();
        lanterns
            .filter(|&&coord| !state.has_collected(coord))
            .count()
    }

    /// Why `place` cannot be entered in `state`, wherever the player is.
    pub fn find_obstacle(&self, state: &State, place: Place) -> Option<Obstacle> {
        let Some(node) = self.graph.find_node(place) else {
            return Some(Obstacle::OutsideMaze);
        };
        if !self.space.is_open(node, state.mode) {
            Some(if state.is_tide_high() {
                Obstacle::FloodedTunnel
            } else {
                Obstacle::ClosedBridge
            })
        } else if state.thread.contains(&place) {
            Some(Obstacle::Thread)
        } else if node == self.graph.goal && self.count_remaining_lanterns(state) > 0 {
            Some(Obstacle::LockedGoal)
        } else {
            None
        }
    }

    /// Whether [`Puzzle::find_obstacle`] finds none. It does not check adjacency.
    pub fn can_enter(&self, state: &State, place: Place) -> bool {
        self.find_obstacle(state, place).is_none()
    }

    /// The actions that [`Puzzle::apply`] accepts: moves in neighbor order, then the switch.
    pub fn legal_actions(&self, state: &State) -> Vec<Action> {
        let neighbors = self.graph.neighbors(self.get_node(state.place));
        let moves = neighbors.map(|node| Action::Move(self.graph.places[node]));
        let actions = moves.chain([Action::UseSwitch]);
        actions
            .filter(|&action| self.apply(state, action).is_ok())
            .collect()
    }

    /// The state after `action`.
    pub fn apply(&self, state: &State, action: Action) -> Result<State, ActionError> {
        if self.is_solved(state) {
            return Err(ActionError::AlreadySolved);
        }
        let from = state.place;
        let mut next_state = state.clone();
        match action {
            Action::UseSwitch => {
                let switch = self
                    .current_switch(state)
                    .ok_or(ActionError::NoSwitch(from.at))?;
                next_state.mode ^= get_toggle_bit(switch);
            }
            Action::Move(to) => {
                let mut neighbors = self.graph.neighbors(self.get_node(from));
                if !neighbors.any(|node| self.graph.places[node] == to) {
                    return Err(ActionError::NotAdjacent { from, to });
                }
                if let Some(obstacle) = self.find_obstacle(state, to) {
                    return Err(ActionError::Blocked(to, obstacle));
                }
                next_state.place = to;
                if self.rules() == Rules::Thread {
                    next_state.thread.push(to);
                }
            }
        }
        Ok(next_state)
    }

    /// The state after a log of `actions` from the initial state. To undo, replay a shorter log.
    pub fn replay(&self, actions: &[Action]) -> Result<State, ActionError> {
        self.apply_all(self.initial_state(), actions)
    }

    /// The state after `actions` from `state`.
    pub fn apply_all(&self, state: State, actions: &[Action]) -> Result<State, ActionError> {
        actions
            .iter()
            .try_fold(state, |state, &action| self.apply(&state, action))
    }

    /// What using `switch` in `state` would change, wherever the player is.
    pub fn preview_switch(&self, state: &State, switch: Switch) -> SwitchPreview {
        let next_mode = state.mode ^ get_toggle_bit(switch);
        let list_places_open_only_in = |open_mode, closed_mode| {
            let nodes = self.graph.nodes().filter(|&node| {
                self.space.is_open(node, open_mode) && !self.space.is_open(node, closed_mode)
            });
            nodes.map(|node| self.graph.places[node]).collect()
        };
        let groups = self.pieces().groups.iter();
        SwitchPreview {
            is_tide_high: next_mode & HIGH_TIDE != 0,
            turned_crossings: groups
                .filter(|&&(_, group)| switch == Switch::Lever(group))
                .map(|&(coord, _)| coord)
                .collect(),
            opened_places: list_places_open_only_in(next_mode, state.mode),
            closed_places: list_places_open_only_in(state.mode, next_mode),
        }
    }
}
