//! The events that a session reports.

use crate::maze::{Coord, Level, Place, Switch};
use crate::puzzle::Obstacle;

/// An event for the game to present.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SessionEvent {
    /// The player entered a place of the current grid.
    Entered(Place),
    /// The player took a step on this level.
    Footstep(Level),
    /// The bridge in this cell revealed the cells around it.
    Lookout(Coord),
    /// The player collected a lantern.
    Lantern {
        /// The number of lanterns still to collect.
        remaining: usize,
    },
    /// The player collected the last lantern.
    GateOpened,
    /// The player reached the gate of a classic maze while it is closed.
    GateShut,
    /// The player used a switch.
    SwitchUsed(Switch),
    /// The rules of the puzzle refused a move.
    Blocked {
        /// The cell that cannot be entered.
        coord: Coord,
        /// The cause.
        obstacle: Obstacle,
    },
    /// Actions were removed from the log, by an undo or by retracting the thread.
    Undone,
    /// The session ended, and has a score.
    Finished,
}
