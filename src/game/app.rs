//! The composition root: the game's plugins, which are the same on every platform.

use bevy::{
    prelude::*,
    render::error_handler::{RenderErrorHandler, RenderErrorPolicy},
};

use super::{
    audio, automation, board, camera, display,
    error::exit_with_error,
    files, frame, input,
    launch::Launch,
    maze, menu, notification,
    persistence::{self, SaveWriter},
    player, render, schedule, state, ui,
};
use crate::gameplay::LaunchConfig;

/// Adds the whole game to an app that has Bevy's plugins.
pub(super) fn add_game(app: &mut App, config: LaunchConfig, save_writer: SaveWriter) {
    app.insert_resource(Launch(config))
        .insert_resource(save_writer)
        .insert_resource(RenderErrorHandler(|error, main_world, _| {
            let message = format!(
                "the renderer failed ({:?}): {}",
                error.ty, error.description
            );
            exit_with_error(main_world, message);
            RenderErrorPolicy::StopRendering
        }))
        .add_plugins((
            simulation_plugin,
            display::plugin,
            render::plugin,
            ui::plugin,
            automation::plugin,
        ));
    // The order of exit requests makes no difference.
    app.allow_ambiguous_resource::<Messages<AppExit>>();
}

/// Everything that needs no renderer. It requires the [`Launch`] and [`SaveWriter`] resources, and
/// Bevy's minimal, state and input plugins.
pub fn simulation_plugin(app: &mut App) {
    app.add_plugins((
        schedule::plugin,
        state::plugin,
        frame::plugin,
        notification::plugin,
    ))
    .add_plugins((
        persistence::plugin,
        input::plugin,
        maze::plugin,
        player::plugin,
        camera::plugin,
        board::plugin,
        audio::plugin,
        files::plugin,
        menu::plugin,
        automation::autopilot_plugin,
    ));
}
