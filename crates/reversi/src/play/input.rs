//! Keys, pad and pointer pick a square and play it.

use bevy::prelude::*;
use masume_shell::prelude::*;

use super::{Geometry, SCREEN};
use crate::rules::{Action, Phase, Position, Reversi, Square};

pub(super) const PLACE: Control =
    Control::new("reversi-place").key(KeyCode::Enter).key(KeyCode::Space).pad(GamepadButton::South);
pub(super) const NEXT: Control = Control::new("reversi-next").key(KeyCode::Tab).pad(GamepadButton::West).repeating();
pub(super) const UNDO: Control =
    Control::new("reversi-undo").letter('z').pad(GamepadButton::LeftTrigger).repeating().on_screen();
pub(super) const REDO: Control =
    Control::new("reversi-redo").letter('y').pad(GamepadButton::RightTrigger).repeating().on_screen();

pub(super) const CONTROLS: [Control; 9] =
    [controls::UP, controls::DOWN, controls::LEFT, controls::RIGHT, PLACE, NEXT, UNDO, REDO, controls::HURRY];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Selection>()
        .add_systems(OnEnter(SCREEN), |mut selection: ResMut<Selection>| *selection = default());
    app.add_systems(
        Update,
        (follow_pointer, offer_a_square, follow_controls).chain().in_set(GameSystems::Input).run_if(in_state(SCREEN)),
    );
}

/// The square that the person is pointing at.
#[derive(Resource, Default)]
pub(super) struct Selection {
    pub square: Option<Square>,
    /// The turn in which a square was last offered.
    offered_in: Option<Position>,
}

/// A disc is placed on release, so that a finger can see a move before it makes it.
fn follow_pointer(
    mut pointer: MessageReader<Pointer>,
    game: Res<Playing<Reversi>>,
    mut selection: ResMut<Selection>,
    mut actions: ResMut<Actions<Reversi>>,
) {
    for &Pointer { phase, at } in pointer.read() {
        let square = Square::at(Geometry::of(game.position()).cell_at(at))
            .filter(|&square| game.position().squares().contains(square));
        selection.square = square.filter(|_| !matches!(phase, PointerPhase::Left | PointerPhase::Cancelled));
        if let (PointerPhase::Released, Some(square)) = (phase, square) {
            actions.push(Action::Place(square));
        }
    }
}

/// With keys or a pad, each turn starts on the legal square nearest to the last one.
fn offer_a_square(game: Res<Playing<Reversi>>, keymap: Res<Keymap>, mut selection: ResMut<Selection>) {
    let position = *game.position();
    let is_new_turn = selection.offered_in != Some(position);
    if game.phase() == Phase::Person
        && matches!(keymap.device, Device::Keyboard | Device::Pad)
        && (is_new_turn || selection.square.is_none())
    {
        let distance = |square: &Square| selection.square.map(|last| last.pos().king_distance(square.pos()));
        *selection =
            Selection { square: position.legal_moves().iter().min_by_key(distance), offered_in: Some(position) };
    }
}

fn follow_controls(
    mut pressed: MessageReader<Pressed>,
    game: Res<Playing<Reversi>>,
    mut selection: ResMut<Selection>,
    mut actions: ResMut<Actions<Reversi>>,
    mut cues: MessageWriter<Cue>,
) {
    let position = game.position();
    for &Pressed { control, .. } in pressed.read() {
        let before = selection.square;
        match (control, controls::direction_of(control), before) {
            (UNDO, ..) => actions.push(Action::Undo),
            (REDO, ..) => actions.push(Action::Redo),
            (PLACE, _, Some(square)) => actions.push(Action::Place(square)),
            (NEXT, ..) => {
                let legal = || position.legal_moves().iter();
                selection.square = legal().find(|&square| Some(square) > before).or(legal().next());
            }
            (_, Some(direction), Some(square)) => {
                let mut ahead = position.board().ray(square.pos(), direction).filter_map(Square::at);
                selection.square = ahead.find(|&square| position.squares().contains(square)).or(before);
            }
            _ => {}
        }
        if selection.square != before {
            cues.write(Cue::new("focus"));
        }
    }
}
