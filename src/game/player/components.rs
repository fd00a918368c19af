//! The components of the player entity.

use bevy::{math::DVec3, prelude::*};

use crate::{
    gameplay::{NewRecords, Session, SessionEvent},
    world::{self, Intent, geometry::board::compute_floor_height, layout::cell_center},
};

/// The duration of the fade that hides a teleport.
pub(super) const FADE_SECONDS: f32 = 0.45;

/// Exists from the start of a session until its result is dismissed.
#[derive(Component)]
pub struct Player {
    /// The rules and the state of the session.
    pub session: Session,
    /// Radians above the horizon.
    pub pitch: f32,
    /// Whether the full map is shown.
    pub is_map_open: bool,
    /// Whether a puzzle is seen as a board, and not in first person.
    pub shows_board: bool,
    /// The records that the finished session broke.
    pub new_records: NewRecords,
    pub(super) intent: Intent,
    /// What the latest fixed step added to the position and to the heading.
    pub(super) last_step: (DVec3, f32),
    pub(super) fade_remaining: f32,
}

/// Steers the player along the optimal path. Such a session is neither saved nor recorded.
#[derive(Component, Deref, DerefMut)]
pub struct Autopilot(pub(super) world::Autopilot);

/// Stops the autopilot, as during a camera transition.
#[derive(Component)]
pub struct AutopilotPaused;

/// Something that happened to the player.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum GameplayEvent {
    /// A consequence of moving.
    Session(SessionEvent),
    /// A hint was taken.
    Hint,
    /// The player teleported to a junction.
    Teleport,
}

impl Player {
    pub(super) fn new(session: Session) -> Self {
        Self {
            session,
            pitch: 0.0,
            is_map_open: false,
            shows_board: true,
            new_records: default(),
            intent: default(),
            last_step: default(),
            fade_remaining: 0.0,
        }
    }

    /// The position of the feet and the heading, interpolated between the last two fixed steps.
    pub fn interpolated_pose(&self, time: &Time<Fixed>) -> (DVec3, f32) {
        let (translation, rotation) = self.last_step;
        let lag = 1.0 - time.overstep_fraction();
        let walker = self.session.walker();
        let mut position = self.session.position() - translation * f64::from(lag);
        if self.session.puzzle().is_some() {
            // The floors of a board have their own heights.
            let offset = (position - cell_center(walker.place.at)).xz().as_vec2();
            position.y = compute_floor_height(self.session.grid(), walker.place, offset).into();
        }
        (position, walker.heading - rotation * lag)
    }

    /// The opacity of the black overlay, from 0 to 1. A teleport fades, as fast motion causes nausea.
    pub fn fade(&self) -> f32 {
        self.fade_remaining / FADE_SECONDS
    }
}
