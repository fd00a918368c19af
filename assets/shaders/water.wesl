// The water, as four concentric rings around the focus. Within the mesh radius it is shaded from the
// lightmap. Beyond it, it draws a flat impostor of the maze from the cell texture.

import super::generated::{CELL_SPACING, HIGH_TIDE_LEVEL, LOW_TIDE_LEVEL, PATH_HALF_WIDTH, WALL_OUTER_OFFSET};
import super::scene::{
    scene, cell_texture, compute_ambient, compute_focus_offset, compute_fog, compute_height_fade,
    compute_lightmap_uv, compute_sunlight, fast_cos, get_fog, has_markers, project, sample_lightmap,
    unpack_tint, Fog,
};

const UP = vec3(0.0, 1.0, 0.0);
// In cells.
const WAVE_PERIOD = 16.0;
// The height above the water at which the impostor draws the tops of walls.
const IMPOSTOR_HEIGHT = 3.0;
const STONE_COLOR = vec3(0.86, 0.72, 0.45);
const BRICK_COLOR = vec3(0.68, 0.24, 0.12);
// The factors on the color of the water around a board.
const LOW_TIDE_TINT = vec3(3.0, 1.55, 1.15);
const HIGH_TIDE_TINT = vec3(0.9, 0.62, 1.25);
// The water over a submerged floor.
const FLOOD_COLOR = vec3(0.01, 0.3, 0.66);
const HUNT_COLOR = vec3(1.0, 0.78, 0.05);

// WebGL2 guarantees 15 varyings, so scalars are packed into `w`. This uses 12.
struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) point_and_focus_offset: vec4<f32>,
    @location(1) eye_offset: vec3<f32>,
    // The phases of the swell and of the ripples.
    @location(2) phases: vec4<f32>,
    @location(3) lightmap_uv: vec2<f32>,
    // The rest are copies of uniforms.
    @location(4) @interpolate(flat) origin_and_size: vec4<i32>,
    @location(5) @interpolate(flat) deep_and_pixel_angle: vec4<f32>,
    @location(6) @interpolate(flat) shallow_and_hunt_row: vec4<f32>,
    @location(7) @interpolate(flat) zenith_and_height_scale: vec4<f32>,
    @location(8) @interpolate(flat) near_fog_and_start: vec4<f32>,
    @location(9) @interpolate(flat) horizon_and_fog_density: vec4<f32>,
    // The light on an upward face.
    @location(10) @interpolate(flat) ambient_and_water_level: vec4<f32>,
    @location(11) @interpolate(flat) sunlight_and_lightmap_scale: vec4<f32>,
}

// `position.xz` is on the unit circle, and `position.y` is 0 on the inner edge and 1 on the outer.
@vertex
fn vertex(@location(0) position: vec3<f32>) -> Fragment {
    let ring_radii = min(scene.ring_radii, scene.ring_radii.zzzw);
    @if(NEAR) let radii = vec2(0.0, ring_radii.x);
    @elif(TRANSITION) let radii = ring_radii.xy;
    @elif(FAR) let radii = ring_radii.yz;
    @else let radii = ring_radii.zw;
    let point = scene.focus + position.xz * select(radii.x, radii.y, position.y > 0.5);
    let surface = vec3(point.x, scene.water_level, point.y);

    var out: Fragment;
    out.clip = project(surface);
    out.point_and_focus_offset = vec4(point, compute_focus_offset(point));
    out.eye_offset = surface - scene.eye;
    // The waves are periodic, so they are continuous when `scene.origin` changes.
    let cycles = point / (CELL_SPACING * WAVE_PERIOD) + fract(vec2<f32>(scene.origin) / WAVE_PERIOD);
    out.phases = cycles.x * vec4(7.0, -13.0, 17.0, -41.0) + cycles.y * vec4(11.0, 6.0, 53.0, 29.0)
        + scene.animation_time * vec4(0.05, 0.05, 0.16, -0.12);
    out.lightmap_uv = compute_lightmap_uv(point);

    let fog = get_fog();
    out.origin_and_size = vec4(scene.origin, scene.maze_size);
    out.deep_and_pixel_angle = vec4(scene.lighting.deep_water, scene.pixel_angle);
    out.shallow_and_hunt_row = vec4(scene.lighting.shallow_water, scene.hunt_row_z);
    out.zenith_and_height_scale = vec4(scene.lighting.zenith, scene.height_scale);
    out.near_fog_and_start = vec4(fog.near_color, fog.start);
    out.horizon_and_fog_density = vec4(fog.far_color, fog.density);
    out.ambient_and_water_level = vec4(compute_ambient(UP), scene.water_level);
    out.sunlight_and_lightmap_scale = vec4(compute_sunlight(UP), scene.lightmap_scale);
    @if(BOARD) {
        let tide = (scene.water_level - LOW_TIDE_LEVEL) / (HIGH_TIDE_LEVEL - LOW_TIDE_LEVEL);
        let tint = vec4(mix(LOW_TIDE_TINT, HIGH_TIDE_TINT, tide), 1.0);
        out.deep_and_pixel_angle *= tint;
        out.shallow_and_hunt_row *= mix(vec4(1.0), tint, 0.3);
    }
    return out;
}

// The slope of the waves. Each octave fades out as it approaches `pixel_size` meters.
fn compute_wave_slope(phases: vec4<f32>, pixel_size: f32) -> vec2<f32> {
    let swell = fast_cos(phases.xy);
    let ripples = fast_cos(phases.zw + swell.yx * 0.4);
    return ripples * saturate(1.2 - pixel_size * 1.3) + swell * 0.5 * saturate(1.2 - pixel_size * 0.3);
}

// The Chebyshev distance from `point` to the nearest path center line of a cell with these exits.
fn compute_path_distance(point: vec2<f32>, exits: u32) -> f32 {
    let directions = vec2(select(8u, 4u, point.x > 0.0), select(1u, 2u, point.y > 0.0));
    let axial = select(abs(point), vec2(0.0), (directions & vec2(exits)) != vec2(0u));
    return min(max(axial.x, abs(point.y)), max(axial.y, abs(point.x)));
}

// The fraction of a pixel that lies within `half_width` of a center line.
fn compute_coverage(half_width: f32, path_distance: f32, pixels_per_meter: f32) -> f32 {
    return saturate((half_width - path_distance) * pixels_per_meter + 0.5);
}

// GLSL ES 3.00 has no population count.
fn count_exits(exits: u32) -> u32 {
    let pairs = (exits & 5u) + ((exits >> 1u) & 5u);
    return (pairs & 3u) + (pairs >> 2u);
}

fn draw_impostor(in: Fragment, water: vec3<f32>, ray: vec3<f32>, pixel_size: f32, opacity: f32) -> vec3<f32> {
    let nearest = round(in.point_and_focus_offset.xy / CELL_SPACING);
    let cell = vec2<i32>(nearest) + in.origin_and_size.xy;
    let point = in.point_and_focus_offset.xy - nearest * CELL_SPACING;
    let clamped_cell = clamp(cell, vec2(0), in.origin_and_size.zw - 1);
    let words = select(vec2(0u), textureLoad(cell_texture, clamped_cell, 0).xy, all(cell == clamped_cell));
    let bits = words.x >> 24u;
    let is_crossing = (bits & 16u) != 0u;
    let exits = select(bits, 15u, is_crossing);
    let alpha = select(f32(bits != 0u) * 0.3, 1.0, (exits & 15u) != 0u) * opacity;

    // Wall tops are offset along the view ray, which gives them parallax.
    let pixels_per_meter = 1.0 / pixel_size;
    let parallax = clamp(ray.xz / ray.y * IMPOSTOR_HEIGHT, vec2(-2.2), vec2(2.2));
    let base = compute_coverage(WALL_OUTER_OFFSET, compute_path_distance(point, exits), pixels_per_meter);
    let top_distance = compute_path_distance(point + parallax, exits);
    let top = compute_coverage(WALL_OUTER_OFFSET, top_distance, pixels_per_meter);
    let path = compute_coverage(PATH_HALF_WIDTH, top_distance, pixels_per_meter);
    let shadow = compute_coverage(WALL_OUTER_OFFSET + 0.3, compute_path_distance(point + vec2(-2.0, 2.0), exits), pixels_per_meter);
    let deck = compute_coverage(WALL_OUTER_OFFSET + 0.2, compute_path_distance(point + parallax, bits), pixels_per_meter);

    // A cell that spans only a few pixels is replaced by its mean color.
    let blur = saturate(pixel_size * (3.0 / CELL_SPACING) - 0.8);
    let upper_coverage = select(1.0, mix(deck, 0.55, blur), is_crossing);
    let word = select(words.y, words.x, upper_coverage > 0.5);
    let tint = unpack_tint(word);
    let tint_weight = tint.a * f32(!has_markers(word));
    let albedo = mix(mix(STONE_COLOR, BRICK_COLOR, upper_coverage * f32(is_crossing)), tint.rgb, tint_weight * 0.85);
    let light = in.ambient_and_water_level.rgb * mix(0.72, 1.0, top)
        + in.sunlight_and_lightmap_scale.rgb * mix(0.25 + top * 0.9 - path * 0.4, 1.0, blur) + tint_weight * 0.2;
    let mean_coverage = 0.2 + 0.2 * f32(count_exits(exits)) + tint_weight * 0.2;
    let coverage = saturate(mix(max(base, top), mean_coverage, blur)) * alpha;
    let shadowed_water = water * (1.0 - mix(shadow, 0.5, blur) * alpha * 0.45);
    return mix(shadowed_water, albedo * light, coverage);
}

// Marches the reflected ray over the lightmap's heights. Returns a premultiplied color.
fn trace_reflection(in: Fragment, ray: vec3<f32>, slope: vec2<f32>) -> vec4<f32> {
    let uv_per_height = (ray.xz / max(-ray.y, 0.22) + slope * 0.05) * in.sunlight_and_lightmap_scale.w;
    var color = vec4(0.0);
    for (var index = 0.0; index < 10.0; index += 1.0) {
        let elevation = 0.2 + index * (0.3 + index * 0.035);
        let baked = sample_lightmap(in.lightmap_uv + uv_per_height * elevation);
        let height = in.ambient_and_water_level.w + elevation;
        let hit = saturate((baked.height - height) * 2.5) * (1.0 - color.a);
        let albedo = mix(STONE_COLOR, BRICK_COLOR, saturate(baked.height - 2.9));
        let sun_visibility = saturate(height - baked.shadow_height + 1.0) * 0.83;
        let light = in.ambient_and_water_level.rgb + in.sunlight_and_lightmap_scale.rgb * sun_visibility;
        color += vec4(albedo * light, 1.0) * hit;
    }
    return color;
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let point = in.point_and_focus_offset.xy;
    let shallow_color = in.shallow_and_hunt_row.rgb;
    let horizon_color = in.horizon_and_fog_density.rgb;
    let range = length(in.eye_offset);
    let ray = in.eye_offset / range;
    let cell = point / CELL_SPACING + vec2<f32>(in.origin_and_size.xy);
    let maze_size = vec2<f32>(in.origin_and_size.zw);
    let pixel_size = range * in.deep_and_pixel_angle.w * inverseSqrt(max(-ray.y, 0.02));
    let slope = compute_wave_slope(in.phases, pixel_size);

    let grazing = saturate(1.0 + ray.y + slope.x * 0.035);
    let fresnel = grazing * grazing * grazing * grazing;
    let crest = saturate(slope.x * 0.9 + slope.y * 0.6 - 1.25);
    var color = in.deep_and_pixel_angle.rgb * (1.0 + slope.x * 0.035) + shallow_color * crest * 0.09;
    var reflected = mix(in.zenith_and_height_scale.rgb, horizon_color, fresnel * fresnel);
    var reflectance = 0.02 + fresnel * 0.55;
    @if(NEAR) let height_scale = 1.0;
    @elif(TRANSITION) let height_scale = in.zenith_and_height_scale.w * compute_height_fade(in.point_and_focus_offset.zw);
    @else let height_scale = 0.0;

    @if(NEAR || TRANSITION) {
        // The lightmap extends only one chunk beyond the maze.
        let overshoot = max(-cell, cell - maze_size);
        let weight = height_scale * f32(max(overshoot.x, overshoot.y) < 2.0);
        let baked = sample_lightmap(in.lightmap_uv + slope * (0.06 * in.sunlight_and_lightmap_scale.w));
        let shore = baked.land_coverage * weight;
        let shadow = saturate((baked.shadow_height - in.ambient_and_water_level.w) * 2.0) * weight;
        let foam = saturate(1.0 - abs(shore - 0.2 - slope.y * 0.04) * 22.0) * saturate(1.0 - pixel_size * 5.0);
        color = mix(color, shallow_color, saturate(shore * 1.5) * 0.7 + foam * 0.14);
        @if(BOARD) {
            // Curbs are shallower than floors, and therefore lighter.
            let depth = in.ambient_and_water_level.w - baked.height;
            let is_flooded = saturate((in.ambient_and_water_level.w + 1.6) * 4.0);
            let coverage = saturate((baked.height + 2.4) * 2.0) * is_flooded * weight;
            let surf = saturate(slope.x * 0.8 + slope.y * 0.5 - 0.7) * 0.16;
            let shallowness = saturate(1.0 - abs(depth) * 2.6) * 0.4 + saturate(1.2 - abs(depth)) * 0.07;
            color = mix(color, (FLOOD_COLOR + (surf + shallowness) * vec3(0.6, 1.0, 0.8)) * in.ambient_and_water_level.g * 1.5, coverage);
            color *= 1.0 - shadow * vec3(0.5, 0.4, 0.28) * (1.0 - coverage * 0.5);
        }
        @else {
            color *= 1.0 - shadow * vec3(0.62, 0.52, 0.38);
        }
        @if(REFLECTIONS) {
            let reflection = trace_reflection(in, ray, slope) * weight;
            reflected = reflected * (1.0 - reflection.a) + reflection.rgb * vec3(0.55, 0.8, 0.8);
            reflectance += reflection.a * 0.2 * grazing;
        }
    }

    color = mix(color, reflected, reflectance);
    @if(!OPEN) {
        let is_in_row = abs(point.y - in.shallow_and_hunt_row.w) < max(CELL_SPACING / 2.0, pixel_size);
        let is_hunted = is_in_row && cell.x > -0.5 && cell.x < maze_size.x - 0.5;
        color = mix(color, HUNT_COLOR, f32(is_hunted) * 0.55);
    }
    @if(TRANSITION || FAR) {
        color = draw_impostor(in, color, ray, pixel_size, 1.0 - smoothstep(0.3, 0.8, height_scale));
    }
    let fog = compute_fog(Fog(in.near_fog_and_start.w, in.horizon_and_fog_density.w, in.near_fog_and_start.rgb, horizon_color), range);
    return vec4(color * fog.a + fog.rgb, 1.0);
}
