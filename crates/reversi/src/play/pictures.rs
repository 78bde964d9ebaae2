//! Still pictures for the menus, each drawn from a real position.

use bevy::prelude::*;
use masume_shell::prelude::*;

use super::{
    Geometry,
    advice::flag,
    board::{REACH, empty_board, suit_of},
    guides,
    portrait::portrait,
    seats::{Arrangement, standing_mood},
};
use crate::rules::{Position, Reversi};

const FACE_RADIUS: f32 = 84.0;

/// The board with the players' faces beside it.
pub(super) fn preview(game: &Reversi, look: &Look) -> Sketch {
    let position = game.position();
    let face_x = REACH + FACE_RADIUS + 16.0;
    let mut sketch = Sketch::framed(2.0 * Vec2::new(face_x + FACE_RADIUS, REACH));
    sketch.merge(board_with_discs(position, look));
    for player in position.players().players().filter(|_| game.editor().is_none()) {
        let (card, suit) = (Arrangement::Beside.card(player, position.players()).center(), suit_of(position, player));
        let at = Vec2::new(face_x.copysign(card.x), card.y);
        sketch.place(
            portrait(game.seat(player).occupant(), standing_mood(game, player), suit, look).scaled(FACE_RADIUS),
            at,
        );
    }
    sketch
}

pub(super) fn lessons(look: &Look) -> Vec<Lesson> {
    let read = |line: &str| line.parse::<Position>().expect("a lesson's position is valid");
    let before_and_after = |line: &str| {
        let before = read(line);
        let square = before.legal_moves().iter().next().expect("a lesson has a move");
        let extent = Geometry::of(&before).outer_extent();
        let rise = Vec2::Y * (extent.y / 2.0 + 30.0);
        let mut picture = Sketch::framed(Vec2::new(extent.x, 2.0 * rise.y + extent.y));
        picture.place(board_with_discs(&before, look), rise).place(guides::preview(&before, square, look), rise);
        picture.add(Shape::triangle(20.0, look.muted).turned(std::f32::consts::PI));
        picture.place(board_with_discs(&before.after(square), look), -rise);
        picture
    };
    let midgame = read("..231./.1123./..441. 1/4");
    let geometry = Geometry::of(&midgame);
    let mut with_guides = board(&midgame, look);
    for square in midgame.legal_moves().iter() {
        with_guides.place(guides::count(&midgame, square, look).scaled(1.4), geometry.centre(square));
    }
    vec![
        Lesson { picture: before_and_after(".231. 1/4"), words: "reversi-lesson-enclose".into() },
        Lesson { picture: before_and_after(".223. 1/4"), words: "reversi-lesson-third-colour".into() },
        Lesson { picture: with_guides, words: "reversi-lesson-win".into() },
    ]
}

pub(super) fn editor_lessons(look: &Look) -> Vec<Lesson> {
    let lesson = |line: &str, words: &'static str| {
        Lesson::from((board(&line.parse().expect("a lesson's position is valid"), look), words))
    };
    vec![
        lesson("#....#/....../..##../..##../....../#....# 1/4", "reversi-lesson-holes"),
        lesson("#....#/..12../.1##2./.4##3./..43../#....# 1/4", "reversi-lesson-discs"),
    ]
}

pub(super) fn review_lessons(look: &Look) -> Vec<Lesson> {
    let position: Position = "..231./.1123./..441. 1/4".parse().expect("a lesson's position is valid");
    let (geometry, moves) = (Geometry::of(&position), position.legal_moves());
    let [played, best] = [moves.iter().next(), moves.iter().last()].map(|square| square.expect("a lesson has a move"));
    let mut with_played = board(&position, look);
    with_played.merge(guides::preview(&position, played, look));
    let mut with_best = with_played.clone();
    with_best.place(flag(geometry.cell, 450, look), geometry.centre(best));
    vec![(with_played, "reversi-lesson-played").into(), (with_best, "reversi-lesson-best").into()]
}

/// The board alone.
pub(super) fn board(position: &Position, look: &Look) -> Sketch {
    let mut picture = Sketch::framed(Geometry::of(position).outer_extent());
    picture.merge(board_with_discs(position, look));
    picture
}

fn board_with_discs(position: &Position, look: &Look) -> Sketch {
    let geometry = Geometry::of(position);
    let mut sketch = empty_board(position, look);
    for player in position.players().players() {
        for centre in position.discs(player).iter().map(|square| geometry.centre(square)) {
            sketch.add(look.shadow(geometry.radius()).at(centre));
            sketch.place(look.piece(suit_of(position, player), geometry.radius()), centre);
        }
    }
    sketch
}
