//! The score of a finished session.

use std::time::Duration;

use super::daily::daily_puzzle_recipe;
use super::mode::GameMode;

/// The minimum efficiency, in percent, for one, two and three stars.
const STAR_THRESHOLDS: [u8; 3] = [0, 50, 80];

/// The result of a finished session.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    /// The time from the first movement to the goal.
    pub time: Duration,
    /// The number of moves, including those of teleports.
    pub move_count: u32,
    /// The number of moves on the optimal path.
    pub par: u32,
    /// The number of hints taken.
    pub hint_count: u32,
    /// The penalty of each hint, in moves.
    pub hint_cost: u32,
    /// From 1 to 3.
    pub stars: u8,
    /// Whether the player was shown the solution before finishing.
    pub is_assisted: bool,
}

impl Score {
    /// The penalty of a hint in a classic maze in moves, and the maximum number of places that it highlights.
    pub const HINT_COST: u32 = 8;

    /// Scores an unassisted session. Time does not affect the stars, so looking around is free.
    ///
    /// ```
    /// use std::time::Duration;
    /// use weave_maze::gameplay::Score;
    ///
    /// let score = Score::new(Duration::from_secs(95), 42, 30, 1);
    /// assert_eq!((score.percent(), score.stars), (60, 2));
    /// ```
    pub fn new(time: Duration, move_count: u32, par: u32, hint_count: u32) -> Self {
        let score = Self {
            time,
            move_count,
            par,
            hint_count,
            hint_cost: 0,
            stars: 0,
            is_assisted: false,
        };
        score.with_hint_cost(Self::HINT_COST)
    }

    /// This score with a penalty of `hint_cost` moves for each hint.
    pub fn with_hint_cost(mut self, hint_cost: u32) -> Self {
        self.hint_cost = hint_cost;
        self.stars = count_stars(self.percent());
        self
    }

    /// The efficiency: par over the moves plus hint penalties, rounded down so that only par is 100.
    pub fn percent(&self) -> u8 {
        // A `par` of 0 counts as 1, so that a maze of one cell scores 100.
        let par = u64::from(self.par.max(1));
        let penalty = u64::from(self.hint_count) * u64::from(self.hint_cost);
        (par * 100 / (u64::from(self.move_count) + penalty).max(par)) as u8
    }

    /// One line for sharing the result. It ends with `code`, so that the recipient can play the maze.
    pub fn format_share_text(&self, mode: &GameMode, code: Option<&str>) -> String {
        self.join_share_fields(mode, None, code)
    }

    /// The share text, with `note` before `code`.
    pub(super) fn join_share_fields(
        &self,
        mode: &GameMode,
        note: Option<String>,
        code: Option<&str>,
    ) -> String {
        let stars = (1..=3).map(|star| if star <= self.stars { '★' } else { '☆' });
        let time = Self::format_duration(self.time);
        let mut fields = vec!["Weave Maze".to_owned(), mode.to_string()];
        if let GameMode::DailyPuzzle(date) = *mode {
            let rules = daily_puzzle_recipe(date).rules.label().to_owned();
            let moves = match self.move_count.saturating_sub(self.par) {
                0 => "at par".to_owned(),
                count => format!("{count} over par"),
            };
            fields.extend([rules, stars.collect(), moves, time]);
        } else {
            fields.extend([stars.collect(), time, format!("{}%", self.percent())]);
        }
        match self.hint_count {
            0 => {}
            1 => fields.push("1 hint".to_owned()),
            count => fields.push(format!("{count} hints")),
        }
        fields.extend(self.is_assisted.then(|| "assisted".to_owned()));
        fields.extend(note);
        fields.extend(code.map(str::to_owned));
        fields.join(" · ")
    }

    /// Formats `duration` as `4:07` or `1:04:07`.
    pub fn format_duration(duration: Duration) -> String {
        let (minutes, seconds) = (duration.as_secs() / 60, duration.as_secs() % 60);
        match minutes / 60 {
            0 => format!("{minutes}:{seconds:02}"),
            hours => format!("{hours}:{:02}:{seconds:02}", minutes % 60),
        }
    }
}

pub(super) fn count_stars(percent: u8) -> u8 {
    STAR_THRESHOLDS.partition_point(|&threshold| threshold <= percent) as u8
}
