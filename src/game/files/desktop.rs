//! File dialogs, dropped files and exports on a file system.

use std::path::PathBuf;

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task, futures::check_ready},
    window::PrimaryWindow,
    winit::WINIT_WINDOWS,
};
use directories::UserDirs;
use rfd::AsyncFileDialog;

use super::request::{ExportRequest, OpenFileDialog};
use crate::{
    export::{self, AtomicFile, Sheet},
    game::{
        error::BoxedError,
        frame::Activity,
        maze::{MazeSource, OpenMaze},
        notification::Notifications,
        schedule::GameSystems,
        task::TaskProgress,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<DialogTask>()
        .add_message::<FileDragAndDrop>()
        .add_observer(on_open_file_dialog)
        .add_systems(
            Update,
            poll_files
                .after(GameSystems::Menu)
                .before(GameSystems::Files),
        );
}

/// The open dialog, and what it was opened for.
#[derive(Resource, Default)]
struct DialogTask(Option<(OpenFileDialog, Task<Option<PathBuf>>)>);

/// The user's documents directory. It is `None` where exports are downloads.
pub fn default_export_directory() -> Option<PathBuf> {
    let documents = |dirs: UserDirs| dirs.document_dir().unwrap_or(dirs.home_dir()).to_owned();
    Some(UserDirs::new().map_or_default(documents))
}

pub(super) fn write_export(
    request: &ExportRequest,
    sheet: &Sheet,
    progress: &TaskProgress,
) -> Result<String, BoxedError> {
    let ExportRequest {
        format,
        options,
        count,
        path,
    } = request;
    export::check_free_space(
        path,
        export::estimate_size(*format, sheet.maze.grid.size(), options, *count),
    )?;
    AtomicFile::create(path)?.commit(|file| request.write(sheet, file, progress))?;
    Ok(format!("Saved {}", request.path.display()))
}

fn on_open_file_dialog(
    kind: On<OpenFileDialog>,
    window: Option<Single<Entity, With<PrimaryWindow>>>,
    mut dialog_task: ResMut<DialogTask>,
) {
    if dialog_task.0.is_some() {
        return;
    }
    // Without a parent, the dialog may open behind a full-screen window.
    let dialog = WINIT_WINDOWS.with_borrow(|windows| {
        match window.and_then(|window| windows.get_window(*window)) {
            Some(parent) => AsyncFileDialog::new().set_parent(&**parent),
            None => AsyncFileDialog::new(),
        }
    });
    let task = IoTaskPool::get().spawn(choose_path(dialog, kind.clone()));
    dialog_task.0 = Some((kind.clone(), task));
}

async fn choose_path(dialog: AsyncFileDialog, kind: OpenFileDialog) -> Option<PathBuf> {
    let file = match kind {
        OpenFileDialog::Maze => dialog.add_filter("Saved maze", &["json"]).pick_file().await,
        OpenFileDialog::Mask => dialog.add_filter("PNG picture", &["png"]).pick_file().await,
        OpenFileDialog::Export(ExportRequest { format, path, .. }) => {
            let dialog = dialog
                .add_filter(format.label(), &[format.extension()])
                .set_directory(path.parent()?)
                .set_file_name(path.file_name()?.to_string_lossy());
            dialog.save_file().await
        }
    };
    file.map(PathBuf::from)
}

fn poll_files(
    mut commands: Commands,
    activity: Res<Activity>,
    mut drops: MessageReader<FileDragAndDrop>,
    mut dialog_task: ResMut<DialogTask>,
    mut notifications: ResMut<Notifications>,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            commands.trigger(OpenMaze(MazeSource::File(path_buf.clone())));
        }
    }
    let Some((kind, mut task)) = dialog_task.0.take() else {
        return;
    };
    activity.keep_awake();
    match (check_ready(&mut task), kind) {
        (None, kind) => dialog_task.0 = Some((kind, task)),
        // A desktop without a file dialog gives the same result as a cancelled one.
        (Some(None), _) => {
            notifications.info("No file was chosen. You can also type or paste its path.");
        }
        (Some(Some(path)), OpenFileDialog::Export(request)) => {
            commands.trigger(ExportRequest { path, ..request });
        }
        (Some(Some(path)), OpenFileDialog::Maze | OpenFileDialog::Mask) => {
            commands.trigger(OpenMaze(MazeSource::File(path)));
        }
    }
}
