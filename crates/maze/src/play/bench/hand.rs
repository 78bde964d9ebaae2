//! Editing with the pointer or a cursor. What a stroke begins on decides what it does: dig, build, or carry a door.

use bevy::prelude::*;
use masume_grid::Pos;
use masume_shell::{input::Held, prelude::*};

use super::chart_of;
use crate::{
    play::{
        SCREEN,
        chart::door_icon,
        controls::{self, ACT, PLAY, REDO, STEP, UNDO},
        input::HOLD_SECONDS,
        middle_of,
        scene::Scene,
        z,
    },
    rules::{Action, Cell, Job, Labyrinth, Task, Workshop},
};

const REPEAT_SECONDS: f32 = 0.06;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(SCREEN), spawn_canvas::<Hand>(SCREEN, z::MARKERS));
    app.add_systems(
        Update,
        (edit.in_set(GameSystems::Input), draw_hand.in_set(GameSystems::Draw)).run_if(in_state(SCREEN)),
    );
}

#[derive(Component, Default)]
struct Hand {
    cursor: Option<Pos>,
    /// What the stroke in progress paints, and whether it has changed anything yet.
    stroke: Option<(Cell, bool)>,
    /// Where the pointer was last, while it is down.
    dragged_from: Option<Vec2>,
    until_repeat: f32,
}

impl Hand {
    fn begin(&mut self, workshop: &Workshop, actions: &mut Actions<Labyrinth>) {
        // What is on show is not the finished maze, so the first press only finishes it.
        if workshop.show().is_some_and(|show| matches!(show.task(), Task::Build(..)) && !show.is_done()) {
            return actions.push(Action::Work(Job::Finish));
        }
        self.stroke = self.cursor.map(|pos| match workshop.maze().at(pos) {
            Cell::Wall => (Cell::Path, false),
            Cell::Path => (Cell::Wall, false),
            door => (door, false),
        });
        self.cursor.into_iter().for_each(|pos| self.go_to(pos, workshop, actions));
    }

    fn go_to(&mut self, pos: Pos, workshop: &Workshop, actions: &mut Actions<Labyrinth>) {
        self.cursor = Some(pos);
        let old = workshop.maze().at(pos);
        if let Some((cell, has_painted)) = self
            .stroke
            .as_mut()
            .filter(|(cell, _)| matches!((*cell, old), (Cell::Wall, Cell::Path) | (Cell::Path, Cell::Wall)))
        {
            actions.push(Action::Work(Job::Paint {
                pos,
                cell: *cell,
                is_same_stroke: std::mem::replace(has_painted, true),
            }));
        }
    }
}

fn edit(
    (mut pointer, mut pressed): (MessageReader<Pointer>, MessageReader<Pressed>),
    (game, scene, held, clock): (Res<Playing<Labyrinth>>, Res<Scene>, Res<Held>, Res<Clock>),
    mut hand: Single<&mut Hand>,
    mut actions: ResMut<Actions<Labyrinth>>,
) {
    let Some(workshop) = game.bench() else {
        pointer.clear();
        return pressed.clear();
    };
    let plot = chart_of(workshop.maze(), *scene).plot;
    for &Pointer { phase, at } in pointer.read() {
        let crossed =
            hand.dragged_from.filter(|_| phase == PointerPhase::Moved).map(|from| plot.cells_crossed(from, at));
        for pos in crossed.into_iter().flatten() {
            // A diagonal drag goes round the corner, so that what it digs can be walked.
            let corner = hand.cursor.filter(|last| last.king_distance(pos) == 1).map(|last| Pos::new(pos.x, last.y));
            corner.into_iter().chain([pos]).for_each(|pos| hand.go_to(pos, workshop, &mut actions));
        }
        let is_down = phase == PointerPhase::Pressed || (phase == PointerPhase::Moved && hand.dragged_from.is_some());
        if !is_down || phase == PointerPhase::Pressed {
            hand.cursor = Some(plot.cell_at(at)).filter(|&pos| plot.size.contains(pos) && phase != PointerPhase::Left);
        }
        hand.dragged_from = is_down.then_some(at);
        if phase == PointerPhase::Pressed {
            hand.begin(workshop, &mut actions);
        }
    }

    hand.until_repeat -= clock.real().as_secs_f32();
    let mut controls: Vec<Control> =
        pressed.read().copied().filter(controls::is_for_the_bench).map(|press| press.control).collect();
    if !controls.is_empty() {
        hand.until_repeat = HOLD_SECONDS;
    } else if hand.until_repeat < 0.0 {
        hand.until_repeat = REPEAT_SECONDS;
        controls.extend(
            held.iter()
                .filter(controls::is_for_the_bench)
                .map(|press| press.control)
                .filter(|&control| controls::meaning_of(control).is_some())
                .last(),
        );
    }
    for control in controls {
        match (control, controls::meaning_of(control), hand.cursor) {
            (UNDO, ..) => actions.push(Action::Work(Job::Undo)),
            (REDO, ..) => actions.push(Action::Work(Job::Redo)),
            (PLAY, ..) => actions.push(Action::Work(Job::TogglePause)),
            (STEP, ..) => actions.push(Action::Work(Job::Step)),
            (ACT, _, Some(_)) => hand.begin(workshop, &mut actions),
            (ACT, _, None) | (_, Some(_), None) => {
                hand.cursor = Some(Pos::new((plot.size.width / 2).into(), (plot.size.height / 2).into()));
            }
            (_, Some((_, way)), Some(pos)) => hand.go_to(plot.size.clamp(pos + way), workshop, &mut actions),
            _ => {}
        }
    }
    let is_lifted = hand.dragged_from.is_none() && !held.contains(ACT);
    if let Some((cell @ (Cell::Start | Cell::Goal), _)) = hand.stroke.take_if(|_| is_lifted) {
        hand.cursor
            .into_iter()
            .for_each(|pos| actions.push(Action::Work(Job::Paint { pos, cell, is_same_stroke: false })));
    }
    hand.cursor = hand.cursor.map(|pos| plot.size.clamp(pos));
}

fn draw_hand(
    (game, scene, look): (Res<Playing<Labyrinth>>, Res<Scene>, Res<Look>),
    hand: Single<(&Hand, &mut Sketch)>,
) {
    let (hand, mut drawn) = hand.into_inner();
    let mut sketch = Sketch::default();
    if let Some((chart, pos)) = game.bench().map(|workshop| chart_of(workshop.maze(), *scene)).zip(hand.cursor) {
        if let Some((door @ (Cell::Start | Cell::Goal), _)) = hand.stroke {
            sketch.merge(chart.marker(middle_of(pos), door_icon(door, &look)));
        }
        sketch.extend(chart.bar(pos, pos, 1.0, look.text).map(|frame| frame.outline(2.5)));
    }
    drawn.set_if_neq(sketch);
}
