//! The tint of each place, from the playback, an overlay or the player's path.

use std::collections::HashMap;

use bevy::prelude::Resource;

use crate::{
    game::{
        maze::{AnalysisResult, CurrentMaze},
        theme::palette::{self, Rgb},
    },
    gameplay::Session,
    maze::{Place, PlaceMap},
    playback::{Highlight, Phase, Playback},
};

/// The solution's color over the distance overlay, where [`palette::ROUTE`] would not stand out.
const SOLUTION_OVER_HEAT: Rgb = [96, 255, 232];

/// RGB565, 7 bits of strength and [`Self::MARKER_FLAG`], as `unpack_tint` in `scene.wesl` reads them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct PackedTint(pub u32);

impl PackedTint {
    pub const MARKER_FLAG: u32 = 1 << 23;
    /// On a board, the tint also covers the links of its place. It is above the bits of the cell.
    pub const SPREAD_FLAG: u32 = 1 << 30;
    const NONE: Self = Self(0);

    /// Tints the whole place.
    pub const fn solid([red, green, blue]: Rgb, strength: u8) -> Self {
        let color = (red as u32 >> 3) | (green as u32 >> 2) << 5 | (blue as u32 >> 3) << 11;
        Self(color | (strength as u32 >> 1) << 16)
    }

    /// Tints the whole place and its links.
    pub const fn spreading(color: Rgb, strength: u8) -> Self {
        Self(Self::solid(color, strength).0 | Self::SPREAD_FLAG)
    }

    /// Draws markers along the center line of the floor.
    const fn markers(color: Rgb, strength: u8) -> Self {
        Self(Self::solid(color, strength).0 | Self::MARKER_FLAG)
    }
}

/// The tints of a puzzle board. Each place has its initial level.
#[derive(Resource, Default, PartialEq)]
pub(super) struct BoardTints(pub HashMap<Place, PackedTint>);

/// The state that determines the tints.
pub(super) enum TintSource<'a> {
    Playback {
        playback: &'a Playback,
        hunt_row: Option<u16>,
    },
    Overlays(&'a AnalysisResult),
    Board(&'a BoardTints),
    Session(&'a Session),
    /// The player's path, and the places of the optimal one.
    Results(&'a Session, &'a PlaceMap<bool>),
}

impl<'a> TintSource<'a> {
    /// The source while no session exists.
    pub fn from_maze(maze: &'a CurrentMaze, analysis: Option<&'a AnalysisResult>) -> Self {
        let playback = &maze.playback;
        match analysis {
            Some(analysis) if playback.phase() == Phase::Generated => Self::Overlays(analysis),
            _ => Self::Playback {
                playback,
                hunt_row: playback.hunt_row(),
            },
        }
    }

    #[inline]
    pub fn get_tint(&self, place: Place) -> PackedTint {
        match *self {
            Self::Playback { hunt_row, .. } if hunt_row == Some(place.at.y) => {
                PackedTint::solid(palette::HUNT, 255)
            }
            Self::Playback { playback, .. } => get_highlight_tint(playback.highlight(place)),
            Self::Overlays(analysis) => get_overlay_tint(analysis, place),
            Self::Board(tints) => tints.0.get(&place).copied().unwrap_or(PackedTint::NONE),
            Self::Session(session) if session.hint_path().contains(&place) => {
                PackedTint::markers(palette::ROUTE, 255)
            }
            Self::Session(session) if session.has_walked(place) => {
                PackedTint::markers(palette::FOOTPRINT, 170)
            }
            Self::Results(_, optimal) if optimal[place] => PackedTint::solid(palette::ROUTE, 255),
            Self::Results(session, _) if session.has_walked(place) => {
                PackedTint::solid(palette::STRAY, 255)
            }
            Self::Session(_) | Self::Results(..) => PackedTint::NONE,
        }
    }
}

fn get_highlight_tint(highlight: Highlight) -> PackedTint {
    match highlight {
        Highlight::None => PackedTint::NONE,
        Highlight::Set(id) => {
            // Fibonacci hashing, because adjacent cells have consecutive ids.
            let hash = u64::from(id.wrapping_mul(0x9e37_79b9));
            let index = (hash * palette::SETS.len() as u64) >> 32;
            PackedTint::solid(palette::SETS[index as usize], 230)
        }
        Highlight::Trail(recency) => PackedTint::solid(palette::GLOW, recency),
        Highlight::Active => PackedTint::solid(palette::ACTIVE, 230),
        Highlight::Frontier => PackedTint::solid(palette::FRONTIER, 255),
        Highlight::Explored => PackedTint::solid(palette::EXPLORED, 220),
        Highlight::Filled => PackedTint::solid(palette::FILLED, 255),
        Highlight::Path => PackedTint::solid(palette::ROUTE, 255),
    }
}

fn get_overlay_tint(analysis: &AnalysisResult, place: Place) -> PackedTint {
    let is_on_solution = analysis.solution.as_ref().is_some_and(|path| path[place]);
    let color = match (&analysis.distances, is_on_solution) {
        (None, false) => None,
        (None, true) => Some(palette::ROUTE),
        (Some(_), true) => Some(SOLUTION_OVER_HEAT),
        (Some(distances), false) => distances.get(place).map(|distance| {
            sample_heat_gradient(distance as f32 / distances.farthest().max(1) as f32)
        }),
    };
    color.map_or(PackedTint::NONE, |color| PackedTint::solid(color, 255))
}

fn sample_heat_gradient(fraction: f32) -> Rgb {
    let position = fraction * (palette::HEAT.len() - 1) as f32;
    let index = (position as usize).min(palette::HEAT.len() - 2);
    let [a, b] = [index, index + 1].map(|index| palette::HEAT[index].map(f32::from));
    std::array::from_fn(|i| (a[i] + (b[i] - a[i]) * (position - index as f32)) as u8)
}
