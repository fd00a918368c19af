//! The stored form of one session.
//!
//! The path is stored as its moves. Replaying them validates them and rebuilds the fog of war.

use std::time::Duration;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::compressed_bytes::CompressedBytes;
use super::lantern::Lantern;
use super::mode::GameMode;
use super::record_key::RecordKey;
use super::saved_maze::SavedMaze;
use crate::maze::Place;
use crate::puzzle::ActionError;

/// The state from which [`Session::restore`](super::Session::restore) resumes. It is cheap to clone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedSession {
    /// Stored, because deriving it can require decompressing the maze.
    pub(super) key: RecordKey,
    #[serde(rename = "challenge")]
    pub(super) mode: GameMode,
    pub(super) maze: SavedMaze,
    pub(super) lanterns: Vec<Lantern>,
    /// The direction bit of each move or, in a puzzle, the encoded action log.
    pub(super) moves: CompressedBytes,
    pub(super) offset: Vec2,
    pub(super) heading: f32,
    pub(super) milliseconds: u64,
    #[serde(rename = "hints")]
    pub(super) hint_count: u32,
    #[serde(rename = "hinted")]
    pub(super) hint_path: Vec<Place>,
    /// Replaces `hint_path` in a puzzle, whose solver gives the actions again.
    #[serde(default, rename = "hinted_actions", skip_serializing_if = "is_zero")]
    pub(super) hinted_action_count: usize,
    #[serde(default, rename = "assisted")]
    pub(super) is_assisted: bool,
}

#[expect(
    clippy::trivially_copy_pass_by_ref,
    reason = "serde passes a reference"
)]
fn is_zero(count: &usize) -> bool {
    *count == 0
}

/// Why a saved session cannot be restored.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RestoreError {
    /// The maze cannot be rebuilt, or is too large to play.
    #[error("the maze is invalid: {0}")]
    InvalidMaze(String),
    /// The stored key is not that of the stored mode and maze.
    #[error("the key must be `{0}`")]
    KeyMismatch(RecordKey),
    /// The moves cannot be decompressed.
    #[error("the moves are invalid: {0}")]
    InvalidMoves(String),
    /// The move with this number, counted from 1, follows no passage.
    #[error("move {0} follows no passage")]
    BlockedMove(usize),
    /// The action with this number, counted from 1, breaks the puzzle's rules.
    #[error("move {0} is illegal: {1}")]
    IllegalAction(usize, ActionError),
    /// The lantern count exceeds [`Lantern::MAX_COUNT`].
    #[error("the lantern count must be in 0..={max}, got {0}", max = Lantern::MAX_COUNT)]
    TooManyLanterns(usize),
    /// A lantern or a hinted place is not in the maze.
    #[error("the lantern or hint at {} is not in the maze", .0.at)]
    InvalidPlace(Place),
}

impl SavedSession {
    /// The key of the session's maze.
    pub fn key(&self) -> &RecordKey {
        &self.key
    }

    /// The game mode.
    pub fn mode(&self) -> &GameMode {
        &self.mode
    }

    /// The play time so far.
    pub fn elapsed(&self) -> Duration {
        Duration::from_millis(self.milliseconds)
    }

    /// The label in a list of saved sessions: the mode's title and, in free play, the maze.
    pub fn title(&self) -> String {
        match (self.mode, &self.maze) {
            (mode @ GameMode::Free, SavedMaze::Code(code)) => format!("{mode}: {code}"),
            (mode @ GameMode::Free, SavedMaze::Cells { width, height, .. }) => {
                format!("{mode}: {width}×{height} maze")
            }
            (mode, _) => mode.to_string(),
        }
    }

    /// The approximate size in `run.json`, in bytes.
    pub(super) fn estimate_stored_size(&self) -> usize {
        const FIXED_FIELD_BYTES: usize = 1024;
        let maze_bytes = match &self.maze {
            SavedMaze::Code(code) => code.len(),
            SavedMaze::Cells { cells, .. } => cells.encoded_len(),
        };
        FIXED_FIELD_BYTES + maze_bytes + self.moves.encoded_len()
    }
}
