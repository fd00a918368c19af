//! The panels, menus and overlays. Each is one system, gated by state, that triggers events.

mod clipboard;
mod controls;
mod gamepad;
mod hud;
mod menus;
mod notifications;
mod panel;
mod results;
mod root;
mod style;
mod widgets;

use bevy::{asset::AssetEventSystems, prelude::*};
use bevy_egui::{EguiGlobalSettings, EguiPlugin, EguiPostUpdateSet, EguiPrimaryContextPass};

use self::root::{RootUi, UiSystems};
use super::{frame::LayoutPending, state::AppState};

pub(super) fn plugin(app: &mut App) {
    let egui_plugin = EguiPlugin {
        // The UI has one texture, and a software renderer samples a binding array very slowly.
        bindless_mode_array_size: None,
    };
    app.add_plugins((egui_plugin, panels_plugin))
        .insert_resource(EguiGlobalSettings {
            auto_create_primary_context: false,
            ..default()
        })
        .init_resource::<LayoutPending>()
        // Otherwise a glyph that is new to the font atlas would be missing for one frame.
        .configure_sets(
            PostUpdate,
            EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems),
        )
        .add_systems(
            EguiPrimaryContextPass,
            root::fit_zoom.before(root::begin_pass),
        );
}

/// The systems of [`EguiPrimaryContextPass`]. They need one entity with an `EguiContext`, but no renderer.
pub fn panels_plugin(app: &mut App) {
    let sets = (
        UiSystems::Input,
        UiSystems::Panel,
        UiSystems::Hud,
        UiSystems::Results,
        UiSystems::Menus,
        UiSystems::Notifications,
    );
    app.configure_sets(
        EguiPrimaryContextPass,
        sets.chain()
            .after(root::begin_pass)
            .before(root::end_pass)
            .run_if(resource_exists::<RootUi>),
    )
    .add_plugins((clipboard::plugin, panel::plugin, hud::plugin, menus::plugin))
    .add_systems(
        EguiPrimaryContextPass,
        (
            root::begin_pass,
            (gamepad::navigate_with_gamepad, clipboard::handle_paste)
                .chain()
                .in_set(UiSystems::Input),
            results::show_results
                .in_set(UiSystems::Results)
                .run_if(in_state(AppState::Results)),
            notifications::show_notifications.in_set(UiSystems::Notifications),
            root::end_pass.run_if(resource_exists::<RootUi>),
        ),
    );
}
