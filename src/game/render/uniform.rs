//! Computes the per-frame inputs of the shaders.
//!
//! Scene space has its origin at the cell under the camera's focus. Whole cells are subtracted as
//! integers, so precision is the same everywhere in the largest maze.

use bevy::{camera::CameraProjection, math::DVec3, prelude::*};
use bytemuck::{Pod, Zeroable};

use super::{
    lighting::Lighting,
    lightmap::Lightmap,
    lod::{FADE_START, LodState},
    material::ShaderFeatures,
    prop::AnimationTime,
};
use crate::{
    game::{
        camera::CameraRig,
        display::{OffAxisProjection, QualityLevel, RenderSettings, SceneResolution},
        frame::ViewportLayout,
        maze::CurrentMaze,
        player::Player,
        state::AppState,
    },
    gameplay::TimeOfDay,
    world::layout::{CELL_SPACING, WATER_LEVEL},
};

/// The decay rate of a lighting transition, per second.
const LIGHT_TRANSITION_RATE: f32 = 1.5;

/// The height of the water's surface, in meters. It may change in every frame.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct WaterLevel(pub f32);

impl Default for WaterLevel {
    fn default() -> Self {
        Self(WATER_LEVEL)
    }
}

/// The `Scene` of `scene.wesl`. Its fields fill 16-byte rows with no implicit padding.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct SceneUniform {
    clip_from_scene: Mat4,
    ray_from_clip: Mat4,
    /// The cell at the origin of scene space.
    origin: IVec2,
    /// In cells.
    maze_size: IVec2,
    eye: Vec3,
    /// The clock of the meshes' spawn times.
    elapsed_seconds: f32,
    /// The center of the water rings.
    focus: Vec2,
    height_scale: f32,
    animation_time: f32,
    /// The outer radius of each water ring.
    ring_radii: Vec4,
    player_position: Vec3,
    player_light_intensity: f32,
    fog_start: f32,
    fog_density: f32,
    /// The angle that one pixel subtends, in radians.
    pixel_angle: f32,
    /// The position of the row that hunt-and-kill is scanning.
    hunt_row_z: f32,
    /// The lightmap coordinates of the origin.
    lightmap_origin: Vec2,
    /// Lightmap coordinates per meter.
    lightmap_scale: f32,
    water_level: f32,
    lighting: Lighting,
}

/// What the render world needs to draw a frame, besides entities and textures.
#[derive(Resource, Clone, Copy, Default)]
pub(super) struct SceneState {
    /// `None` until there is a maze.
    pub uniform: Option<SceneUniform>,
    pub features: ShaderFeatures,
}

pub(super) fn update_scene_state(
    (time, fixed_time, animation_time): (Res<Time>, Res<Time<Fixed>>, AnimationTime),
    (rig, viewport, resolution): (Res<CameraRig>, Res<ViewportLayout>, Res<SceneResolution>),
    (lod, lightmap, water_level): (Res<LodState>, Res<Lightmap>, Res<WaterLevel>),
    (maze, app_state, settings): (Res<CurrentMaze>, Res<State<AppState>>, Res<RenderSettings>),
    player: Option<Single<&Player>>,
    mut scene: ResMut<SceneState>,
) {
    let pose = rig.pose;
    let origin = (pose.focus.xz() / f64::from(CELL_SPACING)).round();
    let to_scene = |point: DVec3| {
        (point - DVec3::new(origin.x, 0.0, origin.y) * f64::from(CELL_SPACING)).as_vec3()
    };
    let eye = to_scene(pose.eye());
    let clip_from_ray = OffAxisProjection::new(&pose, viewport.aspect).get_clip_from_view()
        * Mat4::from_quat(pose.rotation().inverse());

    let size = maze.maze().grid.size();
    let maze_size = ivec2(size.width().into(), size.height().into());
    // The rings are inscribed polygons, so the radius needs a margin.
    let farthest_corner = origin.as_vec2().max(maze_size.as_vec2() - origin.as_vec2());
    let maze_radius = (farthest_corner.length() * 1.03 + 2.0) * CELL_SPACING;
    let full_height_radius = if lod.height_scale < 1.0 {
        0.0
    } else {
        lod.radius * FADE_START
    };
    let fog_distance = 70.0 + lod.target_radius.min(200.0) * 0.6 + pose.distance * 2.2;
    let horizon_radius = maze_radius + 40.0 * fog_distance;

    let player = player.map(Single::into_inner);
    let time_of_day = player.map_or(TimeOfDay::Day, |player| player.session.time_of_day());
    let target_lighting = Lighting::new(time_of_day);
    let lighting = scene.uniform.map_or(target_lighting, |previous| {
        let fraction = (LIGHT_TRANSITION_RATE * time.delta_secs()).min(1.0);
        previous.lighting.lerp(target_lighting, fraction)
    });
    let player_position = player
        .filter(|_| *app_state == AppState::Playing)
        .map(|player| to_scene(player.interpolated_pose(&fixed_time).0));

    scene.features = ShaderFeatures {
        reflections: settings.level > QualityLevel::Low,
        night: target_lighting.has_night_effects(),
        tiled_lightmap: lightmap.is_tiled(),
        board: maze.maze().pieces().is_some(),
    };
    scene.uniform = Some(SceneUniform {
        clip_from_scene: clip_from_ray * Mat4::from_translation(-eye),
        ray_from_clip: clip_from_ray.inverse(),
        origin: origin.as_ivec2(),
        maze_size,
        eye,
        elapsed_seconds: time.elapsed_secs(),
        focus: to_scene(pose.focus).xz(),
        height_scale: lod.height_scale.smoothstep(0.0, 1.0),
        animation_time: animation_time.seconds(),
        ring_radii: vec4(full_height_radius, lod.radius, maze_radius, horizon_radius),
        player_position: player_position.unwrap_or_default(),
        player_light_intensity: f32::from(player_position.is_some()),
        fog_start: pose.distance * 0.95 + 6.0,
        fog_density: fog_distance.recip(),
        pixel_angle: 2.0 * (pose.field_of_view / 2.0).tan() / resolution.y as f32,
        hunt_row_z: maze.playback.hunt_row().map_or(f32::MAX.sqrt(), |row| {
            (f32::from(row) - origin.y as f32) * CELL_SPACING
        }),
        lightmap_origin: lightmap.compute_uv(origin.as_ivec2()),
        lightmap_scale: lightmap.uv_per_meter(),
        water_level: water_level.0,
        lighting,
    });
}
