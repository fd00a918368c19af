//! `Store::apply_changes` writes only the fields that changed.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use weave_maze::storage::Document;

use super::support::{MemoryBackend, load_valid};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Settings {
    volume: f32,
    mute: bool,
    bindings: BTreeMap<String, Vec<String>>,
}

impl Document for Settings {
    const FILE: &'static str = "settings.json";
    const VERSION: u32 = 1;
}

fn parse_settings(fields: Value) -> Settings {
    serde_json::from_value(fields).unwrap()
}

fn create_backend(data: Value) -> MemoryBackend {
    MemoryBackend::with_document::<Settings>(json!({"version": 1, "data": data}).to_string())
}

#[test]
fn two_copies_keep_each_others_changes() {
    let backend = create_backend(json!({"bindings": {"map": ["M"], "hint": ["H"]}}));
    let (a, b) = (backend.open_store(), backend.open_store());
    let before: Settings = load_valid(&a);
    let after_a = json!({"volume": 0.3, "bindings": {"map": ["N"], "hint": ["H"], "back": ["B"]}});
    let after_b = json!({"mute": true, "bindings": {"map": ["M"], "sprint": ["R"]}});
    a.apply_changes(&before, &parse_settings(after_a)).unwrap();
    let merged = b.apply_changes(&before, &parse_settings(after_b)).unwrap();

    let bindings = json!({"map": ["N"], "back": ["B"], "sprint": ["R"]});
    let expected = parse_settings(json!({"volume": 0.3, "mute": true, "bindings": bindings}));
    assert_eq!(merged, expected);
    assert_eq!(load_valid::<Settings>(&a), expected);
}

#[test]
fn last_change_to_same_field_wins() {
    let store = MemoryBackend::default().open_store();
    for keys in [json!(["A", "B"]), json!(["C"])] {
        let after = parse_settings(json!({"bindings": {"map": keys}}));
        store.apply_changes(&Settings::default(), &after).unwrap();
        assert_eq!(load_valid::<Settings>(&store), after);
    }
}

#[test]
fn document_unreadable_at_launch_is_not_overwritten_with_defaults() {
    let backend = create_backend(json!({"volume": 0.25, "bindings": {"map": ["N"]}}));
    let store = backend.open_store();
    backend.state().is_blocked = true;
    let (before, error) = store.load::<Settings>();
    assert!(error.is_some());

    backend.state().is_blocked = false;
    let after = Settings {
        mute: true,
        ..before.clone()
    };
    store.apply_changes(&before, &after).unwrap();
    let expected = json!({"volume": 0.25, "mute": true, "bindings": {"map": ["N"]}});
    assert_eq!(load_valid::<Settings>(&store), parse_settings(expected));
}

#[test]
fn unknown_fields_are_kept_and_omitted_fields_stay_omitted() {
    let backend = create_backend(json!({"theme": "ice"}));
    let after = parse_settings(json!({"volume": 0.8, "bindings": {"map": ["N"]}}));
    let store = backend.open_store();
    store.apply_changes(&Settings::default(), &after).unwrap();
    let file: Value = serde_json::from_str(&backend.get_text(Settings::FILE)).unwrap();
    let expected = json!({"theme": "ice", "volume": 0.8, "bindings": {"map": ["N"]}});
    assert_eq!(file["data"], expected);
}

#[test]
fn undecodable_change_is_not_written() {
    let backend = create_backend(json!({"volume": 0.5}));
    let after = Settings {
        volume: f32::NAN,
        ..Settings::default()
    };
    let result = backend
        .open_store()
        .apply_changes(&Settings::default(), &after);
    assert!(result.is_err());
    assert_eq!(backend.state().write_count, 0);
}
