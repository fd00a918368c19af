//! Gathers the player's intent before the fixed steps, and simulates the session inside them.

use bevy::prelude::*;

use super::{
    autosave::SessionFinished,
    components::{Autopilot, AutopilotPaused, GameplayEvent, Player},
    view::ViewMode,
};
use crate::{
    game::{
        frame::keep_awake,
        input::{ActionInput, LookDelta, TouchStick},
        schedule::GameSystems,
        settings::Settings,
        state::{AppState, Menu},
    },
    gameplay::SessionEvent,
    world::{Intent, Walker},
};

/// Radians for each mouse count, at a sensitivity of 1.
const MOUSE_TURN: f32 = 0.0016;
/// Radians per second that a key or a stick changes the pitch.
const PITCH_SPEED: f32 = 1.4;
const MAX_PITCH: f32 = 1.35;
/// Turn input for each radian between the figure's heading and its movement.
const FIGURE_TURN_GAIN: f32 = 4.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        RunFixedMainLoop,
        read_movement_input.in_set(RunFixedMainLoopSystems::BeforeFixedMainLoop),
    )
    .add_systems(FixedUpdate, (steer_autopilot, update_session).chain())
    .add_systems(
        Update,
        (
            enable_touch_stick,
            keep_awake.run_if(in_state(AppState::Playing).and_then(in_state(Menu::Closed))),
        )
            .in_set(GameSystems::Player),
    );
}

fn enable_touch_stick(
    state: Res<State<AppState>>,
    settings: Res<Settings>,
    players: Query<&Player>,
    mut stick: ResMut<TouchStick>,
) {
    let moves_freely = |player: &Player| player.view_mode(&settings) != ViewMode::Board;
    stick.is_enabled = *state == AppState::Playing && players.iter().any(moves_freely);
}

fn read_movement_input(
    time: Res<Time>,
    input: ActionInput,
    settings: Res<Settings>,
    mut look_deltas: MessageReader<LookDelta>,
    player: Option<Single<&mut Player, Without<Autopilot>>>,
) {
    let look_delta: Vec2 = look_deltas.read().map(|delta| delta.0).sum();
    let Some(mut player) = player.filter(|player| player.session.score().is_none()) else {
        return;
    };
    let (stride, turn) = match player.view_mode(&settings) {
        ViewMode::Board => default(),
        ViewMode::FirstPerson => {
            // Mouse look applies at once. Waiting for a fixed step would be felt as lag.
            let look_delta = look_delta * MOUSE_TURN * settings.sensitivity;
            player.session.turn(look_delta.x);
            let pitch_delta = input.look().y * PITCH_SPEED * time.delta_secs() - look_delta.y;
            let pitch_delta = if settings.inverts_look {
                -pitch_delta
            } else {
                pitch_delta
            };
            player.pitch = (player.pitch + pitch_delta).clamp(-MAX_PITCH, MAX_PITCH);
            (input.movement(), input.look().x)
        }
        ViewMode::Overhead => {
            let direction = input.movement() + Vec2::X * input.look().x;
            world_to_local_input(player.session.walker(), vec2(direction.x, -direction.y))
        }
    };
    player.intent = Intent {
        stride,
        turn,
        sprint: input.is_sprinting(),
    };
}

/// The stride and the turn that move `walker` along `direction` (east, south).
fn world_to_local_input(walker: &Walker, direction: Vec2) -> (Vec2, f32) {
    let forward = walker.forward();
    let stride = vec2(forward.perp_dot(direction), forward.dot(direction));
    if direction == Vec2::ZERO {
        (stride, 0.0)
    } else {
        (stride, stride.x.atan2(stride.y) * FIGURE_TURN_GAIN)
    }
}

fn steer_autopilot(player: Single<(&mut Player, &mut Autopilot), Without<AutopilotPaused>>) {
    let (mut player, mut autopilot) = player.into_inner();
    if player.session.puzzle().is_none() {
        player.intent = autopilot.steer(player.session.walker(), &player.session.maze().grid);
    }
}

fn update_session(
    mut commands: Commands,
    time: Res<Time>,
    menu: Res<State<Menu>>,
    mut player: Single<&mut Player>,
    mut next_state: ResMut<NextState<AppState>>,
    mut gameplay_events: MessageWriter<GameplayEvent>,
) {
    let (position, forward) = (player.session.position(), player.session.walker().forward());
    if *menu == Menu::Closed {
        let intent = player.intent;
        let events = player.session.tick(intent, time.delta_secs());
        if events.contains(&SessionEvent::Finished) {
            commands.trigger(SessionFinished);
            next_state.set_if_different(AppState::Results);
        }
        gameplay_events.write_batch(events.into_iter().map(GameplayEvent::Session));
    }
    let rotation = forward.angle_to(player.session.walker().forward());
    player.last_step = (player.session.position() - position, rotation);
    player.fade_remaining = (player.fade_remaining - time.delta_secs()).max(0.0);
}
