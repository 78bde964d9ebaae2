//! The interval between two rounds of a match: how things stand, and where each person sits next.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Align};
use masume_shell::{
    prelude::*,
    ui::{Button, Page, Pages, ROW, UiSystems, columns},
};

use super::{
    SCREEN,
    board::suit_of,
    commentary::{round, round_result},
    game::standings,
    input::{PLACE, REVIEW, is_between_rounds},
    seats::name_of,
};
use crate::rules::Reversi;

/// The last move has its moment first. A press that was meant for the board cannot then skip the standings.
const DELAY_SECONDS: f32 = 0.9;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Interval>().add_systems(OnEnter(SCREEN), reset::<Interval>);
    app.add_systems(Update, time_interval.before(super::make_room).in_set(GameSystems::React).run_if(in_state(SCREEN)));
    app.add_systems(EguiPrimaryContextPass, show_panel.in_set(UiSystems::Screen).run_if(in_state(SCREEN)));
}

/// The seconds since a round ended.
#[derive(Resource, Default)]
pub(super) struct Interval(f32);

impl Interval {
    pub fn is_shown(&self, game: &Reversi) -> bool {
        is_between_rounds(game) && self.0 >= DELAY_SECONDS
    }
}

fn time_interval(
    game: Res<Playing<Reversi>>,
    clock: Res<Clock>,
    mut interval: ResMut<Interval>,
    mut rest: ResMut<Rest>,
) {
    if !is_between_rounds(&game) && game.review().is_none() {
        interval.0 = 0.0;
    } else if interval.0 < DELAY_SECONDS {
        interval.0 += clock.real().as_secs_f32();
        rest.stay_awake();
    }
}

fn show_panel(game: Res<Playing<Reversi>>, interval: Res<Interval>, mut pages: Pages) {
    if !interval.is_shown(&game) {
        return;
    }
    pages.side_panel(|page| {
        let rows = [44.0, 24.0].map(|height| page.row(height));
        page.label(rows[0], Align::Center, round(&game), page.title());
        page.label(rows[1], Align::Center, round_result(&game), page.body().coloured(page.accent));
        // An upright window has room for only the top of the panel.
        let is_upright = page.layout.is_upright();
        if is_upright {
            show_buttons(page);
        }
        page.prose(Align::Min, "reversi-so-far", page.detail());
        page.standings(&standings(&game));

        let next_seat = |person| Standing {
            suit: Some(suit_of(game.position(), game.next_seat_of(person))),
            name: name_of(&game, person),
            value: Phrase::new("reversi-seat").with("number", game.next_seat_of(person).number()),
        };
        let next_seats: Vec<_> = game.people().map(next_seat).collect();
        if !next_seats.is_empty() {
            page.row(2.0);
            page.prose(Align::Min, "reversi-new-colours", page.detail());
            page.standings(&next_seats);
        }

        if !is_upright {
            show_buttons(page);
        }
    });
}

fn show_buttons(page: &mut Page) {
    page.row(2.0);
    let buttons =
        [(Button::new("reversi-begin-round").primary(), PLACE), (Button::saying("interval/review", REVIEW.id), REVIEW)];
    let places = match page.layout.is_narrow() {
        true => columns(page.row(ROW), 2, 8.0).collect(),
        false => vec![page.row(ROW), page.row(ROW)],
    };
    for (place, (button, control)) in places.into_iter().zip(buttons) {
        page.button_for(control, place, button);
    }
}
