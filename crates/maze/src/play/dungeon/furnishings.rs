//! The models. Each is built about the origin with its front to +z, and the caller puts it in its place.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, PI, TAU};

use bevy::{math::Affine3A, prelude::*};
use masume_shell::prelude::{Look, Suit};

use super::mason::{Mason, Stuff};
use crate::{looks::Surface, play::landmarks::Landmark};

/// The foot of a sconce's flame.
pub(super) const FLAME: Vec3 = Vec3::new(0.0, 0.62, 0.075);
const GOLD: Stuff = Stuff::plain(Vec3::new(0.75, 0.5, 0.14));

fn paint_of(suit: Suit, look: &Look) -> Vec3 {
    look.colour_of(suit).to_linear().to_vec3()
}

/// The sign of `suit`, as on the pieces of the other games.
fn emblem(mason: &mut Mason, suit: Suit, middle: Vec3, radius: f32, stuff: Stuff) {
    let (corners, first, stride) = match suit {
        Suit::Blue => (3, FRAC_PI_2, 1),
        Suit::Yellow => (4, FRAC_PI_4, 1),
        Suit::Green => (4, 0.0, 2),
        Suit::Purple => (4, FRAC_PI_4, 2),
        _ => (20, 0.0, 1),
    };
    let corner = |index: u8, share: f32| {
        middle + (Vec2::from_angle(first + TAU * f32::from(index) / f32::from(corners)) * radius * share).extend(0.0)
    };
    // The sides of a ring are mitred, so it is as wide at each as a bar of a cross is.
    let reach = 0.16 / ops::cos(PI / f32::from(corners));
    for index in 0..corners / stride {
        match stride {
            1 => mason.slab(
                [
                    corner(index, 1.0 - reach),
                    corner(index, 1.0 + reach),
                    corner(index + 1, 1.0 + reach),
                    corner(index + 1, 1.0 - reach),
                ],
                stuff,
            ),
            _ => mason.stripe(corner(index, 1.0), corner(index + stride, 1.0), radius * 0.32, stuff),
        }
    }
}

/// The half of an arch that is on this side of a threshold.
pub(super) fn arch(mason: &mut Mason, stone: Stuff) {
    const STONES: u8 = 8;
    const DEPTH: f32 = 0.05;
    let joint = |index: u8| {
        let way = Vec2::from_angle(PI - PI * f32::from(index) / f32::from(STONES));
        Vec3::new(0.44 * way.x, 0.72 + 0.21 * way.y, DEPTH)
    };
    for [left, right] in (0..STONES).map(|index| [joint(index), joint(index + 1)]) {
        mason.slab([left, right, right.with_y(1.0), left.with_y(1.0)], stone);
        mason.slab([left.with_z(0.0), right.with_z(0.0), right, left], stone);
    }
}

pub(super) fn landmark(mason: &mut Mason, landmark: Landmark, look: &Look) {
    match landmark {
        Landmark::Sconce => {
            mason.block(Vec3::new(-0.025, 0.42, 0.0), Vec3::new(0.025, 0.56, 0.012), Stuff::IRON);
            mason.block(Vec3::new(-0.008, 0.49, 0.0), Vec3::new(0.008, 0.51, FLAME.z), Stuff::IRON);
            mason.lathe(
                FLAME,
                &[(0.0, -0.18), (0.012, -0.15), (0.014, -0.05), (0.042, -0.01), (0.045, 0.01)],
                8,
                Stuff::IRON,
            );
        }
        Landmark::Banner(suit) => {
            let cloth = |shade: f32| Stuff::plain(paint_of(suit, look) * shade).glowing(0.08);
            let hem = |fold: i8| {
                Vec3::new(
                    0.05 * f32::from(fold),
                    0.22 + 0.025 * f32::from(fold.abs()),
                    0.02 + 0.012 * f32::from(fold & 1),
                )
            };
            for [left, right] in (-4..4).map(|fold| [hem(fold), hem(fold + 1)]) {
                mason.slab([left, right, right.with_y(0.82), left.with_y(0.82)], cloth(0.36));
            }
            mason.block(Vec3::new(-0.25, 0.81, 0.015), Vec3::new(0.25, 0.835, 0.04), GOLD);
            emblem(mason, suit, Vec3::new(0.0, 0.56, 0.036), 0.1, Stuff::plain(Vec3::new(0.8, 0.7, 0.5)).glowing(0.1));
        }
        Landmark::Urns => {
            for (x, z, size) in [(-0.24, 0.15, 1.0), (-0.05, 0.11, 0.62), (0.27, 0.14, 0.8)] {
                let profile = [
                    (0.045, 0.0),
                    (0.085, 0.07),
                    (0.105, 0.16),
                    (0.09, 0.23),
                    (0.045, 0.28),
                    (0.042, 0.31),
                    (0.062, 0.34),
                    (0.0, 0.32),
                ];
                let clay = Stuff::plain(Vec3::new(0.3, 0.14, 0.07) * (1.5 - size * 0.7));
                mason.lathe(
                    Vec3::new(x, 0.0, z),
                    &profile.map(|(radius, height)| (radius * size, height * size)),
                    12,
                    clay,
                );
            }
        }
    }
}

/// What is behind the goal's door, in place of its floor and its back `wall`: steps up to the sky.
pub(super) fn stairs_up(mason: &mut Mason, wall: [Vec3; 4], daylight: Vec3) {
    let shade = |point: Vec3| Vec3::new(1.6, 1.2, 0.8).lerp(Vec3::new(0.25, 0.5, 0.9), point.y);
    mason.shaded_slab(wall, &[0.0, 0.25, 0.5, 0.75, 1.0], Stuff::plain(daylight * 0.1).glowing(9.0), shade);
    for step in (0..5_u8).map(f32::from) {
        let (near, stone) = (0.6 - 0.12 * step, Stuff::of(Surface::Trim, Vec3::ONE).glowing(0.4 * step));
        mason.block(
            Vec3::new(-0.5, -0.5, near - 0.12),
            Vec3::new(0.5, 0.075 * step, if step == 0.0 { 1.0 } else { near }),
            stone,
        );
    }
}

/// The same on a floor that has another below: a stairwell that runs out of the maze, toward a glimmer.
pub(super) fn stairs_down(mason: &mut Mason, daylight: Vec3) {
    const STEPS: u8 = 16;
    const TREAD: f32 = 0.2;
    // Steeper stairs would be hidden behind their own top step.
    const DROP: f32 = 0.045;
    const DEEPEST: f32 = -1.0;
    let glimmer = daylight * Vec3::new(0.4, 0.65, 1.3);
    let across = |[near, far]: [Vec3; 2]| [near.with_x(-0.5), near.with_x(0.5), far.with_x(0.5), far.with_x(-0.5)];
    let roof = |z: f32| Vec3::new(0.0, 1.0 + z.min(0.0) * 1.2 * DROP / TREAD, z);
    for step in (0..STEPS).map(f32::from) {
        let (near, far, depth) = (1.0 - TREAD * step, 1.0 - TREAD * (step + 1.0), step / f32::from(STEPS));
        let stone = |surface, shade: f32| {
            Stuff::of(surface, Vec3::ONE.lerp(glimmer, depth) * shade).glowing(2.2 * depth * depth)
        };
        let on_the_step = |z: f32| Vec3::new(0.0, -DROP * step, z);
        // A worn, pale edge tells each step from the next.
        let edge = far + 0.22 * TREAD;
        mason.slab(across([near, edge].map(on_the_step)), stone(Surface::Trim, 0.55));
        mason.slab(across([edge, far].map(on_the_step)), stone(Surface::Trim, 1.5));
        // Inside the maze, the cell has its own walls above the floor, and its own ceiling.
        let is_outside = near < TREAD / 2.0;
        for (x, [left, right]) in [(-0.5, [near, far]), (0.5, [far, near])] {
            let top = f32::from(is_outside);
            mason.slab(
                [(DEEPEST, left), (DEEPEST, right), (top, right), (top, left)].map(|(y, z)| Vec3::new(x, y, z)),
                stone(Surface::Wall, 0.8),
            );
        }
        if is_outside {
            mason.slab(across([far, near].map(roof)), stone(Surface::Ceiling, 0.8));
        }
    }
    let end = 1.0 - TREAD * f32::from(STEPS);
    let from_below = |point: Vec3| Vec3::splat(2.0 * (0.35 - point.y).max(0.0).powi(3));
    let last_wall = across([DEEPEST, 1.0].map(|y| Vec3::new(0.0, y, end)));
    mason.shaded_slab(
        last_wall,
        &[0.0, 0.2, 0.35, 0.5, 0.7, 1.0],
        Stuff::of(Surface::Wall, glimmer).glowing(4.0),
        from_below,
    );
    for x in [-0.5, 0.5] {
        mason.block(
            Vec3::new(x - 0.1, DEEPEST, -0.1),
            Vec3::new(x + 0.1, 0.0, 0.1),
            Stuff::of(Surface::Trim, Vec3::ONE),
        );
    }
}

/// A flame that leans and stretches with `waver`.
pub(super) fn flame(mason: &mut Mason, colour: Vec3, waver: f32) {
    mason.place *= Affine3A::from_scale_rotation_translation(
        Vec3::new(1.0, 1.0 + 0.2 * waver, 1.0),
        Quat::from_rotation_z(0.1 * waver),
        FLAME,
    );
    let profile = [(0.02, 0.0), (0.036, 0.03), (0.03, 0.06), (0.012, 0.1), (0.0, 0.14)];
    mason.lathe(Vec3::ZERO, &profile, 8, Stuff::plain(colour * 0.1).glowing(11.0));
    mason.lathe(
        Vec3::Z * 0.018,
        &profile.map(|(radius, height)| (radius * 0.66, height * 0.6)),
        8,
        Stuff::plain((colour + 0.25) * 0.1).glowing(13.0),
    );
}

/// Two leaves that swing away by `openness`, from 0 to 1. A goal's let `daylight` through.
pub(super) fn door(mason: &mut Mason, openness: f32, daylight: Option<Vec3>) {
    let is_goal = daylight.is_some();
    let (frame, gap) = (mason.place, if is_goal { 0.006 } else { 0.001 });
    for side in [-1.0, 1.0] {
        let hinge = Vec3::new(side * 0.46, 0.0, -0.02);
        mason.place = frame * Affine3A::from_rotation_translation(Quat::from_rotation_y(-side * openness * 1.5), hinge);
        let at = |inward: f32, y: f32, z: f32| Vec3::new(-side * inward, y, z);
        mason.block(at(0.0, 3.0 * gap, -0.02), at(0.46 - gap, 0.96, 0.015), Stuff::of(Surface::Door, Vec3::ONE));
        for y in [0.16, 0.68] {
            mason.block(at(0.0, y, -0.025), at(0.42, y + 0.04, 0.022), Stuff::IRON);
            (1..5_u8)
                .map(|stud| 0.09 * f32::from(stud))
                .for_each(|x| mason.block(at(x, y + 0.013, 0.0), at(x + 0.014, y + 0.027, 0.028), GOLD));
        }
        if let Some(daylight) = daylight {
            mason.block(at(0.1, 0.44, 0.0), at(0.38, 0.65, 0.018), Stuff::plain(daylight * 0.1).glowing(9.0));
            (0..5_u8)
                .map(|bar| 0.092 + 0.07 * f32::from(bar))
                .for_each(|x| mason.block(at(x, 0.43, 0.0), at(x + 0.016, 0.66, 0.03), Stuff::IRON));
        }
        emblem(mason, Suit::Red, at(0.38, 0.34, 0.03), 0.038, if is_goal { GOLD } else { Stuff::IRON });
    }
}

/// A portcullis with the sign of its key.
pub(super) fn gate(mason: &mut Mason, suit: Suit, look: &Look) {
    let steel = Stuff::plain(Vec3::splat(0.13));
    (-4..=4_i8).for_each(|bar| {
        mason.lathe(Vec3::X * 0.1 * f32::from(bar), &[(0.0, 0.0), (0.013, 0.05), (0.013, 1.0)], 6, steel);
    });
    [0.2, 0.5, 0.8]
        .into_iter()
        .for_each(|y| mason.block(Vec3::new(-0.5, y - 0.015, -0.016), Vec3::new(0.5, y + 0.015, 0.016), steel));
    mason.block(
        Vec3::new(-0.11, 0.39, -0.022),
        Vec3::new(0.11, 0.61, 0.022),
        Stuff::plain(paint_of(suit, look) * 0.6).glowing(0.5),
    );
    for _ in 0..2 {
        emblem(mason, suit, Vec3::new(0.0, 0.5, 0.024), 0.065, Stuff::IRON);
        mason.place *= Affine3A::from_rotation_y(PI);
    }
}

/// A key whose bow is its sign.
pub(super) fn key(mason: &mut Mason, suit: Suit, look: &Look) {
    let metal = Stuff::plain(paint_of(suit, look)).glowing(0.7);
    emblem(mason, suit, Vec3::Y * 0.1, 0.055, metal);
    mason.block(Vec3::new(-0.011, -0.13, -0.008), Vec3::new(0.011, 0.06, 0.008), metal);
    [-0.12, -0.075]
        .into_iter()
        .for_each(|y| mason.block(Vec3::new(0.0, y, -0.006), Vec3::new(0.055, y + 0.022, 0.006), metal));
}

pub(super) fn flask(mason: &mut Mason) {
    mason.lathe(
        Vec3::ZERO,
        &[(0.03, 0.0), (0.066, 0.03), (0.075, 0.07), (0.062, 0.11)],
        12,
        Stuff::plain(Vec3::new(0.9, 0.42, 0.04)).glowing(0.8),
    );
    mason.lathe(
        Vec3::ZERO,
        &[(0.062, 0.11), (0.024, 0.145), (0.02, 0.19), (0.028, 0.2)],
        12,
        Stuff::plain(Vec3::new(0.4, 0.5, 0.5)).glowing(0.2),
    );
    mason.lathe(Vec3::ZERO, &[(0.018, 0.19), (0.021, 0.225), (0.0, 0.23)], 8, Stuff::of(Surface::Door, Vec3::ONE));
}

/// A hooded shape with nothing in the hood but eyes.
pub(super) fn warden(mason: &mut Mason, colour: Vec3) {
    let robe = [
        (0.17, 0.06),
        (0.14, 0.2),
        (0.125, 0.36),
        (0.145, 0.48),
        (0.125, 0.55),
        (0.075, 0.58),
        (0.092, 0.64),
        (0.08, 0.71),
        (0.04, 0.76),
        (0.0, 0.8),
    ];
    mason.lathe(Vec3::ZERO, &robe, 14, Stuff::of(Surface::Door, colour * Vec3::new(0.7, 1.6, 4.5)).glowing(0.6));
    for (radius, height) in [(0.166, 0.09), (0.13, 0.35), (0.1, 0.57)] {
        mason.lathe(
            Vec3::Y * height,
            &[(radius + 0.004, 0.0), (radius, 0.014)],
            14,
            Stuff::plain(colour * 0.1).glowing(12.0),
        );
    }
    mason.lathe(
        Vec3::Z * 0.04,
        &[(0.0, 0.57), (0.05, 0.595), (0.064, 0.645), (0.048, 0.7), (0.0, 0.73)],
        12,
        Stuff::plain(Vec3::splat(0.004)),
    );
    for side in [-1.0, 1.0] {
        let [inner, outer] = [Vec3::new(side * 0.016, 0.643, 0.106), Vec3::new(side * 0.036, 0.652, 0.106)];
        mason.stripe(inner, outer, 0.012, Stuff::plain(colour + 0.3).glowing(4.0));
        mason.lathe(
            Vec3::new(side * 0.13, 0.0, 0.03),
            &[(0.0, 0.22), (0.05, 0.25), (0.042, 0.42), (0.03, 0.5), (0.0, 0.53)],
            8,
            Stuff::plain(colour * 0.15).glowing(0.45),
        );
    }
}
