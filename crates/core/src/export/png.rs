//! The drawing as PNG. Each distinct tile is rasterized once, and the image is streamed row by row.

use std::collections::HashMap;
use std::io::{self, Write};

use glam::IVec2;
use strum::VariantArray;
use tiny_skia::{FillRule, LineCap, LineJoin, PathBuilder, Pixmap, Stroke, Transform};

use super::caption::Caption;
use super::drawing::{Block, Drawing, Layer, Paint, Path, PathSink, TILE_SIZE, Tile};
use super::progress::ProgressSink;
use super::raster_text::draw_caption;
use super::{Colour, ExportError, Sheet, Style};
use crate::maze::{Place, Size};

const MAX_PIXELS: u64 = 2_000_000_000;
/// The maximum width or height that libpng accepts by default.
const MAX_SIDE: u64 = 1_000_000;
/// The pixel count above which the default compression level would take seconds.
const FAST_COMPRESSION_THRESHOLD: u64 = 5_000_000;
const CHANNELS: usize = 3;

fn pixel_dimensions(size: Size, style: &Style) -> [u64; 2] {
    let tiles = Drawing::extent(size).to_array();
    tiles.map(|tiles| tiles as u64 * u64::from(style.pixels_per_cell(size)))
}

pub(super) fn check_dimensions(size: Size, style: &Style) -> Result<(), ExportError> {
    let [width, height] = pixel_dimensions(size, style);
    if width * height > MAX_PIXELS || width.max(height) > MAX_SIDE {
        return Err(ExportError::TooManyPixels(width, height));
    }
    Ok(())
}

/// The approximate file size in bytes.
pub(super) fn estimate_size(size: Size, style: &Style) -> f64 {
    let [width, height] = pixel_dimensions(size, style);
    // Fitted to measurements: larger tiles compress better, and the fast level doubles the size.
    let bytes_per_pixel = 0.7 * f64::from(style.pixels_per_cell(size)).powf(-0.65);
    let level_factor = if width * height > FAST_COMPRESSION_THRESHOLD {
        2.0
    } else {
        1.0
    };
    100.0 + (width * height) as f64 * bytes_per_pixel * level_factor
}

pub(super) fn write(
    sheet: &Sheet,
    solution: Option<&[Place]>,
    style: &Style,
    output: &mut impl Write,
    progress: ProgressSink,
) -> Result<(), ExportError> {
    let mut output = ErrorCapturingWriter {
        output,
        error: None,
    };
    encode(sheet, solution, style, &mut output, progress).map_err(|error| {
        match (error, output.error) {
            (ExportError::Stream(_), Some(cause)) => cause.into(),
            (error, _) => error,
        }
    })
}

/// Retains the stream's `io::Error`, which the encoder reduces to a string.
struct ErrorCapturingWriter<W> {
    output: W,
    error: Option<io::Error>,
}

impl<W: Write> Write for ErrorCapturingWriter<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.output
            .write(bytes)
            .map_err(|error| self.error.insert(error).kind().into())
    }

    /// The caller flushes the stream at the end.
    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn encode(
    sheet: &Sheet,
    solution: Option<&[Place]>,
    style: &Style,
    output: &mut impl Write,
    progress: ProgressSink,
) -> Result<(), ExportError> {
    let size = sheet.maze.grid.size();
    let [width, height] = pixel_dimensions(size, style);
    let cell_size = style.pixels_per_cell(size);
    let caption = Caption::new(&sheet.maze, solution, Drawing::extent(size) * TILE_SIZE);
    let caption_height = caption.pixel_height(cell_size) as u32;
    let mut encoder = png::Encoder::new(output, width as u32, height as u32 + caption_height);
    encoder.set_color(png::ColorType::Rgb);
    if width * height > FAST_COMPRESSION_THRESHOLD {
        encoder.set_deflate_compression(png::DeflateCompression::Level(1));
    }
    // Filtering would hide the exact repetition of tiles from the compressor.
    encoder.set_filter(png::Filter::NoFilter);
    if let Some(code) = &sheet.code {
        encoder
            .add_itxt_chunk("Title".into(), code.clone())
            .map_err(io::Error::from)?;
    }
    let mut file = encoder.write_header().map_err(io::Error::from)?;
    let mut stream = file
        .stream_writer_with_size(1 << 16)
        .map_err(io::Error::from)?;

    let drawing = Drawing::new(&sheet.maze, solution);
    let stride = usize::from(cell_size) * CHANNELS;
    let row_count = Drawing::extent(size).y;
    let mut tile_cache: HashMap<Tile, Vec<u8>> = HashMap::new();
    let mut scanline = Vec::new();
    for y in 0..row_count {
        let row = drawing.row(y);
        for &tile in &row {
            tile_cache
                .entry(tile)
                .or_insert_with(|| render_tile(tile, cell_size, style));
        }
        let tile_images: Vec<&[u8]> = row.iter().map(|tile| &*tile_cache[tile]).collect();
        for line in 0..usize::from(cell_size) {
            scanline.clear();
            for tile_image in &tile_images {
                scanline.extend_from_slice(&tile_image[line * stride..][..stride]);
            }
            stream.write_all(&scanline)?;
        }
        progress(y as f32 / row_count as f32)?;
    }
    // There is no pixmap of height 0, which a classic maze's caption has.
    if let Some(pixmap) = Pixmap::new(width as u32, caption_height) {
        stream.write_all(&render_caption(pixmap, &caption, cell_size, height, style))?;
    }
    stream.finish().map_err(io::Error::from)?;
    Ok(file.finish().map_err(io::Error::from)?)
}

/// The RGB pixels of one tile, in row order.
fn render_tile(tile: Tile, cell_size: u16, style: &Style) -> Vec<u8> {
    let mut pixmap =
        Pixmap::new(cell_size.into(), cell_size.into()).expect("cell_size was validated");
    pixmap.fill(to_skia(style.palette.background));
    let scale = f32::from(cell_size) / TILE_SIZE as f32;
    let transform = Transform::from_scale(scale, scale);
    let block = Block::from_tile(tile);
    for layer in Layer::VARIANTS {
        let mut builder = PathBuilder::new();
        layer.path(&block).emit(&mut builder);
        let Some(path) = builder.finish() else {
            continue;
        };
        let Paint {
            color: layer_color,
            stroke_width,
        } = layer.paint(style);
        let mut paint = tiny_skia::Paint::default();
        paint.set_color(to_skia(layer_color));
        if let Some(width) = stroke_width {
            let stroke = Stroke {
                width,
                line_cap: LineCap::Round,
                line_join: LineJoin::Round,
                ..Stroke::default()
            };
            pixmap.stroke_path(&path, &paint, &stroke, transform, None);
        } else {
            pixmap.fill_path(&path, &paint, FillRule::Winding, transform, None);
        }
    }
    to_rgb_bytes(&pixmap)
}

/// The RGB pixels of the caption, which starts `top` pixels down the image and fills `pixmap`.
fn render_caption(
    mut pixmap: Pixmap,
    caption: &Caption,
    cell_size: u16,
    top: u64,
    style: &Style,
) -> Vec<u8> {
    pixmap.fill(to_skia(style.palette.background));
    let scale = f32::from(cell_size) / TILE_SIZE as f32;
    let transform = Transform::from_scale(scale, scale).post_translate(0.0, -(top as f32));
    let mut paint = tiny_skia::Paint::default();
    paint.set_color(to_skia(style.palette.wall));
    draw_caption(&mut pixmap, caption, &paint, transform);
    to_rgb_bytes(&pixmap)
}

fn to_skia(Colour([red, green, blue]): Colour) -> tiny_skia::Color {
    tiny_skia::Color::from_rgba8(red, green, blue, 255)
}

fn to_rgb_bytes(pixmap: &Pixmap) -> Vec<u8> {
    pixmap
        .pixels()
        .iter()
        .flat_map(|pixel| [pixel.red(), pixel.green(), pixel.blue()])
        .collect()
}

impl PathSink for PathBuilder {
    fn move_to(&mut self, _: IVec2, to: IVec2) {
        self.move_to(to.x as f32, to.y as f32);
    }

    fn line_to(&mut self, _: IVec2, to: IVec2) {
        self.line_to(to.x as f32, to.y as f32);
    }

    fn arc_to(&mut self, from: IVec2, corner: IVec2, to: IVec2) {
        let [a, b] = Path::control_points(from, corner, to);
        self.cubic_to(a.x, a.y, b.x, b.y, to.x as f32, to.y as f32);
    }
}
