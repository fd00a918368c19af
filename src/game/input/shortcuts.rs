//! Lets a plugin trigger one of its events from a bindable action.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_enhanced_input::prelude::*;

use super::capture::InputGate;
use crate::game::{
    settings::{BindableAction, Settings},
    state::AppState,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ShortcutRegistry>()
        .add_observer(on_shortcut_pressed);
}

/// Registers shortcuts.
pub trait ShortcutAppExt {
    /// Triggers `event` when a key or button of `action` is pressed in one of `states`.
    fn add_shortcut<E>(
        &mut self,
        states: &'static [AppState],
        action: BindableAction,
        event: E,
    ) -> &mut Self
    where
        E: for<'a> Event<Trigger<'a>: Default> + Clone;
}

impl ShortcutAppExt for App {
    fn add_shortcut<E>(
        &mut self,
        states: &'static [AppState],
        action: BindableAction,
        event: E,
    ) -> &mut Self
    where
        E: for<'a> Event<Trigger<'a>: Default> + Clone,
    {
        let shortcut = Shortcut {
            states,
            action,
            trigger: Arc::new(move |commands| commands.trigger(event.clone())),
        };
        self.world_mut()
            .resource_mut::<ShortcutRegistry>()
            .push(shortcut);
        self
    }
}

#[derive(Resource, Default, Deref, DerefMut)]
pub(super) struct ShortcutRegistry(Vec<Shortcut>);

/// An input action that triggers an event.
#[derive(Component, InputAction, Clone)]
#[action_output(bool)]
pub(super) struct Shortcut {
    pub states: &'static [AppState],
    pub action: BindableAction,
    trigger: Arc<dyn Fn(&mut Commands) + Send + Sync>,
}

/// The gate is checked here, not in the context, so that a key held while a menu closes does not fire.
fn on_shortcut_pressed(
    fire: On<Fire<Shortcut>>,
    mut commands: Commands,
    gate: InputGate,
    keys: Res<ButtonInput<KeyCode>>,
    settings: Res<Settings>,
    shortcuts: Query<(&Shortcut, &ActionEvents)>,
) -> Result {
    let (shortcut, events) = shortcuts.get(fire.action)?;
    // Taps in consecutive frames look like one long press to the action.
    let is_pressed_again =
        keys.any_just_pressed(settings.bindings.keys(shortcut.action).iter().copied());
    if (events.contains(ActionEvents::START) || is_pressed_again) && !gate.is_blocked() {
        (shortcut.trigger)(&mut commands);
    }
    Ok(())
}
