//! What the player can press. At the workshop's bench, the walking keys move a cursor.

use bevy::prelude::{GamepadButton as Pad, KeyCode as Key};
use masume_grid::Direction;
use masume_shell::prelude::{Control, ControlState, Pressed, controls};

use crate::rules::{Labyrinth, Move, Show, Workshop};

const ON_FOOT: &str = "maze-on-foot";
const AT_THE_BENCH: &str = "maze-workshop";

pub(super) const FORWARD: Control = Control::new("maze-forward").key(Key::ArrowUp).key(Key::KeyW).pad(Pad::DPadUp);
const TURN_ABOUT: Control = Control::new("maze-turn-about").key(Key::ArrowDown).key(Key::KeyS).pad(Pad::DPadDown);
const TURN_LEFT: Control = Control::new("maze-turn-left").key(Key::ArrowLeft).key(Key::KeyQ).pad(Pad::DPadLeft);
const TURN_RIGHT: Control = Control::new("maze-turn-right").key(Key::ArrowRight).key(Key::KeyE).pad(Pad::DPadRight);
const STEP_LEFT: Control = Control::new("maze-step-left").key(Key::KeyA).pad(Pad::LeftTrigger).only_in(ON_FOOT);
const STEP_RIGHT: Control = Control::new("maze-step-right").key(Key::KeyD).pad(Pad::RightTrigger).only_in(ON_FOOT);

pub(super) const ACT: Control = Control::new("maze-act").key(Key::Space).pad(Pad::South).on_screen();
pub(super) const VIEW: Control = controls::view("maze-view");
pub(super) const MAP: Control = controls::map("maze-map");
pub(super) const RESET: Control = Control::new("maze-reset").letter('r').pad(Pad::LeftThumb).on_screen();
pub(super) const WALK: Control = controls::try_it("maze-walk").key(Key::Enter).on_screen();
pub(super) const UNDO: Control = controls::undo("maze-undo").only_in(AT_THE_BENCH);
pub(super) const REDO: Control = controls::redo("maze-redo").only_in(AT_THE_BENCH);
pub(super) const PLAY: Control = Control::new("maze-play").letter('p').only_in(AT_THE_BENCH);
pub(super) const STEP: Control = Control::new("maze-step").letter('n').repeating().only_in(AT_THE_BENCH);

pub(super) const ALL: [Control; 17] = [
    FORWARD,
    TURN_LEFT,
    TURN_RIGHT,
    TURN_ABOUT,
    STEP_LEFT,
    STEP_RIGHT,
    ACT,
    VIEW,
    MAP,
    RESET,
    UNDO,
    REDO,
    PLAY,
    STEP,
    controls::HURRY,
    controls::PANEL,
    WALK,
];

/// Each walking control, its move, and the way that it moves the cursor. They are in the order of the buttons on screen.
pub(super) const MOVES: [(Control, Move, Direction); 6] = [
    (TURN_LEFT, Move::TurnLeft, Direction::West),
    (FORWARD, Move::Forward, Direction::North),
    (TURN_RIGHT, Move::TurnRight, Direction::East),
    (STEP_LEFT, Move::StepLeft, Direction::West),
    (TURN_ABOUT, Move::TurnAbout, Direction::South),
    (STEP_RIGHT, Move::StepRight, Direction::East),
];

pub(super) fn meaning_of(control: Control) -> Option<(Move, Direction)> {
    MOVES.into_iter().find(|entry| entry.0 == control).map(|(_, action, way)| (action, way))
}

/// Whether a press counts at the bench. A and D move the cursor there, but their pad buttons undo and redo.
pub(super) fn is_for_the_bench(press: &Pressed) -> bool {
    press.pad.is_none() || press.control.mode != Some(ON_FOOT)
}

pub(super) fn state_of(game: &Labyrinth, control: Control) -> Option<ControlState> {
    if let Some(workshop) = game.bench() {
        return at_the_bench(workshop, control);
    }
    let (label, is_ready) = match (game, control) {
        (Labyrinth::Descent(_), ACT) => ("maze-do-wait", !game.is_over()),
        (Labyrinth::Workshop(_), WALK) => ("maze-do-leave", true),
        // A name typed at the result must not throw it away.
        (Labyrinth::Classic(_) | Labyrinth::Workshop(_), RESET) if !game.is_over() => (control.id, true),
        (_, VIEW | MAP) => (control.id, !game.is_over()),
        _ => (meaning_of(control).and(Some(control.id))?, !game.is_over()),
    };
    Some(ControlState { label, is_ready })
}

pub(super) fn at_the_bench(workshop: &Workshop, control: Control) -> Option<ControlState> {
    let is_running = workshop.show().is_some_and(Show::is_running);
    let has_more = workshop.show().is_some_and(|show| !show.is_done());
    let (label, is_ready) = match control {
        FORWARD => (controls::UP.id, true),
        TURN_ABOUT => (controls::DOWN.id, true),
        TURN_LEFT => (controls::LEFT.id, true),
        TURN_RIGHT => (controls::RIGHT.id, true),
        ACT => ("maze-do-paint", true),
        UNDO => (control.id, workshop.can_undo()),
        REDO => (control.id, workshop.can_redo()),
        PLAY if is_running => ("maze-do-hold", true),
        PLAY | STEP => (control.id, has_more),
        controls::HURRY => (control.id, is_running),
        WALK | controls::PANEL => (control.id, true),
        _ => return None,
    };
    Some(ControlState { label, is_ready })
}
