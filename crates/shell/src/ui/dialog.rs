//! The frame that all dialogs share.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align, Align2, Rect, Sense, vec2};

use super::{Depth, Nav, Page, Pages, paint::colour32};
use crate::{
    draw::Shape,
    flow::Request,
    input::{Binding, Device},
    text::Phrase,
};

const PADDING: f32 = 28.0;
const HEADER: f32 = 76.0;
const FOOTER: f32 = 60.0;
const PICTURE_SHARE: f32 = 0.44;
const NARROW_PICTURE_HEIGHT: f32 = 150.0;
/// Prose takes a line more in a narrow window.
const NARROW_EXTRA_LINE: f32 = 23.0;
const FADE_SECONDS: f32 = 0.14;
/// The fade lasts some frames even after a rest, whose first frame seems very long.
const LONGEST_FADE_STEP: f32 = 0.4;

/// What a dialog remembers from frame to frame.
#[derive(Clone, Copy, Default)]
struct Memory {
    last_pass: u64,
    /// How far it has faded in, from 0 to 1.
    shown: f32,
    body_height: f32,
    /// Its height when it opened. It stays centred on that, so that rows do not move under the pointer.
    opening_height: f32,
}

impl Pages<'_, '_> {
    /// Shows a dialog about `width` wide over the dimmed screen. `body` fills it with rows.
    pub fn dialog(&mut self, name: &'static str, title: impl Into<Phrase>, width: f32, body: impl FnOnce(&mut Page)) {
        self.show(Depth::Dialog, Some(name), |page| {
            let (id, screen) = (egui::Id::new(name), page.layout.screen);
            let (pass, seconds) = (page.ui.ctx().cumulative_pass_nr(), page.ui.input(|input| input.unstable_dt));
            let mut memory: Memory = page.ui.data(|data| data.get_temp(id)).unwrap_or_default();
            // Its height is known only from the last pass. Fading in hides the first, in which that is a guess.
            let has_just_opened = memory.last_pass + 1 < pass || memory.body_height == 0.0;
            let step = (seconds / FADE_SECONDS).min(LONGEST_FADE_STEP);
            let shown = if has_just_opened { 0.0 } else { (memory.shown + step).min(1.0) };
            if shown < 1.0 {
                page.ui.ctx().request_repaint();
                memory.opening_height = memory.body_height;
                page.focus.has_moved = true;
            }
            let whole = Vec2::new(screen.width(), screen.height()) + 4.0;
            page.shapes(
                screen.center(),
                &[Shape::rounded(whole, 0.0, page.look.background.darker(0.003).with_alpha(0.94))],
            );
            page.ui.set_opacity(shown);

            let size = vec2(width, HEADER + memory.body_height + FOOTER).min(screen.size() - vec2(24.0, 24.0));
            let rise = if page.look.reduced_motion { 0.0 } else { 10.0 * (1.0 - shown) };
            let top = (screen.center().y - (HEADER + memory.opening_height + FOOTER) / 2.0)
                .min(screen.bottom() - 12.0 - size.y)
                .max(12.0);
            let card = Rect::from_min_size(egui::pos2(screen.center().x - size.x / 2.0, top + rise), size);
            page.card(card, page.look.surface);
            let (header, rest) = card.shrink2(vec2(PADDING, 0.0)).split_top_bottom_at_y(card.top() + HEADER);
            let (rows, footer) = rest.split_top_bottom_at_y(card.bottom() - FOOTER);

            page.label(header.with_max_x(header.right() - 44.0), Align::Min, title, page.title());
            let is_closed = page.close_button(Align2::RIGHT_CENTER.align_size_within_rect(vec2(40.0, 40.0), header));
            page.menu_hints(footer, true);
            memory.body_height = page.column(rows, body);
            if is_closed || page.take(Nav::Back) {
                page.cue("back");
                page.request(Request::Close);
            }
            page.ui.data_mut(|data| data.insert_temp(id, Memory { last_pass: pass, shown, ..memory }));
        });
    }
}

impl Page<'_> {
    /// The height of rows that a dialog can show without scrolling.
    pub(crate) fn dialog_room(&self) -> f32 {
        self.layout.screen.height() - 24.0 - HEADER - FOOTER
    }

    /// Makes room for rows of this `height`, and draws a card for a picture beside them, or in a narrow window above them.
    /// Gives the card and the room.
    pub(crate) fn card_and_rows(&mut self, height: f32) -> (Rect, Rect) {
        let (card, rows) = if self.layout.is_narrow() {
            (self.row(NARROW_PICTURE_HEIGHT), self.row(height + NARROW_EXTRA_LINE))
        } else {
            let (card, rows) = self.row(height).split_left_right_at_fraction(PICTURE_SHARE);
            (card.with_max_x(card.right() - 20.0), rows)
        };
        self.card(card, self.look.background);
        (card, rows)
    }

    fn close_button(&mut self, rect: Rect) -> bool {
        let touch = self.for_pointer_only(|page| page.touch("close", rect, Sense::CLICK));
        if touch.is_lit {
            self.fill(rect, 20.0, self.look.raised);
        }
        for slant in [vec2(7.0, 7.0), vec2(7.0, -7.0)] {
            self.ui
                .painter()
                .line_segment([rect.center() - slant, rect.center() + slant], (2.0, colour32(self.look.muted)));
        }
        touch.response.clicked()
    }

    /// Says how to work a menu with the device in use, from the left of `rect`.
    pub fn menu_hints(&self, rect: Rect, can_go_back: bool) {
        let [choose, back] = match self.keymap.device {
            Device::Touch => return,
            Device::Pad => [GamepadButton::South, GamepadButton::East].map(Binding::Pad),
            Device::Mouse | Device::Keyboard => [KeyCode::Enter, KeyCode::Escape].map(Binding::Key),
        }
        .map(|binding| self.keymap.label(binding));
        let hints = [("Up Down Left Right".to_owned(), "hint-move"), (choose, "hint-choose"), (back, "hint-back")];
        let mut left = rect;
        for (key, meaning) in &hints[..if can_go_back { 3 } else { 2 }] {
            left.min.x = self.keycap(left.left_center(), key, self.look.muted).right() + 7.0;
            left.min.x = self.label(left, Align::Min, *meaning, self.detail()).right() + 18.0;
        }
    }
}
