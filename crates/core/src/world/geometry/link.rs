//! The meshes of a link, the passage between two rooms. For every pair of levels, the floor and the
//! wall tops are interpolated linearly between their heights at the two ends.

use glam::{Affine3A, Vec3, vec2, vec3};

use super::arch::Arch;
use super::builder::MeshBuilder;
use super::crossing;
use super::material::MaterialKind;
use super::mesh::{Lod, MeshCategory};
use super::walls::{self, BASE_HEIGHT, WALL_OUTER_OFFSET, Wall, wall_top_height};
use crate::{
    maze::{Direction, Level},
    world::layout::{CELL_SPACING, PATH_HALF_WIDTH, level_height, link_height},
};

const RING_WIDTH: f32 = 0.28;
/// The largest arch that fits under a ramp that ascends along `x`.
const RAMP_ARCH: Arch = Arch {
    center: vec2(5.15, 0.1),
    radius: 1.4,
    base_height: BASE_HEIGHT,
};
const VIADUCT_ARCH: Arch = Arch {
    center: vec2(CELL_SPACING / 2.0, 0.6),
    radius: 2.0,
    base_height: BASE_HEIGHT,
};

pub(super) fn build_link(builder: &mut MeshBuilder, direction: Direction, from: Level, to: Level) {
    builder.with_direction(direction, |builder| {
        // The canonical order has a tunnel end first and a bridge end last. Mirror otherwise.
        if from == Level::Bridge || to == Level::Tunnel {
            let reversed = Affine3A::from_translation(Vec3::X * CELL_SPACING)
                * Affine3A::from_scale(vec3(-1.0, 1.0, 1.0));
            builder.with_transform(reversed, |builder| build_canonical_link(builder, to, from));
        } else {
            build_canonical_link(builder, from, to);
        }
    });
}

fn build_canonical_link(builder: &mut MeshBuilder, from: Level, to: Level) {
    let is_bridge = to == Level::Bridge;
    let (floor_category, floor_material, wall_category, wall_material) = if is_bridge {
        (
            MeshCategory::Bridge,
            MaterialKind::BridgeFloor,
            MeshCategory::Bridge,
            MaterialKind::Brick,
        )
    } else {
        (
            MeshCategory::Floor,
            MaterialKind::Paving,
            MeshCategory::Wall,
            MaterialKind::Stone,
        )
    };
    builder.category = floor_category;
    walls::build_floor(
        builder,
        floor_material,
        vec2(PATH_HALF_WIDTH, level_height(from)),
        vec2(CELL_SPACING - PATH_HALF_WIDTH, level_height(to)),
    );

    let wall_inset = walls::link_wall_start(builder.lod);
    let wall_start = match (from, to) {
        (Level::Tunnel, Level::Tunnel) => return crossing::build_tunnel_link(builder),
        (Level::Tunnel, _) => crossing::build_tunnel_portal(builder, to),
        _ => wall_inset,
    };
    let wall = Wall {
        x_range: wall_start..CELL_SPACING - wall_inset,
        floor_height: |x| link_height(from, to, x),
        top_height: |x| {
            let fraction = (x - wall_inset) / (CELL_SPACING - 2.0 * wall_inset);
            wall_top_height(from) + (wall_top_height(to) - wall_top_height(from)) * fraction
        },
        material: wall_material,
    };
    builder.category = wall_category;
    if !is_bridge {
        return builder.with_mirror(|builder| wall.build(builder, Some(BASE_HEIGHT)));
    }

    let arch = if from == Level::Bridge {
        VIADUCT_ARCH
    } else {
        RAMP_ARCH
    };
    let lod = builder.lod;
    arch.build_barrel(
        builder,
        MaterialKind::Brick,
        -WALL_OUTER_OFFSET..WALL_OUTER_OFFSET,
    );
    builder.with_mirror(|builder| {
        wall.build(builder, None);
        let mut opening = arch;
        if lod > Lod::Low {
            arch.build_ring(builder, RING_WIDTH, WALL_OUTER_OFFSET, Vec3::Z);
            opening = arch.with_margin(RING_WIDTH);
        }
        opening.build_spandrel(
            builder,
            wall_material,
            wall.x_range.clone(),
            WALL_OUTER_OFFSET,
            |x| wall.outer_top_height(lod, x),
        );
    });
}
