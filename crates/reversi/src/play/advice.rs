//! Marks on the board for a hint, and in a review for the move that was played and the one that was best.

use bevy::prelude::*;
use masume_grid::Pos;
use masume_shell::prelude::*;

use super::{Geometry, SCREEN, Thoughts, board::felt, guides, review::percent, z};
use crate::rules::{Phase, Rated, Reversi};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(SCREEN), spawn_canvas::<Advice>(SCREEN, z::ADVICE));
    app.add_systems(Update, draw_advice.in_set(GameSystems::Draw).run_if(in_state(SCREEN)));
}

#[derive(Component, Default)]
struct Advice;

/// The move that a person was told to play, once the search for it is done.
pub(super) fn hint(game: &Reversi, thoughts: &Thoughts) -> Option<Rated> {
    let findings = thoughts.of_turn().filter(|findings| findings.is_final && game.phase() == Phase::Person)?;
    findings.report.rating_of(findings.report.best?)
}

fn draw_advice(
    (game, thoughts, look): (Res<Playing<Reversi>>, Res<Thoughts>, Res<Look>),
    mut drawn: Single<&mut Sketch, With<Advice>>,
) {
    let (geometry, mut sketch) = (Geometry::of(game.position()), Sketch::default());
    let mut best = hint(&game, &thoughts);
    if let Some(review) = game.review() {
        let played = game.history().get(review.shown).map(|&(_, square)| square);
        played.inspect(|&square| _ = sketch.merge(guides::preview(game.position(), square, &look)));
        let report = thoughts.of(game.position()).filter(|_| review.is_analysed);
        best = report.and_then(|report| report.rating_of(report.best?));
    }
    if best.is_some() || game.review().is_some() {
        sketch.merge(coordinates(geometry, &look));
    }
    if let Some(Rated { square, chance, .. }) = best {
        sketch.place(flag(geometry.cell, chance, &look), geometry.centre(square));
    }
    drawn.set_if_neq(sketch);
}

/// A frame round a square, with the chance of winning by it on a tab below.
pub(super) fn flag(cell: f32, chance: u16, look: &Look) -> Sketch {
    let (frame, tab) = (Vec2::splat(cell * 0.88), Vec2::NEG_Y * cell * 0.47);
    let mut sketch = Sketch::from(Shape::rounded(frame, cell * 0.16, felt(look, 0.1)).outline(cell * 0.12));
    sketch.add(Shape::rounded(frame, cell * 0.16, look.accent).outline(cell * 0.07));
    sketch.add(Shape::rounded(Vec2::new(0.74, 0.32) * cell, cell * 0.16, look.accent).at(tab));
    sketch.write(Words::new(percent(chance), cell * 0.24, look.ink_on(look.accent)).at(tab).within(cell * 0.68));
    sketch
}

/// Letters and numbers on the rim, for when the words name squares.
fn coordinates(geometry: Geometry, look: &Look) -> Sketch {
    let (mut sketch, rim) = (Sketch::default(), (geometry.extent() + geometry.outer_extent()) / 4.0);
    for (letter, x) in ('a'..).zip(0..geometry.size.width.into()) {
        let at = geometry.centre_of(Pos::new(x, 0)).with_y(rim.y);
        sketch.write(Words::new(letter.to_string(), 16.0, look.text).at(at));
    }
    for y in 0..i32::from(geometry.size.height) {
        sketch.write(
            Words::new(y + 1, 15.0, look.text).at(geometry.centre_of(Pos::new(0, y)).with_x(-rim.x)).within(13.0),
        );
    }
    sketch
}
