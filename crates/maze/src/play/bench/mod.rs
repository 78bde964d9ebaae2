//! The workshop's bench: the maze from above, as far as a show has got.

mod hand;
mod panel;

use bevy::prelude::*;
use masume_shell::prelude::*;

use super::{SCREEN, accent, chart::Chart, controls::ACT, scene::Scene, z};
use crate::rules::{Cell, Labyrinth, Maze, Replay, Task};

/// How many of a generator's latest steps are lit.
const TRAIL: usize = 14;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Bench>().add_plugins((hand::plugin, panel::plugin));
    app.add_systems(OnEnter(SCREEN), spawn_canvas::<Board>(SCREEN, z::MAP));
    app.add_systems(
        Update,
        draw_bench.in_set(GameSystems::React).after(super::scene::set_scene).run_if(in_state(SCREEN)),
    );
}

#[derive(Resource, Default)]
pub(super) struct Bench {
    /// What the caption says of it.
    pub status: Option<Phrase>,
    /// The last task that was shown, the maze that it was done on, and all that it did.
    replayed: Option<(Task, Maze, Replay)>,
}

#[derive(Component, Default)]
struct Board;

pub(super) fn chart_of(maze: &Maze, scene: Scene) -> Chart {
    Chart::whole(maze.cells().size(), scene.room().inflate(-10.0))
}

fn draw_bench(
    (game, scene, look): (Res<Playing<Labyrinth>>, Res<Scene>, Res<Look>),
    keymap: Res<Keymap>,
    mut bench: ResMut<Bench>,
    mut drawn: Single<&mut Sketch, With<Board>>,
) {
    let Some(workshop) = game.bench() else {
        drawn.set_if_neq(default());
        return;
    };
    let (maze, chart) = (workshop.maze(), chart_of(workshop.maze(), *scene));
    let mut sketch = chart.plate(&look);
    let status = match workshop.show().filter(|show| !show.is_done() || matches!(show.task(), Task::Solve(_))) {
        Some(show) => {
            bench.replayed.take_if(|(task, old, _)| (*task, &*old) != (show.task(), maze));
            let (task, _, replay) =
                bench.replayed.get_or_insert_with(|| (show.task(), maze.clone(), show.task().replay(maze)));
            sketch.merge(replayed(&chart, *task, replay, show.shown(), &look));
            let tried = |id| Phrase::new(id).with("tried", show.shown());
            match (task, &replay.route) {
                (Task::Build(..), _) => {
                    Phrase::new("maze-bench-building").with("step", show.shown()).with("steps", replay.steps.len())
                }
                _ if !show.is_done() => tried("maze-bench-solving"),
                (_, Some(route)) => tried("maze-bench-solved").with("steps", route.len() - 1),
                (_, None) => "maze-bench-no-route".into(),
            }
        }
        None => {
            sketch.merge(chart.maze(maze.cells(), |_| true, 1.0, &look));
            maze.shortest_route().map_or("maze-bench-no-route".into(), |route| {
                let by_key = keymap.prompt(ACT).map(|key| Phrase::new("maze-bench-route-key").with("key", key));
                by_key.unwrap_or_else(|| "maze-bench-route".into()).with("steps", route.len() - 1)
            })
        }
    };
    bench.status = Some(status);
    drawn.set_if_neq(sketch);
}

/// The maze after so many steps of `task`.
pub(super) fn replayed(chart: &Chart, task: Task, replay: &Replay, shown: usize, look: &Look) -> Sketch {
    let (mut cells, steps) = (replay.ground.clone(), &replay.steps[..shown.min(replay.steps.len())]);
    steps.iter().for_each(|&(pos, cell)| cells[pos] = cell);
    let mut sketch = chart.maze(&cells, |_| true, 1.0, look);
    let is_done = steps.len() == replay.steps.len();
    let (lit, faintest) = if let Task::Build(..) = task { (TRAIL, 0.0) } else { (steps.len(), 0.07) };
    for (age, &(pos, cell)) in steps.iter().rev().take(lit).enumerate() {
        let strength = faintest + (1.0 - age as f32 / lit as f32).powi(3) * if is_done { 0.2 } else { 0.8 };
        let colour = if age == 0 && !is_done { look.text } else { accent(look).with_alpha(strength) };
        sketch.extend(chart.bar(pos, pos, 0.72, colour).filter(|_| matches!(cell, Cell::Wall | Cell::Path)));
    }
    if let Some([_, between @ .., _]) = replay.route.as_deref().filter(|_| is_done) {
        sketch.merge(chart.route(between, look.text));
    }
    sketch
}
