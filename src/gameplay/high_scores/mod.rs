//! The player's records, and the campaign progress and daily streak derived from them.
//!
//! Every field only grows or improves, so copies merge in any order without loss.

mod daily_results;
mod progression;

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

pub use self::daily_results::DailyResult;
use self::daily_results::FirstFinish;
use super::campaign::LevelId;
use super::record_key::RecordKey;
use super::score::{Score, count_stars};
use crate::storage::Document;

type RecordMap = BTreeMap<RecordKey, Record>;

/// The best time and the best efficiency on one maze, which may come from different sessions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    milliseconds: u64,
    percent: u8,
}

impl Record {
    /// The shortest time.
    pub fn time(&self) -> Duration {
        Duration::from_millis(self.milliseconds)
    }

    /// The highest efficiency, in percent.
    pub fn percent(&self) -> u8 {
        self.percent
    }

    /// The stars for the highest efficiency.
    pub fn stars(&self) -> u8 {
        count_stars(self.percent)
    }
}

/// Which records a score broke. A first finish and an assisted one break none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct NewRecords {
    /// The score beat the best time.
    pub is_faster: bool,
    /// The score beat the best efficiency.
    pub is_more_efficient: bool,
}

/// The record on every finished maze.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct HighScores {
    records: RecordMap,
    /// A separate field, so that release 0.1.0 cannot read these as unassisted.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    assisted_records: RecordMap,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    solutions_shown: BTreeSet<RecordKey>,
    /// Of daily mazes and daily puzzles. A daily maze finished in release 0.1.0 has none.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    first_finishes: BTreeMap<RecordKey, FirstFinish>,
}

impl Document for HighScores {
    const FILE: &'static str = "progress.json";
    const VERSION: u32 = 1;
}

impl HighScores {
    /// Records a finish. It counts as assisted if `score` says so, or the maze's solution was shown.
    ///
    /// `today` is the UTC date of the finish. Only the first finish of a daily puzzle is recorded.
    pub fn record(&mut self, key: &RecordKey, score: &Score, today: Date) -> NewRecords {
        let is_assisted = score.is_assisted || self.is_solution_shown(key);
        if let Some(date) = key.parse_daily_date() {
            if !self.is_finished(key) {
                let finish = FirstFinish::new(
                    &Score {
                        is_assisted,
                        ..*score
                    },
                    today,
                );
                self.first_finishes.insert(key.clone(), finish);
            } else if *key == RecordKey::daily_puzzle(date) {
                return NewRecords::default();
            }
        }
        let record = Record {
            milliseconds: score.time.as_millis() as u64,
            percent: score.percent(),
        };
        if is_assisted {
            merge_record(&mut self.assisted_records, key, record);
            NewRecords::default()
        } else {
            merge_record(&mut self.records, key, record)
        }
    }

    /// Merges in everything that `other` holds.
    pub fn merge(&mut self, other: &Self) {
        for (target, source) in [
            (&mut self.records, &other.records),
            (&mut self.assisted_records, &other.assisted_records),
        ] {
            for (key, &record) in source {
                merge_record(target, key, record);
            }
        }
        for (key, &finish) in &other.first_finishes {
            let first = self.first_finishes.entry(key.clone()).or_insert(finish);
            *first = finish.min(*first);
        }
        self.solutions_shown.extend(other.solutions_shown.clone());
    }

    /// Makes every later finish of the maze assisted. Returns whether the mark is new.
    pub fn mark_solution_shown(&mut self, key: &RecordKey) -> bool {
        self.solutions_shown.insert(key.clone())
    }

    /// Whether the player has been shown the maze's solution.
    pub fn is_solution_shown(&self, key: &RecordKey) -> bool {
        self.solutions_shown.contains(key)
    }

    /// The record among unassisted finishes of the maze.
    pub fn best(&self, key: &RecordKey) -> Option<Record> {
        self.records.get(key).copied()
    }

    /// The record among assisted finishes of the maze.
    pub fn best_assisted(&self, key: &RecordKey) -> Option<Record> {
        self.assisted_records.get(key).copied()
    }

    /// Whether the maze has been finished, assisted or not.
    pub fn is_finished(&self, key: &RecordKey) -> bool {
        self.records.contains_key(key) || self.assisted_records.contains_key(key)
    }

    /// The stars earned on a level, which are 0 until it is finished unassisted.
    pub fn stars(&self, id: LevelId) -> u8 {
        let best = self.best(&RecordKey::campaign(id));
        best.map_or_default(|record| record.stars())
    }
}

fn merge_record(records: &mut RecordMap, key: &RecordKey, record: Record) -> NewRecords {
    let best = records.entry(key.clone()).or_insert(record);
    let new_records = NewRecords {
        is_faster: record.milliseconds < best.milliseconds,
        is_more_efficient: record.percent > best.percent,
    };
    best.milliseconds = best.milliseconds.min(record.milliseconds);
    best.percent = best.percent.max(record.percent);
    new_records
}
