//! The bindings in force, and what to call them on the device in use.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::{Binding, Bindings, Control};
use crate::{settings::Settings, text::Phrase};

const SONY: u16 = 0x054c;
const NINTENDO: u16 = 0x057e;

/// What the player last touched. Hints follow it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(missing_docs, reason = "devices name themselves")]
pub enum Device {
    #[default]
    Mouse,
    Keyboard,
    Touch,
    Pad,
}

/// The bindings in force.
#[derive(Resource, Default)]
pub struct Keymap {
    /// What the player last touched.
    pub device: Device,
    /// The USB vendor of the last pad, which says what is printed on its buttons.
    pub(super) pad_vendor: Option<u16>,
    /// Whether a side panel has the keys, so that those which confirm press no control.
    pub(crate) is_confirm_taken: bool,
    rebound: BTreeMap<String, Bindings>,
    key_labels: BTreeMap<String, String>,
}

impl Keymap {
    /// What `control` is bound to.
    pub fn bindings(&self, control: Control) -> Bindings {
        self.rebound.get(control.id).copied().unwrap_or(control.defaults)
    }

    /// What to press for `control` on the device in use, if anything.
    pub fn hint(&self, control: Control) -> Option<String> {
        let [first, second, pad] = self.bindings(control);
        let binding = match self.device {
            Device::Mouse | Device::Keyboard => first.or(second),
            Device::Pad => pad,
            Device::Touch => None,
        };
        let confirms = |binding: &Binding| {
            matches!(binding, Binding::Key(KeyCode::Enter | KeyCode::Space) | Binding::Pad(GamepadButton::South))
        };
        binding.filter(|binding| !(self.is_confirm_taken && confirms(binding))).map(|binding| self.label(binding))
    }

    /// Whether the device in use moves a cursor step by step, and does not point.
    pub fn has_cursor(&self) -> bool {
        matches!(self.device, Device::Keyboard | Device::Pad)
    }

    /// The [`hint`](Self::hint), for advice that has other words for the mouse and touch.
    pub fn prompt(&self, control: Control) -> Option<Phrase> {
        let label = self.hint(control).filter(|_| self.has_cursor())?;
        // An arrow is drawn on a key cap, but must be a word in a sentence.
        let is_arrow = ["Up", "Down", "Left", "Right"].contains(&label.as_str());
        Some(if is_arrow { Phrase::new(format!("key-{}", label.to_lowercase())) } else { label.into() })
    }

    /// Those of `others` that `binding` presses as well as `control`.
    pub fn conflicts(&self, control: Control, binding: Binding, others: &[Control]) -> Vec<Control> {
        let is_pad = |binding| matches!(binding, Binding::Pad(_));
        let is_same = |other: Binding| is_pad(other) == is_pad(binding) && self.label(other) == self.label(binding);
        let shares = |other: &Control| self.bindings(*other).into_iter().flatten().any(is_same);
        let meets = |other: &Control| other.mode.zip(control.mode).is_none_or(|(its, own)| its == own);
        others.iter().copied().filter(|other| other.id != control.id).filter(meets).filter(shares).collect()
    }

    /// What is printed on a key or button.
    pub fn label(&self, binding: Binding) -> String {
        match binding {
            Binding::Letter(letter) => letter.to_uppercase().collect(),
            Binding::Key(key) => self.key_labels.get(&key_name(key)).cloned().unwrap_or_else(|| us_label(key)),
            Binding::RightClick => "Right-click".to_owned(),
            Binding::Pad(button) => pad_label(button, self.pad_vendor),
        }
    }
}

pub(super) fn follow_settings(settings: Res<Settings>, mut keymap: ResMut<Keymap>) {
    keymap.rebound.clone_from(&settings.bindings);
    keymap.key_labels.clone_from(&settings.key_labels);
}

/// Remembers what a key typed. The window system has no way to ask what the layout is.
pub(super) fn learn_label(settings: &mut ResMut<Settings>, key: KeyCode, typed: &str) {
    let (name, label) = (key_name(key), typed.to_uppercase());
    let known = settings.key_labels.get(&name).cloned().unwrap_or_else(|| us_label(key));
    let depends_on_layout = name.starts_with("Key") || (us_label(key).len() == 1 && !name.starts_with("Digit"));
    if depends_on_layout
        && known != label
        && label.chars().all(|symbol| symbol.is_ascii_graphic() || ('¡'..='ſ').contains(&symbol))
    {
        settings.key_labels.insert(name, label);
    }
}

pub(super) fn key_name(key: KeyCode) -> String {
    format!("{key:?}")
}

fn us_label(key: KeyCode) -> String {
    let name = key_name(key);
    match key {
        KeyCode::Escape => "Esc",
        KeyCode::ArrowUp => "Up",
        KeyCode::ArrowDown => "Down",
        KeyCode::ArrowLeft => "Left",
        KeyCode::ArrowRight => "Right",
        KeyCode::Backquote => "`",
        KeyCode::Backslash => "\\",
        KeyCode::BracketLeft => "[",
        KeyCode::BracketRight => "]",
        KeyCode::Comma => ",",
        KeyCode::Equal => "=",
        KeyCode::Minus => "-",
        KeyCode::Period => ".",
        KeyCode::Quote => "'",
        KeyCode::Semicolon => ";",
        KeyCode::Slash => "/",
        KeyCode::ShiftLeft => "L Shift",
        KeyCode::ShiftRight => "R Shift",
        KeyCode::ControlLeft => "L Ctrl",
        KeyCode::ControlRight => "R Ctrl",
        _ => return name.trim_start_matches("Key").trim_start_matches("Digit").replace("Numpad", "Num "),
    }
    .to_owned()
}

fn pad_label(button: GamepadButton, vendor: Option<u16>) -> String {
    let [xbox, sony, nintendo] = match button {
        GamepadButton::South => ["A", "Cross", "B"],
        GamepadButton::East => ["B", "Circle", "A"],
        GamepadButton::West => ["X", "Square", "Y"],
        GamepadButton::North => ["Y", "Triangle", "X"],
        GamepadButton::LeftTrigger => ["LB", "L1", "L"],
        GamepadButton::RightTrigger => ["RB", "R1", "R"],
        GamepadButton::LeftTrigger2 => ["LT", "L2", "ZL"],
        GamepadButton::RightTrigger2 => ["RT", "R2", "ZR"],
        GamepadButton::LeftThumb => ["LS", "L3", "LS"],
        GamepadButton::RightThumb => ["RS", "R3", "RS"],
        GamepadButton::Start => ["Start", "Options", "+"],
        GamepadButton::Select => ["Back", "Share", "-"],
        GamepadButton::DPadUp => ["Up"; 3],
        GamepadButton::DPadDown => ["Down"; 3],
        GamepadButton::DPadLeft => ["Left"; 3],
        GamepadButton::DPadRight => ["Right"; 3],
        other => return format!("{other:?}"),
    };
    match vendor {
        Some(SONY) => sony,
        Some(NINTENDO) => nintendo,
        _ => xbox,
    }
    .to_owned()
}
