//! The tabs of the panel, clicked and typed into.

use std::fs;

use bevy::{input::ButtonState, prelude::*};
use bevy_egui::egui::{self, Key, accesskit::Role};
use egui_kittest::kittest::Queryable;
use strum::VariantArray;
use weave_maze::{
    game::{
        camera::CameraRig,
        input::UiInputCapture,
        maze::Timeline,
        settings::{PanelTab, Settings},
    },
    generate::Seed,
};

use super::ui_fixture::UiFixture;

#[test]
fn choosing_an_algorithm_shows_its_maze() {
    let mut ui = UiFixture::with_tab("Tune");
    ui.0.get_by_role_and_label(Role::ComboBox, "Algorithm")
        .click();
    ui.wait_until_idle();
    ui.click("Wilson");
    assert_eq!(ui.game().code(), "wilson-10x10-d50-s42-ruby");
    assert!(ui.game().current().is_generated());
    assert_eq!(ui.game().relaunch().get::<Settings>().tab, PanelTab::Tune);
}

#[test]
fn slider_drag_captures_the_pointer_until_release() {
    let mut ui = UiFixture::with_tab("Tune");
    let rail = ui.0.get_by_role_and_label(Role::Slider, "Density").rect();
    ui.0.hover_at(rail.center());
    ui.0.drag_at(rail.center());
    ui.0.run_steps(2);
    ui.0.hover_at(egui::pos2(900.0, 300.0));
    ui.wait_until_idle();
    assert_eq!(ui.game().code(), "kruskal-10x10-d100-s42-ruby");
    assert!(ui.game().get::<UiInputCapture>().has_pointer);

    ui.0.drop_at(egui::pos2(900.0, 300.0));
    ui.0.hover_at(egui::pos2(901.0, 300.0));
    ui.wait_until_idle();
    assert!(!ui.game().get::<UiInputCapture>().has_pointer);
}

#[test]
fn number_fields_accept_percent_signs_and_thousands_separators() {
    let mut ui = UiFixture::with_tab("Tune");
    for (label, text) in [("Density", "70%"), ("Width", "1,000")] {
        let row =
            ui.0.get_by_role_and_label(Role::Slider, label)
                .rect()
                .y_range();
        let field =
            ui.0.get_all_by_role(Role::SpinButton)
                .find(|field| row.contains(field.rect().center().y));
        field.unwrap().focus();
        ui.wait_until_idle();
        ui.type_text(text);
        ui.press_key(KeyCode::Enter, Key::Enter);
    }
    assert_eq!(ui.game().code(), "kruskal-1000x10-d70-s42-ruby");
}

#[test]
fn typing_in_a_field_triggers_no_shortcut() {
    let mut ui = UiFixture::with_tab("Tune");
    ui.focus_field("Seed");
    let pose = ui.game().get::<CameraRig>().pose;
    for key in [KeyCode::KeyW, KeyCode::KeyN] {
        ui.game().send_key(key, ButtonState::Pressed);
    }
    ui.type_text("7");
    assert_eq!(ui.game().code(), "kruskal-10x10-d50-s7-ruby");
    assert_eq!(ui.game().get::<CameraRig>().pose, pose);
}

#[test]
fn text_seed_stays_as_typed_until_the_seed_changes() {
    let mut ui = UiFixture::with_tab("Tune");
    ui.paste("prim-5x5-d20-s1");
    ui.focus_field("Seed");
    ui.type_text("birthday");
    ui.press_key(KeyCode::Enter, Key::Enter);
    let seed: Seed = "birthday".parse().unwrap();
    assert_eq!(ui.game().code(), format!("prim-5x5-d20-s{seed}"));
    assert_eq!(ui.read_field("Seed"), "birthday");
    ui.paste("prim-5x5-d20-s9");
    assert_eq!(ui.read_field("Seed"), "9");
}

#[test]
fn pasted_text_opens_the_maze_that_it_names() {
    let mut ui = UiFixture::with_tab("Tune");
    for (text, code) in [
        (" hunt-and-kill.rb 6 4 9\n", "hunt-and-kill-6x4-d0-s9-ruby"),
        (
            "Weave Maze · Free play · ★★★ · 0:31 · 100% · prim-5x5-d20-s1",
            "prim-5x5-d20-s1",
        ),
        (
            "https://example.org/maze/?start=walk#wilson-6x6-d50-s2",
            "wilson-6x6-d50-s2",
        ),
    ] {
        ui.paste(text);
        assert_eq!(ui.game().code(), code);
        assert_eq!(ui.read_field("Share code"), code);
    }
    ui.focus_field("Share code");
    ui.paste("Prim-7x7-D20-S1");
    assert_eq!(ui.game().code(), "prim-7x7-d20-s1");
}

#[test]
fn failed_entry_stays_in_the_field_and_open_uses_the_field() {
    let mut ui = UiFixture::with_tab("Tune");
    ui.focus_field("Share code");
    ui.type_text("prim-5x5-d200-s1");
    ui.press_key(KeyCode::Enter, Key::Enter);
    assert!(ui.game().notifications().contains("200"));
    assert_eq!(ui.read_field("Share code"), "prim-5x5-d200-s1");

    ui.focus_field("Share code");
    ui.type_text("prim-5x5-d20-s1");
    ui.click("Open");
    assert_eq!(ui.game().code(), "prim-5x5-d20-s1");
}

#[test]
fn imported_maze_hides_the_recipe_and_survives_tuning() {
    let mut ui = UiFixture::with_tab("Tune");
    let path = ui.game().data_directory().join("imported.json");
    fs::write(&path, r#"{"cells": [[6, 10, 2], [1, 5, 9]]}"#).unwrap();
    ui.paste(&path.display().to_string());
    let imported = ui.game().current().sheet();
    assert!(imported.code.is_none() && ui.0.query_all_by_label("Density").next().is_none());
    ui.click("Make a new maze instead");
    assert_ne!(ui.game().current().sheet(), imported);
    ui.click("Back to the opened maze");
    assert_eq!(ui.game().current().sheet(), imported);
}

#[test]
fn transport_buttons_move_the_timeline_and_update_the_caption() {
    let mut ui = UiFixture::with_tab("Watch");
    let end = ui.game().get::<Timeline>().position();
    ui.click("Step back");
    assert_eq!(ui.game().current().playback.position(), end - 1);
    let caption = ui.game().current().playback.caption();
    ui.0.get_by_label(&caption);
    ui.click("Replay");
    assert!(ui.game().get::<Timeline>().is_playing);
    ui.0.get_by_label("Pause");
}

#[test]
fn no_control_of_any_tab_is_clipped_at_1280x720() {
    let window = egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(1280.0, 720.0));
    for tab in PanelTab::VARIANTS {
        let ui = UiFixture::with_tab(&tab.to_string());
        assert!(ui.0.query_all_by_role(Role::Button).count() > 5);
        for role in [
            Role::Button,
            Role::Slider,
            Role::ComboBox,
            Role::TextInput,
            Role::Label,
        ] {
            for node in ui.0.query_all_by_role(role) {
                assert!(window.contains_rect(node.rect()), "{tab}: {node:?}");
            }
        }
    }
}
