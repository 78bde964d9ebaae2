//! What the player can press. The editor gives the battle's controls other jobs, so that a pad has enough buttons.

use bevy::prelude::{GamepadButton as Pad, KeyCode};
use masume_grid::Corners;
use masume_shell::prelude::{Control, ControlState, controls::*};

use crate::rules::{Colour, Phase, Polyomino};

pub(super) const SELECT: Control =
    Control::new("polyomino-select").key(KeyCode::Space).key(KeyCode::Enter).pad(Pad::South);
pub(super) const NEXT: Control = Control::new("polyomino-next").key(KeyCode::Tab).pad(Pad::RightTrigger);
pub(super) const TURN: Control =
    Control::new("polyomino-turn").key(KeyCode::KeyR).right_click().pad(Pad::West).on_screen();
pub(super) const BACK: Control = undo("polyomino-back");
pub(super) const CANCEL: Control = Control::new("polyomino-cancel").letter('x').pad(Pad::East).on_screen();
pub(super) const HINT: Control = hint("polyomino-hint");
pub(super) const ATTACK: Control =
    Control::new("polyomino-attack").key(KeyCode::KeyQ).pad(Pad::LeftTrigger2).on_screen();
pub(super) const BLAST: Control =
    Control::new("polyomino-blast").key(KeyCode::KeyE).pad(Pad::RightTrigger2).on_screen();

pub(super) const ALL: [Control; 12] = [UP, DOWN, LEFT, RIGHT, SELECT, NEXT, TURN, BACK, CANCEL, HINT, ATTACK, BLAST];

pub(super) fn state_of(game: &Polyomino, control: Control) -> Option<ControlState> {
    let has_stroke = (0..3).filter_map(|pad| game.canvas(pad)).any(|(_, stroke)| stroke.head().is_some());
    let (label, is_ready) = match (game, control) {
        (_, UP | DOWN | LEFT | RIGHT) => (control.id, true),

        (Polyomino::Editor(_), SELECT) => ("polyomino-do-paint", true),
        (Polyomino::Editor(editor), TURN) if editor.corners() == Corners::Tight => ("polyomino-do-wide", true),
        (Polyomino::Editor(_), TURN) => ("polyomino-do-tight", true),
        (Polyomino::Editor(editor), BACK) => ("polyomino-do-undo", editor.can_undo()),
        (Polyomino::Editor(editor), CANCEL) => ("polyomino-do-clear", editor.drawing().trimmed().is_some()),
        (Polyomino::Editor(editor), ATTACK) => ("polyomino-do-fight", editor.drawing().trimmed().is_some()),
        (Polyomino::Editor(_), BLAST) => ("polyomino-do-random", true),
        (Polyomino::Editor(_), _) | (Polyomino::Zen(_), NEXT | ATTACK | BLAST) => return None,

        (Polyomino::Battle(battle), TURN) if matches!(battle.phase(), Phase::Stamping(_)) => {
            ("polyomino-do-turn", true)
        }
        (Polyomino::Battle(battle), ATTACK | BLAST) => {
            let (label, colour) = if control == ATTACK {
                ("polyomino-do-attack", Colour::Red)
            } else {
                ("polyomino-do-blast", Colour::Blue)
            };
            (label, *battle.phase() == Phase::Fighting && battle.meters().is_full(colour, battle.numbers()))
        }
        (_, SELECT) => ("polyomino-do-begin", true),
        (_, TURN) => ("polyomino-do-swap", has_stroke),
        (_, BACK) => ("polyomino-do-back", has_stroke),
        (_, CANCEL) => ("polyomino-do-cancel", has_stroke),
        _ => (control.id, (0..3).any(|pad| game.canvas(pad).is_some())),
    };
    Some(ControlState { label, is_ready })
}
