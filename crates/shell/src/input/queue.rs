//! Reads every device into one queue, in the order that things happened.

use std::collections::VecDeque;

use bevy::{
    input::{
        gamepad::GamepadButtonStateChangedEvent,
        keyboard::{Key, KeyboardInput},
        touch::TouchPhase,
    },
    prelude::*,
    window::WindowEvent,
};

use super::{
    Binding, Device, Keymap, PointerPhase,
    keymap::{key_name, learn_label},
};
use crate::settings::Settings;

/// How far the stick is pushed to press a direction, and how far back it comes to let go.
const STICK_PRESS: f32 = 0.6;
const STICK_RELEASE: f32 = 0.4;

/// Something that can be held down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    /// A key, and the Latin letter that it stands for.
    Key(KeyCode, Option<char>),
    RightClick,
    /// A button, and the number of its pad.
    Pad(GamepadButton, u8),
    /// The on-screen button of the control with this id.
    Button(&'static str),
}

impl Input {
    pub fn matches(self, binding: Binding) -> bool {
        match (self, binding) {
            (Self::Key(key, _), Binding::Key(bound)) => key == bound,
            (Self::Key(_, letter), Binding::Letter(bound)) => letter == Some(bound),
            (Self::RightClick, Binding::RightClick) => true,
            (Self::Pad(button, _), Binding::Pad(bound)) => button == bound,
            _ => false,
        }
    }

    pub(super) fn pad(self) -> Option<u8> {
        if let Self::Pad(_, number) = self { Some(number) } else { None }
    }

    /// A key is the same key even if Shift changed its letter between press and release.
    pub(super) fn is_same_as(self, other: Self) -> bool {
        match (self, other) {
            (Self::Key(key, _), Self::Key(other, _)) => key == other,
            _ => self == other,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Queued {
    Down(Input),
    Up(Input),
    /// The mouse or the first finger, at a place in the window.
    Pointer(PointerPhase, Vec2),
    /// Releases will not arrive: the window lost focus, or a pad was unplugged.
    ReleaseAll,
}

/// Input that has not been routed yet.
#[derive(Resource, Default)]
pub(crate) struct InputQueue {
    pub(super) events: VecDeque<Queued>,
    cursor: Vec2,
    finger: Option<u64>,
    modifiers: Vec<KeyCode>,
    stick: Vec<(Entity, GamepadButton)>,
}

impl InputQueue {
    /// Queues a press or a release.
    pub fn set(&mut self, input: Input, is_down: bool) {
        self.events.push_back(if is_down { Queued::Down(input) } else { Queued::Up(input) });
    }

    fn point(&mut self, phase: PointerPhase) {
        self.events.push_back(Queued::Pointer(phase, self.cursor));
    }

    fn holds_any(&self, keys: &[KeyCode]) -> bool {
        self.modifiers.iter().any(|held| keys.contains(held))
    }
}

const SHIFTS: [KeyCode; 2] = [KeyCode::ShiftLeft, KeyCode::ShiftRight];
/// Keys pressed with these are meant for the desktop: Alt+F4 must not turn the overlays on.
const DESKTOP_MODIFIERS: [KeyCode; 4] = [KeyCode::AltLeft, KeyCode::AltRight, KeyCode::SuperLeft, KeyCode::SuperRight];

pub(super) fn read_window(
    mut events: MessageReader<WindowEvent>,
    mut queue: ResMut<InputQueue>,
    mut keymap: ResMut<Keymap>,
    mut settings: ResMut<Settings>,
) {
    for event in events.read() {
        match event {
            WindowEvent::KeyboardInput(key) if !key.repeat => read_key(key, &mut queue, &mut keymap, &mut settings),
            WindowEvent::CursorMoved(moved) if queue.finger.is_none() && moved.position != queue.cursor => {
                keymap.device = Device::Mouse;
                queue.cursor = moved.position;
                queue.point(PointerPhase::Moved);
            }
            WindowEvent::CursorLeft(_) => queue.point(PointerPhase::Left),
            WindowEvent::MouseButtonInput(click) if click.button == MouseButton::Left => {
                keymap.device = Device::Mouse;
                queue.point(if click.state.is_pressed() { PointerPhase::Pressed } else { PointerPhase::Released });
            }
            WindowEvent::MouseButtonInput(click) if click.button == MouseButton::Right => {
                queue.set(Input::RightClick, click.state.is_pressed());
            }
            WindowEvent::TouchInput(touch) if queue.finger.is_none_or(|finger| finger == touch.id) => {
                keymap.device = Device::Touch;
                queue.cursor = touch.position;
                queue.finger = matches!(touch.phase, TouchPhase::Started | TouchPhase::Moved).then_some(touch.id);
                let phases: &[PointerPhase] = match touch.phase {
                    TouchPhase::Started => &[PointerPhase::Pressed],
                    TouchPhase::Moved => &[PointerPhase::Moved],
                    TouchPhase::Ended => &[PointerPhase::Released, PointerPhase::Left],
                    TouchPhase::Canceled => &[PointerPhase::Cancelled],
                };
                phases.iter().for_each(|&phase| queue.point(phase));
            }
            WindowEvent::WindowFocused(focus) if !focus.focused => {
                (queue.finger, queue.modifiers) = (None, Vec::new());
                queue.events.push_back(Queued::ReleaseAll);
            }
            _ => {}
        }
    }
}

fn read_key(event: &KeyboardInput, queue: &mut InputQueue, keymap: &mut Keymap, settings: &mut ResMut<Settings>) {
    let (key, is_down) = (event.key_code, event.state.is_pressed());
    if SHIFTS.contains(&key) || DESKTOP_MODIFIERS.contains(&key) {
        queue.modifiers.retain(|&held| held != key);
        queue.modifiers.extend(is_down.then_some(key));
    }
    if is_down && queue.holds_any(&DESKTOP_MODIFIERS) {
        return;
    }
    let typed = match &event.logical_key {
        Key::Character(typed) => typed.as_str(),
        _ => "",
    };
    if is_down {
        keymap.device = Device::Keyboard;
        if !typed.is_empty() && !queue.holds_any(&SHIFTS) {
            learn_label(settings, key, typed);
        }
    }
    // A layout with no Latin letters, such as Russian, has the US ones printed on its keys as well.
    let name = key_name(key);
    let latin = if typed.is_ascii() { typed } else { name.strip_prefix("Key").unwrap_or("") };
    let letter = latin.chars().next().filter(char::is_ascii_alphabetic);
    queue.set(Input::Key(key, letter.map(|letter| letter.to_ascii_lowercase())), is_down);
}

pub(super) fn read_pads(
    mut buttons: MessageReader<GamepadButtonStateChangedEvent>,
    pads: Query<(Entity, &Gamepad)>,
    window: Option<Single<&Window, With<bevy::window::PrimaryWindow>>>,
    mut queue: ResMut<InputQueue>,
    mut keymap: ResMut<Keymap>,
    mut plugged_in: Local<Vec<Entity>>,
) {
    let mut changes: Vec<_> =
        buttons.read().map(|event| (event.entity, event.button, event.state.is_pressed())).collect();
    let mut pushed = Vec::new();
    for (entity, pad) in &pads {
        for (button, way) in [
            (GamepadButton::DPadUp, Vec2::Y),
            (GamepadButton::DPadDown, Vec2::NEG_Y),
            (GamepadButton::DPadLeft, Vec2::NEG_X),
            (GamepadButton::DPadRight, Vec2::X),
        ] {
            let was_pushed = queue.stick.contains(&(entity, button));
            let is_pushed = pad.left_stick().dot(way) > if was_pushed { STICK_RELEASE } else { STICK_PRESS };
            pushed.extend(is_pushed.then_some((entity, button)));
            changes.extend((is_pushed != was_pushed).then_some((entity, button, is_pushed)));
        }
    }
    queue.stick = pushed;
    // A pad that is unplugged never reports its releases.
    if plugged_in.extract_if(.., |&mut entity| !pads.contains(entity)).count() > 0 {
        queue.events.push_back(Queued::ReleaseAll);
    }
    for (entity, _) in &pads {
        if !plugged_in.contains(&entity) {
            plugged_in.push(entity);
        }
    }

    // Pads report to every program, but they are meant for the one in front.
    let has_focus = window.is_none_or(|window| window.focused);
    for (entity, button, is_down) in changes.into_iter().filter(|_| has_focus) {
        if is_down {
            keymap.device = Device::Pad;
            keymap.pad_vendor = pads.get(entity).ok().and_then(|(_, pad)| pad.vendor_id());
        }
        let number = plugged_in.iter().position(|&pad| pad == entity).unwrap_or(0);
        queue.set(Input::Pad(button, number as u8), is_down);
    }
}
