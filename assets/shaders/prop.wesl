// Props: opaque, as a silhouette where they are occluded, as a light beam or as a halo.

import super::generated::CELL_SPACING;
import super::scene::{scene, compute_ambient, compute_fog, compute_sunlight, get_fog, project, srgb_to_linear};

// Offset toward the camera, in meters, that stops a silhouette from covering its own model.
const SILHOUETTE_BIAS = 1.6;
const BEAM_HEIGHT = 70.0;

struct Vertex {
    @location(0) position: vec3<f32>,
    @location(1) normal: vec4<f32>,
    // The sRGB color, and the weight of the instance's tint.
    @location(2) color: vec4<f32>,
    // `w` is the emission.
    @location(3) surface: vec4<f32>,
    // Per instance: the rows of the affine transform, then the sRGB tint and the glow.
    @location(8) row_x: vec4<f32>,
    @location(9) row_y: vec4<f32>,
    @location(10) row_z: vec4<f32>,
    @location(11) tint_and_glow: vec4<f32>,
}

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) color: vec4<f32>,
    // `x` is in -1..1 across the beam, and `y` in 0..1 along it. Both are in -1..1 for a halo.
    @if(BEAM || GLOW) @location(1) uv: vec2<f32>,
}

// The instance's translation in scene space.
fn get_translation(vertex: Vertex) -> vec3<f32> {
    let origin = vec2<f32>(scene.origin) * CELL_SPACING;
    return vec3(vertex.row_x.w - origin.x, vertex.row_y.w, vertex.row_z.w - origin.y);
}

fn get_albedo(vertex: Vertex) -> vec3<f32> {
    return srgb_to_linear(mix(vertex.color.rgb, vertex.tint_and_glow.rgb, vertex.color.a));
}

@if(!BEAM && !GLOW)
@vertex
fn vertex(vertex: Vertex) -> Fragment {
    let rows = mat3x3(vertex.row_x.xyz, vertex.row_y.xyz, vertex.row_z.xyz);
    var position = get_translation(vertex) + vertex.position * rows;
    // The cofactor matrix keeps normals perpendicular under non-uniform scale.
    let cofactors = mat3x3(cross(rows[1], rows[2]), cross(rows[2], rows[0]), cross(rows[0], rows[1]));
    let normal = normalize(vertex.normal.xyz * cofactors);
    let emission = vertex.surface.w * 0.9 + scene.lighting.night * 0.2 + vertex.tint_and_glow.w;
    let light = compute_ambient(normal) + compute_sunlight(normal) + emission;
    // Props receive slightly less fog than the maze, for contrast.
    let fog = compute_fog(get_fog(), distance(position, scene.eye) * 0.8);
    var color = vec4(get_albedo(vertex) * light * fog.a + fog.rgb, 1.0);
    @if(SILHOUETTE) {
        position += normalize(scene.eye - position) * SILHOUETTE_BIAS;
        color = vec4(srgb_to_linear(vertex.tint_and_glow.rgb) + max(normal.y, 0.0) * 0.25, 1.0) * 0.85;
    }
    return Fragment(project(position), color);
}

@if(!BEAM && !GLOW)
@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    return in.color;
}

// A vertical billboard that grows with distance, so that it has a minimum size on screen.
@if(BEAM)
@vertex
fn vertex(vertex: Vertex) -> Fragment {
    let base = get_translation(vertex);
    let offset = base - scene.eye;
    let range = length(offset);
    let right = normalize(vec3(-offset.z, 0.0, offset.x + 1e-3));
    let scale = length(vertex.row_y.xyz);
    let width = max(0.55 * scale, range * scene.pixel_angle * 5.0);
    let height = max(BEAM_HEIGHT / sqrt(scale), length(offset.xz) * 0.22);
    let position = base + right * vertex.position.x * width + vec3(0.0, scale + vertex.position.y * height, 0.0);
    let color = vec4(get_albedo(vertex) * (1.3 + vertex.tint_and_glow.w), saturate(range / 9.0 - 0.2));
    return Fragment(project(position), color, vertex.position.xy);
}

@if(BEAM)
@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let core = 1.0 - abs(in.uv.x);
    let opacity = core * core * (1.0 - in.uv.y) * (1.0 - in.uv.y) * in.color.a;
    return vec4(in.color.rgb + core * core * 0.45, 0.95) * opacity;
}

// A quad that faces the camera, with a radial gradient.
@if(GLOW)
@vertex
fn vertex(vertex: Vertex) -> Fragment {
    let center = get_translation(vertex);
    let forward = normalize(center - scene.eye);
    let right = normalize(vec3(-forward.z, 0.0, forward.x + 1e-3));
    let offset = right * vertex.position.x + cross(right, forward) * vertex.position.y;
    let position = center + offset * length(vertex.row_y.xyz);
    return Fragment(project(position), vec4(get_albedo(vertex), 1.0), vertex.position.xy);
}

@if(GLOW)
@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let falloff = saturate(1.0 - dot(in.uv, in.uv));
    return vec4(in.color.rgb, 0.7) * falloff * falloff * falloff * 0.62;
}
