//! Keys, pad and pointer pick a square and play it.

use bevy::prelude::*;
use masume_shell::prelude::*;

use super::{Geometry, SCREEN, Thoughts, advice::hint, interval::Interval};
use crate::rules::{Action, Phase, Position, Reversi, Square};

pub(super) const PLACE: Control =
    Control::new("reversi-place").key(KeyCode::Space).key(KeyCode::Enter).pad(GamepadButton::South);
pub(super) const NEXT: Control = Control::new("reversi-next").letter('n').pad(GamepadButton::West).repeating();
pub(super) const UNDO: Control = controls::undo("reversi-undo");
pub(super) const REDO: Control = controls::redo("reversi-redo");

pub(super) const HINT: Control = controls::hint("reversi-hint");
pub(super) const REVIEW: Control =
    Control::new("reversi-review").letter('r').pad(GamepadButton::LeftTrigger2).on_screen().in_result();

pub(super) const PLAY_STAGE: Control =
    controls::try_it("reversi-save-and-play").key(KeyCode::KeyQ).only_in("reversi-editor");

pub(super) const CONTROLS: [Control; 14] = {
    use controls::{BACK_TO_EDITOR, DOWN, HURRY, LEFT, PANEL, RIGHT, UP};
    [UP, DOWN, LEFT, RIGHT, PLACE, NEXT, HINT, UNDO, REDO, REVIEW, PLAY_STAGE, BACK_TO_EDITOR, PANEL, HURRY]
};

/// What `control` is called in `game` and whether it would do anything, unless it has no use there.
pub(super) fn state_of(control: Control, game: &Reversi) -> Option<ControlState> {
    let (is_editor, is_review) = (game.editor().is_some(), game.review().is_some());
    let (label, is_ready) = match control {
        HINT | REVIEW | controls::HURRY if is_editor => return None,
        PLACE | NEXT | HINT | UNDO | REDO | controls::HURRY if is_review => return None,
        controls::PANEL if !is_editor && !is_review => return None,
        PLAY_STAGE if !is_editor => return None,
        NEXT if is_editor => ("reversi-next-brush", true),
        PLACE if is_editor => ("reversi-paint", true),
        REVIEW if is_review => ("reversi-back", true),
        HINT => (control.id, game.phase() == Phase::Person),
        UNDO => (control.id, game.can_undo()),
        REDO => (control.id, game.can_redo()),
        controls::HURRY => (control.id, game.phase() != Phase::Over),
        _ => (control.id, true),
    };
    Some(ControlState { label, is_ready })
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Selection>().add_systems(OnEnter(SCREEN), reset::<Selection>);
    app.add_systems(
        Update,
        (follow_pointer, offer_a_square, follow_controls, step_through_review)
            .chain()
            .in_set(GameSystems::Input)
            .run_if(in_state(SCREEN)),
    );
}

/// The square that the person is pointing at.
#[derive(Resource, Default)]
pub(super) struct Selection {
    pub square: Option<Square>,
    /// The turn in which a square was last offered.
    offered_in: Option<Position>,
    /// The turn in which it last went to a hint.
    hinted_in: Option<Position>,
}

pub(super) fn is_between_rounds(game: &Reversi) -> bool {
    game.phase() == Phase::Over && game.has_next_round()
}

/// A disc is placed on release, so that a finger can see a move before it makes it.
fn follow_pointer(
    mut pointer: MessageReader<Pointer>,
    (game, interval): (Res<Playing<Reversi>>, Res<Interval>),
    mut selection: ResMut<Selection>,
    mut actions: ResMut<Actions<Reversi>>,
) {
    for &Pointer { phase, at } in pointer.read().filter(|_| game.editor().is_none()) {
        let square = Square::at(Geometry::of(game.position()).cell_at(at))
            .filter(|&square| game.position().squares().contains(square));
        selection.square = square.filter(|_| !matches!(phase, PointerPhase::Left | PointerPhase::Cancelled));
        match (phase, square) {
            (PointerPhase::Released, Some(_)) if interval.is_shown(&game) => actions.push(Action::NextRound),
            _ if is_between_rounds(&game) => {}
            (PointerPhase::Released, Some(square)) => actions.push(Action::Place(square)),
            _ => {}
        }
    }
}

/// With keys or a pad, each turn starts on the legal square nearest to the last one. A hint offers its own.
fn offer_a_square(
    game: Res<Playing<Reversi>>,
    (keymap, thoughts): (Res<Keymap>, Res<Thoughts>),
    mut selection: ResMut<Selection>,
) {
    let position = *game.position();
    let is_new_turn = selection.offered_in != Some(position);
    if game.phase() == Phase::Person && keymap.has_cursor() && (is_new_turn || selection.square.is_none()) {
        let distance = |square: &Square| selection.square.map(|last| last.pos().king_distance(square.pos()));
        (selection.square, selection.offered_in) = (position.legal_moves().iter().min_by_key(distance), Some(position));
    }
    if let Some(best) = hint(&game, &thoughts).filter(|_| selection.hinted_in != Some(position)) {
        (selection.square, selection.hinted_in) = (Some(best.square), Some(position));
    }
}

fn follow_controls(
    mut pressed: MessageReader<Pressed>,
    (game, interval): (Res<Playing<Reversi>>, Res<Interval>),
    mut selection: ResMut<Selection>,
    mut actions: ResMut<Actions<Reversi>>,
    mut cues: MessageWriter<Cue>,
) {
    let position = game.position();
    for &Pressed { control, .. } in pressed.read() {
        let before = selection.square;
        match (control, controls::direction_of(control), before) {
            (REVIEW, ..) => {
                actions.push_unplayed(Action::Review(game.review().is_none().then_some(game.history().len())));
            }
            (HINT, ..) => actions.push(Action::Hint),
            _ if game.review().is_some() => {}
            (UNDO, ..) => actions.push(Action::Undo),
            (REDO, ..) => actions.push(Action::Redo),
            _ if game.editor().is_some() => {}
            (PLACE, ..) if interval.is_shown(&game) => actions.push(Action::NextRound),
            _ if is_between_rounds(&game) => {}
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

/// Left and right go by a move, and up and down by a round, as in the list of moves.
fn step_through_review(
    mut pressed: MessageReader<Pressed>,
    game: Res<Playing<Reversi>>,
    mut actions: ResMut<Actions<Reversi>>,
) {
    let ways =
        pressed.read().filter_map(|press| controls::direction_of(press.control)).map(masume_grid::Direction::offset);
    let steps: i32 = ways.map(|(x, y)| x + y * game.seats().len() as i32).sum();
    if let Some(review) = game.review().filter(|_| steps != 0) {
        actions.push_unplayed(Action::Review(Some(review.shown.saturating_add_signed(steps as isize))));
    }
}
