//! Each player's chance of winning, move by move, as bands that add up to the whole.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align, Rect, vec2};
use masume_shell::ui::{Page, columns};

use super::{is_cramped, percent};
use crate::{
    play::{Thoughts, board::suit_of},
    rules::Reversi,
};

/// Gives the number of moves at which it is being held.
pub(super) fn show(page: &mut Page, game: &Reversi, thoughts: &Thoughts, shown: usize) -> Option<usize> {
    let (frame, last) = (page.row(if is_cramped(page) { 64.0 } else { 104.0 }), game.history().len());
    let plot = frame.shrink(6.0);
    let x_of = |moves: f32| egui::lerp(plot.x_range(), moves / (last + 1) as f32);
    let chances_at = |moves| thoughts.of(game.position_after(moves)).map(|report| report.chances);
    page.fill(frame, 8.0, page.look.background);

    for (moves, chances) in (0..=last).filter_map(|moves| Some((moves as f32, chances_at(moves)?))) {
        let (mut top, whole) = (plot.top(), f32::from(chances.iter().sum::<u16>().max(1)));
        for player in game.players() {
            let bottom = top + plot.height() * f32::from(chances[player.index()]) / whole;
            let band = Rect::from_x_y_ranges(x_of(moves)..=x_of(moves + 1.0) + 0.5, top..=bottom);
            page.fill(band, 0.0, page.look.colour_of(suit_of(game.position(), player)).mix(&page.look.muted, 0.22));
            top = bottom;
        }
    }
    let x = x_of(shown as f32 + 0.5);
    for (reach, colour) in [(3.0, page.look.background), (1.2, page.accent)] {
        page.fill(Rect::from_x_y_ranges(x - reach..=x + reach, frame.y_range()), reach, colour);
    }

    for (place, player) in columns(page.row(20.0), game.seats().len(), 4.0).zip(game.players()) {
        let words = chances_at(shown).map_or("…".to_owned().into(), |chances| percent(chances[player.index()]));
        page.sketch(place.center() - vec2(22.0, 0.0), 1.0, &page.look.piece(suit_of(game.position(), player), 9.0));
        page.label(place.with_min_x(place.center().x - 8.0), Align::Min, words, page.detail().coloured(page.look.text));
    }
    let held = page.grip("graph", frame)?;
    Some((egui::remap_clamp(held.x, plot.x_range(), 0.0..=(last + 1) as f32) as usize).min(last))
}
