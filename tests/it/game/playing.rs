//! Keys, gamepads, touches and the autopilot, through the real controller.

use bevy::{input::ButtonState, prelude::*, window::WindowFocused};
use weave_maze::{
    analysis::solve,
    game::{
        input::{LookDelta, UiInputCapture},
        maze::SetRecipe,
        player::{EndSession, PlayMode, PlayNext, Player},
        settings::{BindableAction, Settings, Viewpoint},
        state::{AppState, Menu},
    },
    gameplay::{GameMode, InitialView, PlayOptions, campaign, chapters},
    maze::Level,
};

use super::support::{GameFixture, WEAVE_CODE};

/// A straight corridor that runs east from the start.
const CORRIDOR_CODE: &str = "kruskal-12x1-d0-s1-corners";

#[test]
fn autopilot_starts_after_generation_and_follows_the_solution() {
    let mut game = GameFixture::with_options(
        WEAVE_CODE,
        PlayOptions {
            autopilot: true,
            ..default()
        },
    );
    game.advance_time(9.0);
    assert_eq!(game.state(), AppState::Viewing);
    game.advance_time(3.0);
    game.wait_until_idle();
    game.advance_time(90.0);
    assert_eq!(game.state(), AppState::Results);
    let path = game.session().path();
    assert_eq!(path, solve(game.current().maze()).unwrap());
    for level in [Level::Bridge, Level::Tunnel] {
        assert!(path.iter().any(|place| place.level == level));
    }
}

#[test]
fn enter_during_a_load_plays_the_loaded_maze() {
    let mut game = GameFixture::new(WEAVE_CODE, InitialView::Watch);
    let code = "prim-400x400-d50-s1";
    game.app
        .world_mut()
        .trigger(SetRecipe(code.parse().unwrap()));
    game.tap_key(KeyCode::Enter);
    assert_eq!(game.state(), AppState::Playing);
    assert_eq!(game.session().sheet().code.as_deref(), Some(code));
    assert!(game.current().is_generated());
}

#[test]
fn arrow_keys_move_and_turn_and_shift_sprints() {
    let walk_forward = |is_sprinting: bool| {
        let mut game = GameFixture::new(CORRIDOR_CODE, InitialView::Walk);
        if is_sprinting {
            game.send_key(KeyCode::ShiftLeft, ButtonState::Pressed);
        }
        game.hold_key(KeyCode::ArrowUp, 6.0);
        game
    };
    let mut game = walk_forward(false);
    assert_eq!(
        (
            game.session().move_count(),
            walk_forward(true).session().move_count()
        ),
        (4, 7)
    );
    let before = game.session().walker().forward();
    game.hold_key(KeyCode::ArrowRight, 0.5);
    assert!(before.angle_to(game.session().walker().forward()) > 0.8);
}

#[test]
fn mouse_look_follows_sensitivity_and_inversion() {
    let look = |sensitivity, inverts_look| {
        let mut game = GameFixture::new(CORRIDOR_CODE, InitialView::Walk);
        game.set_settings(Settings {
            sensitivity,
            inverts_look,
            ..default()
        });
        let before = game.session().walker().forward();
        game.app
            .world_mut()
            .write_message(LookDelta(vec2(100.0, 100.0)));
        game.wait_until_idle();
        vec2(
            before.angle_to(game.session().walker().forward()),
            game.player().pitch,
        )
    };
    let initial = look(1.0, false);
    assert!(initial.x > 0.0 && initial.y < 0.0);
    assert!(look(2.0, true).abs_diff_eq(initial * vec2(2.0, -2.0), 1e-4));
}

#[test]
fn overhead_movement_is_in_world_directions() {
    let mut game = GameFixture::new(CORRIDOR_CODE, InitialView::Walk);
    game.tap_key(KeyCode::KeyC);
    assert_eq!(game.get::<Settings>().viewpoint, Viewpoint::Overhead);
    game.hold_key(KeyCode::KeyD, 5.0);
    assert_eq!(game.session().walker().place.at.x, 3);
    game.hold_key(KeyCode::ArrowLeft, 3.0);
    assert_eq!(game.session().walker().place.at.x, 1);
    assert!(game.session().walker().forward().x < -0.99);
}

#[test]
fn escape_and_lost_focus_pause_the_session() {
    let lose_focus = |game: &mut GameFixture| {
        let window = Entity::PLACEHOLDER;
        game.app.world_mut().write_message(WindowFocused {
            window,
            focused: false,
        });
        game.wait_until_idle();
    };
    let pauses: [&dyn Fn(&mut GameFixture); 2] =
        [&|game| game.tap_key(KeyCode::Escape), &lose_focus];
    for pause in pauses {
        let mut game = GameFixture::new(CORRIDOR_CODE, InitialView::Walk);
        game.hold_key(KeyCode::KeyW, 1.0);
        pause(&mut game);
        assert_eq!(game.menu(), Menu::Pause);
        let before = (*game.session().walker(), game.session().elapsed());
        game.hold_key(KeyCode::KeyW, 2.0);
        assert_eq!((*game.session().walker(), game.session().elapsed()), before);
        game.tap_key(KeyCode::Escape);
        game.advance_time(1.0);
        assert!(game.session().elapsed() > before.1);
    }
}

#[test]
fn shortcuts_are_ignored_while_the_ui_has_the_keyboard() {
    let mut game = GameFixture::new(WEAVE_CODE, InitialView::Overview);
    game.app.insert_resource(UiInputCapture {
        has_keyboard: true,
        ..default()
    });
    for key in [KeyCode::KeyN, KeyCode::Enter, KeyCode::KeyJ] {
        game.tap_key(key);
    }
    assert_eq!(
        (game.state(), game.menu()),
        (AppState::Viewing, Menu::Closed)
    );
    assert_eq!(game.current().code.as_deref(), Some(WEAVE_CODE));
}

#[test]
fn binding_a_used_key_swaps_the_bindings() {
    let mut game = GameFixture::new(CORRIDOR_CODE, InitialView::Walk);
    let mut settings = Settings::default();
    settings
        .bindings
        .bind(BindableAction::Forward, KeyCode::KeyM);
    game.set_settings(settings);
    game.hold_key(KeyCode::KeyM, 2.0);
    assert!(game.session().move_count() > 0 && !game.player().is_map_open);
    game.tap_key(KeyCode::KeyW);
    assert!(game.player().is_map_open);
}

#[test]
fn gamepad_completes_a_maze() {
    let mut game = GameFixture::new(WEAVE_CODE, InitialView::Watch);
    let gamepad = game.connect_gamepad();
    game.press_button(gamepad, GamepadButton::South);
    game.press_button(gamepad, GamepadButton::North);
    assert!(game.player().is_map_open);
    game.press_button(gamepad, GamepadButton::West);
    assert_eq!(
        (
            game.session().hint_count(),
            game.session().hint_path().is_empty()
        ),
        (1, false)
    );
    game.press_button(gamepad, GamepadButton::Start);
    assert_eq!(game.menu(), Menu::Pause);
    game.press_button(gamepad, GamepadButton::East);
    game.walk_to_goal();
    game.press_button(gamepad, GamepadButton::East);
    assert_eq!(game.state(), AppState::Viewing);
}

#[test]
fn hint_notification_names_the_direction() {
    let mut game = GameFixture::new(CORRIDOR_CODE, InitialView::Walk);
    for direction in ["ahead", "to your left", "behind you", "to your right"] {
        game.tap_key(KeyCode::KeyH);
        assert!(
            game.notifications().ends_with(&format!("{direction}.")),
            "{}",
            game.notifications()
        );
        let world = game.app.world_mut();
        let mut player = world.query::<&mut Player>().single_mut(world).unwrap();
        player.session.turn(std::f32::consts::FRAC_PI_2);
    }
    assert_eq!(game.session().hint_count(), 1);
}

#[test]
fn teleport_returns_to_a_junction_or_notifies() {
    let mut game = GameFixture::new(CORRIDOR_CODE, InitialView::Walk);
    game.tap_key(KeyCode::KeyB);
    assert!(game.notifications().contains("No untried way"));

    let mut game = GameFixture::new(WEAVE_CODE, InitialView::Walk);
    game.walk_until(|session| {
        session.can_teleport() && session.walker().place.level != Level::Ground
    });
    let before = game.session().walker().place;
    game.tap_key(KeyCode::KeyB);
    let after = game.session().walker().place;
    assert!(after != before && game.session().maze().grid.exits(after).count() > 2);
}

#[test]
fn play_next_advances_the_campaign_and_free_play() {
    let mut game = GameFixture::new("kruskal-3x3-d0-s1", InitialView::Walk);
    game.walk_to_goal();
    game.trigger(PlayNext);
    assert_eq!(game.state(), AppState::Playing);
    assert_ne!(game.current().code.as_deref(), Some("kruskal-3x3-d0-s1"));

    game.trigger(PlayMode(GameMode::Campaign(campaign()[0].id)));
    game.walk_to_goal();
    game.trigger(PlayNext);
    assert_eq!(
        game.session().mode(),
        &GameMode::Campaign(chapters()[1].levels[0].id)
    );
    assert_eq!(game.current().code, chapters()[1].levels[0].recipe.code());
}

#[test]
fn shortcuts_are_ignored_in_a_modifier_chord() {
    let mut game = GameFixture::new(WEAVE_CODE, InitialView::Overview);
    for modifier in [KeyCode::ControlLeft, KeyCode::AltLeft, KeyCode::SuperRight] {
        game.send_key(modifier, ButtonState::Pressed);
        game.tap_key(KeyCode::KeyN);
        game.send_key(modifier, ButtonState::Released);
        game.wait_until_idle();
        assert_eq!(game.code(), WEAVE_CODE);
    }
    game.tap_key(KeyCode::KeyN);
    assert_ne!(game.code(), WEAVE_CODE);
}

#[test]
fn key_held_across_a_state_change_does_not_trigger_its_shortcut() {
    let mut game = GameFixture::new(WEAVE_CODE, InitialView::Walk);
    game.send_key(KeyCode::Enter, ButtonState::Pressed);
    game.trigger(EndSession);
    game.advance_time(0.5);
    game.wait_until_idle();
    assert_eq!(game.state(), AppState::Viewing);
}

#[test]
fn stick_inside_the_dead_zone_does_not_move_the_player() {
    let mut game = GameFixture::new(CORRIDOR_CODE, InitialView::Walk);
    let gamepad = game.connect_gamepad();
    game.push_stick(gamepad, GamepadAxis::LeftStickY, 0.26);
    game.advance_time(1.0);
    assert!(game.session().elapsed().is_zero());
}

#[test]
fn left_touch_moves_and_right_touch_turns() {
    let mut game = GameFixture::new(CORRIDOR_CODE, InitialView::Walk);
    let forward = game.session().walker().forward();
    game.drag_fingers(&[(vec2(100.0, 600.0), vec2(100.0, 400.0))]);
    assert!(game.session().walker().offset.dot(forward) > 0.5);
    assert!(game.session().walker().forward().abs_diff_eq(forward, 1e-4));
    game.drag_fingers(&[(vec2(1000.0, 400.0), vec2(1100.0, 400.0))]);
    assert!(forward.angle_to(game.session().walker().forward()) > 0.5);
}
