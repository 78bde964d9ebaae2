//! Says what is going on: the line below the board, banners and sounds.

use bevy::prelude::*;
use masume_shell::prelude::*;

use super::{
    Geometry, SCREEN,
    board::{REACH, highlight_of, suit_of},
    input::{PLACE, Selection},
    seats::name_of,
    spawn_canvas, z,
};
use crate::rules::{Event, Phase, Refusal, Reversi};

/// The room below the board.
pub(super) const LINE_HEIGHT: f32 = 44.0;
/// A move that turns this many discs shakes the board.
pub(super) const BIG_MOVE: u32 = 9;
const REFUSAL_SECONDS: f32 = 2.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(SCREEN), spawn_canvas::<Line>(z::GUIDES));
    app.add_systems(
        Update,
        (play_sounds, mark_moments, note_refusals).in_set(GameSystems::React).run_if(in_state(SCREEN)),
    );
    app.add_systems(Update, draw_line.in_set(GameSystems::Draw).run_if(in_state(SCREEN)));
}

#[derive(Component, Default)]
struct Line {
    /// The last refusal, and its age in seconds.
    refusal: Option<(Refusal, f32)>,
}

fn play_sounds(
    mut events: MessageReader<Happened<Reversi>>,
    game: Res<Playing<Reversi>>,
    mut cues: MessageWriter<Cue>,
) {
    for event in events.read() {
        let names: &[&'static str] = match **event {
            Event::Placed { captures, .. } if captures.all().len() >= BIG_MOVE => {
                &["reversi/place", "reversi/big-move"]
            }
            Event::Placed { .. } if game.phase() == Phase::Person => &["reversi/place", "reversi/your-turn"],
            Event::Placed { .. } => &["reversi/place"],
            Event::Passed(_) => &["reversi/pass"],
            Event::Rewound => &["reversi/rewind"],
            Event::Refused(_) => &["refuse"],
            Event::Ended => &[],
        };
        cues.write_batch(names.iter().copied().map(Cue::new));
    }
}

fn mark_moments(
    mut events: MessageReader<Happened<Reversi>>,
    game: Res<Playing<Reversi>>,
    look: Res<Look>,
    mut commands: Commands,
) {
    let (position, geometry) = (game.position(), Geometry::of(game.position()));
    for event in events.read() {
        match **event {
            Event::Placed { player, square, captures } if captures.all().len() >= BIG_MOVE => {
                commands.write_message(Shake);
                commands.write_message(Burst {
                    at: geometry.centre(square),
                    reach: 110.0,
                    colour: highlight_of(&look, position, player),
                });
            }
            Event::Passed(player) => {
                let message = if game.people().eq([player]) { "reversi-you-pass" } else { "reversi-passes" };
                let phrase = Phrase::new(message).with("name", name_of(&game, player));
                commands.write_message(Banner { phrase, colour: highlight_of(&look, position, player) });
            }
            Event::Ended => {
                for winner in position.leaders() {
                    let colour = look.colour_of(suit_of(position, winner));
                    for square in position.discs(winner).iter().step_by(7) {
                        commands.write_message(Burst { at: geometry.centre(square), reach: 150.0, colour });
                    }
                }
            }
            _ => {}
        }
    }
}

fn note_refusals(
    mut events: MessageReader<Happened<Reversi>>,
    clock: Res<Clock>,
    mut line: Single<&mut Line>,
    mut rest: ResMut<Rest>,
) {
    line.refusal =
        line.refusal.map(|(refusal, age)| (refusal, age + clock.delta())).filter(|&(_, age)| age < REFUSAL_SECONDS);
    for event in events.read() {
        line.refusal = match **event {
            Event::Refused(refusal) => Some((refusal, 0.0)),
            _ => None,
        };
    }
    if line.refusal.is_some() && clock.delta() > 0.0 {
        rest.stay_awake();
    }
}

fn draw_line(
    (game, selection): (Res<Playing<Reversi>>, Res<Selection>),
    (look, keymap): (Res<Look>, Res<Keymap>),
    line: Single<(&Line, &mut Sketch)>,
) {
    let (line, mut drawn) = line.into_inner();
    let (phrase, colour) = match line.refusal {
        Some((refusal, _)) => (reason(refusal), look.danger),
        None if game.phase() == Phase::Person => (advice(&game, &selection, &keymap), look.text),
        None if game.phase() == Phase::Over => (Phrase::new("reversi-over"), look.muted),
        None => (Phrase::new("reversi-thinking").with("name", name_of(&game, game.position().mover())), look.muted),
    };
    let mut sketch = Sketch::default();
    sketch.write(Words::new(phrase, 22.0, colour).at(Vec2::NEG_Y * (REACH + LINE_HEIGHT * 0.6)).within(2.0 * REACH));
    drawn.set_if_neq(sketch);
}

fn reason(refusal: Refusal) -> Phrase {
    Phrase::new(match refusal {
        Refusal::NotYourTurn => "reversi-not-your-turn",
        Refusal::Occupied => "reversi-occupied",
        Refusal::TurnsNothing => "reversi-turns-nothing",
        Refusal::NothingToUndo => "reversi-nothing-to-undo",
        Refusal::NothingToRedo => "reversi-nothing-to-redo",
    })
}

/// Whose move it is, and then what the square they point at would do, or how to pick one.
fn advice(game: &Reversi, selection: &Selection, keymap: &Keymap) -> Phrase {
    let position = game.position();
    let detail = match (selection.square.filter(|&square| position.legal_moves().contains(square)), keymap.device) {
        (Some(square), device) => {
            let captures = position.captures(square);
            let message = if captures.by_third_colour.is_empty() { "reversi-turns" } else { "reversi-turns-third" };
            let effect =
                Phrase::new(message).with("count", captures.all().len()).with("third", captures.by_third_colour.len());
            match keymap.hint(PLACE).filter(|_| device != Device::Mouse) {
                Some(key) => Phrase::new("reversi-by-key").with("key", key).with("effect", effect),
                None => Phrase::new("reversi-by-pointer").with("effect", effect),
            }
        }
        (None, Device::Mouse) => Phrase::new("reversi-click"),
        (None, Device::Touch) => Phrase::new("reversi-tap"),
        (None, Device::Keyboard | Device::Pad) => Phrase::new("reversi-steer"),
    };
    let message = if game.people().count() == 1 { "reversi-your-move" } else { "reversi-their-move" };
    Phrase::new(message).with("name", name_of(game, position.mover())).with("detail", detail)
}
