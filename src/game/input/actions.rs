//! The actions that are not shortcuts: analog ones, and those that cannot be rebound.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_enhanced_input::prelude::*;

use super::capture::InputGate;
use crate::game::settings::{BindableAction, Settings};

/// Right and forward.
#[derive(InputAction)]
#[action_output(Vec2)]
pub(super) struct Movement;

/// Right and up.
#[derive(InputAction)]
#[action_output(Vec2)]
pub(super) struct Look;

/// Positive zooms in.
#[derive(InputAction)]
#[action_output(f32)]
pub(super) struct Zoom;

#[derive(InputAction)]
#[action_output(bool)]
pub(super) struct Sprint;

/// Esc, or Start while playing. It cannot be rebound, so a menu can always be left.
#[derive(InputAction)]
#[action_output(bool)]
pub struct Cancel;

/// The gamepad's B button, which closes a menu but never opens one.
#[derive(InputAction)]
#[action_output(bool)]
pub struct GamepadCancel;

/// Reads the analog actions. Each is zero while the UI has the keyboard.
#[derive(SystemParam)]
pub struct ActionInput<'w, 's> {
    gate: InputGate<'w>,
    keys: Res<'w, ButtonInput<KeyCode>>,
    settings: Res<'w, Settings>,
    movement: Query<'w, 's, &'static Action<Movement>>,
    look: Query<'w, 's, &'static Action<Look>>,
    zoom: Query<'w, 's, &'static Action<Zoom>>,
    sprint: Query<'w, 's, &'static Action<Sprint>>,
}

impl ActionInput<'_, '_> {
    /// Right and forward, each from -1 to 1.
    pub fn movement(&self) -> Vec2 {
        self.read(&self.movement).clamp(Vec2::NEG_ONE, Vec2::ONE)
    }

    /// Right and up, each from -1 to 1.
    pub fn look(&self) -> Vec2 {
        self.read(&self.look).clamp(Vec2::NEG_ONE, Vec2::ONE)
    }

    /// From -1 to zoom out to 1 to zoom in.
    pub fn zoom(&self) -> f32 {
        self.read(&self.zoom).clamp(-1.0, 1.0)
    }

    /// Whether sprint is held.
    pub fn is_sprinting(&self) -> bool {
        self.read(&self.sprint)
    }

    /// Whether a key that moves or turns went down in this frame, even if it was down in the last.
    pub fn is_direction_key_just_pressed(&self) -> bool {
        use BindableAction::{Back, Forward, Left, Right, TurnLeft, TurnRight};
        let actions = [Forward, Back, Left, Right, TurnLeft, TurnRight].into_iter();
        (self.keys).any_just_pressed(
            actions.flat_map(|action| self.settings.bindings.effective_keys(action)),
        )
    }

    fn read<A: InputAction>(&self, query: &Query<&Action<A>>) -> A::Output {
        let action = query.single().ok().filter(|_| !self.gate.is_blocked());
        action.map_or_default(|action| **action)
    }
}
