//! Decides whether input belongs to the UI or to the game.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::game::state::Menu;

/// The input that the UI uses, which the game must ignore.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct UiInputCapture {
    /// A widget has the keyboard focus.
    pub has_keyboard: bool,
    /// The pointer is over a panel, or is dragging a widget.
    pub has_pointer: bool,
    /// Esc would close a popup or cancel a rebinding.
    pub has_escape: bool,
}

#[derive(SystemParam)]
pub(super) struct InputGate<'w> {
    capture: Res<'w, UiInputCapture>,
    menu: Res<'w, State<Menu>>,
    keys: Res<'w, ButtonInput<KeyCode>>,
}

impl InputGate<'_> {
    /// Whether actions are ignored: in a menu or a widget, or as part of a chord such as Ctrl+C.
    pub fn is_blocked(&self) -> bool {
        use KeyCode::{AltLeft, AltRight, ControlLeft, ControlRight, SuperLeft, SuperRight};
        let modifiers = [
            ControlLeft,
            ControlRight,
            AltLeft,
            AltRight,
            SuperLeft,
            SuperRight,
        ];
        self.capture.has_keyboard
            || *self.menu != Menu::Closed
            || self.keys.any_pressed(modifiers)
            // A quick chord can be over within one frame.
            || self.keys.any_just_released(modifiers)
    }
}
