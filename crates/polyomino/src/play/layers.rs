//! Debug overlays: fragment ids, directed edges and start corners, lap times, and a solution for each minion.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use masume_grid::Pos;
use masume_shell::prelude::*;

use super::{
    SCREEN, art,
    scene::{self, Scene},
    z,
};
use crate::rules::{Fragment, Gauge, Minion, Pad, Polyomino, best_stroke};

const IDS: Layer = Layer { id: "polyomino-layer-ids", is_revealing: false };
const EDGES: Layer = Layer { id: "polyomino-layer-edges", is_revealing: false };
const LAPS: Layer = Layer { id: "polyomino-layer-laps", is_revealing: false };
const SOLUTIONS: Layer = Layer { id: "polyomino-layer-solutions", is_revealing: true };

pub(super) const LAYERS: [Layer; 4] = [IDS, EDGES, LAPS, SOLUTIONS];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(SCREEN), spawn_canvas::<Layers>(SCREEN, z::LAYERS));
    app.add_systems(Update, draw_layers.in_set(GameSystems::Draw).run_if(in_state(SCREEN)));
}

/// The minion last solved on each pad, with its best stroke.
#[derive(Component, Default)]
struct Layers([Option<(Minion, Vec<Pos>)>; 3]);

fn draw_layers(
    scene: Res<Scene>,
    game: Res<Playing<Polyomino>>,
    overlays: Res<Overlays>,
    look: Res<Look>,
    layers: Single<(&mut Layers, &mut Sketch)>,
) {
    let (mut layers, mut drawn) = layers.into_inner();
    let mut sketch = Sketch::default();
    let (plot, fragments, speed): (Plot, Vec<Fragment>, _) = match &**game {
        Polyomino::Battle(battle) => {
            (scene.boss_plot(battle.boss()), battle.boss().fragments().to_vec(), Some(battle.boss_speed()))
        }
        Polyomino::Editor(editor) => (scene::editor_plot(), editor.fragments(), None),
        Polyomino::Zen(_) => (scene::editor_plot(), Vec::new(), None),
    };
    for (id, fragment) in fragments.iter().enumerate() {
        for &pos in fragment.cells.iter().filter(|_| overlays.shows(IDS)) {
            sketch.write(
                Words::new(id, plot.cell * 0.36, look.background)
                    .at(plot.centre_of(pos) + Vec2::new(0.2, -0.22) * plot.cell),
            );
        }
        sketch.merge(on_outline(plot, &fragment.outline, speed.map(|speed| (fragment.gauge, speed)), &overlays, &look));
    }

    for (pad, solved) in layers.0.iter_mut().enumerate() {
        let Some(((minion, _), plot)) = game.canvas(pad).zip(scene.minion_plot(&game, pad)) else { continue };
        let running = game.battle().and_then(|battle| match battle.pads()[pad] {
            Pad::Held { gauge, .. } => Some((gauge, battle.minion_speed())),
            Pad::Empty(_) => None,
        });
        if overlays.shows(SOLUTIONS) {
            solved.take_if(|(old, _)| old != minion);
            let (_, path) = solved.get_or_insert_with(|| (minion.clone(), best_stroke(minion).path));
            sketch.merge(art::thread(plot, path, art::accent(&look), &look));
        }
        sketch.merge(on_outline(plot, minion.outline(), running, &overlays, &look));
    }
    drawn.set_if_neq(sketch);
}

/// The layers that belong to an outline, whose gauge may be `running` at some speed.
fn on_outline(plot: Plot, outline: &[Pos], running: Option<(Gauge, u32)>, overlays: &Overlays, look: &Look) -> Sketch {
    let (mut sketch, start) = (Sketch::default(), plot.corner_of(outline[0]));
    if overlays.shows(EDGES) {
        let colour = look.colour_of(Suit::Purple).lighter(0.12);
        for (&from, &to) in outline.iter().zip(outline.iter().cycle().skip(1)) {
            let (from, to) = (plot.corner_of(from), plot.corner_of(to));
            for (radius, colour) in [(11.0, look.background), (7.5, colour)] {
                sketch.add(
                    Shape::triangle(radius, colour).turned((to - from).to_angle() - FRAC_PI_2).at(from.midpoint(to)),
                );
            }
        }
        sketch.add(Shape::circle(10.0, colour).outline(4.0).at(start));
    }
    if let Some((gauge, speed)) = running.filter(|&(_, speed)| overlays.shows(LAPS) && speed > 0) {
        let [left, whole] = [gauge, Gauge::default()].map(|gauge| art::seconds_left(gauge, outline.len(), speed));
        let at = start + Vec2::new(plot.cell / 2.0, 4.0);
        sketch.add(Shape::rounded(Vec2::new(66.0, 22.0), 8.0, look.background).at(at));
        sketch.write(Words::new(format!("{left:.1}/{whole:.0}s"), 15.0, look.text).at(at).within(62.0));
    }
    sketch
}
