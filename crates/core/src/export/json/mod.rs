//! The saved maze format.

mod cells;
mod error;
mod read;
mod validate;
mod write;

pub use error::{OpenError, Unsound};
pub(super) use read::read_limited;
pub use read::{from_json, open};
pub use validate::maze_from_cells;
pub(super) use write::write;

/// The `format` of a classic maze.
const CLASSIC_VERSION: u64 = 1;

/// The `format` of a puzzle, which an older release must refuse. It is the newest that this one reads.
const VERSION: u64 = 2;
