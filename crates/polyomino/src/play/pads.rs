//! One entity a pad: its minion, that minion's gauge, and the stroke being drawn on it.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use masume_grid::Pos;
use masume_shell::prelude::*;

use super::{
    SCREEN,
    art::{self, Lap},
    hand::Aim,
    scene::{self, Scene},
    z,
};
use crate::rules::{Battle, Event, Minion, Pad, Phase, Polyomino, Stroke};

const POP_SECONDS: f32 = 0.2;
const ARRIVAL_SECONDS: f32 = 0.25;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(SCREEN), spawn_pads);
    app.add_systems(Update, animate_pads.in_set(GameSystems::React).run_if(in_state(SCREEN)));
    app.add_systems(Update, draw_pads.in_set(GameSystems::Draw).run_if(in_state(SCREEN)));
}

/// What is moving on a pad.
#[derive(Component, Default)]
pub(super) struct PadView {
    index: usize,
    /// The seconds left of its minion's arrival.
    arriving: f32,
    /// The cells that the stroke has just reached, each with the seconds left of its pop.
    pops: Vec<(Pos, f32)>,
}

fn spawn_pads(mut commands: Commands) {
    for index in 0..3 {
        commands.spawn((PadView { index, arriving: ARRIVAL_SECONDS, ..default() }, canvas(SCREEN, z::PIECES)));
    }
}

fn animate_pads(mut events: MessageReader<Happened<Polyomino>>, clock: Res<Clock>, mut views: Query<&mut PadView>) {
    let events: Vec<&Event> = events.read().map(|event| &event.0).collect();
    for mut view in &mut views {
        // Menu time, so that a game which opens behind its help is not left with no minion showing.
        view.arriving = (view.arriving - clock.real().as_secs_f32()).max(0.0);
        view.pops.retain_mut(|(_, left)| {
            *left -= clock.delta();
            *left > 0.0
        });
        for event in &events {
            match **event {
                Event::Arrived(pad) if pad == view.index => view.arriving = ARRIVAL_SECONDS,
                Event::Stepped(pad, pos) if pad == view.index => view.pops.push((pos, POP_SECONDS)),
                _ => {}
            }
        }
    }
}

fn draw_pads(
    scene: Res<Scene>,
    game: Res<Playing<Polyomino>>,
    aim: Res<Aim>,
    look: Res<Look>,
    mut views: Query<(&PadView, &mut Sketch)>,
) {
    for (view, mut drawn) in &mut views {
        let mut sketch = match (&**game, game.canvas(view.index)) {
            // The roulette has the middle pad while time stands still.
            (Polyomino::Battle(battle), None) if matches!(battle.phase(), Phase::Spinning(_) | Phase::Stamping(_)) => {
                if view.index == 1 {
                    Sketch::default()
                } else {
                    let room = scene.pads[view.index];
                    let mut veiled = view.in_battle(&scene, battle, &look);
                    veiled.add(
                        Shape::rounded(room.size() + 6.0, look.corner_radius.as_f32(), look.background.with_alpha(0.8))
                            .at(room.center()),
                    );
                    veiled
                }
            }
            (Polyomino::Battle(battle), _) => view.in_battle(&scene, battle, &look),
            (Polyomino::Zen(zen), Some((minion, stroke))) => {
                let mut sketch = art::plate(scene::ZEN_PAD, 0.0, &look);
                sketch.merge(view.minion(scene::plot_on(scene::ZEN_PAD, minion), minion, stroke, zen.best(), &look));
                sketch
            }
            _ => Sketch::default(),
        };
        sketch.merge(pointing(&scene, &game, view.index, &aim, &look).unwrap_or_default());
        drawn.set_if_neq(sketch);
    }
}

impl PadView {
    /// A pad at rest, for a still picture.
    pub fn still(index: usize) -> Self {
        Self { index, ..default() }
    }

    pub fn in_battle(&self, scene: &Scene, battle: &Battle, look: &Look) -> Sketch {
        let room = scene.pads[self.index];
        match &battle.pads()[self.index] {
            Pad::Held { minion, gauge, stroke, hint } => {
                let (plot, lap) =
                    (scene::plot_on(room, minion), Lap::of(*gauge, minion.outline().len(), battle.minion_speed()));
                let lap = Lap { haste: (battle.haste_percent() as f32 / 60.0).min(1.0), ..lap };
                let mut sketch = art::plate(room, lap.alarm, look);
                sketch.merge(self.minion(plot, minion, stroke, hint.as_deref(), look));
                sketch
                    .merge(art::gauge(plot, minion.outline(), lap, look).faded(1.0 - self.arriving / ARRIVAL_SECONDS));
                sketch
            }
            Pad::Empty(_) if matches!(battle.phase(), Phase::Won | Phase::Lost) => art::plate(room, 0.0, look),
            &Pad::Empty(waited) => {
                let sweep = TAU * waited as f32 / battle.respawn_ticks() as f32;
                let mut sketch =
                    Sketch::from(Shape::rounded(room.size(), look.corner_radius.as_f32(), look.surface).outline(3.0));
                sketch
                    .add(Shape::circle(26.0, look.surface).outline(7.0))
                    .add(Shape::arc(26.0, sweep.min(TAU), 7.0, look.raised.mix(&look.muted, 0.3)).turned(-sweep / 2.0));
                let mut placed = Sketch::default();
                placed.place(sketch, room.center());
                placed
            }
        }
    }

    pub fn minion(&self, plot: Plot, minion: &Minion, stroke: &Stroke, hint: Option<&[Pos]>, look: &Look) -> Sketch {
        let arrived = EaseFunction::BackOut.sample_clamped(1.0 - self.arriving / ARRIVAL_SECONDS);
        let pop = |pos: Pos| {
            self.pops
                .iter()
                .rfind(|pop| pop.0 == pos)
                .map_or(0.0, |&(_, left)| ops::sin(PI * (left / POP_SECONDS).powi(2)))
        };
        let mut sketch = art::tiles(plot, minion, stroke.path(), |_| arrived, look);
        if stroke.is_stuck() {
            sketch.add(Shape::rounded(plot.extent(), plot.cell * 0.2, look.surface.with_alpha(0.72)).at(plot.centre));
        }
        sketch.merge(hint.map_or_default(|path| art::thread(plot, path, art::accent(look), look)));
        sketch.merge(art::stroke(plot, minion, stroke.path(), |pos| 1.0 + 0.55 * pop(pos), look));
        if let Some(head) = stroke.head().map(|pos| plot.centre_of(pos)) {
            let colour = if stroke.is_stuck() { look.danger } else { look.text };
            if stroke.is_stuck() {
                sketch
                    .add(Shape::circle(plot.cell * 0.36, look.background).at(head))
                    .place(art::cross(plot.cell * 0.15, colour), head);
            }
            sketch.add(Shape::circle(plot.cell * 0.37, colour).outline(plot.cell * 0.08).at(head));
        }
        sketch
    }
}

/// The cursor, or the elastic from the stroke's head to the pointer.
fn pointing(scene: &Scene, game: &Polyomino, pad: usize, aim: &Aim, look: &Look) -> Option<Sketch> {
    let (plot, (_, stroke)) = (scene.minion_plot(game, pad)?, game.canvas(pad)?);
    match stroke.head() {
        Some(head) if aim.hold.pad() == Some(pad) => {
            let (head, reach) = (plot.centre_of(head), aim.pointer - plot.centre_of(head));
            let from = head + reach.clamp_length_max(plot.cell * 0.37);
            let to = head + reach.clamp_length_max(plot.cell * 1.2);
            (from != to).then(|| Shape::line(from, to, plot.cell * 0.11, look.text).into())
        }
        head => aim
            .spot
            .filter(|&spot| spot.0 == pad && Some(spot.1) != head)
            .map(|(_, pos)| art::cursor(plot, pos, look.text).into()),
    }
}
