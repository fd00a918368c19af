//! Tracks which device the player uses, so that prompts name the right controls.

use bevy::prelude::*;

use crate::game::{
    frame::Activity,
    settings::{BindableAction, KeyBindings, key_label},
};

/// The largest deflection of a stick at rest. `XInput` specifies 0.24 and 0.265.
pub(super) const DEAD_ZONE: f32 = 0.27;

/// The device of the latest input.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum InputDevice {
    /// A key or the mouse.
    #[default]
    Keyboard,
    /// A gamepad.
    Gamepad,
    /// A touch screen.
    Touch,
}

impl InputDevice {
    /// The label of the key or button for `action`. It is empty if there is none.
    pub fn label(self, action: BindableAction, bindings: &KeyBindings) -> String {
        match self {
            Self::Keyboard => bindings.effective_keys(action).next().map(key_label),
            Self::Gamepad => action
                .gamepad_binding()
                .map(|binding| binding.label().to_owned()),
            Self::Touch => None,
        }
        .unwrap_or_default()
    }
}

pub(super) fn track_active_device(
    keys: Res<ButtonInput<KeyCode>>,
    buttons: Res<ButtonInput<MouseButton>>,
    touches: Res<Touches>,
    gamepads: Query<&Gamepad>,
    activity: Res<Activity>,
    mut device: ResMut<InputDevice>,
) {
    let active = if touches.any_just_pressed() || touches.iter().next().is_some() {
        InputDevice::Touch
    } else if is_in_use(&keys) || is_in_use(&buttons) {
        InputDevice::Keyboard
    } else if gamepads.iter().any(is_gamepad_active) {
        InputDevice::Gamepad
    } else {
        return;
    };
    device.set_if_neq(active);
    activity.keep_awake();
}

fn is_in_use<T: Copy + Eq + std::hash::Hash + Send + Sync>(input: &ButtonInput<T>) -> bool {
    input.get_pressed().len() + input.get_just_pressed().len() > 0
}

fn is_gamepad_active(gamepad: &Gamepad) -> bool {
    let sticks = [gamepad.left_stick(), gamepad.right_stick()];
    is_in_use(gamepad.digital()) || sticks.iter().any(|stick| stick.length() > DEAD_ZONE)
}
