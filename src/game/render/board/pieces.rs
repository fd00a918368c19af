//! The wheels, levers, emblems and lanterns of a board, and the mats that mark their cells.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy::{
    ecs::{schedule::ScheduleConfigs, system::ScheduleSystem},
    prelude::*,
};

use super::super::prop::{PropMesh, PropPool};
use super::{
    animation::BoardAnimation,
    view::{BoardView, get_room_center},
};
use crate::{
    game::theme::palette,
    maze::{Level, Switch},
    world::geometry::Prop,
};

/// The angle of a lever from the vertical at each end of its swing, in radians.
const LEVER_ANGLE: f32 = 0.5;
const LEVER_LENGTH: f32 = 3.0;
const WHEEL_HUB_HEIGHT: f32 = 2.5;

/// A part of a wheel.
#[derive(Component, Default)]
struct WheelPart;

/// A part of a lever.
#[derive(Component, Default)]
struct LeverPart;

/// The shape of a crossing's group.
#[derive(Component, Default)]
struct CrossingEmblem;

/// A part of an uncollected lantern.
#[derive(Component, Default)]
struct LanternPart;

/// The colored floor of a switch, a lantern or the goal.
#[derive(Component, Default)]
struct FloorMat;

pub(super) fn systems() -> ScheduleConfigs<ScheduleSystem> {
    (
        update_switches,
        update_emblems,
        update_lanterns,
        update_mats,
    )
        .into_configs()
}

fn update_switches(
    view: BoardView,
    animation: Res<BoardAnimation>,
    mut wheel_pool: PropPool<WheelPart>,
    mut lever_pool: PropPool<LeverPart>,
) {
    // A wheel and an emblem are built around `y`, and stand upright around `z`.
    let create_head = |height: f32, angle: f32, radius: f32| Transform {
        translation: vec3(0.0, height, 0.4),
        rotation: Quat::from_rotation_z(angle) * Quat::from_rotation_x(FRAC_PI_2),
        scale: Vec3::splat(radius),
    };
    let (mut wheel_parts, mut lever_parts) = (Vec::new(), Vec::new());
    for &(coord, switch) in view.pieces().iter().flat_map(|pieces| &pieces.switches) {
        let frame = view.compute_piece_frame(coord);
        match switch {
            Switch::Wheel => {
                let mesh = |prop| PropMesh::new(prop, palette::WHEEL);
                let wheel = create_head(WHEEL_HUB_HEIGHT, -TAU * animation.tide(), 2.1);
                let stand = frame.with_scale(frame.scale * WHEEL_HUB_HEIGHT);
                wheel_parts.extend([
                    (mesh(Prop::Pole), stand),
                    (mesh(Prop::Wheel), frame * wheel),
                ]);
            }
            Switch::Lever(group) => {
                let mesh = |prop| PropMesh::new(prop, palette::GROUPS[group.index()]);
                let angle = LEVER_ANGLE * (1.0 - 2.0 * animation.get_turn(group));
                let arm = frame * Transform::from_rotation(Quat::from_rotation_z(angle));
                let knob = arm * create_head(LEVER_LENGTH + 0.4, -angle, 1.7);
                lever_parts.extend([
                    (mesh(Prop::Pole), arm.with_scale(arm.scale * LEVER_LENGTH)),
                    (mesh(Prop::Emblem(group)), knob),
                ]);
            }
        }
    }
    wheel_pool.show(wheel_parts);
    lever_pool.show(lever_parts);
}

/// An emblem lies on the deck, and floats above the gap while the leaves are raised.
fn update_emblems(
    view: BoardView,
    animation: Res<BoardAnimation>,
    mut pool: PropPool<CrossingEmblem>,
) {
    let groups = view.pieces().into_iter().flat_map(|pieces| &pieces.groups);
    pool.show(groups.map(|&(coord, group)| {
        let height = 0.1 + 2.9 * (2.0 * animation.lift()).min(1.0);
        let radius = 1.7 * (view.compute_scale() - 0.2 * animation.lift()).clamp(0.7, 1.15);
        let transform = Transform {
            translation: get_room_center(coord, Level::Bridge) + Vec3::Y * height,
            rotation: Quat::from_rotation_y(-FRAC_PI_2 * animation.get_turn(group)),
            scale: Vec3::splat(radius),
        };
        let color = palette::GROUPS[group.index()];
        (PropMesh::new(Prop::Emblem(group), color), transform)
    }));
}

fn update_lanterns(view: BoardView, mut pool: PropPool<LanternPart>) {
    let is_collected = |coord| {
        view.play()
            .is_some_and(|play| play.state().has_collected(coord))
    };
    let lanterns = view
        .pieces()
        .into_iter()
        .flat_map(|pieces| &pieces.lanterns);
    let seconds = view.time.seconds();
    pool.show(
        lanterns
            .filter(|&&coord| !is_collected(coord))
            .flat_map(|&coord| {
                let phase = 2.0 * seconds + f32::from(coord.x) + 2.0 * f32::from(coord.y);
                let mut frame = view.compute_piece_frame(coord);
                frame.translation =
                    get_room_center(coord, Level::Ground) + Vec3::Y * (0.7 + 0.15 * phase.sin());
                let lantern =
                    Transform::from_rotation(Quat::from_rotation_y(0.5 * (phase / 2.0).sin()))
                        .with_scale(Vec3::splat(5.0));
                let glow = Transform::from_xyz(0.0, 2.0, 1.6).with_scale(Vec3::splat(4.2));
                [
                    (
                        PropMesh::new(Prop::BoardLantern, palette::LANTERN_FRAME),
                        frame * lantern,
                    ),
                    (
                        PropMesh::new(Prop::Glow, palette::LANTERN_GLOW),
                        frame * glow,
                    ),
                ]
            }),
    );
}

fn update_mats(view: BoardView, mut pool: PropPool<FloorMat>) {
    let mats = view.pieces().into_iter().flat_map(|pieces| {
        let switches = pieces.switches.iter().map(|&(coord, switch)| match switch {
            Switch::Wheel => (coord, palette::WHEEL_MAT),
            Switch::Lever(group) => (coord, palette::GROUPS[group.index()]),
        });
        let lanterns = pieces
            .lanterns
            .iter()
            .map(|&coord| (coord, palette::LANTERN_MAT));
        switches
            .chain(lanterns)
            .chain([(view.maze.maze().goal, palette::ROUTE)])
    });
    pool.show(mats.map(|(coord, color)| {
        let transform = Transform::from_translation(get_room_center(coord, Level::Ground));
        (PropMesh::new(Prop::Mat, color), transform)
    }));
}
