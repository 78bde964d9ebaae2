// Draws the land, the sea and the sky. The sun and its shadows are already in the map, so that costs nothing here.
//
// This is plain WGSL with no imports. Save it and the running viewer changes.

struct View {
    clip_from_world: mat4x4f,
}

struct Air {
    eye: vec3f,
    // 1 in the map view, which has contours and no haze.
    is_map: f32,
    // Where the middle of this land is.
    middle: vec3f,
    // 1 if what is level at the bottom is water.
    has_sea: f32,
    sky: vec3f,
    haze: vec3f,
    // A place on the ground is at `place * to_map.xy + to_map.zw` in the map.
    to_map: vec4f,
}

@group(0) @binding(0) var<uniform> view: View;
@group(3) @binding(0) var<uniform> air: Air;
// The colour is sRGB. The fourth part is a wave that passes a half at each contour.
@group(3) @binding(1) var map: texture_2d<f32>;
@group(3) @binding(2) var smoothly: sampler;

// A software renderer pays for each uniform and each sum at every pixel, so the air is worked out at the corners.
struct Pixel {
    @builtin(position) clip: vec4f,
    // The place in the map, how dark a contour is, and how strong the grain is.
    @location(0) ground: vec4f,
    // The colour is the map's times the fourth part of this, plus the rest of it.
    @location(1) veil: vec4f,
}

const TO_SUN = vec3f(-0.6, 0.53, -0.6);

// With 0 in the fourth part of `paint`, the map is shown. With 1 the sRGB colour in the rest is, and with 2 the sky.
@vertex
fn vertex(@location(0) place: vec3f, @location(5) paint: vec4f) -> Pixel {
    let to_here = place + air.middle - air.eye;
    let distance = length(to_here);
    let way = to_here / max(distance, 1e-6);
    let is_level = place.y < 0.00002;
    let is_sea = is_level && air.has_sea > 0.5;
    let is_mapped = paint.a < 0.5;

    let grazing = pow(saturate(1.0 - abs(way.y)), 4.0);
    let glow = pow(saturate(dot(vec3f(way.x, abs(way.y), way.z), TO_SUN)), 4.0);
    let glare = pow(glow, 8.0);
    let sky = mix(air.sky, air.haze, grazing) + air.haze * (0.1 * glow + 0.3 * glare);

    let bare = select(vec4f(paint.rgb, 0.0), vec4f(0.0, 0.0, 0.0, 1.0), is_mapped);
    var veil = mix(bare, vec4f(sky, 0.0), select(0.0, 0.04 + 0.6 * grazing + 0.35 * glare, is_sea));
    veil = mix(veil, vec4f(air.haze, 0.0), distance * distance / (distance * distance + 60.0));
    veil = select(select(veil, vec4f(sky, 0.0), paint.a > 1.5), bare, air.is_map > 0.5);

    let contour = air.is_map * select(0.3, 0.08, is_level);
    // The map is coarse from close by, so the ground gets a grain there and the sea gets ripples.
    let grain = (1.0 - air.is_map) * select(0.2, 0.06, is_sea) * saturate(1.0 - distance * 5.0);
    let in_map = place.xz * air.to_map.xy + air.to_map.zw;
    return Pixel(view.clip_from_world * vec4f(place + air.middle, 1.0), vec4f(in_map, contour, grain), veil);
}

// Smooth noise from -0.5 to 0.5.
fn grain(at: vec2f) -> f32 {
    let corner = floor(at);
    let part = at - corner;
    let across = fract((corner.x + vec4f(0.0, 1.0, 0.0, 1.0)) * 0.1031) + 0.37;
    let down = fract((corner.y + vec4f(0.0, 0.0, 1.0, 1.0)) * 0.0973) + 0.71;
    let speckles = fract(across * down * 593.3);
    let sides = mix(speckles.xy, speckles.zw, part.y);
    return mix(sides.x, sides.y, part.x) - 0.5;
}

@fragment
fn fragment(in: Pixel) -> @location(0) vec4f {
    let texel = textureSample(map, smoothly, in.ground.xy);
    let contour = saturate(1.0 - abs(texel.a - 0.5) / max(fwidth(texel.a), 0.004));
    let shade = 1.0 - in.ground.z * contour + in.ground.w * grain(in.ground.xy * 3300.0);
    let colour = texel.rgb * (shade * in.veil.a) + in.veil.rgb;
    // From sRGB to linear, near enough.
    return vec4f(colour * colour * (0.75 + 0.25 * colour), 1.0);
}
