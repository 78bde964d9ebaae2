//! Beside the wells: the next pieces, the score or the goal, rounds won, and garbage that waits.

use bevy::prelude::*;
use masume_grid::Hex;
use masume_shell::{game::Session, prelude::*};

use super::{
    SCREEN, accent, balls, options,
    scene::{self, BALL, CARDS_ABOVE, CEILING, LIMIT, RIVAL_ABOVE, Site},
    wells, z,
};
use crate::rules::{Goal, Mode, Puzzle, Shape as Form, Sixball, Versus, Well};

const CARD_WIDTH: f32 = 200.0;
const STANDING_HEIGHT: f32 = 252.0;
/// How far from the middle the cards of a lone well are.
const CARD_X: f32 = 386.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(SCREEN), spawn_canvas::<Panels>(SCREEN, z::PANELS));
    app.add_systems(Update, draw_panels.in_set(GameSystems::Draw).run_if(in_state(SCREEN)));
}

#[derive(Component, Default)]
struct Panels;

fn draw_panels(
    game: Res<Playing<Sixball>>,
    session: Res<Session>,
    (look, area): (Res<Look>, Res<PlayArea>),
    mut framing: ResMut<Framing>,
    mut drawn: Single<&mut Sketch, With<Panels>>,
) {
    framing.set_if_neq(Framing(scene::bounds(&game, &area)));
    let subject = options::subject(&session.run.options);
    let (well, left) = match &game.mode {
        Mode::Endless(well) => (&**well, standing(&game, well, &look)),
        Mode::Puzzle(puzzle) => (puzzle.well(), brief(puzzle, subject, &look)),
        Mode::Versus(versus) => {
            let mut sketch = scoreboard(&game, versus, subject, &look);
            if scene::has_rival_above(&game, &area) {
                let (site, rival) = (Site::ALONE, &game.wells()[1]);
                let mut small = wells::walls(site, wells::alarm_of(rival), &look);
                small.merge(balls::of_well(site, rival, 0.0, &look));
                let scale = RIVAL_ABOVE / site.inside().height();
                let at = Vec2::new(framing.0.center().x, CEILING + 30.0 - site.inside().min.y * scale);
                sketch.place(small.scaled(scale), at);
            }
            drawn.set_if_neq(sketch);
            return;
        }
    };
    let (right, mut sketch) = (coming(well, CARD_X, CARD_WIDTH, &look), Sketch::default());
    let is_alone = matches!(&game.mode, Mode::Puzzle(puzzle) if puzzle.problem().pieces.len() == 1);
    for (card, side, height) in [(left, -1.0, STANDING_HEIGHT), (right, 1.0, coming_height(well, 1.0))] {
        if scene::has_cards_above(&game, &area) {
            let scale = CARDS_ABOVE / height.max(STANDING_HEIGHT);
            let top = Vec2::new(if is_alone { 0.0 } else { side * 110.0 }, CEILING + CARDS_ABOVE + 10.0);
            sketch.place(card.scaled(scale), top - Vec2::new(side * CARD_X, LIMIT) * scale);
        } else {
            sketch.merge(card);
        }
    }
    if matches!(&game.mode, Mode::Puzzle(puzzle) if puzzle.is_solved()) {
        sketch.place(look.medal(80.0), Vec2::Y * 90.0);
    }
    drawn.set_if_neq(sketch);
}

/// A card that hangs from the height of the limit line.
fn card(x: f32, size: Vec2, look: &Look) -> Sketch {
    Shape::rounded(size, look.corner_radius.as_f32(), look.surface).at(Vec2::new(x, LIMIT - size.y / 2.0)).into()
}

fn label(phrase: impl Into<Phrase>, x: f32, depth: f32, look: &Look) -> Words {
    Words::new(phrase, 20.0, look.muted).at(Vec2::new(x, LIMIT - depth)).within(CARD_WIDTH - 24.0)
}

/// The size of each piece to come. The nearest is the largest.
fn coming_sizes(well: &Well, scale: f32) -> impl Iterator<Item = f32> {
    (0..well.next().count()).map(move |index| scale * if index == 0 { 1.0 } else { 0.68 })
}

fn coming_height(well: &Well, scale: f32) -> f32 {
    58.0 + coming_sizes(well, scale).sum::<f32>() * 2.3 * BALL
}

/// The card of the pieces to come.
pub(super) fn coming(well: &Well, x: f32, width: f32, look: &Look) -> Sketch {
    let scale = (width / 150.0).min(1.0);
    if well.next().count() == 0 {
        return Sketch::default();
    }
    let mut sketch = card(x, Vec2::new(width, coming_height(well, scale)), look);
    sketch.write(label("sixball-next", x, 29.0, look).within(width - 12.0));
    let mut top = LIMIT - 54.0;
    for (trio, size) in well.next().zip(coming_sizes(well, scale)) {
        sketch.place(balls::triangle(trio, 0.0, look).scaled(size), Vec2::new(x, top - size * 1.2 * BALL));
        top -= size * 2.3 * BALL;
    }
    sketch
}

fn standing(game: &Sixball, well: &Well, look: &Look) -> Sketch {
    let (x, (level, thousandths)) = (-CARD_X, game.level());
    let mut sketch = card(x, Vec2::new(CARD_WIDTH, STANDING_HEIGHT), look);
    for (name, value, depth) in [("sixball-score-label", well.tally().score, 29.0), ("sixball-level", level, 138.0)] {
        sketch.write(label(name, x, depth, look)).write(
            Words::new(value, 40.0, accent(look)).at(Vec2::new(x, LIMIT - depth - 44.0)).within(CARD_WIDTH - 24.0),
        );
    }
    let (start, length) = (Vec2::new(x - 72.0, LIMIT - 224.0), Vec2::X * 144.0);
    sketch.add(Shape::line(start, start + length, 8.0, look.background));
    sketch.add(Shape::line(start, start + length * thousandths as f32 / 1000.0, 8.0, accent(look)));
    sketch
}

/// The cells of a shape, around the origin.
fn icon_cells(form: Form) -> [Hex; 6] {
    match form {
        Form::Straight => [-5, -3, -1, 1, 3, 5].map(|x| Hex::new(x, 0)),
        Form::Pyramid => [(-2, -1), (0, -1), (2, -1), (-1, 0), (1, 0), (0, 1)].map(|(x, row)| Hex::new(x, row)),
        Form::Hexagon => Hex::default().neighbours(),
    }
}

/// A shape in plain balls so wide, of which only the first `count` are there.
fn icon(form: Form, count: u32, ball: f32, colour: Color) -> Sketch {
    let mut sketch = Sketch::default();
    for hex in icon_cells(form).into_iter().take(count as usize) {
        sketch.add(
            Shape::circle(ball * 0.48, colour)
                .glossy(0.8)
                .at(Vec2::new(hex.x as f32 / 2.0, hex.row as f32 * 0.866) * ball),
        );
    }
    sketch
}

fn brief(puzzle: &Puzzle, name: Phrase, look: &Look) -> Sketch {
    let (x, goal) = (-CARD_X, puzzle.problem().goal);
    let mut sketch = card(x, Vec2::new(CARD_WIDTH, 220.0), look);
    sketch.write(label(name, x, 29.0, look));
    sketch.write(
        Words::new(options::goal_phrase(goal), 24.0, look.text)
            .at(Vec2::new(x, LIMIT - 186.0))
            .within(CARD_WIDTH - 36.0),
    );
    let middle = Vec2::new(x, LIMIT - 106.0);
    match goal {
        Goal::Make(form) => sketch.place(icon(form, 6, 28.0, accent(look)), middle),
        Goal::Chain(links) => sketch.write(Words::new(format!("×{}", links.get()), 58.0, accent(look)).at(middle)),
        Goal::ClearAll => {
            let empty_well =
                [(-44.0, 32.0), (-44.0, -32.0), (44.0, -32.0), (44.0, 32.0)].map(|corner| middle + Vec2::from(corner));
            sketch.merge(Sketch::polyline(&empty_well, 8.0, accent(look)))
        }
    };
    sketch
}

fn scoreboard(game: &Sixball, versus: &Versus, rival: Phrase, look: &Look) -> Sketch {
    let mut sketch = Sketch::default();
    let player = |number: u8| Phrase::new("sixball-player").with("number", number);
    let names = if versus.rival().is_some() { ["sixball-you".into(), rival] } else { [player(1), player(2)] };
    for (index, (well, name)) in versus.wells().iter().zip(names).enumerate() {
        let x = 53.0 * (2.0 * index as f32 - 1.0);
        sketch.merge(coming(well, x, 98.0, look)).merge(waiting(well, Site::of(game, index), x, look));
        sketch.write(Words::new(name, 22.0, look.text).at(Vec2::new(x, CEILING - 24.0)).within(84.0));
        sketch.write(Words::new(well.tally().score, 20.0, look.muted).at(Vec2::new(x, CEILING - 100.0)).within(84.0));
        let rounds = game.tuning.rounds_to_win();
        for round in 0..rounds {
            let at = Vec2::new(x + (round as f32 - (rounds - 1) as f32 / 2.0) * 84.0 / rounds as f32, CEILING - 62.0);
            let pip = Shape::circle(30.0 / rounds.max(3) as f32, look.muted).at(at);
            sketch.add(if round < versus.wins()[index].into() {
                pip.painted(accent(look)).glossy(1.0)
            } else {
                pip.outline(2.0)
            });
        }
    }
    sketch
}

/// The garbage that hangs over a well: its formations in a column, and a red band as high as it would pile.
fn waiting(well: &Well, site: Site, x: f32, look: &Look) -> Sketch {
    const MOST_ICONS: usize = 6;
    let mut sketch = Sketch::default();
    let sixes = well
        .waiting()
        .attacks()
        .flat_map(|(form, balls)| (0..balls).step_by(6).map(move |first| (form, (balls - first).min(6))));
    for (index, (form, count)) in sixes.take(MOST_ICONS).enumerate() {
        sketch.place(icon(form, count, 14.0, look.danger), Vec2::new(x, -56.0 - 46.0 * index as f32));
    }
    if well.waiting().total() > 0 {
        sketch.write(Words::new(well.waiting().total(), 26.0, look.danger).at(Vec2::new(x, -10.0)));
        let level = |rows: f32| site.at(9.0, well.board().occupied().height() as f32 - 0.5 + rows).y.min(LIMIT);
        let (inside, top) = (site.inside(), level(well.waiting().total() as f32 / 9.5));
        let flood = Rect::new(inside.min.x, level(0.0), inside.max.x, top);
        sketch.add(Shape::rounded(flood.size(), 0.0, look.danger.with_alpha(0.035)).at(flood.center()));
        sketch.add(Shape::line(Vec2::new(inside.min.x, top), flood.max, 3.0, look.danger.with_alpha(0.5)));
    }
    sketch
}
