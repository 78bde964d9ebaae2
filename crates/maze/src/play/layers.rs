//! The overlay layers. All are drawn on the map, small or large.

use bevy::prelude::*;
use masume_grid::Search;
use masume_shell::prelude::*;

use super::{SCREEN, chart::Chart, gait::Gait, hud, middle_of, scene::Scene, z};
use crate::{
    ascii::cells_in_view,
    rules::{Cell, Labyrinth},
};

const WHOLE: Layer = Layer { id: "maze-layer-whole", is_revealing: true };
const ROUTE: Layer = Layer { id: "maze-layer-route", is_revealing: true };
const DISTANCES: Layer = Layer { id: "maze-layer-distances", is_revealing: true };
const VIEW: Layer = Layer { id: "maze-layer-view", is_revealing: false };
const MAPPED: Layer = Layer { id: "maze-layer-mapped", is_revealing: false };

pub(super) const LAYERS: [Layer; 5] = [WHOLE, ROUTE, DISTANCES, VIEW, MAPPED];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(SCREEN), spawn_canvas::<Layers>(SCREEN, z::LAYERS));
    app.add_systems(Update, draw_layers.in_set(GameSystems::Draw).run_if(in_state(SCREEN)));
}

#[derive(Component, Default)]
struct Layers;

fn draw_layers(
    (game, scene, gait): (Res<Playing<Labyrinth>>, Res<Scene>, Res<Gait>),
    (overlays, look): (Res<Overlays>, Res<Look>),
    mut drawn: Single<&mut Sketch, With<Layers>>,
) {
    let (maze, chart) = match (game.walk(), game.bench()) {
        (Some(walk), _) => (walk.maze(), hud::chart_of(walk, *scene, &gait)),
        (None, Some(workshop)) => (workshop.maze(), super::bench::chart_of(workshop.maze(), *scene)),
        (None, None) => return,
    };
    let mut sketch = Sketch::default();
    if let Some(walk) = game.walk().filter(|_| overlays.shows(WHOLE)) {
        sketch.merge(chart.maze(maze.cells(), |pos| !walk.mapped()[pos], 0.55, &look));
        for &(pos, thing) in game.things() {
            sketch.merge(chart.marker(middle_of(pos), super::chart::thing_icon(thing, &look)));
        }
    }
    if overlays.shows(DISTANCES) {
        let steps = maze.cells().distances(maze.goal(), Cell::is_open);
        let most = steps.cells().iter().flatten().max().map_or(1.0, |&most| most.max(1) as f32);
        let tint = |steps: u32| {
            Color::oklcha(0.85 - 0.4 * steps as f32 / most, 0.13, 110.0 + 200.0 * steps as f32 / most, 0.7)
        };
        sketch.extend(chart.cells().filter_map(|pos| chart.bar(pos, pos, 0.8, tint(steps[pos]?))));
    }
    if overlays.shows(ROUTE) {
        let from = game.walk().map_or(maze.start(), |walk| walk.pose().pos);
        let route = maze.cells().route(from..=maze.goal(), Search::AStar, Cell::is_open, |_| {});
        sketch.merge(chart.route(&route.unwrap_or_default(), look.text));
    }
    if let Some(walk) = game.walk() {
        if overlays.shows(MAPPED) {
            let frames =
                walk.in_sight().into_iter().filter_map(|pos| chart.bar(pos, pos, 0.9, look.colour_of(Suit::Yellow)));
            sketch.extend(frames.map(|frame| frame.outline(1.6)));
        }
        for (number, (right, ahead)) in (1..).zip(cells_in_view()).filter(|_| overlays.shows(VIEW)) {
            sketch.merge(numbered(&chart, number, middle_of(walk.pose().relative(right, ahead)), &look));
        }
    }
    drawn.set_if_neq(sketch);
}

/// A cell with its place in the order of painting.
fn numbered(chart: &Chart, number: u8, at: Vec2, look: &Look) -> Sketch {
    let mut icon = Sketch::from(Shape::rounded(Vec2::splat(16.0), 3.0, look.background.with_alpha(0.85)));
    icon.write(Words::new(number, 13.0, look.text).within(16.0));
    chart.marker(at, icon)
}
