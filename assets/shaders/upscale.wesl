// Upscales the scene to the screen with bilinear filtering.

@group(0) @binding(0) var scene: texture_2d<f32>;
@group(0) @binding(1) var linear_sampler: sampler;

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) uv: vec2<f32>,
}

// One triangle that covers the screen.
@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Fragment {
    let uv = vec2(f32(index >> 1u), f32(index & 1u)) * 2.0;
    return Fragment(vec4(uv * vec2(2.0, -2.0) + vec2(-1.0, 1.0), 0.0, 1.0), uv);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    return textureSampleLevel(scene, linear_sampler, in.uv, 0.0);
}
