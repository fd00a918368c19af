//! The list of saved sessions.

use bevy::prelude::{Local, Res};
use bevy_egui::egui::{Align, Layout};

use super::modal::MenuFrame;
use crate::{
    game::{
        persistence::Saves,
        player::ResumeSession,
        ui::{
            controls::UiControls,
            root::RootUi,
            widgets::{add_help_text, button},
        },
    },
    gameplay::{RecordKey, Score},
};

pub(super) fn show_saved_sessions_menu(
    root: Res<RootUi>,
    mut controls: UiControls,
    mut saves: Saves,
    mut key_to_confirm: Local<Option<RecordKey>>,
) {
    let mut key_to_delete = None;
    MenuFrame::new("Continue", 440.0).show(&root, &mut controls, |ui, controls| {
        add_help_text(ui, "Each maze keeps its own run. The latest is first.");
        for saved in saves.data().sessions.iter() {
            let key = saved.key().clone();
            let row_size = [ui.available_width(), ui.spacing().interact_size.y].into();
            ui.allocate_ui_with_layout(row_size, Layout::right_to_left(Align::Center), |ui| {
                if key_to_confirm.as_ref() == Some(&key) {
                    if ui.add(button("Really delete", "")).clicked() {
                        key_to_delete = key_to_confirm.take();
                    }
                } else if ui.add(button("Delete", "")).clicked() {
                    *key_to_confirm = Some(key.clone());
                }
                let resume = button(&saved.title(), &Score::format_duration(saved.elapsed()));
                controls.add_button(
                    ui,
                    resume,
                    "Go back to where you stood.",
                    ResumeSession(key),
                );
            });
        }
    });
    if let Some(key) = key_to_delete {
        saves.remove_session(key);
    }
}
