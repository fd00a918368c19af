//! The states that gate systems and scope entities.

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<AppState>()
        .add_computed_state::<InSession>()
        .init_state::<Menu>();
}

/// What the game is being used for.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::VariantArray)]
pub enum AppState {
    /// The first maze does not exist yet.
    #[default]
    Loading,
    /// The maze is seen from above, beside the panel.
    Viewing,
    /// A session is in progress.
    Playing,
    /// The score of a finished session is shown.
    Results,
}

/// Exists while there is a player: in [`AppState::Playing`] and [`AppState::Results`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct InSession;

impl ComputedStates for InSession {
    type SourceStates = AppState;

    const ALLOW_SAME_STATE_TRANSITIONS: bool = false;

    fn compute(state: AppState) -> Option<Self> {
        matches!(state, AppState::Playing | AppState::Results).then_some(Self)
    }
}

/// The modal menu in front of the scene. Any open menu stops the player and the clock.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::VariantArray)]
pub enum Menu {
    /// No menu.
    #[default]
    Closed,
    /// Resume, restart or leave.
    Pause,
    /// The list of levels.
    Campaign,
    /// The calendar of daily puzzles.
    Calendar,
    /// The list of saved sessions.
    SavedSessions,
    /// Camera, graphics and audio settings.
    Settings,
    /// The key bindings.
    Bindings,
    /// File formats and their options.
    Export,
}

/// Asks the program to save and exit.
#[derive(Event, Clone, Copy, Debug)]
pub struct Quit;
