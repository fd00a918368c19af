//! Which sounds start, and when their entities are despawned.

use bevy::prelude::*;
use weave_maze::{game::audio::PlayingSound, gameplay::InitialView, synth::Sound};

use super::support::{GameFixture, WEAVE_CODE};

fn launch_with_audio(start: InitialView) -> GameFixture {
    let mut game = GameFixture::with_audio(WEAVE_CODE, start);
    while list_sounds(&mut game).is_empty() {
        game.wait_until_idle();
    }
    game
}

fn list_sounds(game: &mut GameFixture) -> Vec<Sound> {
    let world = game.app.world_mut();
    world
        .query::<&PlayingSound>()
        .iter(world)
        .map(|playing| playing.0)
        .collect()
}

#[test]
fn gameplay_starts_sounds_that_later_expire() {
    let mut game = launch_with_audio(InitialView::Walk);
    game.tap_key(KeyCode::KeyH);
    game.hold_key(KeyCode::KeyW, 1.0);
    let sounds = list_sounds(&mut game);
    assert!(
        sounds.contains(&Sound::Hint) && sounds.contains(&Sound::Footstep),
        "{sounds:?}"
    );
    game.advance_time(5.0);
    assert_eq!(list_sounds(&mut game), [Sound::Water]);
}

#[test]
fn generation_ticks_are_rate_limited_and_mute_stops_them() {
    let mut game = launch_with_audio(InitialView::Watch);
    game.advance_time(2.0);
    let tick_count = list_sounds(&mut game)
        .iter()
        .filter(|&&sound| sound == Sound::Tick)
        .count();
    assert!((5..=24).contains(&tick_count), "{tick_count}");
    game.tap_key(KeyCode::F10);
    game.advance_time(5.0);
    assert_eq!(list_sounds(&mut game), [Sound::Water]);
}
