//! Bakes shadows and ambient occlusion from a top-down heightmap of the meshes.
//!
//! A texel stores the *height* below which a point is in shadow, not a boolean for the ground. So
//! one lookup shades the water, a floor, the side of a wall or a bridge deck.

use std::collections::HashMap;

use glam::{IVec2, Vec2, Vec3Swizzles, ivec2};

use super::{
    geometry::{Lod, MazeLayout, Mesh, MeshKind, MeshLibrary, board},
    layout::{CELL_SPACING, WATER_LEVEL},
};
use crate::maze::Coord;

/// Texels along one side of a cell.
pub const TEXELS_PER_CELL: usize = 32;
/// The height that an encoded value of 0 represents, in meters.
pub const MIN_HEIGHT: f32 = -1.0;
/// The offset of the heights in a board's lightmap, whose floors reach below [`MIN_HEIGHT`].
pub const BOARD_HEIGHT_BIAS: f32 = 2.0;
/// The height of one encoded unit, in meters.
pub const HEIGHT_UNIT: f32 = 0.05;
/// The sun is in the south-west, so a shadow moves one texel north and one east per step, and drops
/// by this many height units. The resulting elevation of the sun is 37°.
const SHADOW_DROP: u8 = 6;
const BLUR_RADIUS: usize = 3;
/// The border, in texels, that is baked and then cropped. It covers the tallest tower's shadow.
const MARGIN: usize = 40;

/// The baked lighting at one point. Heights are in [`HEIGHT_UNIT`]s above [`MIN_HEIGHT`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Texel {
    /// The height below which the point is in shadow. It is in half units, so that its edge is
    /// smooth with 8-bit filtering. Only the tops of landmarks exceed its range.
    pub shadow: u8,
    /// The mean height of nearby geometry, for ambient occlusion.
    pub occluder_height: u8,
    /// The fraction of the neighborhood that is land, from 0 to 255.
    pub land_coverage: u8,
    /// The height of the geometry at this texel.
    pub height: u8,
}

/// The encoded height of one [`MeshKind`] at each texel. `corner` is relative to the cell center.
struct Heightmap {
    corner: IVec2,
    width: usize,
    heights: Vec<u8>,
}

/// Bakes the lightmap of a square block of cells.
pub struct LightmapBaker(HashMap<MeshKind, Heightmap>);

impl Default for LightmapBaker {
    fn default() -> Self {
        let library = MeshLibrary::new(Lod::Medium);
        Self(
            MeshKind::all()
                .map(|kind| (kind, Heightmap::from_meshes(library.meshes(kind), 0.0)))
                .collect(),
        )
    }
}

impl LightmapBaker {
    /// Bakes `cell_count`×`cell_count` cells, and returns the texels in row-major order. `corner`
    /// may be out of bounds, since shadows also fall on the water around the grid.
    pub fn bake(&self, layout: &MazeLayout, corner: IVec2, cell_count: usize) -> Vec<Texel> {
        bake_block(layout, corner, cell_count, |_, kind, target| {
            self.0[&kind].blit_max(target);
        })
    }
}

/// Bakes the lightmap of a puzzle board, with every height raised by [`BOARD_HEIGHT_BIAS`].
#[derive(Default)]
pub struct BoardLightmapBaker(HashMap<(MeshKind, board::Pose), Option<Heightmap>>);

impl BoardLightmapBaker {
    /// Like [`LightmapBaker::bake`], with each mesh in the pose that `get_pose` returns.
    pub fn bake(
        &mut self,
        layout: &MazeLayout,
        corner: IVec2,
        cell_count: usize,
        get_pose: impl Fn(Coord, MeshKind) -> board::Pose,
    ) -> Vec<Texel> {
        bake_block(layout, corner, cell_count, |coord, kind, target| {
            let pose = get_pose(coord, kind);
            let heightmap = self.0.entry((kind, pose)).or_insert_with(|| {
                let meshes = board::build_meshes(kind, pose);
                let has_vertices = meshes.iter().any(|mesh| !mesh.vertices.is_empty());
                has_vertices.then(|| Heightmap::from_meshes(&meshes, BOARD_HEIGHT_BIAS))
            });
            if let Some(heightmap) = heightmap {
                heightmap.blit_max(target);
            }
        })
    }
}

/// A square of heights, and the texel in it at the center of a cell.
struct BlitTarget<'a> {
    heights: &'a mut [u8],
    side_length: usize,
    center: IVec2,
}

fn bake_block(
    layout: &MazeLayout,
    corner: IVec2,
    cell_count: usize,
    blit: impl FnMut(Coord, MeshKind, BlitTarget),
) -> Vec<Texel> {
    let inner_size = cell_count * TEXELS_PER_CELL;
    let side_length = inner_size + 2 * MARGIN;
    let heights = compose_heights(layout, corner, cell_count, side_length, blit);
    let shadow = cast_shadows(&heights, side_length);
    // For occlusion, water is clamped to ground height and towers to bridge height.
    let (ground, bridge_top) = (encode_height(0.0), encode_height(4.2));
    let occluder_height = box_blur(
        heights
            .iter()
            .map(|&height| height.clamp(ground, bridge_top)),
        side_length,
    );
    let land_threshold = encode_height(WATER_LEVEL + 0.3);
    let land_coverage = box_blur(
        heights
            .iter()
            .map(|&height| u8::from(height > land_threshold) * u8::MAX),
        side_length,
    );

    let mut texels = Vec::with_capacity(inner_size * inner_size);
    for row in MARGIN..MARGIN + inner_size {
        let start = row * side_length + MARGIN;
        texels.extend((start..start + inner_size).map(|index| Texel {
            shadow: shadow[index].saturating_mul(2),
            occluder_height: occluder_height[index],
            land_coverage: land_coverage[index],
            height: heights[index],
        }));
    }
    texels
}

fn compose_heights(
    layout: &MazeLayout,
    corner: IVec2,
    cell_count: usize,
    side_length: usize,
    mut blit: impl FnMut(Coord, MeshKind, BlitTarget),
) -> Vec<u8> {
    let mut heights = vec![0; side_length * side_length];
    let margin_cells = MARGIN.div_ceil(TEXELS_PER_CELL) as i32;
    let cell_range = -margin_cells..cell_count as i32 + margin_cells;
    for offset in cell_range
        .clone()
        .flat_map(|y| cell_range.clone().map(move |x| ivec2(x, y)))
    {
        let Ok(coord) = glam::U16Vec2::try_from(corner + offset) else {
            continue;
        };
        let center = offset * TEXELS_PER_CELL as i32 + (MARGIN + TEXELS_PER_CELL / 2) as i32;
        let coord = Coord::new(coord.x, coord.y);
        for kind in layout.mesh_kinds(coord) {
            blit(
                coord,
                kind,
                BlitTarget {
                    heights: &mut heights,
                    side_length,
                    center,
                },
            );
        }
    }
    heights
}

impl Heightmap {
    fn from_meshes(meshes: &[Mesh], height_bias: f32) -> Self {
        let to_texels = |meters: Vec2| meters * (TEXELS_PER_CELL as f32 / CELL_SPACING);
        let bounds = |points: &mut dyn Iterator<Item = Vec2>| {
            let (min, max) = points.fold((Vec2::MAX, Vec2::MIN), |(min, max), point| {
                (min.min(point), max.max(point))
            });
            (min.floor().as_ivec2(), max.ceil().as_ivec2())
        };
        let vertices = meshes.iter().flat_map(|mesh| &mesh.vertices);
        let (corner, end) = bounds(&mut vertices.map(|vertex| to_texels(vertex.position.xz())));
        let size = (end - corner).as_usizevec2();
        let mut heights = vec![0; size.element_product()];

        for triangle in meshes.iter().flat_map(Mesh::triangles) {
            let [a, b, c] = triangle.map(|vertex| to_texels(vertex.position.xz()));
            let area = (b - a).perp_dot(c - a);
            if area.abs() < 1e-4 {
                continue;
            }
            let (min, max) = bounds(&mut [a, b, c].into_iter());
            for texel in (min.y..max.y).flat_map(|y| (min.x..max.x).map(move |x| ivec2(x, y))) {
                let point = texel.as_vec2() + 0.5;
                let weights =
                    [(b, c), (c, a), (a, b)].map(|(p, q)| (p - point).perp_dot(q - point) / area);
                if weights.iter().all(|&weight| weight >= -1e-4) {
                    let height: f32 = (0..3).map(|i| weights[i] * triangle[i].position.y).sum();
                    let local = (texel - corner).as_usizevec2();
                    let stored = &mut heights[local.y * size.x + local.x];
                    *stored = encode_height(height + height_bias).max(*stored);
                }
            }
        }
        Self {
            corner,
            width: size.x,
            heights,
        }
    }

    /// Blits this heightmap into `target`, keeping the maximum and clipping at the
    /// edges.
    fn blit_max(&self, target: BlitTarget) {
        let BlitTarget {
            heights,
            side_length,
            center,
        } = target;
        let corner = center + self.corner;
        let source_x = (-corner.x).max(0) as usize;
        let start = corner.x.max(0) as usize;
        for (y, row) in (corner.y..).zip(self.heights.chunks(self.width)) {
            if (0..side_length as i32).contains(&y) {
                let target = &mut heights[y as usize * side_length..][..side_length];
                for (stored, &height) in
                    target.iter_mut().skip(start).zip(row.iter().skip(source_x))
                {
                    *stored = height.max(*stored);
                }
            }
        }
    }
}

fn encode_height(height: f32) -> u8 {
    ((height - MIN_HEIGHT) / HEIGHT_UNIT).round() as u8
}

fn cast_shadows(heights: &[u8], side_length: usize) -> Vec<u8> {
    let mut shadow = vec![0; heights.len()];
    for row in (1..side_length).rev() {
        let (north_rows, south_rows) = shadow.split_at_mut(row * side_length);
        let toward_sun = south_rows.iter().zip(&heights[row * side_length..]);
        for (target, (&shadow_height, &height)) in north_rows[(row - 1) * side_length + 1..]
            .iter_mut()
            .zip(toward_sun)
        {
            *target = u8::max(shadow_height, height).saturating_sub(SHADOW_DROP);
        }
    }
    shadow
}

/// Two box blur passes per axis. Rows wrap into each other, but only within the cropped margin.
fn box_blur(values: impl Iterator<Item = u8>, side_length: usize) -> Vec<u8> {
    const TAP_COUNT: usize = 2 * BLUR_RADIUS + 1;
    let mut values: Vec<u8> = values.collect();
    let mut sums = vec![0_u16; values.len()];
    for stride in [1, side_length, 1, side_length] {
        sums.fill(BLUR_RADIUS as u16);
        for tap in 0..TAP_COUNT {
            for (sum, &value) in sums.iter_mut().zip(&values[tap * stride..]) {
                *sum += u16::from(value);
            }
        }
        for (value, sum) in values[BLUR_RADIUS * stride..].iter_mut().zip(&sums) {
            *value = (sum / TAP_COUNT as u16) as u8;
        }
    }
    values
}
