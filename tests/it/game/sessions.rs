//! Saving, resuming and restarting sessions, and recording their results.

use std::fs;

use bevy::prelude::*;
use weave_maze::{
    analysis::Solver,
    export::{Format, Options},
    game::{
        files::ExportRequest,
        maze::{Overlays, SetOverlays, SetSolver},
        persistence::PlayerData,
        player::{EndSession, Lantern, PlayMode, RestartSession, ResumeSession},
        state::AppState,
    },
    gameplay::{GameMode, InitialView, LaunchConfig, PlayOptions, campaign, today},
};

use super::support::{GameFixture, WEAVE_CODE, create_config};

const OTHER_CODE: &str = "prim-8x8-d50-s3";

fn walk_moves(game: &mut GameFixture, move_count: u32) {
    game.walk_until(|session| session.move_count() >= move_count);
}

/// The configuration of `--continue`, with or without a maze.
fn create_resume_config(code: Option<&str>) -> LaunchConfig {
    let options = PlayOptions {
        resume: true,
        ..default()
    };
    LaunchConfig {
        is_maze_named: code.is_some(),
        ..create_config(code.unwrap_or("kruskal-3x3-d0-s1"), options)
    }
}

#[test]
fn resumed_session_has_the_same_path_pose_and_clock() {
    let mut game = GameFixture::new(WEAVE_CODE, InitialView::Walk);
    walk_moves(&mut game, 12);
    game.tap_key(KeyCode::Escape);

    let mut relaunched = game.relaunch();
    relaunched.trigger(ResumeSession(game.session().record_key()));
    let (expected, actual) = (game.session(), relaunched.session());
    assert_eq!(actual.path(), expected.path());
    let mut coords = expected.maze().grid.size().coords();
    assert!(coords.all(|coord| actual.is_seen(coord) == expected.is_seen(coord)));
    assert!(actual.walker().offset.distance(expected.walker().offset) < 1e-3);
    assert_eq!(actual.elapsed().as_millis(), expected.elapsed().as_millis());
}

#[test]
fn each_maze_keeps_its_session_and_choosing_it_resumes() {
    let mut game = GameFixture::new(WEAVE_CODE, InitialView::Walk);
    let modes = [
        GameMode::Campaign(campaign()[1].id),
        GameMode::Daily(today()),
    ];
    walk_moves(&mut game, 6);
    let free_path = game.session().path().to_vec();
    let paths = modes.map(|mode| {
        game.trigger(PlayMode(mode));
        walk_moves(&mut game, 3);
        game.session().path().to_vec()
    });
    // Only the autosave stores the last one.
    game.advance_time(3.0);

    let mut game = game.relaunch();
    game.tap_key(KeyCode::Enter);
    assert_eq!(game.session().path(), free_path);
    for (mode, path) in modes.into_iter().zip(paths) {
        game.trigger(PlayMode(mode));
        assert_eq!(game.session().path(), path);
    }
}

#[test]
fn restart_discards_the_saved_session() {
    let mut game = GameFixture::new(WEAVE_CODE, InitialView::Walk);
    walk_moves(&mut game, 6);
    game.tap_key(KeyCode::Escape);
    game.trigger(RestartSession);
    assert_eq!(game.session().move_count(), 0);
    game.trigger(EndSession);
    assert!(game.relaunch().get::<PlayerData>().sessions.is_empty());
}

#[test]
fn continue_option_resumes_the_latest_session_or_the_named_maze() {
    let mut game = GameFixture::new(WEAVE_CODE, InitialView::Walk);
    walk_moves(&mut game, 6);
    let first_path = game.session().path().to_vec();
    game.open_text(OTHER_CODE);
    game.tap_key(KeyCode::Enter);
    walk_moves(&mut game, 2);
    game.tap_key(KeyCode::Escape);

    let latest = game.relaunch_with(create_resume_config(None));
    assert_eq!(
        (latest.code(), latest.session().path()),
        (OTHER_CODE, game.session().path())
    );

    let mut config = create_resume_config(Some(WEAVE_CODE));
    config.options.autopilot = true;
    let mut named = game.relaunch_with(config);
    named.advance_time(90.0);
    assert_eq!(named.state(), AppState::Results);
    assert!(named.session().path().starts_with(&first_path));
}

#[test]
fn version_1_sessions_resume() {
    for fixture in [
        include_str!("../../fixtures/saves-1/run-coded.json"),
        include_str!("../../fixtures/saves-1/run-drawn.json"),
    ] {
        let game = GameFixture::new(WEAVE_CODE, InitialView::Overview);
        fs::write(game.data_directory().join("run.json"), fixture).unwrap();
        let game = game.relaunch_with(create_resume_config(None));
        assert!(game.session().move_count() > 0 && game.notifications().is_empty());
    }
}

#[test]
fn session_that_cannot_be_restored_is_quarantined_and_the_others_are_kept() {
    let mut game = GameFixture::new(OTHER_CODE, InitialView::Walk);
    walk_moves(&mut game, 2);
    game.open_text(WEAVE_CODE);
    game.tap_key(KeyCode::Enter);
    walk_moves(&mut game, 12);
    game.tap_key(KeyCode::Escape);
    game.flush_saves();
    let path = game.data_directory().join("run.json");
    let corrupted = fs::read_to_string(&path).unwrap().replace("s42", "s43");
    fs::write(&path, corrupted).unwrap();

    let mut game = game.relaunch_with(create_resume_config(None));
    game.flush_saves();
    game.wait_until_idle();
    assert_eq!(game.state(), AppState::Viewing);
    assert!(
        game.notifications().contains("follows no passage"),
        "{}",
        game.notifications()
    );
    assert_eq!(
        game.relaunch_with(create_resume_config(None)).code(),
        OTHER_CODE
    );
}

#[test]
fn finish_is_recorded_and_removes_the_saved_session() {
    let level = campaign()[0].id;
    let mut game = GameFixture::new(WEAVE_CODE, InitialView::Overview);
    game.trigger(PlayMode(GameMode::Campaign(level)));
    game.walk_to_goal();
    let relaunched = game.relaunch();
    let data = relaunched.get::<PlayerData>();
    assert_eq!(
        (data.high_scores.stars(level), data.sessions.is_empty()),
        (3, true)
    );
}

#[test]
fn enter_after_leaving_a_level_plays_the_level_with_its_lanterns() {
    let level = campaign()
        .iter()
        .find(|level| level.lantern_count > 0)
        .unwrap();
    let mut game = GameFixture::new(WEAVE_CODE, InitialView::Overview);
    game.trigger(PlayMode(GameMode::Campaign(level.id)));
    game.trigger(EndSession);
    assert_eq!(game.count::<Lantern>(), 0);
    game.tap_key(KeyCode::Enter);
    assert_eq!(game.session().mode(), &GameMode::Campaign(level.id));
    assert_eq!(game.count::<Lantern>(), level.lantern_count);
    game.walk_to_goal();
    assert_eq!(game.count::<Lantern>(), 0);
}

#[test]
fn revealing_the_daily_solution_marks_later_results_as_assisted() {
    let daily = GameMode::Daily(today());
    let is_assisted_after = |action: &dyn Fn(&mut GameFixture)| {
        let mut game = GameFixture::new(
            &daily.recipe().unwrap().code().unwrap(),
            InitialView::Overview,
        );
        action(&mut game);
        let mut game = game.relaunch();
        game.trigger(PlayMode(daily));
        game.session().is_assisted()
    };
    assert!(!is_assisted_after(&|_| {}));
    for (solution, distance) in [(true, false), (false, true)] {
        assert!(is_assisted_after(
            &|game| game.trigger(SetOverlays(Overlays { solution, distance }))
        ));
    }
    assert!(is_assisted_after(&|game| {
        game.trigger(SetSolver(Some(Solver::AStar)));
        game.advance_time(1.0);
    }));
    assert!(is_assisted_after(&|game| {
        game.trigger(ExportRequest {
            format: Format::Svg,
            options: Options {
                solution: true,
                ..default()
            },
            count: 1,
            path: game.data_directory().join("daily.svg"),
        });
    }));
}

#[test]
fn autopilot_writes_nothing() {
    let options = PlayOptions {
        start: InitialView::Walk,
        autopilot: true,
        ..default()
    };
    let mut game = GameFixture::with_options("kruskal-5x5-d50-s1", options);
    game.advance_time(60.0);
    game.flush_saves();
    assert_eq!(game.state(), AppState::Results);
    assert_eq!(fs::read_dir(game.data_directory()).unwrap().count(), 0);
}

#[test]
fn unwritable_storage_is_reported_once_and_play_continues() {
    let mut game = GameFixture::new(WEAVE_CODE, InitialView::Walk);
    fs::create_dir(game.data_directory().join("run.json.lock")).unwrap();
    let mut report_count = 0;
    for move_count in [1, 8] {
        walk_moves(&mut game, move_count);
        game.trigger(EndSession);
        game.flush_saves();
        game.tap_key(KeyCode::Enter);
        assert_eq!(game.session().move_count(), move_count);
        report_count += game.notifications().matches("Cannot save").count();
        game.advance_time(13.0);
    }
    assert_eq!(report_count, 1);
}
