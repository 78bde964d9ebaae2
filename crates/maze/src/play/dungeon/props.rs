//! All that moves within sight: flames, doors, gates, things and wardens.

use bevy::{math::Affine3A, prelude::*};
use masume_grid::{Direction, Pos};
use masume_shell::prelude::{Look, Suit};

use super::{
    above, flicker, furnishings,
    halls::{Halls, side_of},
    light_of,
    mason::Mason,
};
use crate::{
    looks::Looks,
    play::{
        KEY_SUITS,
        gait::Gait,
        landmarks::{self, Landmark},
        middle_of,
    },
    rules::{Cell, Labyrinth, Thing, Walk},
};

pub(super) fn build(game: &Labyrinth, halls: &Halls, gait: &Gait, seconds: f32, looks: &Looks, look: &Look) -> Mesh {
    let (mut mason, body) = (Mason::lit_by(&halls.lamps), gait.stance());
    let Some(maze) = game.walk().map(Walk::maze) else { return mason.finish() };
    let placed = |at: Vec2, height: f32, turn: f32| {
        Affine3A::from_rotation_translation(Quat::from_rotation_y(turn), above(at, height))
    };

    for &(pos, across) in &halls.cells {
        for (way, _) in landmarks::at(maze, pos, looks.landmarks).filter(|&(_, landmark)| landmark == Landmark::Sconce)
        {
            mason.place = side_of(pos, way);
            furnishings::flame(
                &mut mason,
                light_of(looks.light.sconce),
                flicker(seconds + middle_of(pos).element_sum()),
            );
        }
        for (way, door) in
            Direction::ORTHOGONAL.into_iter().zip(across).filter(|(_, cell)| matches!(cell, Cell::Start | Cell::Goal))
        {
            // A door opens as the body comes to it, and shuts again behind.
            let openness =
                EaseFunction::SmoothStep.sample_clamped((0.99 - body.at.distance(middle_of(pos + way))) / 0.55);
            mason.place = side_of(pos, way);
            // Where a cell has several doors, their leaves would swing into each other's way, so they rise.
            let rise = if maze.ways_from(pos + way).count() > 1 { openness } else { 0.0 };
            mason.place *= Affine3A::from_translation(Vec3::Y * rise);
            furnishings::door(
                &mut mason,
                openness - rise,
                (door == Cell::Goal).then(|| light_of(looks.light.daylight)),
            );
        }
    }

    let shut = game.things().iter().map(|&(pos, thing)| (pos, thing, 0.0));
    let rising = gait.rising.iter().map(|&(pos, key, risen)| (pos, Thing::Gate(key), risen));
    for (pos, thing, risen) in shut.chain(rising).filter(|&(pos, ..)| halls.has(pos)) {
        let (at, sway) = (middle_of(pos), ops::sin(seconds * 2.0));
        match thing {
            Thing::Oil => {
                mason.place = placed(at, 0.08 + 0.015 * sway, 0.0);
                furnishings::flask(&mut mason);
            }
            Thing::Key(key) => {
                mason.place = placed(at, 0.36 + 0.02 * sway, 0.5 * sway - body.heading);
                furnishings::key(&mut mason, KEY_SUITS[usize::from(key)], look);
            }
            Thing::Gate(key) => {
                let runs_east = maze.at(pos + Direction::East).is_open();
                let turn = if runs_east { std::f32::consts::FRAC_PI_2 } else { 0.0 };
                // Off the middle of the cell, where a banner or a sconce may hang.
                mason.place = placed(at, EaseFunction::CubicOut.sample_clamped(risen), turn)
                    * Affine3A::from_translation(Vec3::Z * 0.28);
                furnishings::gate(&mut mason, KEY_SUITS[usize::from(key)], look);
            }
        }
    }

    for (&at, [pos, next]) in gait.wardens.iter().zip(game.wardens()) {
        if halls.has(pos) || halls.has(Pos::new(at.x.round() as i32, at.y.round() as i32)) {
            let way = middle_of(next) - at;
            mason.place = placed(at, 0.02 * ops::sin(seconds * 1.7 + at.x), ops::atan2(way.x, way.y));
            furnishings::warden(&mut mason, look.colour_of(Suit::Purple).to_linear().to_vec3());
        }
    }
    mason.finish()
}
