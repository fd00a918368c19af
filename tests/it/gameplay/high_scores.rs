//! Records, assisted results, unlocking and the daily streak.

use std::time::Duration;

use jiff::civil::{Date, date};
use weave_maze::export::Sheet;
use weave_maze::gameplay::{GameMode, HighScores, NewRecords, RecordKey, Score, Session, campaign};
use weave_maze::maze::{Coord, Maze};

use super::support::{
    HIGH_SCORES_V1, build_test_sheet, finish_with_hints, generate_sheet, start_session,
};
use crate::storage::support::{MemoryBackend, load_valid};

const TODAY: Date = date(2030, 1, 7);

fn build_score(seconds: u64, move_count: u32) -> Score {
    Score::new(Duration::from_secs(seconds), move_count, 30, 0)
}

#[test]
fn version_1_high_scores_load() {
    let store = MemoryBackend::with_document::<HighScores>(HIGH_SCORES_V1).open_store();
    let high_scores: HighScores = load_valid(&store);
    assert!(high_scores.is_unlocked(campaign()[2].id));
    assert_eq!(high_scores.next_level(), campaign()[0].id.next());
    assert_eq!(high_scores.daily_streak(TODAY), 1);
    assert_eq!(high_scores.daily_result(TODAY).unwrap().stars, 2);
    let free_key = |sheet| RecordKey::new(&GameMode::Free, &sheet);
    for (key, milliseconds, stars) in [
        (RecordKey::campaign(campaign()[0].id), 24_500, 3),
        (RecordKey::daily(date(2030, 1, 7)), 301_250, 2),
        (free_key(generate_sheet("kruskal-10x10-d50-s42")), 95_000, 1),
        (free_key(build_test_sheet()), 17_000, 3),
    ] {
        let best = high_scores.best(&key).unwrap_or_else(|| panic!("{key}"));
        assert_eq!(
            (best.time().as_millis(), best.stars()),
            (milliseconds, stars)
        );
    }
}

#[test]
fn merge_is_commutative_and_keeps_best_time_and_efficiency() {
    let key = RecordKey::daily(date(2030, 1, 7));
    let other_key = RecordKey::daily(date(2030, 1, 8));
    let (mut a, mut b) = (HighScores::default(), HighScores::default());
    assert_eq!(
        a.record(&key, &build_score(90, 70), TODAY),
        NewRecords::default()
    );
    let new_records = a.record(&key, &build_score(99, 60), TODAY);
    assert!(new_records.is_more_efficient && !new_records.is_faster);
    b.record(&key, &build_score(50, 90), TODAY);
    b.mark_solution_shown(&other_key);
    b.record(&other_key, &build_score(20, 30), TODAY);

    let original_a = a.clone();
    a.merge(&b);
    b.merge(&original_a);
    assert_eq!(a, b);
    let best = a.best(&key).unwrap();
    assert_eq!(
        (best.time().as_secs(), best.percent(), best.stars()),
        (50, 50, 2)
    );
}

#[test]
fn streak_ends_after_one_missed_day() {
    let mut high_scores = HighScores::default();
    for day in [1, 3, 4, 5] {
        let today = date(2030, 1, day);
        high_scores.record(&RecordKey::daily(today), &build_score(60, 40), today);
    }
    let streaks = [2, 5, 6, 7].map(|day| high_scores.daily_streak(date(2030, 1, day)));
    assert_eq!(streaks, [1, 3, 3, 0]);
}

#[test]
fn same_cells_with_other_goal_have_distinct_key() {
    let goal = Coord::new(4, 1);
    let maze = Maze {
        goal,
        ..Maze::clone(&build_test_sheet().maze)
    }
    .into();
    let get_key = |sheet| Session::new(GameMode::Free, sheet).record_key();
    assert_ne!(
        get_key(build_test_sheet()),
        get_key(Sheet { maze, code: None })
    );
}

#[test]
fn assisted_session_stays_assisted_through_save_score_and_share_text() {
    let mut session = start_session(GameMode::Daily(date(2030, 1, 7)));
    session.mark_assisted();
    let saved = serde_json::to_string(&session.save()).unwrap();
    let mut session = Session::restore(&serde_json::from_str(&saved).unwrap()).unwrap();
    finish_with_hints(&mut session);

    let (score, key) = (session.score().unwrap(), session.record_key());
    let text = score.format_share_text(session.mode(), Some("CODE"));
    assert!(text.ends_with(" · assisted · CODE"), "{text}");
    let mut high_scores = HighScores::default();
    high_scores.record(&key, score, TODAY);
    assert_eq!(high_scores.best(&key), None);
    assert_eq!(
        high_scores.best_assisted(&key).unwrap().percent(),
        score.percent()
    );
    assert_eq!(high_scores.daily_streak(date(2030, 1, 7)), 1);
}

#[test]
fn shown_solution_persists_and_affects_only_later_finishes() {
    let key = RecordKey::daily(date(2030, 1, 7));
    let backend = MemoryBackend::default();
    let finish_and_show = |high_scores: &mut HighScores| {
        high_scores.record(&key, &build_score(90, 60), TODAY);
        high_scores.mark_solution_shown(&key);
    };
    backend.open_store().update(finish_and_show).unwrap();

    let mut high_scores: HighScores = load_valid(&backend.open_store());
    assert!(high_scores.is_solution_shown(&key));
    assert!(!high_scores.is_solution_shown(&RecordKey::daily(date(2030, 1, 8))));
    assert_eq!(
        high_scores.record(&key, &build_score(10, 30), TODAY),
        NewRecords::default()
    );
    assert_eq!(high_scores.best(&key).unwrap().percent(), 50);
}
