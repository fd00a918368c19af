//! The maze's geometry as binary glTF, in meters with Y up.
//!
//! The header holds every length, so the model is first built as a few mesh templates and the cells
//! that instance each. The merged vertices are then streamed, and never held in memory.

mod document;
mod model;
mod template;

use std::io::Write;

use super::progress::ProgressSink;
use super::{ByteCount, ExportError, Sheet};
use crate::maze::{Place, Size};
use crate::world::geometry::Lod;
use model::Model;

/// The file's header, and those of its two chunks.
const HEADER_BYTES: usize = 12 + 2 * 8;

/// The approximate file size in bytes.
pub(super) fn estimate_size(size: Size) -> f64 {
    let bytes_per_cell = match model::select_lod(size) {
        Lod::High => 17_000.0,
        Lod::Medium => 10_000.0,
        _ => 6000.0,
    };
    bytes_per_cell * size.area() as f64
}

pub(super) fn write(
    sheet: &Sheet,
    solution: Option<&[Place]>,
    output: &mut impl Write,
    progress: ProgressSink,
) -> Result<(), ExportError> {
    let model = Model::new(&sheet.maze, solution);
    let binary_length = model.primitives().map(model::Primitive::byte_length).sum();
    let mut json =
        serde_json::to_vec(&document::build_root(sheet, &model)).map_err(std::io::Error::from)?;
    json.resize(json.len().next_multiple_of(4), b' ');

    let encode_u32 = |number: u64| {
        u32::try_from(number)
            .map(u32::to_le_bytes)
            .or(Err(ExportError::ModelTooLarge(ByteCount(number))))
    };
    let total_length = encode_u32((HEADER_BYTES + json.len()) as u64 + binary_length)?;
    output.write_all(
        [
            *b"glTF",
            encode_u32(2)?,
            total_length,
            encode_u32(json.len() as u64)?,
            *b"JSON",
        ]
        .as_flattened(),
    )?;
    output.write_all(&json)?;
    output.write_all([encode_u32(binary_length)?, *b"BIN\0"].as_flattened())?;

    let mut written_length = 0;
    for primitive in model.primitives() {
        primitive.write(output)?;
        written_length += primitive.byte_length();
        progress(written_length as f32 / binary_length as f32)?;
    }
    Ok(())
}
