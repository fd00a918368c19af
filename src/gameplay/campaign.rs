//! The campaign, which players know as the Journey: the chapters of `assets/levels.json`.
//!
//! The first chapter holds the classic mazes, the last is the finale, and those between are puzzles.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::tutorial::Prompt;
use crate::generate::Recipe;

/// The lighting of the scene.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TimeOfDay {
    /// Full sun.
    #[default]
    Day,
    /// A setting sun.
    Dusk,
    /// Moonlight and lanterns.
    Night,
    /// A rising sun. A level set at dawn is at night until half of its lanterns are collected.
    Dawn,
}

/// Identifies a campaign level. It is stored as its slug, so levels can be added or reordered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct LevelId(usize);

impl LevelId {
    /// The level's definition.
    pub fn level(self) -> &'static CampaignLevel {
        &campaign()[self.0]
    }

    /// The level's position in [`campaign`], from 1.
    pub fn number(self) -> usize {
        self.0 + 1
    }

    /// The level that follows, whether or not it is unlocked. The first level leads to the puzzles,
    /// and the rest of the classic chapter leads only along itself.
    pub fn next(self) -> Option<Self> {
        let classic_count = chapters()[0].levels.len();
        let index = match self.number() {
            1 => classic_count,
            number if number == classic_count => return None,
            number => number,
        };
        campaign().get(index).map(|level| level.id)
    }

    /// Whether finishing this level is the campaign's ending.
    pub fn is_finale_end(self) -> bool {
        self.number() == campaign().len()
    }
}

impl TryFrom<String> for LevelId {
    type Error = String;

    fn try_from(slug: String) -> Result<Self, String> {
        let level = campaign().iter().find(|level| level.slug == slug);
        level
            .map(|level| level.id)
            .ok_or_else(|| format!("the Journey has no level `{slug}`"))
    }
}

impl From<LevelId> for String {
    fn from(id: LevelId) -> Self {
        id.level().slug.to_owned()
    }
}

/// Consecutive levels that share a rule set.
#[derive(Debug)]
pub struct Chapter {
    /// The title.
    pub name: &'static str,
    /// One sentence on the chapter.
    pub description: &'static str,
    /// A slice of [`campaign`].
    pub levels: &'static [CampaignLevel],
}

/// A named maze and its rules.
#[derive(Debug)]
pub struct CampaignLevel {
    /// The level's identifier.
    pub id: LevelId,
    /// The index of its chapter in [`chapters`].
    pub chapter_index: usize,
    /// Its position in its chapter, from 1.
    pub number_in_chapter: usize,
    /// The title.
    pub name: &'static str,
    /// One sentence on what the level introduces.
    pub description: &'static str,
    /// The maze.
    pub recipe: Recipe,
    /// The number of lanterns to place in a classic maze. A puzzle has its own.
    pub lantern_count: usize,
    /// The lighting. [`Session::time_of_day`](super::Session::time_of_day) gives its current value.
    pub time_of_day: TimeOfDay,
    pub(super) prompts: Vec<Prompt>,
    slug: &'static str,
}

/// One element of `assets/levels.json`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ChapterEntry {
    name: &'static str,
    #[serde(rename = "blurb")]
    description: &'static str,
    levels: Vec<LevelEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LevelEntry {
    slug: &'static str,
    name: &'static str,
    #[serde(rename = "blurb")]
    description: &'static str,
    code: &'static str,
    #[serde(default, rename = "lanterns")]
    lantern_count: usize,
    #[serde(default, rename = "daylight")]
    time_of_day: TimeOfDay,
    #[serde(default, rename = "lessons")]
    prompts: Vec<Prompt>,
}

static ENTRIES: LazyLock<Vec<ChapterEntry>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../assets/levels.json"))
        .expect("the embedded levels.json is valid")
});

/// Every level of every chapter, in order.
pub fn campaign() -> &'static [CampaignLevel] {
    static LEVELS: LazyLock<Vec<CampaignLevel>> = LazyLock::new(|| {
        let mut levels = Vec::new();
        for (chapter_index, chapter) in ENTRIES.iter().enumerate() {
            for (entry, number_in_chapter) in chapter.levels.iter().zip(1..) {
                levels.push(CampaignLevel {
                    id: LevelId(levels.len()),
                    chapter_index,
                    number_in_chapter,
                    name: entry.name,
                    description: entry.description,
                    recipe: entry.code.parse().expect("each level has a valid code"),
                    lantern_count: entry.lantern_count,
                    time_of_day: entry.time_of_day,
                    prompts: entry.prompts.clone(),
                    slug: entry.slug,
                });
            }
        }
        levels
    });
    &LEVELS
}

/// Every chapter, in order.
pub fn chapters() -> &'static [Chapter] {
    static CHAPTERS: LazyLock<Vec<Chapter>> = LazyLock::new(|| {
        let slices = campaign().chunk_by(|a, b| a.chapter_index == b.chapter_index);
        let create_chapter = |(entry, levels): (&ChapterEntry, _)| Chapter {
            name: entry.name,
            description: entry.description,
            levels,
        };
        ENTRIES.iter().zip(slices).map(create_chapter).collect()
    });
    &CHAPTERS
}
