//! The map, the status and the walking buttons.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::{math::Affine2, prelude::*};
use masume_shell::{input::Held, prelude::*};

use super::{
    SCREEN, accent,
    chart::{self, Chart},
    controls::MOVES,
    gait::Gait,
    input::Buttons,
    landmarks::{self, Landmark},
    middle_of,
    scene::{Scene, Stage},
    z,
};
use crate::{
    assets::LOOKS,
    rules::{Descent, Labyrinth, Move, Thing, Walk},
};

const SMALL_MAP_CELLS: f32 = 11.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        OnEnter(SCREEN),
        (
            spawn_canvas::<Map>(SCREEN, z::MAP),
            spawn_canvas::<Markers>(SCREEN, z::MARKERS),
            spawn_canvas::<Hud>(SCREEN, z::HUD),
        ),
    );
    app.add_systems(Update, (draw_map, draw_markers, draw_hud).in_set(GameSystems::Draw).run_if(in_state(SCREEN)));
}

#[derive(Component, Default)]
struct Map;

#[derive(Component, Default)]
struct Markers;

#[derive(Component, Default)]
struct Hud;

/// Where the map of `walk` is in this scene.
pub(super) fn chart_of(walk: &Walk, scene: Scene, gait: &Gait) -> Chart {
    match scene.stage {
        Stage::Dungeon | Stage::Terminal => {
            Chart::around(gait.stance().at, SMALL_MAP_CELLS, walk.mapped().size(), scene.small_map().inflate(-10.0))
        }
        Stage::Map => {
            // In a large maze, it draws back as the map grows.
            let reach = walk
                .mapped()
                .iter()
                .filter(|cell| *cell.1)
                .map(|(pos, _)| pos.king_distance(walk.pose().pos))
                .max()
                .unwrap_or(0);
            let (size, room) = (walk.mapped().size(), scene.room().inflate(-10.0));
            Chart::around(
                gait.stance().at,
                (2 * reach + 8).next_multiple_of(32) as f32,
                size,
                Chart::whole(size, room).window,
            )
        }
        _ => Chart::whole(walk.mapped().size(), scene.room().inflate(-10.0)),
    }
}

fn draw_map(
    (game, scene, gait): (Res<Playing<Labyrinth>>, Res<Scene>, Res<Gait>),
    (content, look): (Res<Content>, Res<Look>),
    mut drawn: Single<&mut Sketch, With<Map>>,
) {
    let Some(walk) = game.walk() else {
        drawn.set_if_neq(default());
        return;
    };
    let (chart, maze) = (chart_of(walk, *scene, &gait), walk.maze());
    let mut sketch = chart.plate(&look);
    if scene.stage == Stage::Ending {
        sketch.merge(chart.maze(maze.cells(), |pos| !walk.mapped()[pos], 0.35, &look));
    }
    // The letter on a door would be written over whoever stands in it.
    let is_underfoot = |pos| pos == walk.pose().pos && [maze.start(), maze.goal()].contains(&pos);
    sketch.merge(chart.maze(maze.cells(), |pos| walk.mapped()[pos] && !is_underfoot(pos), 1.0, &look));
    if scene.stage == Stage::Ending && game.descent().is_none() {
        sketch.merge(chart.route(&maze.shortest_route().unwrap_or_default(), accent(&look)));
    }
    let chances = content.files().get(LOOKS).landmarks;
    for pos in chart.cells().filter(|&pos| walk.mapped()[pos] && chart.plot.cell > 12.0) {
        for (way, landmark) in landmarks::at(maze, pos, chances) {
            if let Landmark::Banner(suit) = landmark {
                sketch.merge(chart.marker(middle_of(pos).lerp(middle_of(pos + way), 0.6), pennant(suit, &look)));
            }
        }
    }
    drawn.set_if_neq(sketch);
}

fn pennant(suit: Suit, look: &Look) -> Sketch {
    let cloth = |radius, colour| Shape::triangle(radius, colour).turned(PI).stretched(Vec2::new(1.0, 1.25));
    let mut icon = Sketch::from(cloth(8.5, look.background));
    icon.add(cloth(6.8, look.colour_of(suit))).merge(suit.symbol(2.2, look.background));
    icon
}

fn draw_markers(
    (game, scene, gait, look): (Res<Playing<Labyrinth>>, Res<Scene>, Res<Gait>, Res<Look>),
    mut drawn: Single<&mut Sketch, With<Markers>>,
) {
    let Some(walk) = game.walk() else {
        drawn.set_if_neq(default());
        return;
    };
    let (chart, mut sketch) = (chart_of(walk, *scene, &gait), Sketch::default());
    let is_known = |pos| walk.mapped()[pos] || scene.stage == Stage::Ending;
    for &(pos, thing) in game.things().iter().filter(|thing| is_known(thing.0)) {
        sketch.merge(chart.marker(middle_of(pos), chart::thing_icon(thing, &look)));
    }
    for (&at, [pos, next]) in gait.wardens.iter().zip(game.wardens()).filter(|(_, [pos, _])| is_known(*pos)) {
        sketch.merge(chart.marker(at, chart::warden_icon(middle_of(next) - middle_of(pos), &look)));
    }
    sketch.merge(chart.walker(gait.stance(), &look));
    drawn.set_if_neq(sketch);
}

fn draw_hud(
    (game, scene, gait): (Res<Playing<Labyrinth>>, Res<Scene>, Res<Gait>),
    (buttons, held, look): (Res<Buttons>, Res<Held>, Res<Look>),
    mut drawn: Single<&mut Sketch, With<Hud>>,
) {
    let Some(walk) = game.walk().filter(|_| scene.has_hud()) else {
        drawn.set_if_neq(default());
        return;
    };
    let mut sketch = Sketch::from(card(scene.status(), look.surface, &look));
    if scene.stage == Stage::Dungeon {
        // The view is square-cornered, so a band of the background rounds it off.
        let (room, radius) = (scene.room(), look.corner_radius.as_f32());
        sketch.add(
            Shape::rounded(room.size() + 0.6 * radius, 1.3 * radius, look.background)
                .outline(0.6 * radius + 2.0)
                .at(room.center()),
        );
        sketch.add(Shape::rounded(room.size() - 2.0, radius, look.raised).outline(3.0).at(room.center()));
    }
    let mut status = match &**game {
        Labyrinth::Descent(descent) => descent_status(descent, &look),
        Labyrinth::Classic(classic) => {
            figures(&[("maze-steps", walk.steps().into()), ("maze-time", Phrase::clock(classic.ticks()))], &look)
        }
        Labyrinth::Workshop(_) => figures(&[("maze-steps", walk.steps().into())], &look),
    };
    status.place(compass(gait.stance().heading, &look), Vec2::new(-62.0, 24.0 * f32::from(game.descent().is_some())));
    sketch.place(status, scene.status().center());

    for (index, (control, action, _)) in MOVES.into_iter().enumerate() {
        let is_down = buttons.held == Some(control) || held.contains(control);
        let (fill, ink) = match (is_down, buttons.hovered == Some(control)) {
            (true, _) => (accent(&look), look.background),
            (false, true) => (look.raised, look.text),
            (false, false) => (look.surface, look.muted),
        };
        sketch.add(card(scene.button(index), fill, &look)).place(arrow(action, ink), scene.button(index).center());
    }
    drawn.set_if_neq(sketch);
}

fn card(rect: Rect, colour: Color, look: &Look) -> Shape {
    Shape::rounded(rect.size(), look.corner_radius.as_f32() * 0.8, colour).at(rect.center())
}

fn figures(figures: &[(&'static str, Phrase)], look: &Look) -> Sketch {
    let mut sketch = Sketch::default();
    for (index, (label, value)) in figures.iter().enumerate() {
        let at = Vec2::new(40.0, 29.0 * (figures.len() - 1) as f32 - 58.0 * index as f32);
        sketch.write(Words::new(*label, 17.0, look.muted).at(at + Vec2::Y * 14.0).within(110.0));
        sketch.write(Words::new(value.clone(), 28.0, look.text).at(at - Vec2::Y * 11.0).within(110.0));
    }
    sketch
}

fn descent_status(descent: &Descent, look: &Look) -> Sketch {
    let mut sketch = Sketch::default();
    let has_keys = descent.keys() > 0;
    let floor = Words::new(Phrase::new("maze-floor").with("number", descent.depth()), 24.0, look.text).within(116.0);
    sketch.write(floor.at(Vec2::new(40.0, if has_keys { 42.0 } else { 24.0 })));
    for key in 0..descent.keys() {
        let x = 40.0 + 34.0 * (f32::from(key) - f32::from(descent.keys() - 1) / 2.0);
        sketch.place(chart::thing_icon(Thing::Key(key), look).scaled(1.5), Vec2::new(x, 6.0));
    }
    let (left, fullest) = descent.torch();
    sketch.place(torch(left, fullest, look), Vec2::new(0.0, -38.0));
    sketch
}

/// A torch on its side, 184 long, that burns down toward its handle.
pub(super) fn torch(left: u32, fullest: u32, look: &Look) -> Sketch {
    const START: Vec2 = Vec2::new(-84.0, 0.0);
    const LENGTH: f32 = 108.0;
    let share = left as f32 / fullest.max(1) as f32;
    let (tip, fire) = (
        START + Vec2::X * LENGTH * share,
        look.colour_of(if left < super::commentary::LOW_TORCH { Suit::Red } else { Suit::Yellow }),
    );
    let mut sketch = Sketch::from(Shape::line(START, START + Vec2::X * LENGTH, 14.0, look.background));
    if left > 0 {
        sketch.add(Shape::line(START, tip, 12.0, accent(look).darker(0.2)).glossy(0.5));
        sketch.add(Shape::circle(17.0, fire.with_alpha(0.3)).blurred(14.0).at(tip + Vec2::Y * 3.0));
        sketch.add(Shape::triangle(10.0, fire).stretched(Vec2::new(0.95, 1.5)).at(tip + Vec2::Y * 9.0));
        sketch.add(Shape::circle(9.0, fire).at(tip)).add(Shape::oval(Vec2::new(8.0, 11.0), look.text).at(tip));
    }
    sketch.write(Words::new(left, 21.0, look.text).at(Vec2::X * 72.0).within(48.0));
    sketch
}

/// A dial whose top is the way ahead.
fn compass(heading: f32, look: &Look) -> Sketch {
    let mut sketch = Sketch::from(Shape::circle(32.0, look.background));
    let needle = |colour| Shape::triangle(7.0, colour).at(Vec2::Y * 3.2).stretched(Vec2::new(0.8, 1.3));
    sketch.add(Shape::circle(32.0, look.raised).outline(2.0));
    sketch.add(needle(look.muted).turned(heading + PI)).add(needle(accent(look)).turned(heading));
    sketch.write(Words::new("maze-north", 14.0, look.text).at(Vec2::from_angle(heading + FRAC_PI_2) * 21.5));
    sketch
}

fn arrow(action: Move, colour: Color) -> Sketch {
    let head = |at: Vec2, angle: f32| Shape::triangle(10.5, colour).turned(angle).at(at);
    let line = |from: [f32; 2], to: [f32; 2]| Shape::line(from.into(), to.into(), 5.0, colour);
    let mut sketch = Sketch::default();
    match action {
        Move::Forward | Move::StepLeft | Move::StepRight => {
            sketch.add(line([0.0, -13.0], [0.0, 4.0])).add(head(Vec2::Y * 8.0, 0.0))
        }
        Move::TurnLeft | Move::TurnRight => sketch
            .add(Shape::arc(14.0, FRAC_PI_2, 5.0, colour).turned(PI / 4.0).at(Vec2::new(4.0, -7.0)))
            .add(line([-10.0, -13.0], [-10.0, -7.0]))
            .add(head(Vec2::new(8.0, 7.0), -FRAC_PI_2)),
        Move::TurnAbout => sketch
            .add(Shape::arc(9.0, PI, 5.0, colour).at(Vec2::new(-2.0, 4.0)))
            .add(line([-11.0, -13.0], [-11.0, 4.0]))
            .add(line([7.0, -3.0], [7.0, 4.0]))
            .add(head(Vec2::new(7.0, -7.0), PI)),
    };
    sketch.transformed(match action {
        Move::StepLeft => Affine2::from_angle(FRAC_PI_2),
        Move::StepRight => Affine2::from_angle(-FRAC_PI_2),
        Move::TurnLeft => Affine2::from_scale(Vec2::new(-1.0, 1.0)),
        _ => Affine2::IDENTITY,
    })
}
