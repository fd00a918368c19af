//! The drawing that SVG, PNG and PDF share: passages as wide strokes with rounded corners.
//!
//! The drawing is a grid of [`Tile`]s: the maze's cells and a one-tile border. A tile's shapes depend
//! only on that tile, so any block can be drawn independently. SVG therefore streams in bands, and
//! PNG rasterizes each distinct tile once.

mod contour;
mod markers;
mod path;
mod pieces;
mod tiles;

use std::ops::Range;

use glam::IVec2;
use strum::VariantArray;

pub(super) use path::{Path, PathSink};
pub(super) use tiles::{Drawing, Tile};

use super::{Colour, Style};
use crate::maze::{Group, Maze, Piece, Switch};
use contour::ContourKind;

/// The side of a tile, in drawing units.
pub(super) const TILE_SIZE: i32 = 40;
/// The distance from a tile's edge to its center.
const HALF_TILE: i32 = TILE_SIZE / 2;
/// The distance from a passage's centerline to its wall.
const PASSAGE_HALF_WIDTH: i32 = 12;
/// The distance from a tile's edge to a passage's wall.
const TILE_MARGIN: i32 = HALF_TILE - PASSAGE_HALF_WIDTH;

/// The fill or stroke of a path. Strokes have round caps and joins.
#[derive(Clone, Copy, Debug)]
pub(super) struct Paint {
    pub color: Colour,
    /// None for a fill.
    pub stroke_width: Option<f32>,
}

/// The shapes that share one paint, in drawing order. The names are the SVG group IDs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Layer {
    Passages,
    HalfShadows,
    Shadows,
    Solution,
    PieceBackings,
    Walls,
    Parapets,
    #[strum(serialize = "doorsteps")]
    EntranceMasks,
    Start,
    Goal,
    Wheels,
    CircleGroup,
    TriangleGroup,
    SquareGroup,
    Lanterns,
}

/// A rectangle of tiles, copied out of a drawing.
pub(super) struct Block {
    width: i32,
    /// The rows of the drawing that it covers.
    rows: Range<i32>,
    tiles: Vec<Tile>,
}

impl Block {
    /// One tile, at the origin.
    pub fn from_tile(tile: Tile) -> Self {
        Self {
            width: 1,
            rows: 0..1,
            tiles: vec![tile],
        }
    }
}

impl Layer {
    /// The layers of `maze`, in drawing order. Only a puzzle has those of pieces.
    pub fn list(maze: &Maze) -> Vec<Self> {
        let is_used = |&layer: &Self| {
            maze.pieces().is_some()
                || (layer != Self::PieceBackings && layer as usize <= Self::Goal as usize)
        };
        Self::VARIANTS.iter().copied().filter(is_used).collect()
    }

    pub fn paint(self, style: &Style) -> Paint {
        let palette = style.palette;
        let line_width =
            style.line_width.unwrap_or(Style::DEFAULT_LINE_WIDTH) * TILE_SIZE as f32 / 100.0;
        let shadow_color = |fraction| palette.passage.lerp(palette.wall, fraction);
        let piece_color = |piece| pieces::select_color(piece, &palette);
        let (color, stroke_width) = match self {
            Self::Passages => (palette.passage, Some(2.0 * PASSAGE_HALF_WIDTH as f32)),
            Self::HalfShadows => (shadow_color(0.2), None),
            Self::Shadows => (shadow_color(0.45), None),
            Self::Solution => (palette.route, Some(6.0)),
            Self::Walls => (palette.wall, Some(line_width)),
            Self::Parapets => (palette.wall, Some(line_width + 1.5)),
            Self::EntranceMasks => (palette.background, None),
            Self::Start => (palette.start, None),
            Self::Goal => (palette.goal, None),
            Self::PieceBackings => (palette.passage, None),
            Self::Wheels => (piece_color(Piece::Switch(Switch::Wheel)), Some(1.8)),
            Self::CircleGroup => (piece_color(Piece::Crossing(Group::Circle)), None),
            Self::TriangleGroup => (piece_color(Piece::Crossing(Group::Triangle)), None),
            Self::SquareGroup => (piece_color(Piece::Crossing(Group::Square)), None),
            Self::Lanterns => (piece_color(Piece::Lantern), Some(1.8)),
        };
        Paint {
            color,
            stroke_width,
        }
    }

    /// The layer's shapes within `block`, as one path.
    pub fn path(self, block: &Block) -> Path {
        match self {
            Self::Passages => ContourKind::Passage.trace(block),
            Self::Solution => ContourKind::Solution.trace(block),
            Self::Walls => ContourKind::Wall.trace(block),
            Self::HalfShadows => markers::draw_tiles(block, |path, center, tile| {
                markers::draw_shadows(path, center, tile, TILE_MARGIN);
            }),
            Self::Shadows => markers::draw_tiles(block, |path, center, tile| {
                markers::draw_shadows(path, center, tile, 5);
            }),
            Self::Parapets => markers::draw_tiles(block, markers::draw_parapets),
            Self::EntranceMasks => markers::draw_tiles(block, markers::draw_entrance_masks),
            Self::Start => markers::draw_tiles(block, markers::draw_start),
            Self::Goal => markers::draw_tiles(block, markers::draw_goal),
            Self::PieceBackings => {
                draw_pieces(block, |path, center, _| pieces::draw_backing(path, center))
            }
            Self::Wheels => draw_pieces(block, |path, center, piece| {
                if piece == Piece::Switch(Switch::Wheel) {
                    pieces::draw_wheel(path, center);
                }
            }),
            Self::CircleGroup => draw_group(block, Group::Circle),
            Self::TriangleGroup => draw_group(block, Group::Triangle),
            Self::SquareGroup => draw_group(block, Group::Square),
            Self::Lanterns => draw_pieces(block, |path, center, piece| {
                if piece == Piece::Lantern {
                    pieces::draw_lantern(path, center);
                }
            }),
        }
    }
}

/// Calls `draw_piece` with every piece of `block` and the center of its passage.
fn draw_pieces(block: &Block, draw_piece: impl Fn(&mut Path, IVec2, Piece)) -> Path {
    markers::draw_tiles(block, |path, center, tile| {
        if let Some(piece) = tile.piece {
            draw_piece(path, center + tile.centerline_offset(), piece);
        }
    })
}

/// The levers and the crossing marks of `group`.
fn draw_group(block: &Block, group: Group) -> Path {
    draw_pieces(block, |path, center, piece| {
        if piece == Piece::Switch(Switch::Lever(group)) {
            pieces::draw_lever(path, center, group);
        } else if piece == Piece::Crossing(group) {
            pieces::draw_shape(path, center, group, 7);
        }
    })
}
