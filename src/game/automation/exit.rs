//! Decides which frame is the last, and exits once its screenshot is saved.

use bevy::{prelude::*, render::view::screenshot::Screenshot, window::WindowCloseRequested};

use super::timing::FrameTimes;
use crate::game::{
    frame::{Activity, FrameStats},
    launch::Launch,
    state::{AppState, Quit},
};

#[derive(Resource, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum ExitProgress {
    #[default]
    Running,
    Requested,
    /// The last frame is drawn, and only its files are awaited.
    Finishing,
}

pub(super) fn is_running(progress: Res<ExitProgress>) -> bool {
    *progress != ExitProgress::Finishing
}

pub(super) fn on_quit(_: On<Quit>, mut progress: ResMut<ExitProgress>) {
    if *progress == ExitProgress::Running {
        *progress = ExitProgress::Requested;
    }
}

pub(super) fn detect_last_frame(
    launch: Res<Launch>,
    stats: Res<FrameStats>,
    app_state: Res<State<AppState>>,
    close_requests: MessageReader<WindowCloseRequested>,
    mut progress: ResMut<ExitProgress>,
) {
    let options = &launch.options;
    if *progress == ExitProgress::Requested
        || !close_requests.is_empty()
        || (options.exit_after_frames).is_some_and(|limit| stats.count() >= limit.into())
        || options.exit_at_goal && *app_state == AppState::Results
    {
        *progress = ExitProgress::Finishing;
    }
}

pub(super) fn exit_when_saved(
    progress: Res<ExitProgress>,
    stats: Res<FrameStats>,
    times: Res<FrameTimes>,
    activity: Res<Activity>,
    pending_screenshots: Query<(), With<Screenshot>>,
    mut exit: MessageWriter<AppExit>,
) {
    if *progress == ExitProgress::Finishing {
        activity.keep_awake();
        if times.timed_count() == stats.count() && pending_screenshots.is_empty() {
            exit.write(AppExit::Success);
        }
    }
}
