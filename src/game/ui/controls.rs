//! Connects widgets to the events of other plugins.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{Button, Response, Ui};

use super::widgets::{add_full_width, button};
use crate::game::{
    input::InputDevice,
    settings::{BindableAction, Settings},
};

/// Triggers events, and labels their shortcuts.
#[derive(SystemParam)]
pub(super) struct UiControls<'w, 's> {
    commands: Commands<'w, 's>,
    pub settings: ResMut<'w, Settings>,
    pub device: Res<'w, InputDevice>,
}

impl UiControls<'_, '_> {
    pub fn trigger<'a>(&mut self, event: impl Event<Trigger<'a>: Default>) {
        self.commands.trigger(event);
    }

    /// Gives a widget its tooltip, and triggers `event` when it is clicked.
    pub fn trigger_on_click<'a>(
        &mut self,
        response: Response,
        tooltip: &str,
        event: impl Event<Trigger<'a>: Default>,
    ) {
        if response.on_hover_text(tooltip).clicked() {
            self.trigger(event);
        }
    }

    /// Adds a full-width button that triggers `event`.
    pub fn add_button<'a>(
        &mut self,
        ui: &mut Ui,
        button: Button,
        tooltip: &str,
        event: impl Event<Trigger<'a>: Default>,
    ) {
        self.trigger_on_click(add_full_width(ui, button), tooltip, event);
    }

    /// The label of the key or gamepad button of `action`.
    pub fn shortcut(&self, action: BindableAction) -> String {
        self.device.label(action, &self.settings.bindings)
    }

    /// The label of the input that closes a menu.
    pub fn cancel_shortcut(&self) -> &'static str {
        match *self.device {
            InputDevice::Keyboard => "Esc",
            InputDevice::Gamepad => "B",
            InputDevice::Touch => "",
        }
    }

    /// A button that shows the shortcut of `action`.
    pub fn shortcut_button(&self, text: &str, action: BindableAction) -> Button<'static> {
        button(text, &self.shortcut(action))
    }
}
