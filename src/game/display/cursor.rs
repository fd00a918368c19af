//! Locks the cursor during mouse look, and releases it otherwise.

use bevy::{
    prelude::*,
    window::{CursorGrabMode, CursorOptions, PrimaryWindow, RawHandleWrapper},
};
use wgpu::rwh::RawWindowHandle;

use super::screen::update_viewport;
use crate::game::{
    player::{Autopilot, Player, ViewMode},
    schedule::GameSystems,
    settings::Settings,
    state::{AppState, Menu},
};

pub(super) fn plugin(app: &mut App) {
    // A browser may refuse or revoke the lock, so there the page manages it.
    if cfg!(not(target_family = "wasm")) {
        app.add_systems(
            Update,
            should_lock_cursor
                .pipe(update_cursor_grab)
                .after(update_viewport)
                .in_set(GameSystems::Display),
        );
    }
}

/// Whether the mouse should turn the player.
pub fn should_lock_cursor(
    settings: Res<Settings>,
    (state, menu): (Res<State<AppState>>, Res<State<Menu>>),
    manual_players: Query<&Player, Without<Autopilot>>,
    windows: Query<&Window, With<PrimaryWindow>>,
) -> bool {
    *state == AppState::Playing
        && *menu == Menu::Closed
        && manual_players
            .iter()
            .any(|player| player.view_mode(&settings) == ViewMode::FirstPerson)
        && windows.iter().any(|window| window.focused)
        && !settings.drags_to_look
}

fn update_cursor_grab(
    In(should_lock): In<bool>,
    window: Single<(&mut Window, &mut CursorOptions, &RawHandleWrapper), With<PrimaryWindow>>,
) {
    let (mut window, mut cursor, handle) = window.into_inner();
    if cursor.visible != should_lock {
        return;
    }
    // macOS locks the cursor where it is, even outside the window, where a click would take the
    // focus away. Wayland rejects a request to move it.
    if should_lock && !matches!(handle.get_window_handle(), RawWindowHandle::Wayland(_)) {
        let center = window.size() / 2.0;
        window.set_cursor_position(Some(center));
    }
    cursor.visible = !should_lock;
    cursor.grab_mode = if should_lock {
        CursorGrabMode::Locked
    } else {
        CursorGrabMode::None
    };
}
