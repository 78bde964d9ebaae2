//! The top ten of each mode and difficulty.

use bevy::prelude::*;
use bevy_egui::egui::{Align, vec2};

use crate::{
    flow::{Dialog, Dialogs, Request},
    game::{Entry, Games, Session},
    records::{Records, Table},
    store::Disk,
    text::Phrase,
    ui::{Button, Page, Pages, ROW},
};

/// The tables as they were when the dialog opened, most played first, and which is on show.
#[derive(Default)]
pub(super) struct Opened {
    tables: Vec<(String, Table)>,
    shown: usize,
}

pub(super) fn show(
    dialogs: Res<Dialogs>,
    (games, session): (Res<Games>, Option<Res<Session>>),
    mut disk: ResMut<Disk>,
    mut opened: Local<Opened>,
    mut pages: Pages,
) {
    let Some(Dialog::Records(id)) = dialogs.top() else { return };
    let Some(game) = games.get(id) else { return };
    let run = session.map(|session| session.run.id);
    if dialogs.is_changed() {
        let records = Records::load(&mut disk.now());
        let tables: Vec<_> = records.by_use(id).into_iter().map(|(id, table)| (id.clone(), table.clone())).collect();
        let of_this_run = tables.iter().position(|(_, table)| table.best.iter().any(|record| Some(record.run) == run));
        *opened = Opened { tables, shown: of_this_run.unwrap_or(0) };
    }
    pages.dialog("records", Phrase::new("records-title").with("game", game.descriptor.name()), 680.0, |page| {
        page.accent = page.look.accent_of(id);
        let Some((_, table)) = opened.tables.get(opened.shown) else {
            page.prose(Align::Min, "records-none", page.body());
            let row = page.row(ROW);
            if page.button(row, Button::new("menu-play").primary()) {
                page.request(Request::Play(id));
            }
            return;
        };
        let names: Vec<Phrase> = opened.tables.iter().map(|(table, _)| game.name_of_table(table)).collect();
        let row = page.row(ROW);
        let picked = page.chooser(row, "records-table", "records-table", &names, opened.shown);
        show_table(page, game, table, run);
        opened.shown = picked.unwrap_or(opened.shown);
    });
}

fn show_table(page: &mut Page, game: &Entry, table: &Table, run: Option<u64>) {
    page.prose(
        Align::Center,
        Phrase::new("records-wins").with("won", table.won).with("played", table.played),
        page.detail(),
    );
    for (index, record) in table.best.iter().enumerate() {
        let row = page.row(24.0);
        if index % 2 == 0 {
            page.fill(row.expand2(vec2(0.0, 4.0)), 8.0, page.look.raised.with_alpha(0.4));
        }
        if Some(record.run) == run {
            page.ring(row.expand2(vec2(-2.0, 3.0)), 8.0, 1.5, page.accent);
        }
        let part = |from: f32, to: f32| {
            row.with_min_x(row.left() + row.width() * from).with_max_x(row.left() + row.width() * to)
        };
        let name =
            if record.name.trim().is_empty() { Phrase::new("records-nameless") } else { record.name.clone().into() };
        page.label(part(0.0, 0.06), Align::Max, index + 1, page.detail());
        page.label(part(0.1, 0.55), Align::Min, name, page.body());
        page.label(
            part(0.55, 0.77),
            Align::Max,
            game.descriptor.score(record.score),
            page.body().coloured(page.accent),
        );
        page.label(part(0.78, 0.98), Align::Max, record.date.to_string(), page.detail());
    }
}
