//! The current maze, and the messages that say how it changes.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    export::Sheet,
    generate::Recipe,
    maze::Maze,
    playback::{Playback, PlaybackSource, PlaybackStep},
    world::geometry::MazeLayout,
};

/// The maze at one step of its timeline. Absent only in `AppState::Loading`.
#[derive(Resource)]
pub struct CurrentMaze {
    /// The steps that can be played.
    pub source: PlaybackSource,
    /// The state of the generator or solver at the current step.
    pub playback: Playback,
    /// The share code, if one rebuilds the maze.
    pub code: Option<String>,
    decoration_seed: u64,
}

/// The playback has advanced by one step.
#[derive(Message, Clone, Copy, Debug, Deref)]
pub struct PlaybackStepped(pub PlaybackStep);

/// The playback has jumped or the maze was replaced, so any cell may have changed.
#[derive(Message, Clone, Copy, Debug)]
pub struct MazeReset;

impl CurrentMaze {
    pub(super) fn new(source: PlaybackSource, playback: Playback, code: Option<String>) -> Self {
        Self {
            decoration_seed: source.maze().grid.fingerprint(),
            source,
            playback,
            code,
        }
    }

    /// The finished maze.
    pub fn maze(&self) -> &Arc<Maze> {
        self.source.maze()
    }

    /// The finished maze with its code.
    pub fn sheet(&self) -> Sheet {
        Sheet {
            maze: Arc::clone(self.maze()),
            code: self.code.clone(),
        }
    }

    /// The recipe that generates it. A maze from a file without a code has none.
    pub fn recipe(&self) -> Option<Recipe> {
        let parse_code = || self.code.as_ref()?.parse().ok();
        self.source.recipe().cloned().or_else(parse_code)
    }

    /// The meshes of the passages carved so far.
    pub fn layout(&self) -> MazeLayout<'_> {
        MazeLayout::partial(self.maze(), self.playback.grid(), self.decoration_seed)
    }

    /// Whether the last passage is carved.
    pub fn is_generated(&self) -> bool {
        self.playback.position() >= self.source.generation_end()
    }
}
