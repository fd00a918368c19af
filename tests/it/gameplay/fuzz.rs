//! Corrupted files and random input cause no panic and no unwinnable session.

use std::assert_matches;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::Value;
use weave_maze::gameplay::{GameMode, HighScores, SavedSessions, Session};
use weave_maze::storage::StoreError;
use weave_maze::world::{Intent, Walker};

use super::support::{
    CODED_SESSION_V1, DRAWN_SESSION_V1, FORWARD, HIGH_SCORES_V1, apply_random_input,
    build_test_sheet, finish_with_hints, get_classic_levels, is_adjacent, is_clear_of_walls,
    resume_latest, start_session,
};
use crate::storage::support::MemoryBackend;

/// Replaces one byte of `text` with a JSON fragment.
fn corrupt(text: &str, rng: &mut ChaCha8Rng) -> Vec<u8> {
    const JSON_FRAGMENTS: [&str; 11] = [
        "",
        "0",
        "9",
        "-",
        "65535",
        "1e39",
        "18446744073709551615",
        "null",
        "\"",
        "[",
        "\0",
    ];

    let mut bytes = text.as_bytes().to_vec();
    // Digits are favored, because a changed digit passes the parser and reaches validation.
    let indices: Vec<usize> = (0..bytes.len())
        .filter(|&index| bytes[index].is_ascii_digit() || rng.random_ratio(1, 20))
        .collect();
    let index = *indices.choose(rng).unwrap();
    bytes.splice(index..=index, JSON_FRAGMENTS.choose(rng).unwrap().bytes());
    bytes
}

/// The drawn fixture with `bytes`, validly compressed, at the JSON `pointer`.
fn replace_compressed_field(pointer: &str, bytes: &[u8]) -> Vec<u8> {
    let mut file: Value = serde_json::from_str(DRAWN_SESSION_V1).unwrap();
    let encoded = BASE64_STANDARD.encode(compress_to_vec_zlib(bytes, 1));
    *file.pointer_mut(pointer).unwrap() = encoded.into();
    file.to_string().into()
}

fn resume_from_bytes(bytes: Vec<u8>) -> Result<Option<Session>, StoreError> {
    resume_latest(&MemoryBackend::with_document::<SavedSessions>(bytes).open_store())
}

fn is_rejection(error: &StoreError) -> bool {
    matches!(
        error,
        StoreError::Quarantined { .. }
            | StoreError::EntriesQuarantined { .. }
            | StoreError::UnsupportedVersion { .. }
    )
}

/// Asserts that each file is playable or rejected, and returns the two counts.
fn count_playable_and_rejected(files: impl Iterator<Item = Vec<u8>>) -> (usize, usize) {
    let (mut playable_count, mut rejected_count) = (0, 0);
    for file in files {
        match resume_from_bytes(file) {
            Ok(session) => {
                let mut session = session.unwrap();
                session.tick(FORWARD, 2.0);
                session.take_hint();
                session.teleport_to_junction();
                assert!(is_clear_of_walls(
                    &session.maze().grid,
                    session.walker(),
                    Walker::RADIUS
                ));
                playable_count += 1;
            }
            Err(error) => {
                assert!(is_rejection(&error), "{error}");
                rejected_count += 1;
            }
        }
    }
    (playable_count, rejected_count)
}

#[test]
fn corrupted_session_is_playable_or_rejected() {
    let mut rng = ChaCha8Rng::seed_from_u64(5);
    let texts = [CODED_SESSION_V1, DRAWN_SESSION_V1]
        .into_iter()
        .cycle()
        .take(1500);
    let counts = count_playable_and_rejected(texts.map(|text| corrupt(text, &mut rng)));
    assert!(counts.0 > 100 && counts.1 > 100, "{counts:?}");
}

#[test]
fn session_with_inconsistent_cells_is_rejected() {
    let cells: Vec<u8> = bytemuck::cast_slice(build_test_sheet().maze.grid.cells()).to_vec();
    let changes = (0..cells.len()).flat_map(|index| (0..=32).map(move |bits| (index, bits)));
    let (playable_count, _) = count_playable_and_rejected(changes.map(|(index, bits)| {
        let mut cells = cells.clone();
        cells[index] = bits;
        replace_compressed_field("/data/maze/drawn/cells", &cells)
    }));
    // Each cell may keep its value, and the crossing may also swap its axes or become a junction.
    assert_eq!(playable_count, cells.len() + 2);
}

#[test]
fn decompression_bomb_is_rejected() {
    let moves = [4, 8].repeat(5 << 20);
    let error = resume_from_bytes(replace_compressed_field("/data/moves", &moves)).unwrap_err();
    assert!(error.to_string().contains("limit of 8 MiB"), "{error}");
}

#[test]
fn corrupted_high_scores_load_or_are_rejected() {
    let mut rng = ChaCha8Rng::seed_from_u64(6);
    for _ in 0..500 {
        let backend = MemoryBackend::with_document::<HighScores>(corrupt(HIGH_SCORES_V1, &mut rng));
        let (high_scores, error) = backend.open_store().load::<HighScores>();
        assert_matches!(error.as_ref().map(is_rejection), None | Some(true));
        assert!(
            get_classic_levels()
                .iter()
                .all(|level| high_scores.stars(level.id) <= 3)
        );
    }
}

#[test]
fn session_is_restorable_and_winnable_after_random_input() {
    let mut rng = ChaCha8Rng::seed_from_u64(7);
    for level in get_classic_levels() {
        let mut session = start_session(GameMode::Campaign(level.id));
        for _ in 0..5_000 {
            match rng.random_range(0..100) {
                0 => session = Session::restore(&session.save()).unwrap(),
                1 => _ = session.take_hint(),
                2..5 => _ = session.teleport_to_junction(),
                _ => apply_random_input(&mut session, &mut rng),
            }
        }
        // The autopilot starts from rest, because residual velocity could carry it off its path.
        session.tick(Intent::default(), 1.0);
        finish_with_hints(&mut session);

        let (grid, path) = (&session.maze().grid, session.path());
        assert!(
            path.array_windows()
                .all(|&[from, to]| is_adjacent(grid, from, to))
        );
        assert!(path.iter().all(|place| session.is_seen(place.at)));
        assert!(session.is_gate_open() && session.move_count() >= session.par());
    }
}
