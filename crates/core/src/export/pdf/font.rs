//! The font of a book. The glyphs in use are embedded as a subset, so it prints the same anywhere.

use std::collections::BTreeMap;
use std::io;

use epaint_default_fonts::UBUNTU_LIGHT;
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Name, Rect, Ref, Str};
use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, GlyphId, MetadataProvider};
use subsetter::GlyphRemapper;
use unicode_normalization::UnicodeNormalization;

use super::object_writer::ObjectWriter;
use crate::export::ExportError;

/// A prefix of six capitals and `+` marks a font as a subset.
const FONT_NAME: Name = Name(b"WEAVEM+Ubuntu-Light");
const IDENTITY: SystemInfo = SystemInfo {
    registry: Str(b"Adobe"),
    ordering: Str(b"Identity"),
    supplement: 0,
};
/// PDF measures glyphs in thousandths of the font's size.
const UNITS_PER_EM: f32 = 1000.0;

pub(super) struct Font {
    face: FontRef<'static>,
    subset: GlyphRemapper,
    /// The character and the width of each glyph in the subset.
    used_glyphs: BTreeMap<u16, (char, f32)>,
}

/// A line of text, encoded as big-endian glyph IDs.
pub(super) struct TextLine {
    pub glyphs: Vec<u8>,
    /// At a font size of 1.
    pub width: f32,
}

impl Font {
    pub fn new() -> Self {
        Self {
            face: FontRef::new(UBUNTU_LIGHT).expect("the built-in font is valid"),
            subset: GlyphRemapper::new(),
            used_glyphs: BTreeMap::new(),
        }
    }

    pub fn layout_text(&mut self, text: &str) -> Result<TextLine, ExportError> {
        let characters = self.face.charmap();
        let metrics = self
            .face
            .glyph_metrics(Size::new(UNITS_PER_EM), LocationRef::default());
        let mut line = TextLine {
            glyphs: Vec::new(),
            width: 0.0,
        };
        // NFC composes a letter and a combining accent, for which the font has only precomposed
        // glyphs.
        for character in text.nfc().map(|c| if c.is_whitespace() { ' ' } else { c }) {
            let glyph = characters
                .map(character)
                .filter(|&glyph| glyph != GlyphId::NOTDEF && !character.is_control())
                .ok_or(ExportError::MissingGlyph(character))?;
            let width = metrics.advance_width(glyph).unwrap_or_default();
            let id = self.subset.remap(glyph.to_u32() as u16);
            self.used_glyphs.insert(id, (character, width));
            line.glyphs.extend(id.to_be_bytes());
            line.width += width / UNITS_PER_EM;
        }
        Ok(line)
    }

    /// Writes the font as object `id`, with every glyph laid out so far.
    pub fn embed(&self, objects: &mut ObjectWriter, id: Ref) -> io::Result<()> {
        let outlines =
            subsetter::subset(UBUNTU_LIGHT, 0, &self.subset).map_err(io::Error::other)?;
        let file = objects.add_stream(&outlines, |stream| {
            stream.pair(Name(b"Length1"), outlines.len() as i32);
        });
        let mut characters = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        for (&glyph, &(character, _)) in &self.used_glyphs {
            characters.pair(glyph, character);
        }
        let to_unicode = objects.add_stream(&characters.finish(), |_| {});

        let (glyphs, descriptor) = (objects.reserve_id(), objects.reserve_id());
        let metrics = self
            .face
            .metrics(Size::new(UNITS_PER_EM), LocationRef::default());
        let bounds = metrics.bounds.unwrap_or_default();
        let pdf = &mut objects.pdf;
        pdf.type0_font(id)
            .base_font(FONT_NAME)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs)
            .to_unicode(to_unicode);
        // The subset numbers its glyphs from 1, in the order of their first use.
        pdf.cid_font(glyphs)
            .subtype(CidFontType::Type2)
            .base_font(FONT_NAME)
            .system_info(IDENTITY)
            .font_descriptor(descriptor)
            .cid_to_gid_map_predefined(Name(b"Identity"))
            .widths()
            .consecutive(1, self.used_glyphs.values().map(|&(_, width)| width));
        pdf.font_descriptor(descriptor)
            .name(FONT_NAME)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(
                bounds.x_min,
                bounds.y_min,
                bounds.x_max,
                bounds.y_max,
            ))
            .italic_angle(0.0)
            .ascent(metrics.ascent)
            .descent(metrics.descent)
            .cap_height(metrics.cap_height.unwrap_or(metrics.ascent))
            .stem_v(60.0)
            .font_file2(file);
        Ok(())
    }
}
