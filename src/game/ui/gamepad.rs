//! Translates gamepad buttons into egui's keyboard navigation.

use bevy::prelude::*;
use bevy_egui::egui::{Context, Event, FocusDirection, Key, Memory, Modifiers, Popup};

use super::root::RootUi;

pub(super) fn navigate_with_gamepad(root: Res<RootUi>, gamepads: Query<&Gamepad>) {
    let context = root.ctx();
    // egui may repeat a pass, and a press counts once.
    if context.current_pass_index() > 0 {
        return;
    }
    for button in gamepads.iter().flat_map(Gamepad::get_just_pressed) {
        let move_focus = |direction| context.memory_mut(|memory| memory.move_focus(direction));
        match button {
            GamepadButton::DPadDown => move_focus(FocusDirection::Next),
            GamepadButton::DPadUp => move_focus(FocusDirection::Previous),
            GamepadButton::DPadLeft => press_key(context, Key::ArrowLeft),
            GamepadButton::DPadRight => press_key(context, Key::ArrowRight),
            GamepadButton::South => press_key(context, Key::Enter),
            GamepadButton::East => {
                Popup::close_all(context);
                context.memory_mut(Memory::stop_text_input);
            }
            _ => {}
        }
    }
}

fn press_key(context: &Context, key: Key) {
    context.input_mut(|input| {
        input.events.push(Event::Key {
            key,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers: Modifiers::NONE,
        });
    });
}
