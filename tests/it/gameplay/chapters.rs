//! The puzzle levels, and the order in which the campaign unlocks.

use std::collections::HashSet;
use std::fmt::Write;
use std::time::Duration;

use jiff::civil::date;
use weave_maze::gameplay::{
    CampaignLevel, GameMode, HighScores, RecordKey, Score, campaign, chapters,
};

use super::support::{describe_solved_puzzle, get_classic_levels};

fn finish_level(high_scores: &mut HighScores, level: &CampaignLevel) {
    let score = Score {
        is_assisted: level.number_in_chapter == 5,
        ..Score::new(Duration::from_secs(600), 9000, 30, 0)
    };
    high_scores.record(&RecordKey::campaign(level.id), &score, date(2030, 1, 7));
}

fn count_unlocked(high_scores: &HighScores) -> Vec<usize> {
    let is_unlocked = |level: &&CampaignLevel| high_scores.is_unlocked(level.id);
    (chapters().iter())
        .map(|chapter| chapter.levels.iter().filter(is_unlocked).count())
        .collect()
}

/// Records are keyed by slug, so no release may change these puzzles.
#[test]
fn puzzle_levels_finish_at_par_and_match_golden_file() {
    let mut listing = String::new();
    for level in &campaign()[get_classic_levels().len()..] {
        writeln!(
            listing,
            "{}",
            describe_solved_puzzle(GameMode::Campaign(level.id))
        )
        .unwrap();
    }
    let expected = include_str!("../../fixtures/puzzle-levels.txt");
    assert!(listing.lines().eq(expected.lines()), "\n{listing}");
    let slugs: HashSet<String> = campaign().iter().map(|level| level.id.into()).collect();
    assert_eq!(slugs.len(), campaign().len());
}

#[test]
fn first_level_unlocks_puzzle_chapters_and_five_of_each_unlock_finale() {
    let mut high_scores = HighScores::default();
    assert_eq!(count_unlocked(&high_scores), [1, 0, 0, 0, 0]);
    finish_level(&mut high_scores, &campaign()[0]);
    assert_eq!(count_unlocked(&high_scores), [3, 1, 1, 1, 0]);
    for level in chapters()[1..4]
        .iter()
        .flat_map(|chapter| &chapter.levels[..5])
    {
        assert_eq!(count_unlocked(&high_scores)[4], 0);
        finish_level(&mut high_scores, level);
    }
    assert_eq!(count_unlocked(&high_scores), [3, 7, 7, 7, 1]);
}

#[test]
fn only_one_level_may_be_skipped() {
    let (mut high_scores, tide) = (HighScores::default(), chapters()[1].levels);
    for level in [&campaign()[0], &tide[0], &tide[2]] {
        finish_level(&mut high_scores, level);
    }
    assert_eq!(count_unlocked(&high_scores)[1], 4);
    assert_eq!(high_scores.next_level(), Some(tide[1].id));
}

#[test]
fn next_leads_from_first_level_through_puzzles_to_ending() {
    let (mut high_scores, mut level) = (HighScores::default(), &campaign()[0]);
    let mut numbers = Vec::new();
    loop {
        assert_eq!(high_scores.next_level(), Some(level.id));
        finish_level(&mut high_scores, level);
        numbers.push(level.id.number());
        let next = high_scores.next_after(&GameMode::Campaign(level.id));
        assert_eq!(next.is_none(), level.id.is_finale_end());
        let Some(next) = next else { break };
        level = next.level().unwrap();
    }
    assert!(numbers.into_iter().eq([1].into_iter().chain(13..=39)));
    for level in &get_classic_levels()[1..] {
        assert_eq!(high_scores.next_level(), Some(level.id));
        finish_level(&mut high_scores, level);
        let mode = GameMode::Campaign(level.id);
        assert_eq!(
            mode.next()
                .and_then(|next| next.level())
                .map(|next| next.id),
            high_scores.next_level()
        );
    }
    assert_eq!(high_scores.next_level(), None);
}

#[test]
fn next_after_never_offers_locked_finale() {
    let mut high_scores = HighScores::default();
    for level in campaign()[..1].iter().chain(chapters()[3].levels) {
        finish_level(&mut high_scores, level);
    }
    let next = high_scores.next_after(&GameMode::Campaign(chapters()[3].levels[7].id));
    assert_eq!(next, Some(GameMode::Campaign(chapters()[1].levels[0].id)));
}

#[test]
fn next_after_skips_finished_levels() {
    let (mut high_scores, tide) = (HighScores::default(), chapters()[1].levels);
    for level in [&campaign()[0], &tide[0], &tide[2], &tide[1]] {
        finish_level(&mut high_scores, level);
    }
    let next = high_scores.next_after(&GameMode::Campaign(tide[1].id));
    assert_eq!(next, Some(GameMode::Campaign(tide[3].id)));
}
