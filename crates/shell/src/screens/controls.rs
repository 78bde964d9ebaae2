//! Rebinding, with conflicts shown.

use bevy::prelude::*;
use bevy_egui::egui::Align;
use masume_content::Bounded;

use crate::{
    game::{Games, Session},
    input::{Capture, Control, Repeat, controls},
    settings::Settings,
    text::Phrase,
    ui::{Button, Page, Pages, ROW, columns},
};

const ROW_HEIGHT: f32 = 32.0;
const LABEL_SHARE: f32 = 0.4;

pub(super) fn show(
    (games, session): (Res<Games>, Option<Res<Session>>),
    (mut settings, mut capture): (ResMut<Settings>, ResMut<Capture>),
    mut chosen: Local<Option<usize>>,
    mut pages: Pages,
) {
    let of_games = games.iter().map(|game| (game.descriptor.name(), game.descriptor.controls));
    let (names, groups): (Vec<Phrase>, Vec<&[Control]>) =
        of_games.chain([("controls-general".into(), &controls::GENERAL[..])]).unzip();
    let in_play = session.and_then(|session| games.iter().position(|game| game.descriptor.id == session.descriptor.id));
    let shown = chosen.or(in_play).unwrap_or(0);
    // A game's controls meet the general ones. The general ones meet those of every game.
    let is_general = shown == games.len();
    let rivals = if is_general { groups.concat() } else { [groups[shown], &controls::GENERAL].concat() };

    pages.dialog("controls", "settings-controls", 720.0, |page| {
        let row = page.row(ROW);
        *chosen = page.chooser(row, "controls-group", "controls-group", &names, shown).or(*chosen);
        if groups[shown].iter().any(|control| matches!(control.repeat, Some(Repeat::Shifting(_)))) {
            show_timing(page, &mut settings);
        }
        let headings = page.row(18.0).split_left_right_at_fraction(LABEL_SHARE).1;
        for (rect, heading) in columns(headings, 3, 8.0).zip(["controls-key", "controls-other-key", "controls-pad"]) {
            page.label(rect, Align::Center, heading, page.detail());
        }
        let mut by_mode = groups[shown].to_vec();
        by_mode.sort_by_key(|control| control.mode);
        for of_a_mode in by_mode.chunk_by(|a, b| a.mode == b.mode) {
            if let Some(mode) = of_a_mode[0].mode {
                page.prose(Align::Min, mode, page.detail().coloured(page.accent));
            }
            of_a_mode.iter().for_each(|&control| show_control(page, control, &rivals, &mut capture));
        }
        let (advice, reset) = page.row(ROW).split_left_right_at_fraction(0.7);
        let words = if capture.0.is_some() { "controls-advice-capturing" } else { "controls-advice" };
        page.label(advice.with_max_x(advice.right() - 10.0), Align::Min, words, page.detail());
        if page.button(reset, Button::new("controls-reset")) {
            settings.bindings.retain(|id, _| groups[shown].iter().all(|control| control.id != id));
        }
    });
}

fn show_timing(page: &mut Page, settings: &mut ResMut<Settings>) {
    fn choices<const MIN: i32, const MAX: i32>(all: [i32; 7]) -> [(Bounded<MIN, MAX>, Phrase); 7] {
        all.map(|ms| (Bounded::clamped(ms), format!("{ms} ms").into()))
    }
    let (mut edited, rows) = (settings.clone(), [page.row(ROW), page.row(ROW)]);
    page.choose(
        rows[0],
        "controls-shift-delay",
        &choices([80, 110, 140, 170, 200, 250, 320]),
        &mut edited.shift_delay_ms,
    );
    page.choose(
        rows[1],
        "controls-shift-interval",
        &choices([10, 20, 30, 40, 55, 80, 120]),
        &mut edited.shift_interval_ms,
    );
    settings.set_if_neq(edited);
}

fn show_control(page: &mut Page, control: Control, rivals: &[Control], capture: &mut Capture) {
    let (name, slots) = page.row(ROW_HEIGHT).split_left_right_at_fraction(LABEL_SHARE);
    page.label(name, Align::Min, control.id, page.body());
    let mut warnings = Vec::new();
    for (slot, (rect, binding)) in columns(slots, 3, 8.0).zip(page.keymap.bindings(control)).enumerate() {
        let label = binding.map(|binding| page.keymap.label(binding)).unwrap_or_else(|| "—".to_owned());
        let rival = binding.and_then(|binding| page.keymap.conflicts(control, binding, rivals).first().copied());
        warnings.extend(
            rival.map(|rival| Phrase::new("controls-conflict").with("key", label.clone()).with("other", rival.id)),
        );

        let id = format!("{}/{slot}", control.id);
        let button = match capture.0 == Some((control, slot)) {
            true => Button::saying(
                id,
                if slot == Control::PAD_SLOT { "controls-press-button" } else { "controls-press-key" },
            )
            .primary(),
            false if Page::is_symbol(&label) => {
                Button::saying(id, String::new()).key(Some(label)).alarmed(rival.is_some())
            }
            false => Button::saying(id, label).alarmed(rival.is_some()),
        };
        if page.button(rect, button.small()) {
            capture.0 = Some((control, slot));
        }
    }
    for warning in warnings {
        page.prose(Align::Max, warning, page.detail().coloured(page.look.danger));
    }
}
