//! Copying, and opening a maze by pasting anywhere in the window.

use bevy::prelude::*;
use bevy_egui::{
    EguiContext,
    egui::{self, InputState, Key},
};

use super::root::RootUi;
use crate::game::{
    maze::{MazeSource, OpenMaze},
    notification::Notifications,
    state::Menu,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(on_copy_text);
}

/// Puts text on the clipboard.
#[derive(Event)]
pub(super) struct CopyText(pub String);

fn on_copy_text(
    event: On<CopyText>,
    mut context: Single<&mut EguiContext>,
    mut notifications: ResMut<Notifications>,
) {
    context.get_mut().copy_text(event.0.clone());
    notifications.info("Copied to the clipboard.");
}

pub(super) fn handle_paste(mut commands: Commands, root: Res<RootUi>, menu: Res<State<Menu>>) {
    root.ctx().input_mut(convert_desktop_paste);
    if let Some(text) = find_pasted_text(root.ctx())
        && !root.ctx().text_edit_focused()
        && *menu == Menu::Closed
    {
        commands.trigger(OpenMaze(MazeSource::Text(text)));
    }
}

/// On a desktop, `bevy_egui` reports a paste as the key V followed by a text event.
fn convert_desktop_paste(input: &mut InputState) {
    let mut follows_paste_key = false;
    for event in &mut input.events {
        if follows_paste_key && let egui::Event::Text(text) = event {
            *event = egui::Event::Paste(std::mem::take(text));
        }
        follows_paste_key = matches!(
            event,
            egui::Event::Key { key: Key::V, pressed: true, modifiers, .. } if modifiers.command
        );
    }
}

pub(super) fn find_pasted_text(context: &egui::Context) -> Option<String> {
    context.input(|input| {
        input.events.iter().find_map(|event| match event {
            egui::Event::Paste(text) => Some(text.clone()),
            _ => None,
        })
    })
}
