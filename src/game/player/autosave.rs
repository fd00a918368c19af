//! Saves the session in progress, and records its result.

use std::{
    sync::{Arc, Weak},
    time::Duration,
};

use bevy::prelude::*;

use super::components::{Autopilot, Player};
use crate::{
    game::{
        maze::{CurrentMaze, MazeAnalysis, Overlays},
        persistence::{PlayerData, Saves},
        schedule::GameSystems,
        state::{AppState, Menu},
    },
    gameplay::{GameMode, RecordKey, today},
    maze::Maze,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(on_save_session)
        .add_observer(on_session_finished)
        .add_observer(on_solution_revealed)
        .add_systems(
            Update,
            (
                request_save.run_if(is_autosave_due.or_eager(state_changed::<Menu>)),
                detect_visible_solution.run_if(in_state(AppState::Viewing)),
            )
                .chain()
                .in_set(GameSystems::Player),
        )
        .add_systems(Last, request_save.in_set(GameSystems::Shutdown));
}

/// Saves the player's session now, if it is in progress.
#[derive(Event, Clone, Copy, Debug)]
pub struct SaveSession;

/// The player's session has a score.
#[derive(Event, Clone, Copy, Debug)]
pub(super) struct SessionFinished;

/// The solution of the current maze was shown or exported. Later results on a daily maze are assisted.
#[derive(Event, Clone, Copy, Debug)]
pub struct SolutionRevealed;

fn is_autosave_due(
    time: Res<Time<Real>>,
    data: Res<PlayerData>,
    mut due_time: Local<Duration>,
) -> bool {
    let is_due = time.elapsed() >= *due_time;
    if is_due {
        *due_time = time.elapsed() + data.sessions.autosave_interval();
    }
    is_due
}

fn request_save(mut commands: Commands) {
    commands.trigger(SaveSession);
}

fn on_save_session(
    _: On<SaveSession>,
    player: Single<&Player, Without<Autopilot>>,
    mut saves: Saves,
) {
    let session = &player.session;
    if session.score().is_none() && session.has_progress() {
        saves.store_session(session.save());
    }
}

fn on_session_finished(
    _: On<SessionFinished>,
    mut player: Single<&mut Player, Without<Autopilot>>,
    mut saves: Saves,
) {
    let key = player.session.record_key();
    if let Some(&score) = player.session.score() {
        player.new_records =
            saves.update_high_scores(|high_scores| high_scores.record(&key, &score, today()));
        saves.remove_session(key);
    }
}

fn detect_visible_solution(
    mut commands: Commands,
    current: Res<CurrentMaze>,
    analysis: Res<MazeAnalysis>,
    mut revealed_maze: Local<Weak<Maze>>,
) {
    let is_solving = current.playback.position() > current.source.generation_end();
    let has_overlay = current.is_generated() && analysis.overlays != Overlays::default();
    let maze = Arc::downgrade(current.maze());
    if (is_solving || has_overlay) && !revealed_maze.ptr_eq(&maze) {
        *revealed_maze = maze;
        commands.trigger(SolutionRevealed);
    }
}

fn on_solution_revealed(_: On<SolutionRevealed>, current: If<Res<CurrentMaze>>, mut saves: Saves) {
    let mode = GameMode::for_sheet(&current.sheet());
    if matches!(mode, GameMode::Daily(_) | GameMode::DailyPuzzle(_))
        && let Some(key) = RecordKey::for_mode(&mode)
    {
        saves.update_high_scores(|high_scores| high_scores.mark_solution_shown(&key));
    }
}
