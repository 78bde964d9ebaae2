//! Lines of names and amounts, as in a result.

use bevy_egui::egui::{Align, vec2};

use super::Page;
use crate::game::Standing;

const PIECE_ROOM: f32 = 36.0;
const GAP: f32 = 10.0;

impl Page<'_> {
    /// Writes `standings` as the next rows of a column. If one is too long, all are in smaller letters.
    pub fn standings(&mut self, standings: &[Standing]) {
        let (body, width) = (self.body(), self.ui.available_width());
        let fitting = |Standing { suit, name, value }: &Standing| {
            let room = width - GAP - suit.map_or(0.0, |_| PIECE_ROOM);
            room / (self.width_of(name.clone(), body) + self.width_of(value.clone(), body))
        };
        let ink = body.scaled(standings.iter().map(fitting).fold(1.0, f32::min).max(0.5));
        for Standing { suit, name, value } in standings {
            let mut row = self.row(28.0);
            if let Some(suit) = suit {
                self.sketch(row.left_center() + vec2(13.0, 0.0), 1.0, &self.look.piece(*suit, 13.0));
                row.min.x += PIECE_ROOM;
            }
            let value = self.label(row, Align::Max, value.clone(), ink);
            self.label(row.with_max_x(value.left() - GAP / 2.0), Align::Min, name.clone(), ink);
        }
    }
}
