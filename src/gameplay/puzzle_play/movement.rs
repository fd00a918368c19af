//! Moves the walker in a puzzle: along the queued steps, or freely up to each closed place.

use glam::Vec2;

use super::action_log::LogEntry;
use super::{PuzzlePlay, Step};
use crate::gameplay::event::SessionEvent;
use crate::maze::{Direction, Place};
use crate::puzzle::{Action, ActionError, Obstacle};
use crate::world::layout::{CELL_SPACING, PATH_HALF_WIDTH, direction_vector};
use crate::world::{Intent, WalkEvent, Walker};

/// One move in 0.16 seconds.
pub(super) const GLIDE_SPEED: f32 = CELL_SPACING / 0.16;
/// The delay between a switch use and the next step, in which the bridges finish moving.
const SWITCH_DELAY_SECONDS: f32 = 0.5;
/// The distance from a place's center at which a closed neighbor stops the walker. No substep covers
/// the rest of the distance to the neighbor.
const BARRIER_DISTANCE: f32 = CELL_SPACING / 2.0 - 1.0;
/// The distance from a barrier at which touching it counts as a new contact.
const CONTACT_RESET_DISTANCE: f32 = 0.5;

impl PuzzlePlay {
    /// Simulates one substep. `intent` is ignored while a queued step is under way.
    pub(in crate::gameplay) fn move_walker(
        &mut self,
        walker: &mut Walker,
        intent: Intent,
        seconds: f32,
    ) {
        if self.is_moving() {
            self.glide_walker(walker, seconds);
        } else {
            self.delay_seconds = (self.delay_seconds - seconds).max(0.0);
            self.walk_freely(walker, intent, seconds);
        }
    }

    /// A stationary walker in the player's place, at the legal offset nearest to `offset`.
    pub(in crate::gameplay) fn pose_walker(&self, offset: Vec2, heading: f32) -> Walker {
        let place = self.convert_place(self.state.place());
        let mut walker = Walker::posed(&self.grid, place, offset, heading);
        self.collide_with_barrier(&mut walker);
        walker
    }

    fn glide_walker(&mut self, walker: &mut Walker, mut seconds: f32) {
        *walker = Walker::posed(&self.grid, walker.place, walker.offset, walker.heading);
        loop {
            let delay_seconds = self.delay_seconds.min(seconds);
            self.delay_seconds -= delay_seconds;
            seconds -= delay_seconds;
            if self.is_centering {
                if !self.glide_toward(walker, Vec2::ZERO, &mut seconds) {
                    return;
                }
                self.is_centering = false;
            }
            let Some(&step) = self.queue.front().filter(|_| seconds > 0.0) else {
                return;
            };
            let direction = self.find_direction(step);
            let vector = direction.map_or_default(direction_vector);
            // From any other offset, a straight line to the exit could cross a wall.
            if walker
                .offset
                .distance(vector * walker.offset.dot(vector).max(0.0))
                > 1e-3
            {
                self.is_centering = true;
                continue;
            }
            if let Some(direction) = direction {
                walker.heading = Walker::looking(walker.place, direction).heading;
            }
            let edge = vector * CELL_SPACING / 2.0;
            if !self.glide_toward(walker, edge, &mut seconds) {
                return;
            }
            self.queue.pop_front();
            self.commit_step(step);
            (walker.place, walker.offset) = (self.convert_place(self.state.place()), -edge);
            if direction.is_some() {
                self.is_centering = true;
                (self.pending_events).push(SessionEvent::Footstep(walker.place.level));
            } else {
                self.delay_seconds = SWITCH_DELAY_SECONDS;
            }
        }
    }

    /// Moves toward the offset `target`, and subtracts the time taken. Returns whether it arrived.
    fn glide_toward(&self, walker: &mut Walker, target: Vec2, seconds: &mut f32) -> bool {
        let required_seconds = walker.offset.distance(target) / self.glide_speed;
        let has_arrived = required_seconds <= *seconds;
        walker.offset = if has_arrived {
            target
        } else {
            walker.offset.lerp(target, *seconds / required_seconds)
        };
        *seconds = (*seconds - required_seconds).max(0.0);
        has_arrived
    }

    /// `None` for a switch use.
    fn find_direction(&self, step: Step) -> Option<Direction> {
        let target = match step {
            Step::Append(LogEntry { action, .. }) => match action {
                Action::Move(place) => place,
                Action::UseSwitch => return None,
            },
            Step::Retract => self.log.path()[self.log.len() - 1],
        };
        self.state.place().at.direction_to(target.at)
    }

    fn walk_freely(&mut self, walker: &mut Walker, intent: Intent, seconds: f32) {
        let (next_walker, walk_events) = walker.step(intent, &self.grid, seconds);
        *walker = next_walker;
        for &event in &walk_events {
            if let WalkEvent::Entered(place) = event {
                let step = self.plan_step(&self.state, Action::Move(self.convert_place(place)));
                self.commit_step(step.expect("barriers stop the walker before a closed place"));
            }
            if self.is_solved() {
                // No move leaves the goal, so the walker continues to its center.
                (self.is_centering, self.glide_speed) = (true, Walker::SPRINT_SPEED);
                return;
            }
        }
        let contact = self.collide_with_barrier(walker);
        match contact {
            Some((place, obstacle)) if self.touched_place != Some(place) => {
                self.touched_place = Some(place);
                let coord = place.at;
                (self.pending_events).push(SessionEvent::Blocked { coord, obstacle });
            }
            Some(_) => {}
            None => {
                let is_near_barrier = self.list_barriers().any(|(vector, distance, ..)| {
                    walker.offset.dot(vector) > distance - CONTACT_RESET_DISTANCE
                });
                self.touched_place.take_if(|_| !is_near_barrier);
                (self.pending_events).extend(walk_events.iter().filter_map(|event| match event {
                    WalkEvent::Footstep(level) => Some(SessionEvent::Footstep(*level)),
                    WalkEvent::Entered(_) => None,
                }));
            }
        }
    }

    /// Moves `walker` back to the barrier that it has passed, if any. Returns the closed place.
    fn collide_with_barrier(&self, walker: &mut Walker) -> Option<(Place, Obstacle)> {
        let (vector, distance, place, obstacle) = (self.list_barriers())
            .find(|&(vector, distance, ..)| walker.offset.dot(vector) > distance)?;
        walker.offset -= vector * (walker.offset.dot(vector) - distance);
        Some((place, obstacle))
    }

    /// Each closed neighbor: the direction and distance of its barrier, its place and the cause.
    fn list_barriers(&self) -> impl Iterator<Item = (Vec2, f32, Place, Obstacle)> {
        (self.maze.grid.exits(self.state.place())).filter_map(|(direction, place)| {
            let Err(ActionError::Blocked(_, obstacle)) =
                self.plan_step(&self.state, Action::Move(place))
            else {
                return None;
            };
            let distance = match obstacle {
                // The foot of the ramp.
                Obstacle::ClosedBridge => PATH_HALF_WIDTH,
                _ => BARRIER_DISTANCE,
            };
            Some((direction_vector(direction), distance, place, obstacle))
        })
    }
}
