//! The pause menu.

use bevy::prelude::Res;

use super::modal::MenuFrame;
use crate::game::{
    menu::OpenMenu,
    player::{EndSession, RestartSession},
    state::{Menu, Quit},
    ui::{
        controls::UiControls,
        root::RootUi,
        widgets::{add_full_width, button, focus_by_default, primary_button},
    },
};

pub(super) fn show_pause_menu(root: Res<RootUi>, mut controls: UiControls) {
    let frame = MenuFrame::new("Paused", 260.0).without_back_button();
    frame.show(&root, &mut controls, |ui, controls| {
        let resume = focus_by_default(add_full_width(
            ui,
            primary_button("Resume", controls.cancel_shortcut()),
        ));
        controls.trigger_on_click(
            resume,
            "The clock is stopped until you do.",
            OpenMenu(Menu::Closed),
        );
        let tooltip = "Give up this run, and go back to the start with a blank map.";
        controls.add_button(ui, button("Start again", ""), tooltip, RestartSession);
        controls.add_button(
            ui,
            button("Journey", ""),
            "Choose a level.",
            OpenMenu(Menu::Campaign),
        );
        let tooltip = "Comfort, sound, picture and keys.";
        controls.add_button(
            ui,
            button("Settings", ""),
            tooltip,
            OpenMenu(Menu::Settings),
        );
        let tooltip = "This run is kept for Continue.";
        controls.add_button(ui, button("Back to the panel", ""), tooltip, EndSession);
        if cfg!(not(target_family = "wasm")) {
            controls.add_button(ui, button("Quit", ""), tooltip, Quit);
        }
    });
}
