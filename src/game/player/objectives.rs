//! The lanterns and the gate, as entities that mirror the session.

use bevy::prelude::*;

use super::components::{GameplayEvent, Player};
use crate::{
    game::{maze::MazeLoaded, notification::Notifications, schedule::GameSystems},
    gameplay::SessionEvent,
    maze::Place,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(respawn_gate).add_systems(
        Update,
        (sync_lanterns, sync_gate, announce_open_gate).in_set(GameSystems::Player),
    );
}

/// A lantern that the player has yet to collect.
#[derive(Component, Clone, Copy, Debug)]
pub struct Lantern {
    /// Where it hangs.
    pub place: Place,
}

/// The gate at the goal of the current maze.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Gate {
    /// Whether reaching it ends the session.
    pub is_open: bool,
}

fn respawn_gate(_: On<MazeLoaded>, mut commands: Commands, gates: Query<Entity, With<Gate>>) {
    for gate in &gates {
        commands.entity(gate).despawn();
    }
    commands.spawn((Name::new("Gate"), Gate { is_open: true }));
}

fn sync_gate(player: Option<Single<&Player>>, mut gate: Single<&mut Gate>) {
    let is_open = player.is_none_or(|player| player.session.is_gate_open());
    gate.set_if_neq(Gate { is_open });
}

fn sync_lanterns(
    mut commands: Commands,
    player: Option<Single<&Player>>,
    lanterns: Query<(Entity, &Lantern)>,
) {
    let all = player
        .as_ref()
        .map_or_default(|player| player.session.lanterns());
    let uncollected = all.iter().filter(|lantern| !lantern.collected);
    let mut missing: Vec<Place> = uncollected.map(|lantern| lantern.place).collect();
    for (entity, lantern) in &lanterns {
        match missing.iter().position(|&place| place == lantern.place) {
            Some(index) => _ = missing.swap_remove(index),
            None => commands.entity(entity).despawn(),
        }
    }
    for place in missing {
        commands.spawn((Name::new("Lantern"), Lantern { place }));
    }
}

fn announce_open_gate(
    mut events: MessageReader<GameplayEvent>,
    mut notifications: ResMut<Notifications>,
    player: Single<&Player>,
) {
    // On a board the gate is in view.
    let is_board = player.session.puzzle().is_some();
    for event in events.read() {
        if !is_board && *event == GameplayEvent::Session(SessionEvent::GateOpened) {
            notifications.info("The gate is open. Head for the golden beacon.");
        }
    }
}
