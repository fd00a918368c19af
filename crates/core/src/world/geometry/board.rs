//! The meshes of a puzzle board, which replace the classic meshes of each [`MeshKind`].
//!
//! Walls are only curbs, so every floor is visible from above. A lower passage is an open causeway
//! between the two tide levels, and an upper passage is a drawbridge that can rotate.

use std::f32::consts::FRAC_PI_2;

use glam::{Affine3A, FloatExt, Mat3, Vec2, Vec3, vec2, vec3};
use strum::EnumCount;

use super::arch::Arch;
use super::builder::MeshBuilder;
use super::landmark::{Landmark, LandmarkKind};
use super::material::MaterialKind::{
    self, Accent, Brick, BridgeFloor, Paving, Plinth, Roof, Stone, Trim,
};
use super::maze_layout::MeshKind;
use super::mesh::{Lod, Mesh, MeshCategory};
use super::walls::at_each_corner;
use crate::{
    maze::{Cell, Direction, Grid, Level, Place},
    world::layout::{CELL_SPACING, direction_vector},
};

/// The height of the water at low tide, below every floor.
pub const LOW_TIDE_LEVEL: f32 = -2.3;
/// The height of the water at high tide, between the lower passages and the ground.
pub const HIGH_TIDE_LEVEL: f32 = -0.3;
/// Half the outer width of a room and of a link. A floor is level within it.
pub const ROOM_HALF_WIDTH: f32 = 2.2;

const FLOOR_HALF_WIDTH: f32 = 1.8;
const CURB_HEIGHT: f32 = 0.45;
const BASE_HEIGHT: f32 = LOW_TIDE_LEVEL - 0.05;
const LINK_LENGTH: f32 = CELL_SPACING - 2.0 * ROOM_HALF_WIDTH;
const POST_OFFSET: f32 = FLOOR_HALF_WIDTH.midpoint(ROOM_HALF_WIDTH);
const POST_HALF_WIDTH: f32 = 0.28;
const LEAF_THICKNESS: f32 = 0.35;
/// The angle of a fully raised drawbridge leaf, in radians.
const MAX_LEAF_ANGLE: f32 = 1.5;
const STAIR_COUNT: u8 = 7;

/// The state of the moving parts of one mesh. Each value is in `0..=STEP_COUNT`, which makes poses
/// usable as cache keys.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pose {
    /// The progress of the quarter turn of the crossing at each end of a link. A room uses the first.
    pub turn_steps: [u8; 2],
    /// The progress of raising the drawbridge.
    pub lift_steps: u8,
}

impl Pose {
    /// The value of a completed motion.
    pub const STEP_COUNT: u8 = 64;
}

fn to_fraction(steps: u8) -> f32 {
    f32::from(steps) / f32::from(Pose::STEP_COUNT)
}

/// The height of a room's floor on a board.
pub const fn get_level_height(level: Level) -> f32 {
    match level {
        Level::Ground => 0.0,
        Level::Bridge => 2.4,
        Level::Tunnel => -1.5,
    }
}

/// The height of a board's floor at `offset` (east, south) from the center of `place`.
pub fn compute_floor_height(grid: &Grid, place: Place, offset: Vec2) -> f32 {
    let height = get_level_height(place.level);
    grid.exits(place)
        .map(|(direction, next)| (offset.dot(direction_vector(direction)), next))
        .find(|&(distance, _)| distance > ROOM_HALF_WIDTH)
        .map_or(height, |(distance, next)| {
            let fraction = ((distance - ROOM_HALF_WIDTH) / LINK_LENGTH).min(1.0);
            height.lerp(get_level_height(next.level), fraction)
        })
}

/// Builds the meshes of `kind` in `pose`, indexed by [`MeshCategory`]. They may all be empty.
///
/// In a crossing, [`Roof`] is the warning paint of a raised leaf, and [`Accent`] marks the group.
pub fn build_meshes(kind: MeshKind, pose: Pose) -> [Mesh; MeshCategory::COUNT] {
    let mut builder = MeshBuilder::new(Lod::Medium);
    match kind {
        MeshKind::Room(cell) if cell.is_crossing() => build_crossing(&mut builder, cell, pose),
        MeshKind::Room(cell) => build_room(&mut builder, cell),
        MeshKind::Link {
            direction,
            from,
            to,
        } => builder.with_direction(direction, |builder| {
            let heights = [(from, pose.turn_steps[0]), (to, pose.turn_steps[1])]
                .map(|(level, steps)| compute_turning_height(level, to_fraction(steps)));
            build_link(builder, heights);
        }),
        MeshKind::Placeholder => {
            builder.category = MeshCategory::Floor;
            let top = LOW_TIDE_LEVEL + 0.4;
            let profile = [
                (1.15, BASE_HEIGHT, Plinth),
                (1.0, top, Paving),
                (0.0, top, Paving),
            ];
            builder.add_lathe(6, &profile);
        }
        MeshKind::Landmark(landmark) => build_landmark(&mut builder, landmark),
    }
    builder.finish()
}

/// The height of a passage that starts on `level`, at `progress` of its crossing's quarter turn.
fn compute_turning_height(level: Level, progress: f32) -> f32 {
    let final_level = match level {
        Level::Ground => Level::Ground,
        Level::Bridge => Level::Tunnel,
        Level::Tunnel => Level::Bridge,
    };
    get_level_height(level).lerp(get_level_height(final_level), progress)
}

/// Builds a level floor from `x` = `start` to `end`.
fn build_floor(builder: &mut MeshBuilder, material: MaterialKind, [start, end]: [f32; 2], y: f32) {
    let corners = [(start, -1.0), (start, 1.0), (end, 1.0), (end, -1.0)];
    let corners = corners.map(|(x, side)| vec3(x, y, side * ROOM_HALF_WIDTH));
    builder.add_polygon(material, Vec3::Y, &corners);
}

/// The inner face, top and outer face of a curb on a floor at height `y`.
fn create_curb_profile(material: MaterialKind, y: f32) -> Vec<(Vec2, MaterialKind)> {
    let points = [
        vec2(FLOOR_HALF_WIDTH, y - 0.35),
        vec2(FLOOR_HALF_WIDTH, y + CURB_HEIGHT),
        vec2(ROOM_HALF_WIDTH, y + CURB_HEIGHT),
        vec2(ROOM_HALF_WIDTH, y),
    ];
    points.map(|point| (point, material)).into()
}

fn build_room(builder: &mut MeshBuilder, cell: Cell) {
    builder.category = MeshCategory::Floor;
    build_floor(builder, Paving, [-ROOM_HALF_WIDTH, ROOM_HALF_WIDTH], 0.0);

    // An inlay marks each cell, so that moves can be counted.
    builder.with_transform(Affine3A::from_rotation_y(FRAC_PI_2 / 2.0), |builder| {
        builder.add_lathe(
            4,
            &[(0.6, 0.0, Trim), (0.55, 0.03, Trim), (0.0, 0.03, Trim)],
        );
    });

    builder.category = MeshCategory::Wall;
    for side in Direction::ALL.into_iter().filter(|&side| !cell.has(side)) {
        builder.with_direction(side.left(), |builder| {
            let x_range = -POST_OFFSET..POST_OFFSET;
            builder.add_extrusion(x_range.clone(), |_| create_curb_profile(Trim, 0.0));
            builder.add_extrusion(x_range, |_| {
                [0.0, BASE_HEIGHT]
                    .map(|y| (vec2(ROOM_HALF_WIDTH, y), Stone))
                    .into()
            });
        });
    }
    build_posts(builder, Trim, CURB_HEIGHT + 0.15);
}

fn build_posts(builder: &mut MeshBuilder, material: MaterialKind, top_height: f32) {
    let profile = [
        (POST_HALF_WIDTH, BASE_HEIGHT, material),
        (POST_HALF_WIDTH, top_height, material),
        (0.0, top_height + 0.15, material),
    ];
    at_each_corner(builder, POST_OFFSET, |builder| {
        builder.add_lathe(4, &profile);
    });
}

/// Builds an arched causeway along `x`, with stairs if its two `heights` differ.
fn build_link(builder: &mut MeshBuilder, heights: [f32; 2]) {
    let [start, end] = [ROOM_HALF_WIDTH, CELL_SPACING - ROOM_HALF_WIDTH];
    let slope = (heights[1] - heights[0]) / LINK_LENGTH;
    let get_height = |x: f32| heights[0] + slope * (x - start);
    let is_bridge = heights[0].max(heights[1]) > 0.0;
    let (floor_material, curb_material, wall_material) = if is_bridge {
        (BridgeFloor, Brick, Brick)
    } else {
        (Paving, Trim, Stone)
    };

    builder.category = MeshCategory::Floor;
    if slope.abs() < 1e-3 {
        build_floor(builder, floor_material, [start, end], heights[0]);
    } else {
        build_stairs(builder, floor_material, heights);
    }

    builder.category = MeshCategory::Wall;
    builder.with_mirror(|builder| {
        builder.add_extrusion(start..end, |x| {
            create_curb_profile(curb_material, get_height(x))
        });
    });
    // At ground level, a room covers the end of the link.
    for (x, outward) in [(start, Vec3::NEG_X), (end, Vec3::X)] {
        let y = get_height(x);
        if y.abs() > 1e-3 {
            let add_face = |builder: &mut MeshBuilder, material, [z0, z1]: [f32; 2], y0, y1| {
                let corners = [(y0, z0), (y0, z1), (y1, z1), (y1, z0)];
                builder.add_polygon(material, outward, &corners.map(|(y, z)| vec3(x, y, z)));
            };
            let z_range = [-ROOM_HALF_WIDTH, ROOM_HALF_WIDTH];
            add_face(builder, wall_material, z_range, BASE_HEIGHT, y);
            builder.with_mirror(|builder| {
                let z_range = [FLOOR_HALF_WIDTH, ROOM_HALF_WIDTH];
                add_face(builder, curb_material, z_range, y, y + CURB_HEIGHT);
            });
        }
    }

    // The arch is sheared along with the floor, so its base must be submerged at deck height too.
    let arch = Arch {
        center: vec2(CELL_SPACING / 2.0, -2.2),
        radius: 1.35,
        base_height: BASE_HEIGHT - get_level_height(Level::Bridge),
    };
    let ring_width = 0.3;
    let shear = Affine3A::from_mat3_translation(
        Mat3::from_cols(vec3(1.0, slope, 0.0), Vec3::Y, Vec3::Z),
        Vec3::Y * get_height(0.0),
    );
    builder.with_transform(shear, |builder| {
        arch.build_barrel(builder, wall_material, -ROOM_HALF_WIDTH..ROOM_HALF_WIDTH);
        builder.with_mirror(|builder| {
            arch.build_ring(builder, ring_width, ROOM_HALF_WIDTH, Vec3::Z);
            let opening = arch.with_margin(ring_width);
            opening.build_spandrel(builder, wall_material, start..end, ROOM_HALF_WIDTH, |_| 0.0);
        });
    });
}

/// Builds treads that are centered on the slope between `heights`, and the risers around them.
fn build_stairs(builder: &mut MeshBuilder, material: MaterialKind, heights: [f32; 2]) {
    let stair_count = f32::from(STAIR_COUNT);
    let get_x = |index: f32| ROOM_HALF_WIDTH + LINK_LENGTH * (index / stair_count).min(1.0);
    let get_y = |index: f32| heights[0].lerp(heights[1], (index / stair_count).clamp(0.0, 1.0));
    let downhill = Vec3::X * (heights[0] - heights[1]).signum();
    for index in (0..=STAIR_COUNT).map(f32::from) {
        let (x, previous_y, y) = (get_x(index), get_y(index - 0.5), get_y(index + 0.5));
        let riser = [(previous_y, -1.0), (previous_y, 1.0), (y, 1.0), (y, -1.0)];
        let riser = riser.map(|(y, side)| vec3(x, y, side * FLOOR_HALF_WIDTH));
        builder.add_polygon(material, downhill, &riser);
        if index < stair_count {
            let next_x = get_x(index + 1.0);
            let tread = [(x, -1.0), (x, 1.0), (next_x, 1.0), (next_x, -1.0)];
            let tread = tread.map(|(x, side)| vec3(x, y, side * FLOOR_HALF_WIDTH));
            builder.add_polygon(material, Vec3::Y, &tread);
        }
    }
}

fn build_crossing(builder: &mut MeshBuilder, cell: Cell, pose: Pose) {
    let deck_height = get_level_height(Level::Bridge);
    builder.category = MeshCategory::Tunnel;
    let x_range = [-ROOM_HALF_WIDTH, ROOM_HALF_WIDTH];
    build_floor(builder, Paving, x_range, get_level_height(Level::Tunnel));
    builder.category = MeshCategory::Wall;
    build_posts(builder, Accent, deck_height - LEAF_THICKNESS - 0.15);

    let lift = to_fraction(pose.lift_steps);
    let transform = Affine3A::from_rotation_y(-FRAC_PI_2 * to_fraction(pose.turn_steps[0]))
        * Affine3A::from_translation(vec3(-ROOM_HALF_WIDTH, deck_height, 0.0))
        * Affine3A::from_rotation_z(MAX_LEAF_ANGLE * lift);
    for side in Direction::ALL.into_iter().filter(|&side| cell.has(side)) {
        builder.with_direction(side, |builder| {
            builder.with_transform(transform, |builder| build_leaf(builder, lift));
        });
    }
}

/// Builds half of a deck along `x`, hinged at the origin. It is striped like a barrier when raised.
fn build_leaf(builder: &mut MeshBuilder, lift: f32) {
    let length = ROOM_HALF_WIDTH * (1.0 + 0.15 * lift);
    builder.category = MeshCategory::Bridge;
    for (start, end, paint) in [(0.0, 0.34, Roof), (0.34, 0.66, Trim), (0.66, 1.0, Roof)] {
        builder.add_box(
            if lift > 0.2 { paint } else { BridgeFloor },
            vec3(start * length, -LEAF_THICKNESS, -FLOOR_HALF_WIDTH),
            vec3(end * length, 0.0, FLOOR_HALF_WIDTH),
        );
    }
    builder.category = MeshCategory::Wall;
    builder.with_mirror(|builder| {
        builder.add_box(
            Accent,
            vec3(0.0, -LEAF_THICKNESS, FLOOR_HALF_WIDTH),
            vec3(length, CURB_HEIGHT * (1.3 - lift), ROOM_HALF_WIDTH + 0.15),
        );
    });
}

/// Builds only trees, at half size: a tall landmark would hide the board, and a tower or a fountain
/// could be mistaken for a piece.
fn build_landmark(builder: &mut MeshBuilder, landmark: Landmark) {
    const SCALE: f32 = 0.48;
    if let LandmarkKind::Tree | LandmarkKind::Cherry | LandmarkKind::Cypress = landmark.kind {
        let corner = vec3(CELL_SPACING, 0.0, CELL_SPACING) / 2.0;
        let transform = Affine3A::from_translation((corner * (1.0 - SCALE)).with_y(-0.05))
            * Affine3A::from_scale(Vec3::splat(SCALE));
        builder.with_transform(transform, |builder| landmark.build(builder));
        builder.with_translation(corner, |builder| {
            let profile = [(1.2, BASE_HEIGHT), (0.85, -0.15), (0.0, -0.15)];
            builder.add_lathe(7, &profile.map(|(radius, y)| (radius, y, Plinth)));
        });
    }
}
