//! Limits the frame rate while nothing changes, and while the window is unfocused or occluded.

use std::time::Duration;

use bevy::{
    prelude::*,
    window::{PrimaryWindow, WindowOccluded},
    winit::{UpdateMode, WinitSettings},
};

use crate::game::{frame::Activity, launch::Launch, schedule::GameSystems};

/// Longer than any animation that does not report itself to [`Activity`].
const IDLE_TIMEOUT: Duration = Duration::from_millis(1500);
/// The time within which a newly connected gamepad is detected.
const IDLE_POLL_INTERVAL: Duration = Duration::from_secs(5);
/// Gamepad events do not wake the event loop, so a connected gamepad is polled.
const GAMEPAD_POLL_INTERVAL: Duration = Duration::from_millis(100);
const UNFOCUSED_FRAME_TIME: Duration = Duration::from_nanos(1_000_000_000 / 30);
/// An occluded window may not wait for vertical sync.
const OCCLUDED_FRAME_TIME: Duration = Duration::from_millis(100);
/// The maximum delta of a frame that follows an idle period.
const WAKE_DELTA: Duration = Duration::from_nanos(1_000_000_000 / 60);
/// Bevy takes the time from the render world, so a pause reaches the delta up to two frames late.
const WAKE_FRAME_COUNT: u8 = 3;

/// Sets the update mode in [`WinitSettings`], if that exists. It needs no renderer.
pub fn plugin(app: &mut App) {
    app.add_message::<WindowOccluded>()
        .init_resource::<FramePacing>()
        .add_systems(
            Update,
            (update_frame_pacing, limit_wake_delta, apply_update_mode)
                .chain()
                .in_set(FramePacingSystems)
                .in_set(GameSystems::Display)
                .run_if(resource_exists::<WinitSettings>),
        );
}

/// The systems that update [`FramePacing`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct FramePacingSystems;

/// What limits the frame rate.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FramePacing {
    /// Only vertical sync.
    #[default]
    Continuous,
    /// A minimum frame time.
    Throttled(Duration),
    /// Frames run only on input, and at a long interval.
    Idle,
}

fn update_frame_pacing(
    time: Res<Time<Virtual>>,
    launch: Res<Launch>,
    activity: Res<Activity>,
    windows: Query<&Window, With<PrimaryWindow>>,
    mut occlusions: MessageReader<WindowOccluded>,
    mut pacing: ResMut<FramePacing>,
    mut is_occluded: Local<bool>,
    mut inactive_time: Local<Duration>,
) {
    if let Some(message) = occlusions.read().last() {
        *is_occluded = message.occluded;
    }
    *inactive_time = if activity.take() {
        Duration::ZERO
    } else {
        *inactive_time + time.delta()
    };
    *pacing = if launch.options.runs_unattended() {
        FramePacing::Continuous
    } else if *inactive_time > IDLE_TIMEOUT {
        FramePacing::Idle
    } else if *is_occluded {
        FramePacing::Throttled(OCCLUDED_FRAME_TIME)
    } else if windows.iter().any(|window| !window.focused) {
        FramePacing::Throttled(UNFOCUSED_FRAME_TIME)
    } else {
        FramePacing::Continuous
    };
}

/// Otherwise the input that ends an idle period would be applied over the whole period.
fn limit_wake_delta(
    pacing: Res<FramePacing>,
    mut time: ResMut<Time<Virtual>>,
    mut limit: Local<Option<DeltaLimit>>,
) {
    if *pacing == FramePacing::Idle {
        *limit = Some(DeltaLimit {
            remaining_frames: WAKE_FRAME_COUNT,
            normal_max_delta: limit.map_or(time.max_delta(), |limit| limit.normal_max_delta),
        });
        time.set_max_delta(WAKE_DELTA);
    } else if let Some(active) = &mut *limit {
        active.remaining_frames -= 1;
        if active.remaining_frames == 0 {
            time.set_max_delta(active.normal_max_delta);
            *limit = None;
        }
    }
}

#[derive(Clone, Copy)]
struct DeltaLimit {
    remaining_frames: u8,
    normal_max_delta: Duration,
}

fn apply_update_mode(
    pacing: Res<FramePacing>,
    gamepads: Query<(), With<Gamepad>>,
    mut settings: ResMut<WinitSettings>,
) {
    let mode = match *pacing {
        FramePacing::Continuous => UpdateMode::Continuous,
        FramePacing::Throttled(wait) => UpdateMode::Reactive {
            wait,
            react_to_device_events: false,
            react_to_user_events: false,
            react_to_window_events: false,
        },
        FramePacing::Idle if gamepads.is_empty() => {
            UpdateMode::reactive_low_power(IDLE_POLL_INTERVAL)
        }
        FramePacing::Idle => UpdateMode::reactive_low_power(GAMEPAD_POLL_INTERVAL),
    };
    (settings.focused_mode, settings.unfocused_mode) = (mode, mode);
}
