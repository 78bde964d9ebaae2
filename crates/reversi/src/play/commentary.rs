//! Says what is going on: the line below the board, banners and sounds.

use bevy::prelude::*;
use masume_shell::prelude::*;

use super::{
    Geometry, SCREEN, Thoughts,
    advice::hint,
    board::{REACH, accent, highlight_of, suit_of},
    editor,
    input::{PLACE, Selection, is_between_rounds},
    review,
    seats::name_of,
};
use crate::rules::{Event, Phase, Refusal, Reversi};

/// The room below the board.
pub(super) const LINE_HEIGHT: f32 = 44.0;
/// A move that turns this many discs shakes the board.
pub(super) const BIG_MOVE: u32 = 9;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(SCREEN), spawn_canvas::<Caption>(SCREEN, 0.0));
    app.add_systems(Update, (play_sounds, mark_moments).in_set(GameSystems::React).run_if(in_state(SCREEN)));
    app.add_systems(Update, write_caption.in_set(GameSystems::Draw).run_if(in_state(SCREEN)));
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
            Event::Rewound | Event::Loaded => &["reversi/rewind"],
            Event::Hinted | Event::RoundBegan => &["reversi/your-turn"],
            Event::Reviewed => &["focus"],
            Event::Edited => &["reversi/place"],
            Event::Refused(_) | Event::Ended => &[],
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
                commands.write_message(Banner {
                    phrase,
                    at: Vec2::ZERO,
                    colour: highlight_of(&look, position, player),
                });
            }
            Event::Refused(refusal) => {
                commands.write_message(Objection(reason(refusal)));
            }
            Event::RoundBegan => {
                commands.write_message(Banner { phrase: round(&game), at: Vec2::ZERO, colour: accent(&look) });
            }
            Event::Ended => {
                for winner in game.leaders().into_iter().filter(|_| game.is_finished()) {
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

fn write_caption(
    (game, thoughts): (Res<Playing<Reversi>>, Res<Thoughts>),
    (selection, keymap): (Res<Selection>, Res<Keymap>),
    mut caption: Single<&mut Caption>,
) {
    (caption.at, caption.width) = (Vec2::NEG_Y * (REACH + LINE_HEIGHT * 0.6), 2.0 * REACH);
    caption.is_prompt = matches!(game.phase(), Phase::Person | Phase::Aside) || is_between_rounds(&game);
    let news = match (game.phase(), game.review()) {
        (_, Some(review)) => review::comment(&game, &thoughts, review.shown),
        (Phase::Aside, None) => editor::comment(game.position(), &keymap),
        (Phase::Person, _) => hint(&game, &thoughts).map_or_else(
            || advice(&game, &selection, &keymap),
            |best| {
                Phrase::new("reversi-hinted")
                    .with("square", best.square.to_string())
                    .with("chance", review::percent(best.chance))
            },
        ),
        (Phase::Over, _) if game.is_finished() => Phrase::new("reversi-over"),
        (Phase::Over, _) => match keymap.prompt(PLACE) {
            Some(key) => Phrase::new("reversi-next-round-key").with("key", key),
            None => Phrase::new("reversi-next-round"),
        }
        .with("result", round_result(&game)),
        (Phase::Thinking(_) | Phase::Aiming(..), _) => {
            Phrase::new("reversi-thinking").with("name", name_of(&game, game.position().mover()))
        }
    };
    caption.phrase = match game.round().filter(|_| game.review().is_none()) {
        Some(_) => Phrase::new("reversi-in-round").with("round", round(&game)).with("news", news),
        None => news,
    };
}

/// Who had the most discs in the round that has just ended.
pub(super) fn round_result(game: &Reversi) -> Phrase {
    match game.position().leaders()[..] {
        [winner] => Phrase::new("reversi-round-to").with("name", name_of(game, winner)),
        _ => "reversi-round-shared".into(),
    }
}

pub(super) fn round(game: &Reversi) -> Phrase {
    let (number, count) = game.round().unwrap_or((1, 1));
    Phrase::new("reversi-round").with("number", number).with("count", count)
}

fn reason(refusal: Refusal) -> Phrase {
    Phrase::new(match refusal {
        Refusal::NotYourTurn => "reversi-not-your-turn",
        Refusal::Occupied => "reversi-occupied",
        Refusal::TurnsNothing => "reversi-turns-nothing",
        Refusal::InReview => "reversi-in-review",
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
