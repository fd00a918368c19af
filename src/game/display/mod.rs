//! Gets frames to the screen: the camera, the window, the render quality and the frame rate.

pub mod idle;
pub mod quality;

mod cursor;
mod monitor;
mod projection;
mod screen;
mod software_rendering;
mod window;

use bevy::prelude::*;

#[cfg(target_family = "wasm")]
pub(super) use self::cursor::should_lock_cursor;
pub(super) use self::{
    projection::OffAxisProjection,
    quality::{QualityLevel, RenderSettings},
    screen::{SceneResolution, ScreenCamera},
    window::describe_window,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        idle::plugin,
        quality::plugin,
        screen::plugin,
        window::plugin,
        cursor::plugin,
        software_rendering::SoftwareRenderingPlugin,
    ));
}
