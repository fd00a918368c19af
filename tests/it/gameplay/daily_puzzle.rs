//! The daily puzzle: its codes, its first attempt, the streak and the share text.

use std::fmt::Write;
use std::time::Duration;

use jiff::ToSpan;
use jiff::civil::{Date, date};
use weave_maze::gameplay::{DailyResult, GameMode, HighScores, NewRecords, RecordKey, Score};
use weave_maze::world::Intent;

use super::support::{complete_moves, describe_solved_puzzle, restore_from_json, start_session};
use crate::storage::support::{MemoryBackend, load_valid};

const MONDAY: Date = date(2030, 1, 7);

fn build_score(move_count: u32, hint_count: u32) -> Score {
    Score::new(Duration::from_secs(125), move_count, 30, hint_count).with_hint_cost(11)
}

/// Records are keyed by date, so no release may change these puzzles.
#[test]
fn daily_puzzles_finish_at_par_and_match_golden_file() {
    let mut listing = String::new();
    for date in date(2028, 2, 21).series(1.day()).take(14) {
        writeln!(
            listing,
            "{}",
            describe_solved_puzzle(GameMode::DailyPuzzle(date))
        )
        .unwrap();
    }
    let expected = include_str!("../../fixtures/daily-puzzles.txt");
    assert!(listing.lines().eq(expected.lines()), "\n{listing}");
}

#[test]
fn similar_codes_are_free_play() {
    for code in [
        "tide-t3-s20300108",
        "tide-t4-s20300107",
        "tide-t3-s20300107-6x6",
        "tide-t3-s10101",
    ] {
        assert_eq!(
            GameMode::for_recipe(&code.parse().unwrap()),
            GameMode::Free,
            "{code}"
        );
    }
}

#[test]
fn restart_keeps_time_and_hints_until_finished() {
    let mut session = start_session(GameMode::DailyPuzzle(MONDAY));
    session.tick(Intent::default(), 2.0);
    session.take_hint();
    let mut session = restore_from_json(&session.restarted());
    assert!(session.has_progress());
    assert_eq!(session.hint_count(), 1);
    assert!((1990..2010).contains(&session.elapsed().as_millis()));
    session.play_solution();
    complete_moves(&mut session);
    assert_eq!(session.score().unwrap().stars, 2);
    assert!(!session.restarted().has_progress());
}

#[test]
fn later_finish_does_not_replace_first() {
    let (key, backend) = (RecordKey::daily_puzzle(MONDAY), MemoryBackend::default());
    for score in [build_score(34, 1), build_score(30, 0)] {
        let record = |scores: &mut HighScores| {
            assert_eq!(scores.record(&key, &score, MONDAY), NewRecords::default());
        };
        backend.open_store().update(record).unwrap();
    }
    let high_scores: HighScores = load_valid(&backend.open_store());
    assert_eq!(high_scores.best(&key).unwrap().stars(), 2);
    assert_eq!(high_scores.daily_result(MONDAY).unwrap().stars, 2);
    let mode = GameMode::DailyPuzzle(MONDAY);
    assert_eq!(
        high_scores.format_share_text(&build_score(30, 0), &mode, Some("CODE")),
        "Weave Maze · Daily puzzle 2030-01-07 · Tide · ★★☆ · 4 over par · 2:05 · 1 hint · streak 1 · CODE"
    );
}

#[test]
fn streak_counts_either_daily_but_not_late_finish() {
    let [day_4, day_5, day_6] = [4, 5, 6].map(|day| date(2030, 1, day));
    let (mut high_scores, score) = (HighScores::default(), build_score(30, 0));
    high_scores.record(&RecordKey::daily_puzzle(day_4), &score, day_4);
    high_scores.record(&RecordKey::daily(day_6), &score, day_6);
    high_scores.record(&RecordKey::daily_puzzle(MONDAY), &score, MONDAY);
    for key in [
        RecordKey::daily_puzzle(day_5),
        RecordKey::daily(day_5),
        RecordKey::daily_puzzle(day_6),
    ] {
        high_scores.record(&key, &score, MONDAY);
    }
    assert_eq!(high_scores.daily_streak(MONDAY), 2);
    let expected = DailyResult {
        stars: 3,
        is_late: true,
        is_assisted: false,
    };
    assert_eq!(high_scores.daily_result(day_5), Some(expected));

    let mut other = HighScores::default();
    other.record(&RecordKey::daily_puzzle(day_5), &score, day_5);
    high_scores.merge(&other);
    assert_eq!(high_scores.daily_streak(MONDAY), 4);
}
