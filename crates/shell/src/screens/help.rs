//! The illustrated how-to-play, and the keys.

use bevy::prelude::*;
use bevy_egui::egui::Align;

use crate::{
    flow::{Dialogs, Request},
    game::{Games, Lesson, Session},
    input::{Control, controls},
    look::Look,
    ui::{Button, Page, Pages, ROW, TextSize, columns},
};

const PICTURE_HEIGHT: f32 = 150.0;

pub(super) fn show(
    games: Res<Games>,
    session: Option<Res<Session>>,
    (dialogs, look): (Res<Dialogs>, Res<Look>),
    mut lessons: Local<Vec<Lesson>>,
    mut pages: Pages,
) {
    let game = session.as_ref().and_then(|session| games.get(session.descriptor.id));
    if let Some((game, session)) = game.zip(session.as_ref()).filter(|_| dialogs.is_changed() || look.is_changed()) {
        *lessons =
            session.lessons_for_state.map_or_else(|| (game.lessons)(&session.run.options, &look), |own| own(&look));
    }
    let title = game.map_or("menu-help".into(), |game| game.descriptor.name());
    pages.dialog("help", title, if game.is_some() { 980.0 } else { 620.0 }, |page| {
        // It has the focus, so a page that scrolls opens where it is.
        if page.layout.is_narrow() {
            close_button(page);
        }
        match game {
            Some(game) => {
                match &lessons[..] {
                    [] => page.prose(Align::Min, game.descriptor.tagline(), page.body()),
                    lessons if page.layout.is_narrow() => lessons.chunks(1).for_each(|one| show_lessons(page, one)),
                    lessons => show_lessons(page, lessons),
                }
                let in_this_mode = session.iter().flat_map(|session| &session.controls);
                show_keys(page, &in_this_mode.map(|&(control, state)| (control, state.label)).collect::<Vec<_>>());
            }
            None => {
                page.prose(Align::Min, "help-launcher", page.body());
                show_keys(page, &controls::GENERAL.map(|control| (control, control.id)));
            }
        }
        if !page.layout.is_narrow() {
            close_button(page);
        }
    });
}

fn close_button(page: &mut Page) {
    let row = page.row(ROW);
    if page.button(row.shrink2([(row.width() - 240.0) / 2.0, 0.0].into()), Button::new("help-close").primary()) {
        page.request(Request::Close);
    }
}

fn show_lessons(page: &mut Page, lessons: &[Lesson]) {
    const GAP: f32 = 16.0;
    let ink = page.ink(TextSize::Small, page.look.text);
    let pictures =
        page.row(PICTURE_HEIGHT.min(page.layout.screen.height() * if page.layout.is_narrow() { 0.12 } else { 0.2 }));
    let mut tallest = 0f32;
    for (rect, lesson) in columns(pictures, lessons.len(), GAP).zip(lessons) {
        page.card(rect, page.look.background);
        page.picture(rect.shrink(12.0), &lesson.picture);
        let below = rect.translate([0.0, rect.height() + 10.0].into()).shrink2([4.0, 0.0].into());
        tallest = tallest.max(page.paragraph(below, Align::Min, lesson.words.clone(), ink).height());
    }
    page.row(tallest + 12.0);
}

/// Lists what the device in use has a key for. Directions share one entry.
fn show_keys(page: &mut Page, all: &[(Control, &'static str)]) {
    const ARROWS: [Control; 4] = [controls::UP, controls::DOWN, controls::LEFT, controls::RIGHT];
    let hinted = all.iter().filter_map(|&(control, label)| {
        Some((ARROWS.iter().any(|arrow| arrow.id == label), page.keymap.hint(control)?, label))
    });
    let (arrows, others): (Vec<_>, Vec<_>) = hinted.partition(|&(is_arrow, ..)| is_arrow);
    let arrows = arrows.into_iter().map(|(_, key, _)| key).collect::<Vec<_>>().join(" ");
    let others = others.into_iter().map(|(_, key, label)| (key, label));
    let entries: Vec<_> = (!arrows.is_empty()).then_some((arrows, "hint-move")).into_iter().chain(others).collect();

    let width_of =
        |(key, meaning): &(String, &'static str)| page.keycap_width(key) + 7.0 + page.width_of(*meaning, page.detail());
    let widest = entries.iter().map(width_of).fold(1.0, f32::max);
    let across = (((page.ui.available_width() + 14.0) / (widest + 14.0)) as usize).clamp(1, 6);
    for line in entries.chunks(across) {
        for (place, (key, meaning)) in columns(page.row(22.0), across, 14.0).zip(line) {
            let cap = page.keycap(place.left_center(), key, page.look.text);
            page.label(place.with_min_x(cap.right() + 7.0), Align::Min, *meaning, page.detail());
        }
    }
    page.row(2.0);
}
