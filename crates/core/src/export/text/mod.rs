//! Mazes in characters, as Jamis Buck's Kruskal and hunt-and-kill scripts draw them.

mod ascii;
mod box_drawing;

use std::io::Write;

pub use ascii::AsciiRenderer;
pub use box_drawing::{BoxDrawingRenderer, format_caption};

use super::ExportError;
use super::progress::ProgressSink;
use crate::maze::{Coord, Size};

/// The size of a drawing in characters.
#[derive(Clone, Copy, Debug)]
pub struct Extent {
    /// The width in characters.
    pub columns: usize,
    /// The height in characters.
    pub lines: usize,
}

/// A character drawing with random access to its lines.
pub trait TextRenderer {
    /// The size of the maze that it shows.
    fn size(&self) -> Size;

    /// The extent of the drawing of a maze of `size`.
    fn extent(size: Size) -> Extent;

    /// Passes each character of line `line_index` to `emit`.
    fn render_line(&self, line_index: usize, emit: impl FnMut(char));

    /// The cell whose interior is at this character position, if any.
    fn cell_at(column: usize, line_index: usize) -> Option<Coord>;
}

/// Streams the whole drawing.
pub(super) fn write<T: TextRenderer>(
    renderer: &T,
    output: &mut impl Write,
    progress: ProgressSink,
) -> Result<(), ExportError> {
    let line_count = T::extent(renderer.size()).lines;
    let mut text = String::new();
    for line_index in 0..line_count {
        text.clear();
        renderer.render_line(line_index, |glyph| text.push(glyph));
        text.push('\n');
        output.write_all(text.as_bytes())?;
        progress(line_index as f32 / line_count as f32)?;
    }
    Ok(())
}
