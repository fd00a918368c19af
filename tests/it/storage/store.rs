//! The guarantees that hold over every backend.

use std::assert_matches;

use weave_maze::storage::{Document, MAX_BYTES, Store, StoreError};

use super::support::{MemoryBackend, Note, VALID_NOTE, increment_count, load_valid};

const _: () = {
    const fn assert_clone_send_sync<T: Clone + Send + Sync>() {}
    assert_clone_send_sync::<Store>();
};

#[test]
fn byte_order_mark_crlf_utf16_and_older_version_decode_alike() {
    let with_bom = format!("\u{feff}{}", VALID_NOTE.replace('\n', "\r\n"));
    let utf16 = with_bom.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let older = VALID_NOTE.replace("\"version\": 2", "\"version\": 1");
    for bytes in [
        VALID_NOTE.into(),
        with_bom.into_bytes(),
        utf16,
        older.into_bytes(),
    ] {
        let note: Note = load_valid(&MemoryBackend::with_document::<Note>(bytes).open_store());
        assert_eq!((note.count, note.text.as_str()), (7, "é"));
    }
}

#[test]
fn each_corrupt_document_is_quarantined_intact_under_unused_name() {
    let backend = MemoryBackend::default();
    let store = backend.open_store();
    let latin1 = VALID_NOTE
        .chars()
        .map(|character| character as u8)
        .collect();
    let cases: [(Vec<u8>, &str, &str); 6] = [
        (vec![], "note.damaged-1.json", "EOF"),
        (VALID_NOTE[..30].into(), "note.damaged-2.json", "EOF"),
        (
            VALID_NOTE.replace('7', "-7").into(),
            "note.damaged-3.json",
            "line 3",
        ),
        (latin1, "note.damaged-4.json", "not UTF-8"),
        (
            "[".repeat(100_000).into(),
            "note.damaged-5.json",
            "is damaged",
        ),
        (
            vec![b' '; MAX_BYTES + 1],
            "note.damaged-6.json",
            "limit of 16 MiB",
        ),
    ];
    for (bytes, name, cause) in &cases {
        backend.set_bytes(Note::FILE, bytes.clone());
        let (note, error) = store.load::<Note>();
        let message = error.unwrap().to_string();
        assert!(
            message.contains(name) && message.contains(cause),
            "{message}"
        );
        assert_eq!(note, Note::default());
        assert_eq!(increment_count(&store).unwrap().count, 1);
    }
    for (bytes, name, _) in &cases {
        assert!(backend.state().values[*name] == *bytes, "{name}");
    }
}

#[test]
fn update_of_corrupt_document_saves_and_reports_quarantine() {
    let backend = MemoryBackend::with_document::<Note>("{");
    let store = backend.open_store();
    assert_matches!(increment_count(&store), Err(StoreError::Quarantined { .. }));
    assert_eq!(backend.get_text("note.damaged-1.json"), "{");
    assert_eq!(load_valid::<Note>(&store).count, 1);
}

#[test]
fn newer_document_is_never_moved_or_written() {
    let oversized = format!(r#"{{"version": 9, "data": "{}"}}"#, "x".repeat(MAX_BYTES));
    for text in [
        r#"{"version": 9}"#,
        r#"{"other": [], "version": 9}"#,
        &oversized,
    ] {
        let backend = MemoryBackend::with_document::<Note>(text);
        let store = backend.open_store();
        let changed = Note {
            count: 1,
            ..Note::default()
        };
        for error in [
            store.load::<Note>().1,
            increment_count(&store).err(),
            store.apply_changes(&Note::default(), &changed).err(),
        ] {
            assert_matches!(
                error,
                Some(StoreError::UnsupportedVersion {
                    found: 9,
                    supported: 2,
                    ..
                })
            );
        }
        assert_eq!(backend.state().write_count, 0);
    }
}

#[test]
fn undecodable_or_oversized_content_is_not_written() {
    let store = MemoryBackend::default().open_store();
    let expected = increment_count(&store).unwrap();
    let result = store.update(|note: &mut Note| note.fraction = f32::NAN);
    assert_matches!(result, Err(StoreError::Unwritable { .. }));
    let result = store.update(|note: &mut Note| note.text = "x".repeat(MAX_BYTES));
    assert_matches!(result.err(), Some(StoreError::TooLarge { .. }));
    assert_eq!(load_valid::<Note>(&store), expected);
}

#[test]
fn unchanged_document_is_not_rewritten() {
    let backend = MemoryBackend::default();
    let store = backend.open_store();
    increment_count(&store).unwrap();
    store.update(|_: &mut Note| {}).unwrap();
    assert_eq!(backend.state().write_count, 1);
}

#[test]
fn full_backend_keeps_valid_and_corrupt_documents() {
    let backend = MemoryBackend::with_document::<Note>(VALID_NOTE);
    let store = backend.open_store();
    backend.state().is_full = true;
    assert_matches!(increment_count(&store), Err(StoreError::Unwritable { .. }));
    assert_eq!(load_valid::<Note>(&store).count, 7);

    backend.set_bytes(Note::FILE, "{");
    assert_matches!(
        store.load::<Note>().1,
        Some(StoreError::QuarantineFailed { .. })
    );
    assert_matches!(
        increment_count(&store),
        Err(StoreError::QuarantineFailed { .. })
    );
    assert_eq!(backend.get_text(Note::FILE), "{");
}

#[test]
fn blocked_backend_loads_default_and_reports_error() {
    let backend = MemoryBackend::with_document::<Note>(VALID_NOTE);
    let store = backend.open_store();
    backend.state().is_blocked = true;
    let (note, error) = store.load::<Note>();
    assert_eq!(note, Note::default());
    assert_matches!(error, Some(StoreError::Unreadable { .. }));
    assert_matches!(increment_count(&store), Err(StoreError::Unreadable { .. }));
    assert_eq!(backend.get_text(Note::FILE), VALID_NOTE);
}
