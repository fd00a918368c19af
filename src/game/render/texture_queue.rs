//! Partial texture updates, which the main world queues and the render world uploads.
//!
//! An `Image` asset would upload the whole texture on every change.

use bevy::{prelude::*, render::render_resource::Extent3d};
use bytemuck::Pod;

/// A rectangle of texels in one array layer.
pub(super) struct TextureWrite {
    /// `z` is the array layer.
    pub origin: UVec3,
    pub size: UVec2,
    pub bytes: Vec<u8>,
}

/// The size that a texture must have, and the writes that it has not received yet.
#[derive(Default)]
pub(super) struct TextureQueue {
    size: Extent3d,
    writes: Vec<TextureWrite>,
}

impl TextureQueue {
    pub fn size(&self) -> Extent3d {
        self.size
    }

    /// Returns whether `size` is new, in which case all texels are reset to zero.
    pub fn resize(&mut self, size: Extent3d) -> bool {
        let is_new = std::mem::replace(&mut self.size, size) != size;
        if is_new {
            self.writes.clear();
        }
        is_new
    }

    /// Queues `texels` as rows of `width`, from `origin`.
    pub fn write_region<T: Pod>(&mut self, origin: UVec3, width: u32, texels: &[T]) {
        self.writes.push(TextureWrite {
            origin,
            size: uvec2(width, texels.len() as u32 / width),
            bytes: bytemuck::cast_slice(texels).to_vec(),
        });
    }

    /// Takes the size and the writes of `source`.
    pub fn append(&mut self, source: &mut Self) {
        self.resize(source.size);
        self.writes.append(&mut source.writes);
    }

    pub fn drain(&mut self) -> impl Iterator<Item = TextureWrite> {
        self.writes.drain(..)
    }
}
