//! The menu that lists the key bindings, and changes them.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};
use strum::VariantArray;

use super::modal::MenuFrame;
use crate::game::{
    settings::{BindableAction, KeyBindings, Settings, key_label},
    ui::{
        controls::UiControls,
        root::RootUi,
        widgets::{self, add_full_width, button},
    },
};

/// The action that waits for a key.
#[derive(Resource, Default)]
pub(super) struct PendingRebind(Option<BindableAction>);

pub(super) fn cancel_rebind(mut pending: ResMut<PendingRebind>) {
    pending.0 = None;
}

/// Reads Bevy's key codes, since bindings are by position and egui reports characters.
pub(super) fn capture_key(
    root: Res<RootUi>,
    keys: Res<ButtonInput<KeyCode>>,
    mut pending: ResMut<PendingRebind>,
    mut settings: ResMut<Settings>,
) {
    // A repeated pass would take the key that chose the action for the new binding.
    let is_first_pass = root.ctx().current_pass_index() == 0;
    let Some(&key) = keys.get_just_pressed().next().filter(|_| is_first_pass) else {
        return;
    };
    if let Some(action) = pending.0.take() {
        if key != KeyCode::Escape {
            settings.bindings.bind(action, key);
        }
        // Otherwise Space or Enter would also press the focused button.
        let is_key = |event: &egui::Event| matches!(event, egui::Event::Key { .. });
        root.ctx()
            .input_mut(|input| input.events.retain(|event| !is_key(event)));
    }
}

pub(super) fn show_bindings_menu(
    mut root: ResMut<RootUi>,
    mut controls: UiControls,
    mut pending: ResMut<PendingRebind>,
) {
    let column_count = if root.is_portrait() { 1 } else { 2 };
    MenuFrame::new("Keys", 520.0).show(&root, &mut controls, |ui, controls| {
        widgets::add_help_text(
            ui,
            "Choose an action, then press its new key. Keys are named as on a US keyboard.",
        );
        ui.columns(column_count, |columns| {
            let actions = BindableAction::VARIANTS;
            for (ui, actions) in columns
                .iter_mut()
                .zip(actions.chunks(actions.len().div_ceil(column_count)))
            {
                for &action in actions {
                    show_binding(ui, action, &controls.settings.bindings, &mut pending);
                }
            }
        });
        if add_full_width(ui, button("Restore the usual keys", "")).clicked() {
            controls.settings.bindings = default();
        }
    });
    root.captures_escape = pending.0.is_some();
}

fn show_binding(
    ui: &mut Ui,
    action: BindableAction,
    bindings: &KeyBindings,
    pending: &mut PendingRebind,
) {
    let is_pending = pending.0 == Some(action);
    let keys = if is_pending {
        "Press a key".to_owned()
    } else {
        let labels: Vec<_> = bindings.effective_keys(action).map(key_label).collect();
        labels.join("  or  ")
    };
    if add_full_width(ui, button(&action.to_string(), &keys).selected(is_pending)).clicked() {
        pending.0 = Some(action);
    }
}
