//! Saving, migration and quarantine of sessions.

use std::assert_matches;
use std::time::Duration;

use jiff::civil::date;
use serde_json::{Value, json};
use weave_maze::export::Sheet;
use weave_maze::gameplay::{
    GameMode, RecordKey, RestoreError, SavedSession, SavedSessions, Session, campaign,
};
use weave_maze::storage::{Document, MAX_BYTES, Store, StoreError};

use super::support::{
    CODED_SESSION_V1, DRAWN_SESSION_V1, FORWARD, build_test_sheet, finish_with_hints, follow_path,
    generate_sheet, get_classic_levels, ground, list_seen_cells, resume_latest, start_session,
};
use crate::storage::support::{MemoryBackend, load_valid};

const SESSIONS_V2: &str = include_str!("../../fixtures/saves-2/run.json");

fn create_backend(text: &str) -> MemoryBackend {
    MemoryBackend::with_document::<SavedSessions>(text)
}

fn insert_session(store: &Store, saved: SavedSession) -> Result<SavedSessions, StoreError> {
    store.update(|sessions: &mut SavedSessions| sessions.insert(saved))
}

fn list_titles(sessions: &SavedSessions) -> Vec<String> {
    sessions.iter().map(SavedSession::title).collect()
}

fn parse_json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

/// A free-play session whose stored cells are `byte_count` long. It loads, but does not restore.
fn build_large_session(key: &str, byte_count: usize) -> SavedSession {
    let mut entry = parse_json(SESSIONS_V2)["data"]["sessions"][0].take();
    entry["key"] = key.into();
    entry["maze"]["drawn"]["cells"] = "A".repeat(byte_count).into();
    serde_json::from_value(entry).unwrap()
}

#[test]
fn every_maze_keeps_its_own_session() {
    let store = MemoryBackend::default().open_store();
    assert!(resume_latest(&store).unwrap().is_none());

    let modes = get_classic_levels()
        .iter()
        .map(|level| GameMode::Campaign(level.id));
    let mut originals: Vec<Session> = (modes.chain([GameMode::Daily(date(2030, 1, 7))]))
        .map(start_session)
        .chain([Session::new(GameMode::Free, build_test_sheet())])
        .collect();
    for session in &mut originals {
        let optimal_path = session.optimal_path().to_vec();
        follow_path(session, &optimal_path[..optimal_path.len() * 2 / 3]);
        session.teleport_to_junction();
        session.take_hint();
        session.tick(FORWARD, 0.3);
        insert_session(&store, session.save()).unwrap();
    }

    let sessions: SavedSessions = load_valid(&store);
    assert_eq!(sessions.iter().len(), originals.len());
    for (saved, original) in sessions.iter().zip(originals.iter().rev()) {
        assert_eq!(sessions.get(&original.record_key()), Some(saved));
        let mut restored = Session::restore(saved).unwrap();
        assert_eq!(restored.save(), original.save());
        assert_eq!(restored.sheet(), original.sheet());
        assert_eq!(restored.path(), original.path());
        assert_eq!(restored.optimal_path(), original.optimal_path());
        assert_eq!(list_seen_cells(&restored), list_seen_cells(original));
        finish_with_hints(&mut restored);
    }
}

#[test]
fn two_copies_keep_each_others_sessions_newest_first() {
    let backend = MemoryBackend::default();
    let (a, b) = (backend.open_store(), backend.open_store());
    let mut level = start_session(GameMode::Campaign(campaign()[0].id));
    let free = Session::new(GameMode::Free, generate_sheet("kruskal-3x3-d50-s1"));
    insert_session(&a, level.save()).unwrap();
    insert_session(&b, free.save()).unwrap();
    level.tick(FORWARD, 1.0);
    let sessions = insert_session(&a, level.save()).unwrap();
    let expected = ["Journey 1: Over and Under", "Free play: kruskal-3x3-d50-s1"];
    assert_eq!(list_titles(&sessions), expected);
    let key = RecordKey::for_mode(level.mode()).unwrap();
    assert_eq!(sessions.get(&key), Some(&level.save()));

    b.update(|sessions: &mut SavedSessions| _ = sessions.remove(&key))
        .unwrap();
    assert_eq!(list_titles(&load_valid(&a)), expected[1..]);
}

#[test]
fn single_cell_maze_restores_with_or_without_code() {
    let coded = generate_sheet("kruskal-1x1-d50-s1");
    for sheet in [
        coded.clone(),
        Sheet {
            code: None,
            ..coded
        },
    ] {
        let saved = Session::new(GameMode::Free, sheet.clone()).save();
        assert_eq!(*Session::restore(&saved).unwrap().sheet(), sheet);
    }
}

#[test]
fn version_1_sessions_migrate() {
    let resume = |text| resume_latest(&create_backend(text).open_store()).unwrap();
    let session = resume(CODED_SESSION_V1).unwrap();
    assert_eq!(*session.mode(), GameMode::Campaign(campaign()[2].id));
    assert_eq!(
        (
            session.move_count(),
            session.hint_count(),
            session.hint_path().len()
        ),
        (14, 1, 8)
    );
    let collected = session
        .lanterns()
        .iter()
        .filter(|lantern| lantern.collected);
    assert_eq!(collected.count(), 1);

    let session = resume(DRAWN_SESSION_V1).unwrap();
    assert_eq!(*session.sheet(), build_test_sheet());
    assert_eq!(
        (session.walker().place, session.move_count()),
        (ground(4, 1), 5)
    );
    assert_eq!(session.elapsed(), Duration::from_millis(7_500));
    assert!(!session.is_assisted());

    let mut free_play = parse_json(CODED_SESSION_V1);
    free_play["data"]["challenge"] = "free".into();
    let free_play = free_play.to_string();
    let key = resume(&free_play).unwrap().record_key();
    assert_eq!(key.to_string(), "free/kruskal-8x7-d40-s1-ruby");

    assert!(resume(r#"{"version": 1, "data": null}"#).is_none());
}

#[test]
fn migrated_file_is_written_as_version_2_fixture() {
    let backend = create_backend(CODED_SESSION_V1);
    let drawn: SavedSessions = load_valid(&create_backend(DRAWN_SESSION_V1).open_store());
    insert_session(&backend.open_store(), drawn.iter().next().unwrap().clone()).unwrap();
    assert_eq!(
        parse_json(&backend.get_text(SavedSessions::FILE)),
        parse_json(SESSIONS_V2)
    );

    let sessions: SavedSessions = load_valid(&create_backend(SESSIONS_V2).open_store());
    assert_eq!(
        list_titles(&sessions),
        ["Free play: 6×4 maze", "Journey 3: Lamplighter"]
    );
    assert!(sessions.iter().all(|saved| Session::restore(saved).is_ok()));
}

#[test]
fn invalid_version_1_session_is_quarantined_with_error() {
    for (original, from, to, cause) in [
        (
            DRAWN_SESSION_V1,
            "\"width\": 6",
            "\"width\": 5",
            "the cell count of a 5x4 maze is 24",
        ),
        (
            DRAWN_SESSION_V1,
            "\"width\": 6",
            "\"width\": 60000",
            "limit of 2048",
        ),
        (DRAWN_SESSION_V1, "[0, 2]", "[1, 1]", "move 1 "),
        (DRAWN_SESSION_V1, "[0, 2]", "[2, 2]", "is a crossing"),
        (CODED_SESSION_V1, "8x7", "9000x9000", "limit of 2048"),
        (
            CODED_SESSION_V1,
            "8x7",
            "1x1",
            "at (5, 4) is not in the maze",
        ),
        (
            CODED_SESSION_V1,
            "lamplighter",
            "atlantis",
            "no level `atlantis`",
        ),
    ] {
        let text = original.replace(from, to);
        let backend = create_backend(&text);
        let error = resume_latest(&backend.open_store()).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
        assert!(resume_latest(&backend.open_store()).unwrap().is_none());

        let quarantined = parse_json(&backend.get_text("run.damaged-1.json"));
        let entry = quarantined
            .pointer("/data/sessions/0")
            .unwrap_or(&quarantined["data"]);
        for (name, value) in parse_json(&text)["data"].as_object().unwrap() {
            assert_eq!(entry[name], *value, "{name}");
        }
    }
}

#[test]
fn invalid_entry_is_quarantined_and_others_remain() {
    for (from, to, cause) in [
        ("\"free\"", "\"tournament\"", "unknown variant `tournament`"),
        ("7500", "1e999", "out of range"),
        ("0.00082194706", "1e39", "run 1: "),
        (
            "eAFjAQJGAAA+ABI=",
            "eAFjAQJGAAA+ABA=",
            "the moves are invalid",
        ),
        ("bb7274bc", "00000000", "the key must be `free/bb7274bc"),
    ] {
        let backend = create_backend(&SESSIONS_V2.replace(from, to));
        let store = backend.open_store();
        let error = resume_latest(&store).unwrap_err();
        assert_matches!(error, StoreError::EntriesQuarantined { .. });
        assert!(error.to_string().contains(cause), "{error}");
        assert!(backend.get_text("run.damaged-1.json").contains(to));
        assert_eq!(resume_latest(&store).unwrap().unwrap().move_count(), 14);
    }
}

#[test]
fn duplicate_key_is_quarantined() {
    let entry = parse_json(SESSIONS_V2)["data"]["sessions"][0].take();
    let text = json!({"version": 2, "data": {"sessions": [entry, entry]}}).to_string();
    let (sessions, error) = create_backend(&text).open_store().load::<SavedSessions>();
    assert_eq!(sessions.iter().len(), 1);
    assert!(error.unwrap().to_string().contains("run 2: duplicate key"));
}

#[test]
fn valid_entries_load_when_quarantine_fails() {
    let text = SESSIONS_V2.replace("7500", "null");
    let backend = create_backend(&text);
    backend.state().is_full = true;
    let (sessions, error) = backend.open_store().load::<SavedSessions>();
    assert_eq!(list_titles(&sessions), ["Journey 3: Lamplighter"]);
    assert_matches!(error, Some(StoreError::QuarantineFailed { .. }));
    assert_eq!(backend.get_text(SavedSessions::FILE), text);
}

#[test]
fn session_replaced_by_another_copy_is_not_quarantined() {
    let store = MemoryBackend::default().open_store();
    let stale = build_large_session("free/a", 4);
    let expected = insert_session(&store, build_large_session("free/a", 8)).unwrap();
    let error = RestoreError::BlockedMove(1);
    let result = store.update(|sessions: &mut SavedSessions| sessions.quarantine(&stale, &error));
    assert_eq!(result.unwrap(), expected);
}

#[test]
fn size_limit_rejects_new_session_and_evicts_none() {
    let store = create_backend(SESSIONS_V2).open_store();
    assert_eq!(
        load_valid::<SavedSessions>(&store)
            .autosave_interval()
            .as_secs(),
        3
    );
    let sessions = insert_session(&store, build_large_session("free/a", MAX_BYTES / 2)).unwrap();
    assert_eq!(sessions.autosave_interval().as_secs(), 17);

    let result = insert_session(&store, build_large_session("free/b", MAX_BYTES / 2));
    assert_matches!(result.err(), Some(StoreError::TooLarge { .. }));
    assert_eq!(load_valid::<SavedSessions>(&store), sessions);
}
