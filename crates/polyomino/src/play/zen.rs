//! Zen's own parts: how the round stands, and the player's stroke beside the solver's.

use bevy::prelude::*;
use masume_shell::prelude::*;

use super::{
    SCREEN, art,
    scene::{self, Scene},
    z,
};
use crate::rules::{Polyomino, Zen};

/// The solver's stroke is drawn out at this many cells a second.
const CELLS_PER_SECOND: f32 = 22.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(SCREEN), spawn_canvas::<ZenView>(SCREEN, z::PIECES));
    app.add_systems(Update, draw_zen.in_set(GameSystems::Draw).run_if(in_state(SCREEN)));
}

#[derive(Component, Default)]
struct ZenView {
    /// How many cells of the solver's stroke are on show.
    revealed: f32,
}

/// A dot for each minion of the round, as full as its stroke was good.
pub(super) fn progress(zen: &Zen, look: &Look) -> Sketch {
    let mut sketch = Sketch::default();
    for index in 0..Zen::MINIONS {
        let at = Vec2::new((index as f32 - (Zen::MINIONS - 1) as f32 / 2.0) * 54.0, 326.0);
        let is_current = index == zen.results().len() - usize::from(zen.is_comparing() && !zen.results().is_empty());
        sketch.add(Shape::circle(17.0, if is_current { look.text } else { look.raised }).outline(3.0).at(at));
        if let Some(&(own, best)) = zen.results().get(index) {
            let colour = if own >= best { art::accent(look) } else { look.muted };
            sketch.add(Shape::circle(13.0 * (own as f32 / best.max(1) as f32).min(1.0).powi(2), colour).at(at));
        }
    }
    sketch
}

fn draw_zen(
    scene: Res<Scene>,
    game: Res<Playing<Polyomino>>,
    look: Res<Look>,
    clock: Res<Clock>,
    view: Single<(&mut ZenView, &mut Sketch)>,
) {
    let Polyomino::Zen(zen) = &**game else { return };
    let (mut view, mut drawn) = view.into_inner();
    let (minion, mut sketch) = (zen.minion(), progress(zen, &look));
    let points = |path| Phrase::new("polyomino-score").with("score", minion.points(path, zen.numbers()).total());

    if let Some(best) = zen.best().filter(|_| zen.is_comparing()) {
        view.revealed = (view.revealed + clock.delta() * CELLS_PER_SECOND).min(best.len() as f32);
        let sides =
            [("polyomino-zen-yours", zen.stroke().path()), ("polyomino-zen-best", &best[..view.revealed as usize])];
        for (room, (title, path)) in scene.compared_pads.into_iter().zip(sides) {
            let plot = scene::plot_on(room, minion);
            sketch.merge(art::plate(room, 0.0, &look)).merge(art::tiles(plot, minion, path, |_| 1.0, &look));
            sketch.merge(art::stroke(plot, minion, path, |_| 1.0, &look));
            let heading = Phrase::new(title).with("points", points(path));
            sketch.write(
                Words::new(heading, 28.0, look.text)
                    .at(Vec2::new(room.center().x, room.max.y + 36.0))
                    .within(room.width()),
            );
        }
    } else {
        view.revealed = 0.0;
        sketch.write(
            Words::new(points(zen.stroke().path()), 24.0, art::accent(&look))
                .at(Vec2::Y * (scene::ZEN_PAD.max.y + 24.0)),
        );
    }
    drawn.set_if_neq(sketch);
}
