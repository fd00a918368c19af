//! The props of a session: the start flag, the gate, the lanterns and the player's model.

use bevy::{
    ecs::{schedule::ScheduleConfigs, system::ScheduleSystem},
    prelude::*,
};

use super::{
    board::view::BoardView,
    prop::{
        AnimationTime, PropMesh, PropPool, compute_marker_scale, get_floor_position, place_prop,
    },
};
use crate::{
    game::{
        camera::CameraRig,
        maze::CurrentMaze,
        player::{Gate, Lantern},
        state::AppState,
        theme::palette::{self, Rgb},
    },
    world::{geometry::Prop, layout::WALL_HEIGHT},
};

/// From the center of the start room to the top of its north-west post.
const FLAG_OFFSET: Vec3 = vec3(-1.72, WALL_HEIGHT, -1.72);
/// The same on a board.
const BOARD_FLAG_OFFSET: Vec3 = vec3(-2.0, 0.5, -2.0);
const SILHOUETTE_COLOR: Rgb = [42, 125, 225];

#[derive(Component)]
struct StartFlag;

/// The player's figure, its silhouette, or the ring around its feet.
#[derive(Component, Default)]
struct PlayerModel;

/// The bars of a closed gate. A child of the [`Gate`].
#[derive(Component)]
struct GateCage;

/// The gem and beam that mark the goal. A child of the [`Gate`].
#[derive(Component)]
struct GoalBeacon;

pub(super) fn systems() -> ScheduleConfigs<ScheduleSystem> {
    (
        attach_gate_meshes,
        attach_lantern_meshes,
        update_start_flag,
        update_gates,
        update_cages,
        update_beacons,
        update_lanterns,
        update_player_model,
    )
        .chain()
}

pub(super) fn spawn_props(mut commands: Commands) {
    commands.spawn((StartFlag, PropMesh::new(Prop::Flag, palette::START)));
}

/// A board is all in view, so it has no beams, which would hide it.
fn attach_gate_meshes(mut commands: Commands, view: BoardView, gates: Query<Entity, Added<Gate>>) {
    let mesh = |prop| PropMesh::new(prop, palette::ROUTE);
    for gate in &gates {
        let mut beacon = commands.spawn((GoalBeacon, mesh(Prop::Gem), ChildOf(gate)));
        let (frame, cage) = if view.is_board() {
            (
                Prop::Pavilion,
                PropMesh::new(Prop::Portcullis, palette::FILLED),
            )
        } else {
            beacon.with_child(mesh(Prop::Beam));
            (Prop::Gate, mesh(Prop::Cage))
        };
        commands
            .entity(gate)
            .insert(mesh(frame))
            .with_child((GateCage, cage));
    }
}

/// A board draws its own lanterns, since it also shows them without a player.
fn attach_lantern_meshes(
    mut commands: Commands,
    view: BoardView,
    lanterns: Query<Entity, Added<Lantern>>,
) {
    let mesh = |prop| PropMesh::new(prop, palette::LANTERN);
    for lantern in lanterns.iter().filter(|_| !view.is_board()) {
        commands
            .entity(lantern)
            .insert((mesh(Prop::Lantern), children![mesh(Prop::Beam)]));
    }
}

fn update_start_flag(
    maze: Res<CurrentMaze>,
    rig: Res<CameraRig>,
    flag: Single<(&mut Transform, &mut Visibility), With<StartFlag>>,
) {
    let offset = if maze.maze().pieces().is_some() {
        BOARD_FLAG_OFFSET
    } else {
        FLAG_OFFSET
    };
    let position = get_floor_position(maze.maze().start_place()) + offset;
    let transform = Transform::from_translation(position)
        .with_scale(Vec3::splat(compute_marker_scale(&rig.pose)));
    place_prop(flag.into_inner(), maze.is_generated().then_some(transform));
}

fn update_gates(
    maze: Res<CurrentMaze>,
    gates: Query<(&mut Transform, &mut Visibility), With<Gate>>,
) {
    let transform = Transform::from_translation(get_floor_position(maze.maze().goal_place()));
    for gate in gates {
        place_prop(gate, maze.is_generated().then_some(transform));
    }
}

fn update_cages(
    gates: Query<&Gate>,
    cages: Query<(&ChildOf, (&mut Transform, &mut Visibility)), With<GateCage>>,
) {
    for (child_of, cage) in cages {
        let is_closed = gates.get(child_of.parent()).is_ok_and(|gate| !gate.is_open);
        place_prop(cage, is_closed.then_some(Transform::IDENTITY));
    }
}

/// The beacon is at eye level during play, and large and above the gate otherwise.
fn update_beacons(
    view: BoardView,
    rig: Res<CameraRig>,
    state: Res<State<AppState>>,
    beacons: Query<&mut Transform, With<GoalBeacon>>,
) {
    let (height, scale) = if view.is_board() && !view.is_first_person() {
        // It rises to make room for the player.
        (
            if *state == AppState::Results {
                6.0
            } else {
                0.9
            },
            2.9,
        )
    } else if *state == AppState::Playing {
        (0.9, 1.0)
    } else {
        (5.6, 2.0 * compute_marker_scale(&rig.pose))
    };
    for mut transform in beacons {
        *transform = view.time.compute_hover(Vec3::ZERO, height, scale);
    }
}

fn update_lanterns(time: AnimationTime, lanterns: Query<(&Lantern, &mut Transform)>) {
    for (lantern, mut transform) in lanterns {
        *transform = time.compute_hover(get_floor_position(lantern.place), 0.9, 0.9);
    }
}

fn update_player_model(
    fixed_time: Res<Time<Fixed>>,
    view: BoardView,
    mut pool: PropPool<PlayerModel>,
) {
    let Some(player) = view.player().filter(|_| !view.is_first_person()) else {
        return pool.show([]);
    };
    let (position, heading) = player.interpolated_pose(&fixed_time);
    let (prop, scale) = if view.is_board() {
        (Prop::Pawn, 2.5 * view.compute_scale())
    } else {
        (Prop::Player, 1.0)
    };
    let transform = Transform {
        translation: position.as_vec3(),
        rotation: Quat::from_rotation_y(-heading),
        scale: Vec3::splat(scale),
    };
    let ring = view.is_board().then(|| {
        let offset = Transform::from_xyz(0.0, 0.28, 0.0).with_scale(Vec3::splat(1.05));
        (
            PropMesh::new(Prop::Ring, palette::START).with_glow(0.4),
            transform * offset,
        )
    });
    let meshes = [
        PropMesh::outlined(prop, palette::START),
        PropMesh::silhouette(prop, SILHOUETTE_COLOR),
    ];
    pool.show(meshes.map(|mesh| (mesh, transform)).into_iter().chain(ring));
}
