//! Copying the current game's code, and entering another.

use bevy::prelude::*;
use bevy_egui::egui::Align;

use crate::{
    assets::Content,
    flow::{Dialogs, Pasted, Request},
    game::{CodeError, GameCode, Games, Session},
    platform,
    ui::{Button, Pages, ROW, columns},
};

const LONGEST_CODE: usize = 400;

#[derive(Default)]
pub(super) struct Form {
    typed: String,
    error: Option<CodeError>,
}

pub(super) fn show(
    (games, content, dialogs, session): (Res<Games>, Res<Content>, Res<Dialogs>, Option<Res<Session>>),
    mut pasted: MessageReader<Pasted>,
    mut form: Local<Form>,
    mut pages: Pages,
) {
    if dialogs.is_changed() {
        *form = default();
        pasted.clear();
    }
    if let Some(Pasted(text)) = pasted.read().last() {
        *form = Form { typed: text.trim().chars().take(LONGEST_CODE).collect(), error: None };
    }
    pages.dialog("code", "menu-code", 620.0, |page| {
        page.prose(Align::Min, "code-about", page.detail());
        if let Some(session) = &session {
            let (code, button) = page.row(ROW).split_left_right_at_fraction(0.76);
            page.label(
                code.with_max_x(code.right() - 10.0),
                Align::Min,
                session.run.code.clone(),
                page.body().coloured(page.accent),
            );
            if page.button(button, Button::new("code-copy")) {
                page.request(Request::Copy(platform::invitation(&session.run.code)));
            }
            page.row(6.0);
        }

        let before = form.typed.clone();
        let row = page.row(ROW);
        let mut is_sent = page.field(row, "code-field", &mut form.typed, LONGEST_CODE);
        for (index, rect) in columns(page.row(ROW), 2, 8.0).enumerate() {
            if index == 1 {
                is_sent |= page.button(rect, Button::new("menu-play").primary());
            } else if page.button(rect, Button::new("code-paste")) {
                page.request(Request::Paste);
            }
        }
        if form.typed != before {
            form.error = None;
        }
        match is_sent.then(|| GameCode::read(&form.typed, &games, content.files())) {
            Some(Ok(code)) => page.request(Request::Code(code)),
            Some(Err(error)) => {
                page.cue("refuse");
                form.error = Some(error);
            }
            None => {}
        }
        if let Some(error) = &form.error {
            page.prose(Align::Min, error.phrase(), page.detail().coloured(page.look.danger));
        }
    });
}
