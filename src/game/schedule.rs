//! The order of systems within a frame.
//!
//! Input and finished loads are handled in [`PreUpdate`], so that the state they ask for is in force
//! for the fixed steps and for [`Update`] of the same frame.

use bevy::{input::InputSystems, prelude::*};
use bevy_enhanced_input::EnhancedInputSystems;

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(
        PreUpdate,
        (
            GameSystems::ReadDevices
                .after(InputSystems)
                .before(EnhancedInputSystems::Prepare),
            GameSystems::Load.after(EnhancedInputSystems::Trigger),
        ),
    )
    .configure_sets(
        Update,
        (
            GameSystems::Input,
            GameSystems::Menu,
            GameSystems::Files,
            GameSystems::Maze,
            GameSystems::Player,
            GameSystems::Persistence,
            GameSystems::Camera,
            GameSystems::Automation,
            GameSystems::Display,
            GameSystems::Render,
            GameSystems::Audio,
        )
            .chain(),
    )
    .configure_sets(
        Last,
        (
            GameSystems::DecideExit,
            GameSystems::Shutdown.run_if(on_message::<AppExit>),
            GameSystems::Flush.run_if(on_message::<AppExit>),
        )
            .chain(),
    );
}

/// The game's system sets, in the order that they run.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GameSystems {
    /// Turns pointers and touches into gestures, before actions are evaluated.
    ReadDevices,
    /// Installs a maze whose background task has finished.
    Load,
    /// Applies changed bindings.
    Input,
    /// Reacts to the window.
    Menu,
    /// Polls file dialogs and exports.
    Files,
    /// Advances the timeline and the analysis.
    Maze,
    /// Synchronizes entities with the session, and saves it.
    Player,
    /// Writes changed settings, and reports storage errors.
    Persistence,
    /// Computes the camera pose.
    Camera,
    /// Acts on the launch options of an unattended run.
    Automation,
    /// Fits the render target to the window.
    Display,
    /// Updates meshes and textures.
    Render,
    /// Starts sounds.
    Audio,
    /// May write [`AppExit`].
    DecideExit,
    /// Saves state. Runs only in the last frame.
    Shutdown,
    /// Waits for pending writes. Runs only in the last frame.
    Flush,
}
