//! Opens dropped and chosen files, and writes exports, without blocking a frame.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod request;

use bevy::prelude::*;

#[cfg(target_family = "wasm")]
use self::browser as platform;
#[cfg(not(target_family = "wasm"))]
use self::desktop as platform;
pub use self::{
    platform::default_export_directory,
    request::{ExportRequest, OpenFileDialog},
};
use super::{
    error::BoxedError,
    frame::keep_awake,
    maze::CurrentMaze,
    notification::Notifications,
    player::SolutionRevealed,
    schedule::GameSystems,
    task::{BackgroundTask, CancelTasks, TaskStatus},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ExportTask>()
        .add_plugins(platform::plugin)
        .add_observer(on_export)
        .add_observer(on_cancel)
        .add_systems(
            Update,
            (
                poll_export,
                keep_awake.run_if(|export: Res<ExportTask>| export.is_busy()),
            )
                .chain()
                .in_set(GameSystems::Files),
        );
}

/// The export in progress. Its result is the message to show.
#[derive(Resource, Default)]
pub struct ExportTask(BackgroundTask<Result<String, BoxedError>>);

impl ExportTask {
    /// Whether a file is being written.
    pub fn is_busy(&self) -> bool {
        self.0.is_running()
    }

    /// The progress of a long export.
    pub fn status(&self) -> Option<TaskStatus> {
        self.0.status()
    }
}

// Dropping also covers Cmd+Q on macOS, which sends no `AppExit`.
impl Drop for ExportTask {
    fn drop(&mut self) {
        if let Some(Err(error)) = self.0.wait() {
            error!("{error}");
        }
    }
}

fn on_export(
    request: On<ExportRequest>,
    mut commands: Commands,
    current: If<Res<CurrentMaze>>,
    mut export: ResMut<ExportTask>,
    mut notifications: ResMut<Notifications>,
) {
    if export.is_busy() {
        return notifications
            .error("Another export is still being written. Try again when it is done.");
    }
    if request.options.solution {
        commands.trigger(SolutionRevealed);
    }
    let (request, sheet) = (request.clone(), current.sheet());
    export.0.start("Exporting", |progress| async move {
        platform::write_export(&request, &sheet, &progress)
    });
}

fn on_cancel(_: On<CancelTasks>, mut export: ResMut<ExportTask>) {
    export.0.cancel();
}

fn poll_export(mut export: ResMut<ExportTask>, mut notifications: ResMut<Notifications>) {
    match export.0.poll() {
        Some(Ok(message)) => notifications.info(message),
        Some(Err(error)) => notifications.error(&error),
        None => {}
    }
}
