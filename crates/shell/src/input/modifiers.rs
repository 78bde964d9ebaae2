//! Tells egui which modifiers a key was pressed with.
//!
//! `bevy_egui` gives every key of a frame the modifiers that the frame ended with, so a quick Ctrl+V would type a "v".

use bevy::{
    input::keyboard::{Key, KeyboardFocusLost, KeyboardInput},
    prelude::*,
};
use bevy_egui::{EguiInputSet, input::ModifierKeysState};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, report_those_of_the_last_key.in_set(EguiInputSet::InitReading));
}

fn report_those_of_the_last_key(
    (mut keys, mut focus_lost): (MessageReader<KeyboardInput>, MessageReader<KeyboardFocusLost>),
    mut held: Local<ModifierKeysState>,
    mut reported: ResMut<ModifierKeysState>,
) {
    if focus_lost.read().count() > 0 {
        *held = default();
    }
    let mut at_last_key = None;
    for KeyboardInput { logical_key, state, .. } in keys.read() {
        match logical_key {
            Key::Shift => held.shift = state.is_pressed(),
            Key::Control => held.ctrl = state.is_pressed(),
            Key::Alt => held.alt = state.is_pressed(),
            Key::Super | Key::Meta => held.win = state.is_pressed(),
            _ if state.is_pressed() => at_last_key = Some(*held),
            _ => {}
        }
    }
    *reported = at_last_key.unwrap_or(*held);
}
