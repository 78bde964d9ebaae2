//! Says what is going on: the line of advice, banners and sounds.

use bevy::prelude::*;
use masume_shell::prelude::*;

use super::{
    SCREEN, accent,
    balls::suit_of,
    controls::{LEFT_HAND, RIGHT_HAND, UNDO},
    options::shape_name,
    scene::{self, LIMIT, Site},
};
use crate::rules::{Event, Mode, Phase, Shape as Form, Sixball, rolls};

/// Where a banner for both players goes, below the cards of the next pieces.
const BETWEEN_WELLS: Vec2 = Vec2::new(0.0, -70.0);
/// For so many pieces, the line of advice names the keys.
const FIRST_PIECES: u32 = 2;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(SCREEN), spawn_canvas::<Caption>(SCREEN, 0.0));
    app.add_systems(
        Update,
        (play_sounds, click_as_balls_land, announce).in_set(GameSystems::React).run_if(in_state(SCREEN)),
    );
    app.add_systems(Update, write_caption.in_set(GameSystems::Draw).run_if(in_state(SCREEN)));
}

fn play_sounds(
    mut events: MessageReader<Happened<Sixball>>,
    game: Res<Playing<Sixball>>,
    mut cues: MessageWriter<Cue>,
) {
    for (well, event) in events.read().map(|event| &event.0) {
        cues.write(match *event {
            // A computer's fiddling with its piece would only be clatter.
            Event::Shifted | Event::Turned if *well >= game.people() => continue,
            Event::Shifted => Cue::new("sixball/shift"),
            Event::Turned => Cue::new("sixball/turn"),
            Event::Locked => Cue::new("sixball/lock"),
            Event::Shaped(Form::Straight, _) => Cue::new("sixball/straight"),
            Event::Shaped(Form::Pyramid, _) => Cue::new("sixball/pyramid"),
            Event::Shaped(Form::Hexagon, _) => Cue::new("sixball/hexagon"),
            Event::Cleared(_, link) => Cue::new("sixball/clear").climbing(2 * u32::from(link.saturating_sub(1))),
            Event::Sent(_) | Event::Cancelled(_) => Cue::new("sixball/send"),
            Event::GarbageFell => Cue::new("sixball/garbage"),
            Event::LevelledUp(_) | Event::RoundBegan => Cue::new("sixball/begin"),
            Event::Overflowed => Cue::new("sixball/overflow"),
            Event::Undone => Cue::new("back"),
            Event::NothingToUndo => continue,
        });
    }
}

fn click_as_balls_land(game: Res<Playing<Sixball>>, clock: Res<Clock>, mut cues: MessageWriter<Cue>) {
    for well in game.wells() {
        let Phase::Settling { before, plunge, elapsed, .. } = well.phase() else { continue };
        let now = elapsed.saturating_sub(if plunge.is_some() { Phase::PLUNGE_TICKS } else { 0 });
        let landed = rolls(before, well.lean())
            .into_iter()
            .map(|roll| roll.last())
            .find(|last| last.end <= now && now < last.end + clock.ticks());
        cues.write_batch(landed.map(|last| Cue::new("sixball/land").climbing(last.to.row as u32 / 3)));
    }
}

fn announce(
    mut events: MessageReader<Happened<Sixball>>,
    game: Res<Playing<Sixball>>,
    look: Res<Look>,
    mut commands: Commands,
) {
    for (well, event) in events.read().map(|event| &event.0) {
        let over_well = Vec2::new(Site::of(&game, *well).inside().center().x, LIMIT - 50.0);
        let (phrase, at, colour) = match *event {
            Event::Shaped(form, colour) => (
                Phrase::new("sixball-shaped").with("shape", shape_name(form)),
                over_well,
                look.colour_of(suit_of(colour)),
            ),
            Event::Cleared(_, link @ 2..) => {
                (Phrase::new("sixball-chain").with("links", link), over_well, accent(&look))
            }
            Event::LevelledUp(level) => {
                (Phrase::new("sixball-level-up").with("level", level), over_well, accent(&look))
            }
            Event::RoundBegan => (Phrase::new("sixball-go"), BETWEEN_WELLS, accent(&look)),
            Event::Overflowed if game.wells().len() == 2 && !game.is_over() => {
                commands.write_message(Shake);
                (verdict_of_round(&game), BETWEEN_WELLS, accent(&look))
            }
            Event::GarbageFell | Event::Overflowed => {
                commands.write_message(Shake);
                continue;
            }
            Event::NothingToUndo => {
                commands.write_message(Objection("sixball-nothing-to-undo".into()));
                continue;
            }
            _ => continue,
        };
        commands.write_message(Banner { phrase, at, colour });
    }
}

fn verdict_of_round(game: &Sixball) -> Phrase {
    match ([0, 1].map(|well| *game.wells()[well].phase() == Phase::Lost), game.people()) {
        ([true, true], _) => "sixball-round-drawn".into(),
        ([is_first_down, _], 2) => Phrase::new("sixball-round-to").with("number", 1 + u8::from(is_first_down)),
        ([true, _], _) => "sixball-round-lost".into(),
        ([false, _], _) => "sixball-round-won".into(),
    }
}

/// The keys of one set: move, turn and drop.
fn keys_of(set: [Control; 6], keymap: &Keymap) -> Phrase {
    let key = |index: usize| {
        keymap.hint(set[index]).or(set[index].defaults[0].map(|key| keymap.label(key))).unwrap_or_default()
    };
    let moving = match [0, 1, 3].map(key) {
        // The font has no arrows.
        arrows if arrows == ["Left", "Right", "Up"] => Phrase::new("sixball-keys-arrows"),
        [left, right, turn] => Phrase::new("sixball-keys").with("left", left).with("right", right).with("turn", turn),
    };
    moving.with("drop", key(5))
}

fn write_caption(
    game: Res<Playing<Sixball>>,
    (keymap, framing): (Res<Keymap>, Res<Framing>),
    mut caption: Single<&mut Caption>,
) {
    (caption.at, caption.width) = (scene::CAPTION.with_x(framing.0.center().x), framing.0.width() - 40.0);
    (caption.phrase, caption.is_prompt) = match (&game.mode, keymap.device) {
        _ if game.is_over() => (String::new().into(), false),
        (Mode::Puzzle(puzzle), _) if puzzle.is_failed() => match keymap.hint(UNDO) {
            Some(key) => (Phrase::new("sixball-failed-key").with("key", key), true),
            None => ("sixball-failed".into(), true),
        },
        (Mode::Versus(versus), _) if versus.is_between_rounds() => (verdict_of_round(&game), true),
        _ if game.people() == 2 => (
            Phrase::new("sixball-both-keys")
                .with("first", keys_of(LEFT_HAND, &keymap))
                .with("second", keys_of(RIGHT_HAND, &keymap)),
            false,
        ),
        (Mode::Versus(versus), _) if versus.is_getting_ready() => ("sixball-get-ready".into(), true),
        (_, Device::Keyboard) if game.wells()[0].tally().pieces < FIRST_PIECES => (keys_of(RIGHT_HAND, &keymap), false),
        (_, Device::Mouse) => ("sixball-by-mouse".into(), false),
        (_, Device::Touch) => ("sixball-by-touch".into(), false),
        (_, Device::Keyboard | Device::Pad) => ("sixball-aim".into(), false),
    };
}
