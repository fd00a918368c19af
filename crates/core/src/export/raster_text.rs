//! Rasterizes a caption in the built-in font.

use epaint_default_fonts::UBUNTU_LIGHT;
use glam::{Vec2, vec2};
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, MetadataProvider};
use tiny_skia::{FillRule, Paint, PathBuilder, Pixmap, Stroke, Transform};

use super::caption::Caption;

/// The outline that thickens the font's hairlines, in drawing units.
const STROKE_WIDTH: f32 = 0.3;

/// Draws `caption` on `pixmap`. `transform` maps drawing units to pixels.
pub(super) fn draw_caption(
    pixmap: &mut Pixmap,
    caption: &Caption,
    paint: &Paint,
    transform: Transform,
) {
    let font = FontRef::new(UBUNTU_LIGHT).expect("the built-in font is valid");
    let size = Size::new(Caption::FONT_SIZE as f32);
    let (characters, outlines) = (font.charmap(), font.outline_glyphs());
    let metrics = font.glyph_metrics(size, LocationRef::default());
    let get_advance = |glyph| metrics.advance_width(glyph).unwrap_or_default();

    let mut pen = GlyphPen::default();
    for (line, anchor) in caption.layout_lines() {
        let glyphs = || {
            line.chars()
                .filter_map(|character| characters.map(character))
        };
        pen.origin = anchor.as_vec2() - Vec2::X * glyphs().map(get_advance).sum::<f32>() / 2.0;
        for glyph in glyphs() {
            if let Some(outline) = outlines.get(glyph) {
                outline
                    .draw(size, &mut pen)
                    .expect("the built-in font is valid");
            }
            pen.origin.x += get_advance(glyph);
        }
    }
    if let Some(path) = pen.builder.finish() {
        pixmap.fill_path(&path, paint, FillRule::Winding, transform, None);
        let stroke = Stroke {
            width: STROKE_WIDTH,
            ..Stroke::default()
        };
        pixmap.stroke_path(&path, paint, &stroke, transform, None);
    }
}

/// Appends glyph outlines, whose `y` points up, to a path whose `y` points down.
#[derive(Default)]
struct GlyphPen {
    builder: PathBuilder,
    origin: Vec2,
}

impl GlyphPen {
    fn map_point(&self, x: f32, y: f32) -> Vec2 {
        self.origin + vec2(x, -y)
    }
}

impl OutlinePen for GlyphPen {
    fn move_to(&mut self, x: f32, y: f32) {
        let to = self.map_point(x, y);
        self.builder.move_to(to.x, to.y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let to = self.map_point(x, y);
        self.builder.line_to(to.x, to.y);
    }

    fn quad_to(&mut self, cx0: f32, cy0: f32, x: f32, y: f32) {
        let (control, to) = (self.map_point(cx0, cy0), self.map_point(x, y));
        self.builder.quad_to(control.x, control.y, to.x, to.y);
    }

    fn curve_to(&mut self, cx0: f32, cy0: f32, cx1: f32, cy1: f32, x: f32, y: f32) {
        let (a, b, to) = (
            self.map_point(cx0, cy0),
            self.map_point(cx1, cy1),
            self.map_point(x, y),
        );
        self.builder.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y);
    }

    fn close(&mut self) {
        self.builder.close();
    }
}
