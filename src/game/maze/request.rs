//! Reads or generates a maze, and prepares its playback and session. It all runs in a background task.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use super::current::CurrentMaze;
use crate::{
    analysis::Solver,
    export::{self, Named, Sheet},
    game::{
        error::BoxedError,
        task::{TaskProgress, yield_to_executor},
    },
    gameplay::{
        GameMode, RecordKey, RestoreError, SavedSession, SavedSessions, Session, check_playable,
    },
    generate::{Mask, Preset, Recipe, SeedSearch, Shape, Stream},
    playback::{PlaybackSource, Seek, SourceBuilder},
};

/// Few masks are recognizable in a narrower maze.
const MIN_MASK_WIDTH: u16 = 24;

/// Where a maze comes from.
#[derive(Clone)]
pub enum MazeSource {
    /// A recipe or a finished maze.
    Named(Named),
    /// Typed or pasted text that holds a share code, a reference line or a path.
    Text(String),
    /// A saved maze or a mask.
    File(PathBuf),
    /// The name and the content of such a file, as a browser provides them.
    Upload(String, Arc<[u8]>),
    /// A seed of this difficulty for this recipe.
    Preset(Recipe, Preset),
    /// A maze that is loaded already, with its code.
    Loaded(PlaybackSource, Option<String>),
    /// The maze of a saved session.
    Session(Box<SavedSession>),
}

/// What happens once the maze is loaded.
#[derive(Clone)]
pub enum PostLoadAction {
    /// Plays its generation.
    Generate,
    /// Shows it finished, and solved if there is a solver.
    ShowResult,
    /// Plays its solver.
    Solve,
    /// Starts a session.
    Play {
        /// Without one, the mode is recognized from the maze.
        mode: Option<GameMode>,
        /// The maze's session among these is resumed.
        saved: Arc<SavedSessions>,
    },
}

impl PostLoadAction {
    /// Free play from the start, whatever is saved.
    pub fn play_unsaved() -> Self {
        Self::Play {
            mode: Some(GameMode::Free),
            saved: Arc::default(),
        }
    }
}

pub(super) struct LoadRequest {
    pub source: MazeSource,
    pub action: PostLoadAction,
    pub solver: Option<Solver>,
    /// The recipe to apply a mask to.
    pub base_recipe: Recipe,
}

pub(super) struct LoadedMaze {
    pub maze: CurrentMaze,
    pub is_playing: bool,
    pub session: Option<Session>,
}

#[derive(Debug, thiserror::Error)]
#[error("{error}")]
pub(super) struct InvalidSession {
    pub session: Box<SavedSession>,
    pub error: RestoreError,
}

impl LoadRequest {
    pub async fn execute(self, progress: TaskProgress) -> Result<LoadedMaze, BoxedError> {
        let mut session = None;
        let (mut source, code) = match self.source {
            MazeSource::Loaded(source, code) => (source, code),
            source => {
                let named = source
                    .resolve(self.base_recipe, &mut session, &progress)
                    .await?;
                build_playback_source(named, &progress).await?
            }
        };
        if source.solver() != self.solver {
            let mut builder = SourceBuilder::with_solver(&source, self.solver);
            source = progress.run_in_slices(|| builder.poll()).await;
        }

        let (position, is_playing) = match self.action {
            PostLoadAction::Generate => (0, true),
            PostLoadAction::Solve => (source.generation_end(), true),
            PostLoadAction::Play { .. } => (source.generation_end(), false),
            PostLoadAction::ShowResult => (source.end(), false),
        };
        yield_to_executor().await;
        let mut seek = Seek::new(&source, position);
        let playback = progress.run_in_slices(|| seek.poll()).await;
        let maze = CurrentMaze::new(source, playback, code);

        if let (None, PostLoadAction::Play { mode, saved }) = (&session, self.action) {
            yield_to_executor().await;
            session = Some(start_session(mode, maze.sheet(), &saved)?);
        }
        Ok(LoadedMaze {
            maze,
            is_playing,
            session,
        })
    }
}

impl MazeSource {
    /// A saved session is restored into `session`.
    async fn resolve(
        self,
        base_recipe: Recipe,
        session: &mut Option<Session>,
        progress: &TaskProgress,
    ) -> Result<Named, BoxedError> {
        Ok(match self {
            Self::Named(named) => named,
            Self::Text(text) => match Named::parse_path(&text) {
                path if is_mask(&path) => apply_mask(base_recipe, Mask::open(&path)?)?,
                _ => Named::parse(&text)?,
            },
            Self::File(path) if is_mask(&path) => apply_mask(base_recipe, Mask::open(&path)?)?,
            Self::File(path) => Named::Saved(export::open(&path)?),
            Self::Upload(name, bytes) if is_mask(Path::new(&name)) => {
                apply_mask(base_recipe, Mask::from_png(&bytes)?)?
            }
            Self::Upload(name, bytes) => {
                Named::Saved(export::from_json(&bytes).map_err(|error| format!("{name}: {error}"))?)
            }
            Self::Preset(recipe, preset) => {
                let mut search = SeedSearch::new(&recipe, preset)?;
                Named::Recipe(progress.run_in_slices(|| search.poll()).await?)
            }
            Self::Loaded(source, code) => Named::Saved(Sheet {
                maze: Arc::clone(source.maze()),
                code,
            }),
            Self::Session(saved) => Named::Saved(session.insert(restore(&saved)?).sheet().clone()),
        })
    }
}

impl From<Recipe> for MazeSource {
    fn from(recipe: Recipe) -> Self {
        Self::Named(Named::Recipe(recipe))
    }
}

impl From<&CurrentMaze> for MazeSource {
    fn from(current: &CurrentMaze) -> Self {
        Self::Loaded(current.source.clone(), current.code.clone())
    }
}

async fn build_playback_source(
    named: Named,
    progress: &TaskProgress,
) -> Result<(PlaybackSource, Option<String>), BoxedError> {
    check_playable(named.size())?;
    Ok(match named {
        Named::Recipe(recipe) => {
            let code = recipe.code();
            let mut builder = SourceBuilder::new(recipe)?;
            (progress.run_in_slices(|| builder.poll()).await, code)
        }
        Named::Saved(Sheet { maze, code }) => (PlaybackSource::from_maze(maze), code),
    })
}

fn start_session(
    mode: Option<GameMode>,
    sheet: Sheet,
    saved: &SavedSessions,
) -> Result<Session, InvalidSession> {
    let mode = mode.unwrap_or_else(|| GameMode::for_sheet(&sheet));
    match saved.get(&RecordKey::new(&mode, &sheet)) {
        Some(saved) => restore(saved),
        None => Ok(Session::new(mode, sheet)),
    }
}

fn restore(saved: &SavedSession) -> Result<Session, InvalidSession> {
    Session::restore(saved).map_err(|error| InvalidSession {
        session: saved.clone().into(),
        error,
    })
}

fn is_mask(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("png"))
}

fn apply_mask(recipe: Recipe, mask: Mask) -> Result<Named, BoxedError> {
    Ok(Named::Recipe(Recipe {
        size: mask.size_for_width(recipe.size.width().max(MIN_MASK_WIDTH).into())?,
        mask: Some(mask),
        shape: Shape::Rectangle,
        stream: Stream::ChaCha,
        ..recipe
    }))
}
