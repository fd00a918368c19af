//! The actions of a puzzle session, grouped into the commands that undo removes.

use crate::gameplay::saved_session::RestoreError;
use crate::maze::{Direction, Grid, Place};
use crate::puzzle::{Action, Puzzle, State};

/// The stored byte of [`Action::UseSwitch`]. A move is stored as its direction bit.
const SWITCH_BYTE: u8 = 16;
/// Set in the stored byte of each action but the first of its command.
const CONTINUATION_BIT: u8 = 32;

#[derive(Clone, Copy, Debug)]
pub(super) struct LogEntry {
    pub action: Action,
    pub starts_command: bool,
}

/// A legal sequence of actions from the initial state.
#[derive(Clone, Debug)]
pub(super) struct ActionLog {
    entries: Vec<LogEntry>,
    /// The start, then the player's place after each entry.
    path: Vec<Place>,
}

impl ActionLog {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self {
            entries: Vec::new(),
            path: vec![puzzle.initial_state().place()],
        }
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn path(&self) -> &[Place] {
        &self.path
    }

    pub fn push(&mut self, entry: LogEntry) {
        self.path.push(match entry.action {
            Action::Move(place) => place,
            Action::UseSwitch => self.path[self.len()],
        });
        self.entries.push(entry);
    }

    pub fn truncate(&mut self, action_count: usize) {
        self.entries.truncate(action_count);
        self.path.truncate(action_count + 1);
    }

    /// The index of the first action of the last command.
    pub fn find_last_command(&self) -> Option<usize> {
        self.entries.iter().rposition(|entry| entry.starts_command)
    }

    pub fn replay(&self, puzzle: &Puzzle) -> State {
        let actions: Vec<Action> = self.entries.iter().map(|entry| entry.action).collect();
        puzzle.replay(&actions).expect("logged actions are legal")
    }

    /// One byte for each action.
    pub fn encode(&self) -> Vec<u8> {
        let encode_entry = |(entry, [from, to]): (&LogEntry, &[Place; 2])| {
            let byte = (from.at.direction_to(to.at)).map_or(SWITCH_BYTE, Direction::bit);
            byte | (u8::from(!entry.starts_command) * CONTINUATION_BIT)
        };
        let entries = self.entries.iter().zip(self.path.array_windows());
        entries.map(encode_entry).collect()
    }

    /// The inverse of [`Self::encode`]. It validates each action. `grid` is the initial grid.
    pub fn decode(puzzle: &Puzzle, grid: &Grid, bytes: &[u8]) -> Result<Self, RestoreError> {
        let (mut log, mut state) = (Self::new(puzzle), puzzle.initial_state());
        for (&byte, number) in bytes.iter().zip(1..) {
            let action = match byte & !CONTINUATION_BIT {
                SWITCH_BYTE => Action::UseSwitch,
                bit => (grid.exits(state.place()))
                    .find(|(direction, _)| direction.bit() == bit)
                    .map(|(_, place)| Action::Move(place))
                    .ok_or(RestoreError::BlockedMove(number))?,
            };
            state = (puzzle.apply(&state, action))
                .map_err(|error| RestoreError::IllegalAction(number, error))?;
            log.push(LogEntry {
                action,
                starts_command: byte & CONTINUATION_BIT == 0 || number == 1,
            });
        }
        Ok(log)
    }
}
