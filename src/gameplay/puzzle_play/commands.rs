//! The player's commands: a click, a step, a switch use and undo.

use super::action_log::{ActionLog, LogEntry};
use super::movement::GLIDE_SPEED;
use super::routes::RouteFinder;
use super::{PuzzlePlay, Step};
use crate::gameplay::event::SessionEvent;
use crate::maze::{Coord, Direction, Place};
use crate::puzzle::{Action, ActionError, State};
use crate::world::Walker;

/// A queue longer than this many steps speeds up in proportion.
const FULL_DURATION_STEP_COUNT: f32 = 5.0;
const MAX_SPEED_FACTOR: f32 = 2.0;

impl PuzzlePlay {
    /// Whether a click on `target` would move the player.
    pub fn can_walk_to(&self, target: Coord) -> bool {
        self.plan_click(&self.compute_planned_state(), target)
            .is_some()
    }

    pub(in crate::gameplay) fn walk_to(&mut self, target: Coord) -> bool {
        let state = self.compute_planned_state();
        if let Some(steps) = self.plan_click(&state, target) {
            return self.enqueue_steps(steps);
        }
        if !self.puzzle.is_solved(&state) {
            let blockage = self.create_route_finder(&state).find_blockage(target);
            (self.pending_events).extend(
                blockage.map(|(coord, obstacle)| SessionEvent::Blocked { coord, obstacle }),
            );
        }
        false
    }

    pub(in crate::gameplay) fn step(&mut self, direction: Direction) -> bool {
        let state = self.compute_planned_state();
        (self.maze.grid.step(state.place(), direction))
            .is_some_and(|place| self.enqueue_action(&state, Action::Move(place)))
    }

    pub(in crate::gameplay) fn use_switch(&mut self) -> bool {
        self.enqueue_action(&self.compute_planned_state(), Action::UseSwitch)
    }

    pub(in crate::gameplay) fn undo(&mut self, walker: &mut Walker) -> bool {
        if !self.can_undo() {
            return false;
        }
        let mut log = self.compute_planned_log();
        log.truncate(log.find_last_command().unwrap_or_default());
        self.rewind_to(log, walker);
        true
    }

    /// Queues a shortest solution, after retracting a thread that has none. Each action is a command.
    pub(in crate::gameplay) fn play_solution(&mut self) -> bool {
        let mut log = self.compute_planned_log();
        let planned_length = log.len();
        let actions = self.truncate_to_solvable(&mut log);
        let retractions = std::iter::repeat_n(Step::Retract, planned_length - log.len());
        let commands = actions
            .into_iter()
            .flat_map(|action| create_command([action]));
        let is_queued = self.enqueue_steps(retractions.chain(commands).collect());
        self.glide_speed = GLIDE_SPEED;
        is_queued
    }

    /// The step that `action` means in `state`: a move to the thread's previous place retracts it.
    pub(super) fn plan_step(&self, state: &State, action: Action) -> Result<Step, ActionError> {
        let previous_place: Option<&Place> = state.thread().iter().nth_back(1);
        if previous_place.is_some_and(|&place| action == Action::Move(place))
            && !self.puzzle.is_solved(state)
        {
            return Ok(Step::Retract);
        }
        self.puzzle.apply(state, action)?;
        Ok(Step::Append(LogEntry {
            action,
            starts_command: true,
        }))
    }

    pub(super) fn compute_planned_log(&self) -> ActionLog {
        let mut log = self.log.clone();
        for step in &self.queue {
            step.apply_to(&mut log);
        }
        log
    }

    /// Replaces the log and the queue with `log`, and moves `walker` to its end immediately.
    pub(super) fn rewind_to(&mut self, log: ActionLog, walker: &mut Walker) {
        self.set_state(log.replay(&self.puzzle));
        self.log = log;
        self.queue.clear();
        (self.is_centering, self.delay_seconds) = (false, 0.0);
        *walker = self.pose_walker(glam::Vec2::ZERO, walker.heading);
        self.pending_events.push(SessionEvent::Undone);
    }

    fn compute_planned_state(&self) -> State {
        if self.queue.is_empty() {
            self.state.clone()
        } else {
            self.compute_planned_log().replay(&self.puzzle)
        }
    }

    fn create_route_finder<'a>(&'a self, state: &'a State) -> RouteFinder<'a> {
        RouteFinder {
            puzzle: &self.puzzle,
            maze: &self.maze,
            state,
        }
    }

    /// A walk takes precedence over a retraction, so that the thread can cross itself by a click.
    fn plan_click(&self, state: &State, target: Coord) -> Option<Vec<Step>> {
        if target == state.place().at || self.puzzle.is_solved(state) {
            return None;
        }
        let walk = self.create_route_finder(state).find_walk(target);
        walk.map(|actions| create_command(actions).collect())
            .or_else(|| {
                let mut places = state.thread().iter().rev();
                let move_count = places.position(|place| place.at == target)?;
                Some(vec![Step::Retract; move_count])
            })
    }

    fn enqueue_action(&mut self, state: &State, action: Action) -> bool {
        let result = self.plan_step(state, action);
        if let Err(ActionError::Blocked(Place { at: coord, .. }, obstacle)) = result {
            (self.pending_events).push(SessionEvent::Blocked { coord, obstacle });
        }
        result.is_ok_and(|step| self.enqueue_steps(vec![step]))
    }

    /// Returns whether `steps` is nonempty.
    fn enqueue_steps(&mut self, steps: Vec<Step>) -> bool {
        self.queue.extend(&steps);
        let speed_factor = self.queue.len() as f32 / FULL_DURATION_STEP_COUNT;
        self.glide_speed = GLIDE_SPEED * speed_factor.clamp(1.0, MAX_SPEED_FACTOR);
        !steps.is_empty()
    }
}

/// The steps of one command.
fn create_command(actions: impl IntoIterator<Item = Action>) -> impl Iterator<Item = Step> {
    actions.into_iter().enumerate().map(|(index, action)| {
        Step::Append(LogEntry {
            action,
            starts_command: index == 0,
        })
    })
}
