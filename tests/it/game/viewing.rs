//! The timeline, and the events that replace the maze.

use std::{fs, time::Duration};

use bevy::prelude::*;
use weave_maze::{
    analysis::{Solver, Stats},
    export::{self, Format},
    game::{
        files::ExportRequest,
        maze::{
            ApplyPreset, MazeAnalysis, MazeLoader, MazeSource, OpenMaze, PlaybackStepped, SeekTo,
            SetRecipe, SetSolver, Speed, Timeline,
        },
        task::CancelTasks,
    },
    gameplay::InitialView,
    generate::{Preset, Recipe},
    maze::Grid,
    playback::{Phase, PlaybackStep},
};

use super::support::{FRAME_TIME, GameFixture, WEAVE_CODE};

fn get_position(game: &GameFixture) -> u64 {
    game.current().playback.position()
}

#[test]
fn step_messages_rebuild_the_maze() {
    #[derive(Resource)]
    struct Rebuilt(Grid);

    let mut game = GameFixture::new(WEAVE_CODE, InitialView::Watch);
    let blank = Grid::blank(game.current().maze().grid.size());
    let apply_steps = |mut steps: MessageReader<PlaybackStepped>, mut rebuilt: ResMut<Rebuilt>| {
        for message in steps.read() {
            if let PlaybackStep::Generate(step) = **message {
                step.apply(&mut rebuilt.0);
            }
        }
    };
    game.app
        .insert_resource(Rebuilt(blank))
        .add_systems(Last, apply_steps);
    game.advance_time(11.0);
    assert_eq!(
        game.get::<Rebuilt>().0,
        WEAVE_CODE.parse::<Recipe>().unwrap().carve().unwrap()
    );
    assert!(!game.get::<Timeline>().is_playing);
}

#[test]
fn auto_speed_is_independent_of_size_and_frame_rate() {
    for (code, frame_rate) in [
        (WEAVE_CODE, 8),
        (WEAVE_CODE, 250),
        ("prim-70x70-d50-s1", 64),
    ] {
        let mut game = GameFixture::new(code, InitialView::Watch);
        for _ in 0..5 * frame_rate {
            game.run_frame(Duration::from_secs(1) / frame_rate);
        }
        let half = game.current().source.generation_end() / 2;
        assert!(
            get_position(&game).abs_diff(half) <= 1,
            "{code} at {frame_rate}"
        );
    }
}

#[test]
fn seeking_gives_the_same_state_as_playing() {
    let mut game = GameFixture::new("wilson-12x9-d60-s3", InitialView::Watch);
    let snapshot = |game: &GameFixture| {
        let playback = &game.current().playback;
        let highlights: Vec<_> = playback
            .grid()
            .places()
            .map(|place| playback.highlight(place))
            .collect();
        (
            playback.grid().clone(),
            highlights,
            playback.caption(),
            playback.counters(),
        )
    };
    game.advance_time(4.0);
    let (step, played) = (get_position(&game), snapshot(&game));

    game.tap_key(KeyCode::Period);
    assert_eq!(get_position(&game), step + 1);
    game.tap_key(KeyCode::Comma);
    assert_eq!(snapshot(&game), played);
    for other_position in [0, u64::MAX] {
        game.trigger(SeekTo(other_position));
        assert_ne!(snapshot(&game), played);
        game.trigger(SeekTo(step));
        assert_eq!(snapshot(&game), played);
    }
}

#[test]
fn timeline_pauses_after_crossing_placement() {
    for speed in [Speed::Auto, Speed::Rate(1e6), Speed::Instant] {
        let mut game = GameFixture::new(WEAVE_CODE, InitialView::Watch);
        let mut timeline = game.app.world_mut().resource_mut::<Timeline>();
        (timeline.pauses_after_crossings, timeline.speed) = (true, speed);
        game.advance_time(6.0);
        assert_eq!(
            get_position(&game),
            game.current().source.crossing_placement_end(),
            "{speed:?}"
        );
        game.tap_key(KeyCode::Space);
        game.advance_time(10.0);
        assert_eq!(
            game.current().playback.phase(),
            Phase::Generated,
            "{speed:?}"
        );
    }
}

#[test]
fn only_the_last_of_several_recipes_is_shown() {
    let mut game = GameFixture::new(WEAVE_CODE, InitialView::Watch);
    for code in [
        "kruskal-900x900-d50-s1",
        "wilson-700x700-d50-s1",
        "prim-7x5-d80-s9",
    ] {
        game.app
            .world_mut()
            .trigger(SetRecipe(code.parse().unwrap()));
        game.run_frame(FRAME_TIME);
    }
    game.wait_until_idle();
    assert_eq!(game.current().code.as_deref(), Some("prim-7x5-d80-s9"));
    assert_eq!(game.current().playback.phase(), Phase::Generated);
    let result = game.get::<MazeAnalysis>().result.as_ref().unwrap();
    assert_eq!(result.stats, Stats::of(game.current().maze()));
}

#[test]
fn solver_follows_generation_on_the_timeline() {
    let mut game = GameFixture::new(WEAVE_CODE, InitialView::Overview);
    game.trigger(SetSolver(Some(Solver::AStar)));
    game.advance_time(2.0);
    assert_eq!(game.current().playback.phase(), Phase::Solve);
    game.tap_key(KeyCode::KeyF);
    assert_eq!(game.current().playback.phase(), Phase::Solved);
    game.tap_key(KeyCode::KeyR);
    assert_eq!(game.current().playback.phase(), Phase::Scatter);
}

#[test]
fn presets_are_ordered_by_difficulty() {
    let mut game = GameFixture::new("kruskal-20x20-d50-s1", InitialView::Overview);
    let [easy, fiendish] = [Preset::Easy, Preset::Fiendish].map(|preset| {
        game.trigger(ApplyPreset(preset));
        assert_eq!(game.get::<MazeLoader>().recipe.code(), game.current().code);
        Stats::of(game.current().maze()).difficulty
    });
    assert!(easy < fiendish);
}

#[test]
fn failed_open_reports_the_cause_and_keeps_the_maze() {
    let mut game = GameFixture::new(WEAVE_CODE, InitialView::Overview);
    let invalid = game.data_directory().join("invalid.json");
    fs::write(&invalid, r#"{"cells": [[4, 0]]}"#).unwrap();
    for (source, reason) in [
        (MazeSource::Text("kruskal-3000x10-d50-s1".into()), "2048"),
        (MazeSource::Text("kruskal-10x10-d500-s1".into()), "100"),
        (MazeSource::Text("missing.png".into()), "missing.png"),
        (MazeSource::File(invalid), "(0, 0)"),
    ] {
        game.trigger(OpenMaze(source));
        assert!(
            game.notifications().contains(reason),
            "{}",
            game.notifications()
        );
        assert_eq!(game.current().code.as_deref(), Some(WEAVE_CODE));
        assert_eq!(
            game.get::<MazeLoader>().recipe.code().as_deref(),
            Some(WEAVE_CODE)
        );
    }
}

#[test]
fn dropped_mask_gives_a_maze_that_saves_and_reopens() {
    let mut game = GameFixture::new(WEAVE_CODE, InitialView::Overview);
    let (mask, saved) = (
        game.data_directory().join("corner.png"),
        game.data_directory().join("corner.json"),
    );
    let corner = |x, y| image::Luma([if x < 20 || y < 10 { 0 } else { 255_u8 }]);
    image::GrayImage::from_fn(60, 30, corner)
        .save(&mask)
        .unwrap();
    let drop_file = |game: &mut GameFixture, path_buf| {
        let window = Entity::PLACEHOLDER;
        game.app
            .world_mut()
            .write_message(FileDragAndDrop::DroppedFile { window, path_buf });
        game.wait_until_idle();
    };
    drop_file(&mut game, mask);
    let sheet = game.current().sheet();
    assert_eq!(
        (sheet.maze.grid.size().to_string(), &sheet.code),
        ("24x12".into(), &None)
    );

    game.trigger(ExportRequest {
        format: Format::Json,
        options: default(),
        count: 1,
        path: saved.clone(),
    });
    assert_eq!(export::open(&saved).unwrap(), sheet);
    game.open_text(WEAVE_CODE);
    drop_file(&mut game, saved);
    assert_eq!(game.current().sheet(), sheet);
}

#[test]
fn long_generation_reports_progress_and_can_be_cancelled() {
    let mut game = GameFixture::new(WEAVE_CODE, InitialView::Overview);
    let recipe = "wilson-2048x2048-d0-s1".parse().unwrap();
    game.app.world_mut().trigger(SetRecipe(recipe));
    let status = loop {
        game.run_frame(Duration::ZERO);
        let loader = game.get::<MazeLoader>();
        assert!(loader.is_busy(), "the load finished without an estimate");
        if let Some(status) = loader.status().filter(|status| status.remaining.is_some()) {
            break status;
        }
    };
    assert!(status.fraction > 0.0 && status.fraction <= 1.0);
    game.trigger(CancelTasks);
    assert_eq!(game.code(), WEAVE_CODE);
    assert_eq!(
        game.get::<MazeLoader>().recipe.code().as_deref(),
        Some(WEAVE_CODE)
    );
}
