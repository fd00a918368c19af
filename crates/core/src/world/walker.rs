//! The character controller: a pure function from a walker, an intent and a grid to the next
//! walker.
//!
//! A walker stores a place and an offset within it, and changes place only through [`Grid::step`].
//! So at any speed and frame rate, it cannot pass through a wall, leave a bridge, or turn or change
//! level inside a crossing.

use std::f32::consts::{PI, TAU};

use glam::{DVec3, Vec2, Vec3Swizzles};

use super::layout::{self, CELL_SPACING, PATH_HALF_WIDTH};
use crate::maze::{Direction, Grid, Level, Place};

/// The distance from the centerline of a path at which the collision circle touches a wall.
const MAX_LATERAL_OFFSET: f32 = PATH_HALF_WIDTH - Walker::RADIUS;
/// The maximum substep. The distance covered in it at a sprint is well below [`Walker::RADIUS`].
const MAX_SUBSTEP_SECONDS: f32 = 1.0 / 60.0;
/// The exponential rate at which the velocity approaches its target, per second.
const VELOCITY_SMOOTHING_RATE: f32 = 12.0;
/// The exponential rate at which a turn speeds up. It is low, so that a key tap is a fine
/// adjustment.
const TURN_START_RATE: f32 = 9.0;
/// The exponential rate at which a turn slows down. It is high, so that the view does not
/// overshoot.
const TURN_STOP_RATE: f32 = 28.0;
/// The distance between footsteps, in meters.
const FOOTSTEP_DISTANCE: f32 = 2.4;

/// The movement input for one step, from the player or the autopilot.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Intent {
    /// The movement (right, forward) as a fraction of the top speed. Its length is clamped to 1.
    pub stride: Vec2,
    /// The fraction of [`Walker::TURN_SPEED`], from -1 (left) to 1 (right).
    pub turn: f32,
    /// Whether the top speed is [`Walker::SPRINT_SPEED`].
    pub sprint: bool,
}

impl Intent {
    /// Clamps `stride` and `turn` to their ranges, and replaces non-finite values with 0.
    pub fn bounded(self) -> Self {
        Self {
            stride: self.stride.map(finite_or_zero).clamp_length_max(1.0),
            turn: finite_or_zero(self.turn).clamp(-1.0, 1.0),
            ..self
        }
    }
}

/// An event emitted by [`Walker::step`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WalkEvent {
    /// The walker entered this place, which is adjacent to its previous one.
    Entered(Place),
    /// A footstep occurred on this level.
    Footstep(Level),
}

/// The state of a character in the maze.
///
/// ```
/// use glam::Vec2;
/// use weave_maze_core::maze::{Coord, Direction, Grid, Place, Size};
/// use weave_maze_core::world::{Intent, Walker};
///
/// let mut grid = Grid::blank(Size::new(2, 1)?);
/// grid.carve(Coord::new(0, 0), Direction::East);
///
/// let walker = Walker::at(&grid, Place::ground(Coord::new(0, 0)));
/// let forward = Intent { stride: Vec2::Y, ..Intent::default() };
/// let (walker, _events) = walker.step(forward, &grid, 1.5);
/// assert_eq!(walker.place.at, Coord::new(1, 0));
/// # Ok::<(), weave_maze_core::maze::SizeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Walker {
    /// The current place. It extends to the midpoint of each of its links.
    pub place: Place,
    /// The offset (east, south) from the center of the cell, in meters.
    pub offset: Vec2,
    /// Radians clockwise from north, from -π to π.
    pub heading: f32,
    velocity: Vec2,
    turn_rate: f32,
    distance_since_footstep: f32,
}

impl Walker {
    /// The radius of the collision circle, in meters.
    pub const RADIUS: f32 = 0.5;
    /// The walking speed, in meters per second.
    pub const WALK_SPEED: f32 = 6.0;
    /// The sprinting speed, in meters per second.
    pub const SPRINT_SPEED: f32 = 10.0;
    /// The maximum turn rate, in radians per second.
    pub const TURN_SPEED: f32 = 2.8;
    /// The maximum time that one call of [`Walker::step`] simulates. Any excess is discarded.
    pub const MAX_DELTA_SECONDS: f32 = 2.0;

    /// A stationary walker at the center of `place`, facing its first exit.
    pub fn at(grid: &Grid, place: Place) -> Self {
        let exit = grid.exits(place).next();
        Self::looking(
            place,
            exit.map_or(Direction::North, |(direction, _)| direction),
        )
    }

    /// A stationary walker at the center of `place`, facing `direction`.
    pub fn looking(place: Place, direction: Direction) -> Self {
        Self {
            place,
            offset: Vec2::ZERO,
            heading: Vec2::NEG_Y.angle_to(layout::direction_vector(direction)),
            velocity: Vec2::ZERO,
            turn_rate: 0.0,
            distance_since_footstep: 0.0,
        }
    }

    /// A stationary walker at the collision-free offset in `place` that is nearest to `offset`.
    pub fn posed(grid: &Grid, place: Place, offset: Vec2, heading: f32) -> Self {
        let max_offset = Vec2::splat(CELL_SPACING / 2.0);
        Self {
            offset: resolve_collision(
                grid,
                place,
                offset.map(finite_or_zero).clamp(-max_offset, max_offset),
            ),
            ..Self::looking(place, Direction::North).turned(heading)
        }
    }

    /// The world-space position at floor height.
    pub fn position(&self, grid: &Grid) -> DVec3 {
        let height = layout::floor_height(grid, self.place, self.offset);
        layout::cell_center(self.place.at) + self.offset.extend(height).as_dvec3().xzy()
    }

    /// The heading as a unit vector (east, south).
    pub fn forward(&self) -> Vec2 {
        Vec2::from_angle(self.heading).rotate(Vec2::NEG_Y)
    }

    /// The velocity (east, south), in meters per second.
    pub fn velocity(&self) -> Vec2 {
        self.velocity
    }

    /// Rotates the heading clockwise by `radians` with no smoothing, as for mouse look.
    pub fn turned(mut self, radians: f32) -> Self {
        self.heading += finite_or_zero(radians);
        if self.heading.abs() > PI {
            self.heading = (self.heading + PI).rem_euclid(TAU) - PI;
        }
        self
    }

    /// Simulates `intent` for `seconds`. Returns the new state and the events in order.
    pub fn step(mut self, intent: Intent, grid: &Grid, seconds: f32) -> (Self, Vec<WalkEvent>) {
        let (intent, seconds) = (intent.bounded(), Self::frame_time(seconds));
        let substep_count = (seconds / MAX_SUBSTEP_SECONDS).ceil();
        let mut events = Vec::new();
        for _ in 0..substep_count as u32 {
            self.update_yaw(intent.turn, seconds / substep_count);
            self.update_velocity(intent, seconds / substep_count);
            self.move_and_slide(grid, seconds / substep_count);
            events.extend(self.update_place(grid));
            events.extend(self.emit_footstep());
        }
        (self, events)
    }

    /// Clamps `seconds` to the time that [`Walker::step`] simulates. A non-finite value gives 0.
    pub fn frame_time(seconds: f32) -> f32 {
        finite_or_zero(seconds).clamp(0.0, Self::MAX_DELTA_SECONDS)
    }

    fn update_yaw(&mut self, turn: f32, seconds: f32) {
        let target = turn * Self::TURN_SPEED;
        // A reversal slows to 0 at the stop rate and speeds up at the start rate.
        let retained = target.clamp(self.turn_rate.min(0.0), self.turn_rate.max(0.0));
        self.turn_rate += (retained - self.turn_rate) * smoothing_factor(TURN_STOP_RATE, seconds)
            + (target - retained) * smoothing_factor(TURN_START_RATE, seconds);
        *self = self.turned(self.turn_rate * seconds);
    }

    fn update_velocity(&mut self, intent: Intent, seconds: f32) {
        let speed = if intent.sprint {
            Self::SPRINT_SPEED
        } else {
            Self::WALK_SPEED
        };
        let forward = self.forward();
        let target = (forward.perp() * intent.stride.x + forward * intent.stride.y) * speed;
        self.velocity = self
            .velocity
            .lerp(target, smoothing_factor(VELOCITY_SMOOTHING_RATE, seconds));
    }

    /// Integrates the position, and removes the component of the velocity that points into a wall.
    fn move_and_slide(&mut self, grid: &Grid, seconds: f32) {
        let unconstrained = self.offset + self.velocity * seconds;
        let resolved = resolve_collision(grid, self.place, unconstrained);
        let normal = (resolved - unconstrained).normalize_or_zero();
        self.velocity -= normal * self.velocity.dot(normal).min(0.0);
        self.distance_since_footstep += self.offset.distance(resolved);
        self.offset = resolved;
    }

    /// Moves the walker into the next place once it passes the midpoint of a link.
    fn update_place(&mut self, grid: &Grid) -> Option<WalkEvent> {
        let (direction, next) = grid.exits(self.place).find(|&(direction, _)| {
            self.offset.dot(layout::direction_vector(direction)) > CELL_SPACING / 2.0
        })?;
        self.place = next;
        self.offset -= layout::direction_vector(direction) * CELL_SPACING;
        Some(WalkEvent::Entered(next))
    }

    fn emit_footstep(&mut self) -> Option<WalkEvent> {
        (self.distance_since_footstep >= FOOTSTEP_DISTANCE).then(|| {
            self.distance_since_footstep -= FOOTSTEP_DISTANCE;
            WalkEvent::Footstep(self.place.level)
        })
    }
}

/// The offset nearest to `offset` at which the collision circle is clear of the walls of `place`.
///
/// Only the quadrant that contains `offset` matters, so it is mirrored onto the south-east one.
fn resolve_collision(grid: &Grid, place: Place, offset: Vec2) -> Vec2 {
    let max_offset = |direction| {
        grid.step(place, direction)
            .map_or(MAX_LATERAL_OFFSET, |_| f32::INFINITY)
    };
    let horizontal = if offset.x < 0.0 {
        Direction::West
    } else {
        Direction::East
    };
    let vertical = if offset.y < 0.0 {
        Direction::North
    } else {
        Direction::South
    };
    let point = offset
        .abs()
        .min(Vec2::new(max_offset(horizontal), max_offset(vertical)));
    let corner = Vec2::splat(PATH_HALF_WIDTH);

    let resolved = if point.min_element() <= MAX_LATERAL_OFFSET {
        point
    } else if point.max_element() < PATH_HALF_WIDTH {
        corner + (point - corner).clamp_length_min(Walker::RADIUS)
    } else if point.x < point.y {
        point.with_x(MAX_LATERAL_OFFSET)
    } else {
        point.with_y(MAX_LATERAL_OFFSET)
    };
    resolved.copysign(offset)
}

/// The interpolation factor for exponential decay at `rate` over `seconds`, at any frame rate.
fn smoothing_factor(rate: f32, seconds: f32) -> f32 {
    1.0 - (-rate * seconds).exp()
}

fn finite_or_zero(value: f32) -> f32 {
    if value.is_finite() { value } else { 0.0 }
}
