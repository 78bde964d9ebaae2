//! Moving about a menu without a pointer.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Rect},
};

use super::UiSystems;
use crate::{flow::Dialogs, input::Input};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Focus>().add_systems(EguiPrimaryContextPass, begin_pass.before(UiSystems::Screen));
}

/// A command to a menu. These keys cannot be rebound, so that nobody is locked out of the settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "commands name themselves")]
pub enum Nav {
    Up,
    Down,
    Left,
    Right,
    Next,
    Enter,
    /// Like [`Nav::Enter`], except in a text field.
    Space,
    Back,
    Number(u8),
}

impl Nav {
    pub(crate) fn of(input: Input) -> Option<Self> {
        use {GamepadButton as Pad, KeyCode as Key};
        const DIGITS: [[KeyCode; 2]; 5] = [
            [Key::Digit1, Key::Numpad1],
            [Key::Digit2, Key::Numpad2],
            [Key::Digit3, Key::Numpad3],
            [Key::Digit4, Key::Numpad4],
            [Key::Digit5, Key::Numpad5],
        ];
        Some(match input {
            Input::Key(Key::ArrowUp, _) | Input::Pad(Pad::DPadUp, _) => Self::Up,
            Input::Key(Key::ArrowDown, _) | Input::Pad(Pad::DPadDown, _) => Self::Down,
            Input::Key(Key::ArrowLeft, _) | Input::Pad(Pad::DPadLeft, _) => Self::Left,
            Input::Key(Key::ArrowRight, _) | Input::Pad(Pad::DPadRight, _) => Self::Right,
            Input::Key(Key::Enter | Key::NumpadEnter, _) | Input::Pad(Pad::South, _) => Self::Enter,
            Input::Key(Key::Escape, _) | Input::Pad(Pad::East, _) => Self::Back,
            Input::Key(Key::Tab, _) => Self::Next,
            Input::Key(Key::Space, _) => Self::Space,
            Input::Key(key, _) => Self::Number(DIGITS.iter().position(|keys| keys.contains(&key))? as u8 + 1),
            _ => return None,
        })
    }

    /// The way on screen, if this is a direction.
    pub(crate) fn way(self) -> Option<egui::Vec2> {
        match self {
            Self::Up => Some(egui::Vec2::UP),
            Self::Down => Some(egui::Vec2::DOWN),
            Self::Left => Some(egui::Vec2::LEFT),
            Self::Right => Some(egui::Vec2::RIGHT),
            _ => None,
        }
    }
}

/// A widget that can be used now.
#[derive(Clone, Debug)]
pub(crate) struct Widget {
    pub id: String,
    pub rect: Rect,
}

/// Which widget the keys and the pad act on.
#[derive(Resource, Default)]
pub struct Focus {
    /// This frame's command, until a widget takes it.
    pub(crate) nav: Option<Nav>,
    /// Whether a text field has the keyboard.
    pub(crate) is_typing: bool,
    /// The widgets that were drawn last, for tests to find.
    pub(crate) widgets: Vec<Widget>,
    /// The menu that was drawn last.
    pub(crate) menu: &'static str,
    /// Whether the focused widget should be scrolled into view.
    pub(super) has_moved: bool,
    /// The focused widget of each open menu.
    pub(super) chosen: HashMap<&'static str, String>,
}

impl Focus {
    /// The id of the focused widget of the menu on show.
    pub fn current(&self) -> Option<&str> {
        self.chosen.get(self.menu).map(String::as_str)
    }

    /// Spends a command that no widget took on moving among the widgets from index `first` on. Says whether it moved.
    pub(super) fn navigate(&mut self, first: usize) -> bool {
        let widgets = &self.widgets[first..];
        let from = widgets.iter().position(|widget| Some(widget.id.as_str()) == self.current());
        let to = match (from, self.nav.take()) {
            (None, _) => widgets.first(),
            (Some(from), Some(Nav::Next)) => widgets.get((from + 1) % widgets.len()),
            (Some(from), Some(nav)) => nav.way().and_then(|way| neighbour(widgets, widgets[from].rect, way)),
            (Some(_), None) => None,
        };
        self.has_moved = to.is_some();
        self.chosen.extend(to.map(|widget| (self.menu, widget.id.clone())));
        self.has_moved && from.is_some()
    }
}

/// The nearest widget in the given way. Going up or down wraps round.
fn neighbour(widgets: &[Widget], from: Rect, way: egui::Vec2) -> Option<&Widget> {
    let across = way.rot90();
    let gap = |to: Rect, axis: egui::Vec2| {
        (to.center() - from.center()).dot(axis) - (to.size() + from.size()).dot(axis.abs()) / 2.0
    };
    let aside =
        |to: Rect| gap(to, across).max(gap(to, -across)).max(0.0) + 0.01 * (to.min - from.min).dot(across).abs();
    let cost = |to: Rect| gap(to, way) + 0.1 * aside(to);
    let nearer = |a: &&Widget, b: &&Widget| cost(a.rect).total_cmp(&cost(b.rect));
    let is_vertical = way.x == 0.0;
    let ahead = widgets.iter().filter(|to| gap(to.rect, way) > -1.0 && (is_vertical || aside(to.rect) < 1.0));
    ahead.min_by(nearer).or_else(|| widgets.iter().filter(|_| is_vertical).min_by(nearer))
}

fn begin_pass(dialogs: Res<Dialogs>, mut focus: ResMut<Focus>, mut under_dialogs: Local<Option<&'static str>>) {
    // A menu that is opened afresh starts at its first widget; one that is come back to does not.
    let last_menu = std::mem::take(&mut focus.menu);
    if dialogs.top().is_some() {
        under_dialogs.get_or_insert(last_menu);
    } else {
        let kept = under_dialogs.take().unwrap_or(last_menu);
        focus.chosen.retain(|&menu, _| menu == kept);
    }
    focus.widgets.clear();
    focus.is_typing = false;
}
