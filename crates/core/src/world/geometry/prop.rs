//! Meshes of dynamic objects, which are not merged with the static geometry.

use std::f32::consts::TAU;

use glam::{Affine3A, Vec3, vec3};

use super::builder::MeshBuilder;
use super::material::MaterialKind::{Accent, Bark, Lamp, Trim};
use super::mesh::{Lod, Mesh, MeshCategory};
use super::piece;
use super::walls::{POST_OFFSET, at_each_corner};
use crate::maze::Group;

/// A model with its base at the origin, facing north.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Prop {
    /// The player, seen from above.
    Player,
    /// A paper lantern to collect.
    Lantern,
    /// The gem that marks the goal.
    Gem,
    /// A pennant that marks the start.
    Flag,
    /// The open pavilion over the goal.
    Gate,
    /// The bars around the gem while the gate is closed.
    Cage,
    /// A flat cross that marks a rejected edge.
    Cross,
    /// A quad, 2 wide and 1 high, for a beam of light.
    Beam,
    /// A quad from -1 to 1, for the halo of a light.
    Glow,
    /// The player on a board, 2 high.
    Pawn,
    /// A framed lantern of a board, 1 high.
    BoardLantern,
    /// A ship's wheel of radius 1, around the `y` axis.
    Wheel,
    /// The stand of a wheel or the arm of a lever, 1 high.
    Pole,
    /// The flat shape of a crossing group, about 1 in radius.
    Emblem(Group),
    /// A colored floor for a room of a board.
    Mat,
    /// The goal of a board.
    Pavilion,
    /// The grates of a closed [`Prop::Pavilion`].
    Portcullis,
    /// A flat ring of radius 1.
    Ring,
    /// A flat arrow, one cell long, that points both north and south.
    DoubleArrow,
    /// Two flat clockwise arrows on a circle of radius 1.
    TurnArrows,
    /// An open tube of radius 1 and height 1.
    Cylinder,
    /// A sphere of radius 1, centered at the origin.
    Sphere,
}

impl Prop {
    /// Builds the mesh.
    pub fn build_mesh(self) -> Mesh {
        let mut builder = MeshBuilder::new(Lod::High);
        match self {
            Self::Player => build_player(&mut builder),
            Self::Lantern => builder.add_lathe(
                8,
                &[
                    (0.0, 0.0, Bark),
                    (0.14, 0.0, Bark),
                    (0.14, 0.06, Lamp),
                    (0.3, 0.22, Lamp),
                    (0.3, 0.44, Lamp),
                    (0.14, 0.6, Bark),
                    (0.14, 0.66, Bark),
                    (0.0, 0.66, Bark),
                ],
            ),
            Self::Gem => builder.add_lathe(
                6,
                &[
                    (0.0, 0.0, Accent),
                    (0.45, 0.7, Lamp),
                    (0.3, 1.0, Accent),
                    (0.0, 1.2, Accent),
                ],
            ),
            Self::Flag => build_flag(&mut builder),
            Self::Gate => build_gate(&mut builder),
            Self::Cage => build_cage(&mut builder),
            Self::Cross => build_cross(&mut builder),
            Self::Glow => {
                let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
                builder.add_polygon(Accent, Vec3::Z, &corners.map(|(x, y)| vec3(x, y, 0.0)));
            }
            Self::Pawn => piece::build_pawn(&mut builder),
            Self::BoardLantern => piece::build_lantern(&mut builder),
            Self::Wheel => piece::build_wheel(&mut builder),
            Self::Pole => piece::build_pole(&mut builder),
            Self::Emblem(group) => piece::build_emblem(&mut builder, group),
            Self::Mat => piece::build_mat(&mut builder),
            Self::Pavilion => piece::build_pavilion(&mut builder),
            Self::Portcullis => piece::build_portcullis(&mut builder),
            Self::Ring => piece::build_ring(&mut builder, Accent, [0.9, 1.0], [0.0, 0.03]),
            Self::DoubleArrow => piece::build_double_arrow(&mut builder),
            Self::TurnArrows => piece::build_turn_arrows(&mut builder),
            Self::Cylinder => builder.add_lathe(8, &[(1.0, 0.0, Accent), (1.0, 1.0, Accent)]),
            Self::Sphere => piece::build_sphere(&mut builder),
            Self::Beam => {
                let corners = [(-1.0, 0.0), (1.0, 0.0), (1.0, 1.0), (-1.0, 1.0)];
                builder.add_polygon(Accent, Vec3::Z, &corners.map(|(x, y)| vec3(x, y, 0.0)));
            }
        }
        std::mem::take(&mut builder.finish()[MeshCategory::Landmark as usize])
    }
}

fn build_player(builder: &mut MeshBuilder) {
    builder.add_lathe(
        12,
        &[
            (0.0, 0.05, Accent),
            (0.48, 0.05, Accent),
            (0.16, 1.15, Trim),
            (0.27, 1.32, Trim),
            (0.27, 1.52, Bark),
            (0.52, 1.52, Accent),
            (0.0, 2.05, Accent),
        ],
    );
    // The lamp in front indicates the player's heading.
    builder.with_translation(vec3(0.0, 0.8, -0.55), |builder| {
        builder.add_lathe(
            6,
            &[(0.0, 0.0, Lamp), (0.15, 0.16, Lamp), (0.0, 0.36, Lamp)],
        );
    });
}

fn build_flag(builder: &mut MeshBuilder) {
    builder.add_lathe(
        6,
        &[
            (0.05, 0.0, Bark),
            (0.04, 3.4, Trim),
            (0.1, 3.5, Trim),
            (0.0, 3.65, Trim),
        ],
    );
    builder.with_mirror(|builder| {
        let corners = [
            vec3(0.0, 3.35, 0.03),
            vec3(0.0, 2.3, 0.03),
            vec3(1.9, 2.8, 0.0),
        ];
        builder.add_polygon(Accent, Vec3::Z, &corners);
    });
}

/// Builds four columns on the room's posts, and a square frame on top of them.
fn build_gate(builder: &mut MeshBuilder) {
    const COLUMN_HEIGHT: f32 = 4.6;
    at_each_corner(builder, POST_OFFSET, |builder| {
        builder.add_lathe(8, &[(0.2, 2.4, Trim), (0.15, COLUMN_HEIGHT, Trim)]);
        builder.add_lathe(
            4,
            &[
                (0.17, COLUMN_HEIGHT + 0.4, Accent),
                (0.0, COLUMN_HEIGHT + 1.2, Accent),
            ],
        );
    });
    let (inner, outer) = (POST_OFFSET - 0.25, POST_OFFSET + 0.25);
    builder.add_lathe(
        4,
        &[
            (inner, COLUMN_HEIGHT, Trim),
            (outer, COLUMN_HEIGHT, Accent),
            (outer + 0.15, COLUMN_HEIGHT + 0.4, Accent),
            (inner, COLUMN_HEIGHT + 0.4, Accent),
            (inner, COLUMN_HEIGHT, Trim),
        ],
    );
}

fn build_cage(builder: &mut MeshBuilder) {
    const BAR_COUNT: u8 = 10;
    for bar in (0..BAR_COUNT).map(f32::from) {
        let rotation = Affine3A::from_rotation_y(bar * TAU / f32::from(BAR_COUNT));
        builder.with_transform(
            rotation * Affine3A::from_translation(Vec3::X * 0.72),
            |builder| {
                builder.add_lathe(4, &[(0.03, 0.0, Bark), (0.03, 2.4, Bark)]);
            },
        );
    }
    builder.add_lathe(
        BAR_COUNT.into(),
        &[(0.0, 2.4, Bark), (0.8, 2.4, Bark), (0.0, 2.9, Bark)],
    );
}

fn build_cross(builder: &mut MeshBuilder) {
    for eighth in [1.0, 3.0] {
        builder.with_transform(Affine3A::from_rotation_y(eighth * TAU / 8.0), |builder| {
            let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
            builder.add_polygon(
                Accent,
                Vec3::Y,
                &corners.map(|(x, z)| vec3(x * 2.6, 0.0, z * 0.5)),
            );
        });
    }
}
