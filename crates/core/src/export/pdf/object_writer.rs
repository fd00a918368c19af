//! A PDF file under construction, with sequential object IDs.

use pdf_writer::{Filter, Pdf, Ref, Stream};

pub(super) struct ObjectWriter {
    pub pdf: Pdf,
    next_id: Ref,
}

impl ObjectWriter {
    pub fn new() -> Self {
        Self {
            pdf: Pdf::new(),
            next_id: Ref::new(1),
        }
    }

    /// Allocates an object ID.
    pub fn reserve_id(&mut self) -> Ref {
        self.next_id.bump()
    }

    /// Adds a compressed stream. `extend_dictionary` may add entries to its dictionary.
    pub fn add_stream(&mut self, bytes: &[u8], extend_dictionary: impl FnOnce(&mut Stream)) -> Ref {
        const COMPRESSION_LEVEL: u8 = 2;
        let id = self.reserve_id();
        let compressed = miniz_oxide::deflate::compress_to_vec_zlib(bytes, COMPRESSION_LEVEL);
        extend_dictionary(self.pdf.stream(id, &compressed).filter(Filter::FlateDecode));
        id
    }
}
