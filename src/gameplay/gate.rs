//! Collision with the closed gate: a round cage at the center of the goal's room.
//!
//! Lanterns may lie beyond the goal, so the cage must never cut one exit off from another.

use glam::Vec2;

use crate::maze::{Direction, Grid};
use crate::world::Walker;
use crate::world::layout::{PATH_HALF_WIDTH, direction_vector};

/// The outer radius of the bars of `Prop::Cage`, in meters.
const CAGE_RADIUS: f32 = 0.75;
/// The distance from the center at which the body touches the bars.
const FULL_CLEARANCE: f32 = CAGE_RADIUS + Walker::RADIUS;
/// The body is wider than the gap between the bars and a wall. This clearance lets it through, and
/// still keeps its center, where the camera is, outside the bars.
const NARROW_CLEARANCE: f32 = PATH_HALF_WIDTH - Walker::RADIUS - 0.05;

/// The offset at which `walker`, which is in the goal's place, is clear of the cage, or `None` if it
/// is clear already. `fallback` is used where the nearest such offset is inside a wall.
pub(super) fn resolve_collision(grid: &Grid, walker: &Walker, fallback: Vec2) -> Option<Vec2> {
    let clearance = compute_clearance(grid, walker);
    (walker.offset.length() < clearance).then(|| {
        let nearest = walker.offset.normalize_or_zero() * clearance;
        let confined = Walker::posed(grid, walker.place, nearest, walker.heading).offset;
        if confined.length() > clearance - 1e-4 {
            confined
        } else {
            fallback
        }
    })
}

/// An offset that is clear of the cage and the walls, toward the exit nearest to `walker`'s heading.
pub(super) fn find_clear_offset(grid: &Grid, walker: &Walker) -> Vec2 {
    let forward = walker.forward();
    let exit = (grid.exits(walker.place))
        .map(|(direction, _)| direction_vector(direction))
        .max_by(|a, b| a.dot(forward).total_cmp(&b.dot(forward)));
    exit.unwrap_or_default() * compute_clearance(grid, walker)
}

/// Narrow only where a straight corridor passes between the cage and a wall.
fn compute_clearance(grid: &Grid, walker: &Walker) -> f32 {
    let is_open = |direction| grid.step(walker.place, direction).is_some();
    let passes_wall =
        |side: Direction| !is_open(side) && is_open(side.left()) && is_open(side.right());
    if Direction::ALL.into_iter().any(passes_wall) {
        NARROW_CLEARANCE
    } else {
        FULL_CLEARANCE
    }
}
