//! The part of a session that plays a puzzle.
//!
//! A command is validated against the *planned* state, which follows every queued step. Each step
//! is committed to the log when the walker reaches it, so the state matches what is on screen.

mod action_log;
mod commands;
mod hints;
mod movement;
mod routes;

use std::collections::VecDeque;
use std::sync::Arc;

use self::action_log::{ActionLog, LogEntry};
use super::event::SessionEvent;
use super::saved_session::RestoreError;
use crate::maze::{Cell, Grid, Maze, Place, Rules, Switch};
use crate::puzzle::{Action, Puzzle, State, SwitchPreview};

/// A queued change to the log.
#[derive(Clone, Copy, Debug)]
enum Step {
    Append(LogEntry),
    /// Removes the last move of a thread.
    Retract,
}

impl Step {
    fn apply_to(self, log: &mut ActionLog) {
        match self {
            Self::Append(entry) => log.push(entry),
            Self::Retract => log.truncate(log.len() - 1),
        }
    }
}

/// A puzzle in play. Its public methods name a place by its level at the start of the puzzle.
#[derive(Clone, Debug)]
pub struct PuzzlePlay {
    puzzle: Arc<Puzzle>,
    maze: Arc<Maze>,
    log: ActionLog,
    state: State,
    queue: VecDeque<Step>,
    /// Each hinted action with the state that it applies to, so that a hint survives an undo.
    hint: Vec<(State, Action)>,
    pending_events: Vec<SessionEvent>,
    /// Whether the walker must reach the center of its place before the next step.
    is_centering: bool,
    /// The speed of the queued moves, in meters per second.
    glide_speed: f32,
    /// The remaining delay after a switch use.
    delay_seconds: f32,
    /// The closed place that the walker is touching, so that it is reported once.
    touched_place: Option<Place>,
    // `set_state` derives the remaining fields.
    grid: Arc<Grid>,
    reachable_places: Vec<Place>,
    hint_path: Vec<Place>,
}

impl PuzzlePlay {
    pub(super) fn new(puzzle: Arc<Puzzle>, maze: Arc<Maze>, grid: Arc<Grid>) -> Self {
        let mut play = Self {
            log: ActionLog::new(&puzzle),
            state: puzzle.initial_state(),
            queue: VecDeque::new(),
            hint: Vec::new(),
            pending_events: Vec::new(),
            is_centering: false,
            glide_speed: movement::GLIDE_SPEED,
            delay_seconds: 0.0,
            touched_place: None,
            reachable_places: Vec::new(),
            hint_path: Vec::new(),
            puzzle,
            maze,
            grid,
        };
        play.set_state(play.state.clone());
        play
    }

    pub(super) fn restarted(&self) -> Self {
        Self::new(self.puzzle.clone(), self.maze.clone(), self.grid.clone())
    }

    /// The rules and the pieces.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The state after the moves made so far. It excludes those that are still queued.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// The switch under the player, once they have arrived.
    pub fn current_switch(&self) -> Option<Switch> {
        (self.puzzle.current_switch(&self.state)).filter(|_| !self.is_moving())
    }

    /// What using [`Self::current_switch`] would change.
    pub fn preview(&self) -> Option<SwitchPreview> {
        Some((self.puzzle).preview_switch(&self.state, self.current_switch()?))
    }

    /// The places that the player can reach without using a switch, their own included.
    pub fn reachable_places(&self) -> &[Place] {
        &self.reachable_places
    }

    /// Whether the thread has no legal move, so that the player must retract it.
    pub fn is_stuck(&self) -> bool {
        self.is_thread()
            && !self.is_moving()
            && !self.is_solved()
            && self.puzzle.legal_actions(&self.state).is_empty()
    }

    /// Whether there is a command to undo.
    pub fn can_undo(&self) -> bool {
        (self.log.len() > 0 || !self.queue.is_empty()) && !self.is_finished()
    }

    pub(super) fn is_moving(&self) -> bool {
        self.is_centering || !self.queue.is_empty()
    }

    /// Whether the walker has reached the center of the goal.
    pub(super) fn is_finished(&self) -> bool {
        self.is_solved() && !self.is_moving()
    }

    pub(super) fn grid(&self) -> &Arc<Grid> {
        &self.grid
    }

    pub(super) fn path(&self) -> &[Place] {
        self.log.path()
    }

    /// Converts a place from its initial level to its current one, or back.
    pub(super) fn convert_place(&self, place: Place) -> Place {
        Place::new(place.at, self.puzzle.current_level(&self.state, place))
    }

    pub(super) fn take_events(&mut self) -> Vec<SessionEvent> {
        std::mem::take(&mut self.pending_events)
    }

    pub(super) fn encode_log(&self) -> Vec<u8> {
        self.log.encode()
    }

    /// Replaces the log with the result of [`Self::encode_log`].
    pub(super) fn restore_log(&mut self, bytes: &[u8]) -> Result<(), RestoreError> {
        self.log = ActionLog::decode(&self.puzzle, &self.maze.grid, bytes)?;
        self.set_state(self.log.replay(&self.puzzle));
        self.is_centering = self.is_solved();
        Ok(())
    }

    fn is_thread(&self) -> bool {
        self.puzzle.rules() == Rules::Thread
    }

    fn is_solved(&self) -> bool {
        self.puzzle.is_solved(&self.state)
    }

    /// Applies a legal `step` to the log and the state, and queues its events.
    fn commit_step(&mut self, step: Step) {
        step.apply_to(&mut self.log);
        let Step::Append(LogEntry { action, .. }) = step else {
            self.set_state(self.log.replay(&self.puzzle));
            return self.pending_events.push(SessionEvent::Undone);
        };
        let state = self.puzzle.apply(&self.state, action);
        self.set_state(state.expect("steps are validated before they are committed"));
        let Action::Move(place) = action else {
            let switch = self.puzzle.current_switch(&self.state);
            return (self.pending_events).extend(switch.map(SessionEvent::SwitchUsed));
        };
        (self.pending_events).push(SessionEvent::Entered(self.convert_place(place)));
        if self.puzzle.pieces().has_lantern_at(place.at) {
            let remaining = self.puzzle.count_remaining_lanterns(&self.state);
            (self.pending_events).push(SessionEvent::Lantern { remaining });
            (self.pending_events).extend((remaining == 0).then_some(SessionEvent::GateOpened));
        }
    }

    fn set_state(&mut self, state: State) {
        self.state = state;
        self.touched_place = None;
        self.reachable_places = self.puzzle.find_reachable_places(&self.state);
        self.update_hint_path();
        for &(coord, group) in &self.puzzle.pieces().groups {
            let cell = match self.maze.grid[coord].bridge() {
                Some(axis) if self.state.is_turned(group) => Cell::crossing(axis.across()),
                _ => self.maze.grid[coord],
            };
            // Not `Arc::make_mut`: callers detect a change by pointer comparison.
            if self.grid[coord] != cell {
                let mut grid = Grid::clone(&self.grid);
                grid[coord] = cell;
                self.grid = Arc::new(grid);
            }
        }
    }
}
