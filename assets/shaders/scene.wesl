// Bindings and functions that all scene shaders share. Positions are in meters from the center of
// the cell `scene.origin`. `render/shaders.rs` generates the `generated` module.
//
// Only vertex shaders read `scene`, and they pass on what fragments need as varyings: in a fragment
// shader, Mesa's software renderer spends about twenty instructions on each scalar of a uniform.

import super::generated::{
    BOARD_HEIGHT_BIAS, CELL_SPACING, FADE_START, LIGHTMAP_HEIGHT_UNIT, LIGHTMAP_MIN_HEIGHT, MARKER_FLAG,
};

// Slightly west of the baked shadow direction, so that south and west faces differ.
const SUN_DIRECTION: vec3<f32> = vec3(-0.63, 0.6, 0.49);
const LAMP_COLOR: vec3<f32> = vec3(1.0, 0.47, 0.08);
// The fraction of the mesh radius at which meshes are fully submerged.
const FADE_END: f32 = 0.97;

// `Lighting` in `render/lighting.rs` documents the fields.
struct Lighting {
    sun: vec3<f32>,
    night: f32,
    sky: vec3<f32>,
    bounce: vec3<f32>,
    zenith: vec3<f32>,
    horizon: vec3<f32>,
    deep_water: vec3<f32>,
    shallow_water: vec3<f32>,
}

// `SceneUniform` in `render/uniform.rs` documents the fields.
struct Scene {
    clip_from_scene: mat4x4<f32>,
    ray_from_clip: mat4x4<f32>,
    origin: vec2<i32>,
    maze_size: vec2<i32>,
    eye: vec3<f32>,
    elapsed_seconds: f32,
    focus: vec2<f32>,
    height_scale: f32,
    animation_time: f32,
    ring_radii: vec4<f32>,
    player_position: vec3<f32>,
    player_light_intensity: f32,
    fog_start: f32,
    fog_density: f32,
    pixel_angle: f32,
    hunt_row_z: f32,
    lightmap_origin: vec2<f32>,
    lightmap_scale: f32,
    water_level: f32,
    lighting: Lighting,
}

@group(0) @binding(0) var<uniform> scene: Scene;
@group(0) @binding(1) var cell_texture: texture_2d<u32>;
@if(!TILED_LIGHTMAP) @group(0) @binding(2) var lightmap: texture_2d<f32>;
@if(TILED_LIGHTMAP) @group(0) @binding(2) var lightmap: texture_2d_array<f32>;
@group(0) @binding(3) var linear_sampler: sampler;

// Transforms to clip space, keeping `w` away from 0. SwiftShader derives depth and varyings from
// unclipped vertices in fixed point, which overflows for a vertex in the camera's plane. In first
// person, a level camera has the center of the water rings in exactly that plane.
fn project(position: vec3<f32>) -> vec4<f32> {
    let clip = scene.clip_from_scene * vec4(position, 1.0);
    let min_w = max(abs(clip.x), abs(clip.y)) * 1e-3;
    return vec4(clip.xyz, select(clip.w, -min_w, abs(clip.w) < min_w));
}

// A decoded lightmap texel. Heights are in meters.
struct LightmapSample {
    shadow_height: f32,
    occluder_height: f32,
    land_coverage: f32,
    height: f32,
}

fn compute_lightmap_uv(point: vec2<f32>) -> vec2<f32> {
    return scene.lightmap_origin + point * scene.lightmap_scale;
}

fn sample_lightmap(uv: vec2<f32>) -> LightmapSample {
    @if(TILED_LIGHTMAP) let tile = vec2<i32>(floor(uv)) & vec2(1);
    @if(TILED_LIGHTMAP) let texel = textureSampleLevel(lightmap, linear_sampler, fract(uv), tile.x + 2 * tile.y, 0.0);
    @else let texel = textureSampleLevel(lightmap, linear_sampler, uv, 0.0);
    @if(BOARD) let min_height = LIGHTMAP_MIN_HEIGHT - BOARD_HEIGHT_BIAS;
    @else let min_height = LIGHTMAP_MIN_HEIGHT;
    // The shadow channel counts half units.
    let heights = texel * (vec4(0.5, 1.0, 0.0, 1.0) * 255.0 * LIGHTMAP_HEIGHT_UNIT) + min_height;
    return LightmapSample(heights.r, heights.g, texel.b, heights.a);
}

// The offset of `point` from the focus, in units of the mesh radius.
fn compute_focus_offset(point: vec2<f32>) -> vec2<f32> {
    return (point - scene.focus) / max(scene.ring_radii.y, 0.01);
}

// The factor on mesh height, which falls to 0 toward the mesh radius.
fn compute_height_fade(focus_offset: vec2<f32>) -> f32 {
    return saturate((FADE_END - length(focus_offset)) / (FADE_END - FADE_START));
}

// A cubic approximation of the sRGB transfer function.
fn srgb_to_linear(color: vec3<f32>) -> vec3<f32> {
    return color * color * (0.69 + 0.31 * color);
}

// The linear color and the strength of a `PackedTint`.
fn unpack_tint(word: u32) -> vec4<f32> {
    let fields = (vec4(word) >> vec4(0u, 5u, 11u, 16u)) & vec4(31u, 63u, 31u, 127u);
    let tint = vec4<f32>(vec4<i32>(fields)) / vec4(31.0, 63.0, 31.0, 127.0);
    return vec4(srgb_to_linear(tint.rgb), tint.a);
}

fn has_markers(word: u32) -> bool {
    return (word & MARKER_FLAG) != 0u;
}

fn compute_ambient(normal: vec3<f32>) -> vec3<f32> {
    // North-east faces are slightly darker, which keeps corners distinct in shadow.
    let directional = 1.0 + 0.1 * normal.z - 0.05 * normal.x;
    return mix(scene.lighting.bounce, scene.lighting.sky, normal.y * 0.5 + 0.5) * directional;
}

fn compute_sunlight(normal: vec3<f32>) -> vec3<f32> {
    return scene.lighting.sun * saturate(dot(normal, SUN_DIRECTION));
}

// Near fog takes the water's color, because mixing the horizon's in directly would give gray.
struct Fog {
    start: f32,
    density: f32,
    near_color: vec3<f32>,
    far_color: vec3<f32>,
}

fn get_fog() -> Fog {
    let lighting = scene.lighting;
    return Fog(scene.fog_start, scene.fog_density, lighting.shallow_water + lighting.zenith * 0.3, lighting.horizon);
}

// The in-scattered light (`rgb`) and the transmittance (`a`) over `range` meters.
fn compute_fog(fog: Fog, range: f32) -> vec4<f32> {
    let depth = max(range - fog.start, 0.0) * fog.density;
    let thickness = depth * (0.25 + depth * 0.6);
    let opacity = thickness / (1.0 + thickness);
    return vec4(mix(fog.near_color, fog.far_color, opacity) * opacity, 1.0 - opacity);
}

// Hashes a point with integer coordinates to 0..1.
fn hash21(point: vec2<f32>) -> f32 {
    let mixed = fract(point * vec2(0.3183, 0.3679) + vec2(0.71, 0.113)) * 23.0;
    return fract(mixed.x * mixed.y * (mixed.x + mixed.y) * 0.37);
}

// Approximates `cos(phase * TAU)`, in a tenth of its time on a CPU.
fn fast_cos(phase: vec2<f32>) -> vec2<f32> {
    let ramp = abs(fract(phase) * 2.0 - 1.0);
    return ramp * ramp * (6.0 - 4.0 * ramp) - 1.0;
}
