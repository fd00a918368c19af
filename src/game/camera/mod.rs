//! The camera pose: above the maze, with the player, or in transition between the two.

mod orbit;
mod pose;

use bevy::prelude::*;

pub use self::{
    orbit::{Orbit, ToggleTopDown},
    pose::Pose,
};
use super::{
    frame::{Activity, ViewportLayout},
    input::ShortcutAppExt,
    maze::CurrentMaze,
    player::{Autopilot, AutopilotPaused, Player, ViewMode, in_board_view},
    schedule::GameSystems,
    settings::{BindableAction, Settings},
    state::AppState,
};
use crate::world::layout::EYE_HEIGHT;

/// The decay rate with which the eye follows the floor height. It rounds off the ends of ramps.
const RAMP_SMOOTHING: f32 = 12.0;
/// The duration of a transition between the orbit and the player.
const LONG_TRANSITION_SECONDS: f32 = 2.6;
const SHORT_TRANSITION_SECONDS: f32 = 0.9;
/// Nearer than this many meters, the figure would fill the view.
const MIN_FIGURE_DISTANCE: f32 = 4.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CameraRig>()
        .add_plugins(orbit::plugin)
        .add_shortcut(
            &[AppState::Playing],
            BindableAction::Camera,
            ToggleViewpoint,
        )
        .add_observer(on_toggle_viewpoint)
        .add_systems(
            Update,
            (
                orbit::apply_orbit_input
                    .run_if(not(in_state(AppState::Playing)).or_else(in_board_view)),
                update_camera_pose,
                pause_autopilot_during_transition,
            )
                .chain()
                .in_set(GameSystems::Camera)
                .run_if(resource_exists::<CurrentMaze>),
        );
}

/// Switches between first person and the overhead camera or, in a puzzle, the board.
#[derive(Event, Clone, Copy, Debug)]
pub struct ToggleViewpoint;

/// A change of mode starts a transition.
#[derive(Clone, Copy, PartialEq, Eq)]
enum CameraMode {
    Orbit { is_top_down: bool },
    Follow(ViewMode),
}

/// The state of the camera.
#[derive(Resource, Default)]
pub struct CameraRig {
    /// The pose of this frame.
    pub pose: Pose,
    mode: Option<CameraMode>,
    /// The pose at which the transition began.
    transition: Option<(Pose, Timer)>,
    /// The smoothed height of the player's feet.
    floor_height: f32,
}

impl CameraRig {
    /// Whether the camera is between two modes.
    pub fn is_in_transition(&self) -> bool {
        self.transition.is_some()
    }

    /// Whether the camera is outside the player's figure.
    pub fn shows_figure(&self) -> bool {
        self.pose.distance > MIN_FIGURE_DISTANCE
    }

    fn start_transition(&mut self, previous: CameraMode, mode: CameraMode, orbit_pose: Pose) {
        use CameraMode::{Follow, Orbit};
        let (from, seconds) = match (previous, mode) {
            // The maze may have been replaced, so the transition starts above the new one.
            (Orbit { .. }, Follow(_)) if self.pose.focus != orbit_pose.focus => {
                let shift = self.pose.shift;
                (
                    Pose {
                        shift,
                        ..orbit_pose
                    },
                    LONG_TRANSITION_SECONDS,
                )
            }
            (Orbit { .. }, Follow(_)) | (Follow(_), Orbit { .. }) => {
                (self.pose, LONG_TRANSITION_SECONDS)
            }
            _ => (self.pose, SHORT_TRANSITION_SECONDS),
        };
        self.transition = Some((from, Timer::from_seconds(seconds, TimerMode::Once)));
    }
}

fn on_toggle_viewpoint(
    _: On<ToggleViewpoint>,
    mut player: Single<&mut Player>,
    mut settings: ResMut<Settings>,
) {
    if player.session.puzzle().is_some() {
        player.shows_board ^= true;
    } else {
        settings.viewpoint = settings.viewpoint.toggled();
    }
}

fn update_camera_pose(
    time: Res<Time>,
    fixed_time: Res<Time<Fixed>>,
    state: Res<State<AppState>>,
    settings: Res<Settings>,
    current: Res<CurrentMaze>,
    orbit: Res<Orbit>,
    layout: Res<ViewportLayout>,
    activity: Res<Activity>,
    player: Option<Single<&Player>>,
    mut rig: ResMut<CameraRig>,
) {
    let orbit_pose = orbit.pose(current.maze().grid.size(), &layout);
    let followed = player.filter(|player| {
        *state == AppState::Playing && player.view_mode(&settings) != ViewMode::Board
    });
    let (mode, target) = if let Some(player) = followed {
        let view_mode = player.view_mode(&settings);
        let (feet, heading) = player.interpolated_pose(&fixed_time);
        (rig.floor_height).smooth_nudge(&(feet.y as f32), RAMP_SMOOTHING, time.delta_secs());
        let first_person = Pose {
            focus: feet.with_y((rig.floor_height + EYE_HEIGHT).into()),
            heading,
            pitch: player.pitch,
            field_of_view: widen_for_portrait(settings.field_of_view.to_radians(), layout.aspect),
            ..default()
        };
        let pose = if view_mode == ViewMode::Overhead {
            compute_overhead_pose(&first_person)
        } else {
            first_person
        };
        (CameraMode::Follow(view_mode), pose)
    } else {
        let is_top_down = orbit.is_top_down;
        (CameraMode::Orbit { is_top_down }, orbit_pose)
    };

    if let Some(previous) = rig.mode.replace(mode).filter(|&previous| previous != mode) {
        rig.start_transition(previous, mode, orbit_pose);
    }
    (rig.transition)
        .take_if(|(_, timer)| settings.reduces_motion || timer.tick(time.delta()).is_finished());
    let pose = match &rig.transition {
        Some((from, timer)) => from.interpolate(&target, timer.fraction()),
        None => target,
    };
    if std::mem::replace(&mut rig.pose, pose) != pose {
        activity.keep_awake();
    }
}

/// On a tall screen, the vertical field of view of the settings would leave only a narrow slit.
fn widen_for_portrait(field_of_view: f32, aspect: f32) -> f32 {
    2.0 * ((field_of_view / 2.0).tan() / aspect.clamp(0.5, 1.0)).atan()
}

/// Steep enough to show the figure's floor behind a wall, and too near to reveal the solution.
fn compute_overhead_pose(first_person: &Pose) -> Pose {
    Pose {
        focus: first_person.focus.with_y(EYE_HEIGHT.into()),
        distance: 42.0,
        heading: 0.0,
        pitch: -1.15,
        field_of_view: 0.7,
        shift: Vec2::ZERO,
    }
}

fn pause_autopilot_during_transition(
    mut commands: Commands,
    rig: Res<CameraRig>,
    autopilot: Single<Entity, With<Autopilot>>,
) {
    if rig.is_in_transition() {
        commands.entity(*autopilot).insert(AutopilotPaused);
    } else {
        commands.entity(*autopilot).remove::<AutopilotPaused>();
    }
}
