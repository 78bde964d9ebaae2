//! What the players can press. There are two sets of keys; a lone player may use either.

use bevy::prelude::{GamepadButton as Pad, KeyCode as Key};
use masume_shell::prelude::*;

use crate::rules::{Mode, Move, Side, Sixball};

/// The controls of one set, in the order of [`MOVES`].
type Set = [Control; 6];

const MOVES: [Move; 6] = [
    Move::Shift(Side::Left),
    Move::Shift(Side::Right),
    Move::Turn(Side::Left),
    Move::Turn(Side::Right),
    Move::SoftDrop(true),
    Move::HardDrop,
];

/// The right-hand keys, the mouse and the pad.
pub(super) const RIGHT_HAND: Set = [
    Control::new("sixball-left").key(Key::ArrowLeft).pad(Pad::DPadLeft).shifting(0),
    Control::new("sixball-right").key(Key::ArrowRight).pad(Pad::DPadRight).shifting(0),
    Control::new("sixball-turn-back").key(Key::Slash).pad(Pad::East).on_screen(),
    Control::new("sixball-turn").key(Key::ArrowUp).right_click().pad(Pad::South).on_screen(),
    Control::new("sixball-soft").key(Key::ArrowDown).pad(Pad::DPadDown),
    Control::new("sixball-drop").key(Key::Enter).key(Key::ShiftRight).pad(Pad::DPadUp).on_screen(),
];

/// What the right-hand keys are called between two people.
const AS_SECOND_PERSON: [&str; 6] = [
    "sixball-second-left",
    "sixball-second-right",
    "sixball-second-turn-back",
    "sixball-second-turn",
    "sixball-second-soft",
    "sixball-second-drop",
];

/// The left-hand keys. Between two people, these are the left well's.
pub(super) const LEFT_HAND: Set = [
    Control::new("sixball-other-left").key(Key::KeyA).shifting(1),
    Control::new("sixball-other-right").key(Key::KeyD).shifting(1),
    Control::new("sixball-other-turn-back").key(Key::KeyQ),
    Control::new("sixball-other-turn").key(Key::KeyW).key(Key::KeyX),
    Control::new("sixball-other-soft").key(Key::KeyS),
    Control::new("sixball-other-drop").key(Key::Space),
];

pub(super) const UNDO: Control = controls::undo("sixball-undo").letter('u');

pub(super) const ALL: [Control; 13] = {
    let ([a, b, c, d, e, f], [g, h, i, j, k, l]) = (RIGHT_HAND, LEFT_HAND);
    [a, b, c, d, e, f, UNDO, g, h, i, j, k, l]
};

/// The well that a press is for, and what it does there.
pub(super) fn meaning_of(Pressed { control, pad }: Pressed, game: &Sixball) -> Option<(usize, Move)> {
    let is_in = |set: Set| set.iter().position(|&own| own == control);
    let (is_right_hand, index) =
        is_in(RIGHT_HAND).map(|index| (true, index)).or(is_in(LEFT_HAND).map(|index| (false, index)))?;
    // The first pad is the second person's, as the first is then at the keyboard. A second pad is the first person's.
    let is_second_person = game.people() == 2 && pad.map_or(is_right_hand, |pad| pad == 0);
    Some((is_second_person.into(), MOVES[index]))
}

pub(super) fn state_of(game: &Sixball, control: Control) -> Option<ControlState> {
    let is_ready = match (&game.mode, control) {
        (Mode::Puzzle(puzzle), UNDO) => puzzle.can_undo(),
        (_, UNDO) => return None,
        _ if game.people() == 1 && LEFT_HAND.contains(&control) => return None,
        (Mode::Puzzle(puzzle), _) if puzzle.is_failed() => false,
        _ => !game.is_over(),
    };
    let of_second_person = RIGHT_HAND.iter().position(|&own| own == control).filter(|_| game.people() == 2);
    Some(ControlState { label: of_second_person.map_or(control.id, |index| AS_SECOND_PERSON[index]), is_ready })
}
