// The sky, drawn at the far plane after all opaque geometry.

import super::scene::{scene, fast_cos, hash21};

const SUN_DISC_DIRECTION = vec3(-0.664, 0.342, 0.664);

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) ray: vec3<f32>,
    @location(1) @interpolate(flat) zenith: vec3<f32>,
    @location(2) @interpolate(flat) horizon: vec3<f32>,
    @location(3) @interpolate(flat) sun: vec3<f32>,
    @location(4) @interpolate(flat) cloud: vec3<f32>,
    @location(5) @interpolate(flat) cloud_offset_and_star_intensity: vec2<f32>,
}

fn unproject(point: vec2<f32>) -> vec3<f32> {
    let ray = scene.ray_from_clip * vec4(point, 1.0, 1.0);
    return ray.xyz / ray.w;
}

// The triangle starts just below the horizon, because an occluded pixel still costs a depth test.
@vertex
fn vertex(@location(0) position: vec3<f32>) -> Fragment {
    let bottom = unproject(vec2(0.0, -1.0)).y;
    let horizon_fraction = -bottom / max(unproject(vec2(0.0, 1.0)).y - bottom, 1e-9);
    let point = position.xy + vec2(0.0, saturate(horizon_fraction - 0.06) * 2.0);
    let lighting = scene.lighting;
    let sun = max(lighting.sun, vec3(0.0));
    let cloud = lighting.horizon * 0.7 + lighting.sky * 0.28 + sun * 0.17;
    let parameters = vec2(scene.animation_time * 0.0025, lighting.night * lighting.night);
    return Fragment(vec4(point, 0.0, 1.0), unproject(point), lighting.zenith, lighting.horizon, sun, cloud, parameters);
}

// Cloud coverage, from three octaves of domain-warped waves.
fn compute_clouds(ray: vec3<f32>, offset: f32) -> f32 {
    let point = ray.xz / (ray.y + 0.16) * 0.17 + vec2(offset, 0.0);
    let low = fast_cos(vec2(point.x + point.y * 0.4, point.y * 1.3 - point.x * 0.5));
    let middle = fast_cos(point.yx * vec2(3.7, 2.9) + low * 0.35);
    let high = fast_cos(point * vec2(8.3, 9.1) + middle * 0.3);
    let density = low.x * low.y * 0.6 + (middle.x + middle.y) * 0.17 + (high.x + high.y) * 0.06;
    return smoothstep(0.12, 0.62, density) * saturate(ray.y * 7.0 - 0.2);
}

fn compute_stars(ray: vec3<f32>) -> f32 {
    let point = ray.xz / (ray.y + 1.0) * 90.0;
    let size = saturate(hash21(floor(point)) * 22.0 - 21.0);
    let offset = fract(point) - 0.5;
    return saturate(size - dot(offset, offset) * 40.0) * saturate(ray.y * 5.0);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let ray = normalize(vec3(in.ray.x, max(in.ray.y, 0.0), in.ray.z));
    let t = 1.0 - ray.y;
    var color = mix(in.zenith, in.horizon, t * t * t * t * t);

    let sun_distance = 1.0 - dot(ray, SUN_DISC_DIRECTION);
    let halo = 0.012 / (sun_distance + 0.02) + saturate((0.0009 - sun_distance) * 9000.0) * 5.0;
    color += in.sun * halo * saturate(ray.y * 8.0);
    @if(NIGHT) {
        color += compute_stars(ray) * in.cloud_offset_and_star_intensity.y;
    }
    return vec4(mix(color, in.cloud, compute_clouds(ray, in.cloud_offset_and_star_intensity.x) * 0.75), 1.0);
}
