//! What the player can press. The editor's controls share the keys of play's, so that a pad has enough buttons.

use bevy::prelude::{GamepadButton as Pad, KeyCode};
use masume_grid::Corners;
use masume_shell::{
    input::controls::{self, DOWN, LEFT, RIGHT, UP},
    prelude::{Control, ControlState},
};

use crate::rules::{Colour, Editor, Phase, Polyomino};

const PLAY: &str = "polyomino-battle";
const EDITOR: &str = "polyomino-editor";

pub(super) const SELECT: Control =
    Control::new("polyomino-select").key(KeyCode::Space).key(KeyCode::Enter).pad(Pad::South);
pub(super) const BACK: Control = controls::undo("polyomino-back");

pub(super) const NEXT: Control = Control::new("polyomino-next").key(KeyCode::Tab).pad(Pad::RightTrigger).only_in(PLAY);
pub(super) const TURN: Control =
    Control::new("polyomino-turn").key(KeyCode::KeyR).right_click().pad(Pad::West).on_screen().only_in(PLAY);
pub(super) const CANCEL: Control =
    Control::new("polyomino-cancel").letter('x').pad(Pad::East).on_screen().only_in(PLAY);
pub(super) const HINT: Control = controls::hint("polyomino-hint").only_in(PLAY);
pub(super) const ATTACK: Control =
    Control::new("polyomino-attack").key(KeyCode::KeyQ).pad(Pad::LeftTrigger2).on_screen().only_in(PLAY);
pub(super) const BLAST: Control =
    Control::new("polyomino-blast").key(KeyCode::KeyE).pad(Pad::RightTrigger2).on_screen().only_in(PLAY);

const BACK_TO_EDITOR: Control = controls::BACK_TO_EDITOR.only_in(PLAY);

pub(super) const REDO: Control = controls::redo("polyomino-redo").only_in(EDITOR);
pub(super) const CORNERS: Control =
    Control::new("polyomino-corners").key(KeyCode::KeyR).right_click().pad(Pad::West).only_in(EDITOR);
pub(super) const RANDOM: Control =
    Control::new("polyomino-do-random").key(KeyCode::KeyE).pad(Pad::RightTrigger2).only_in(EDITOR);
pub(super) const CLEAR: Control = Control::new("polyomino-do-clear").letter('x').pad(Pad::North).only_in(EDITOR);
pub(super) const FIGHT: Control = controls::try_it("polyomino-do-fight").key(KeyCode::KeyQ).only_in(EDITOR);
const PANEL: Control = controls::PANEL.only_in(EDITOR);

pub(super) const ALL: [Control; 19] = [
    UP,
    DOWN,
    LEFT,
    RIGHT,
    SELECT,
    NEXT,
    TURN,
    BACK,
    CANCEL,
    HINT,
    ATTACK,
    BLAST,
    REDO,
    CORNERS,
    RANDOM,
    CLEAR,
    FIGHT,
    BACK_TO_EDITOR,
    PANEL,
];

pub(super) fn state_of(game: &Polyomino, control: Control) -> Option<ControlState> {
    let (label, is_ready) = match (game, control.mode) {
        (Polyomino::Editor(editor), None | Some(EDITOR)) => in_editor(editor, control),
        (Polyomino::Editor(_), _) | (_, Some(EDITOR)) => return None,
        (Polyomino::Zen(_), _) if [NEXT, ATTACK, BLAST].contains(&control) => return None,
        _ => in_play(game, control),
    };
    Some(ControlState { label, is_ready })
}

fn in_editor(editor: &Editor, control: Control) -> (&'static str, bool) {
    match control {
        SELECT => ("polyomino-do-paint", true),
        CORNERS if editor.corners() == Corners::Tight => ("polyomino-do-wide", true),
        CORNERS => ("polyomino-do-tight", true),
        BACK => ("polyomino-do-undo", editor.can_undo()),
        REDO => (control.id, editor.can_redo()),
        CLEAR | FIGHT => (control.id, editor.drawing().cells().next().is_some()),
        _ => (control.id, true),
    }
}

fn in_play(game: &Polyomino, control: Control) -> (&'static str, bool) {
    let has_stroke = (0..3).filter_map(|pad| game.canvas(pad)).any(|(_, stroke)| stroke.head().is_some());
    let is_charged = |colour| {
        game.battle().is_some_and(|battle| {
            *battle.phase() == Phase::Fighting && battle.meters().is_full(colour, battle.numbers())
        })
    };
    match control {
        UP | DOWN | LEFT | RIGHT => (control.id, true),
        SELECT => ("polyomino-do-begin", true),
        TURN if matches!(game.phase(), Some(Phase::Stamping(_))) => ("polyomino-do-turn", true),
        TURN => ("polyomino-do-swap", has_stroke),
        BACK => ("polyomino-do-back", has_stroke),
        CANCEL => ("polyomino-do-cancel", has_stroke),
        ATTACK => ("polyomino-do-attack", is_charged(Colour::Red)),
        BLAST => ("polyomino-do-blast", is_charged(Colour::Blue)),
        _ => (control.id, (0..3).any(|pad| game.canvas(pad).is_some())),
    }
}
