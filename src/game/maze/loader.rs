//! Starts loads in response to events, and installs the maze that each produces.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    current::{CurrentMaze, MazeReset},
    request::{InvalidSession, LoadRequest, LoadedMaze, MazeSource, PostLoadAction},
    timeline::Timeline,
};
use crate::{
    analysis::Solver,
    export::{Named, Sheet},
    game::{
        error::{BoxedError, exit_on_error},
        frame::{LayoutPending, keep_awake},
        input::ShortcutAppExt,
        launch::Launch,
        notification::Notifications,
        persistence::{PlayerData, Saves},
        schedule::GameSystems,
        settings::BindableAction,
        state::AppState,
        task::{BackgroundTask, CancelTasks, TaskStatus},
    },
    gameplay::{InitialView, Session},
    generate::{Preset, Recipe, Seed},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MazeLoader>()
        .add_shortcut(&[AppState::Viewing], BindableAction::NewMaze, NewMaze)
        .add_observer(on_set_recipe)
        .add_observer(on_new_maze)
        .add_observer(on_apply_preset)
        .add_observer(on_set_solver)
        .add_observer(on_open_maze)
        .add_observer(on_cancel)
        .add_systems(
            PreUpdate,
            (
                poll_load_task
                    .pipe(exit_on_error)
                    .run_if(not(resource_exists::<LayoutPending>)),
                keep_awake.run_if(|loader: Res<MazeLoader>| loader.is_busy()),
            )
                .chain()
                .in_set(GameSystems::Load),
        );
}

/// Shows the finished maze of a recipe.
#[derive(Event, Clone, Debug)]
pub struct SetRecipe(pub Recipe);

/// Plays the generation of the current recipe with a random seed.
#[derive(Event, Clone, Copy, Debug)]
pub struct NewMaze;

/// Searches for a seed of this difficulty.
#[derive(Event, Clone, Copy, Debug)]
pub struct ApplyPreset(pub Preset);

/// Plays a solver on the timeline, or removes it.
#[derive(Event, Clone, Copy, Debug)]
pub struct SetSolver(pub Option<Solver>);

/// Opens a maze, and plays its generation if it has one.
#[derive(Event, Clone)]
pub struct OpenMaze(pub MazeSource);

/// [`CurrentMaze`] was replaced.
#[derive(Event)]
pub struct MazeLoaded {
    /// The session to start. The player plugin takes it.
    pub session: Option<Session>,
}

/// The parameters of the next maze, and the task that loads it.
#[derive(Resource)]
pub struct MazeLoader {
    /// Ahead of [`CurrentMaze`] while a load is running.
    pub recipe: Recipe,
    /// The solver that follows each generation.
    pub solver: Option<Solver>,
    /// The latest maze that no recipe generates, kept so that tuning does not lose it.
    pub imported: Option<Sheet>,
    task: BackgroundTask<Result<LoadedMaze, BoxedError>>,
    /// What to do with the maze that is being loaded, if that was decided after the load began.
    queued_action: Option<PostLoadAction>,
}

impl FromWorld for MazeLoader {
    fn from_world(world: &mut World) -> Self {
        let (launch, data) = (world.resource::<Launch>(), world.resource::<PlayerData>());
        let mut loader = Self {
            recipe: match &launch.maze {
                Named::Recipe(recipe) => recipe.clone(),
                Named::Saved(_) => Recipe::default(),
            },
            solver: None,
            imported: None,
            task: default(),
            queued_action: None,
        };
        let (source, action) = plan_first_load(launch, data);
        let has_nothing_to_resume = launch.options.resume && data.sessions.is_empty();
        loader.start_load(source, action);
        if has_nothing_to_resume {
            let text = "There is no saved run to continue.";
            world.resource_mut::<Notifications>().info(text);
        }
        loader
    }
}

fn plan_first_load(launch: &Launch, data: &PlayerData) -> (MazeSource, PostLoadAction) {
    let (options, source) = (&launch.options, MazeSource::Named(launch.maze.clone()));
    let resume = PostLoadAction::Play {
        mode: None,
        saved: Arc::clone(&data.sessions),
    };
    match (data.sessions.iter().next(), options.start) {
        _ if options.resume && launch.is_maze_named => (source, resume),
        (Some(latest), _) if options.resume => (MazeSource::Session(latest.clone().into()), resume),
        (_, InitialView::Watch) => (source, PostLoadAction::Generate),
        (_, InitialView::Overview) => (source, PostLoadAction::ShowResult),
        // A script's result must not depend on what the player has saved.
        (_, InitialView::Walk) if options.runs_unattended() => {
            (source, PostLoadAction::play_unsaved())
        }
        (_, InitialView::Walk) => (source, resume),
    }
}

impl MazeLoader {
    /// Whether a load is running.
    pub fn is_busy(&self) -> bool {
        self.task.is_running()
    }

    /// The progress of a long load.
    pub fn status(&self) -> Option<TaskStatus> {
        self.task.status()
    }

    /// Cancels any running load, and starts this one.
    pub fn start_load(&mut self, source: MazeSource, action: PostLoadAction) {
        let label = match source {
            MazeSource::Preset(..) => "Trying seeds",
            MazeSource::File(_) | MazeSource::Upload(..) | MazeSource::Session(_) => "Opening",
            MazeSource::Named(_) | MazeSource::Text(_) | MazeSource::Loaded(..) => "Weaving",
        };
        let request = LoadRequest {
            source,
            action,
            solver: self.solver,
            base_recipe: self.recipe.clone(),
        };
        self.queued_action = None;
        self.task.start(label, |progress| request.execute(progress));
    }

    /// Applies `action` to the maze that is being loaded or, if there is none, to the current one.
    pub fn apply_to_latest(&mut self, current: Option<&CurrentMaze>, action: PostLoadAction) {
        match current.filter(|_| !self.is_busy()) {
            Some(current) => self.start_load(current.into(), action),
            None => self.queued_action = Some(action),
        }
    }

    /// Loads the current recipe with a random seed.
    pub fn load_random_seed(&mut self, action: PostLoadAction) {
        self.recipe.seed = Seed::random();
        self.start_load(self.recipe.clone().into(), action);
    }

    /// Returns to the current maze or, before the first, loads the default one.
    fn abandon_load(&mut self, current: Option<&CurrentMaze>) {
        if let Some(current) = current {
            self.task.cancel();
            self.solver = current.source.solver();
            self.sync_recipe(current);
        } else {
            self.start_load(Recipe::default().into(), PostLoadAction::Generate);
        }
    }

    fn sync_recipe(&mut self, current: &CurrentMaze) {
        match current.recipe() {
            Some(recipe) => self.recipe = recipe,
            None => self.imported = Some(current.sheet()),
        }
    }
}

fn on_set_recipe(event: On<SetRecipe>, mut loader: ResMut<MazeLoader>) {
    loader.recipe = event.0.clone();
    loader.start_load(event.0.clone().into(), PostLoadAction::ShowResult);
}

fn on_new_maze(_: On<NewMaze>, mut loader: ResMut<MazeLoader>) {
    loader.load_random_seed(PostLoadAction::Generate);
}

fn on_apply_preset(event: On<ApplyPreset>, mut loader: ResMut<MazeLoader>) {
    let recipe = Recipe {
        seed: Seed::random(),
        ..loader.recipe.clone()
    };
    loader.start_load(
        MazeSource::Preset(recipe, event.0),
        PostLoadAction::ShowResult,
    );
}

fn on_set_solver(
    event: On<SetSolver>,
    current: Option<Res<CurrentMaze>>,
    mut loader: ResMut<MazeLoader>,
) {
    loader.solver = event.0;
    loader.apply_to_latest(current.as_deref(), PostLoadAction::Solve);
}

fn on_open_maze(event: On<OpenMaze>, mut loader: ResMut<MazeLoader>) {
    loader.start_load(event.0.clone(), PostLoadAction::Generate);
}

fn on_cancel(
    _: On<CancelTasks>,
    current: Option<Res<CurrentMaze>>,
    mut loader: ResMut<MazeLoader>,
) {
    loader.abandon_load(current.as_deref());
}

fn poll_load_task(
    mut commands: Commands,
    launch: Res<Launch>,
    current: Option<Res<CurrentMaze>>,
    mut loader: ResMut<MazeLoader>,
    mut timeline: ResMut<Timeline>,
    mut saves: Saves,
    mut notifications: ResMut<Notifications>,
) -> Result<(), BoxedError> {
    // A recording must not depend on the speed of the machine.
    let result = if launch.options.record.is_some() {
        loader.task.wait()
    } else {
        loader.task.poll()
    };
    match (result, current) {
        (None, _) => {}
        (
            Some(Ok(LoadedMaze {
                maze,
                is_playing,
                session,
            })),
            _,
        ) => {
            loader.sync_recipe(&maze);
            if let Some(action) = loader.queued_action.take() {
                loader.start_load((&maze).into(), action);
            }
            timeline.reset(maze.playback.position(), is_playing);
            commands.insert_resource(maze);
            commands.write_message(MazeReset);
            commands.trigger(MazeLoaded { session });
        }
        (Some(Err(error)), current) => {
            match error.downcast::<InvalidSession>() {
                Ok(invalid) => saves.quarantine_session(*invalid.session, invalid.error),
                // A command fails if its maze does, but a page has no caller to report to.
                Err(error) if current.is_none() && cfg!(not(target_family = "wasm")) => {
                    return Err(error);
                }
                Err(error) => notifications.error(&error),
            }
            loader.abandon_load(current.as_deref());
        }
    }
    Ok(())
}
