// Draws everything in the 3D view, by the light of one torch. Sconces and daylight are already in the vertices.
//
// This is plain WGSL with no imports. Save it and the running game changes.

// This becomes true when the graphics are low.
const LOW_QUALITY = false;

struct View {
    clip_from_world: mat4x4f,
}

struct Lighting {
    torch_at: vec3f,
    // How many cells away all is fog.
    sight: f32,
    torch: vec3f,
    // 0 in a fade to black, and otherwise 1.
    exposure: f32,
    ambient: vec3f,
    fog: vec3f,
}

@group(0) @binding(0) var<uniform> view: View;
@group(3) @binding(0) var<uniform> lighting: Lighting;
// A layer for each surface. Colours are stored as their square roots; slopes run from -1 to 1.
// The fourth part of a colour is the sum of its two slopes.
@group(3) @binding(1) var colours: texture_2d_array<f32>;
@group(3) @binding(2) var tiling: sampler;
@group(3) @binding(3) var slopes: texture_2d_array<f32>;
@group(3) @binding(4) var slope_tiling: sampler;

struct Vertex {
    @location(0) position: vec3f,
    @location(1) normal: vec3f,
    // xy: the place in the texture. z: its layer, or -1 for none.
    @location(2) place: vec3f,
    @location(3) tint: vec3f,
    @location(4) glow: vec3f,
}

struct Pixel {
    @builtin(position) clip: vec4f,
    @location(0) place: vec3f,
    // In the surface's own space: x across, y up, z out.
    @location(1) to_torch: vec3f,
    @location(2) tint: vec3f,
    @location(3) glow: vec3f,
    // These two are the same everywhere, but a software renderer reads them far faster from here than from a uniform.
    // xyz: the torch. w: one over the square of the sight.
    @location(4) @interpolate(flat) torch: vec4f,
    @location(5) @interpolate(flat) fog: vec3f,
}

@vertex
fn vertex(in: Vertex) -> Pixel {
    let level = vec3f(in.normal.z, 0.0, -in.normal.x);
    let across = normalize(select(level, vec3f(1.0, 0.0, 0.0), dot(level, level) < 0.001));
    let to_torch = (lighting.torch_at - in.position) * mat3x3f(across, cross(in.normal, across), in.normal);
    return Pixel(
        view.clip_from_world * vec4f(in.position, 1.0),
        in.place,
        to_torch,
        in.tint * lighting.exposure,
        in.glow + lighting.ambient,
        vec4f(lighting.torch, 1.0 / (lighting.sight * lighting.sight)),
        lighting.fog * lighting.exposure,
    );
}

@fragment
fn fragment(in: Pixel) -> @location(0) vec4f {
    let is_plain = in.place.z < -0.5;
    let layer = i32(in.place.z + 0.5);
    let texel = textureSample(colours, tiling, in.place.xy, layer);
    // A second texture costs a software renderer a seventh of the frame, and the stone looks rough enough with one slope.
    var stored_slope = texel.aa;
    if !LOW_QUALITY {
        stored_slope = textureSample(slopes, slope_tiling, in.place.xy, layer).xy;
    }
    let root = select(texel.rgb, vec3f(1.0), is_plain);
    let slope = select(stored_slope * 2.0 - 1.0, vec2f(0.0), is_plain);

    let distance_squared = dot(in.to_torch, in.to_torch);
    // The flame is broad, so it reaches a little round each bump.
    let facing = saturate(0.12 + dot(vec3f(slope, 0.9), in.to_torch) * inverseSqrt(distance_squared));
    let light = in.torch.rgb * facing / (1.0 + 1.5 * distance_squared) + in.glow * (1.0 + 0.5 * slope.y);
    let lit = root * root * in.tint * light;

    let clear = saturate(1.0 - distance_squared * in.torch.w);
    return vec4f(mix(in.fog, lit, clear * clear), 1.0);
}
