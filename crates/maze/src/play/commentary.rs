//! Sounds, banners, and the line that says what to do next.

use bevy::prelude::*;
use masume_shell::prelude::*;

use super::{
    KEY_SUITS, SCREEN, accent,
    bench::Bench,
    controls::FORWARD,
    scene::{Scene, Stage},
};
use crate::rules::{Cell, Event, Labyrinth, Thing, Walk};

/// The player is warned when the torch has fewer steps than this.
pub(super) const LOW_TORCH: u32 = 15;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(SCREEN), spawn_canvas::<Caption>(SCREEN, 0.0));
    app.add_systems(
        Update,
        (announce.in_set(GameSystems::React), advise.in_set(GameSystems::Draw)).run_if(in_state(SCREEN)),
    );
}

fn announce(
    mut events: MessageReader<Happened<Labyrinth>>,
    (game, scene, look): (Res<Playing<Labyrinth>>, Res<Scene>, Res<Look>),
    mut commands: Commands,
) {
    let (depth, tuning) = game.descent().map(|descent| (descent.depth(), descent.tuning())).unzip();
    for event in events.read() {
        let mut banner = |phrase: Phrase, colour| {
            _ = commands.write_message(Banner {
                phrase,
                at: scene.room().center() + Vec2::Y * 0.38 * scene.room().height(),
                colour,
            });
        };
        match (event.0, tuning) {
            (Event::Descended, _) => {
                banner(Phrase::new("maze-floor").with("number", depth.unwrap_or(0)), accent(&look));
            }
            (Event::Reached(_, Thing::Key(key)), _) => {
                banner("maze-found-key".into(), look.colour_of(KEY_SUITS[usize::from(key)]));
            }
            (Event::Reached(_, Thing::Oil), Some(tuning)) => {
                banner(Phrase::new("maze-found-oil").with("steps", tuning.oil_steps.get()), accent(&look));
            }
            (Event::Met, Some(tuning)) => {
                banner(Phrase::new("maze-met").with("steps", tuning.warden_cost.get()), look.danger);
                commands.write_message(Shake);
            }
            (Event::Bumped(_), _) => _ = commands.write_message(Objection("maze-wall".into())),
            (Event::Locked(..), _) => _ = commands.write_message(Objection("maze-locked".into())),
            _ => {}
        }
        let cue = match event.0 {
            Event::Stepped(pose) => Cue::new("maze/step").climbing((pose.pos.x ^ pose.pos.y) as u32 & 1),
            Event::Turned(_) => Cue::new("maze/turn"),
            Event::Bumped(_) | Event::Locked(..) => Cue::new("maze/bump"),
            Event::Waited => Cue::new("maze/wait"),
            Event::Reached(_, Thing::Oil) => Cue::new("maze/oil"),
            Event::Reached(_, Thing::Key(key)) => Cue::new("maze/key").climbing(key.into()),
            Event::Reached(_, Thing::Gate(_)) => Cue::new("maze/gate"),
            Event::Met => Cue::new("maze/warden"),
            Event::Arrived => Cue::new("maze/door"),
            Event::Descended => Cue::new("maze/stairs"),
            Event::Darkened => Cue::new("maze/dark"),
            Event::Painted(cell) => Cue::new("maze/paint").climbing(if cell == Cell::Wall { 0 } else { 2 }),
            Event::Shown { percent } => Cue::new("maze/show").climbing(u32::from(percent) / 10),
        };
        commands.write_message(cue);
    }
}

fn advise(
    (game, scene, bench): (Res<Playing<Labyrinth>>, Res<Scene>, Res<Bench>),
    keymap: Res<Keymap>,
    mut caption: Single<&mut Caption>,
) {
    (caption.at, caption.width) = (scene.caption().center(), scene.caption().width());
    (caption.phrase, caption.is_prompt) = match game.walk() {
        Some(walk) => advice(&game, walk, scene.stage, &keymap),
        None => (bench.status.clone().unwrap_or_else(|| String::new().into()), false),
    };
}

/// What to say, and whether it is pressing.
fn advice(game: &Labyrinth, walk: &Walk, stage: Stage, keymap: &Keymap) -> (Phrase, bool) {
    let is_first_step = walk.steps() == 0
        && game.descent().is_none_or(|descent| descent.depth() == 1 && descent.torch().0 >= LOW_TORCH);
    let is_near_a_warden =
        game.wardens().any(|[pos, _]| pos.walking_distance(walk.pose().pos) <= 2 && walk.mapped()[pos]);
    let lacks_a_key = game.things().iter().any(|(_, thing)| matches!(thing, Thing::Key(_)));
    match (game, keymap.prompt(FORWARD)) {
        (Labyrinth::Descent(descent), _) if descent.is_dark() => {
            (if stage == Stage::Ending { "maze-advice-missed" } else { "maze-dark" }.into(), false)
        }
        (Labyrinth::Classic(_), _) if stage == Stage::Ending => ("maze-advice-route".into(), false),
        (Labyrinth::Classic(_) | Labyrinth::Workshop(_), _) if walk.has_arrived() => {
            (Phrase::new("maze-advice-tried").with("steps", walk.steps()), true)
        }
        (_, Some(key)) if is_first_step => (Phrase::new("maze-advice-begin").with("key", key), true),
        (_, None) if is_first_step => ("maze-advice-begin-pointer".into(), true),
        _ if is_near_a_warden => ("maze-advice-warden".into(), true),
        (Labyrinth::Descent(descent), _) if descent.torch().0 < LOW_TORCH => ("maze-advice-low".into(), true),
        _ if lacks_a_key => ("maze-advice-key".into(), false),
        (Labyrinth::Descent(_), _) => ("maze-advice-stairs".into(), false),
        (Labyrinth::Classic(classic), _) if classic.drawing().is_none() => ("maze-advice-corner".into(), false),
        _ => ("maze-advice-door".into(), false),
    }
}
