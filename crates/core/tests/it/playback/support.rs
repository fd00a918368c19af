//! Helpers shared by the playback tests.

use weave_maze_core::maze::Place;
use weave_maze_core::playback::{Highlight, Playback, PlaybackSource};

pub fn build_source(code: &str) -> PlaybackSource {
    PlaybackSource::from_recipe(code.parse().unwrap()).unwrap()
}

/// Every place of the grid, carved or not, with its highlight.
pub fn collect_highlights(playback: &Playback) -> Vec<(Place, Highlight)> {
    let grid = playback.grid();
    (grid.size().coords())
        .flat_map(|coord| (grid[coord].levels().iter()).map(move |&level| Place::new(coord, level)))
        .map(|place| (place, playback.highlight(place)))
        .collect()
}
