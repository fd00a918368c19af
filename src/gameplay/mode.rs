//! The game modes.

use std::fmt;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::campaign::{CampaignLevel, LevelId, campaign, chapters};
use super::daily::{daily_puzzle_recipe, daily_recipe, find_daily_date, find_daily_puzzle_date};
use crate::export::Sheet;
use crate::generate::Recipe;

/// What a session counts toward. `Display` gives its title.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum GameMode {
    /// A campaign level.
    #[serde(rename = "journey")]
    Campaign(LevelId),
    /// The classic daily maze of a UTC date.
    Daily(Date),
    /// The daily puzzle of a UTC date.
    DailyPuzzle(Date),
    /// Any other maze.
    Free,
}

impl GameMode {
    /// The campaign level or the daily maze that has the share code of `sheet`, or else `Free`.
    pub fn for_sheet(sheet: &Sheet) -> Self {
        let recipe = sheet.code.as_ref().and_then(|code| code.parse().ok());
        recipe.map_or(Self::Free, |recipe| Self::for_recipe(&recipe))
    }

    /// Like [`Self::for_sheet`], for a maze that is not generated yet.
    pub fn for_recipe(recipe: &Recipe) -> Self {
        match campaign().iter().find(|level| level.recipe == *recipe) {
            Some(level) => Self::Campaign(level.id),
            None => (find_daily_puzzle_date(recipe).map(Self::DailyPuzzle))
                .or_else(|| find_daily_date(recipe).map(Self::Daily))
                .unwrap_or(Self::Free),
        }
    }

    /// The campaign level, if this mode is one.
    pub fn level(&self) -> Option<&'static CampaignLevel> {
        match self {
            Self::Campaign(id) => Some(id.level()),
            Self::Daily(_) | Self::DailyPuzzle(_) | Self::Free => None,
        }
    }

    /// The maze that the mode prescribes, or `None` in free play.
    pub fn recipe(&self) -> Option<Recipe> {
        match self {
            Self::Campaign(id) => Some(id.level().recipe.clone()),
            Self::Daily(date) => Some(daily_recipe(*date)),
            Self::DailyPuzzle(date) => Some(daily_puzzle_recipe(*date)),
            Self::Free => None,
        }
    }

    /// The mode that follows, which may be locked. To offer one to the player, use
    /// [`HighScores::next_after`](super::HighScores::next_after).
    pub fn next(&self) -> Option<Self> {
        match self {
            Self::Campaign(id) => id.next().map(Self::Campaign),
            Self::Daily(_) | Self::DailyPuzzle(_) => None,
            Self::Free => Some(Self::Free),
        }
    }
}

impl fmt::Display for GameMode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Campaign(id) => {
                let level = id.level();
                let prefix = match level.chapter_index {
                    0 => "Journey",
                    index => chapters()[index].name,
                };
                write!(f, "{prefix} {}: {}", level.number_in_chapter, level.name)
            }
            Self::Daily(date) => write!(f, "Daily {date}"),
            Self::DailyPuzzle(date) => write!(f, "Daily puzzle {date}"),
            Self::Free => f.write_str("Free play"),
        }
    }
}
