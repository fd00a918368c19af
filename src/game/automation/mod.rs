//! The play options for scripts: the autopilot's start, frame limits, screenshots and the report.

mod exit;
mod report;
mod screenshots;
mod timing;

use std::time::Duration;

use bevy::{prelude::*, time::TimeUpdateStrategy};

#[cfg(target_family = "wasm")]
pub use self::report::{Report, ReportSources};
pub use self::timing::LaunchTime;
use super::{
    error::exit_on_error,
    frame::{FrameStats, keep_awake},
    launch::Launch,
    maze::{CurrentMaze, MazeLoader, PostLoadAction, Timeline},
    schedule::GameSystems,
    state::AppState,
};
use crate::gameplay::InitialView;

/// The time step of `--record`.
const RECORDING_TIME_STEP: Duration = Duration::from_nanos(1_000_000_000 / 30);
/// The pause between the generation and the autopilot, for the last meshes to finish rising.
const AUTOPILOT_DELAY: Duration = Duration::from_secs(1);

/// The part that needs no renderer.
pub(super) fn autopilot_plugin(app: &mut App) {
    let options = &app.world().resource::<Launch>().options;
    if options.autopilot && options.start != InitialView::Walk && !options.resume {
        app.add_systems(
            Update,
            start_autopilot_after_generation
                .in_set(GameSystems::Automation)
                .run_if(in_state(AppState::Viewing)),
        );
    }
}

pub(super) fn plugin(app: &mut App) {
    let options = &app.world().resource::<Launch>().options;
    let (is_recording, runs_unattended) = (options.record.is_some(), options.runs_unattended());
    if is_recording {
        app.insert_resource(TimeUpdateStrategy::ManualDuration(RECORDING_TIME_STEP));
        app.world_mut().resource_mut::<FrameStats>().is_recording = true;
    }
    if runs_unattended {
        app.add_systems(Update, keep_awake.in_set(GameSystems::Automation));
    }
    app.init_resource::<timing::FrameTimes>()
        .init_resource::<exit::ExitProgress>()
        .add_observer(exit::on_quit)
        .add_systems(
            Last,
            (
                timing::time_frame,
                (
                    timing::count_frame,
                    exit::detect_last_frame,
                    screenshots::request_screenshot,
                )
                    .chain()
                    .run_if(exit::is_running),
                exit::exit_when_saved,
            )
                .chain()
                .in_set(GameSystems::DecideExit),
        )
        .add_systems(
            Last,
            report::write_report
                .pipe(exit_on_error)
                .in_set(GameSystems::Flush),
        );
}

fn start_autopilot_after_generation(
    time: Res<Time>,
    current: Res<CurrentMaze>,
    timeline: Res<Timeline>,
    mut loader: ResMut<MazeLoader>,
    mut idle_time: Local<Duration>,
) {
    if *idle_time < AUTOPILOT_DELAY && !timeline.is_busy() && !loader.is_busy() {
        *idle_time += time.delta();
        if *idle_time >= AUTOPILOT_DELAY {
            loader.apply_to_latest(Some(&current), PostLoadAction::play_unsaved());
        }
    }
}
