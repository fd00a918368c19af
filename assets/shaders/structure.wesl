// Chunk meshes. Low-frequency lighting is computed per vertex, which leaves each fragment one
// texture read and a little arithmetic.

import super::generated::{CELL_SPACING, HIGH_TIDE_LEVEL, LAMP_HEIGHT, SPAN_EAST, SPAN_NONE, SPAN_SOUTH, SPREAD_FLAG};
import super::scene::{
    scene, cell_texture, compute_ambient, compute_focus_offset, compute_fog, compute_height_fade,
    compute_lightmap_uv, compute_sunlight, get_fog, has_markers, hash21, project, sample_lightmap,
    srgb_to_linear, unpack_tint, LAMP_COLOR, SUN_DIRECTION,
};

const SPAWN_SECONDS = 0.65;
const JOINT_WIDTH = 0.012;
const MARKER_SPACING = 1.8;
// The lightmap is sampled this many meters along the normal, which prevents self-shadowing.
const NORMAL_BIAS = 0.36;
// The factor on the color of a wall below the level of high tide.
const TIDE_STAIN = vec3(0.42, 0.6, 0.52);

struct Vertex {
    // Meters from the center of `cell`.
    @location(0) position: vec3<f32>,
    @location(1) normal: vec4<f32>,
    // The sRGB color, and the tint strength.
    @location(2) color: vec4<f32>,
    // Half the block width and height, the tone variation, and the emission.
    @location(3) surface: vec4<f32>,
    // In blocks.
    @location(4) uv: vec2<f32>,
    @location(5) cell: vec2<u32>,
    // A `SPAN_*` value, a bit for each endpoint in a tunnel, a bit for each endpoint whose lamp
    // lights this face, and whether the face is a floor.
    @location(6) flags: vec4<u32>,
    @location(7) spawn_time: f32,
}

// All colors are premultiplied by the fog's transmittance.
struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) ambient: vec3<f32>,
    // The direct sunlight, and the height to compare with the lightmap.
    @location(1) sun: vec4<f32>,
    // The lightmap coordinates, and the brick pattern coordinates.
    @location(2) uvs: vec4<f32>,
    @location(3) fog: vec3<f32>,
    // The block size, and the tone variation.
    @if(JOINTS) @location(4) @interpolate(flat) block: vec3<f32>,
    // The color under a lamp of intensity 1.
    @if(WALKABLE || NIGHT) @location(5) lamp_color: vec3<f32>,
    // The position, and the intensity of the tunnel lamp.
    @if(WALKABLE) @location(6) position: vec4<f32>,
    // The color and strength of the floor markers.
    @if(WALKABLE) @location(7) @interpolate(flat) markers: vec4<f32>,
    // The offset from the player's light, and its intensity.
    @if(NIGHT) @location(8) player_light: vec4<f32>,
    // The depth below the level of high tide, and the weight of the stain.
    @if(BOARD) @location(9) stain: vec2<f32>,
}

// An ease-out with overshoot. Higher vertices lag, so a ramp bends up into its arch.
fn compute_spawn_ease(vertex: Vertex) -> f32 {
    let lag = saturate(vertex.position.y / 4.0) * 0.22;
    let remaining = 1.0 - saturate((scene.elapsed_seconds - vertex.spawn_time) / SPAWN_SECONDS - lag);
    return 1.0 - remaining * remaining * (2.4 * remaining - 1.65);
}

// Ambient light that is darker at the base of a wall, plus sunlight bounced onto its top.
fn compute_indirect_light(normal: vec3<f32>, height: f32) -> vec3<f32> {
    let verticality = 1.0 - abs(normal.y);
    let height_fraction = saturate(height / 2.4);
    let bounce = scene.lighting.sun * saturate(-dot(normal, SUN_DIRECTION)) * height_fraction * 0.2;
    return compute_ambient(normal) * (1.0 + verticality * (height_fraction * 0.24 - 0.16)) + bounce * verticality;
}

@vertex
fn vertex(vertex: Vertex) -> Fragment {
    let cell = vec2<i32>(vertex.cell);
    let span = vertex.flags.x;
    let far_offset = vec2(i32(span == SPAN_EAST), i32(span == SPAN_SOUTH));
    let near_texel = textureLoad(cell_texture, cell, 0);
    let far_texel = textureLoad(cell_texture, cell + far_offset, 0);
    let near_word = select(near_texel.x, near_texel.y, (vertex.flags.y & 1u) != 0u);
    let far_word = select(far_texel.x, far_texel.y, (vertex.flags.y & 2u) != 0u);
    // A link takes the lower tint strength of its two endpoints.
    let near_tint = unpack_tint(near_word);
    let far_tint = unpack_tint(far_word);
    let is_far_half = dot(vertex.position.xz, vec2<f32>(far_offset)) > CELL_SPACING / 2.0;
    var strength = min(near_tint.a, far_tint.a);
    var tint = select(near_tint.rgb, far_tint.rgb, is_far_half);
    @if(BOARD) {
        let is_near_spreading = (near_word & SPREAD_FLAG) != 0u;
        let is_far_spreading = (far_word & SPREAD_FLAG) != 0u;
        if is_near_spreading || is_far_spreading {
            let source = select(near_tint, far_tint, is_far_spreading && (is_far_half || !is_near_spreading));
            strength = source.a;
            tint = source.rgb;
        }
    }
    strength *= f32(span != SPAN_NONE);
    let tint_weight = strength * vertex.color.a * f32(!has_markers(near_word));

    let point = vertex.position.xz + vec2<f32>(cell - scene.origin) * CELL_SPACING;
    let height_scale = scene.height_scale * compute_height_fade(compute_focus_offset(point)) * compute_spawn_ease(vertex);
    let height = mix(scene.water_level - 0.4, vertex.position.y, height_scale);
    let position = vec3(point.x, height, point.y);

    let normal = normalize(vertex.normal.xyz);
    let fog = compute_fog(get_fog(), distance(position, scene.eye));
    let albedo = mix(srgb_to_linear(vertex.color.rgb), tint, tint_weight) * fog.a;
    // Tints are slightly emissive, so that they are visible in shadow. Accents are more so at night.
    let glow = vertex.surface.w;
    let emission = max(saturate(glow * 4.0 - 3.0) * 3.0, glow * (0.9 + scene.lighting.night * 1.2)) + tint_weight * 0.45;

    var out: Fragment;
    out.clip = project(position);
    out.ambient = albedo * (compute_indirect_light(normal, vertex.position.y) + emission);
    out.sun = vec4(albedo * compute_sunlight(normal), vertex.position.y + 0.1 + normal.y * 0.1);
    out.uvs = vec4(compute_lightmap_uv(point + normal.xz * NORMAL_BIAS), vertex.uv);
    out.fog = fog.rgb;
    @if(WALKABLE || NIGHT) {
        out.lamp_color = albedo * LAMP_COLOR;
    }
    @if(NIGHT) {
        let intensity = scene.player_light_intensity * scene.lighting.night * 0.55;
        out.player_light = vec4(position - scene.player_position - vec3(0.0, 1.2, 0.0), intensity);
    }
    @if(BOARD) {
        out.stain = vec2(HIGH_TIDE_LEVEL - vertex.position.y, f32(vertex.flags.w == 0u) * (1.0 - saturate(normal.y)));
    }
    @if(JOINTS) {
        out.block = vec3(vertex.surface.xy * 2.0, vertex.surface.z);
    }
    @if(WALKABLE) {
        let has_lamp = (vertex.flags.z & select(1u, 2u, is_far_half)) != 0u;
        out.position = vec4(position, f32(has_lamp) * 1.7);
        // The stronger marker wins, so a hint starts at the last visited place.
        let marker = select(near_tint, far_tint, far_tint.a > near_tint.a);
        let is_marked = strength > 0.0 && has_markers(near_word) && vertex.flags.w != 0u;
        out.markers = vec4(marker.rgb * fog.a, marker.a * f32(is_marked));
    }
    return out;
}

// The brightness factor of a running bond. It fades to 1 as blocks approach the size of a pixel.
fn compute_brick_pattern(uv: vec2<f32>, block: vec3<f32>) -> f32 {
    let pixel_size = fwidth(uv) + 1e-4;
    let staggered = vec2(uv.x + floor(uv.y) * 0.5, uv.y);
    let local = fract(staggered);
    let width = JOINT_WIDTH / block.xy;
    let coverage = saturate((width - min(local, 1.0 - local)) / pixel_size + 0.5) * min(width * 2.0 / pixel_size, vec2(1.0));
    let contrast = saturate(1.4 - max(pixel_size.x, pixel_size.y) * 2.2) * min(block.z * 4.0, 1.0);
    let tone = (hash21(floor(staggered)) - 0.5) * block.z * 0.3 + (local.y - 0.5) * 0.05;
    return 1.0 + contrast * (tone - max(coverage.x, coverage.y) * 0.34);
}

// Point light attenuation that reaches 0 at `radius`.
fn compute_falloff(offset: vec3<f32>, radius: f32) -> f32 {
    let window = saturate(1.0 - dot(offset, offset) / (radius * radius));
    return window * window;
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let baked = sample_lightmap(in.uvs.xy);
    let height = in.sun.w;
    let sun_visibility = saturate((height - baked.shadow_height) * 2.6 + 0.75);
    // The lower passages of a board are open to the sky.
    @if(BOARD) let occlusion = clamp((baked.occluder_height - height) * 0.16, 0.0, 0.36);
    @else let occlusion = saturate((baked.occluder_height - height + 0.25) * 0.3);
    var color = in.ambient * (1.0 - occlusion * vec3(0.84, 0.8, 0.74)) + in.sun.rgb * sun_visibility;

    @if(BOARD) {
        color *= mix(vec3(1.0), TIDE_STAIN, saturate(in.stain.x * 12.0) * in.stain.y);
    }
    @if(WALKABLE && BOARD) {
        // The floor under a deck is warm at its ends and dark inside, so that it looks like an opening.
        let cell_offset = in.position.xz - round(in.position.xz / CELL_SPACING) * CELL_SPACING;
        let is_covered = saturate(baked.height - height - 2.0);
        color += in.lamp_color * (1.0 - sun_visibility) * saturate(in.stain.x) * 0.5;
        color *= 1.0 - is_covered * saturate(1.0 - length(cell_offset) / 3.4) * 0.95;
    }
    @if(WALKABLE && !BOARD) {
        let cell_offset = in.position.xz - round(in.position.xz / CELL_SPACING) * CELL_SPACING;
        let lamp_offset = vec3(cell_offset.x, (in.position.y - LAMP_HEIGHT) * 0.8, cell_offset.y);
        color += in.lamp_color * (compute_falloff(lamp_offset, 3.3) * in.position.w);
    }
    @if(NIGHT) {
        color += in.lamp_color * (compute_falloff(in.player_light.xyz, 8.5) * in.player_light.w);
    }
    @if(JOINTS) {
        color *= compute_brick_pattern(in.uvs.zw, in.block);
    }
    @if(WALKABLE) {
        let point = in.position.xz;
        let marker_offset = abs(point - round(point / MARKER_SPACING) * MARKER_SPACING);
        let signed_distance = marker_offset.x + marker_offset.y - 0.33 * in.markers.a;
        let coverage = saturate(-signed_distance / (fwidth(point.x) + fwidth(point.y) + 1e-4));
        color = mix(color, in.markers.rgb, coverage * in.markers.a);
    }
    return vec4(color + in.fog, 1.0);
}
