//! The current maze: loading it, playing its timeline, and analyzing it.

mod analysis;
mod current;
mod loader;
mod request;
mod timeline;

use bevy::prelude::*;

pub use self::{
    analysis::{AnalysisResult, MazeAnalysis, Overlays, SetOverlays, find_solution},
    current::{CurrentMaze, MazeReset, PlaybackStepped},
    loader::{ApplyPreset, MazeLoaded, MazeLoader, NewMaze, OpenMaze, SetRecipe, SetSolver},
    request::{MazeSource, PostLoadAction},
    timeline::{Replay, SeekTo, SkipToEnd, Speed, StepBy, Timeline, TogglePlayback},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<PlaybackStepped>()
        .add_message::<MazeReset>()
        .add_plugins((loader::plugin, timeline::plugin, analysis::plugin));
}
