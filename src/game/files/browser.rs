//! The file picker and downloads of a browser. The page delivers chosen and dropped files itself.

use std::path::PathBuf;

use bevy::prelude::*;

use super::request::{ExportRequest, OpenFileDialog};
use crate::{
    export::{self, ByteCount, Sheet},
    game::{error::BoxedError, page, task::TaskProgress},
};

/// A download is built in memory, of which a tab may have little.
const MAX_DOWNLOAD_BYTES: u64 = 250_000_000;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(on_open_file_dialog);
}

/// It is `None`, since exports are downloads.
pub fn default_export_directory() -> Option<PathBuf> {
    None
}

pub(super) fn write_export(
    request: &ExportRequest,
    sheet: &Sheet,
    progress: &TaskProgress,
) -> Result<String, BoxedError> {
    let size = sheet.maze.grid.size();
    let byte_count = export::estimate_size(request.format, size, &request.options, request.count);
    if byte_count > MAX_DOWNLOAD_BYTES {
        return Err(format!(
            "this export is about {}, past the browser's limit of {}; the desktop game has no limit",
            ByteCount(byte_count),
            ByteCount(MAX_DOWNLOAD_BYTES)
        )
        .into());
    }
    let mut bytes = Vec::new();
    request.write(sheet, &mut bytes, progress)?;
    let name = request
        .path
        .file_name()
        .unwrap_or_default()
        .to_string_lossy();
    page::download_file(&name, &bytes);
    Ok(format!("Downloaded {name}"))
}

fn on_open_file_dialog(kind: On<OpenFileDialog>, mut commands: Commands) {
    match &*kind {
        OpenFileDialog::Maze => page::choose_file(".json"),
        OpenFileDialog::Mask => page::choose_file(".png"),
        OpenFileDialog::Export(request) => commands.trigger(request.clone()),
    }
}
