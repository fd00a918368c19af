//! The drawing as SVG: a group for each layer, with plain attributes and a few long paths.

use core::fmt::NumBuffer;
use std::io::{self, Write};

use glam::IVec2;

use super::caption::Caption;
use super::drawing::{Drawing, Layer, Paint, PathSink, TILE_SIZE};
use super::progress::ProgressSink;
use super::{ExportError, Sheet, Style};
use crate::maze::Place;

pub(super) fn write(
    sheet: &Sheet,
    solution: Option<&[Place]>,
    style: &Style,
    output: &mut impl Write,
    progress: ProgressSink,
) -> Result<(), ExportError> {
    let size = sheet.maze.grid.size();
    let drawing_size = Drawing::extent(size) * TILE_SIZE;
    let caption = Caption::new(&sheet.maze, solution, drawing_size);
    let (width, height) = (drawing_size.x, drawing_size.y + caption.height());
    let cell_size = style.pixels_per_cell(size);
    let pixels =
        Drawing::extent(size) * i32::from(cell_size) + IVec2::Y * caption.pixel_height(cell_size);
    writeln!(output, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    writeln!(
        output,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" viewBox="0 0 {width} {height}" stroke-linecap="round" stroke-linejoin="round">"#,
        pixels.x, pixels.y
    )?;
    writeln!(
        output,
        "<title>{}</title>",
        escape_xml(sheet.code.as_deref().unwrap_or("Weave maze"))
    )?;
    writeln!(
        output,
        r#"<rect width="{width}" height="{height}" fill="{}"/>"#,
        style.palette.background
    )?;

    let drawing = Drawing::new(&sheet.maze, solution);
    let mut layers = Layer::list(&sheet.maze);
    layers.retain(|&layer| layer != Layer::Solution || solution.is_some());
    let mut data = PathData::default();
    for (layer_index, layer) in layers.iter().enumerate() {
        let Paint {
            color,
            stroke_width,
        } = layer.paint(style);
        match stroke_width {
            Some(width) => writeln!(
                output,
                r#"<g id="{layer}" fill="none" stroke="{color}" stroke-width="{width}">"#
            )?,
            None => writeln!(output, r#"<g id="{layer}" fill="{color}">"#)?,
        }
        let bands = drawing.bands();
        let band_count = bands.len() as f32;
        for (band_index, band) in bands.enumerate() {
            let path = layer.path(&band);
            if !path.is_empty() {
                data.0.clear();
                path.emit(&mut data);
                writeln!(output, r#"<path d="{}"/>"#, data.0)?;
            }
            progress((layer_index as f32 + band_index as f32 / band_count) / layers.len() as f32)?;
        }
        writeln!(output, "</g>")?;
    }
    if !caption.lines.is_empty() {
        write_caption(&caption, style, output)?;
    }
    Ok(writeln!(output, "</svg>")?)
}

fn write_caption(caption: &Caption, style: &Style, output: &mut impl Write) -> io::Result<()> {
    writeln!(
        output,
        r#"<g id="caption" fill="{}" font-family="sans-serif" font-size="{}" text-anchor="middle">"#,
        style.palette.wall,
        Caption::FONT_SIZE
    )?;
    for (line, IVec2 { x, y }) in caption.layout_lines() {
        writeln!(
            output,
            r#"<text x="{x}" y="{y}">{}</text>"#,
            escape_xml(line)
        )?;
    }
    writeln!(output, "</g>")
}

fn escape_xml(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace(char::is_control, " ")
}

/// The `d` attribute of a path, in relative commands, which are shorter than absolute ones.
#[derive(Default)]
struct PathData(String);

impl PathData {
    fn push_command<const N: usize>(&mut self, letter: char, numbers: [i32; N]) {
        self.0.push(letter);
        for (position, number) in numbers.into_iter().enumerate() {
            if position > 0 && number >= 0 {
                self.0.push(' ');
            }
            self.0.push_str(number.format_into(&mut NumBuffer::new()));
        }
    }
}

impl PathSink for PathData {
    fn move_to(&mut self, from: IVec2, to: IVec2) {
        self.push_command('m', (to - from).to_array());
    }

    fn line_to(&mut self, from: IVec2, to: IVec2) {
        match (to - from).to_array() {
            [dx, 0] => self.push_command('h', [dx]),
            [0, dy] => self.push_command('v', [dy]),
            offset => self.push_command('l', offset),
        }
    }

    fn arc_to(&mut self, from: IVec2, corner: IVec2, to: IVec2) {
        let offset = to - from;
        let radius = offset.x.abs();
        let is_clockwise = (corner - from).perp_dot(offset) > 0;
        self.push_command(
            'a',
            [
                radius,
                radius,
                0,
                0,
                is_clockwise.into(),
                offset.x,
                offset.y,
            ],
        );
    }
}
