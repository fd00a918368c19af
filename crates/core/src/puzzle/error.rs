//! Why a maze and its pieces are not a playable puzzle.

use crate::maze::{Coord, Group, Rules};

/// Why a maze and its pieces are not a playable puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// The rule set is [`Rules::Classic`].
    #[error("rules must be tide, turntable, locks or thread, got classic")]
    ClassicRules,
    /// The maze has too many cells.
    #[error("a puzzle may have at most {limit} cells, got {cell_count}")]
    TooManyCells {
        /// The maze's width times its height.
        cell_count: usize,
        /// The largest `cell_count` allowed.
        limit: usize,
    },
    /// The start and the goal are not two different ground cells with a passage.
    #[error("start and goal must be two different ground cells, got {0} and {1}")]
    InvalidEnds(Coord, Coord),
    /// The rule set has no such piece.
    #[error("the {rules} rules have no {piece}, but there is one at {coord}")]
    UnsupportedPiece {
        /// The rule set.
        rules: Rules,
        /// The kind of piece.
        piece: &'static str,
        /// Its cell.
        coord: Coord,
    },
    /// A switch or a lantern is outside the maze, on a crossing, or on the start or the goal.
    #[error("the {0} at {1} must be on a ground cell other than the start and the goal")]
    InvalidCell(&'static str, Coord),
    /// A cell in a group is not a crossing.
    #[error("cell {1} is in the {0} group, but is not a crossing")]
    NotACrossing(Group, Coord),
    /// A cell is listed twice.
    #[error("cell {0} has more than one piece")]
    DuplicatePiece(Coord),
    /// A group has crossings and no lever.
    #[error("the {0} group has crossings, but no lever")]
    MissingLever(Group),
    /// A group has a lever and no crossing.
    #[error("the {0} group has a lever, but no crossing")]
    EmptyGroup(Group),
    /// A `thread` maze has too many paths for the exact solver.
    #[error("the maze has too many loops for the thread rules: solving exceeds {0} steps")]
    TooManyPaths(u32),
    /// No sequence of actions reaches the goal.
    #[error("the puzzle has no solution under the {0} rules")]
    Unsolvable(Rules),
}
