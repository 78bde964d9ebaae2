//! Keys, pads and the pointer handle the pieces.

use bevy::prelude::*;
use masume_shell::{input::Held, prelude::*};

use super::{
    SCREEN,
    controls::{UNDO, meaning_of},
    scene::Site,
};
use crate::rules::{Action, Move, Side, Sixball};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (follow_pointer, follow_controls).chain().in_set(GameSystems::Input).run_if(in_state(SCREEN)),
    );
}

fn follow_controls(
    mut pressed: MessageReader<Pressed>,
    held: Res<Held>,
    game: Res<Playing<Sixball>>,
    mut actions: ResMut<Actions<Sixball>>,
) {
    for &press in pressed.read() {
        match meaning_of(press, &game) {
            Some((_, Move::SoftDrop(_))) => {}
            Some((well, action)) => actions.push(Action::Move(well, action)),
            None if press.control == UNDO => actions.push(Action::Undo),
            None => {}
        }
    }
    for (well, state) in game.wells().iter().enumerate().take(game.people()) {
        let is_held = held.iter().any(|press| meaning_of(press, &game) == Some((well, Move::SoftDrop(true))));
        if is_held != state.is_soft_dropping() && game.is_in_play() {
            actions.push(Action::Move(well, Move::SoftDrop(is_held)));
        }
    }
}

/// The piece follows the mouse, and a click drops it. A finger hides the well, so it drags the piece and a tap turns it.
fn follow_pointer(
    mut pointer: MessageReader<Pointer>,
    (game, keymap): (Res<Playing<Sixball>>, Res<Keymap>),
    mut touched_column: Local<Option<i32>>,
    mut actions: ResMut<Actions<Sixball>>,
) {
    // Between two people the pointer is the second's, like the rest of the right hand's controls.
    let well = game.people() - 1;
    let site = Site::of(&game, well);
    for &Pointer { phase, at } in pointer.read().filter(|pointer| site.inside().inflate(40.0).contains(pointer.at)) {
        let (column, mut push) = (site.column_at(at), |action| actions.push(Action::Move(well, action)));
        match (phase, keymap.device) {
            (PointerPhase::Pressed, Device::Touch) => *touched_column = Some(column),
            (PointerPhase::Released, Device::Touch) if touched_column.take().is_some() => push(Move::Turn(Side::Right)),
            (PointerPhase::Moved, _) if *touched_column != Some(column) => {
                *touched_column = None;
                push(Move::ShiftTo(column));
            }
            (PointerPhase::Pressed, _) => [Move::ShiftTo(column), Move::HardDrop].into_iter().for_each(push),
            _ => {}
        }
    }
}
