// Writes the nearest depth, and no color, wherever the scissor rectangle allows.

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> @builtin(position) vec4<f32> {
    let corner = vec2(f32(index >> 1u), f32(index & 1u));
    return vec4(corner * 4.0 - 1.0, 1.0, 1.0);
}

@fragment
fn fragment() -> @location(0) vec4<f32> {
    return vec4(0.0);
}
