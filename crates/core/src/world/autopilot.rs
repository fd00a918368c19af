//! Follows a path by producing the same [`Intent`] values as player input.
//!
//! Movement targets a point ahead on the path's centerline (pure pursuit), which rounds the
//! corners. The view targets a point farther ahead, so that it turns before the movement does.

use glam::Vec2;

use super::layout::{self, CELL_SPACING};
use super::{Intent, Walker};
use crate::maze::{Grid, Place};

/// The lookahead of the movement target, in meters. A much larger value would clip inner corners.
const MOVE_LOOKAHEAD: f32 = 2.6;
/// The lookahead of the view target, in meters. It never extends past a second corner.
const LOOK_LOOKAHEAD: f32 = CELL_SPACING / 2.0;
/// The fraction of the maximum turn rate per radian of heading error.
const TURN_GAIN: f32 = 1.6;
/// The distance from a stopping point at which deceleration starts, in meters.
const BRAKING_DISTANCE: f32 = 2.0;
/// The distance from the center of a place within which it counts as reached, in meters.
const ARRIVAL_RADIUS: f32 = 0.5;

/// Steers a [`Walker`] along a path of adjacent places, which may reverse direction.
#[derive(Clone, Debug)]
pub struct Autopilot {
    path: Vec<Place>,
    /// The index in `path` of the walker's place.
    path_index: usize,
    /// Whether the walker has reached the center of the current place, which a reversal requires.
    has_arrived: bool,
}

impl Autopilot {
    /// `path` must start at the walker's current place.
    pub fn new(path: Vec<Place>) -> Self {
        Self {
            path,
            path_index: 0,
            has_arrived: false,
        }
    }

    /// Whether the walker has reached the center of the last place.
    pub fn is_done(&self) -> bool {
        self.has_arrived && self.path_index + 1 == self.path.len()
    }

    /// The input for the next fixed step. It is neutral if `walker` is not on the path.
    pub fn steer(&mut self, walker: &Walker, grid: &Grid) -> Intent {
        if self.update_path_index(walker).is_none() || self.is_done() {
            return Intent::default();
        }
        let direction_to = |path_index: Option<usize>| {
            let place = *self.path.get(path_index?)?;
            let (direction, _) = grid.exits(walker.place).find(|&(_, next)| next == place)?;
            Some(layout::direction_vector(direction))
        };
        let to_previous = direction_to(self.path_index.checked_sub(1));
        let to_next = direction_to(Some(self.path_index + 1));

        match to_next {
            Some(to_next) if to_previous != Some(to_next) || self.has_arrived => {
                let to_previous = to_previous
                    .filter(|&to_previous| to_previous != to_next)
                    .unwrap_or(-to_next);
                follow_segment(walker, to_previous, to_next)
            }
            _ => {
                let look_direction =
                    to_previous.map_or(walker.forward(), |to_previous| -to_previous);
                seek(walker, -walker.offset / BRAKING_DISTANCE, look_direction)
            }
        }
    }

    /// Finds the next occurrence of the walker's place in the path, or else the previous one.
    fn update_path_index(&mut self, walker: &Walker) -> Option<()> {
        let path_index = (self.path_index..self.path.len())
            .chain((0..self.path_index).rev())
            .find(|&path_index| self.path[path_index] == walker.place)?;
        self.has_arrived &= path_index == self.path_index;
        self.has_arrived |= walker.offset.length() < ARRIVAL_RADIUS;
        self.path_index = path_index;
        Some(())
    }
}

/// Follows the centerline through a place. Both directions are unit vectors from its center.
fn follow_segment(walker: &Walker, to_previous: Vec2, to_next: Vec2) -> Intent {
    let progress = walker.offset.dot(to_next).max(0.0) - walker.offset.dot(to_previous).max(0.0);
    let direction_at = |lookahead: f32| {
        let distance = progress + lookahead;
        let segment = if distance < 0.0 { to_previous } else { to_next };
        (segment * distance.abs() - walker.offset).normalize_or(to_next)
    };
    seek(
        walker,
        direction_at(MOVE_LOOKAHEAD),
        direction_at(LOOK_LOOKAHEAD),
    )
}

/// Turns toward `look_direction` and moves along `move_direction`. The speed is scaled by the
/// cosine of the heading error.
fn seek(walker: &Walker, move_direction: Vec2, look_direction: Vec2) -> Intent {
    let forward = walker.forward();
    let move_direction = move_direction.clamp_length_max(1.0);
    let alignment = forward.dot(look_direction).max(0.0);
    Intent {
        stride: Vec2::new(
            move_direction.dot(forward.perp()),
            move_direction.dot(forward),
        ) * alignment,
        turn: (forward.angle_to(look_direction) * TURN_GAIN).clamp(-1.0, 1.0),
        sprint: false,
    }
}
