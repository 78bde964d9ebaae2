//! Still pictures for the menus, drawn by the same code as the game.

use bevy::prelude::*;
use masume_shell::prelude::*;

use super::{
    balls,
    scene::{self, BALL, Site},
    wells::{self, Shown},
};
use crate::rules::{Board, Colour, Phase, Sixball};

pub(super) fn preview(game: &Sixball, look: &Look) -> Sketch {
    let mut sketch = Sketch::default();
    let mut bounds = Site::of(game, 0).inside().union(Site::of(game, game.wells().len() - 1).inside());
    // The room above the limit line is left out while it is empty, so that the balls are larger.
    bounds.max.y = scene::LIMIT;
    for (index, well) in game.wells().iter().enumerate() {
        let site = Site::of(game, index);
        sketch.merge(wells::walls(site, wells::alarm_of(well), look)).merge(balls::of_well(site, well, 0.0, look));
        if let Some(piece) = well.piece().filter(|_| *well.phase() == Phase::Falling) {
            let shown = Shown::exactly(piece);
            sketch.merge(balls::ghost(site, well.board(), piece, look)).merge(shown.sketch(site, piece, look));
            bounds.max.y = bounds.max.y.max(shown.middle(site).y + 1.1 * BALL);
        }
        bounds.max.y = bounds.max.y.max(site.at(0.0, well.board().occupied().height() as f32).y - BALL / 2.0);
    }
    let mut framed = Sketch::framed(bounds.size() + 28.0);
    framed.place(sketch, -bounds.center());
    framed
}

pub(super) fn lessons(look: &Look) -> Vec<Lesson> {
    // The balls of a board, drawn from the floor of a well, moved to the middle of a picture.
    let picture = |drawing: &str, extra: &dyn Fn(&Board) -> Sketch| {
        let board: Board = drawing.parse().expect("a lesson's board is valid");
        let bounds =
            board.occupied().iter().fold(Rect::EMPTY, |bounds, hex| bounds.union_point(Site::ALONE.centre_of(hex)));
        let (mut sketch, mut framed) =
            (balls::resting(Site::ALONE, &board, look), Sketch::framed(bounds.size() + 1.3 * BALL));
        sketch.merge(extra(&board));
        framed.place(sketch, -bounds.center());
        framed
    };
    let ringed = |board: &Board| {
        let mut rings = Sketch::default();
        for hex in board.judge().cleared.iter() {
            rings.add(Shape::circle(BALL * 0.48, look.text).outline(4.0).at(Site::ALONE.centre_of(hex)));
        }
        rings
    };
    let traced = |board: &Board| {
        let mut lines = Sketch::default();
        Colour::ALL
            .into_iter()
            .for_each(|colour| _ = lines.merge(balls::tracing(Site::ALONE, board, colour, 1.0, look)));
        lines
    };
    let mut piece = Sketch::framed(Vec2::new(6.0, 2.0) * BALL + scene::ROW);
    for turn in 0..3 {
        piece.place(
            balls::triangle([Colour::Red, Colour::Yellow, Colour::Blue], turn as f32, look),
            Vec2::X * 2.35 * BALL * (turn - 1) as f32,
        );
    }
    let pages = [
        (piece, "sixball-lesson-piece"),
        (picture("..G.......\nRGGYB....\nBRGGGP....", &ringed), "sixball-lesson-group"),
        (picture(".RR...Y..\n.R.R..YY..\n.RR..YYY.\n..BBBBBB..", &traced), "sixball-lesson-shapes"),
    ];
    pages.map(Lesson::from).into()
}
