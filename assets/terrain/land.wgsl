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

struct Pixel {
    @builtin(position) clip: vec4f,
    @location(0) place: vec3f,
    // With 0 in its fourth part, the map is shown. With 1 this sRGB colour is, and with 2 the sky.
    @location(1) paint: vec4f,
}

const TO_SUN = vec3f(-0.6, 0.53, -0.6);

@vertex
fn vertex(@location(0) place: vec3f, @location(5) paint: vec4f) -> Pixel {
    return Pixel(view.clip_from_world * vec4f(place + air.middle, 1.0), place, paint);
}

fn speckle(corner: vec2f) -> f32 {
    let mixed = fract(corner * vec2f(0.1031, 0.0973));
    return fract((mixed.x + 0.37) * (mixed.y + 0.71) * 593.3);
}

// Smooth noise from -0.5 to 0.5.
fn grain(at: vec2f) -> f32 {
    let corner = floor(at);
    let part = smoothstep(vec2f(0.0), vec2f(1.0), at - corner);
    let upper = mix(speckle(corner), speckle(corner + vec2f(1.0, 0.0)), part.x);
    return mix(upper, mix(speckle(corner + vec2f(0.0, 1.0)), speckle(corner + 1.0), part.x), part.y) - 0.5;
}

@fragment
fn fragment(in: Pixel) -> @location(0) vec4f {
    let texel = textureSample(map, smoothly, in.place.xz * air.to_map.xy + air.to_map.zw);
    let contour = saturate(1.0 - abs(texel.a - 0.5) / max(fwidth(texel.a), 0.004));
    let to_here = in.place + air.middle - air.eye;
    let distance = length(to_here);
    let way = to_here / distance;
    let is_level = in.place.y < 0.00002;
    let is_sea = is_level && air.has_sea > 0.5;

    var colour = select(in.paint.rgb, texel.rgb, in.paint.a < 0.5);
    if air.is_map > 0.5 {
        colour *= 1.0 - select(0.3, 0.08, is_level) * contour * f32(in.paint.a < 0.5);
    } else {
        // The map is coarse from close by, so the ground gets a grain there and the sea gets ripples.
        var ripple = 0.0;
        if distance < 0.2 {
            ripple = (grain(in.place.xz * 1300.0) + 0.6 * grain(in.place.zx * 4100.0)) * (1.0 - distance * 5.0);
            colour *= 1.0 + select(0.2, 0.06, is_sea) * ripple;
        }
        let grazing = 1.0 - abs(way.y);
        let toward_sun = saturate(dot(vec3f(way.x, abs(way.y), way.z), TO_SUN) + 0.02 * ripple);
        let glow = toward_sun * toward_sun * toward_sun * toward_sun;
        let glare = glow * glow * glow * glow * glow * glow * glow * glow;
        let sky = mix(air.sky, air.haze, grazing * grazing * grazing * grazing) + air.haze * (0.1 * glow + 0.3 * glare);
        colour = select(colour, mix(colour, sky, 0.04 + 0.6 * grazing * grazing * grazing * grazing + 0.35 * glare), is_sea);
        let haze = distance * distance / (distance * distance + 60.0);
        colour = select(mix(colour, air.haze, haze), sky, in.paint.a > 1.5);
    }
    // From sRGB to linear, near enough.
    return vec4f(colour * colour * (0.75 + 0.25 * colour), 1.0);
}
