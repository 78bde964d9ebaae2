//! The frame that shows where the mover is pointing. A computer's travels out from its portrait.

use bevy::prelude::*;
use masume_shell::prelude::*;

use super::{Geometry, SCREEN, board::highlight_of, input::Selection, seats::Arrangement, z};
use crate::rules::{Phase, Reversi};

const PERSON_SECONDS: f32 = 0.08;
const COMPUTER_SECONDS: f32 = 0.25;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(SCREEN), spawn_canvas::<Cursor>(SCREEN, z::CURSOR));
    app.add_systems(Update, move_cursor.in_set(GameSystems::Draw).run_if(in_state(SCREEN)));
}

/// Where it is, if it is shown.
#[derive(Component, Default)]
struct Cursor(Option<Vec2>);

fn move_cursor(
    (game, selection): (Res<Playing<Reversi>>, Res<Selection>),
    (look, clock, area): (Res<Look>, Res<Clock>, Res<PlayArea>),
    cursor: Single<(&mut Cursor, &mut Sketch)>,
) {
    let (mut cursor, mut sketch) = cursor.into_inner();
    let (position, geometry) = (game.position(), Geometry::of(game.position()));
    cursor.0 = match game.phase() {
        Phase::Aiming(square, _) => {
            let portrait = Arrangement::suiting(&area).card(position.mover(), position.players()).center();
            Some(clock.glide(cursor.0.unwrap_or(portrait), geometry.centre(square), COMPUTER_SECONDS))
        }
        Phase::Person => selection
            .square
            .map(|square| geometry.centre(square))
            .map(|to| clock.glide(cursor.0.unwrap_or(to), to, PERSON_SECONDS)),
        Phase::Thinking(_) | Phase::Over | Phase::Aside => None,
    };
    let frame = geometry.frame(highlight_of(&look, position, position.mover()));
    sketch.set_if_neq(cursor.0.map_or_default(|at| frame.at(at).into()));
}
