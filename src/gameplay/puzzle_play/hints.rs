//! Hints from the exact solver.

use super::PuzzlePlay;
use super::action_log::ActionLog;
use crate::maze::Place;
use crate::puzzle::{Action, State};
use crate::world::Walker;

/// The number of moves that a hint highlights under `thread`, which has no switch to end it.
const THREAD_HINT_LENGTH: usize = 4;

impl PuzzlePlay {
    /// The next action of the last hint, while the player is on its route.
    pub fn hint_action(&self) -> Option<Action> {
        self.list_hinted_actions(&self.state).next()
    }

    pub(in crate::gameplay) fn hint_path(&self) -> &[Place] {
        &self.hint_path
    }

    /// The number of hinted actions that remain.
    pub(in crate::gameplay) fn hint_length(&self) -> usize {
        self.list_hinted_actions(&self.state).count()
    }

    /// Returns whether the hint is new, or retracted the thread.
    pub(in crate::gameplay) fn take_hint(&mut self, walker: &mut Walker) -> bool {
        let mut log = self.compute_planned_log();
        let planned_length = log.len();
        let mut actions = self.truncate_to_solvable(&mut log);
        if self.is_thread() {
            actions.truncate(THREAD_HINT_LENGTH);
        } else if let Some(index) = actions.iter().position(|&a| a == Action::UseSwitch) {
            actions.truncate(index + 1);
        }
        let state = log.replay(&self.puzzle);
        let is_rewound = log.len() < planned_length;
        let is_new = self.list_hinted_actions(&state).count() < actions.len();
        if is_rewound {
            self.rewind_to(log, walker);
        }
        if is_new {
            self.set_hint(state, &actions);
        }
        is_new || is_rewound
    }

    /// Hints at the first `action_count` actions of a shortest solution.
    pub(in crate::gameplay) fn restore_hint(&mut self, action_count: usize) {
        let mut actions = self.puzzle.solve(&self.state).unwrap_or_default();
        actions.truncate(action_count);
        self.set_hint(self.state.clone(), &actions);
    }

    /// The player's place and the places of a shortest solution from it, if there is one.
    pub(in crate::gameplay) fn find_remaining_path(&self) -> Vec<Place> {
        let mut path = vec![self.state.place()];
        for action in self.puzzle.solve(&self.state).unwrap_or_default() {
            path.push(match action {
                Action::Move(place) => place,
                Action::UseSwitch => path[path.len() - 1],
            });
        }
        path
    }

    /// Truncates `log` to its longest prefix that has a solution, and returns a shortest one.
    pub(super) fn truncate_to_solvable(&self, log: &mut ActionLog) -> Vec<Action> {
        loop {
            match self.puzzle.solve(&log.replay(&self.puzzle)) {
                Some(actions) => return actions,
                // The initial state has a solution, so the log is not empty.
                None => log.truncate(log.len() - 1),
            }
        }
    }

    pub(super) fn update_hint_path(&mut self) {
        let places = (self.list_hinted_actions(&self.state)).filter_map(|action| match action {
            Action::Move(place) => Some(self.convert_place(place)),
            Action::UseSwitch => None,
        });
        self.hint_path = places.collect();
    }

    fn list_hinted_actions(&self, state: &State) -> impl Iterator<Item = Action> {
        let entries = self.hint.iter().skip_while(move |entry| entry.0 != *state);
        entries.map(|&(_, action)| action)
    }

    fn set_hint(&mut self, mut state: State, actions: &[Action]) {
        self.hint.clear();
        for &action in actions {
            let next_state = (self.puzzle.apply(&state, action)).expect("solutions are legal");
            self.hint.push((state, action));
            state = next_state;
        }
        self.update_hint_path();
    }
}
