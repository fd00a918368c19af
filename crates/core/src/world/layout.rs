//! The dimensions, in meters, that the renderer, the character controller and glTF export share.

use glam::{DVec3, Vec2};

use crate::maze::{Coord, Direction, Grid, Level, Place};

/// The distance between the centers of adjacent cells.
pub const CELL_SPACING: f32 = 9.0;
/// Half the width of a room, and of a link between two rooms.
pub const PATH_HALF_WIDTH: f32 = 1.5;
/// The length of a link, from the edge of one room to the edge of the next.
pub const LINK_LENGTH: f32 = CELL_SPACING - 2.0 * PATH_HALF_WIDTH;
/// The height of a bridge's deck.
pub const DECK_HEIGHT: f32 = 3.2;
/// The height of the eye above the floor.
pub const EYE_HEIGHT: f32 = 1.6;
/// The height of a wall. It exceeds [`EYE_HEIGHT`], so that walls block the view at ground level.
pub const WALL_HEIGHT: f32 = 2.2;
/// The height of a parapet. It is below [`EYE_HEIGHT`], so that a bridge has an open view.
pub const PARAPET_HEIGHT: f32 = 1.0;
/// The height of the lamp at the center of a tunnel.
pub const LAMP_HEIGHT: f32 = 2.5;
/// The height of the water's surface.
pub const WATER_LEVEL: f32 = -0.8;

/// The height of a room's floor.
pub const fn level_height(level: Level) -> f32 {
    match level {
        Level::Ground | Level::Tunnel => 0.0,
        Level::Bridge => DECK_HEIGHT,
    }
}

/// The height of a link's floor, `distance` meters from the center of the room at its `from` end.
pub fn link_height(from: Level, to: Level, distance: f32) -> f32 {
    let fraction = ((distance - PATH_HALF_WIDTH) / LINK_LENGTH).clamp(0.0, 1.0);
    level_height(from) + (level_height(to) - level_height(from)) * fraction
}

/// The height of the floor at `offset` (east, south) from the center of `place`.
pub fn floor_height(grid: &Grid, place: Place, offset: Vec2) -> f32 {
    grid.exits(place)
        .map(|(direction, next)| (offset.dot(direction_vector(direction)), next))
        .find(|&(distance, _)| distance > PATH_HALF_WIDTH)
        .map_or(level_height(place.level), |(distance, next)| {
            link_height(place.level, next.level, distance)
        })
}

/// A direction as a unit vector (east, south).
pub fn direction_vector(direction: Direction) -> Vec2 {
    let (dx, dy) = direction.offset();
    Vec2::new(dx.into(), dy.into())
}

/// The center of a cell at ground level. `f64` keeps it exact in the largest maze.
pub fn cell_center(coord: Coord) -> DVec3 {
    DVec3::new(coord.x.into(), 0.0, coord.y.into()) * f64::from(CELL_SPACING)
}

/// The center of the floor of `place`.
pub fn place_center(place: Place) -> DVec3 {
    cell_center(place.at).with_y(level_height(place.level).into())
}
