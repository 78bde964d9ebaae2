//! Naming what was made in an editor, removing it, and putting it back.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Rect, vec2};
use masume_content::{Files, Format, Source};

use crate::{
    assets::{Shelf, Workshop},
    draw::Sketch,
    flow::{Dialogs, Request},
    look::Look,
    text::Phrase,
    ui::{Button, Page, Pages, ROW},
};

const LONGEST_NAME: usize = 24;
const HEIGHT: f32 = 230.0;

/// The shelf as it was when the dialog opened, so that nothing moves under the pointer.
#[derive(Default)]
pub(crate) struct Opened {
    /// The id and the text of each file, from the newest.
    stock: Vec<(String, String)>,
    shown: usize,
    picture: Option<Sketch>,
}

/// The system that shows the dialog of `shelf`.
pub(crate) fn show<T: Format>(
    shelf: &'static Shelf<T>,
    picture_of: fn(&T, &Files, &Look) -> Sketch,
) -> impl Fn(Res<Dialogs>, Workshop, Local<Opened>, Pages) {
    move |dialogs, mut workshop, mut opened, mut pages| {
        if dialogs.top() != Some(shelf.dialog()) {
            return;
        }
        let opened = &mut *opened;
        if dialogs.is_changed() {
            let mut stock = workshop.stock(shelf);
            stock.reverse();

            *opened = Opened { stock, ..default() };
        }
        pages.dialog("shelf", "shelf-title", 820.0, |page| {
            let Some((id, text)) = opened.stock.get(opened.shown) else {
                return page.prose(Align::Min, "shelf-empty", page.body());
            };
            let (frame, rows) = page.card_and_rows(HEIGHT);
            let path = shelf.slot.path(id);
            // A removed file is no longer among the assets, so each is read from its text.
            let read = || T::read(&Source { path: &path, bytes: text.as_bytes(), builtin: None });
            let draw = || read().map_or_default(|file| picture_of(&file, workshop.files(), page.look));
            page.picture(frame.shrink(12.0), opened.picture.get_or_insert_with(draw));
            if workshop.label(&path).is_removed {
                page.fill(frame.shrink(6.0), 12.0, page.look.background.with_alpha(0.7));
                page.label(frame, Align::Center, "shelf-gone", page.body());
            }
            show_rows(page, rows, shelf, &mut workshop, opened);
        });
    }
}

fn show_rows<T>(page: &mut Page, room: Rect, shelf: &Shelf<T>, workshop: &mut Workshop, opened: &mut Opened) {
    let row = |index: f32| room.with_max_y(room.top() + ROW).translate(vec2(0.0, index * (ROW + 8.0)));
    let (id, text) = &opened.stock[opened.shown];
    let path = shelf.slot.path(id);
    let label = workshop.label(&path);
    let mut name = label.name.clone();
    // It comes first so that it has the focus: a name can be typed at once.
    if page.field(row(1.0), "shelf-name", &mut name, LONGEST_NAME) {
        page.request(Request::Close);
    }
    if name != label.name {
        workshop.rename(&path, name);
    }

    let listed = |(id, _): &(String, String)| match workshop.label(&shelf.slot.path(id)).is_removed {
        true => Phrase::new("shelf-removed").with("name", shelf.name_of(id, None)),
        false => shelf.name_of(id, None),
    };
    let names: Vec<_> = opened.stock.iter().map(listed).collect();
    let place = Phrase::new("shelf-which").with("number", opened.shown + 1).with("count", names.len());
    let chosen = page.chooser(row(0.0), "shelf-which", place, &names, opened.shown);

    let button = Button::saying("shelf-remove", if label.is_removed { "shelf-put-back" } else { "shelf-remove" });
    match page.button(row(2.0), button.alarmed(!label.is_removed)) {
        true if label.is_removed => workshop.put_back(&path, text),
        true => workshop.remove(&path),
        false => {}
    }
    page.paragraph(row(3.0).shrink2(vec2(4.0, 0.0)), Align::Min, "shelf-about", page.detail());

    if let Some(chosen) = chosen {
        (opened.shown, opened.picture) = (chosen, None);
    }
}
