//! Errors that end the game, and the channel that carries one out of the app.

use bevy::prelude::*;

/// Any error whose message can be shown as it is.
pub type BoxedError = Box<dyn std::error::Error + Send + Sync>;

/// Why the game could not start or continue.
#[derive(Debug, thiserror::Error)]
pub enum GameError {
    /// The window system cannot be reached.
    #[error(
        "cannot open a window: {0}\nRun it from a desktop, or add --offscreen. `weave-maze generate` \
         needs no display."
    )]
    NoDisplay(String),
    /// No graphics adapter exists.
    #[error(
        "found no graphics driver for Vulkan, Metal or DirectX 12\nInstall your graphics card's \
         driver. On Debian or Ubuntu, `apt install libvulkan1 mesa-vulkan-drivers` works even \
         without a card."
    )]
    NoDriver,
    /// A system failed after start-up.
    #[error("{0}")]
    Fatal(String),
}

/// Sends a fatal error to the caller of [`App::run`], which consumes the world.
#[cfg(not(target_family = "wasm"))]
#[derive(Resource)]
pub(super) struct FatalErrorSender(pub std::sync::mpsc::Sender<GameError>);

/// Pipe a fallible system into this one if the game cannot continue after its error.
pub(super) fn exit_on_error(In(result): In<Result<(), BoxedError>>, mut commands: Commands) {
    if let Err(error) = result {
        commands.queue(move |world: &mut World| exit_with_error(world, error.to_string()));
    }
}

pub(super) fn exit_with_error(world: &mut World, message: String) {
    #[cfg(target_family = "wasm")]
    super::page::show_crash(&message);
    #[cfg(not(target_family = "wasm"))]
    if let Some(sender) = world.get_resource::<FatalErrorSender>() {
        sender.0.send(GameError::Fatal(message)).ok();
    }
    world.write_message(AppExit::error());
}
