//! The meshes of a crossing: a deck on four piers, and the roofed tunnel under it.

use glam::{Vec3, vec2, vec3};

use super::arch::Arch;
use super::builder::MeshBuilder;
use super::material::MaterialKind;
use super::mesh::{Lod, MeshCategory};
use super::walls::{self, BASE_HEIGHT, POST_HALF_WIDTH, POST_OFFSET, WALL_END, WALL_OUTER_OFFSET};
use crate::{
    maze::{Cell, Direction, Level},
    world::layout::{CELL_SPACING, DECK_HEIGHT, PATH_HALF_WIDTH},
};

const VAULT: Arch = Arch {
    center: vec2(0.0, 1.5),
    radius: PATH_HALF_WIDTH,
    base_height: 0.0,
};
/// Narrower than `VAULT`, so that the portal's face hides the ends of the moldings.
const PORTAL: Arch = Arch {
    radius: PATH_HALF_WIDTH - 0.1,
    ..VAULT
};
const PORTAL_DEPTH: f32 = 0.4;
const RING_WIDTH: f32 = 0.4;
/// Half the outer width of the tunnel.
const SHELL_HALF_WIDTH: f32 = WALL_OUTER_OFFSET + 0.08;
const EAVES_HEIGHT: f32 = 3.1;
const RIDGE_HEIGHT: f32 = 3.8;
/// The height at which piers become posts. A pier is narrower, to stay inside the vault's walls.
const PIER_HEIGHT: f32 = 2.7;

pub(super) fn build_crossing(builder: &mut MeshBuilder, cell: Cell) {
    builder.category = MeshCategory::Bridge;
    walls::build_room_floor(builder, MaterialKind::BridgeFloor, DECK_HEIGHT);
    walls::build_room_walls(
        builder,
        cell,
        Level::Bridge,
        MaterialKind::Brick,
        EAVES_HEIGHT,
        PIER_HEIGHT,
    );
    if builder.lod > Lod::Lowest {
        let pier_half_width = POST_HALF_WIDTH - 0.1;
        walls::at_each_corner(builder, POST_OFFSET + 0.1, |builder| {
            builder.add_lathe(
                4,
                &[BASE_HEIGHT, PIER_HEIGHT].map(|y| (pier_half_width, y, MaterialKind::Trim)),
            );
        });
    }

    builder.category = MeshCategory::Tunnel;
    walls::build_room_floor(builder, MaterialKind::Paving, 0.0);
    if builder.lod > Lod::Low {
        build_lamp(builder);
    }
}

/// Builds the link between two tunnel cells, from center to center.
pub(super) fn build_tunnel_link(builder: &mut MeshBuilder) {
    builder.category = MeshCategory::Tunnel;
    build_tunnel_shell(builder, CELL_SPACING - WALL_END);
    with_tunnel_axis(builder, |builder| {
        tunnel_profile(builder.lod).build_barrel(builder, MaterialKind::Vault, 0.0..CELL_SPACING);
    });
}

/// Builds the tunnel from the cell center to a portal, on a link to `next_level`. Returns the
/// portal's distance from the center.
pub(super) fn build_tunnel_portal(builder: &mut MeshBuilder, next_level: Level) -> f32 {
    // A ramp would intersect the vault, so on a ramp the portal is close to the parapet.
    let length = if next_level == Level::Bridge {
        2.2
    } else {
        3.2
    };
    builder.category = MeshCategory::Tunnel;
    build_tunnel_shell(builder, length);
    with_tunnel_axis(builder, |builder| {
        let roof_height =
            |x: f32| RIDGE_HEIGHT + (EAVES_HEIGHT - RIDGE_HEIGHT) * x.abs() / SHELL_HALF_WIDTH;
        let mut opening = Arch {
            base_height: BASE_HEIGHT,
            ..PORTAL
        };
        if builder.lod <= Lod::Low {
            tunnel_profile(builder.lod).build_barrel(builder, MaterialKind::Vault, 0.0..length);
        } else {
            let inner_face = length - PORTAL_DEPTH;
            tunnel_profile(builder.lod).build_barrel(builder, MaterialKind::Vault, 0.0..inner_face);
            PORTAL.build_ring(
                builder,
                VAULT.radius - PORTAL.radius,
                inner_face,
                Vec3::NEG_Z,
            );
            PORTAL.build_barrel(builder, MaterialKind::Trim, inner_face..length);
            opening.build_ring(builder, RING_WIDTH, length, Vec3::Z);
            opening = opening.with_margin(RING_WIDTH);
            build_keystone(builder, length);
        }
        opening.build_spandrel(
            builder,
            MaterialKind::Stone,
            -SHELL_HALF_WIDTH..SHELL_HALF_WIDTH,
            length,
            roof_height,
        );
    });
    length
}

/// The inner profile of a tunnel. At low detail it equals `PORTAL`, which saves the faces between
/// the two.
fn tunnel_profile(lod: Lod) -> Arch {
    if lod <= Lod::Low { PORTAL } else { VAULT }
}

/// Runs `build` with the local `z` axis along the tunnel, as [`Arch`] requires.
fn with_tunnel_axis(builder: &mut MeshBuilder, build: impl FnOnce(&mut MeshBuilder)) {
    builder.with_direction(Direction::North, build);
}

/// Builds the outer walls and the roof, up to `length` meters from the cell center.
fn build_tunnel_shell(builder: &mut MeshBuilder, length: f32) {
    builder.with_mirror(|builder| {
        builder.add_extrusion(WALL_END..length, |_| {
            vec![
                (vec2(0.0, RIDGE_HEIGHT), MaterialKind::Roof),
                (vec2(SHELL_HALF_WIDTH, EAVES_HEIGHT), MaterialKind::Stone),
                (vec2(SHELL_HALF_WIDTH, BASE_HEIGHT), MaterialKind::Stone),
            ]
        });
    });
}

fn build_keystone(builder: &mut MeshBuilder, length: f32) {
    let apex_height = PORTAL.center.y + PORTAL.radius;
    let (base_height, top_height) = (apex_height - 0.1, apex_height + RING_WIDTH + 0.12);
    builder.with_translation(vec3(0.0, 0.0, length - 0.08), |builder| {
        let profile = [
            (0.0, base_height),
            (0.15, base_height),
            (0.24, top_height),
            (0.0, top_height),
        ];
        builder.add_lathe(
            4,
            &profile.map(|(radius, y)| (radius, y, MaterialKind::Accent)),
        );
    });
}

/// Builds a light that is flush with the vault, since a hanging one would resemble a lantern.
fn build_lamp(builder: &mut MeshBuilder) {
    builder.with_translation(Vec3::Y * (VAULT.center.y + VAULT.radius), |builder| {
        builder.add_lathe(
            6,
            &[
                (0.0, -0.12, MaterialKind::Lamp),
                (0.24, -0.1, MaterialKind::Trim),
                (0.32, -0.1, MaterialKind::Trim),
                (0.32, 0.02, MaterialKind::Trim),
            ],
        );
    });
}
