// Paints plain blocks over the parts of the last frame that are to be painted again.

@group(0) @binding(0) var<uniform> clip_from_world: mat4x4f;

struct Pixel {
    @builtin(position) clip: vec4f,
    @location(0) @interpolate(flat) colour: vec4f,
}

@vertex
fn vertex(@location(0) position: vec3f, @location(1) colour: vec4f) -> Pixel {
    return Pixel(clip_from_world * vec4f(position, 1.0), colour);
}

@fragment
fn fragment(in: Pixel) -> @location(0) vec4f {
    return in.colour;
}
