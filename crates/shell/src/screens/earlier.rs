//! The games that were set aside for newer ones, to go back to.

use bevy::prelude::*;
use bevy_egui::egui::Align;

use crate::{
    assets::Content,
    draw::Sketch,
    flow::{Dialog, Dialogs, Request},
    game::{Answers, Games, Pace, Run},
    look::Look,
    store::Disk,
    text::Phrase,
    ui::{Button, Pages, ROW},
};

const HEIGHT: f32 = 96.0;
const GAP: f32 = 14.0;

pub(super) fn show(
    (dialogs, games): (Res<Dialogs>, Res<Games>),
    (content, look, mut disk): (Res<Content>, Res<Look>, ResMut<Disk>),
    mut listed: Local<Vec<(Run, Sketch)>>,
    mut pages: Pages,
) {
    let Some(Dialog::Earlier(id)) = dialogs.top() else { return };
    let Some(game) = games.get(id) else { return };
    if dialogs.is_changed() || look.is_changed() {
        *listed = (game.set_aside)(&mut disk.now(), &look);
    }
    pages.dialog("earlier", game.descriptor.wording("menu-earlier"), 500.0, |page| {
        for (number, (run, sketch)) in listed.iter().enumerate() {
            let row = page.row(HEIGHT);
            let (card, rest) = row.split_left_right_at_x(row.left() + (1.6 * HEIGHT).min(row.width() / 3.0));
            page.card(card, page.look.background);
            page.picture(card.shrink(8.0), sketch);

            let (words, below) = rest.with_min_x(rest.left() + GAP).split_top_bottom_at_y(row.bottom() - ROW);
            let answers = Answers::nearest(game.questions, content.files(), &run.options);
            let mut chosen =
                answers.0.iter().take(2).map(|(question, chosen)| page.say(question.choices[*chosen].label.clone()));
            let name = match run.daily {
                Some(date) => Phrase::new("status-daily").with("date", date.to_string()),
                None if run.trial.is_some() => {
                    Phrase::new("earlier-trial").with("name", chosen.next_back().unwrap_or_default())
                }
                None => chosen.collect::<Vec<_>>().join(" / ").into(),
            };
            let is_timed = game.descriptor.pace == Pace::RealTime && game.descriptor.is_scored;
            let time = is_timed.then(|| Phrase::clock(run.ticks.try_into().unwrap_or(u32::MAX)));
            let end =
                time.map_or(words.right(), |time| page.label(words, Align::Max, time, page.detail()).left() - GAP);
            page.name(words.with_max_x(end), Align::Min, name, page.body());

            if page.button(below, Button::saying(format!("earlier/{number}"), "menu-continue")) {
                page.request(Request::Earlier(id, run.id));
            }
        }
    });
}
