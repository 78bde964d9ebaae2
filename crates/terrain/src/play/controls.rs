//! What the player can press, and what that does to the settings.

use bevy::prelude::{GamepadButton as Pad, KeyCode as Key, *};
use masume_shell::{flow::Request, prelude::*};

use super::{SCREEN, dialogs};
use crate::rules::{Action, Event, Terrain};

/// Left, right, up and down.
pub(super) const LOOK: [Control; 4] = [
    Control::new("terrain-look-left").key(Key::ArrowLeft).pad(Pad::DPadLeft),
    Control::new("terrain-look-right").key(Key::ArrowRight).pad(Pad::DPadRight),
    Control::new("terrain-look-up").key(Key::ArrowUp).pad(Pad::DPadUp),
    Control::new("terrain-look-down").key(Key::ArrowDown).pad(Pad::DPadDown),
];
/// Ahead, left, back and right.
pub(super) const GO: [Control; 4] = [
    Control::new("terrain-go-ahead").key(Key::KeyW),
    Control::new("terrain-go-left").key(Key::KeyA),
    Control::new("terrain-go-back").key(Key::KeyS),
    Control::new("terrain-go-right").key(Key::KeyD),
];
pub(super) const ZOOM_IN: Control =
    Control::new("terrain-zoom-in").key(Key::KeyE).key(Key::Equal).pad(Pad::RightTrigger2).on_screen();
pub(super) const ZOOM_OUT: Control =
    Control::new("terrain-zoom-out").key(Key::KeyQ).key(Key::Minus).pad(Pad::LeftTrigger2).on_screen();
/// While it is held, the pointer and the keys that look pan.
pub(super) const PAN: Control = Control::new("terrain-pan").right_click().key(Key::ShiftLeft).pad(Pad::South);
pub(super) const CAMERA: Control = controls::view("terrain-camera");
pub(super) const MAP: Control = controls::map("terrain-map");
pub(super) const REROLL: Control = Control::new("terrain-reroll").key(Key::Space).letter('n').pad(Pad::LeftThumb);
pub(super) const UNDO: Control = controls::undo("terrain-undo");
pub(super) const REDO: Control = controls::redo("terrain-redo");
pub(super) const REPLAY: Control = Control::new("terrain-replay").letter('p');
pub(super) const EXPORT: Control = Control::new("terrain-export").letter('x').pad(Pad::RightThumb).on_screen();

pub(super) const ALL: [Control; 19] = {
    let ([a, b, c, d], [e, f, g, h]) = (LOOK, GO);
    [a, b, c, d, e, f, g, h, PAN, ZOOM_IN, ZOOM_OUT, CAMERA, MAP, REROLL, REPLAY, UNDO, REDO, controls::PANEL, EXPORT]
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (follow_controls.in_set(GameSystems::Input), sound.in_set(GameSystems::React)).run_if(in_state(SCREEN)),
    );
}

fn follow_controls(
    mut pressed: MessageReader<Pressed>,
    mut actions: ResMut<Actions<Terrain>>,
    mut requests: MessageWriter<Request>,
) {
    for press in pressed.read() {
        match press.control {
            REROLL => actions.push(Action::Reroll),
            UNDO => actions.push(Action::Undo),
            REDO => actions.push(Action::Redo),
            REPLAY => actions.push(Action::ToggleReplay),
            EXPORT => _ = requests.write(Request::Open(dialogs::EXPORT)),
            _ => {}
        }
    }
}

fn sound(mut events: MessageReader<Happened<Terrain>>, mut cues: MessageWriter<Cue>) {
    cues.write_batch(events.read().map(|event| match event.0 {
        Event::Replaced => Cue::new("terrain/land"),
        Event::Undone => Cue::new("terrain/undo"),
        Event::Stepped(step) => Cue::new("terrain/step").climbing(step as u32),
    }));
}
