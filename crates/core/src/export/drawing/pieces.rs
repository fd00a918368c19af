//! The symbols of puzzle pieces. Each fits within a passage.

use glam::{IVec2, ivec2};

use super::path::Path;
use crate::export::{Colour, Palette};
use crate::maze::{Group, Piece, Switch};

/// The color of a piece. In a gray palette, only its shape identifies it.
pub(super) fn select_color(piece: Piece, palette: &Palette) -> Colour {
    let is_gray = |Colour([red, green, blue])| red == green && green == blue;
    match piece {
        _ if is_gray(palette.start) && is_gray(palette.goal) => palette.wall,
        Piece::Switch(Switch::Wheel) => Colour([0x00, 0x62, 0xb8]),
        Piece::Switch(Switch::Lever(group)) | Piece::Crossing(group) => match group {
            Group::Circle => Colour([0xd9, 0x62, 0x00]),
            Group::Triangle => Colour([0x8a, 0x35, 0xb8]),
            Group::Square => Colour([0x00, 0x84, 0x94]),
        },
        Piece::Lantern => Colour([0xc2, 0x6e, 0x00]),
    }
}

/// A disc that hides the solution behind a piece.
pub(super) fn draw_backing(path: &mut Path, center: IVec2) {
    path.circle(center, 10);
}

/// A ship's wheel, as strokes: a rim and eight spokes that extend past it.
pub(super) fn draw_wheel(path: &mut Path, center: IVec2) {
    path.circle(center, 6);
    for tip in [ivec2(9, 0), ivec2(0, 9), ivec2(6, 6), ivec2(6, -6)] {
        path.polyline([center - tip, center + tip]);
    }
}

/// A lantern, as strokes: a handle, a cap, a glass and a flame.
pub(super) fn draw_lantern(path: &mut Path, center: IVec2) {
    let outlines: [&[[i32; 2]]; 4] = [
        &[[-2, -6], [-2, -9], [2, -9], [2, -6]],
        &[[-6, -3], [-2, -6], [2, -6], [6, -3], [-6, -3]],
        &[[-5, -3], [-4, 8], [4, 8], [5, -3]],
        &[[0, 1], [-1, 4], [1, 4], [0, 1]],
    ];
    for outline in outlines {
        path.polyline(outline.iter().map(|&point| center + IVec2::from(point)));
    }
}

/// A lever, as a fill: the group's shape as the knob of a shaft on a base.
pub(super) fn draw_lever(path: &mut Path, center: IVec2, group: Group) {
    const SHAFT: [[i32; 2]; 8] = [
        [1, -2],
        [1, 6],
        [6, 6],
        [6, 9],
        [-6, 9],
        [-6, 6],
        [-1, 6],
        [-1, -2],
    ];
    draw_shape(path, center - IVec2::Y * 4, group, 5);
    path.polyline(SHAFT.map(|point| center + IVec2::from(point)));
}

/// The group's shape, as a clockwise fill.
pub(super) fn draw_shape(path: &mut Path, center: IVec2, group: Group, radius: i32) {
    let (outer, inner) = (radius + 1, radius - 1);
    match group {
        Group::Circle => path.circle(center, radius),
        Group::Triangle => path.polyline(
            [ivec2(0, -outer), ivec2(outer, inner), ivec2(-outer, inner)]
                .map(|corner| center + corner),
        ),
        Group::Square => path.polyline(
            [ivec2(-1, -1), ivec2(1, -1), ivec2(1, 1), ivec2(-1, 1)]
                .map(|corner| center + corner * inner),
        ),
    }
}
