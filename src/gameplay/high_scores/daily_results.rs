//! The result of each day, the streak, and the text that shares them.

use std::time::Duration;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::HighScores;
use crate::gameplay::mode::GameMode;
use crate::gameplay::record_key::RecordKey;
use crate::gameplay::score::Score;

/// One day of the calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyResult {
    /// From 1 to 3.
    pub stars: u8,
    /// Whether it was finished after its date, so that it does not count toward a streak.
    pub is_late: bool,
    /// Whether the player was shown the solution.
    pub is_assisted: bool,
}

/// A stored score with its date. The order compares `date` first, so a merge keeps the minimum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct FirstFinish {
    date: Date,
    milliseconds: u64,
    move_count: u32,
    par: u32,
    hint_count: u32,
    hint_cost: u32,
    is_assisted: bool,
}

impl FirstFinish {
    pub(super) fn new(score: &Score, date: Date) -> Self {
        Self {
            date,
            milliseconds: score.time.as_millis() as u64,
            move_count: score.move_count,
            par: score.par,
            hint_count: score.hint_count,
            hint_cost: score.hint_cost,
            is_assisted: score.is_assisted,
        }
    }

    fn to_score(self) -> Score {
        let time = Duration::from_millis(self.milliseconds);
        let score = Score::new(time, self.move_count, self.par, self.hint_count);
        Score {
            is_assisted: self.is_assisted,
            ..score.with_hint_cost(self.hint_cost)
        }
    }
}

impl HighScores {
    /// The first finish of the daily puzzle of `date` or else of its daily maze. One that is on time
    /// takes precedence over one that is late.
    pub fn daily_result(&self, date: Date) -> Option<DailyResult> {
        [RecordKey::daily_puzzle(date), RecordKey::daily(date)]
            .iter()
            .filter_map(|key| self.find_result(key, date))
            .min_by_key(|result| result.is_late)
    }

    /// The number of consecutive days finished on time that ends at `today`, or at the day before
    /// while today is unfinished.
    pub fn daily_streak(&self, today: Date) -> usize {
        let is_on_time = |&date: &Date| self.daily_result(date).is_some_and(|day| !day.is_late);
        std::iter::successors(Some(today), |date| date.yesterday().ok())
            .skip(usize::from(!is_on_time(&today)))
            .take_while(is_on_time)
            .count()
    }

    /// Like [`Score::format_share_text`]. For a recorded daily puzzle it describes the first finish
    /// instead of `score`, and adds the streak up to that date.
    pub fn format_share_text(&self, score: &Score, mode: &GameMode, code: Option<&str>) -> String {
        if let GameMode::DailyPuzzle(date) = *mode
            && let Some(finish) = self.first_finishes.get(&RecordKey::daily_puzzle(date))
        {
            let note = if finish.date > date {
                "played late".to_owned()
            } else {
                format!("streak {}", self.daily_streak(date))
            };
            return finish.to_score().join_share_fields(mode, Some(note), code);
        }
        score.format_share_text(mode, code)
    }

    fn find_result(&self, key: &RecordKey, date: Date) -> Option<DailyResult> {
        if let Some(finish) = self.first_finishes.get(key) {
            return Some(DailyResult {
                stars: finish.to_score().stars,
                is_late: finish.date > date,
                is_assisted: finish.is_assisted,
            });
        }
        let record = self.best(key).or(self.best_assisted(key))?;
        Some(DailyResult {
            stars: record.stars(),
            is_late: false,
            is_assisted: self.best(key).is_none(),
        })
    }
}
