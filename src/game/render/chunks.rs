//! Streams in the meshes and lightmaps of the chunks near the camera, and rebuilds changed ones.

use std::{collections::HashMap, time::Duration};

use bevy::{platform::time::Instant, prelude::*};

use super::{
    board::animation::BoardAnimation,
    chunk_spawner::ChunkSpawner,
    lightmap::Lightmap,
    lod::{ChunkLod, LodState},
    mesh_builder::MeshInstance,
};
use crate::{
    game::{
        frame::{Activity, FrameStats},
        maze::{CurrentMaze, MazeReset, PlaybackStepped},
        settings::Settings,
    },
    generate::Step,
    maze::Coord,
    playback::PlaybackStep,
    world::{
        geometry::{MazeLayout, MeshKind},
        layout::CELL_SPACING,
        lightmap::{BoardLightmapBaker, LightmapBaker},
    },
};

/// In cells.
const CHUNK_SIDE: i32 = 4;
/// In meters.
const CHUNK_WIDTH: f32 = CHUNK_SIDE as f32 * CELL_SPACING;
/// The maximum time that a frame spends on building chunks.
const FRAME_BUDGET: Duration = Duration::from_millis(3);
/// A spawn time whose animation has always finished.
const NO_ANIMATION_TIME: f32 = -1e3;
/// The growth of the mesh radius, in target radii per second.
const RADIUS_GROWTH_RATE: f32 = 2.0;
/// A chunk is evicted at this multiple of the target radius.
const EVICTION_HYSTERESIS: f32 = 1.03;

#[derive(Default)]
struct Chunk {
    entities: Vec<Entity>,
    instances: Vec<MeshInstance>,
    /// `None` until the first build.
    lod: Option<ChunkLod>,
    change: Option<Change>,
    is_baked: bool,
    /// The number of frames for which its rebuild has been deferred.
    deferred_frames: u32,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Change {
    /// New instances play the spawn animation.
    Animated,
    Immediate,
}

/// The resident chunks, by their coordinates in chunks.
#[derive(Resource, Default)]
pub(super) struct Chunks {
    resident: HashMap<IVec2, Chunk>,
    baker: LightmapBaker,
    board_lightmaps: BoardLightmapBaker,
}

/// The extent of a chunk, in meters east and south.
fn compute_area(key: IVec2) -> Rect {
    let corner = |key: IVec2| ((key * CHUNK_SIDE).as_vec2() - 0.5) * CELL_SPACING;
    Rect::from_corners(corner(key), corner(key + 1))
}

fn find_key(point: Vec2) -> IVec2 {
    ((point + CELL_SPACING / 2.0) / CHUNK_WIDTH)
        .floor()
        .as_ivec2()
}

fn iter_inclusive(min: IVec2, max: IVec2) -> impl Iterator<Item = IVec2> {
    (min.y..=max.y).flat_map(move |y| (min.x..=max.x).map(move |x| ivec2(x, y)))
}

pub(super) fn mark_changed_chunks(
    settings: Res<Settings>,
    lod: Res<LodState>,
    board: Res<BoardAnimation>,
    mut steps: MessageReader<PlaybackStepped>,
    mut resets: MessageReader<MazeReset>,
    mut chunks: ResMut<Chunks>,
) {
    if resets.read().count() > 0 {
        for chunk in chunks.resident.values_mut() {
            chunk.invalidate(Change::Immediate);
        }
    }
    let change = if settings.reduces_motion {
        Change::Immediate
    } else {
        Change::Animated
    };
    let resident_area = Rect::from_center_half_size(
        lod.center,
        Vec2::splat(lod.target_radius + 2.0 * CHUNK_WIDTH),
    );
    let steps = steps.read().filter_map(|step| match **step {
        PlaybackStep::Generate(step) => Some(step),
        PlaybackStep::Solve(_) => None,
    });
    let moved_crossings = board.moved_crossings.iter().copied();
    for coord in steps.flat_map(Step::changed_cells).chain(moved_crossings) {
        let cell = ivec2(coord.x.into(), coord.y.into());
        if !resident_area.contains(cell.as_vec2() * CELL_SPACING) {
            continue;
        }
        // The links of the north and west neighbors end in this cell, and shadows fall north-east.
        let [min, max] =
            [cell - 1, cell + ivec2(2, 1)].map(|cell| cell.div_euclid(IVec2::splat(CHUNK_SIDE)));
        for key in iter_inclusive(min, max) {
            if let Some(chunk) = chunks.resident.get_mut(&key) {
                chunk.invalidate(change);
            }
        }
    }
}

pub(super) fn stream_chunks(
    time: Res<Time>,
    (maze, board): (Res<CurrentMaze>, Res<BoardAnimation>),
    frames: Res<FrameStats>,
    activity: Res<Activity>,
    mut spawner: ChunkSpawner,
    mut lod: ResMut<LodState>,
    mut lightmap: ResMut<Lightmap>,
    mut chunks: ResMut<Chunks>,
) {
    let Chunks {
        resident,
        baker,
        board_lightmaps,
    } = &mut *chunks;
    // A border of one chunk receives the shadows that fall outside the maze.
    let size = maze.maze().grid.size();
    let max_key = (ivec2(size.width().into(), size.height().into()) - 1) / CHUNK_SIDE + 1;
    let is_in_range = |key: IVec2, factor: f32| {
        let is_in_bounds = key.cmpge(IVec2::NEG_ONE).all() && key.cmple(max_key).all();
        is_in_bounds && lod.distance_to(compute_area(key)) < lod.target_radius * factor
    };
    for (_, mut chunk) in resident.extract_if(|&key, _| !is_in_range(key, EVICTION_HYSTERESIS)) {
        spawner.despawn_meshes(&mut chunk.entities);
    }
    let [min, max] = [-1.0, 1.0].map(|sign| find_key(lod.center + sign * lod.target_radius));
    for key in iter_inclusive(min, max).filter(|&key| is_in_range(key, 1.0)) {
        resident.entry(key).or_default();
    }

    let disc_span = (2.0 * lod.max_radius * EVICTION_HYSTERESIS / CHUNK_WIDTH).ceil() as i32 + 1;
    let resident_span = disc_span.min(max_key.max_element() + 2);
    if lightmap.resize((resident_span * CHUNK_SIDE) as u32) {
        for chunk in resident.values_mut() {
            chunk.is_baked = false;
        }
    }

    let mut stale: Vec<_> = resident
        .iter_mut()
        .map(|(&key, chunk)| (key, lod.select_lod(compute_area(key)), chunk))
        .filter(|(_, chunk_lod, chunk)| chunk.lod != Some(*chunk_lod) || !chunk.is_baked)
        .collect();
    // Nearest first, with aging to prevent starvation.
    stale.sort_by_cached_key(|(key, _, chunk)| {
        lod.distance_to(compute_area(*key)) as i32 - chunk.deferred_frames as i32 * 16
    });
    let (start_time, layout) = (Instant::now(), maze.layout());
    let mut built_radius = lod.target_radius;
    for (key, chunk_lod, chunk) in stale {
        let area = compute_area(key);
        let is_deferred = start_time.elapsed() > FRAME_BUDGET && !frames.ignores_frame_budget();
        // The parts of a board move together, so only their shadows may lag.
        if !is_deferred || chunk.change.is_some() && !board.moved_crossings.is_empty() {
            let is_changed = chunk.refresh_instances(key, &layout, &board, time.elapsed_secs());
            if chunk.lod.replace(chunk_lod) != Some(chunk_lod) || is_changed {
                spawner.despawn_meshes(&mut chunk.entities);
                chunk.entities = spawner.spawn_meshes(
                    area,
                    &chunk.instances,
                    chunk_lod,
                    &layout,
                    board.pieces(),
                );
            }
        }
        if is_deferred {
            chunk.deferred_frames += 1;
            activity.keep_awake();
            if chunk.lod.is_none() {
                built_radius = built_radius.min(lod.distance_to(area));
            }
            continue;
        }
        if !chunk.is_baked {
            let (corner, cell_count) = (key * CHUNK_SIDE, CHUNK_SIDE as usize);
            let texels = if board.pieces().is_some() {
                let get_pose = |coord, kind| board.get_pose(coord, kind).unwrap_or_default();
                board_lightmaps.bake(&layout, corner, cell_count, get_pose)
            } else {
                baker.bake(&layout, corner, cell_count)
            };
            lightmap.write_cells(corner, CHUNK_SIDE as u32, &texels);
        }
        (chunk.is_baked, chunk.deferred_frames) = (true, 0);
    }
    let growth = if frames.is_first() {
        1.0
    } else {
        RADIUS_GROWTH_RATE * time.delta_secs()
    };
    lod.radius = built_radius.min(lod.radius + lod.target_radius * growth);
}

impl Chunk {
    fn invalidate(&mut self, change: Change) {
        self.change = self.change.max(Some(change));
        self.is_baked = false;
    }

    /// Reads the chunk's instances from `layout`. Returns whether its meshes are out of date.
    fn refresh_instances(
        &mut self,
        key: IVec2,
        layout: &MazeLayout,
        board: &BoardAnimation,
        now: f32,
    ) -> bool {
        let change = self.change.take();
        let is_animated = self.lod.is_some() && change == Some(Change::Animated);
        let coords = iter_inclusive(key * CHUNK_SIDE, (key + 1) * CHUNK_SIDE - 1)
            .filter_map(|cell| Some(Coord::new(cell.x.try_into().ok()?, cell.y.try_into().ok()?)));
        let create_instance = |coord, kind| {
            let previous = (self.instances.iter())
                .find(|old| old.coord == coord && is_same_instance(old.kind, kind));
            let spawn_time = match previous {
                Some(old) if change != Some(Change::Immediate) => old.spawn_time,
                _ if is_animated => now,
                _ => NO_ANIMATION_TIME,
            };
            MeshInstance {
                coord,
                kind,
                pose: board.get_pose(coord, kind),
                spawn_time,
            }
        };
        let instances: Vec<_> = coords
            .flat_map(|coord| {
                (layout.mesh_kinds(coord)).map(move |kind| create_instance(coord, kind))
            })
            .collect();
        // A different maze has different accent colors, even where its instances are equal.
        std::mem::replace(&mut self.instances, instances) != self.instances
            || change == Some(Change::Immediate)
    }
}

/// A room that only gains an exit does not replay its spawn animation.
fn is_same_instance(old: MeshKind, new: MeshKind) -> bool {
    match (old, new) {
        (MeshKind::Room(old), MeshKind::Room(new)) => old.is_crossing() == new.is_crossing(),
        _ => old == new,
    }
}
