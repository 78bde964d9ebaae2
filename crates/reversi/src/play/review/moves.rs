//! The moves, a round to a row, around the one on show.

use bevy::prelude::*;
use bevy_egui::egui::{Align, vec2};
use masume_shell::{
    prelude::*,
    ui::{Page, columns},
};

use super::{ROW, is_cramped};
use crate::{play::board::suit_of, rules::Reversi};

const LINE: f32 = 25.0;

/// Gives the number of moves that was asked for.
pub(super) fn show(page: &mut Page, game: &Reversi, shown: usize, is_slip: impl Fn(usize) -> bool) -> Option<usize> {
    let (history, row) = (game.history(), page.row(ROW));
    let count = |moves: usize| Phrase::new("reversi-of").with("number", moves).with("count", history.len());
    let labels: Vec<_> = (1..=history.len()).map(count).chain(["reversi-latest".into()]).collect();
    let mut wanted = page.chooser(row, "reversi-move", "reversi-move", &labels, shown);

    let rows: usize = if is_cramped(page) { 3 } else { 5 };
    let indices: Vec<usize> = (0..history.len()).collect();
    let rounds: Vec<_> = indices.chunk_by(|&a, &b| history[a].0.mover() < history[b].0.mover()).collect();
    let current = rounds.iter().position(|round| round.contains(&shown)).unwrap_or(rounds.len());
    let first = current.saturating_sub(rows / 2).min(rounds.len().saturating_sub(rows));
    let table = page.row(rows as f32 * LINE);
    page.fill(table, 8.0, page.look.background);
    for (round, top) in
        rounds.iter().skip(first).take(rows).zip((0_u8..).map(|row| table.top() + f32::from(row) * LINE))
    {
        let (number, line) = table.with_min_y(top).with_max_y(top + LINE).split_left_right_at_x(table.left() + 32.0);
        page.label(number.shrink2(vec2(5.0, 0.0)), Align::Max, round[0] + 1, page.detail());
        let places: Vec<_> = columns(line, game.seats().len(), 0.0).collect();
        for &index in *round {
            let (mover, square) = (history[index].0.mover(), history[index].1);
            let place = places[mover.index()].shrink(1.0);
            let (is_lit, is_pressed) = page.hotspot(&format!("move/{index}"), place);
            if index == shown || is_lit {
                page.fill(place, 6.0, page.look.raised.mix(&page.accent, if index == shown { 0.3 } else { 0.0 }));
            }
            let (mark, colour) = if is_slip(index) { ("?", page.look.danger) } else { ("", page.look.text) };
            page.sketch(
                place.left_center() + vec2(11.0, 0.0),
                1.0,
                &page.look.piece(suit_of(game.position(), mover), 7.0),
            );
            let words = place.with_min_x(place.left() + 22.0);
            page.label(words, Align::Min, format!("{square}{mark}"), page.detail().coloured(colour));
            wanted = wanted.or(is_pressed.then_some(index));
        }
    }
    wanted
}
