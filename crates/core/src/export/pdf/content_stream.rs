//! The drawing as a PDF content stream.

use glam::IVec2;
use pdf_writer::Content;
use pdf_writer::types::{LineCapStyle, LineJoinStyle};

use crate::export::drawing::{Block, Layer, Paint, Path, PathSink};
use crate::export::{Colour, ExportError, Style};

/// The operators that draw `layers`, in drawing units. It calls `on_band` before each band of each
/// layer.
pub(super) fn draw_layers(
    bands: &[Block],
    layers: &[Layer],
    style: &Style,
    on_band: &mut dyn FnMut() -> Result<(), ExportError>,
) -> Result<Content, ExportError> {
    let mut content = Content::new();
    content
        .set_line_cap(LineCapStyle::RoundCap)
        .set_line_join(LineJoinStyle::RoundJoin);
    for layer in layers {
        let Paint {
            color,
            stroke_width,
        } = layer.paint(style);
        let [red, green, blue] = to_rgb(color);
        match stroke_width {
            Some(width) => content
                .set_stroke_rgb(red, green, blue)
                .set_line_width(width),
            None => content.set_fill_rgb(red, green, blue),
        };
        for band in bands {
            on_band()?;
            let path = layer.path(band);
            if path.is_empty() {
                continue;
            }
            path.emit(&mut content);
            match stroke_width {
                Some(_) => content.stroke(),
                None => content.fill_nonzero(),
            };
        }
    }
    Ok(content)
}

pub(super) fn to_rgb(color: Colour) -> [f32; 3] {
    color.0.map(|channel| f32::from(channel) / 255.0)
}

impl PathSink for Content {
    fn move_to(&mut self, _: IVec2, to: IVec2) {
        self.move_to(to.x as f32, to.y as f32);
    }

    fn line_to(&mut self, _: IVec2, to: IVec2) {
        self.line_to(to.x as f32, to.y as f32);
    }

    fn arc_to(&mut self, from: IVec2, corner: IVec2, to: IVec2) {
        // Integers serialize far shorter, and rounding moves the curve by less than 1% of a cell.
        let [a, b] = Path::control_points(from, corner, to).map(glam::Vec2::round);
        self.cubic_to(a.x, a.y, b.x, b.y, to.x as f32, to.y as f32);
    }
}
