//! The modal menus, with one system for each.

mod bindings;
mod calendar;
mod campaign;
mod export;
mod modal;
mod pause;
mod saved_sessions;
mod settings;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::root::UiSystems;
use crate::game::state::Menu;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<bindings::PendingRebind>()
        .add_systems(OnExit(Menu::Bindings), bindings::cancel_rebind)
        .add_systems(
            EguiPrimaryContextPass,
            (
                pause::show_pause_menu.run_if(in_state(Menu::Pause)),
                campaign::show_campaign_menu.run_if(in_state(Menu::Campaign)),
                calendar::show_calendar_menu.run_if(in_state(Menu::Calendar)),
                saved_sessions::show_saved_sessions_menu.run_if(in_state(Menu::SavedSessions)),
                settings::show_settings_menu.run_if(in_state(Menu::Settings)),
                (bindings::capture_key, bindings::show_bindings_menu)
                    .chain()
                    .run_if(in_state(Menu::Bindings)),
                export::show_export_menu.run_if(in_state(Menu::Export)),
            )
                .chain()
                .in_set(UiSystems::Menus),
        );
}
