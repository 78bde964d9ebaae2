//! A game's options, beside a picture of the game that they would start and the best result with them.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Rect, vec2};

use crate::{
    assets::Content,
    draw::Sketch,
    flow::{Dialog, Dialogs, Request},
    game::{Answers, Games, Options},
    look::Look,
    records::Records,
    settings::Settings,
    store::Disk,
    text::Phrase,
    ui::{Button, Pages, ROW},
};

const ABOUT_HEIGHT: f32 = 46.0;
const BEST_HEIGHT: f32 = 32.0;
const LEAST_HEIGHT: f32 = 280.0;

/// The game that some options start: its picture, and the id of its table of records.
pub(super) struct Opening {
    options: Options,
    sketch: Sketch,
    table: Option<String>,
}

pub(super) fn show(
    dialogs: Res<Dialogs>,
    games: Res<Games>,
    content: Res<Content>,
    (mut settings, mut disk): (ResMut<Settings>, ResMut<Disk>),
    look: Res<Look>,
    (mut records, mut opening): (Local<Records>, Local<Option<Opening>>),
    mut pages: Pages,
) {
    let Some(Dialog::Setup(id)) = dialogs.top() else { return };
    let Some(game) = games.get(id) else { return };
    if dialogs.is_changed() {
        *records = Records::load(&mut disk.now());
    }
    let answers = Answers::nearest(game.questions, content.files(), &settings.options_of(id));

    // Starting a game can take longer than a frame should.
    opening.take_if(|old| {
        old.options != answers.options() || dialogs.is_changed() || content.is_changed() || look.is_changed()
    });
    let Opening { sketch, table, .. } = &*opening.get_or_insert_with(|| {
        let (sketch, table) = (game.opening)(&answers.options(), content.files(), &look);
        Opening { options: answers.options(), sketch, table }
    });

    pages.dialog("setup", game.descriptor.name(), 880.0, |page| {
        page.accent = page.look.accent_of(id);
        // In a low window the rows close up, so that Start stays in view.
        let (count, below) = (answers.0.len() as f32, ABOUT_HEIGHT + BEST_HEIGHT + ROW);
        let pitch = ((page.dialog_room() - below) / count).clamp(ROW - 6.0, ROW + 8.0);
        let height = (count * pitch + below).max(LEAST_HEIGHT);
        let (picture, rows) = page.card_and_rows(height);
        page.picture(picture.shrink(12.0), sketch);
        if let Some(table) = table {
            let line = rows.with_min_y(rows.bottom() - ROW - BEST_HEIGHT).with_max_y(rows.bottom() - ROW);
            let best = records.best(&game.descriptor, |id| id == table);
            page.label(line.shrink2(vec2(4.0, 0.0)), Align::Min, best, page.detail().coloured(page.accent));
        }

        // It comes first so that it has the focus: Enter starts the game as it stands.
        if page.button(rows.with_min_y(rows.bottom() - ROW), Button::new("setup-start").primary()) {
            page.request(Request::New(id, None));
        }
        let mut row = Rect::from_min_size(rows.min, vec2(rows.width(), (pitch - 4.0).min(ROW)));
        let first_about = answers.0.first().and_then(|(question, chosen)| question.choices[*chosen].about.clone());
        let mut about = None;
        for (question, chosen) in &answers.0 {
            let labels: Vec<Phrase> = question.choices.iter().map(|choice| choice.label.clone()).collect();
            if let Some(picked) = page.chooser(row, &question.id, question.label.clone(), &labels, *chosen) {
                settings.game_mut(id).options.set(&question.id, &question.choices[picked].id);
            }
            about = about.or(question.choices[*chosen].about.clone().filter(|_| page.has_focus(&question.id)));
            row = row.translate(vec2(0.0, pitch));
        }
        page.paragraph(
            row.shrink2(vec2(4.0, 0.0)),
            Align::Min,
            about.or(first_about).unwrap_or_else(|| game.descriptor.tagline()),
            page.detail(),
        );
    });
}
