//! Keeps the current maze in the page's address, so that a reload returns to it.

use bevy::prelude::*;

use crate::{
    export::{self, Format, Options},
    game::{
        maze::{CurrentMaze, MazeLoaded, MazeLoader},
        page,
        schedule::GameSystems,
        state::AppState,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PublishedState>()
        .add_observer(|_: On<MazeLoaded>, mut published: ResMut<PublishedState>| published.0 = None)
        .add_systems(Update, publish_address.in_set(GameSystems::Persistence));
}

/// The state that the address was written in. `None` means that the address is out of date.
#[derive(Resource, Default)]
pub(super) struct PublishedState(pub Option<AppState>);

fn publish_address(
    current: If<Res<CurrentMaze>>,
    state: Res<State<AppState>>,
    loader: Res<MazeLoader>,
    mut published: ResMut<PublishedState>,
) -> Result {
    let state = *state.get();
    if loader.is_busy() || published.0.replace(state) == Some(state) {
        return Ok(());
    }
    let mut maze_json = None;
    if current.code.is_none() {
        let (sheet, output) = (current.sheet(), maze_json.insert(Vec::new()));
        export::write(&sheet, Format::Json, &Options::default(), output, &|_| {})?;
    }
    page::set_address(
        current.code.as_deref(),
        maze_json,
        state == AppState::Playing,
    );
    Ok(())
}
