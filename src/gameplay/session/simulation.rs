//! The update loop: movement, the timer, lanterns, the gate and the tutorial.

use std::time::Duration;

use glam::Vec2;

use super::Session;
use crate::gameplay::event::SessionEvent;
use crate::gameplay::score::Score;
use crate::gameplay::tutorial::Prompt;
use crate::maze::{Graph, Level, Place};
use crate::world::{Intent, WalkEvent, Walker};

/// The distance in meters that triggers a lantern or the gate. Every path through a room comes closer.
const TRIGGER_RADIUS: f32 = 1.8;
/// The longest substep. A sprint covers 0.5 m in it, so it cannot skip a trigger or cross the gate.
const MAX_SUBSTEP_SECONDS: f32 = 1.0 / 20.0;
/// The total rotation, in radians, that completes [`Prompt::Turn`].
const TURN_PROMPT_ROTATION: f32 = 1.0;

impl Session {
    /// Simulates `seconds` of `intent`. To pause, stop calling it. It does nothing after the finish.
    pub fn tick(&mut self, intent: Intent, seconds: f32) -> Vec<SessionEvent> {
        let (intent, seconds) = (intent.bounded(), Walker::frame_time(seconds));
        let substep_count = (seconds / MAX_SUBSTEP_SECONDS).ceil().max(1.0);
        let substep_seconds = seconds / substep_count;
        let mut events = Vec::new();
        for _ in 0..substep_count as u32 {
            if self.score.is_some() {
                break;
            }
            self.is_timer_running |= intent.stride != Vec2::ZERO || !self.elapsed.is_zero();
            if self.is_timer_running {
                self.elapsed += Duration::from_secs_f32(substep_seconds);
            }
            if let Some(play) = &mut self.puzzle {
                play.move_walker(&mut self.walker, intent, substep_seconds);
                events.extend(play.take_events());
                if play.is_finished() {
                    self.finish(&mut events);
                }
                self.sync_lanterns();
            } else {
                self.move_walker(intent, substep_seconds, &mut events);
                self.collect_lantern(&mut events);
                self.check_goal(&mut events);
                self.update_tutorial(intent, substep_seconds);
            }
        }
        events
    }

    /// Rotates the player clockwise immediately, for mouse look.
    pub fn turn(&mut self, radians: f32) {
        self.update_walker(self.walker.turned(radians));
    }

    fn update_walker(&mut self, walker: Walker) {
        self.total_rotation += self.walker.forward().angle_to(walker.forward()).abs();
        self.walker = walker;
    }

    fn move_walker(&mut self, intent: Intent, seconds: f32, events: &mut Vec<SessionEvent>) {
        let previous_offset = self.walker.offset;
        let (walker, walk_events) = self.walker.step(intent, &self.maze().grid, seconds);
        self.update_walker(walker);
        let is_blocked = self.collide_with_gate(previous_offset);
        for event in walk_events {
            match event {
                // The controller counted the distance that the gate then took back.
                WalkEvent::Footstep(_) if is_blocked => {}
                WalkEvent::Footstep(level) => events.push(SessionEvent::Footstep(level)),
                WalkEvent::Entered(place) => {
                    events.push(SessionEvent::Entered(place));
                    events.extend(self.visit_place(place));
                }
            }
        }
    }

    /// The place whose center is within [`TRIGGER_RADIUS`] of the player.
    fn triggered_place(&self) -> Option<Place> {
        (self.walker.offset.length() < TRIGGER_RADIUS).then_some(self.walker.place)
    }

    fn collect_lantern(&mut self, events: &mut Vec<SessionEvent>) {
        let place = self.triggered_place();
        let lantern = (self.lanterns.iter_mut())
            .find(|lantern| !lantern.collected && Some(lantern.place) == place);
        if let Some(lantern) = lantern {
            lantern.collected = true;
            let remaining = self.remaining_lanterns().count();
            events.push(SessionEvent::Lantern { remaining });
            events.extend((remaining == 0).then_some(SessionEvent::GateOpened));
        }
    }

    fn check_goal(&mut self, events: &mut Vec<SessionEvent>) {
        let was_at_gate = self.is_at_gate;
        self.is_at_gate = self.triggered_place() == Some(self.maze().goal_place());
        if self.is_at_gate && self.is_gate_open() {
            self.finish(events);
        } else if self.is_at_gate && !was_at_gate {
            events.push(SessionEvent::GateShut);
        }
    }

    fn finish(&mut self, events: &mut Vec<SessionEvent>) {
        let score = Score::new(self.elapsed, self.move_count(), self.par(), self.hint_count);
        self.score = Some(Score {
            is_assisted: self.is_assisted,
            ..score.with_hint_cost(self.hint_cost())
        });
        events.push(SessionEvent::Finished);
    }

    fn update_tutorial(&mut self, intent: Intent, seconds: f32) {
        for (prompt, is_performed) in [
            (Prompt::Move, self.move_count() > 0),
            (Prompt::Turn, self.total_rotation > TURN_PROMPT_ROTATION),
            (Prompt::Sprint, intent.sprint),
            (Prompt::Hint, self.hint_count > 0),
        ] {
            if is_performed {
                self.tutorial.complete_prompt(prompt);
            }
        }
        let next_prompt = (self.tutorial).find_next_prompt(|prompt| self.is_triggered(prompt));
        self.tutorial.advance(next_prompt, seconds);
    }

    fn is_triggered(&self, prompt: Prompt) -> bool {
        let place = self.walker.place;
        match prompt {
            Prompt::Move | Prompt::Turn | Prompt::Goal | Prompt::Lanterns => true,
            Prompt::Bridge => place.level == Level::Bridge,
            Prompt::Tunnel => place.level == Level::Tunnel,
            Prompt::Map => self.move_count() >= 2,
            Prompt::Sprint => self.move_count() >= 10,
            Prompt::Hint => self.move_count() >= self.par() / 2,
            Prompt::Teleport => {
                self.maze().grid.neighbors(place).count() == 1 && self.can_teleport()
            }
        }
    }
}
