//! Puzzles on the board: keys, clicks, a gamepad, first person, and the menus that lead to them.

use bevy::prelude::*;
use bevy_egui::egui::{self, accesskit::Role};
use egui_kittest::kittest::Queryable;
use weave_maze::{
    export::Sheet,
    game::{
        board::PICK_HEIGHT,
        camera::CameraRig,
        frame::ViewportLayout,
        persistence::PlayerData,
        player::{HoveredCell, Lantern},
        state::AppState,
    },
    gameplay::{GameMode, InitialView, PlayOptions, today},
    maze::{Coord, Direction},
    puzzle::{Action, Puzzle},
    world::layout::cell_center,
};

use super::{support::GameFixture, ui_fixture::UiFixture};

const CODES: [&str; 4] = [
    "tide-t2-s1",
    "turntable-t2-s1",
    "locks-t1-s1",
    "thread-t2-s1",
];

/// One input of a solution: a step, or `None` for a use of the switch. The cell is where it ends.
pub fn list_solution_inputs(code: &str) -> Vec<(Option<Direction>, Coord)> {
    let maze = Sheet::generate(&code.parse().unwrap()).unwrap().maze;
    let puzzle = Puzzle::from_maze(&maze).unwrap().unwrap();
    let mut coord = maze.start;
    let to_input = |action| match action {
        Action::Move(place) => (
            std::mem::replace(&mut coord, place.at).direction_to(place.at),
            place.at,
        ),
        Action::UseSwitch => (None, coord),
    };
    puzzle
        .solve(&puzzle.initial_state())
        .unwrap()
        .into_iter()
        .map(to_input)
        .collect()
}

fn press_key_for(game: &mut GameFixture, direction: Option<Direction>) {
    game.tap_key(match direction {
        Some(Direction::North) => KeyCode::ArrowUp,
        Some(Direction::South) => KeyCode::KeyS,
        Some(Direction::East) => KeyCode::ArrowRight,
        Some(Direction::West) => KeyCode::KeyA,
        None => KeyCode::Space,
    });
    game.advance_time(0.6);
}

fn click_cell(ui: &mut UiFixture, coord: Coord, size: [f32; 2]) {
    let point = cell_center(coord).with_y(PICK_HEIGHT);
    let pose = ui.game().get::<CameraRig>().pose;
    let position = pose.project(point, size[0] / size[1]) * Vec2::from(size);
    let position = egui::pos2(position.x, position.y);
    ui.0.hover_at(position);
    ui.0.run_steps(2);
    assert_eq!(ui.game().get::<HoveredCell>().0, Some(coord));
    ui.0.drag_at(position);
    ui.0.drop_at(position);
    ui.0.run_steps(2);
    ui.game().advance_time(0.6);
}

fn assert_solved_at_par(game: &GameFixture) {
    let score = game.session().score().expect("the puzzle is solved");
    assert_eq!(
        (game.state(), score.move_count),
        (AppState::Results, score.par)
    );
}

#[test]
fn keys_solve_every_rule_set() {
    for code in CODES {
        let mut game = GameFixture::new(code, InitialView::Walk);
        for (direction, _) in list_solution_inputs(code) {
            press_key_for(&mut game, direction);
        }
        assert_solved_at_par(&game);
    }
}

#[test]
fn gamepad_solves_a_puzzle() {
    let mut game = GameFixture::new(CODES[2], InitialView::Walk);
    let gamepad = game.connect_gamepad();
    for (direction, _) in list_solution_inputs(CODES[2]) {
        let (axis, value) = match direction {
            Some(Direction::North) => (GamepadAxis::LeftStickY, 1.0),
            Some(Direction::South) => (GamepadAxis::LeftStickY, -1.0),
            Some(Direction::East) => (GamepadAxis::LeftStickX, 1.0),
            Some(Direction::West) => (GamepadAxis::LeftStickX, -1.0),
            None => {
                game.press_button(gamepad, GamepadButton::South);
                game.advance_time(0.6);
                continue;
            }
        };
        for value in [value, 0.0] {
            game.push_stick(gamepad, axis, value);
            game.advance_time(0.2);
        }
    }
    assert_solved_at_par(&game);
}

#[test]
fn clicks_solve_every_rule_set_at_desktop_and_phone_size() {
    for (code, size) in CODES
        .into_iter()
        .zip([[1280.0, 720.0], [390.0, 844.0]].into_iter().cycle())
    {
        let mut game = GameFixture::new(code, InitialView::Walk);
        let mut layout = game.app.world_mut().resource_mut::<ViewportLayout>();
        (layout.aspect, layout.height) = (size[0] / size[1], size[1]);
        let mut ui = UiFixture::new(game, size);
        for (_, coord) in list_solution_inputs(code) {
            click_cell(&mut ui, coord, size);
        }
        assert_solved_at_par(ui.game());
    }
}

#[test]
fn click_with_several_thread_routes_is_explained() {
    let size = [1280.0, 720.0];
    let mut ui = UiFixture::new(GameFixture::new(CODES[3], InitialView::Walk), size);
    let play = ui.game().session().puzzle().unwrap();
    let mut coords = play.reachable_places().iter().map(|place| place.at);
    let start = play.state().place().at;
    let target = coords.find(|&coord| coord != start && !play.can_walk_to(coord));
    click_cell(&mut ui, target.unwrap(), size);
    assert_eq!(ui.game().session().move_count(), 0);
    assert!(ui.game().notifications().contains("several ways"));
}

#[test]
fn pointing_at_the_top_of_a_standing_piece_picks_its_cell() {
    let mut ui = UiFixture::new(
        GameFixture::new(CODES[0], InitialView::Walk),
        [1280.0, 720.0],
    );
    let goal = ui.game().current().maze().goal;
    let pose = ui.game().get::<CameraRig>().pose;
    let position = pose.project(cell_center(goal).with_y(8.0), 16.0 / 9.0) * vec2(1280.0, 720.0);
    ui.0.hover_at(egui::pos2(position.x, position.y));
    ui.0.run_steps(2);
    assert_eq!(ui.game().get::<HoveredCell>().0, Some(goal));
}

#[test]
fn steps_follow_the_rotation_of_the_board() {
    let mut game = GameFixture::new(CODES[0], InitialView::Walk);
    for _ in 0..4 {
        game.tap_key(KeyCode::Period);
    }
    let (direction, coord) = list_solution_inputs(CODES[0])[0];
    press_key_for(&mut game, direction.map(Direction::opposite));
    assert_eq!(game.session().walker().place.at, coord);
}

#[test]
fn undo_and_restart_restore_the_moves_and_the_lanterns() {
    let mut game = GameFixture::new(CODES[3], InitialView::Walk);
    let (inputs, lantern_count) = (list_solution_inputs(CODES[3]), game.count::<Lantern>());
    for &(direction, _) in &inputs[..inputs.len() - 1] {
        press_key_for(&mut game, direction);
    }
    assert_eq!(game.count::<Lantern>(), 0);
    game.tap_key(KeyCode::KeyZ);
    assert_eq!(game.session().move_count() as usize, inputs.len() - 2);
    game.tap_key(KeyCode::KeyR);
    assert_eq!(
        (game.session().move_count(), game.count::<Lantern>()),
        (0, lantern_count)
    );
}

#[test]
fn puzzle_resumes_in_a_later_launch_and_can_still_be_undone() {
    let mut game = GameFixture::new(CODES[1], InitialView::Walk);
    let inputs = list_solution_inputs(CODES[1]);
    let switch_index = inputs
        .iter()
        .position(|(direction, _)| direction.is_none())
        .unwrap();
    for &(direction, _) in &inputs[..=switch_index] {
        press_key_for(&mut game, direction);
    }
    game.tap_key(KeyCode::Escape);
    let mut relaunched = game.relaunch();
    relaunched.open_text(CODES[1]);
    relaunched.tap_key(KeyCode::Enter);
    assert_eq!(relaunched.session().grid(), game.session().grid());
    relaunched.tap_key(KeyCode::KeyZ);
    assert_eq!(**relaunched.session().grid(), game.session().maze().grid);
}

#[test]
fn first_person_is_one_key_away() {
    let mut game = GameFixture::new(CODES[0], InitialView::Walk);
    assert!(game.get::<CameraRig>().shows_figure());
    game.tap_key(KeyCode::KeyC);
    game.hold_key(KeyCode::KeyW, 3.0);
    assert!(!game.get::<CameraRig>().shows_figure() && !game.session().elapsed().is_zero());
}

#[test]
fn autopilot_solves_every_rule_set_at_par() {
    for code in CODES {
        let options = PlayOptions {
            start: InitialView::Walk,
            autopilot: true,
            ..default()
        };
        let mut game = GameFixture::with_options(code, options);
        game.advance_time(20.0);
        assert_solved_at_par(&game);
    }
}

#[test]
fn rules_and_tier_are_chosen_in_the_panel() {
    let mut ui = UiFixture::new(
        GameFixture::new("kruskal-10x10-d50-s42-ruby", InitialView::Overview),
        [1280.0, 720.0],
    );
    ui.0.get_by_role_and_label(Role::Button, "Tune").click();
    ui.wait_until_idle();
    ui.0.get_by_role_and_label(Role::ComboBox, "Rules").click();
    ui.wait_until_idle();
    ui.click("Tide");
    assert_eq!(ui.game().code(), "tide-t2-s42");
    ui.0.get_by_role_and_label(Role::Slider, "Tier").click();
    ui.wait_until_idle();
    assert_eq!(ui.game().code(), "tide-t3-s42");
    assert!(ui.0.get_by_label("Export").rect().bottom() < 720.0);
}

#[test]
fn calendar_plays_today_and_records_the_streak() {
    let date = today();
    let mut ui = UiFixture::new(
        GameFixture::new(CODES[0], InitialView::Overview),
        [1280.0, 720.0],
    );
    ui.click("Calendar");
    ui.0.get_by_role_and_label(Role::Button, &date.to_string())
        .click();
    ui.wait_until_idle();
    assert_eq!(ui.game().session().mode(), &GameMode::DailyPuzzle(date));
    let code = ui.game().code().to_owned();
    for (direction, _) in list_solution_inputs(&code) {
        press_key_for(ui.game(), direction);
    }
    let relaunched = ui.game().relaunch();
    let high_scores = &relaunched.get::<PlayerData>().high_scores;
    assert_eq!(
        (
            high_scores.daily_result(date).unwrap().stars,
            high_scores.daily_streak(date)
        ),
        (3, 1)
    );
}
