//! The boss, and what the stamp would make of it.

use bevy::prelude::*;
use masume_grid::Pos;
use masume_shell::prelude::*;

use super::{
    SCREEN,
    art::{self, Lap},
    hand::Aim,
    scene::Scene,
    z,
};
use crate::rules::{Battle, Boss, Phase, Polyomino, Stamp};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(SCREEN), spawn_canvas::<BossView>(SCREEN, z::PIECES));
    app.add_systems(Update, draw_boss.in_set(GameSystems::Draw).run_if(in_state(SCREEN)));
}

#[derive(Component, Default)]
struct BossView;

/// The stamp where it is being held, and what it would do there.
pub(super) struct Hovering {
    stamp: Stamp,
    middle: Pos,
    pub hits: Vec<Pos>,
    pub boss_after: Boss,
    /// Whether it would leave more fragments than there are.
    pub splits: bool,
}

impl Hovering {
    pub fn new(boss: &Boss, stamp: Stamp, middle: Pos) -> Self {
        let hits = boss.hits(stamp, middle);
        let boss_after = boss.without(&hits);
        Self { stamp, middle, splits: boss_after.fragments().len() > boss.fragments().len(), boss_after, hits }
    }

    pub fn of(battle: &Battle, aim: &Aim) -> Option<Self> {
        let &Phase::Stamping(stamp) = battle.phase() else { return None };
        Some(Self::new(battle.boss(), stamp, aim.cell?))
    }

    pub fn is_perfect(&self) -> bool {
        self.hits.len() == self.stamp.cells_around(self.middle).count()
    }

    /// The boss as it would be, under the stamp.
    pub fn sketch(&self, plot: Plot, speed: u32, look: &Look) -> Sketch {
        let mut sketch = sketch(plot, &self.boss_after, speed, look);
        let colour = match (self.splits, self.is_perfect()) {
            (true, _) => look.danger,
            (false, true) => look.colour_of(Suit::Green),
            (false, false) => look.text,
        };
        for pos in self.stamp.cells_around(self.middle) {
            if self.hits.contains(&pos) {
                sketch.add(
                    Shape::rounded(Vec2::splat(plot.cell * 0.86), plot.cell * 0.2, colour.mix(&look.background, 0.62))
                        .at(plot.centre_of(pos)),
                );
                sketch
                    .add(art::cursor(plot, pos, colour))
                    .place(art::cross(plot.cell * 0.15, colour), plot.centre_of(pos));
            } else {
                sketch.add(art::cursor(plot, pos, look.muted.with_alpha(0.3)));
            }
        }
        sketch
    }
}

/// The boss's fragments, over the traces of the cells that it has lost.
pub(super) fn sketch(plot: Plot, boss: &Boss, speed: u32, look: &Look) -> Sketch {
    let mut sketch = Sketch::default();
    for pos in boss.whole().cells().filter(|&pos| !boss.left().has(pos)) {
        sketch.add(Shape::rounded(Vec2::splat(plot.cell * 0.3), plot.cell * 0.09, look.raised).at(plot.centre_of(pos)));
    }
    for fragment in boss.fragments() {
        let lap = Lap::of(fragment.gauge, fragment.outline.len(), speed);
        sketch.merge(art::fragment(plot, fragment, boss.fragments().len() > 1, lap, look));
    }
    sketch
}

/// What the boss was, gone cold, behind a medal.
fn beaten(plot: Plot, boss: &Boss, look: &Look) -> Sketch {
    let mut sketch = Sketch::default();
    let cold = Shape::rounded(Vec2::splat(plot.cell * 0.83), plot.cell * 0.18, look.raised).glossy(0.5);
    sketch.extend(boss.whole().cells().map(|pos| cold.at(plot.centre_of(pos))));
    sketch.place(look.medal(62.0), plot.centre);
    sketch
}

fn draw_boss(
    scene: Res<Scene>,
    game: Res<Playing<Polyomino>>,
    aim: Res<Aim>,
    look: Res<Look>,
    mut drawn: Single<&mut Sketch, With<BossView>>,
) {
    let Some(battle) = game.battle() else { return };
    let (plot, speed) = (scene.boss_plot(battle.boss()), battle.boss_speed());
    drawn.set_if_neq(match Hovering::of(battle, &aim) {
        Some(hovering) => hovering.sketch(plot, speed, &look),
        None if battle.boss().fragments().is_empty() => beaten(plot, battle.boss(), &look),
        None => sketch(plot, battle.boss(), speed, &look),
    });
}
