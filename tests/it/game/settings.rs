//! Loading, saving and overriding the settings.

use std::fs;

use bevy::prelude::*;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use weave_maze::{
    game::settings::{BindableAction, PanelTab, Settings, Viewpoint},
    gameplay::{InitialView, PlayOptions, Quality},
};

use super::support::{GameFixture, WEAVE_CODE};

const SETTINGS: &str = include_str!("../../fixtures/saves-1/settings.json");

#[test]
fn version_1_settings_load_and_survive_a_save() {
    let game = GameFixture::new(WEAVE_CODE, InitialView::Overview);
    fs::write(game.data_directory().join("settings.json"), SETTINGS).unwrap();
    let mut game = game.relaunch();
    let settings = game.get::<Settings>().clone();
    let expected = Settings {
        viewpoint: Viewpoint::Overhead,
        field_of_view: 80.0,
        sensitivity: 1.5,
        inverts_look: true,
        drags_to_look: true,
        reduces_motion: true,
        ui_scale: 1.25,
        volume: 0.5,
        is_muted: true,
        quality: Quality::Medium,
        bindings: settings.bindings.clone(),
        tab: PanelTab::Play,
    };
    assert_eq!(settings, expected);
    assert_eq!(
        settings.bindings.keys(BindableAction::Forward),
        [KeyCode::KeyI, KeyCode::ArrowUp]
    );
    assert_eq!(
        settings.bindings.keys(BindableAction::TurnLeft),
        [KeyCode::KeyU]
    );

    game.tap_key(KeyCode::F10);
    assert_eq!(
        game.relaunch().get::<Settings>(),
        &Settings {
            is_muted: false,
            ..expected
        }
    );
}

#[test]
fn corrupted_settings_are_clamped_or_quarantined() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let first = GameFixture::new(WEAVE_CODE, InitialView::Overview);
    let path = first.data_directory().join("settings.json");
    let mut quarantined_count = 0;
    for _ in 0..150 {
        let mut bytes = SETTINGS.as_bytes().to_vec();
        let index = rng.random_range(0..bytes.len());
        let fragments: [&[u8]; 6] = [b"", b"9999", b"e99", b"-", b"\xff", b"null"];
        let end = (index + rng.random_range(0..3)).min(bytes.len());
        bytes.splice(
            index..end,
            fragments[rng.random_range(0..fragments.len())]
                .iter()
                .copied(),
        );
        fs::write(&path, &bytes).unwrap();

        let game = first.relaunch();
        let settings = game.get::<Settings>();
        assert!(Settings::UI_SCALE.contains(&settings.ui_scale));
        assert!(Settings::FIELD_OF_VIEW.contains(&settings.field_of_view));
        if !path.exists() {
            assert!(
                game.notifications().contains("It is kept as"),
                "{}",
                game.notifications()
            );
            quarantined_count += 1;
        }
    }
    assert_eq!(
        fs::read_dir(first.data_directory()).unwrap().count() - usize::from(path.exists()),
        quarantined_count + 1
    );
}

#[test]
fn stored_names_of_all_28_actions_are_stable() {
    let fixture = include_str!("../../fixtures/saves-1/settings-all-actions.json");
    let stored = &serde_json::from_str::<serde_json::Value>(fixture).unwrap()["data"];
    let settings: Settings = serde_json::from_value(stored.clone()).unwrap();
    assert_eq!(stored["bindings"].as_object().unwrap().len(), 28);
    assert_eq!(
        serde_json::to_value(&settings.bindings).unwrap(),
        stored["bindings"]
    );
}

#[test]
fn two_running_copies_keep_each_others_changes() {
    let mut first = GameFixture::new(WEAVE_CODE, InitialView::Walk);
    let mut second = first.relaunch();
    first.tap_key(KeyCode::KeyC);
    first.flush_saves();
    second.tap_key(KeyCode::F10);
    let third = second.relaunch();
    let settings = third.get::<Settings>();
    assert_eq!(
        (settings.viewpoint, settings.is_muted),
        (Viewpoint::Overhead, true)
    );
}

#[test]
fn settings_unreadable_at_launch_are_not_overwritten_with_defaults() {
    let first = GameFixture::new(WEAVE_CODE, InitialView::Overview);
    let path = first.data_directory().join("settings.json");
    fs::create_dir(&path).unwrap();
    let mut game = first.relaunch();
    assert!(
        game.notifications().contains("Cannot read"),
        "{}",
        game.notifications()
    );
    fs::remove_dir(&path).unwrap();
    fs::write(&path, SETTINGS).unwrap();
    game.tap_key(KeyCode::F10);
    assert_eq!(game.relaunch().get::<Settings>().quality, Quality::Medium);
}

#[test]
fn newer_settings_file_is_left_untouched() {
    let first = GameFixture::new(WEAVE_CODE, InitialView::Overview);
    let (path, content) = (
        first.data_directory().join("settings.json"),
        r#"{"version": 99, "data": []}"#,
    );
    fs::write(&path, content).unwrap();
    let mut game = first.relaunch();
    game.tap_key(KeyCode::F10);
    game.flush_saves();
    assert!(game.notifications().contains("newer release"));
    assert_eq!(fs::read_to_string(path).unwrap(), content);
}

#[test]
fn play_options_appear_in_the_settings_but_are_not_saved() {
    let options = PlayOptions {
        start: InitialView::Walk,
        mute: true,
        quality: Some(Quality::High),
        ..default()
    };
    let mut game = GameFixture::with_options(WEAVE_CODE, options);
    let summarize = |settings: &Settings| (settings.is_muted, settings.quality, settings.viewpoint);
    game.tap_key(KeyCode::KeyC);
    assert_eq!(
        summarize(game.get()),
        (true, Quality::High, Viewpoint::Overhead)
    );
    assert_eq!(
        summarize(game.relaunch().get()),
        (false, Quality::Auto, Viewpoint::Overhead)
    );
}
