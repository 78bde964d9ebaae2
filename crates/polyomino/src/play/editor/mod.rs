//! The editor's grid, with a gauge that runs round the polyomino being pointed at.

mod panel;

use bevy::prelude::*;
use masume_grid::{Corners, Pos};
use masume_shell::prelude::*;

use super::{
    SCREEN,
    art::{self, Lap},
    hand::Aim,
    scene, z,
};
use crate::rules::{Drawing, Editor, Fragment, Polyomino};

const EDGES_PER_SECOND: f32 = 14.0;
/// A gauge falls back this many times as fast as it runs.
const FALLING_FACTOR: f32 = 3.0;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(panel::plugin).add_systems(OnEnter(SCREEN), spawn_canvas::<EditorView>(SCREEN, z::PIECES));
    app.add_systems(Update, draw_editor.in_set(GameSystems::Draw).run_if(in_state(SCREEN)));
}

/// How far round each polyomino's gauge is, by its first cell.
#[derive(Component, Default)]
struct EditorView(Vec<(Pos, f32)>);

/// The grid and its polyominoes, with `distance_of` each one's gauge by its first cell.
pub(super) fn sketch(editor: &Editor, distance_of: impl Fn(Pos) -> f32, look: &Look) -> Sketch {
    let plot = scene::editor_plot();
    let mut sketch = art::plate(Rect::from_center_size(plot.centre, plot.extent() + 36.0), 0.0, look);
    sketch.merge(drawing(plot, editor.drawing(), editor.corners(), distance_of, look));
    sketch
}

/// The same for any drawing, with a dot in each empty cell.
pub(super) fn drawing(
    plot: Plot,
    drawing: &Drawing,
    corners: Corners,
    distance_of: impl Fn(Pos) -> f32,
    look: &Look,
) -> Sketch {
    let (mut sketch, dot) =
        (Sketch::default(), Shape::rounded(Vec2::splat(plot.cell * 0.24), plot.cell * 0.08, look.raised));
    sketch.extend(plot.size.positions().filter(|&pos| !drawing.has(pos)).map(|pos| dot.at(plot.centre_of(pos))));
    let fragments = Fragment::all_in(drawing, corners);
    for fragment in &fragments {
        sketch.merge(art::fragment(
            plot,
            fragment,
            fragments.len() > 1,
            Lap { distance: distance_of(fragment.cells[0]), ..default() },
            look,
        ));
    }
    sketch
}

fn draw_editor(
    (game, aim): (Res<Playing<Polyomino>>, Res<Aim>),
    look: Res<Look>,
    clock: Res<Clock>,
    view: Single<(&mut EditorView, &mut Sketch)>,
) {
    let Polyomino::Editor(editor) = &**game else { return };
    let (mut view, mut drawn) = view.into_inner();
    let distance_in =
        |gauges: &[(Pos, f32)], first: Pos| gauges.iter().find(|gauge| gauge.0 == first).map_or(0.0, |gauge| gauge.1);
    let advanced = editor.fragments().into_iter().map(|fragment| {
        let speed = if aim.cell.is_some_and(|cell| fragment.cells.contains(&cell)) { 1.0 } else { -FALLING_FACTOR };
        let distance = distance_in(&view.0, fragment.cells[0]) + speed * EDGES_PER_SECOND * clock.delta();
        (fragment.cells[0], distance.clamp(0.0, fragment.outline.len() as f32))
    });
    view.0 = advanced.collect();

    let mut sketch = sketch(editor, |first| distance_in(&view.0, first), &look);
    sketch.write(Words::new("polyomino-editor-title", 36.0, look.text).at(Vec2::Y * 300.0));
    if let Some(cell) = aim.cell {
        sketch.add(art::cursor(scene::editor_plot(), cell, look.text));
    }
    drawn.set_if_neq(sketch);
}
