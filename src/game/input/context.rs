//! Spawns the input context of each [`AppState`], with the bindings of the settings.

use bevy::prelude::*;
use bevy_enhanced_input::prelude::*;

use super::{
    actions::{Cancel, GamepadCancel, Look, Movement, Sprint, Zoom},
    device::DEAD_ZONE,
    shortcuts::{Shortcut, ShortcutRegistry},
    touch::TouchInputs,
};
use crate::game::{
    schedule::GameSystems,
    settings::{BindableAction, GamepadBinding, KeyBindings, Settings},
    state::AppState,
};

pub(super) fn plugin(app: &mut App) {
    app.add_input_context::<GameContext>()
        .init_resource::<TouchInputs>()
        .add_systems(Update, respawn_context.in_set(GameSystems::Input));
}

/// The one input context, and what it was built from.
#[derive(Component)]
struct GameContext {
    state: AppState,
    bindings: KeyBindings,
}

fn respawn_context(
    mut commands: Commands,
    state: Res<State<AppState>>,
    settings: Res<Settings>,
    shortcuts: Res<ShortcutRegistry>,
    touch: Res<TouchInputs>,
    current: Option<Single<(Entity, &GameContext)>>,
) {
    let (state, bindings) = (*state.get(), &settings.bindings);
    if let Some((entity, context)) = current.as_deref() {
        if context.state == state && context.bindings == *bindings {
            return;
        }
        commands.entity(*entity).despawn();
    }
    let context = GameContext {
        state,
        bindings: bindings.clone(),
    };
    let mut builder = ContextBuilder {
        context: commands.spawn(context).id(),
        commands,
        bindings,
    };
    builder.spawn_analog_actions(&touch);
    builder.spawn_cancel_actions(state);
    for shortcut in shortcuts
        .iter()
        .filter(|shortcut| shortcut.states.contains(&state))
    {
        let action = builder.spawn_button::<Shortcut>();
        // Of two shortcuts on one gamepad button, the one registered first takes the press.
        let settings = ActionSettings {
            consume_input: true,
            require_reset: true,
            ..default()
        };
        builder
            .commands
            .entity(action)
            .insert((shortcut.clone(), settings));
        builder.bind(action, shortcut.action, ());
    }
}

struct ContextBuilder<'a, 'w, 's> {
    commands: Commands<'w, 's>,
    context: Entity,
    bindings: &'a KeyBindings,
}

impl ContextBuilder<'_, '_, '_> {
    fn spawn_analog_actions(&mut self, touch: &TouchInputs) {
        use BindableAction as B;
        let movement = self.spawn_action::<Movement>();
        self.bind_axis(movement, [B::Left, B::Right], ());
        self.bind_axis(movement, [B::Back, B::Forward], SwizzleAxis::YXZ);
        self.bind_fixed(movement, Binding::Custom(touch.movement));
        let look = self.spawn_action::<Look>();
        self.bind_axis(look, [B::TurnLeft, B::TurnRight], ());
        self.bind_axis(look, [B::LookDown, B::LookUp], SwizzleAxis::YXZ);
        let zoom = self.spawn_action::<Zoom>();
        self.bind_axis(zoom, [B::ZoomOut, B::ZoomIn], ());
        let sprint = self.spawn_action::<Sprint>();
        self.bind(sprint, B::Sprint, ());
        self.bind_fixed(sprint, Binding::Custom(touch.sprint));
    }

    fn spawn_cancel_actions(&mut self, state: AppState) {
        let cancel = self.spawn_button::<Cancel>();
        self.bind_fixed(cancel, KeyCode::Escape.into());
        if state == AppState::Playing {
            self.bind_fixed(cancel, GamepadButton::Start.into());
        }
        let gamepad_cancel = self.spawn_button::<GamepadCancel>();
        self.bind_fixed(gamepad_cancel, GamepadButton::East.into());
    }

    fn spawn_action<A: InputAction>(&mut self) -> Entity {
        let context = ActionOf::<GameContext>::new(self.context);
        self.commands.spawn((Action::<A>::new(), context)).id()
    }

    /// An action that ignores a press that began in the previous context.
    fn spawn_button<A: InputAction>(&mut self) -> Entity {
        let action = self.spawn_action::<A>();
        self.commands.entity(action).insert(ActionSettings {
            require_reset: true,
            ..default()
        });
        action
    }

    fn bind_fixed(&mut self, action: Entity, binding: Binding) {
        self.commands.spawn((binding, BindingOf(action)));
    }

    /// Binds the keys and the gamepad button of `source`.
    fn bind(&mut self, action: Entity, source: BindableAction, modifiers: impl Bundle + Clone) {
        let keys = self.bindings.effective_keys(source).map(Binding::from);
        let button = match source.gamepad_binding() {
            Some(GamepadBinding::Button(button)) => Some(button.into()),
            Some(GamepadBinding::Stick(..)) | None => None,
        };
        for binding in keys.chain(button) {
            self.commands
                .spawn((binding, BindingOf(action), modifiers.clone()));
        }
    }

    fn bind_axis(
        &mut self,
        action: Entity,
        [negative, positive]: [BindableAction; 2],
        swizzle: impl Bundle + Clone,
    ) {
        self.bind(action, negative, (Negate::all(), swizzle.clone()));
        self.bind(action, positive, swizzle.clone());
        if let Some(GamepadBinding::Stick(axis)) = positive.gamepad_binding() {
            let dead_zone = DeadZone {
                lower_threshold: DEAD_ZONE,
                ..DeadZone::new(DeadZoneKind::Axial)
            };
            self.commands
                .spawn((Binding::from(axis), BindingOf(action), dead_zone, swizzle));
        }
    }
}
