//! The editor's grid, with a gauge that runs round the polyomino being pointed at.

use bevy::prelude::*;
use masume_grid::Pos;
use masume_shell::{assets::Workshop, flow::Request, prelude::*, settings::Settings};

use super::{
    SCREEN,
    art::{self, Lap},
    controls::ATTACK,
    hand::Aim,
    options, scene, z,
};
use crate::rules::{Editor, Polyomino};

const EDGES_PER_SECOND: f32 = 14.0;
/// A gauge falls back this many times as fast as it runs.
const FALLING_FACTOR: f32 = 3.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(SCREEN), spawn_canvas::<EditorView>(SCREEN, z::PIECES));
    app.add_systems(
        Update,
        (save_and_fight.in_set(GameSystems::Input), draw_editor.in_set(GameSystems::Draw)).run_if(in_state(SCREEN)),
    );
}

/// How far round each polyomino's gauge is, by its first cell.
#[derive(Component, Default)]
struct EditorView(Vec<(Pos, f32)>);

/// The grid and its polyominoes, with `distance_of` each one's gauge by its first cell.
pub(super) fn sketch(editor: &Editor, distance_of: impl Fn(Pos) -> f32, look: &Look) -> Sketch {
    let plot = scene::editor_plot();
    let mut sketch = art::plate(Rect::from_center_size(plot.centre, plot.extent() + 36.0), 0.0, look);
    for pos in plot.size.positions().filter(|&pos| !editor.drawing().has(pos)) {
        sketch
            .add(Shape::rounded(Vec2::splat(plot.cell * 0.24), plot.cell * 0.08, look.raised).at(plot.centre_of(pos)));
    }
    let fragments = editor.fragments();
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

fn save_and_fight(
    mut pressed: MessageReader<Pressed>,
    game: Res<Playing<Polyomino>>,
    settings: Res<Settings>,
    mut workshop: Workshop,
    mut commands: Commands,
) {
    let is_asked = pressed.read().filter(|press| press.control == ATTACK).count() > 0;
    let (true, Polyomino::Editor(editor)) = (is_asked, &**game) else { return };
    let Some(boss) = editor.drawing().trimmed() else {
        commands.write_message(Objection("polyomino-nothing-drawn".into()));
        return;
    };
    if let Some(id) = workshop.keep(&options::SHELF, &boss.to_string()) {
        let game = Polyomino::DESCRIPTOR.id;
        commands.write_message(Request::Start(game, options::against(&id, settings.options_of(game))));
    }
}
