//! The size of the largest playable maze.

use crate::maze::Size;

/// The maximum width and height, in cells.
pub(super) const MAX_SIDE: u16 = 2048;

/// The maze is too large to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} is past the game's limit of {MAX_SIDE} a side; generate and stats go further")]
pub struct TooLargeToPlay(Size);

/// Rejects a `size` whose width or height exceeds [`Session::MAX_SIDE`](super::Session::MAX_SIDE).
pub fn check_playable(size: Size) -> Result<(), TooLargeToPlay> {
    let is_playable = size.width().max(size.height()) <= MAX_SIDE;
    is_playable.ok_or(TooLargeToPlay(size))
}
