//! The share code field, and the buttons that copy, open and export a maze.

use bevy::prelude::*;
use bevy_egui::egui::{Key, Ui, WidgetInfo, WidgetType};

use crate::game::{
    files::OpenFileDialog,
    maze::{CurrentMaze, MazeLoaded, MazeSource, OpenMaze},
    menu::OpenMenu,
    state::Menu,
    ui::{
        clipboard::{CopyText, find_pasted_text},
        controls::UiControls,
        widgets::{self, button},
    },
};

/// The text of the field. Only a successful load replaces it, so a failed entry can be corrected.
#[derive(Resource, Default)]
pub(super) struct CodeField(String);

pub(super) fn reset_code_field(
    _: On<MazeLoaded>,
    current: Res<CurrentMaze>,
    mut field: ResMut<CodeField>,
) {
    field.0 = current.code.clone().unwrap_or_default();
}

/// Text pasted over the scene appears in the field too.
pub(super) fn keep_entered_text(event: On<OpenMaze>, mut field: ResMut<CodeField>) {
    if let MazeSource::Text(text) = &event.0 {
        field.0 = text.trim().replace('\n', " ");
    }
}

pub(super) fn show_sharing(
    ui: &mut Ui,
    controls: &mut UiControls,
    current: &CurrentMaze,
    field: &mut CodeField,
) {
    widgets::add_section_heading(ui, "Share");
    ui.spacing_mut().text_edit_width = ui.available_width();
    let response =
        widgets::add_text_field(ui, &mut field.0, "Paste a share code, or a file's path");
    response.widget_info(|| WidgetInfo::labeled(WidgetType::TextEdit, true, "Share code"));
    let text = field.0.trim();
    let is_edited = !text.is_empty() && Some(text) != current.code.as_deref();
    let open_text = OpenMaze(MazeSource::Text(text.to_owned()));
    let is_pasted = response.changed() && find_pasted_text(ui.ctx()).is_some();
    let is_submitted = response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    if is_edited && (is_pasted || is_submitted) {
        controls.trigger(open_text.clone());
        response.surrender_focus();
    }
    response.on_hover_text(
        "This code rebuilds the maze. Paste another, a link, a result, a Ruby script's last line, or the path of a file.",
    );

    ui.columns_const(|[copy, open, export]| {
        show_copy_button(copy, controls, current.code.as_deref());
        if is_edited {
            controls.add_button(
                open,
                button("Open", ""),
                "Open what is in the field.",
                open_text,
            );
        } else {
            controls.add_button(
                open,
                button("Open…", ""),
                "Choose a saved maze.",
                OpenFileDialog::Maze,
            );
        }
        let tooltip = "Save the maze, print it, or export it as a picture or a 3D level.";
        controls.add_button(
            export,
            button("Export", ""),
            tooltip,
            OpenMenu(Menu::Export),
        );
    });
}

fn show_copy_button(ui: &mut Ui, controls: &mut UiControls, code: Option<&str>) {
    let response = ui
        .add_enabled_ui(code.is_some(), |ui| {
            widgets::add_full_width(ui, button("Copy", ""))
        })
        .inner
        .on_disabled_hover_text("No code rebuilds this maze. Export it as a file instead.");
    let code = code.unwrap_or_default();
    let (tooltip, text) = cfg_select! {
        target_family = "wasm" => ("Copy a link to this maze.", crate::game::page::format_link(code)),
        _ => ("Copy the share code.", code.to_owned()),
    };
    controls.trigger_on_click(response, tooltip, CopyText(text));
}
