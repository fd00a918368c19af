//! The in-memory copy of the high scores and the saved sessions.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::writer::SaveWriter;
use crate::{
    gameplay::{HighScores, RecordKey, RestoreError, SavedSession, SavedSessions},
    storage::{Store, StoreError},
};

/// What the player has done. Change it through [`Saves`].
#[derive(Resource)]
pub struct PlayerData {
    /// The best result on every finished maze.
    pub high_scores: HighScores,
    /// The unfinished session of each maze.
    pub sessions: Arc<SavedSessions>,
}

impl PlayerData {
    pub(super) fn load(store: &Store) -> (Self, Vec<StoreError>) {
        let (high_scores, scores_error) = store.load();
        let (sessions, sessions_error) = store.load();
        let data = Self {
            high_scores,
            sessions: Arc::new(sessions),
        };
        (
            data,
            scores_error.into_iter().chain(sessions_error).collect(),
        )
    }
}

/// Changes [`PlayerData`] in memory and in storage.
#[derive(SystemParam)]
pub struct Saves<'w> {
    data: ResMut<'w, PlayerData>,
    writer: Res<'w, SaveWriter>,
}

impl Saves<'_> {
    /// The current data.
    pub fn data(&self) -> &PlayerData {
        &self.data
    }

    /// Replaces the saved session of the same maze.
    pub fn store_session(&mut self, session: SavedSession) {
        let is_unchanged = self.data.sessions.iter().next() == Some(&session);
        if !is_unchanged {
            self.update_sessions(move |sessions| sessions.insert(session.clone()));
        }
    }

    /// Deletes the saved session of a maze, if there is one.
    pub fn remove_session(&mut self, key: RecordKey) {
        if self.data.sessions.get(&key).is_some() {
            self.update_sessions(move |sessions| _ = sessions.remove(&key));
        }
    }

    /// Moves a session that cannot be restored to a quarantine file.
    pub fn quarantine_session(&mut self, session: SavedSession, error: RestoreError) {
        self.update_sessions(move |sessions| sessions.quarantine(&session, &error));
    }

    /// Applies `change` to the high scores, and returns its result.
    pub fn update_high_scores<T>(&mut self, change: impl FnOnce(&mut HighScores) -> T) -> T {
        let result = change(&mut self.data.high_scores);
        // Merging all of them makes up for any earlier write that failed.
        let high_scores = self.data.high_scores.clone();
        self.writer.submit(move |stores| {
            (stores.data).update(|stored: &mut HighScores| stored.merge(&high_scores))
        });
        result
    }

    fn update_sessions(&mut self, change: impl Fn(&mut SavedSessions) + Send + 'static) {
        change(Arc::make_mut(&mut self.data.sessions));
        self.writer.submit(move |stores| stores.data.update(change));
    }
}
