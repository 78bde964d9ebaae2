//! Shows a person their legal squares, and what the one they point at would turn.

use std::f32::consts::TAU;

use bevy::prelude::*;
use masume_shell::prelude::*;

use super::{
    Geometry, SCREEN,
    board::{felt, highlight_of, suit_of},
    input::Selection,
    layers, z,
};
use crate::rules::{Phase, Position, Reversi, Square};

const FADE_SECONDS: f32 = 0.2;
const DASHES: u8 = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        OnEnter(SCREEN),
        (spawn_canvas::<Guides>(SCREEN, z::GUIDES), spawn_canvas::<LastMove>(SCREEN, z::LAST_MOVE)),
    );
    app.add_systems(Update, (draw_guides, draw_last_move).in_set(GameSystems::Draw).run_if(in_state(SCREEN)));
}

#[derive(Component, Default)]
struct Guides {
    opacity: f32,
}

#[derive(Component, Default)]
struct LastMove;

fn draw_guides(
    (game, selection, overlays): (Res<Playing<Reversi>>, Res<Selection>, Res<Overlays>),
    (look, clock): (Res<Look>, Res<Clock>),
    guides: Single<(&mut Guides, &mut Sketch)>,
) {
    let (mut guides, mut drawn) = guides.into_inner();
    let (position, mut sketch) = (game.position(), Sketch::default());
    guides.opacity = if game.phase() == Phase::Person { clock.ease(guides.opacity, 1.0, FADE_SECONDS) } else { 0.0 };
    if game.phase() == Phase::Person {
        for square in position.legal_moves().iter() {
            if selection.square == Some(square) {
                sketch.merge(preview(position, square, &look));
            } else if !overlays.shows(layers::CANDIDATES) {
                sketch.place(count(position, square, &look), Geometry::of(position).centre(square));
            }
        }
    }
    drawn.set_if_neq(sketch.faded(guides.opacity));
}

/// The mark of a legal square: how many discs it turns.
pub(super) fn count(position: &Position, square: Square, look: &Look) -> Sketch {
    let cell = Geometry::of(position).cell;
    let colour = highlight_of(look, position, position.mover());
    let mut sketch = Sketch::from(Shape::circle(cell * 0.24, felt(look, 0.14)));
    sketch.add(Shape::circle(cell * 0.24, colour.with_alpha(0.5)).outline(cell * 0.025));
    sketch.write(Words::new(position.captures(square).all().len(), cell * 0.29, look.ink_on(felt(look, 0.14))));
    sketch
}

/// What a move would do: solid rings round enclosed discs, and dashed ones round those that a third colour gives.
pub(super) fn preview(position: &Position, square: Square, look: &Look) -> Sketch {
    let (geometry, captures) = (Geometry::of(position), position.captures(square));
    let (radius, width) = (geometry.cell * 0.455, geometry.cell * 0.065);
    let (suit, colour) = (suit_of(position, position.mover()), highlight_of(look, position, position.mover()));
    let mut sketch = Sketch::default();
    sketch.place(look.piece(suit, geometry.radius()).faded(0.55), geometry.centre(square));

    for turned in captures.all().iter() {
        let centre = geometry.centre(turned);
        sketch.add(Shape::circle(radius - width / 2.0, felt(look, 0.1)).outline(width * 1.6).at(centre));
        if captures.enclosed.contains(turned) {
            sketch.add(Shape::circle(radius, colour).outline(width).at(centre));
        } else {
            let step = TAU / f32::from(DASHES);
            for dash in 0..DASHES {
                sketch.add(Shape::arc(radius, step * 0.42, width, colour).turned(step * f32::from(dash)).at(centre));
            }
        }
        // A small disc of the new colour says what it will become.
        let badge = centre + Vec2::new(0.27, -0.27) * geometry.cell;
        sketch
            .add(Shape::circle(geometry.cell * 0.2, felt(look, 0.1)).at(badge))
            .place(look.piece(suit, geometry.cell * 0.165), badge);
    }
    // The disc that stops a run, and stays, holds up a shield toward it.
    for end in captures.third_colour_ends.iter() {
        let facing = (geometry.centre(square) - geometry.centre(end)).to_angle() - TAU / 4.0;
        for (width, colour) in [(width * 2.4, felt(look, 0.1)), (width * 1.3, colour)] {
            sketch.add(Shape::arc(radius - width / 8.0, 1.5, width, colour).turned(facing).at(geometry.centre(end)));
        }
    }
    sketch
}

fn draw_last_move(game: Res<Playing<Reversi>>, look: Res<Look>, mut drawn: Single<&mut Sketch, With<LastMove>>) {
    let geometry = Geometry::of(game.position());
    let lit = Shape::rounded(Vec2::splat(geometry.cell - 3.0), geometry.cell * 0.11, felt(&look, 0.8));
    drawn.set_if_neq(game.last_move().map_or_default(|(_, square)| lit.at(geometry.centre(square)).into()));
}
