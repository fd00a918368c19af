//! The meshes of puzzle pieces and of the markers on a board.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use glam::{Affine3A, Vec2, Vec3, vec3};

use super::builder::MeshBuilder;
use super::material::MaterialKind::{self, Accent, Bark, Lamp, Trim};
use super::walls::at_each_corner;
use crate::maze::Group;

/// Builds a robed figure. Its hat is narrow, so that its face is visible from above.
pub(super) fn build_pawn(builder: &mut MeshBuilder) {
    builder.add_lathe(
        14,
        &[
            (0.0, 0.05, Trim),
            (0.56, 0.05, Trim),
            (0.51, 0.18, Accent),
            (0.15, 1.1, Trim),
            (0.29, 1.2, Trim),
            (0.35, 1.38, Trim),
            (0.31, 1.56, Trim),
            (0.2, 1.7, Trim),
            (0.0, 1.74, Trim),
        ],
    );
    let hat_transform =
        Affine3A::from_translation(Vec3::Y * 1.46) * Affine3A::from_rotation_x(0.25);
    builder.with_transform(hat_transform, |builder| {
        let profile = [
            (0.0, 0.14, Trim),
            (0.38, 0.14, Trim),
            (0.3, 0.32, Accent),
            (0.07, 0.95, Lamp),
            (0.12, 1.06, Lamp),
            (0.0, 1.18, Lamp),
        ];
        builder.add_lathe(12, &profile);
    });
    for x in [-0.13, 0.13] {
        builder.add_box(Bark, vec3(x - 0.04, 1.38, -0.37), vec3(x + 0.04, 1.5, -0.2));
    }
}

/// Builds a square lantern with a dark frame, a roof and a handle.
pub(super) fn build_lantern(builder: &mut MeshBuilder) {
    builder.add_lathe(
        4,
        &[
            (0.0, 0.0, Accent),
            (0.2, 0.0, Accent),
            (0.2, 0.07, Accent),
            (0.15, 0.07, Lamp),
            (0.23, 0.6, Accent),
            (0.28, 0.6, Accent),
            (0.05, 0.8, Accent),
            (0.0, 0.8, Accent),
        ],
    );
    for quarter in (0..4_u8).map(f32::from) {
        let transform = Affine3A::from_rotation_y((quarter + 0.5) * FRAC_PI_2)
            * Affine3A::from_translation(Vec3::X * 0.2)
            * Affine3A::from_rotation_z(-0.21);
        builder.with_transform(transform, |builder| {
            builder.add_lathe(4, &[(0.02, 0.03, Accent), (0.02, 0.62, Accent)]);
        });
    }
    let transform =
        Affine3A::from_translation(Vec3::Y * 0.89) * Affine3A::from_rotation_x(FRAC_PI_2);
    builder.with_transform(transform, |builder| {
        build_ring(builder, Accent, [0.07, 0.11], [-0.02, 0.02]);
    });
}

/// Builds a ship's wheel of radius 1 around the `y` axis.
pub(super) fn build_wheel(builder: &mut MeshBuilder) {
    build_ring(builder, Accent, [0.56, 0.76], [-0.08, 0.08]);
    let hub = [(0.0, -0.14), (0.22, -0.1), (0.22, 0.1), (0.0, 0.16)];
    builder.add_lathe(10, &hub.map(|(radius, y)| (radius, y, Lamp)));
    let spoke = [
        (0.05, 0.1, Accent),
        (0.05, 0.8, Trim),
        (0.1, 0.95, Trim),
        (0.07, 1.06, Trim),
        (0.0, 1.09, Trim),
    ];
    for index in (0..8_u8).map(f32::from) {
        let transform =
            Affine3A::from_rotation_y(index * TAU / 8.0) * Affine3A::from_rotation_z(FRAC_PI_2);
        builder.with_transform(transform, |builder| builder.add_lathe(6, &spoke));
    }
}

/// Builds a pole of height 1 on a round pivot.
pub(super) fn build_pole(builder: &mut MeshBuilder) {
    builder.add_lathe(
        8,
        &[
            (0.0, -0.2, Accent),
            (0.24, -0.1, Accent),
            (0.24, 0.08, Accent),
            (0.07, 0.22, Bark),
            (0.06, 1.0, Bark),
            (0.0, 1.0, Bark),
        ],
    );
}

/// Builds a plate with a white border, about 1 in radius. A triangle points north.
pub(super) fn build_emblem(builder: &mut MeshBuilder, group: Group) {
    let (side_count, apothem) = match group {
        Group::Circle => (24, 0.98),
        Group::Triangle => (3, 0.68),
        Group::Square => (4, 0.88),
    };
    let inner_apothem = apothem - 0.16;
    let profile = [
        (0.0, -0.06, Accent),
        (apothem, -0.06, Trim),
        (apothem, 0.06, Trim),
        (inner_apothem, 0.06, Accent),
        (inner_apothem - 0.04, 0.1, Accent),
        (0.0, 0.1, Accent),
    ];
    builder.with_transform(Affine3A::from_rotation_y(-FRAC_PI_2), |builder| {
        builder.add_lathe(side_count, &profile);
    });
}

/// Builds a square mat that covers a room's floor.
pub(super) fn build_mat(builder: &mut MeshBuilder) {
    let profile = [(1.78, 0.0), (1.72, 0.06), (0.0, 0.06)];
    builder.add_lathe(4, &profile.map(|(radius, y)| (radius, y, Accent)));
}

/// Builds a ring with a rectangular section.
pub(super) fn build_ring(
    builder: &mut MeshBuilder,
    material: MaterialKind,
    [inner, outer]: [f32; 2],
    [bottom, top]: [f32; 2],
) {
    let profile = [
        (inner, bottom),
        (outer, bottom),
        (outer, top),
        (inner, top),
        (inner, bottom),
    ];
    builder.add_lathe(24, &profile.map(|(radius, y)| (radius, y, material)));
}

/// Builds a flat arrow that points both north and south.
pub(super) fn build_double_arrow(builder: &mut MeshBuilder) {
    builder.with_mirror(|builder| {
        for (material, margin, y) in [(Trim, 0.2, 0.0), (Accent, 0.0, 0.05)] {
            let (half_width, neck) = (0.5 + margin, 2.9 - margin);
            let shaft = [(-1.0, 0.0), (1.0, 0.0), (1.0, neck), (-1.0, neck)];
            let shaft = shaft.map(|(side, z)| vec3(side * half_width, y, z));
            builder.add_polygon(material, Vec3::Y, &shaft);
            let head = [
                vec3(-1.35 - 2.2 * margin, y, neck),
                vec3(1.35 + 2.2 * margin, y, neck),
                vec3(0.0, y, 4.6 + 1.6 * margin),
            ];
            builder.add_polygon(material, Vec3::Y, &head);
        }
    });
}

/// Builds two flat clockwise arrows on a circle of radius 1.
pub(super) fn build_turn_arrows(builder: &mut MeshBuilder) {
    const SEGMENT_COUNT: u8 = 8;
    const SEGMENT_ANGLE: f32 = 0.26;
    for start_angle in [0.0, PI] {
        let get_point = |index: f32, radius: f32| {
            let point = Vec2::from_angle(start_angle + index * SEGMENT_ANGLE) * radius;
            vec3(point.x, 0.0, point.y)
        };
        for index in (0..SEGMENT_COUNT).map(f32::from) {
            let corners = [(0.0, 0.92), (0.0, 1.08), (1.0, 1.08), (1.0, 0.92)];
            let corners = corners.map(|(offset, radius)| get_point(index + offset, radius));
            builder.add_polygon(Accent, Vec3::Y, &corners);
        }
        let head = [(0.0, 0.74), (0.0, 1.26), (1.8, 1.0)];
        let head =
            head.map(|(offset, radius)| get_point(f32::from(SEGMENT_COUNT) + offset, radius));
        builder.add_polygon(Accent, Vec3::Y, &head);
    }
}

/// Builds a sphere of radius 1.
pub(super) fn build_sphere(builder: &mut MeshBuilder) {
    let profile = [(0.0, -1.0), (0.7, -0.7), (1.0, 0.0), (0.7, 0.7), (0.0, 1.0)];
    builder.add_lathe(8, &profile.map(|(radius, y)| (radius, y, Accent)));
}

/// A higher pavilion hides the cell behind it.
const COLUMN_HEIGHT: f32 = 2.6;

/// Builds four columns on a room's posts, under an open crown.
pub(super) fn build_pavilion(builder: &mut MeshBuilder) {
    const COLUMN_OFFSET: f32 = 2.0;
    let top = COLUMN_HEIGHT + 0.35;
    at_each_corner(builder, COLUMN_OFFSET, |builder| {
        builder.add_lathe(8, &[(0.27, 0.5, Trim), (0.2, COLUMN_HEIGHT, Trim)]);
        builder.add_lathe(4, &[(0.3, top, Accent), (0.0, top + 0.7, Accent)]);
    });
    let (inner, outer) = (COLUMN_OFFSET - 0.3, COLUMN_OFFSET + 0.3);
    builder.add_lathe(
        4,
        &[
            (inner, COLUMN_HEIGHT, Trim),
            (outer, COLUMN_HEIGHT, Accent),
            (outer + 0.15, top, Accent),
            (inner, top, Accent),
            (inner, COLUMN_HEIGHT, Trim),
        ],
    );
}

/// Builds a grate on each side of the pavilion.
pub(super) fn build_portcullis(builder: &mut MeshBuilder) {
    for quarter in (0..4_u8).map(f32::from) {
        builder.with_transform(Affine3A::from_rotation_y(quarter * FRAC_PI_2), |builder| {
            for x in [-1.2, -0.4, 0.4, 1.2] {
                builder.add_box(
                    Accent,
                    vec3(x - 0.12, 0.0, 1.88),
                    vec3(x + 0.12, COLUMN_HEIGHT, 2.12),
                );
            }
            for y in [0.9, 1.8] {
                builder.add_box(Accent, vec3(-1.9, y, 1.85), vec3(1.9, y + 0.24, 2.15));
            }
        });
    }
}
