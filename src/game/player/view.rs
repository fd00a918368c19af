//! How the player sees the maze, and which cell the pointer is over.

use bevy::prelude::*;

use super::components::Player;
use crate::{
    game::settings::{Settings, Viewpoint},
    maze::Coord,
};

/// The camera and the controls that go with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ViewMode {
    /// Free movement, seen through the player's eyes.
    FirstPerson,
    /// Free movement, seen from above the figure.
    Overhead,
    /// Moves from place to place, with the whole puzzle in view.
    Board,
}

/// The cell of the board under the pointer.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct HoveredCell(pub Option<Coord>);

impl Player {
    /// A puzzle ignores the viewpoint of the settings, and always opens on the board.
    pub fn view_mode(&self, settings: &Settings) -> ViewMode {
        match (self.session.puzzle(), settings.viewpoint) {
            (Some(_), _) if self.shows_board => ViewMode::Board,
            (Some(_), _) | (None, Viewpoint::FirstPerson) => ViewMode::FirstPerson,
            (None, Viewpoint::Overhead) => ViewMode::Overhead,
        }
    }
}

/// A run condition: the player is in [`ViewMode::Board`].
pub fn in_board_view(players: Query<&Player>, settings: Res<Settings>) -> bool {
    players
        .iter()
        .any(|player| player.view_mode(&settings) == ViewMode::Board)
}
