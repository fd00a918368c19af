//! Updates the texture of cell bits and tints: near the camera at once, and elsewhere incrementally.

use std::ops::Range;

use bevy::{prelude::*, render::render_resource::Extent3d};

use super::{
    lod::LodState,
    texture_queue::TextureQueue,
    tint::{BoardTints, TintSource},
};
use crate::{
    game::{
        frame::{Activity, FrameStats},
        maze::{CurrentMaze, MazeAnalysis, MazeReset, PlaybackStepped},
        player::{GameplayEvent, Player},
        state::AppState,
    },
    maze::{Coord, Level, Place, PlaceMap},
    playback::{Phase, Playback},
    world::layout::CELL_SPACING,
};

/// About one millisecond of work.
const MAX_CELLS_PER_FRAME: usize = 100_000;
/// The distance between consecutively updated rows, which makes an update a dissolve and not a
/// wipe. It is a prime greater than any height, so the sequence visits every row.
const ROW_STRIDE: usize = 7919;
/// Flags a cell of the maze that has no passage yet.
const UNCARVED_FLAG: u32 = 1 << 29;

/// One texel for each cell. `x` is the upper tint and the cell's bits; `y` is the tunnel's tint.
#[derive(Resource, Default)]
pub(super) struct CellTexture {
    pub queue: TextureQueue,
    stale_row_count: usize,
    last_row: usize,
    /// The places of the optimal path, cached while the results are shown.
    optimal_path: Option<PlaceMap<bool>>,
}

pub(super) fn update_cell_texture(
    (maze, analysis, state): (Res<CurrentMaze>, Res<MazeAnalysis>, Res<State<AppState>>),
    (lod, frames, activity): (Res<LodState>, Res<FrameStats>, Res<Activity>),
    player: Option<Single<(Entity, &Player)>>,
    board_tints: Res<BoardTints>,
    (mut steps, mut resets): (MessageReader<PlaybackStepped>, MessageReader<MazeReset>),
    mut gameplay_events: MessageReader<GameplayEvent>,
    mut texture: ResMut<CellTexture>,
    mut last_player: Local<Option<Entity>>,
) {
    let CellTexture {
        queue,
        stale_row_count,
        last_row,
        optimal_path,
    } = &mut *texture;
    let size = maze.maze().grid.size();
    let (width, height) = (size.width(), size.height());
    let is_resized = queue.resize(Extent3d {
        width: width.into(),
        height: height.into(),
        ..default()
    });
    let (player_entity, player) = player.map(Single::into_inner).unzip();
    let is_new_source =
        std::mem::replace(&mut *last_player, player_entity) != player_entity || state.is_changed();
    if is_new_source {
        *optimal_path = None;
    }
    let has_overlay = analysis.overlays != default();
    let is_overlay_changed = analysis.is_changed() && (has_overlay || analysis.result.is_some());
    let is_maze_changed = steps.read().count() + resets.read().count() > 0;
    if is_maze_changed
        || is_resized
        || is_new_source
        || is_overlay_changed
        || board_tints.is_changed()
    {
        *stale_row_count = height.into();
    }
    if gameplay_events.read().count() == 0 && *stale_row_count == 0 {
        return;
    }

    let is_board = maze.maze().pieces().is_some();
    let is_at_rest = maze.playback.phase() == Phase::Generated && !has_overlay;
    let source = match player.map(|player| &player.session) {
        session if is_board && (session.is_some() || is_at_rest) => TintSource::Board(&board_tints),
        None => TintSource::from_maze(&maze, analysis.result.as_ref()),
        Some(session) if *state == AppState::Results => TintSource::Results(
            session,
            optimal_path.get_or_insert_with(|| PlaceMap::marking(size, session.optimal_path())),
        ),
        Some(session) => TintSource::Session(session),
    };
    let mut texels = Vec::new();
    let mut write_region = |columns: Range<u16>, rows: Range<u16>| {
        texels.clear();
        for y in rows.clone() {
            let coords = columns.clone().map(|x| Coord::new(x, y));
            texels.extend(coords.map(|coord| encode_texel(&maze.playback, &source, coord)));
        }
        let origin = uvec3(columns.start.into(), rows.start.into(), 0);
        queue.write_region(origin, columns.len() as u32, &texels);
    };

    if size.area() <= MAX_CELLS_PER_FRAME || frames.ignores_frame_budget() && *stale_row_count > 0 {
        *stale_row_count = 0;
        return write_region(0..width, 0..height);
    }
    let get_meshed_range = |center: f32, cell_count: u16| {
        let to_cell = |meters: f32| ((meters / CELL_SPACING).round() as u16).min(cell_count - 1);
        to_cell(center - lod.target_radius)..to_cell(center + lod.target_radius) + 1
    };
    write_region(
        get_meshed_range(lod.center.x, width),
        get_meshed_range(lod.center.y, height),
    );
    let row_count = (*stale_row_count).min(MAX_CELLS_PER_FRAME / usize::from(width));
    for _ in 0..row_count {
        *last_row = (*last_row + ROW_STRIDE) % usize::from(height);
        write_region(0..width, *last_row as u16..*last_row as u16 + 1);
    }
    *stale_row_count -= row_count;
    if *stale_row_count > 0 {
        activity.keep_awake();
    }
}

#[inline]
fn encode_texel(playback: &Playback, source: &TintSource, coord: Coord) -> [u32; 2] {
    let cell = playback.grid()[coord];
    let tint = |level| source.get_tint(Place::new(coord, level)).0;
    let bits = u32::from(cell.bits()) << 24;
    if cell.is_crossing() {
        [tint(Level::Bridge) | bits, tint(Level::Tunnel)]
    } else if !cell.is_blank() {
        [tint(Level::Ground) | bits, 0]
    } else if playback.is_inside(coord) {
        [tint(Level::Ground) | UNCARVED_FLAG, 0]
    } else {
        [0, 0]
    }
}
