//! Which campaign levels are unlocked, and which one to offer next.

use super::HighScores;
use crate::gameplay::campaign::{CampaignLevel, LevelId, campaign, chapters};
use crate::gameplay::mode::GameMode;
use crate::gameplay::record_key::RecordKey;

/// The number of unfinished levels that may precede an unlocked one in its chapter.
const MAX_SKIPPED_COUNT: usize = 1;

impl HighScores {
    /// The number of finished levels in each puzzle chapter that unlocks the finale.
    pub const FINALE_REQUIRED_COUNT: usize = 5;

    /// Whether the first level of the chapter at `chapter_index` of [`chapters`] can be played.
    pub fn is_chapter_unlocked(&self, chapter_index: usize) -> bool {
        let finale_index = chapters().len() - 1;
        match chapter_index {
            0 => true,
            index if index < finale_index => self.is_level_finished(campaign()[0].id),
            _ => (chapters()[1..finale_index].iter())
                .all(|chapter| self.count_finished(chapter.levels) >= Self::FINALE_REQUIRED_COUNT),
        }
    }

    /// Whether the level is finished, or is next in an unlocked chapter. One level of a chapter may
    /// be skipped, but not its first, which teaches the rule.
    pub fn is_unlocked(&self, id: LevelId) -> bool {
        let level = id.level();
        let predecessors = &chapters()[level.chapter_index].levels[..level.number_in_chapter - 1];
        let is_next = (predecessors.first()).is_none_or(|first| self.is_level_finished(first.id))
            && predecessors.len() - self.count_finished(predecessors) <= MAX_SKIPPED_COUNT;
        self.is_level_finished(id) || is_next && self.is_chapter_unlocked(level.chapter_index)
    }

    /// The first unlocked and unfinished level among the first level, the puzzles and then the
    /// classic chapter. `None` if the campaign is complete.
    pub fn next_level(&self) -> Option<LevelId> {
        std::iter::successors(Some(campaign()[0].id), |id| id.next())
            .chain(chapters()[0].levels.iter().map(|level| level.id))
            .find(|&id| !self.is_level_finished(id) && self.is_unlocked(id))
    }

    /// The mode to offer after a finish of `mode`. It is never a locked level, and a finished one
    /// only once the campaign is complete. The ending and the dailies have none.
    pub fn next_after(&self, mode: &GameMode) -> Option<GameMode> {
        match *mode {
            GameMode::Campaign(id) if !id.is_finale_end() => (id.next())
                .filter(|&next| self.is_unlocked(next) && !self.is_level_finished(next))
                .or_else(|| self.next_level())
                .or(id.next())
                .map(GameMode::Campaign),
            _ => mode.next(),
        }
    }

    /// The number of `levels` that are finished, assisted or not.
    pub fn count_finished(&self, levels: &[CampaignLevel]) -> usize {
        let finished = levels
            .iter()
            .filter(|level| self.is_level_finished(level.id));
        finished.count()
    }

    fn is_level_finished(&self, id: LevelId) -> bool {
        self.is_finished(&RecordKey::campaign(id))
    }
}
