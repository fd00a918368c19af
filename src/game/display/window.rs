//! The window: its initial size, and full screen mode.

use bevy::{
    prelude::*,
    window::{Monitor, MonitorSelection, PrimaryWindow, WindowMode},
};

use super::monitor::CurrentMonitor;
use crate::{
    game::{input::ToggleFullscreen, launch::Launch},
    gameplay::PlayOptions,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreStartup, apply_window_size)
        .add_observer(toggle_fullscreen);
}

/// The primary window for `options`.
pub fn describe_window(options: &PlayOptions) -> Window {
    Window {
        title: "Weave Maze".into(),
        name: Some("weave-maze".into()),
        resolution: options.window.pixels().into(),
        mode: select_mode(options.fullscreen),
        fit_canvas_to_parent: true,
        ..default()
    }
}

/// Bevy creates a window at its size in logical pixels, but `--window` is in physical pixels.
fn apply_window_size(
    launch: Res<Launch>,
    monitor: CurrentMonitor,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
) {
    // In a browser, the page determines the size.
    if window.mode != WindowMode::Windowed || cfg!(target_family = "wasm") {
        return;
    }
    let max_size = monitor.get().map(Monitor::physical_size);
    let size = UVec2::from(launch.options.window.pixels()).min(max_size.unwrap_or(UVec2::MAX));
    window.resolution.set_physical_resolution(size.x, size.y);
}

fn toggle_fullscreen(
    _: On<ToggleFullscreen>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
) {
    window.mode = select_mode(window.mode == WindowMode::Windowed);
}

fn select_mode(is_fullscreen: bool) -> WindowMode {
    if is_fullscreen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    }
}
