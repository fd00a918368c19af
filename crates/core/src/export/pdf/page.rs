//! Page layout, in points from the bottom left corner.

use glam::{Vec2, vec2};
use pdf_writer::{Content, Name, Str};

use super::content_stream::to_rgb;
use super::font::TextLine;
use crate::export::caption::Caption;
use crate::export::drawing::TILE_SIZE;
use crate::export::{Layout, Options, Paper};

pub(super) const FONT: Name = Name(b"F");

/// Half an inch, which is inside every printer's printable area.
const MARGIN: f32 = 36.0;
const HEADING_HEIGHT: f32 = 36.0;
const HEADING_SIZE: f32 = 22.0;
const CAPTION_HEIGHT: f32 = 26.0;
const CAPTION_SIZE: f32 = 10.0;
const PAGE_NUMBER_SIZE: f32 = 9.0;
/// Cells scale to fill the page, up to this size in points.
const DEFAULT_MAX_CELL_SIZE: u16 = 60;

/// A page under construction.
pub(super) struct Page<'a> {
    options: &'a Options,
    content: Content,
    /// The top left corner of the area for mazes.
    body_origin: Vec2,
    body_size: Vec2,
}

pub(super) fn paper_size(layout: &Layout) -> Vec2 {
    match layout.paper {
        Paper::A4 => vec2(595.276, 841.89),
        Paper::Letter => vec2(612.0, 792.0),
    }
}

impl<'a> Page<'a> {
    pub fn new(
        options: &'a Options,
        heading: Option<&TextLine>,
        page_number: Option<&TextLine>,
    ) -> Self {
        let paper = paper_size(&options.layout);
        let top = MARGIN + heading.map_or(0.0, |_| HEADING_HEIGHT);
        let mut page = Self {
            options,
            content: Content::new(),
            body_origin: vec2(MARGIN, paper.y - top),
            body_size: paper - vec2(2.0 * MARGIN, top + MARGIN + PAGE_NUMBER_SIZE),
        };
        let palette = options.style.palette;
        let [red, green, blue] = to_rgb(palette.background);
        page.content
            .set_fill_rgb(red, green, blue)
            .rect(0.0, 0.0, paper.x, paper.y)
            .fill_nonzero();
        let [red, green, blue] = to_rgb(palette.wall);
        page.content.set_fill_rgb(red, green, blue);

        if let Some(heading) = heading {
            let baseline = paper.y - MARGIN - HEADING_SIZE;
            page.draw_centered_text(
                heading,
                vec2(paper.x / 2.0, baseline),
                HEADING_SIZE,
                page.body_size.x,
            );
        }
        if let Some(page_number) = page_number {
            page.draw_centered_text(
                page_number,
                vec2(paper.x / 2.0, MARGIN - PAGE_NUMBER_SIZE / 2.0),
                PAGE_NUMBER_SIZE,
                page.body_size.x,
            );
        }
        page
    }

    /// The slot size of the grid that maximizes the cell size of a drawing of `tiles`.
    pub fn choose_slot_size(&self, tiles: Vec2) -> Vec2 {
        let count = self.options.layout.per_page;
        (1..=count)
            .rev()
            .map(|columns| self.body_size / vec2(columns.into(), count.div_ceil(columns).into()))
            .max_by(|&a, &b| fit_cell_size(a, tiles).total_cmp(&fit_cell_size(b, tiles)))
            .unwrap_or(self.body_size)
    }

    /// Draws `forms` in order in the slot at `index`, with `caption` below. Each of
    /// `rule_lines` has the center of its baseline, in drawing units.
    pub fn draw_maze(
        &mut self,
        index: usize,
        slot_size: Vec2,
        tiles: Vec2,
        forms: &[String],
        rule_lines: &[(TextLine, Vec2)],
        caption: &TextLine,
    ) {
        let columns = (self.body_size.x / slot_size.x).round() as usize;
        let slot_position = vec2((index % columns) as f32, (index / columns) as f32);
        let slot_center = self.body_origin + (slot_position + 0.5) * slot_size * vec2(1.0, -1.0);
        let max_cell_size = self
            .options
            .style
            .cell_size
            .unwrap_or(DEFAULT_MAX_CELL_SIZE);
        let cell_size = fit_cell_size(slot_size, tiles).min(max_cell_size.into());
        let image_size = tiles * cell_size;
        let top_left = slot_center + vec2(-image_size.x, image_size.y + CAPTION_HEIGHT) / 2.0;

        let scale = cell_size / TILE_SIZE as f32;
        self.content
            .save_state()
            .transform([scale, 0.0, 0.0, -scale, top_left.x, top_left.y]);
        for form in forms {
            self.content.x_object(Name(form.as_bytes()));
        }
        self.content.restore_state();
        for (line, anchor) in rule_lines {
            let anchor = top_left + *anchor * vec2(scale, -scale);
            self.draw_centered_text(
                line,
                anchor,
                Caption::FONT_SIZE as f32 * scale,
                image_size.x,
            );
        }
        let baseline = top_left.y - image_size.y - CAPTION_SIZE;
        self.draw_centered_text(
            caption,
            vec2(slot_center.x, baseline),
            CAPTION_SIZE,
            slot_size.x - CAPTION_SIZE,
        );
    }

    pub fn finish(self) -> Content {
        self.content
    }

    /// Draws `line` centered on `anchor`, a point on its baseline, and scaled down to fit
    /// `max_width`.
    fn draw_centered_text(&mut self, line: &TextLine, anchor: Vec2, size: f32, max_width: f32) {
        let size = size.min(max_width / line.width);
        self.content
            .begin_text()
            .set_font(FONT, size)
            .next_line(anchor.x - line.width * size / 2.0, anchor.y)
            .show(Str(&line.glyphs))
            .end_text();
    }
}

/// The largest cell size at which a drawing of `tiles` and its caption fit `slot_size`.
fn fit_cell_size(slot_size: Vec2, tiles: Vec2) -> f32 {
    ((slot_size - vec2(0.0, CAPTION_HEIGHT)) / tiles).min_element()
}
