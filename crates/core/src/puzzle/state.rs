//! The mutable part of a puzzle, and the actions that change it.

use serde::{Deserialize, Serialize};

use super::mode::{HIGH_TIDE, Mode, get_toggle_bit};
use crate::maze::{Coord, Group, Place, Switch};

/// The player's place, the tide, the turned groups and the thread. It is valid only for the
/// puzzle that created it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub(super) place: Place,
    pub(super) mode: Mode,
    pub(super) thread: Vec<Place>,
}

impl State {
    /// The player's place. Its level is that of the passage at the start of the puzzle.
    pub const fn place(&self) -> Place {
        self.place
    }

    /// Whether the tide is high. It always is under `turntable`, and never under `thread`.
    pub const fn is_tide_high(&self) -> bool {
        self.mode & HIGH_TIDE != 0
    }

    /// Whether the levers of `group` have been used an odd number of times.
    pub const fn is_turned(&self, group: Group) -> bool {
        self.mode & get_toggle_bit(Switch::Lever(group)) != 0
    }

    /// The places that the thread lies on, from the start to the player. Empty under other rules.
    pub fn thread(&self) -> &[Place] {
        &self.thread
    }

    /// Whether the lantern at `coord` has been collected.
    pub fn has_collected(&self, coord: Coord) -> bool {
        self.thread.contains(&Place::ground(coord))
    }
}

/// One move. Stored as `{"move": [x, y, level]}` or `"use-switch"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    /// Moves to a neighboring place.
    Move(Place),
    /// Uses the switch at the player's place.
    UseSwitch,
}

/// Why a place cannot be entered in some state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Obstacle {
    /// The maze has no such place.
    #[error("it is not part of the maze")]
    OutsideMaze,
    /// It is a lower passage at high tide.
    #[error("the tunnel is flooded at high tide")]
    FloodedTunnel,
    /// It is an upper passage at low tide.
    #[error("the bridge is closed at low tide")]
    ClosedBridge,
    /// The thread lies on it.
    #[error("the thread already lies on it")]
    Thread,
    /// It is the goal, and a lantern is uncollected.
    #[error("the goal is locked until every lantern is collected")]
    LockedGoal,
}

/// Why an [`Action`] is illegal in some state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ActionError {
    /// The player is at the goal.
    #[error("the puzzle is already solved")]
    AlreadySolved,
    /// The target of a move is not a neighbor of the player's place.
    #[error("no passage leads from {} to {}", .from.at, .to.at)]
    NotAdjacent {
        /// The player's place.
        from: Place,
        /// The target.
        to: Place,
    },
    /// The target of a move cannot be entered.
    #[error("cannot enter {}: {}", .0.at, .1)]
    Blocked(Place, Obstacle),
    /// The player's cell has no switch.
    #[error("there is no switch at {0}")]
    NoSwitch(Coord),
}

/// What using a switch would change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SwitchPreview {
    /// Whether the tide would be high afterwards.
    pub is_tide_high: bool,
    /// The crossings whose two passages would swap levels. Empty for a wheel.
    pub turned_crossings: Vec<Coord>,
    /// The passages that would open.
    pub opened_places: Vec<Place>,
    /// The passages that would close.
    pub closed_places: Vec<Place>,
}
