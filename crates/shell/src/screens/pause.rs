//! The pause menu.

use bevy::prelude::*;
use bevy_egui::egui::Align;

use crate::{
    flow::{Dialog, HasLauncher, Request},
    game::Session,
    text::Phrase,
    ui::{Button, Pages, ROW, columns},
};

pub(super) fn show(session: Res<Session>, launcher: Option<Res<HasLauncher>>, mut pages: Pages) {
    let id = session.descriptor.id;
    let button = |label| Button::saying(label, session.descriptor.wording(label));
    let open = |label, dialog| (button(label), Request::Open(dialog));
    let mut rows = vec![
        vec![(button("menu-restart"), Request::Restart), open("menu-new-game", Dialog::Setup(id))],
        vec![open("menu-help", Dialog::Help), open("menu-code", Dialog::Code)],
        vec![open("menu-settings", Dialog::Settings), open("menu-debug", Dialog::Debug)],
        vec![(button(if launcher.is_some() { "menu-launcher" } else { "menu-quit" }), Request::Leave)],
    ];
    if session.has_older {
        rows.insert(1, vec![open("menu-earlier", Dialog::Earlier(id))]);
    } else if session.has_previous {
        rows.insert(1, vec![(button("menu-previous"), Request::Previous(id))]);
    }
    if session.run.trial.is_some() {
        rows.insert(0, vec![(button("menu-editor"), Request::BackToEditor)]);
    }
    pages.dialog("pause", "pause-title", 440.0, |page| {
        let row = page.row(ROW);
        if page.button(row, button("menu-resume").primary()) {
            page.request(Request::Close);
        }
        for (control, state) in session.controls.iter().filter(|(control, state)| control.is_in_pause && state.is_ready)
        {
            let row = page.row(ROW);
            if page.button(row, Button::saying(format!("pause/{}", control.id), state.label)) {
                page.request(Request::Close);
                page.tap(*control);
            }
        }
        for row in rows {
            for (rect, (button, request)) in columns(page.row(ROW), row.len(), 8.0).zip(row) {
                if page.button(rect, button) {
                    page.request(request);
                }
            }
        }
        let note = session.unranked().map_or(session.descriptor.wording("pause-saved"), |reason| {
            Phrase::new("status-unranked-because").with("reason", reason.phrase())
        });
        if session.ending.is_none() {
            page.prose(Align::Center, note, page.detail());
        }
    });
}
