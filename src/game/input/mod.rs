//! Keys, gamepads, the mouse and touches, read as actions and gestures.

mod actions;
mod capture;
mod context;
mod device;
mod pointer;
mod shortcuts;
mod touch;

use bevy::prelude::*;
use bevy_enhanced_input::prelude::*;
use strum::VariantArray;

pub use self::{
    actions::{ActionInput, Cancel, GamepadCancel},
    capture::UiInputCapture,
    device::InputDevice,
    pointer::{LookDelta, OrbitGesture},
    shortcuts::ShortcutAppExt,
    touch::TouchStick,
};
use super::{schedule::GameSystems, settings::BindableAction, state::AppState};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(EnhancedInputPlugin)
        .init_resource::<UiInputCapture>()
        .init_resource::<InputDevice>()
        .init_resource::<TouchStick>()
        .init_resource::<OrbitGesture>()
        .add_message::<LookDelta>()
        .add_message::<CursorMoved>()
        .add_plugins((shortcuts::plugin, context::plugin))
        .add_shortcut(
            AppState::VARIANTS,
            BindableAction::Fullscreen,
            ToggleFullscreen,
        )
        .add_systems(
            PreUpdate,
            (
                device::track_active_device,
                pointer::read_mouse,
                touch::read_touches,
            )
                .chain()
                .in_set(GameSystems::ReadDevices),
        );
}

/// Switches between a window and the full screen.
#[derive(Event, Clone, Copy, Debug)]
pub struct ToggleFullscreen;
