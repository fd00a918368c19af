//! The data model of a weave maze: cells, places, and adjacency between places.
//!
//! `x` grows east and `y` grows south.

mod cell;
mod coord;
mod direction;
mod graph;
mod grid;
mod pieces;
mod place;

pub use cell::Cell;
pub use coord::{Coord, Size, SizeError};
pub use direction::{Axis, Direction};
pub use graph::Graph;
pub use grid::{Grid, GridError, GridErrorKind, stable_hash};
pub use pieces::{Group, Piece, Pieces, Rules, Switch};
pub use place::{Level, Place, PlaceMap};

/// A finished grid with a start and a goal, neither of which is a crossing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze<G = Grid> {
    /// The passages.
    pub grid: G,
    /// The start cell.
    pub start: Coord,
    /// The goal cell.
    pub goal: Coord,
}

impl<G> Maze<G> {
    /// The place of the start cell.
    pub fn start_place(&self) -> Place {
        Place::ground(self.start)
    }

    /// The place of the goal cell.
    pub fn goal_place(&self) -> Place {
        Place::ground(self.goal)
    }
}

impl Maze {
    /// The rule set and pieces of a puzzle, or `None` for a classic maze.
    pub fn pieces(&self) -> Option<&Pieces> {
        self.grid.pieces.as_deref()
    }

    /// This maze with `pieces` in place of its own. `Pieces::default()` makes it a classic maze.
    pub fn with_pieces(mut self, pieces: Pieces) -> Self {
        self.grid.pieces = pieces.rules.is_puzzle().then(|| Box::new(pieces));
        self
    }

    /// Whether `coord` is part of the maze. That includes the blank cell of a single-cell maze.
    pub fn contains(&self, coord: Coord) -> bool {
        self.grid.size().contains(coord) && (!self.grid[coord].is_blank() || coord == self.start)
    }
}
