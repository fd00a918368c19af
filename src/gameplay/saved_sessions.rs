//! `run.json`: the saved session of every unfinished maze.

use std::collections::HashSet;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};
use serde_json::{Value, json};

use super::mode::GameMode;
use super::record_key::RecordKey;
use super::saved_maze::SavedMaze;
use super::saved_session::{RestoreError, SavedSession};
use crate::storage::{Document, InvalidEntries};

/// The play time that a crash can lose, while the document is small.
const MIN_AUTOSAVE_INTERVAL: Duration = Duration::from_secs(3);
/// Each autosave rewrites the whole document, so large mazes lengthen the interval to keep to this.
const MAX_AUTOSAVE_BYTES_PER_SECOND: usize = 512 << 10;

/// At most one session per [`RecordKey`], newest first. None is ever evicted.
///
/// Modify it inside [`Store::update`](crate::storage::Store::update), so that two running copies of
/// the game keep each other's sessions.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(from = "RawSessions")]
pub struct SavedSessions {
    sessions: Vec<SavedSession>,
    /// Each entry that awaits quarantine, and the reason.
    #[serde(skip)]
    invalid_entries: Vec<(Box<RawValue>, String)>,
}

/// Defers parsing, so that an invalid entry does not invalidate the others.
#[derive(Serialize, Deserialize)]
#[serde(expecting = "an object with sessions")]
struct RawSessions {
    sessions: Vec<Box<RawValue>>,
}

impl SavedSessions {
    /// Makes `session` the newest, replacing the one with the same key.
    pub fn insert(&mut self, session: SavedSession) {
        self.remove(session.key());
        self.sessions.insert(0, session);
    }

    /// Removes and returns the session with `key`.
    pub fn remove(&mut self, key: &RecordKey) -> Option<SavedSession> {
        let index = self.iter().position(|session| session.key() == key)?;
        Some(self.sessions.remove(index))
    }

    /// Removes a `session` that failed to restore. The enclosing `Store::update` then quarantines it
    /// and returns the message. Does nothing if another copy has replaced the session since.
    pub fn quarantine(&mut self, session: &SavedSession, error: &RestoreError) {
        if self.get(session.key()) == Some(session)
            && let Ok(entry) = to_raw_value(session)
        {
            self.remove(session.key());
            let reason = format!("{}: {error}", session.title());
            self.invalid_entries.push((entry, reason));
        }
    }

    /// The session with `key`.
    pub fn get(&self, key: &RecordKey) -> Option<&SavedSession> {
        self.iter().find(|session| session.key() == key)
    }

    /// Every session, newest first.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &SavedSession> {
        self.sessions.iter()
    }

    /// Whether there is no session to continue.
    pub fn is_empty(&self) -> bool {
        self.sessions.is_empty()
    }

    /// The time between autosaves: 3 seconds up to 1.5 MiB of sessions, and 32 at the size limit.
    pub fn autosave_interval(&self) -> Duration {
        let byte_count: usize = self.iter().map(SavedSession::estimate_stored_size).sum();
        let seconds = byte_count.div_ceil(MAX_AUTOSAVE_BYTES_PER_SECOND);
        MIN_AUTOSAVE_INTERVAL.max(Duration::from_secs(seconds as u64))
    }
}

impl PartialEq for SavedSessions {
    fn eq(&self, other: &Self) -> bool {
        self.sessions == other.sessions
    }
}

impl From<RawSessions> for SavedSessions {
    fn from(raw: RawSessions) -> Self {
        let (mut document, mut keys) = (Self::default(), HashSet::new());
        for (entry, number) in raw.sessions.into_iter().zip(1_usize..) {
            let reason = match serde_json::from_str::<SavedSession>(entry.get()) {
                Err(error) => error.to_string(),
                // A number past `f32::MAX` parses as infinity, which JSON cannot store again.
                Ok(session) if !(session.offset.is_finite() && session.heading.is_finite()) => {
                    let SavedSession {
                        offset, heading, ..
                    } = session;
                    format!("offset and heading must be finite, got {offset} and {heading}")
                }
                Ok(session) if !keys.insert(session.key.clone()) => {
                    format!("duplicate key `{}`", session.key)
                }
                Ok(session) => {
                    document.sessions.push(session);
                    continue;
                }
            };
            let reason = format!("run {number}: {reason}");
            document.invalid_entries.push((entry, reason));
        }
        document
    }
}

impl Document for SavedSessions {
    const FILE: &'static str = "run.json";
    const VERSION: u32 = 2;

    /// Version 1 is `null`, or a single session without its key.
    fn migrate(_version: u64, mut data: Value) -> Result<Value, String> {
        #[derive(Deserialize)]
        #[serde(expecting = "a run or null")]
        struct KeyFields {
            #[serde(rename = "challenge")]
            mode: GameMode,
            maze: SavedMaze,
        }

        let Value::Object(fields) = &mut data else {
            let sessions = if data.is_null() { vec![] } else { vec![data] };
            return Ok(json!({ "sessions": sessions }));
        };
        let KeyFields { mode, maze } =
            serde_json::from_value(fields.clone().into()).map_err(|error| error.to_string())?;
        let key = match (RecordKey::for_mode(&mode), &maze) {
            (Some(key), _) => key,
            (None, SavedMaze::Code(code)) => RecordKey::free(code),
            (None, SavedMaze::Cells { .. }) => {
                RecordKey::new(&mode, &maze.rebuild().map_err(|error| error.to_string())?)
            }
        };
        fields.insert("key".to_owned(), key.to_string().into());
        Ok(json!({ "sessions": [data] }))
    }

    fn take_invalid_entries(&mut self) -> Option<InvalidEntries> {
        let (sessions, reasons): (Vec<_>, Vec<_>) = self.invalid_entries.drain(..).unzip();
        let reason = match reasons.as_slice() {
            [] => return None,
            [reason] => reason.clone(),
            [first, others @ ..] => format!("{first}; and {} more", others.len()),
        };
        let data = to_raw_value(&RawSessions { sessions }).expect("raw values are valid JSON");
        Some(InvalidEntries { data, reason })
    }
}
