//! Decorations in the water between the paths, which help the player to navigate.

use glam::{Affine3A, Quat, Vec3, vec3};

use super::builder::{MeshBuilder, ProfilePoint};
use super::material::MaterialKind::{
    self, Accent, Bark, Blossom, FountainWater, Lamp, Leaf, Plinth, Roof, Stone, Trim,
};
use super::mesh::{Lod, MeshCategory};
use super::walls::BASE_HEIGHT;
use crate::world::layout::{CELL_SPACING, WATER_LEVEL};

/// The type of a landmark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::VariantArray)]
pub enum LandmarkKind {
    /// A lit tower with a pointed roof.
    Tower,
    /// A round tree in leaf.
    Tree,
    /// A round tree in flower.
    Cherry,
    /// A pair of narrow evergreen trees.
    Cypress,
    /// A tapering shaft with a painted tip.
    Obelisk,
    /// Three basins, one above another.
    Fountain,
    /// Pads and a flower, flat on the water.
    Lilies,
}

/// A kind of landmark, in one of a few sizes and arrangements.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Landmark {
    /// The type.
    pub kind: LandmarkKind,
    /// Selects the size and rotation. It is less than [`Landmark::VARIANT_COUNT`].
    pub variant: u8,
}

impl Landmark {
    /// The number of variants of each kind.
    pub const VARIANT_COUNT: u8 = 3;

    /// Selects a landmark from a uniform `hash`. About half of the hashes give `None`, so that
    /// decorations do not obscure the crossings.
    pub(super) fn from_hash(hash: u64) -> Option<Self> {
        let kind = match hash % 100 {
            0..5 => LandmarkKind::Tower,
            5..12 => LandmarkKind::Tree,
            12..19 => LandmarkKind::Cherry,
            19..26 => LandmarkKind::Cypress,
            26..30 => LandmarkKind::Obelisk,
            30..34 => LandmarkKind::Fountain,
            34..52 => LandmarkKind::Lilies,
            _ => return None,
        };
        let variant = (hash / 100 % u64::from(Self::VARIANT_COUNT)) as u8;
        Some(Self { kind, variant })
    }

    pub(super) fn build(self, builder: &mut MeshBuilder) {
        builder.category = MeshCategory::Landmark;
        let size_index = f32::from(self.variant);
        let side_count = match builder.lod {
            Lod::Lowest | Lod::Low => 5,
            Lod::Medium | Lod::High => 8,
        };
        let rotation = Affine3A::from_rotation_y(size_index * 2.1);
        builder.with_translation(
            vec3(CELL_SPACING, 0.0, CELL_SPACING) / 2.0,
            |builder| match self.kind {
                LandmarkKind::Tower => {
                    build_tower(
                        builder,
                        if self.variant == 1 { 4 } else { side_count },
                        size_index,
                    );
                }
                LandmarkKind::Tree => {
                    builder.with_transform(rotation, |builder| {
                        build_tree(builder, side_count, Leaf, size_index);
                    });
                }
                LandmarkKind::Cherry => {
                    builder.with_transform(rotation, |builder| {
                        build_tree(builder, side_count, Blossom, size_index);
                    });
                }
                LandmarkKind::Cypress => {
                    builder.with_transform(rotation, |builder| {
                        build_cypresses(builder, side_count, size_index);
                    });
                }
                LandmarkKind::Obelisk => build_obelisk(builder, size_index),
                LandmarkKind::Fountain => build_fountain(builder, side_count, size_index),
                LandmarkKind::Lilies => {
                    builder.with_transform(rotation, |builder| build_lilies(builder, side_count));
                }
            },
        );
    }
}

fn build_tower(builder: &mut MeshBuilder, side_count: u16, size_index: f32) {
    let gallery_height = 6.0 + size_index * 0.7;
    builder.add_lathe(
        side_count,
        &[
            (1.45, BASE_HEIGHT, Plinth),
            (1.2, 0.4, Stone),
            (1.05, gallery_height - 0.4, Trim),
            (1.35, gallery_height, Trim),
            (1.35, gallery_height + 0.45, Trim),
            (0.85, gallery_height + 0.45, Lamp),
            (0.85, gallery_height + 1.3, Trim),
            (1.45, gallery_height + 1.45, Roof),
            (0.0, gallery_height + 3.9, Roof),
        ],
    );
}

fn build_planter(builder: &mut MeshBuilder, side_count: u16) {
    builder.add_lathe(
        side_count,
        &[
            (1.45, BASE_HEIGHT, Stone),
            (1.45, 0.0, Trim),
            (1.2, 0.0, Leaf),
            (0.0, 0.3, Leaf),
        ],
    );
}

fn build_tree(builder: &mut MeshBuilder, side_count: u16, foliage: MaterialKind, size_index: f32) {
    let trunk_height = 3.6 + size_index * 0.45;
    build_planter(builder, side_count);
    builder.add_lathe(4, &[(0.24, 0.1, Bark), (0.14, trunk_height + 0.5, Bark)]);
    let crowns = [
        (vec3(0.0, 1.7, 0.0), 1.55),
        (vec3(0.95, 0.8, 0.35), 1.1),
        (vec3(-0.8, 0.9, 0.7), 1.0),
        (vec3(-0.3, 0.7, -1.0), 1.05),
    ];
    let crown_count = if builder.lod <= Lod::Low {
        2
    } else {
        crowns.len()
    };
    for &(center, radius) in &crowns[..crown_count] {
        let tilt = Quat::from_rotation_z(center.x * 0.4) * Quat::from_rotation_y(center.z);
        let transform = Affine3A::from_rotation_translation(tilt, center + Vec3::Y * trunk_height);
        let crown_profile = [
            (0.0, -0.9),
            (0.75, -0.6),
            (1.0, 0.05),
            (0.68, 0.7),
            (0.0, 0.95),
        ];
        builder.with_transform(transform, |builder| {
            builder.add_lathe(
                side_count.min(7),
                &scale_profile(crown_profile, radius, radius, foliage),
            );
        });
    }
}

fn build_cypresses(builder: &mut MeshBuilder, side_count: u16, size_index: f32) {
    build_planter(builder, side_count);
    let cypress_profile = [(0.3, 0.0), (1.0, 0.22), (0.8, 0.6), (0.0, 1.0)];
    let trees = [
        (vec3(0.35, 0.0, 0.3), 0.85, 7.4),
        (vec3(-0.55, 0.0, -0.45), 0.65, 5.2),
    ];
    for (position, radius, height) in trees {
        builder.with_translation(position, |builder| {
            builder.add_lathe(
                side_count.min(6),
                &scale_profile(cypress_profile, radius, height + size_index * 0.7, Leaf),
            );
        });
    }
}

fn build_obelisk(builder: &mut MeshBuilder, size_index: f32) {
    let shaft_height = 7.0 + size_index;
    builder.add_lathe(
        4,
        &[
            (1.2, BASE_HEIGHT, Plinth),
            (1.2, 0.0, Trim),
            (0.8, 0.0, Stone),
            (0.8, 1.3, Trim),
            (0.58, 1.5, Trim),
            (0.36, shaft_height, Accent),
            (0.0, shaft_height + 1.1, Accent),
        ],
    );
}

fn build_fountain(builder: &mut MeshBuilder, side_count: u16, size_index: f32) {
    let (middle_height, upper_height) = (2.6 + size_index * 0.3, 4.4 + size_index * 0.5);
    builder.add_lathe(
        side_count,
        &[
            (1.9, BASE_HEIGHT, Stone),
            (1.9, 0.1, Trim),
            (1.65, 0.1, FountainWater),
            (0.4, 0.0, Trim),
            (0.25, middle_height - 0.6, Accent),
            (1.35, middle_height, Trim),
            (1.15, middle_height + 0.05, FountainWater),
            (0.22, middle_height, Trim),
            (0.16, upper_height - 0.4, Accent),
            (0.8, upper_height, FountainWater),
            (0.1, upper_height + 0.05, FountainWater),
            (0.3, upper_height + 1.2, FountainWater),
            (0.0, upper_height + 1.5, FountainWater),
        ],
    );
}

fn build_lilies(builder: &mut MeshBuilder, side_count: u16) {
    let pads = [
        (0.9, 0.4, 0.6),
        (-0.3, -0.6, 0.48),
        (-0.7, 0.8, 0.36),
        (0.8, -1.1, 0.3),
    ];
    for (x, z, radius) in pads {
        builder.with_translation(vec3(x, WATER_LEVEL, z), |builder| {
            builder.add_lathe(side_count, &[(radius, -0.01, Leaf), (0.0, 0.1, Leaf)]);
        });
    }
    builder.with_translation(vec3(0.8, WATER_LEVEL, 0.3), |builder| {
        builder.add_lathe(
            5,
            &[
                (0.08, 0.0, Blossom),
                (0.24, 0.3, Blossom),
                (0.0, 0.2, Blossom),
            ],
        );
    });
}

fn scale_profile<const N: usize>(
    profile: [(f32, f32); N],
    radius: f32,
    height: f32,
    material: MaterialKind,
) -> [ProfilePoint; N] {
    profile.map(|(x, y)| (x * radius, y * height, material))
}
