//! One kind of file that an editor makes, and the widgets that every editor has for it.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Rect};
use masume_content::{Files, Format, Slot};

use crate::{
    draw::Sketch,
    flow::{Dialog, Request},
    look::Look,
    screens::shelf,
    text::Phrase,
    ui::{Button, Page, UiSystems, columns},
};

/// Where an editor keeps the files that it makes, and what they are called.
pub struct Shelf<T> {
    /// They lie among the built-in files of their kind.
    pub slot: Slot<T>,
    /// What stands before the number in the id of each.
    pub prefix: &'static str,
    /// The message that names one, with its `$number`.
    pub name: &'static str,
    /// The message that says one was kept, with its `$name`.
    pub saved: &'static str,
}

impl<T> Shelf<T> {
    /// What the file `id` is called: by its `own_message` if it has one, by the player's name for it or its number if it
    /// was made, or else by `id`.
    pub fn name_of(&self, id: &str, own_message: Option<String>) -> Phrase {
        match (own_message, self.number_of(id)) {
            (Some(message), _) => Phrase::new(message),
            (None, Some(number)) => Phrase::new(self.name).with("number", number).unless_named(self.slot.path(id)),
            (None, None) => id.to_owned().into(),
        }
    }

    fn number_of(&self, id: &str) -> Option<u32> {
        id.strip_prefix(self.prefix)?.parse().ok()
    }

    /// The dialog in which the player names and removes them.
    pub const fn dialog(&self) -> Dialog {
        Dialog::Own(self.name)
    }

    /// Draws `save` in `row`, beside a button that opens the [`dialog`](Self::dialog). Says whether `save` was pressed.
    pub fn buttons(&self, page: &mut Page, row: Rect, save: Button) -> bool {
        let places: Vec<_> = columns(row, 2, 8.0).collect();
        let is_pressed = page.button(places[0], save.small());
        if page.button(places[1], Button::new("shelf-open").small()) {
            page.request(Request::Open(self.dialog()));
        }
        is_pressed
    }
}

impl<T: Format> Shelf<T> {
    /// Gives `app` the [`dialog`](Self::dialog), which shows a [framed](Sketch::framed) `picture` of each file.
    pub fn add_dialog(&'static self, app: &mut App, picture: fn(&T, &Files, &Look) -> Sketch) {
        app.add_systems(EguiPrimaryContextPass, shelf::show(self, picture).in_set(UiSystems::Dialog));
    }

    /// All files of this kind, with their ids. The made ones come last.
    pub fn all<'a>(&self, files: &'a Files) -> impl Iterator<Item = (&'a str, &'a T)> + use<'a, T> {
        let mut all: Vec<_> = files.all(self.slot).collect();
        all.sort_by_key(|(id, _)| self.number_of(id));
        all.into_iter()
    }

    /// Draws a choice among all files of this kind, built in or made. Gives the one that was just chosen.
    ///
    /// It is labelled with the message `id`. It stands at the file that `is_in_editor`, or else at the message `unsaved`.
    pub fn chooser<'a>(
        &self,
        (page, row): (&mut Page, Rect),
        [id, unsaved]: [&'static str; 2],
        files: &'a Files,
        name_of: impl Fn(&str) -> Phrase,
        is_in_editor: impl Fn(&T) -> bool,
    ) -> Option<&'a T> {
        let (mut labels, all): (Vec<_>, Vec<_>) = self.all(files).map(|(id, file)| (name_of(id), file)).unzip();
        let current = all.iter().rposition(|&file| is_in_editor(file)).unwrap_or_else(|| {
            labels.push(unsaved.into());
            all.len()
        });
        let chosen = all.get(page.chooser(row, id, id, &labels, current)?)?;
        if current == all.len() {
            page.tell("shelf-replaced");
        }
        Some(chosen)
    }
}
