//! Copying the current game's code, and entering another.

use bevy::prelude::*;
use bevy_egui::{EguiClipboard, egui::Align};

use crate::{
    assets::Content,
    flow::{Dialogs, Request},
    game::{CodeError, GameCode, Games, Session},
    notice::Notice,
    ui::{Button, Pages, ROW, columns},
};

const LONGEST_CODE: usize = 200;

#[derive(Default)]
pub(super) struct Form {
    typed: String,
    error: Option<CodeError>,
}

pub(super) fn show(
    (games, content, dialogs, session): (Res<Games>, Res<Content>, Res<Dialogs>, Option<Res<Session>>),
    mut clipboard: ResMut<EguiClipboard>,
    mut notices: MessageWriter<Notice>,
    mut form: Local<Form>,
    mut pages: Pages,
) {
    if dialogs.is_changed() {
        *form = default();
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
                clipboard.set_text(&session.run.code);
                notices.write(Notice::info("notice-copied"));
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
                form.typed = clipboard.get_text().unwrap_or_default().trim().chars().take(LONGEST_CODE).collect();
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
