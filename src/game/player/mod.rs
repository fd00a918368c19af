//! The player and the objects of a session, as entities.

mod assists;
mod autosave;
mod components;
mod lifecycle;
mod movement;
mod objectives;
mod puzzle;
mod view;

use bevy::prelude::*;

pub use self::{
    assists::{TakeHint, Teleport, ToggleMap},
    autosave::{SaveSession, SolutionRevealed},
    components::{Autopilot, AutopilotPaused, GameplayEvent, Player},
    lifecycle::{EndSession, PlayCurrentMaze, PlayMode, PlayNext, RestartSession, ResumeSession},
    objectives::{Gate, Lantern},
    puzzle::{Undo, UseSwitch},
    view::{HoveredCell, ViewMode, in_board_view},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<GameplayEvent>()
        .init_resource::<HoveredCell>()
        .add_plugins((
            lifecycle::plugin,
            movement::plugin,
            assists::plugin,
            puzzle::plugin,
            objectives::plugin,
            autosave::plugin,
        ));
}
