//! Exports one maze, by dispatching to the writer of its format.

use std::io::{BufWriter, Write};
use std::ops::ControlFlow;
use std::path::Path;

use super::atomic_file::AtomicFile;
use super::error::ExportError;
use super::format::Format;
use super::options::{Options, solve_under_rules};
use super::progress::{Progress, check_cancellation};
use super::sheet::Sheet;
use super::text::{AsciiRenderer, BoxDrawingRenderer};
use super::{glb, json, node_link, pdf, png, svg, text};
use crate::maze::Size;

impl Format {
    /// Checks the limits that do not depend on the cells, so before the maze is generated.
    pub fn check(self, size: Size, options: &Options) -> Result<(), ExportError> {
        options.validate_for(self, size)?;
        match self {
            Self::Png => png::check_dimensions(size, &options.style),
            Self::Pdf => pdf::check_title(&options.layout),
            _ => Ok(()),
        }
    }
}

/// Writes a maze to a file, atomically.
pub fn save(
    sheet: &Sheet,
    format: Format,
    options: &Options,
    path: &Path,
    progress: Progress,
) -> Result<(), ExportError> {
    save_cancellable(sheet, format, options, path, never_cancel(progress))
}

/// Writes a maze to a stream, which need not be buffered. Invalid options fail before the first byte.
pub fn write(
    sheet: &Sheet,
    format: Format,
    options: &Options,
    output: &mut dyn Write,
    progress: Progress,
) -> Result<(), ExportError> {
    write_cancellable(sheet, format, options, output, never_cancel(progress))
}

/// Like [`save`]. If `on_progress` breaks, it fails with [`ExportError::Cancelled`], and `path` is
/// unchanged.
pub fn save_cancellable(
    sheet: &Sheet,
    format: Format,
    options: &Options,
    path: &Path,
    on_progress: impl FnMut(f32) -> ControlFlow<()>,
) -> Result<(), ExportError> {
    AtomicFile::create(path)?
        .commit(|file| write_cancellable(sheet, format, options, file, on_progress))
}

/// Like [`write()`]. If `on_progress` breaks, it fails with [`ExportError::Cancelled`], and the
/// caller must discard what `output` received.
pub fn write_cancellable(
    sheet: &Sheet,
    format: Format,
    options: &Options,
    output: &mut dyn Write,
    mut on_progress: impl FnMut(f32) -> ControlFlow<()>,
) -> Result<(), ExportError> {
    let progress = &mut |fraction| check_cancellation(on_progress(fraction));
    let maze = &sheet.maze;
    format.check(maze.grid.size(), options)?;
    progress(0.0)?;
    let solution = options.find_solution(maze)?;
    let solution = solution.as_deref();
    let output = &mut BufWriter::with_capacity(1 << 16, output);
    match format {
        Format::Text => {
            text::write(&BoxDrawingRenderer::new(maze, solution), output, progress)?;
            output.write_all(text::format_caption(maze, solution).as_bytes())?;
        }
        Format::Ascii => text::write(&AsciiRenderer::new(maze, solution)?, output, progress)?,
        Format::Json => json::write(sheet, solution, output, progress)?,
        Format::Svg => svg::write(sheet, solution, &options.style, output, progress)?,
        Format::Png => png::write(sheet, solution, &options.style, output, progress)?,
        Format::Pdf => pdf::write(sheet, solution, options, output, progress)?,
        Format::Graph => match solution {
            Some(solution) => node_link::write(sheet, solution, true, output, progress)?,
            None => node_link::write(sheet, &solve_under_rules(maze)?, false, output, progress)?,
        },
        Format::Glb => glb::write(sheet, solution, output, progress)?,
    }
    output.flush()?;
    progress(1.0)
}

fn never_cancel(progress: Progress) -> impl FnMut(f32) -> ControlFlow<()> {
    move |fraction| {
        progress(fraction);
        ControlFlow::Continue(())
    }
}
