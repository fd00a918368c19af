//! The props of the playback: the algorithm's cursor, and markers on the edges that it rejects.

use bevy::{
    ecs::{schedule::ScheduleConfigs, system::ScheduleSystem},
    prelude::*,
};

use super::prop::{AnimationTime, PropMesh, compute_marker_scale, get_floor_position, place_prop};
use crate::{
    game::{
        camera::CameraRig,
        maze::{CurrentMaze, MazeReset, PlaybackStepped},
        theme::palette,
    },
    generate::Step,
    maze::Level,
    playback::PlaybackStep,
    world::{
        geometry::Prop,
        layout::{CELL_SPACING, WALL_HEIGHT, cell_center, direction_vector},
    },
};

const MAX_MARKER_COUNT: usize = 12;
const MAX_NEW_MARKERS_PER_FRAME: usize = 3;
const MARKER_LIFETIME_SECONDS: f32 = 0.7;

/// The current place of a generator or a solver.
#[derive(Component)]
struct PlaybackCursor;

/// An edge that the generator rejected recently.
#[derive(Component)]
struct RejectedEdgeMarker {
    spawn_time: f32,
}

pub(super) fn systems() -> ScheduleConfigs<ScheduleSystem> {
    (update_cursor, update_rejected_edge_markers).chain()
}

pub(super) fn spawn_cursor(mut commands: Commands) {
    commands.spawn((
        PlaybackCursor,
        PropMesh::new(Prop::Gem, palette::GLOW),
        children![PropMesh::new(Prop::Beam, palette::GLOW)],
    ));
}

fn update_cursor(
    time: AnimationTime,
    maze: Res<CurrentMaze>,
    rig: Res<CameraRig>,
    cursor: Single<(&mut Transform, &mut Visibility), With<PlaybackCursor>>,
) {
    let transform = maze.playback.head().map(|place| {
        // In a tunnel, it must clear the bridge above.
        let height = match place.level {
            Level::Tunnel => 5.0,
            Level::Ground | Level::Bridge => 2.8,
        };
        let scale = 2.2 * compute_marker_scale(&rig.pose);
        time.compute_hover(get_floor_position(place), height, scale)
    });
    place_prop(cursor.into_inner(), transform);
}

fn update_rejected_edge_markers(
    mut commands: Commands,
    time: Res<Time>,
    maze: Res<CurrentMaze>,
    mut steps: MessageReader<PlaybackStepped>,
    mut resets: MessageReader<MazeReset>,
    markers: Query<(Entity, &mut RejectedEdgeMarker, &mut Transform)>,
) {
    let now = time.elapsed_secs();
    let is_reset = resets.read().count() > 0;
    // The current step's marker does not expire, so that it is visible while paused.
    let current_step = maze.playback.last_step().filter(|_| !maze.is_generated());
    let mut positions: Vec<_> = (steps.read())
        .filter_map(|step| find_rejected_edge(**step))
        .take(MAX_NEW_MARKERS_PER_FRAME)
        .chain(current_step.and_then(find_rejected_edge))
        .collect();
    steps.clear();
    positions.dedup();

    let mut capacity = MAX_MARKER_COUNT - positions.len();
    let mut markers: Vec<_> = markers.into_iter().collect();
    markers.sort_by(|(_, a, _), (_, b, _)| b.spawn_time.total_cmp(&a.spawn_time));
    for (entity, mut marker, mut transform) in markers {
        let progress = (now - marker.spawn_time) / MARKER_LIFETIME_SECONDS;
        if let Some(index) = positions
            .iter()
            .position(|&new| new == transform.translation)
        {
            positions.swap_remove(index);
            (marker.spawn_time, transform.scale) = (now, Vec3::ONE);
        } else if is_reset || progress >= 1.0 || capacity == 0 {
            commands.entity(entity).despawn();
        } else {
            capacity -= 1;
            transform.scale = Vec3::splat(1.0 - progress.powi(2));
        }
    }
    for position in positions {
        commands.spawn((
            RejectedEdgeMarker { spawn_time: now },
            PropMesh::new(Prop::Cross, palette::REFUSED),
            Transform::from_translation(position),
        ));
    }
}

/// The midpoint of the edge that `step` rejects, at the height of the walls.
fn find_rejected_edge(step: PlaybackStep) -> Option<Vec3> {
    let PlaybackStep::Generate(Step::Refuse { from, direction }) = step else {
        return None;
    };
    let offset = direction_vector(direction) * CELL_SPACING / 2.0;
    Some(cell_center(from).as_vec3() + vec3(offset.x, WALL_HEIGHT, offset.y))
}
