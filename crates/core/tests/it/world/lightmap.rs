//! Baked lighting matches the geometry.

use glam::{IVec2, ivec2};
use weave_maze_core::world::{
    geometry::MazeLayout,
    layout::WATER_LEVEL,
    lightmap::{HEIGHT_UNIT, LightmapBaker, MIN_HEIGHT, TEXELS_PER_CELL},
};

use super::support::generate_maze;

#[test]
fn room_casts_shadow_only_to_the_north_east() {
    let texels = LightmapBaker::default().bake(
        &MazeLayout::new(&generate_maze("kruskal-1x1-d0-s1")),
        IVec2::ZERO,
        1,
    );
    let is_shaded = |x: usize, y: usize| {
        MIN_HEIGHT + f32::from(texels[y * TEXELS_PER_CELL + x].shadow) * HEIGHT_UNIT / 2.0
            > WATER_LEVEL
    };
    assert!(is_shaded(26, 6));
    assert!(!is_shaded(6, 26) && !is_shaded(3, 3) && !is_shaded(28, 28));
}

#[test]
fn separately_baked_blocks_match_a_single_bake() {
    let maze = generate_maze("kruskal-12x12-d60-s7");
    let (baker, layout) = (LightmapBaker::default(), MazeLayout::new(&maze));
    let whole = baker.bake(&layout, IVec2::ZERO, 12);
    for (x, y) in [(0, 0), (4, 4), (8, 4), (4, 8), (3, 6)] {
        let block = baker.bake(&layout, ivec2(x as i32, y as i32), 4);
        for (row, texels) in block.chunks(4 * TEXELS_PER_CELL).enumerate() {
            let start = (y * TEXELS_PER_CELL + row) * 12 * TEXELS_PER_CELL + x * TEXELS_PER_CELL;
            assert_eq!(texels, &whole[start..start + texels.len()]);
        }
    }
}
