//! The row of buttons below a game, which are its key hints too.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Rect, pos2, vec2};

use crate::{
    Config,
    clock::{Clock, Halt},
    game::{ControlState, Session},
    input::{Control, controls},
    text::Phrase,
    ui::{Button, Depth, Page, Pages, TextSize},
};

const GAP: f32 = 4.0;
/// How much of its padding a button can spare.
const SLACK: f32 = 18.0;
const BADGE_PADDING: f32 = 24.0;

pub(super) fn show(session: Res<Session>, clock: Res<Clock>, config: Res<Config>, mut pages: Pages) {
    pages.show(Depth::Screen, None, |page| {
        let mut free = page.layout.bar.shrink2(vec2(12.0, 8.0));
        // In a narrow window the game's buttons have a line to themselves.
        let own_line = page.layout.is_narrow().then(|| {
            let (upper, lower) = free.split_top_bottom_at_fraction(0.5);
            free = lower;
            upper
        });
        let offered = session.offer().map(|(control, _)| control);
        let general = [controls::PAUSE, controls::HELP].into_iter().chain(offered);
        let own = session.controls.iter().copied().filter(|(control, _)| control.has_button && !config.demo);
        let mut shown: Vec<_> =
            general.map(|control| (control, ControlState { label: control.id, is_ready: true })).chain(own).collect();

        let general_count = 2 + usize::from(offered.is_some());
        let button_of = |page: &Page, (control, state): (Control, ControlState), has_key: bool| {
            let button = Button::saying(control.id, session.descriptor.wording(state.label))
                .key(page.keymap.hint(control).filter(|_| has_key))
                .quiet();
            if Some(control) == offered { button.primary() } else { button.dimmed(!state.is_ready) }
        };
        if let Some(line) = own_line {
            let mut own = shown.split_off(general_count);
            // The line is as full as it can be before a trial adds to it.
            shown.extend(own.extract_if(.., |(control, _)| control.id == controls::BACK_TO_EDITOR.id));
            let buttons: Vec<_> = own
                .iter()
                .map(|(control, state)| Button::saying(control.id, state.label).small().dimmed(!state.is_ready))
                .collect();
            for ((place, button), (control, _)) in
                page.places_for(&buttons, line, GAP).into_iter().zip(&buttons).zip(own)
            {
                page.control_button(place, button, control);
            }
        }
        let width_of = |shown: &[(Control, ControlState)], has_keys| {
            shown.iter().map(|&control| page.button_width(&button_of(page, control, has_keys)) + GAP).sum::<f32>()
        };
        // A run that has lost its rank says so even in a full bar.
        let is_unranked = session.unranked().is_some() && offered.is_none();
        let room = free.width()
            - if is_unranked { page.width_of("status-unranked", page.detail()) + BADGE_PADDING + 1.0 } else { 0.0 };
        let fits = |shown: &[(Control, ControlState)]| width_of(shown, true) - SLACK * shown.len() as f32 <= room;
        // In a narrow window, keys and a pad need their hints most, and a pointer needs buttons that stay put.
        if !fits(&shown) && page.keymap.has_cursor() {
            shown.retain(|(_, state)| state.is_ready);
            while !fits(&shown) && shown.len() > general_count {
                shown.remove(general_count);
            }
        }
        let has_keys = fits(&shown);
        let wanted = width_of(&shown, has_keys);
        let trim = ((wanted - room) / shown.len() as f32).clamp(0.0, SLACK);
        let squeeze = (room / (wanted - trim * shown.len() as f32)).min(1.0);
        let mut take = |width: f32, from_left: bool| -> Rect {
            let (left, right) =
                free.split_left_right_at_x(if from_left { free.left() + width } else { free.right() - width });
            let (taken, rest) = if from_left { (left, right) } else { (right, left) };
            free = rest;
            taken.shrink2(vec2(GAP / 2.0, 0.0))
        };
        let (general, own) = shown.split_at(general_count);
        for (&control, from_left) in
            general.iter().zip(std::iter::repeat(true)).chain(own.iter().rev().zip(std::iter::repeat(false)))
        {
            let button = button_of(page, control, has_keys);
            page.control_button(
                take((page.button_width(&button) + GAP - trim) * squeeze, from_left),
                &button,
                control.0,
            );
        }

        let ink = page.ink(TextSize::Small, if clock.halt().is_some() { page.accent } else { page.look.muted });
        let fitting = status(&session, clock.halt(), config.demo, page)
            .into_iter()
            .find(|words| page.width_of(words.clone(), ink) < free.width() - BADGE_PADDING);
        if let Some(words) = fitting {
            let half = page.width_of(words.clone(), ink) / 2.0 + 11.0;
            let middle = page.layout.bar.center().x.clamp(free.left() + half, free.right() - half);
            let badge = Rect::from_center_size(pos2(middle, free.center().y), vec2(2.0 * half, 26.0));
            page.fill(badge, 13.0, page.look.surface);
            page.label(badge, Align::Center, words, ink);
        }
    });
}

/// What is special about this run, at length and then in short.
fn status(session: &Session, halt: Option<Halt>, is_demo: bool, page: &Page) -> Vec<Phrase> {
    let key = |control: Control| page.keymap.hint(control).unwrap_or_default();
    match (halt, session.unranked(), session.run.daily) {
        (Some(Halt::Frozen), ..) => {
            vec![
                Phrase::new("status-frozen-keys")
                    .with("resume", key(controls::FREEZE))
                    .with("step", key(controls::STEP)),
                "status-frozen".into(),
            ]
        }
        (Some(Halt::Unfocused), ..) => vec!["status-unfocused".into(), "status-frozen".into()],
        _ if is_demo => vec!["status-demo".into()],
        (_, Some(reason), _) => {
            vec![Phrase::new("status-unranked-because").with("reason", reason.phrase()), "status-unranked".into()]
        }
        (_, None, Some(date)) => vec![Phrase::new("status-daily").with("date", date.to_string()), "menu-daily".into()],
        _ => Vec::new(),
    }
}
