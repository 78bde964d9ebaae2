//! The launcher's picture and those of the how-to-play.

use bevy::prelude::*;
use masume_grid::{Pos, Search};
use masume_shell::prelude::*;

use super::{
    accent, bench,
    chart::{self, Chart},
    hud,
    landmarks::scramble,
    middle_of,
    options::{DESCENT, MODE, WORKSHOP},
};
use crate::{
    ascii::{Face, Sight, State, cells_in_view},
    rules::{Cell, Labyrinth, Maze, Recipe, Task, Thing, Walk},
};

const FRAME: Rect = Rect { min: Vec2::splat(-150.0), max: Vec2::splat(150.0) };
const SAMPLE: &str =
    "#S#######\n#.#.....#\n#.#.###.#\n#...#...#\n#.###.###\n#.#.....#\n#.#####.#\n#...#...#\n#######G#";

pub(super) fn preview(game: &Labyrinth, look: &Look) -> Sketch {
    match (game, Sight::of(game)) {
        (Labyrinth::Workshop(workshop), _) => plan(workshop.maze(), |_| true, look).0,
        (_, Some(sight)) => {
            let mut sketch = corridor(&sight, look);
            sketch.place(held_torch(look), Vec2::new(78.0, -46.0));
            sketch
        }
        (_, None) => Sketch::default(),
    }
}

/// A torch with the foot of its flame at the origin.
fn held_torch(look: &Look) -> Sketch {
    let (fire, wood) = (look.colour_of(Suit::Yellow), accent(look).mix(&look.background, 0.66));
    let mut sketch = Sketch::from(Shape::circle(34.0, fire.with_alpha(0.3)).blurred(64.0).at(Vec2::Y * 18.0));
    sketch.add(Shape::line(Vec2::ZERO, Vec2::new(22.0, -94.0), 16.0, wood).glossy(0.4));
    for (radius, colour) in [(22.0, look.colour_of(Suit::Red).mix(&fire, 0.4)), (15.0, fire), (8.0, look.text)] {
        sketch.add(Shape::circle(radius, colour).at(Vec2::Y * radius * 0.7));
        sketch.add(Shape::triangle(radius * 1.12, colour).stretched(Vec2::new(0.98, 1.6)).at(Vec2::Y * radius * 1.85));
    }
    sketch
        .add(Shape::rounded(Vec2::new(34.0, 15.0), 5.0, look.raised).glossy(0.8).turned(0.2).at(Vec2::new(1.0, -8.0)));
    sketch
}

pub(super) fn plan(maze: &Maze, is_known: impl Fn(Pos) -> bool, look: &Look) -> (Sketch, Chart) {
    let (mut sketch, chart) = (Sketch::framed(FRAME.size()), Chart::whole(maze.cells().size(), FRAME));
    sketch.merge(chart.maze(maze.cells(), is_known, 1.0, look));
    (sketch, chart)
}

/// Where a point is seen that is so many half cells to the right and up, and so many cells ahead.
fn project(across: f32, up: f32, ahead: f32) -> Vec2 {
    (Vec2::new(across, up) * FRAME.max / (1.0 + 0.62 * ahead)).clamp(FRAME.min, FRAME.max)
}

/// The faces of the ASCII view, laid in stone.
fn corridor(sight: &Sight, look: &Look) -> Sketch {
    let mut sketch = Sketch::framed(FRAME.size());
    let lit = |colour: Color, ahead: f32, shade: f32| look.background.mix(&colour, shade / (1.0 + 0.5 * ahead * ahead));
    let stone = chart::stone(look).mix(&accent(look), 0.25);
    for (right, ahead) in cells_in_view().filter(|&(right, ahead)| sight.state_of(right, ahead) != State::Wall) {
        let (left, near) = (2.0 * right as f32 - 1.0, ahead as f32);
        for (up, shade) in [(-1.0, 0.42), (1.0, 0.16)] {
            let place = |at: Vec2| project(left + 2.0 * at.x, up, near + at.y);
            sketch.merge(blocks([3, 3], place, |at| lit(stone, near + at.y, shade), look));
        }
        for Face { posts: [one, other], state } in
            sight.faces_of(right, ahead).take(3).filter(|face| face.state != State::Open)
        {
            let depth = |at: Vec2| (one.ahead as f32).lerp(other.ahead as f32, at.x);
            let place =
                |at: Vec2| project((one.across as f32).lerp(other.across as f32, at.x), 2.0 * at.y - 1.0, depth(at));
            let shade = if one.ahead == other.ahead { 1.0 } else { 0.7 };
            sketch.merge(blocks([3, 6], place, |at| lit(stone, depth(at), shade), look));
            let colour = match state {
                State::Door(Cell::Goal) => look.text,
                State::Door(_) => lit(accent(look).darker(0.3), depth(Vec2::ZERO), 1.0),
                State::Gate(key) => look.colour_of(super::KEY_SUITS[usize::from(key)]),
                State::Open | State::Wall => continue,
            };
            sketch.add(Shape::quad(
                [[0.22, 0.0], [0.78, 0.0], [0.78, 0.8], [0.22, 0.8]].map(|at| place(at.into())),
                3.0,
                colour,
            ));
        }
    }
    sketch
}

/// A square of so many blocks across and up, which `place` puts in perspective.
fn blocks(
    [columns, rows]: [i32; 2],
    place: impl Fn(Vec2) -> Vec2,
    colour_at: impl Fn(Vec2) -> Color,
    look: &Look,
) -> Sketch {
    let quad = |Rect { min, max }, radius, colour| {
        Shape::quad([min, min.with_x(max.x), max, min.with_y(max.y)].map(&place), radius, colour)
    };
    let (whole, size) = (Rect::new(0.0, 0.0, 1.0, 1.0), Vec2::new(columns as f32, rows as f32).recip());
    let mut sketch = Sketch::from(quad(whole, 0.0, look.background));
    for (column, row) in (0..rows).flat_map(|row| (0..columns + row % 2).map(move |column| (column, row))) {
        let corner = Vec2::new(column as f32 - 0.5 * (row % 2) as f32, row as f32) * size;
        let block = Rect::from_corners(corner, corner + size).intersect(whole).inflate(-0.011);
        let weathering = (scramble(column, row, 0) % 100) as f32 / 300.0;
        sketch.add(quad(block, 3.5, colour_at(block.center()).mix(&look.background, weathering)).glossy(0.06));
    }
    sketch
}

pub(super) fn lessons(options: &Options, look: &Look) -> Vec<Lesson> {
    let maze: Maze = SAMPLE.parse().expect("the sample is a maze");
    let mut walk = Walk::entering(maze.clone());
    for next in maze.shortest_route().into_iter().flatten().take(16) {
        while walk.pose().pos != next {
            walk.make(walk.pose().toward(next), &mut Vec::new());
        }
    }
    let with = |(mut sketch, chart): (Sketch, Chart), icons: Vec<(Pos, Sketch)>| {
        icons.into_iter().for_each(|(pos, icon)| _ = sketch.merge(chart.marker(middle_of(pos), icon)));
        sketch.merge(chart.walker(walk.pose().into(), look));
        sketch
    };
    let shown = |task: Task, maze: &Maze, steps| {
        let mut sketch = Sketch::framed(FRAME.size());
        sketch.merge(bench::replayed(&Chart::whole(maze.cells().size(), FRAME), task, &task.replay(maze), steps, look));
        sketch
    };
    let recipe = Recipe { side: 11, ..default() };
    let built = recipe.plan().map_or(maze.clone(), |plan| plan.generate(1));
    let thing = |x, y, thing| (Pos::new(x, y), chart::thing_icon(thing, look));
    let panels = match options.get(MODE) {
        DESCENT => {
            let mut torch = Sketch::framed(Vec2::new(220.0, 110.0));
            torch
                .place(hud::torch(64, 90, look), Vec2::NEG_Y * 25.0)
                .place(chart::thing_icon(Thing::Oil, look).scaled(2.2), Vec2::Y * 30.0);
            let gates = vec![thing(3, 7, Thing::Key(0)), thing(5, 4, Thing::Gate(0))];
            let warden = vec![(Pos::new(4, 1), chart::warden_icon(Vec2::NEG_X, look))];
            [
                (torch, "maze-lesson-torch"),
                (with(plan(&maze, |_| true, look), gates), "maze-lesson-keys"),
                (with(plan(&maze, |_| true, look), warden), "maze-lesson-wardens"),
            ]
        }
        WORKSHOP => [
            (shown(Task::Build(recipe, 1), &built, 30), "maze-lesson-build"),
            (shown(Task::Solve(Search::BreadthFirst), &built, 24), "maze-lesson-solve"),
            (plan(&maze, |_| true, look).0, "maze-lesson-draw"),
        ],
        _ => {
            let near_the_goal = crate::rules::Pose { pos: Pos::new(7, 5), facing: masume_grid::Direction::South };
            [
                (corridor(&Sight::bare(&maze, near_the_goal), look), "maze-lesson-walk"),
                (with(plan(&maze, |pos| walk.mapped()[pos], look), Vec::new()), "maze-lesson-map"),
                (characters(look), "maze-lesson-views"),
            ]
        }
    };
    panels.into_iter().map(Lesson::from).collect()
}

/// The real ASCII view would be too small to read here.
fn characters(look: &Look) -> Sketch {
    const ROWS: [&str; 7] = [
        "+-.           .-+",
        "|  '-+-----+-'  |",
        "|    |_|___|    |",
        "|    |___|_|    |",
        "|    |_|___|    |",
        "|  .-+-----+-.  |",
        "+-'           '-+",
    ];
    let mut sketch = Sketch::framed(Vec2::new(190.0, 140.0));
    for (x, y, symbol) in
        (-3..).zip(ROWS).flat_map(|(y, row)| (-8..).zip(row.chars()).map(move |(x, symbol)| (x, y, symbol)))
    {
        sketch
            .write(Words::new(symbol.to_string(), 18.0, accent(look)).at(Vec2::new(x as f32 * 10.5, y as f32 * -19.0)));
    }
    sketch
}
