//! The menus and the results, by pointer, keyboard and gamepad.

use std::fs;

use bevy::prelude::*;
use bevy_egui::egui::{self, Key};
use egui_kittest::kittest::Queryable;
use strum::VariantArray;
use weave_maze::{
    game::{
        frame::ViewportLayout,
        menu::OpenMenu,
        persistence::PlayerData,
        player::EndSession,
        settings::{BindableAction, Settings},
        state::{AppState, Menu},
    },
    gameplay::{GameMode, InitialView, campaign},
    puzzle::Rules,
};

use super::{
    support::{GameFixture, WEAVE_CODE},
    ui_fixture::UiFixture,
};

#[test]
fn menus_fit_small_screens_and_the_panel_collapses() {
    for size in [[800.0, 600.0], [390.0, 844.0]] {
        let mut ui = UiFixture::new(GameFixture::new(WEAVE_CODE, InitialView::Overview), size);
        let get_scene_area = |ui: &mut UiFixture| {
            ui.game()
                .get::<ViewportLayout>()
                .visible_rect
                .size()
                .element_product()
        };
        assert!((0.5..0.7).contains(&get_scene_area(&mut ui)));
        ui.game().tap_key(KeyCode::KeyP);
        ui.wait_until_idle();
        assert!(get_scene_area(&mut ui) > 0.98);

        let window = egui::Rect::from_min_size(egui::Pos2::ZERO, size.into());
        for &menu in Menu::VARIANTS
            .iter()
            .filter(|menu| !matches!(menu, Menu::Closed | Menu::Pause))
        {
            ui.game().trigger(OpenMenu(menu));
            ui.wait_until_idle();
            assert!(
                window.contains_rect(ui.0.get_by_label("Back Esc").rect()),
                "{menu:?}"
            );
        }
    }
}

#[test]
fn first_launch_leads_to_level_one_and_on_to_the_next() {
    let mut ui = UiFixture::with_tab("Play");
    ui.click("Start the Journey");
    let first = GameMode::Campaign(campaign()[0].id);
    assert_eq!(ui.game().session().mode(), &first);

    ui.game().walk_to_goal();
    ui.wait_until_idle();
    ui.0.get_by_label("Not one wrong turn");
    ui.press_key(KeyCode::Enter, Key::Enter);
    let level = ui.game().session().mode().level().unwrap();
    assert_eq!(
        (level.recipe.rules, level.number_in_chapter),
        (Rules::Tide, 1)
    );
}

#[test]
fn continue_lists_every_saved_session_and_deletes_one_after_confirmation() {
    let codes = ["prim-6x6-d0-s1", "prim-6x6-d0-s2", "prim-6x6-d0-s3"];
    let mut ui = UiFixture::with_tab("Play");
    for code in codes {
        ui.game().open_text(code);
        ui.game().tap_key(KeyCode::Enter);
        ui.game().walk_until(|session| session.move_count() > 0);
        ui.game().trigger(EndSession);
    }
    ui.wait_until_idle();
    ui.click("All saved runs");
    ui.click("Delete");
    assert_eq!(ui.game().get::<PlayerData>().sessions.iter().len(), 3);
    ui.click("Really delete");
    assert!(ui.0.query_by_label_contains(codes[0]).is_none());
    ui.click(codes[1]);
    assert_eq!(ui.game().code(), codes[1]);
    assert_eq!(
        (ui.game().session().move_count(), ui.game().menu()),
        (1, Menu::Closed)
    );
}

#[test]
fn gamepad_navigates_the_menus() {
    let mut ui = UiFixture::new(
        GameFixture::new(WEAVE_CODE, InitialView::Walk),
        [1280.0, 720.0],
    );
    let gamepad = ui.game().connect_gamepad();
    let mut press = |button| {
        for value in [1.0, 0.0] {
            ui.game().set_button(gamepad, button, value);
            ui.wait_until_idle();
        }
        assert_eq!(ui.game().state(), AppState::Playing);
        ui.game().menu()
    };
    assert_eq!(press(GamepadButton::Start), Menu::Pause);
    for _ in 0..3 {
        press(GamepadButton::DPadDown);
    }
    assert_eq!(press(GamepadButton::South), Menu::Settings);
    assert_eq!(press(GamepadButton::East), Menu::Pause);
    assert_eq!(press(GamepadButton::South), Menu::Closed);
}

#[test]
fn rebinding_takes_any_key_without_pressing_a_button() {
    let mut ui = UiFixture::with_tab("Play");
    ui.game().trigger(OpenMenu(Menu::Bindings));
    ui.wait_until_idle();
    for (key_code, key) in [
        (KeyCode::KeyY, Key::Z),
        (KeyCode::Space, Key::Space),
        (KeyCode::Enter, Key::Enter),
    ] {
        ui.click("Hint");
        ui.press_key(key_code, key);
        assert_eq!(
            ui.game()
                .get::<Settings>()
                .bindings
                .keys(BindableAction::Hint),
            [key_code]
        );
        assert_eq!(ui.game().menu(), Menu::Bindings);
    }
    ui.click("Hint");
    ui.press_key(KeyCode::Escape, Key::Escape);
    assert_eq!(ui.game().menu(), Menu::Bindings);
}

#[test]
fn export_menu_writes_a_pdf_and_warns_before_replacing_it() {
    let mut ui = UiFixture::with_tab("Tune");
    let path = ui.game().data_directory().join("book.pdf");
    ui.click("Export");
    ui.click("PDF");
    ui.focus_field("Name");
    ui.type_text(&path.display().to_string());
    ui.click("Save the file");
    assert!(fs::read(&path).unwrap().starts_with(b"%PDF"));
    ui.click("Export");
    ui.0.get_by_label_contains("Replace the file");
}

#[test]
fn mazes_without_a_code_export_under_different_names() {
    let mut ui = UiFixture::with_tab("Tune");
    let (input, output_directory) = (
        ui.game().data_directory().join("input.json"),
        tempfile::tempdir().unwrap(),
    );
    for cells in ["[[6, 10, 2], [1, 5, 9]]", "[[2, 6, 10], [5, 9, 1]]"] {
        fs::write(&input, format!(r#"{{"cells": {cells}}}"#)).unwrap();
        ui.paste(&input.display().to_string());
        ui.click("Export");
        ui.focus_field("Folder");
        ui.type_text(&output_directory.path().display().to_string());
        ui.click("Save the file");
    }
    assert_eq!(fs::read_dir(&output_directory).unwrap().count(), 2);
}
