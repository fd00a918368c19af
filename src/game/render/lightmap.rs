//! The layout of the lightmap: a square window of cells with toroidal addressing, so that it
//! follows the camera and no texel is ever moved.

use bevy::{prelude::*, render::render_resource::Extent3d};

use super::texture_queue::TextureQueue;
use crate::world::{
    layout::CELL_SPACING,
    lightmap::{TEXELS_PER_CELL, Texel},
};

/// The texture size that WebGL2 guarantees.
const MAX_TEXTURE_SIDE: u32 = 2048;
const MAX_TILE_SIDE: u32 = MAX_TEXTURE_SIDE / TEXELS_PER_CELL as u32;

/// A window wider than [`MAX_TILE_SIDE`] cells is 2×2 tiles, one in each array layer.
#[derive(Resource, Default)]
pub(super) struct Lightmap {
    pub queue: TextureQueue,
    /// In cells, a power of two.
    window_side: u32,
}

impl Lightmap {
    /// Sizes the window to span `cell_count` cells. Returns whether that discarded its contents.
    pub fn resize(&mut self, cell_count: u32) -> bool {
        self.window_side = cell_count.next_power_of_two().min(2 * MAX_TILE_SIDE);
        let side = self.tile_side() * TEXELS_PER_CELL as u32;
        self.queue.resize(Extent3d {
            width: side,
            height: side,
            depth_or_array_layers: if self.is_tiled() { 4 } else { 1 },
        })
    }

    pub fn is_tiled(&self) -> bool {
        self.window_side > MAX_TILE_SIDE
    }

    /// Queues the `texels` of a square of `side` cells. `corner` is a multiple of `side`.
    pub fn write_cells(&mut self, corner: IVec2, side: u32, texels: &[Texel]) {
        let cell = self.wrap(corner);
        let tile = cell / self.tile_side();
        let origin = cell % self.tile_side() * TEXELS_PER_CELL as u32;
        self.queue.write_region(
            origin.extend(tile.x + 2 * tile.y),
            side * TEXELS_PER_CELL as u32,
            texels,
        );
    }

    /// The texture coordinates of the center of `cell`. One unit is one tile.
    pub fn compute_uv(&self, cell: IVec2) -> Vec2 {
        (self.wrap(cell).as_vec2() + 0.5) / self.tile_side() as f32
    }

    pub fn uv_per_meter(&self) -> f32 {
        (self.tile_side() as f32 * CELL_SPACING).recip()
    }

    fn tile_side(&self) -> u32 {
        self.window_side.min(MAX_TILE_SIDE)
    }

    fn wrap(&self, cell: IVec2) -> UVec2 {
        cell.rem_euclid(IVec2::splat(self.window_side as i32))
            .as_uvec2()
    }
}
