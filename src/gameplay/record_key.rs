//! The key under which a maze's record and saved session are stored.

use std::fmt;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::campaign::LevelId;
use super::mode::GameMode;
use crate::export::Sheet;
use crate::maze::stable_hash;

/// Identifies a maze in a game mode. It is a string, so that keys from other releases round-trip.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct RecordKey(String);

impl RecordKey {
    /// The key of any session. Free play is keyed by the share code or, without one, by a hash of
    /// the cells, the endpoints and a hash of the pieces.
    pub fn new(mode: &GameMode, sheet: &Sheet) -> Self {
        Self::for_mode(mode).unwrap_or_else(|| {
            if let Some(code) = &sheet.code {
                return Self::free(code);
            }
            let (hash, start, goal) = (
                sheet.maze.grid.fingerprint(),
                sheet.maze.start,
                sheet.maze.goal,
            );
            let suffix = sheet.maze.pieces().map_or_default(|pieces| {
                let json = serde_json::to_vec(pieces).expect("pieces serialize to JSON");
                format!(" {} {:016x}", pieces.rules, stable_hash(&json))
            });
            Self(format!("free/{hash:016x} from {start} to {goal}{suffix}"))
        })
    }

    /// The key of a mode that prescribes its maze, or `None` in free play.
    pub fn for_mode(mode: &GameMode) -> Option<Self> {
        match *mode {
            GameMode::Campaign(id) => Some(Self::campaign(id)),
            GameMode::Daily(date) => Some(Self::daily(date)),
            GameMode::DailyPuzzle(date) => Some(Self::daily_puzzle(date)),
            GameMode::Free => None,
        }
    }

    /// The key of a campaign level.
    pub fn campaign(id: LevelId) -> Self {
        Self(format!("journey/{}", String::from(id)))
    }

    /// The key of the daily maze of `date`.
    pub fn daily(date: Date) -> Self {
        Self(format!("daily/{date}"))
    }

    /// The key of the daily puzzle of `date`.
    pub fn daily_puzzle(date: Date) -> Self {
        Self(format!("daily-puzzle/{date}"))
    }

    /// The date of a daily maze or a daily puzzle.
    pub(super) fn parse_daily_date(&self) -> Option<Date> {
        let date = self.0.split_once('/')?.1.parse().ok()?;
        (*self == Self::daily(date) || *self == Self::daily_puzzle(date)).then_some(date)
    }

    /// The key of free play in the maze whose canonical share code is `code`.
    pub fn free(code: &str) -> Self {
        Self(format!("free/{code}"))
    }
}

impl fmt::Display for RecordKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
