//! Starts, resumes, restarts and ends sessions, and sets the [`AppState`] to match.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    autosave::SaveSession,
    components::{Autopilot, Player},
};
use crate::{
    game::{
        input::ShortcutAppExt,
        launch::Launch,
        maze::{CurrentMaze, MazeLoaded, MazeLoader, MazeReset, MazeSource, PostLoadAction},
        persistence::{PlayerData, Saves},
        settings::BindableAction,
        state::{AppState, InSession, Menu},
    },
    gameplay::{GameMode, RecordKey, Session, today},
    world,
};

pub(super) fn plugin(app: &mut App) {
    app.add_shortcut(&[AppState::Viewing], BindableAction::Walk, PlayCurrentMaze)
        .add_shortcut(&[AppState::Viewing], BindableAction::Daily, PlayDaily)
        .add_observer(on_play_current_maze)
        .add_observer(on_play_daily)
        .add_observer(on_play_mode)
        .add_observer(on_play_next)
        .add_observer(on_resume_session)
        .add_observer(on_restart_session)
        .add_observer(on_end_session.run_if(in_state(InSession)))
        .add_observer(on_maze_loaded);
}

/// Plays the maze in the panel, as a level or a daily maze if it is one. A saved session resumes.
#[derive(Event, Clone, Copy, Debug)]
pub struct PlayCurrentMaze;

/// Plays a level, a daily maze or, in free play, a random seed. A saved session resumes.
#[derive(Event, Clone, Copy, Debug)]
pub struct PlayMode(pub GameMode);

/// Reads the date when it is triggered, not when its shortcut is registered.
#[derive(Event, Clone, Copy, Debug)]
struct PlayDaily;

/// Plays the maze that follows the player's.
#[derive(Event, Clone, Copy, Debug)]
pub struct PlayNext;

/// Resumes a saved session.
#[derive(Event, Clone, Debug)]
pub struct ResumeSession(pub RecordKey);

/// Discards the player's session, and plays the same maze from its start.
#[derive(Event, Clone, Copy, Debug)]
pub struct RestartSession;

/// Saves the session, and returns to the panel.
#[derive(Event, Clone, Copy, Debug)]
pub struct EndSession;

fn resume_or_start(mode: Option<GameMode>, data: &PlayerData) -> PostLoadAction {
    PostLoadAction::Play {
        mode,
        saved: Arc::clone(&data.sessions),
    }
}

fn on_play_current_maze(
    _: On<PlayCurrentMaze>,
    current: Option<Res<CurrentMaze>>,
    data: Res<PlayerData>,
    mut loader: ResMut<MazeLoader>,
) {
    loader.apply_to_latest(current.as_deref(), resume_or_start(None, &data));
}

fn on_play_daily(_: On<PlayDaily>, mut commands: Commands) {
    commands.trigger(PlayMode(GameMode::DailyPuzzle(today())));
}

fn on_play_mode(event: On<PlayMode>, data: Res<PlayerData>, mut loader: ResMut<MazeLoader>) {
    let action = resume_or_start(Some(event.0), &data);
    match event.0.recipe() {
        Some(recipe) => loader.start_load(recipe.into(), action),
        None => loader.load_random_seed(action),
    }
}

fn on_play_next(
    _: On<PlayNext>,
    mut commands: Commands,
    player: Single<&Player>,
    data: Res<PlayerData>,
) {
    if let Some(mode) = data.high_scores.next_after(player.session.mode()) {
        commands.trigger(PlayMode(mode));
    }
}

fn on_resume_session(
    event: On<ResumeSession>,
    data: Res<PlayerData>,
    mut loader: ResMut<MazeLoader>,
) {
    if let Some(saved) = data.sessions.get(&event.0) {
        loader.start_load(
            MazeSource::Session(saved.clone().into()),
            resume_or_start(None, &data),
        );
    }
}

fn on_restart_session(
    _: On<RestartSession>,
    player: Single<(Entity, &Player)>,
    mut spawner: PlayerSpawner,
) {
    let (entity, player) = *player;
    spawner.saves.remove_session(player.session.record_key());
    spawner.commands.entity(entity).despawn();
    spawner.commands.write_message(MazeReset);
    spawner.spawn(player.session.restarted());
}

fn on_end_session(
    _: On<EndSession>,
    mut commands: Commands,
    mut next_state: ResMut<NextState<AppState>>,
    mut next_menu: ResMut<NextState<Menu>>,
) {
    commands.trigger(SaveSession);
    next_state.set_if_different(AppState::Viewing);
    next_menu.set_if_different(Menu::Closed);
}

fn on_maze_loaded(
    mut event: On<MazeLoaded>,
    previous: Option<Single<Entity, With<Player>>>,
    mut spawner: PlayerSpawner,
) {
    if let Some(previous) = previous {
        spawner.commands.trigger(SaveSession);
        spawner.commands.entity(*previous).despawn();
        spawner.next_menu.set_if_different(Menu::Closed);
    }
    match event.session.take() {
        Some(session) => spawner.spawn(session),
        None => spawner.next_state.set_if_different(AppState::Viewing),
    }
}

#[derive(SystemParam)]
struct PlayerSpawner<'w, 's> {
    commands: Commands<'w, 's>,
    launch: Res<'w, Launch>,
    saves: Saves<'w>,
    next_state: ResMut<'w, NextState<AppState>>,
    next_menu: ResMut<'w, NextState<Menu>>,
}

impl PlayerSpawner<'_, '_> {
    fn spawn(&mut self, mut session: Session) {
        if self
            .saves
            .data()
            .high_scores
            .is_solution_shown(&session.record_key())
        {
            session.mark_assisted();
        }
        let autopilot = (self.launch.options.autopilot)
            .then(|| Autopilot(world::Autopilot::new(session.find_remaining_path())));
        let mut player = self
            .commands
            .spawn((Name::new("Player"), DespawnOnExit(InSession)));
        if let Some(autopilot) = autopilot {
            player.insert(autopilot);
        }
        player.insert(Player::new(session));
        self.next_state.set_if_different(AppState::Playing);
        self.next_menu.set_if_different(Menu::Closed);
    }
}
