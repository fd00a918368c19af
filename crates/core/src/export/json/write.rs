//! Streams a saved maze, one row of cells to a line.

use std::io::{self, Write};

use super::{CLASSIC_VERSION, VERSION};
use crate::export::progress::ProgressSink;
use crate::export::{ExportError, Sheet};
use crate::maze::Place;

pub(in crate::export) fn write(
    sheet: &Sheet,
    solution: Option<&[Place]>,
    output: &mut impl Write,
    progress: ProgressSink,
) -> Result<(), ExportError> {
    let maze = &sheet.maze;
    let (width, height) = (maze.grid.size().width(), maze.grid.size().height());
    let code = serde_json::to_string(&sheet.code).map_err(io::Error::from)?;
    let version = maze.pieces().map_or(CLASSIC_VERSION, |_| VERSION);
    write!(output, "{{\"format\": {version}, \"code\": {code}, ")?;
    write!(
        output,
        "\"width\": {width}, \"height\": {height},\n \"cells\": ["
    )?;
    for (y, row) in maze.grid.rows().enumerate() {
        output.write_all(if y == 0 { b"\n  " } else { b",\n  " })?;
        serde_json::to_writer(&mut *output, bytemuck::cast_slice::<_, u8>(row))
            .map_err(io::Error::from)?;
        progress(y as f32 / f32::from(height))?;
    }
    let (start, goal): ([u16; 2], [u16; 2]) = (maze.start.into(), maze.goal.into());
    write!(output, "\n ],\n \"start\": {start:?}, \"goal\": {goal:?}")?;
    if let Some(pieces) = maze.pieces() {
        output.write_all(b",\n \"puzzle\": ")?;
        serde_json::to_writer(&mut *output, pieces).map_err(io::Error::from)?;
    }
    if let Some(solution) = solution {
        output.write_all(b",\n \"solution\": ")?;
        let cells = solution.iter().map(|place| place.at);
        serde::Serializer::collect_seq(&mut serde_json::Serializer::new(&mut *output), cells)
            .map_err(io::Error::from)?;
    }
    Ok(output.write_all(b"}\n")?)
}
