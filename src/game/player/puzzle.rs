//! The commands of a puzzle that work in any view: use a switch, undo and restart.

use bevy::prelude::*;

use super::{
    components::{Autopilot, AutopilotPaused, GameplayEvent, Player},
    lifecycle::RestartSession,
};
use crate::{
    game::{
        input::ShortcutAppExt, notification::Notifications, schedule::GameSystems,
        settings::BindableAction, state::AppState,
    },
    gameplay::SessionEvent,
    puzzle::Obstacle,
};

pub(super) fn plugin(app: &mut App) {
    const PLAYING: &[AppState] = &[AppState::Playing];
    app.add_shortcut(PLAYING, BindableAction::Walk, UseSwitch)
        .add_shortcut(PLAYING, BindableAction::PlayPause, UseSwitch)
        .add_shortcut(PLAYING, BindableAction::Undo, Undo)
        .add_shortcut(PLAYING, BindableAction::Replay, RestartPuzzle)
        .add_observer(on_use_switch)
        .add_observer(on_undo)
        .add_observer(on_restart_puzzle)
        .add_systems(
            Update,
            (start_puzzle_autopilot, explain_obstacles)
                .chain()
                .in_set(GameSystems::Input),
        );
}

/// Uses the wheel or lever that the player stands on.
#[derive(Event, Clone, Copy, Debug)]
pub struct UseSwitch;

/// Takes back the last command of a puzzle.
#[derive(Event, Clone, Copy, Debug)]
pub struct Undo;

/// One key restarts only a puzzle. A classic session is too long to discard without the menu.
#[derive(Event, Clone, Copy, Debug)]
struct RestartPuzzle;

fn on_use_switch(_: On<UseSwitch>, mut player: Single<&mut Player, Without<Autopilot>>) {
    player.session.use_switch();
}

fn on_undo(_: On<Undo>, mut player: Single<&mut Player, Without<Autopilot>>) {
    if player.session.undo() {
        player.last_step = default();
    }
}

fn on_restart_puzzle(_: On<RestartPuzzle>, mut commands: Commands, player: Single<&Player>) {
    if player.session.puzzle().is_some() {
        commands.trigger(RestartSession);
    }
}

fn start_puzzle_autopilot(
    mut player: Single<&mut Player, (With<Autopilot>, Without<AutopilotPaused>)>,
) {
    let session = &mut player.session;
    if session.puzzle().is_some() && session.score().is_none() && !session.is_moving() {
        session.play_solution();
    }
}

fn explain_obstacles(
    mut events: MessageReader<GameplayEvent>,
    mut notifications: ResMut<Notifications>,
) {
    for event in events.read() {
        if let GameplayEvent::Session(SessionEvent::Blocked { obstacle, .. }) = event {
            notifications.info(match obstacle {
                Obstacle::FloodedTunnel => "The tunnel that way is under water.",
                Obstacle::ClosedBridge => "The bridge that way is shut until the tide is high.",
                Obstacle::Thread => "Your thread already lies there.",
                Obstacle::LockedGoal => "The gate is shut until you have every lantern.",
                Obstacle::OutsideMaze => continue,
            });
        }
    }
}
