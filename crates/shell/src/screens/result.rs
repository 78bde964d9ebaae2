//! The end of a game, beside its final board.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Rect, vec2};

use crate::{
    flow::{Dialog, HasLauncher, Request},
    game::{Ending, Session, Verdict},
    records::Records,
    settings::Settings,
    store::Disk,
    text::Phrase,
    ui::{Button, Depth, Page, Pages, ROW, columns},
};

const PADDING: f32 = 22.0;
const LONGEST_NAME: usize = 20;

pub(super) fn show(
    (session, launcher): (Res<Session>, Option<Res<HasLauncher>>),
    (mut settings, mut disk): (ResMut<Settings>, ResMut<Disk>),
    mut height: Local<f32>,
    mut pages: Pages,
) {
    let Some(ending) = session.result() else { return };
    pages.show(Depth::Screen, Some("result"), |page| {
        let room =
            page.layout.result.shrink(14.0).translate(vec2(if page.layout.is_narrow() { 0.0 } else { -6.0 }, 4.0));
        let card =
            Rect::from_center_size(room.center(), vec2(room.width(), (*height + 2.0 * PADDING).min(room.height())));
        page.card(card, page.look.surface);
        *height = page.column(card.shrink(PADDING), |page| {
            show_outcome(page, &session, ending);
            let name_row = ending.rank.map(|_| page.row(ROW));

            // The buttons come before the name, so that Enter plays on.
            let row = page.row(ROW);
            let first = if ending.sequel.is_some() { "result-next" } else { "result-again" };
            if page.button(row, Button::new(first).primary()) {
                page.request(
                    ending
                        .sequel
                        .clone()
                        .map_or(Request::PlayAgain, |options| Request::Start(session.descriptor.id, options)),
                );
            }
            if let Some(row) = ending.sequel.as_ref().map(|_| page.row(ROW))
                && page.button(row, Button::new("result-again"))
            {
                page.request(Request::PlayAgain);
            }
            if let Some(row) = session.run.trial.as_ref().map(|_| page.row(ROW))
                && page.button(row, Button::new("menu-editor"))
            {
                page.request(Request::BackToEditor);
            }
            for (control, state) in session.controls.iter().filter(|(control, _)| control.is_in_result) {
                let (row, id) = (page.row(ROW), format!("result/{}", control.id));
                page.button_for(*control, row, Button::saying(id, state.label));
            }
            let mut others = vec![(if launcher.is_some() { "result-menu" } else { "menu-quit" }, Request::Leave)];
            others.extend(
                session
                    .descriptor
                    .is_scored
                    .then_some(("menu-records", Request::Open(Dialog::Records(session.descriptor.id)))),
            );
            for (rect, (label, request)) in columns(page.row(ROW), others.len(), 8.0).zip(others) {
                if page.button(rect, Button::new(label)) {
                    page.request(request);
                }
            }

            if !page.layout.is_narrow() {
                let hints = page.row(26.0);
                page.menu_hints(hints, false);
            }

            let Some(row) = name_row else { return };
            let mut name = settings.name.clone();
            if page.field(row, "result-name", &mut name, LONGEST_NAME) {
                page.move_focus_to(first);
            }
            if name != settings.name {
                settings.name.clone_from(&name);
                let run = session.run.id;
                disk.later(move |store| Records::rename(store, run, &name));
            }
        });
    });
}

fn show_outcome(page: &mut Page, session: &Session, Ending { outcome, rank, .. }: &Ending) {
    let colour = if outcome.verdict == Verdict::Won { page.accent } else { page.look.text };
    let row = page.row(48.0);
    page.label(row, Align::Center, outcome.headline.clone(), page.title().coloured(colour));
    page.standings(&outcome.standings);
    page.row(2.0);
    let (standing, ink) = match (session.run.unranked, rank) {
        _ if !session.has_records || (rank.is_some() && outcome.score == 0) => return,
        (_, Some(1)) => (Phrase::new("result-best"), page.body().coloured(page.accent)),
        (_, Some(rank)) => (Phrase::new("result-rank").with("rank", *rank), page.body().coloured(page.accent)),
        (Some(reason), None) => (Phrase::new("status-unranked-because").with("reason", reason.phrase()), page.detail()),
        (None, None) => (Phrase::new("result-no-rank"), page.detail()),
    };
    page.prose(Align::Center, standing, ink);
}
