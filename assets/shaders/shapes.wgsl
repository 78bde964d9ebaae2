// Draws every disc, board, portrait and card. Each shape is a quad, and this finds how far each pixel is from the
// shape's edge, which gives smooth edges, outlines and soft shadows alike.
//
// This is plain WGSL with no imports. Save it and the running game changes.

struct View {
    clip_from_world: mat4x4f,
}

@group(0) @binding(0) var<uniform> view: View;

struct Vertex {
    @location(0) position: vec3f,
    @location(1) colour: vec4f,
    // xy: this point in the shape's own space. zw: half the shape's size.
    @location(2) local: vec4f,
    // x: 0 box, 1 triangle, 2 arc, 3 wedge. yz: a box's corner radius, or the sine and cosine of the reach. w: gloss.
    @location(3) form: vec4f,
    // x: half the width of the outline, or 0 to fill. y: the width over which the edge fades.
    @location(4) edge: vec2f,
}

struct Pixel {
    @builtin(position) clip: vec4f,
    @location(0) colour: vec4f,
    @location(1) point: vec2f,
    @location(2) @interpolate(flat) half_size_and_edge: vec4f,
    @location(3) @interpolate(flat) form: vec4f,
}

@vertex
fn vertex(in: Vertex) -> Pixel {
    let clip = view.clip_from_world * vec4f(in.position, 1.0);
    return Pixel(clip, in.colour, in.local.xy, vec4f(in.local.zw, in.edge), in.form);
}

// Each of these gives the distance outside its shape, for a point mirrored into the right half.

fn outside_box(point: vec2f, half_size: vec2f, radius: f32) -> f32 {
    let past_corner = abs(point) - half_size + radius;
    return length(max(past_corner, vec2f(0.0))) + min(max(past_corner.x, past_corner.y), 0.0) - radius;
}

fn outside_triangle(point: vec2f, from_centre: f32, radius: f32) -> f32 {
    let past_sides = max(-point.y, dot(point, vec2f(0.866, 0.5))) - 0.5 * radius;
    return max(past_sides, from_centre - 0.86 * radius);
}

fn outside_arc(point: vec2f, from_centre: f32, radius: f32, end: vec2f) -> f32 {
    let is_past_end = point.x * end.y > point.y * end.x;
    return select(from_centre - radius, length(point - end * radius), is_past_end);
}

fn outside_wedge(point: vec2f, from_centre: f32, radius: f32, end: vec2f) -> f32 {
    return max(from_centre - radius, point.x * end.y - point.y * end.x);
}

const TO_LIGHT = vec2f(-0.45, 0.89);

// A domed top: the rim is bright toward the light and dark away from it, with a soft highlight inside.
fn lit(colour: vec3f, across: vec2f, depth: f32, gloss: f32) -> vec3f {
    let facing = dot(across, TO_LIGHT);
    let rim = saturate(1.0 - depth * 4.0);
    let off_highlight = across - 0.55 * TO_LIGHT;
    let highlight = saturate(1.0 - 3.5 * dot(off_highlight, off_highlight));
    let shade = 1.0 + gloss * (0.16 * facing + rim * rim * (0.42 * facing - 0.22));
    return colour * shade + gloss * (0.09 * highlight * highlight + 0.07 * rim * rim * saturate(facing));
}

@fragment
fn fragment(in: Pixel) -> @location(0) vec4f {
    let half_size = in.half_size_and_edge.xy;
    let stroke = in.half_size_and_edge.z;
    let softness = in.half_size_and_edge.w;
    let mirrored = vec2f(abs(in.point.x), in.point.y);
    let from_centre = length(in.point);

    var outside = outside_box(mirrored, half_size, in.form.y);
    outside = select(outside, outside_triangle(mirrored, from_centre, half_size.x), in.form.x == 1.0);
    outside = select(outside, outside_arc(mirrored, from_centre, half_size.x, in.form.yz), in.form.x == 2.0);
    outside = select(outside, outside_wedge(mirrored, from_centre, half_size.x, in.form.yz), in.form.x == 3.0);
    outside = select(outside, abs(outside) - stroke, stroke > 0.0);

    let cover = smoothstep(0.0, 1.0, 0.5 - outside / softness);
    let colour = lit(in.colour.rgb, in.point / half_size, -outside / min(half_size.x, half_size.y), in.form.w);
    return vec4f(colour, in.colour.a * cover);
}
