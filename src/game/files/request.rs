//! The events that ask for a file to be chosen or written.

use std::{io::Write, path::PathBuf};

use bevy::prelude::*;

use crate::{
    export::{self, Batch, ExportError, Format, Options, Sheet},
    game::task::TaskProgress,
};

/// Writes the current maze to a file.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct ExportRequest {
    /// The file format.
    pub format: Format,
    /// The style and the page layout.
    pub options: Options,
    /// The number of mazes in a PDF, from consecutive seeds.
    pub count: u32,
    /// The destination. A browser uses only its file name.
    pub path: PathBuf,
}

impl ExportRequest {
    pub(super) fn write(
        &self,
        sheet: &Sheet,
        output: &mut dyn Write,
        progress: &TaskProgress,
    ) -> Result<(), ExportError> {
        let on_progress = |fraction| progress.report(fraction);
        let is_book = self.format == Format::Pdf && self.count > 1;
        match sheet
            .code
            .as_ref()
            .and_then(|code| code.parse().ok())
            .filter(|_| is_book)
        {
            Some(recipe) => Batch::new(recipe, self.count)
                .write_book(&self.options, output, on_progress)
                .map(drop),
            None => {
                export::write_cancellable(sheet, self.format, &self.options, output, on_progress)
            }
        }
    }
}

/// Asks the system for a file.
#[derive(Event, Clone, Debug, PartialEq)]
pub enum OpenFileDialog {
    /// To open a saved maze.
    Maze,
    /// To shape the maze by an image.
    Mask,
    /// To choose the destination of an export.
    Export(ExportRequest),
}
