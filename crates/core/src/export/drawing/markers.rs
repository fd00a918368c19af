//! The shapes that stay within one tile: bridge details, and the start and goal markers.

use glam::IVec2;

use super::tiles::{EndpointMarker, unit_vector};
use super::{Block, HALF_TILE, PASSAGE_HALF_WIDTH, Path, Tile};
use crate::maze::Direction;

/// Calls `draw_tile` with every tile of `block` and its center.
pub(super) fn draw_tiles(block: &Block, draw_tile: impl Fn(&mut Path, IVec2, Tile)) -> Path {
    let mut path = Path::default();
    for (index, &tile) in block.tiles.iter().enumerate() {
        draw_tile(&mut path, block.center(index), tile);
    }
    path
}

/// Maps local `[forward, right]` coordinates to drawing units, given an `origin` and a `heading`.
fn local_transform(origin: IVec2, heading: Direction) -> impl Fn([i32; 2]) -> IVec2 {
    move |[forward, right]| {
        origin + unit_vector(heading) * forward + unit_vector(heading.right()) * right
    }
}

/// The directions of a crossing's two tunnel portals.
fn tunnel_directions(tile: Tile) -> impl Iterator<Item = Direction> {
    tile.cell
        .bridge()
        .into_iter()
        .flat_map(|bridge| bridge.across().directions())
}

/// The shadow that a bridge casts into each tunnel portal, `depth` units long.
pub(super) fn draw_shadows(path: &mut Path, center: IVec2, tile: Tile, depth: i32) {
    const NEAR: i32 = PASSAGE_HALF_WIDTH;
    let far = NEAR + depth;
    for portal_direction in tunnel_directions(tile) {
        path.polyline(
            [[NEAR, -NEAR], [far, -NEAR], [far, NEAR], [NEAR, NEAR]]
                .map(local_transform(center, portal_direction)),
        );
    }
}

/// Thick lines along a bridge that extend past the tunnel, so that it is legible without shadows.
pub(super) fn draw_parapets(path: &mut Path, center: IVec2, tile: Tile) {
    const HALF_LENGTH: i32 = HALF_TILE - 4;
    for portal_direction in tunnel_directions(tile) {
        path.polyline(
            [
                [PASSAGE_HALF_WIDTH, -HALF_LENGTH],
                [PASSAGE_HALF_WIDTH, HALF_LENGTH],
            ]
            .map(local_transform(center, portal_direction)),
        );
    }
}

/// A background-colored rectangle outside an entrance, which masks the round caps of the passage and
/// its walls.
pub(super) fn draw_entrance_masks(path: &mut Path, center: IVec2, tile: Tile) {
    const HALF_WIDTH: i32 = HALF_TILE - 4;
    for marker in [tile.start, tile.goal].into_iter().flatten() {
        if let EndpointMarker::Outside { entrance_side } = marker {
            let corners = [
                [0, -HALF_WIDTH],
                [HALF_TILE, -HALF_WIDTH],
                [HALF_TILE, HALF_WIDTH],
                [0, HALF_WIDTH],
            ];
            path.polyline(corners.map(local_transform(center, entrance_side)));
        }
    }
}

/// A disc, and an arrow into the maze.
pub(super) fn draw_start(path: &mut Path, center: IVec2, tile: Tile) {
    const RADIUS: i32 = 8;
    match tile.start {
        Some(EndpointMarker::Inside) => {
            path.circle(center + tile.centerline_offset(), RADIUS);
        }
        Some(EndpointMarker::Outside { entrance_side }) => {
            draw_arrow(path, center + unit_vector(entrance_side) * 4, entrance_side);
        }
        None => {}
    }
}

/// A star, and an arrow out of the maze.
pub(super) fn draw_goal(path: &mut Path, center: IVec2, tile: Tile) {
    const STAR: [[i32; 2]; 10] = [
        [10, 0],
        [4, 3],
        [3, 9],
        [-1, 4],
        [-8, 6],
        [-4, 0],
        [-8, -6],
        [-1, -4],
        [3, -9],
        [4, -3],
    ];
    match tile.goal {
        Some(EndpointMarker::Inside) => path.polyline(STAR.map(local_transform(
            center + tile.centerline_offset(),
            Direction::North,
        ))),
        Some(EndpointMarker::Outside { entrance_side }) => draw_arrow(
            path,
            center + unit_vector(entrance_side) * 4,
            entrance_side.opposite(),
        ),
        None => {}
    }
}

fn draw_arrow(path: &mut Path, center: IVec2, heading: Direction) {
    const ARROW: [[i32; 2]; 7] = [
        [13, 0],
        [0, 10],
        [0, 3],
        [-13, 3],
        [-13, -3],
        [0, -3],
        [0, -10],
    ];
    path.polyline(ARROW.map(local_transform(center, heading)));
}
