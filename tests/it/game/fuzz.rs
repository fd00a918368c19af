//! Seeded random input and events, in any state and at any time.

use std::{collections::HashSet, time::Duration};

use bevy::{input::ButtonState, prelude::*, window::WindowFocused};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use strum::VariantArray;
use weave_maze::{
    game::{
        camera::CameraRig,
        files::ExportRequest,
        input::LookDelta,
        maze::{
            ApplyPreset, MazeSource, OpenMaze, Overlays, SeekTo, SetOverlays, SetRecipe, SetSolver,
            Speed, StepBy, Timeline,
        },
        menu::OpenMenu,
        persistence::PlayerData,
        player::{EndSession, PlayMode, PlayNext, RestartSession, ResumeSession},
        settings::{KeyBindings, Settings},
        state::{AppState, Menu},
        task::CancelTasks,
    },
    gameplay::{GameMode, InitialView, campaign},
    generate::{Percent, Recipe, Seed, Span},
    maze::Size,
};

use super::support::{GameFixture, WEAVE_CODE};

fn choose_variant<T: VariantArray + Copy>(rng: &mut ChaCha8Rng) -> T {
    *T::VARIANTS.choose(rng).unwrap()
}

fn create_random_recipe(rng: &mut ChaCha8Rng) -> Recipe {
    Recipe {
        algorithm: choose_variant(rng),
        size: Size::new(rng.random_range(1..14), rng.random_range(1..14)).unwrap(),
        density: Percent::clamped(rng.random_range(0..=100)),
        loops: Percent::clamped(rng.random_range(-100..=100)),
        span: Span::clamped(rng.random_range(1..=8)),
        shape: choose_variant(rng),
        ends: choose_variant(rng),
        seed: Seed(rng.random()),
        ..default()
    }
}

fn trigger_random_event(rng: &mut ChaCha8Rng, game: &mut GameFixture) {
    let path = game
        .data_directory()
        .join(["maze", "missing/maze"].choose(rng).unwrap());
    let sessions = game.get::<PlayerData>().sessions.clone();
    let world = game.app.world_mut();
    match rng.random_range(0..18) {
        0 | 1 => world.trigger(SetRecipe(create_random_recipe(rng))),
        2 => {
            let code = create_random_recipe(rng).code().unwrap();
            world.trigger(OpenMaze(MazeSource::Text(code.replace('7', "x"))));
        }
        3 => world.trigger(SetSolver(rng.random::<bool>().then(|| choose_variant(rng)))),
        4 => world.trigger(SetOverlays(Overlays {
            solution: rng.random(),
            distance: rng.random(),
        })),
        5 => world.trigger(SeekTo(rng.random::<u64>() >> rng.random_range(50..64))),
        6 => world.trigger(StepBy(rng.random_range(-90..90))),
        7 => {
            let speeds = [
                Speed::Auto,
                Speed::Rate(1.0),
                Speed::Rate(1e7),
                Speed::Instant,
            ];
            world.resource_mut::<Timeline>().speed = *speeds.choose(rng).unwrap();
        }
        8 => world.resource_mut::<Timeline>().pauses_after_crossings = rng.random(),
        9 => world.trigger(PlayMode(GameMode::Campaign(
            campaign().choose(rng).unwrap().id,
        ))),
        10 => {
            if let Some(saved) = sessions.iter().collect::<Vec<_>>().choose(rng) {
                world.trigger(ResumeSession(saved.key().clone()));
            }
        }
        11 => world.trigger(RestartSession),
        12 => world.trigger(PlayNext),
        13 => world.trigger(EndSession),
        14 => world.trigger(OpenMenu(choose_variant(rng))),
        15 => world.trigger(ApplyPreset(choose_variant(rng))),
        16 => world.trigger(CancelTasks),
        _ => world.trigger(ExportRequest {
            format: choose_variant(rng),
            options: default(),
            count: rng.random_range(1..3),
            path,
        }),
    }
    world.flush();
}

#[test]
fn invariants_hold_over_100_000_random_actions() {
    let mut rng = ChaCha8Rng::seed_from_u64(7);
    let mut game = GameFixture::new(WEAVE_CODE, InitialView::Watch);
    let mut visited_states = HashSet::new();
    for _ in 0..100_000 {
        let button_state = *[ButtonState::Pressed, ButtonState::Released]
            .choose(&mut rng)
            .unwrap();
        match rng.random_range(0..100) {
            0..4 => trigger_random_event(&mut rng, &mut game),
            4..10 => game.send_key(KeyCode::Escape, button_state),
            10 => {
                let (window, focused) = (Entity::PLACEHOLDER, rng.random());
                game.app
                    .world_mut()
                    .write_message(WindowFocused { window, focused });
            }
            11..30 => {
                let delta = vec2(rng.random_range(-900.0..900.0), 40.0);
                game.app.world_mut().write_message(LookDelta(delta));
            }
            _ => game.send_key(
                KeyBindings::default().keys(choose_variant(&mut rng))[0],
                button_state,
            ),
        }
        game.run_frame(Duration::from_millis(rng.random_range(0..60)));

        let current = game.current();
        assert!(game.get::<CameraRig>().pose.eye().is_finite());
        assert!(game.get::<Timeline>().position() <= current.source.end());
        assert_eq!(
            game.find_player().is_some(),
            game.state() != AppState::Viewing
        );
        if let Some(player) = game.find_player() {
            assert!(current.is_generated() && player.session.maze() == current.maze());
            assert!(current.maze().grid.holds(player.session.walker().place));
        }
        visited_states.insert(game.state());
    }
    assert!(
        visited_states.contains(&AppState::Viewing) && visited_states.contains(&AppState::Playing)
    );

    // No state is a deadlock: a maze can still be opened and finished.
    game.app
        .world_mut()
        .resource_mut::<ButtonInput<KeyCode>>()
        .reset_all();
    game.set_settings(Settings::default());
    game.trigger(OpenMenu(Menu::Closed));
    game.open_text("kruskal-10x10-d50-s1");
    game.tap_key(KeyCode::Enter);
    game.walk_to_goal();
    assert_eq!(game.session().score().unwrap().stars, 3);
}
