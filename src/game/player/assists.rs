//! Help for a lost player: the map, the hint and the teleport.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::{
    components::{Autopilot, FADE_SECONDS, GameplayEvent, Player},
    puzzle::Undo,
};
use crate::{
    game::{
        input::ShortcutAppExt, notification::Notifications, settings::BindableAction,
        state::AppState,
    },
    gameplay::{Prompt, Session},
    world::layout::direction_vector,
};

pub(super) fn plugin(app: &mut App) {
    const PLAYING: &[AppState] = &[AppState::Playing];
    app.add_shortcut(PLAYING, BindableAction::Map, ToggleMap)
        .add_shortcut(PLAYING, BindableAction::Hint, TakeHint)
        .add_shortcut(PLAYING, BindableAction::Teleport, Teleport)
        .add_observer(on_toggle_map)
        .add_observer(on_take_hint)
        .add_observer(on_teleport);
}

/// Opens or closes the full map.
#[derive(Event, Clone, Copy, Debug)]
pub struct ToggleMap;

/// Highlights the next segment of the optimal path.
#[derive(Event, Clone, Copy, Debug)]
pub struct TakeHint;

/// Returns to the last junction with an unexplored exit. In a puzzle, it undoes.
#[derive(Event, Clone, Copy, Debug)]
pub struct Teleport;

fn on_toggle_map(_: On<ToggleMap>, mut player: Single<&mut Player>) {
    player.is_map_open ^= true;
    player.session.complete_prompt(Prompt::Map);
}

fn on_take_hint(
    _: On<TakeHint>,
    mut player: Single<&mut Player>,
    mut notifications: ResMut<Notifications>,
    mut events: MessageWriter<GameplayEvent>,
) {
    events.write_batch(player.session.take_hint().then_some(GameplayEvent::Hint));
    if player.session.puzzle().is_none()
        && let Some(direction) = describe_hint_direction(&player.session)
    {
        notifications.info(format!("Follow the gold studs {direction}."));
    }
}

/// The highlighted path may begin outside the field of view.
fn describe_hint_direction(session: &Session) -> Option<&'static str> {
    let walker = session.walker();
    let direction =
        (session.hint_path().iter()).find_map(|next| walker.place.at.direction_to(next.at))?;
    let angle = walker.forward().angle_to(direction_vector(direction));
    Some(match (angle / FRAC_PI_2).round() as i8 {
        0 => "ahead",
        1 => "to your right",
        -1 => "to your left",
        _ => "behind you",
    })
}

fn on_teleport(
    _: On<Teleport>,
    mut commands: Commands,
    mut player: Single<&mut Player, Without<Autopilot>>,
    mut notifications: ResMut<Notifications>,
    mut events: MessageWriter<GameplayEvent>,
) {
    if player.session.puzzle().is_some() {
        commands.trigger(Undo);
    } else if player.session.teleport_to_junction() {
        (player.last_step, player.fade_remaining) = (default(), FADE_SECONDS);
        events.write(GameplayEvent::Teleport);
    } else {
        notifications.info("No untried way lies behind you.");
    }
}
