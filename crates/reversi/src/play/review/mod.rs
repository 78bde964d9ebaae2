//! The panel of a review: chances through the game, the list of moves, the costliest of them, and transcripts.

mod graph;
mod moves;
mod transcripts;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align, Key},
};
use masume_shell::{
    flow::Request,
    prelude::*,
    ui::{Button, Page, Pages, UiSystems, columns},
};

use super::{SCREEN, Thoughts, input, seats::name_of};
use crate::rules::{Action, Reversi, Review, Slip};

/// The height of a button here.
const ROW: f32 = 34.0;
const COSTLIEST: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(transcripts::plugin);
    app.add_systems(EguiPrimaryContextPass, show_panel.in_set(UiSystems::Screen).run_if(in_state(SCREEN)));
}

/// Whether the graph and the list must be low, for the buttons below them to be in view.
fn is_cramped(page: &Page) -> bool {
    page.layout.panel.height() < 640.0
}

/// A chance in thousandths, for the screen.
pub(super) fn percent(chance: u16) -> Phrase {
    Phrase::new("reversi-percent").with("number", (u32::from(chance) + 5) / 10)
}

/// What the move with this index cost, once that is known and if it is enough to speak of.
fn slip(game: &Reversi, thoughts: &Thoughts, index: usize) -> Option<Slip> {
    let (position, played) =
        game.history().get(index).filter(|_| game.review().is_some_and(|review| review.is_analysed))?;
    Slip::of(*played, thoughts.of(position)?)
}

/// What the caption says of the move that comes next.
pub(super) fn comment(game: &Reversi, thoughts: &Thoughts, shown: usize) -> Phrase {
    let Some(&(position, square)) = game.history().get(shown) else {
        return Phrase::new("reversi-review-end").with("count", shown);
    };
    let played = Phrase::new("reversi-review-move")
        .with("number", shown + 1)
        .with("name", name_of(game, position.mover()))
        .with("square", square.to_string());
    match slip(game, thoughts, shown) {
        Some(Slip { better, cost }) => Phrase::new("reversi-review-better")
            .with("move", played)
            .with("square", better.to_string())
            .with("cost", percent(cost)),
        None => played,
    }
}

fn show_panel(
    (game, thoughts, content): (Res<Playing<Reversi>>, Res<Thoughts>, Res<Content>),
    mut pages: Pages,
    mut actions: ResMut<Actions<Reversi>>,
) {
    let Some(Review { shown, is_analysed }) = game.review() else { return };
    pages.side_panel(|page| {
        let mut wanted = Vec::new();
        if is_analysed {
            wanted.push(graph::show(page, &game, &thoughts, shown));
        } else {
            page.prose(Align::Min, "reversi-analyse-about", page.detail());
            let row = page.row(ROW);
            page.button_for(input::HINT, row, Button::new("reversi-analyse").small());
        }
        wanted.push(moves::show(page, &game, shown, |index| slip(&game, &thoughts, index).is_some()));
        // In an upright window these would push the buttons out of view.
        let has_slips_last = page.layout.is_narrow();
        wanted.push((is_analysed && !has_slips_last).then(|| costliest(page, &game, &thoughts)).flatten());

        let [play_on, back] = [ROW; 2].map(|height| page.row(height));
        let is_at_end = shown == game.history().len();
        if page.button(play_on, Button::new("reversi-play-on").small().dimmed(is_at_end)) && !is_at_end {
            actions.push_unplayed(Action::PlayOn);
        }
        page.button_for(input::REVIEW, back, Button::new("reversi-back").small().primary());
        let places: Vec<_> = columns(page.row(ROW), 2, 8.0).collect();
        if page.button(places[0], Button::new("reversi-copy").small()) || page.take_shortcut(Key::C) {
            page.request(Request::Copy(transcripts::of(&game, &content)));
        }
        if page.button(places[1], Button::new("reversi-paste").small()) || page.take_shortcut(Key::V) {
            page.request(Request::Paste);
        }

        wanted.push((is_analysed && has_slips_last).then(|| costliest(page, &game, &thoughts)).flatten());
        if let Some(moves) = wanted.into_iter().flatten().find(|&moves| moves != shown) {
            actions.push_unplayed(Action::Review(Some(moves)));
        }
    });
}

/// The people's worst moves, or everyone's if no person plays. Gives the index of the one that was pressed.
fn costliest(page: &mut Page, game: &Reversi, thoughts: &Thoughts) -> Option<usize> {
    let counts = |index: &usize| {
        game.people().next().is_none() || game.people().any(|person| person == game.history()[*index].0.mover())
    };
    let all = (0..game.history().len()).filter(counts);
    let mut slips: Vec<_> = all.filter_map(|index| Some((index, slip(game, thoughts, index)?))).collect();
    slips.sort_by_key(|(_, slip)| std::cmp::Reverse(slip.cost));
    let is_complete = game.history().iter().all(|(position, _)| thoughts.of(position).is_some());
    let heading = match (is_complete, slips.is_empty()) {
        (false, _) => "reversi-analysing",
        (true, true) if game.people().next().is_some() => "reversi-no-own-slips",
        (true, true) => "reversi-no-slips",
        (true, false) => "reversi-costliest",
    };
    let row = page.row(18.0);
    page.label(row, Align::Min, heading, page.detail());

    // The rows are there from the start, so that the buttons below stay put.
    let rows = [ROW - 6.0; COSTLIEST].map(|height| page.row(height));
    let mut pressed = None;
    for (rank, (row, (index, Slip { better, cost }))) in rows.into_iter().zip(slips).enumerate() {
        let words = Phrase::new("reversi-slip")
            .with("number", index + 1)
            .with("square", game.history()[index].1.to_string())
            .with("better", better.to_string())
            .with("cost", percent(cost));
        pressed = pressed.or(page.button(row, Button::saying(format!("slip/{rank}"), words).small()).then_some(index));
    }
    pressed
}
