//! The radius within which the maze has meshes, and the level of detail of each chunk.

use bevy::prelude::*;

use crate::{
    game::{
        camera::CameraRig,
        display::{QualityLevel, RenderSettings, SceneResolution},
        frame::FrameStats,
        maze::CurrentMaze,
    },
    world::{geometry::Lod, layout::CELL_SPACING},
};

/// The fraction of the mesh radius at which meshes start to sink.
pub(super) const FADE_START: f32 = 0.8;
/// The time that meshes take to rise or sink when a zoom crosses the meshing threshold.
const HEIGHT_TRANSITION_SECONDS: f32 = 0.45;

/// The maximum mesh radius of a puzzle board, in cells.
const MAX_BOARD_RADIUS: f32 = 58.0;

/// The thresholds of a quality level. A screen size is the width of one cell in pixels.
struct LodThresholds {
    /// The mesh radius in first person, in cells.
    min_radius: f32,
    max_radius: f32,
    /// The screen size below which there are no meshes.
    mesh_size: f32,
    low_size: f32,
    medium_size: f32,
    /// The radius of [`Lod::Medium`] in first person, in cells.
    medium_radius: f32,
    high_size: f32,
}

impl LodThresholds {
    const fn new(level: QualityLevel) -> Self {
        let ([min_radius, max_radius, medium_radius], sizes) = match level {
            QualityLevel::Low => ([9.0, 27.0, 3.0], [20.0, 48.0, 70.0, 400.0]),
            QualityLevel::Medium => ([18.0, 42.0, 8.0], [10.0, 20.0, 30.0, 130.0]),
            QualityLevel::High => ([30.0, 58.0, 14.0], [7.0, 12.0, 22.0, 55.0]),
        };
        let [mesh_size, low_size, medium_size, high_size] = sizes;
        Self {
            min_radius,
            max_radius,
            mesh_size,
            low_size,
            medium_size,
            medium_radius,
            high_size,
        }
    }
}

/// The disc that has meshes, and the distances that select a level of detail, all in meters.
#[derive(Resource, Default)]
pub(super) struct LodState {
    /// East and south.
    pub center: Vec2,
    /// 0 if the camera is too distant for meshes.
    pub target_radius: f32,
    /// The upper bound of `target_radius` at this quality level.
    pub max_radius: f32,
    /// Every chunk within it is built. It grows continuously, which prevents popping.
    pub radius: f32,
    /// The factor on the height of all meshes, from 0 to 1.
    pub height_scale: f32,
    has_meshes: bool,
    is_board: bool,
    eye: Vec3,
    /// The maximum distance from `eye` of each level of detail.
    high_distance: f32,
    medium_distance: f32,
    low_distance: f32,
    /// The maximum distance from `center` of [`Lod::Medium`].
    medium_radius: f32,
}

/// The view-dependent inputs to a chunk's meshes.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct ChunkLod {
    pub level: Lod,
    /// For a chunk that covers much of the screen, its nearest cell to the eye.
    pub sort_origin: Option<Vec2>,
}

impl LodState {
    /// The distance from `center` to the nearest point of `area`.
    pub fn distance_to(&self, area: Rect) -> f32 {
        self.center.distance(self.center.clamp(area.min, area.max))
    }

    pub fn select_lod(&self, area: Rect) -> ChunkLod {
        if self.is_board {
            return ChunkLod {
                level: Lod::Medium,
                sort_origin: None,
            };
        }
        let nearest = self.eye.xz().clamp(area.min, area.max);
        let distance = self.eye.distance(vec3(nearest.x, 0.0, nearest.y));
        let level = if distance < self.high_distance {
            Lod::High
        } else if distance < self.medium_distance && self.distance_to(area) < self.medium_radius {
            Lod::Medium
        } else if distance < self.low_distance {
            Lod::Low
        } else {
            Lod::Lowest
        };
        ChunkLod {
            level,
            sort_origin: (level == Lod::High).then(|| (nearest / CELL_SPACING).round()),
        }
    }
}

pub(super) fn update_lod_state(
    time: Res<Time>,
    rig: Res<CameraRig>,
    maze: Res<CurrentMaze>,
    settings: Res<RenderSettings>,
    resolution: Res<SceneResolution>,
    frames: Res<FrameStats>,
    mut lod: ResMut<LodState>,
) {
    let (pose, thresholds) = (rig.pose, LodThresholds::new(settings.level));
    let focal_length = resolution.y as f32 / 2.0 / (pose.field_of_view / 2.0).tan();
    // This bounds the triangle count at high resolutions.
    let focal_length = focal_length.min(1500.0 / pose.field_of_view.max(0.5) * 0.75);
    let distance_for = |screen_size: f32| CELL_SPACING * focal_length / screen_size;

    let hysteresis = if lod.has_meshes { 1.1 } else { 1.0 };
    lod.is_board = maze.maze().pieces().is_some();
    lod.has_meshes =
        lod.is_board || pose.distance < distance_for(thresholds.mesh_size) * hysteresis;
    let step = if frames.is_first() {
        1.0
    } else {
        time.delta_secs() / HEIGHT_TRANSITION_SECONDS
    };
    let step = if lod.has_meshes { step } else { -step };
    lod.height_scale = (lod.height_scale + step).clamp(0.0, 1.0);

    lod.center = pose.focus.as_vec3().xz();
    let (radius, max_radius) = if lod.is_board {
        // The whole board is at full height.
        let size = maze.maze().grid.size();
        let extent = vec2(size.width().into(), size.height().into()) * CELL_SPACING;
        let farthest_corner = lod.center.max(extent - lod.center) + 2.0 * CELL_SPACING;
        (farthest_corner.length() / FADE_START, MAX_BOARD_RADIUS)
    } else {
        (
            thresholds.min_radius * CELL_SPACING + pose.distance * 0.6,
            thresholds.max_radius,
        )
    };
    lod.max_radius = max_radius * CELL_SPACING;
    let radius = radius.min(lod.max_radius);
    lod.target_radius = if lod.height_scale > 0.0 { radius } else { 0.0 };
    lod.eye = pose.eye().as_vec3();
    lod.high_distance = distance_for(thresholds.high_size);
    lod.medium_distance = distance_for(thresholds.medium_size);
    lod.low_distance = distance_for(thresholds.low_size);
    lod.medium_radius = thresholds.medium_radius * CELL_SPACING + pose.distance * 0.4;
}
