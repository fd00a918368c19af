//! The meshes of floors, walls and posts, and of a ground-level room.

use std::ops::Range;

use glam::{Vec2, Vec3, vec2, vec3};

use super::builder::MeshBuilder;
use super::material::MaterialKind;
use super::mesh::{Lod, MeshCategory};
use crate::{
    maze::{Cell, Direction, Level},
    world::layout::{PARAPET_HEIGHT, PATH_HALF_WIDTH, WALL_HEIGHT, WATER_LEVEL, level_height},
};

/// The distance from the centerline of a path to the outer face of its wall.
pub const WALL_OUTER_OFFSET: f32 = PATH_HALF_WIDTH + 0.4;
/// The `y` coordinate of the bottom of every structure, just below the water surface.
pub(super) const BASE_HEIGHT: f32 = WATER_LEVEL - 0.05;
/// How far a molding protrudes from a wall.
const MOLDING_WIDTH: f32 = 0.06;
const COPING_DEPTH: f32 = 0.16;
const PLINTH_HEIGHT: f32 = 0.3;
/// The height of the accent-colored band under the coping (the top row of a wall).
const BAND_DEPTH: f32 = 0.14;

/// A post is wider than a wall with its moldings, so it hides the wall's open end.
pub(super) const POST_HALF_WIDTH: f32 = 0.32;
pub(super) const POST_OFFSET: f32 = PATH_HALF_WIDTH - 0.1 + POST_HALF_WIDTH;
/// The distance from the cell center at which a wall ends, inside a post.
pub(super) const WALL_END: f32 = POST_OFFSET;

/// A wall beside a path that runs along `x`, on its positive `z` side.
pub(super) struct Wall<Floor, Top> {
    pub x_range: Range<f32>,
    pub floor_height: Floor,
    pub top_height: Top,
    pub material: MaterialKind,
}

impl<Floor: Fn(f32) -> f32, Top: Fn(f32) -> f32> Wall<Floor, Top> {
    /// Builds the inner face and the coping, and the outer face down to `base_height` if it is
    /// given.
    pub fn build(&self, builder: &mut MeshBuilder, base_height: Option<f32>) {
        let lod = builder.lod;
        builder.add_extrusion(self.x_range.clone(), |x| {
            let mut profile = self.inner_profile(lod, x);
            profile.extend(self.coping_profile(lod, x));
            profile.push((
                vec2(WALL_OUTER_OFFSET, self.outer_top_height(lod, x)),
                self.material,
            ));
            if let Some(base_height) = base_height {
                if lod == Lod::High && base_height < 0.0 {
                    profile.extend([
                        (vec2(WALL_OUTER_OFFSET, 0.0), MaterialKind::Plinth),
                        (
                            vec2(WALL_OUTER_OFFSET + MOLDING_WIDTH, -MOLDING_WIDTH),
                            MaterialKind::Plinth,
                        ),
                        (
                            vec2(WALL_OUTER_OFFSET + MOLDING_WIDTH, base_height),
                            MaterialKind::Plinth,
                        ),
                    ]);
                } else {
                    profile.push((vec2(WALL_OUTER_OFFSET, base_height), self.material));
                }
            }
            profile
        });
    }

    /// The height at which the outer face meets the coping.
    pub fn outer_top_height(&self, lod: Lod, x: f32) -> f32 {
        (self.top_height)(x) - if lod == Lod::High { COPING_DEPTH } else { 0.0 }
    }

    fn inner_profile(&self, lod: Lod, x: f32) -> Vec<(Vec2, MaterialKind)> {
        let (floor_height, coping_bottom) =
            ((self.floor_height)(x), (self.top_height)(x) - COPING_DEPTH);
        let mut profile = if lod == Lod::High {
            let plinth_top = floor_height + PLINTH_HEIGHT;
            vec![
                (
                    vec2(PATH_HALF_WIDTH - MOLDING_WIDTH, floor_height),
                    MaterialKind::Plinth,
                ),
                (
                    vec2(PATH_HALF_WIDTH - MOLDING_WIDTH, plinth_top - MOLDING_WIDTH),
                    MaterialKind::Plinth,
                ),
                (vec2(PATH_HALF_WIDTH, plinth_top), self.material),
            ]
        } else {
            vec![(vec2(PATH_HALF_WIDTH, floor_height), self.material)]
        };
        if lod > Lod::Low {
            if self.material == MaterialKind::Stone {
                profile.push((
                    vec2(PATH_HALF_WIDTH, coping_bottom - BAND_DEPTH),
                    MaterialKind::Accent,
                ));
            }
            profile.push((vec2(PATH_HALF_WIDTH, coping_bottom), MaterialKind::Trim));
        }
        profile
    }

    fn coping_profile(&self, lod: Lod, x: f32) -> Vec<(Vec2, MaterialKind)> {
        let top_height = (self.top_height)(x);
        let (inner, outer) = (
            PATH_HALF_WIDTH - MOLDING_WIDTH,
            WALL_OUTER_OFFSET + MOLDING_WIDTH,
        );
        let points = if lod == Lod::High {
            let underside = top_height - COPING_DEPTH;
            vec![
                vec2(inner, underside),
                vec2(inner, top_height),
                vec2(outer, top_height),
                vec2(outer, underside),
            ]
        } else {
            vec![vec2(PATH_HALF_WIDTH, top_height)]
        };
        points
            .into_iter()
            .map(|point| (point, MaterialKind::Trim))
            .collect()
    }
}

/// Builds a floor of path width between `from` and `to`, which are (`x`, `y`) points.
pub(super) fn build_floor(builder: &mut MeshBuilder, material: MaterialKind, from: Vec2, to: Vec2) {
    let corners = [
        from.extend(-PATH_HALF_WIDTH),
        from.extend(PATH_HALF_WIDTH),
        to.extend(PATH_HALF_WIDTH),
        to.extend(-PATH_HALF_WIDTH),
    ];
    builder.add_polygon(material, Vec3::Y, &corners);
}

/// Builds the square floor of a room at `height`.
pub(super) fn build_room_floor(builder: &mut MeshBuilder, material: MaterialKind, height: f32) {
    build_floor(
        builder,
        material,
        vec2(-PATH_HALF_WIDTH, height),
        vec2(PATH_HALF_WIDTH, height),
    );
}

/// The `y` coordinate of the top of a wall or parapet at `level`.
pub(super) fn wall_top_height(level: Level) -> f32 {
    match level {
        Level::Bridge => level_height(level) + PARAPET_HEIGHT,
        Level::Ground | Level::Tunnel => WALL_HEIGHT,
    }
}

/// The distance from the cell center at which the walls of its links start.
pub(super) fn link_wall_start(lod: Lod) -> f32 {
    if lod == Lod::Lowest {
        WALL_OUTER_OFFSET
    } else {
        WALL_END
    }
}

/// Builds a wall on each closed side of `cell`, down to `base_height`, and the four corner posts.
pub(super) fn build_room_walls(
    builder: &mut MeshBuilder,
    cell: Cell,
    level: Level,
    material: MaterialKind,
    base_height: f32,
    post_base_height: f32,
) {
    let (floor_height, top_height) = (level_height(level), wall_top_height(level));
    let wall = |half_length: f32| Wall {
        x_range: -half_length..half_length,
        floor_height: move |_| floor_height,
        top_height: move |_| top_height,
        material,
    };
    if builder.lod > Lod::Lowest {
        build_posts(builder, post_base_height, top_height);
        for side in Direction::ALL.into_iter().filter(|&side| !cell.has(side)) {
            builder.with_direction(side.left(), |builder| {
                wall(WALL_END).build(builder, Some(base_height));
            });
        }
        return;
    }

    // A flush post needs only its top face, and the side faces that no wall covers.
    at_each_corner(
        builder,
        PATH_HALF_WIDTH.midpoint(WALL_OUTER_OFFSET),
        |builder| {
            let half_width = (WALL_OUTER_OFFSET - PATH_HALF_WIDTH) / 2.0;
            builder.add_extrusion(-half_width..half_width, |_| {
                [-half_width, half_width]
                    .map(|z| (vec2(z, top_height), MaterialKind::Accent))
                    .into()
            });
        },
    );
    for side in Direction::ALL {
        if cell.has(side) {
            // The jamb starts below the floor, because a link's floor may slope down.
            let jamb = |_| {
                vec![
                    (vec2(PATH_HALF_WIDTH, floor_height - 0.3), material),
                    (vec2(PATH_HALF_WIDTH, top_height), material),
                ]
            };
            builder.with_direction(side, |builder| {
                builder.with_mirror(|builder| {
                    builder.add_extrusion(PATH_HALF_WIDTH..WALL_OUTER_OFFSET, jamb);
                });
            });
        } else {
            builder.with_direction(side.left(), |builder| {
                wall(PATH_HALF_WIDTH).build(builder, None);
                let outside = |_| {
                    vec![
                        (vec2(WALL_OUTER_OFFSET, top_height), material),
                        (vec2(WALL_OUTER_OFFSET, base_height), material),
                    ]
                };
                builder.add_extrusion(-WALL_OUTER_OFFSET..WALL_OUTER_OFFSET, outside);
            });
        }
    }
}

/// Builds a capped post at each corner of a room, slightly taller than the walls.
fn build_posts(builder: &mut MeshBuilder, base_height: f32, top_height: f32) {
    let cap_base_height = top_height + 0.16;
    let shaft = [(POST_HALF_WIDTH, base_height, MaterialKind::Trim)];
    let cap: &[_] = if builder.lod == Lod::High {
        &[
            (POST_HALF_WIDTH, cap_base_height - 0.06, MaterialKind::Trim),
            (
                POST_HALF_WIDTH + MOLDING_WIDTH,
                cap_base_height,
                MaterialKind::Trim,
            ),
            (
                POST_HALF_WIDTH + MOLDING_WIDTH,
                cap_base_height + 0.08,
                MaterialKind::Accent,
            ),
            (0.0, cap_base_height + 0.4, MaterialKind::Accent),
        ]
    } else {
        &[
            (
                POST_HALF_WIDTH,
                cap_base_height + 0.08,
                MaterialKind::Accent,
            ),
            (0.0, cap_base_height + 0.4, MaterialKind::Accent),
        ]
    };
    at_each_corner(builder, POST_OFFSET, |builder| {
        builder.add_lathe(4, &[&shaft, cap].concat());
    });
}

/// Runs `build` at the four points (±`offset`, 0, ±`offset`).
pub(super) fn at_each_corner(
    builder: &mut MeshBuilder,
    offset: f32,
    build: impl Fn(&mut MeshBuilder),
) {
    for (x, z) in [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)] {
        builder.with_translation(vec3(x, 0.0, z) * offset, &build);
    }
}

/// Builds a ground-level room, with a wall on every side that has no passage.
pub(super) fn build_room(builder: &mut MeshBuilder, cell: Cell) {
    builder.category = MeshCategory::Floor;
    build_room_floor(builder, MaterialKind::Paving, 0.0);

    builder.category = MeshCategory::Wall;
    build_room_walls(
        builder,
        cell,
        Level::Ground,
        MaterialKind::Stone,
        BASE_HEIGHT,
        BASE_HEIGHT,
    );
}

/// Builds the stepping stone that represents an uncarved cell.
pub(super) fn build_placeholder(builder: &mut MeshBuilder) {
    const TOP_HEIGHT: f32 = WATER_LEVEL + 0.4;
    builder.category = MeshCategory::Floor;
    builder.add_lathe(
        6,
        &[
            (1.15, BASE_HEIGHT, MaterialKind::Plinth),
            (1.0, TOP_HEIGHT, MaterialKind::Paving),
            (0.0, TOP_HEIGHT, MaterialKind::Paving),
        ],
    );
}
