//! A column of widgets beside a game, for editors and viewers.

use bevy::prelude::*;
use bevy_egui::egui::vec2;

use super::{Depth, Nav, Page, Pages};
use crate::{
    GameSystems,
    flow::Dialogs,
    input::{Keymap, Pointer, PointerPhase, Pressed, controls},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SidePanel>().add_systems(Update, pass_the_keys.before(GameSystems::Input));
}

/// A game opens this to have room made beside its board, and fills that with [`Pages::side_panel`].
#[derive(Resource, Default)]
pub struct SidePanel {
    /// Whether there is room for it.
    pub is_open: bool,
    /// Whether keys and pad move among its widgets, and not on the board. [`controls::PANEL`] turns that on.
    pub(crate) has_keys: bool,
}

fn pass_the_keys(
    mut pressed: MessageReader<Pressed>,
    mut pointer: MessageReader<Pointer>,
    (mut panel, mut keymap, dialogs): (ResMut<SidePanel>, ResMut<Keymap>, Res<Dialogs>),
) {
    let is_asked = pressed.read().filter(|press| press.control.id == controls::PANEL.id).count() > 0;
    let is_board_pressed = pointer.read().filter(|pointer| pointer.phase == PointerPhase::Pressed).count() > 0;
    panel.has_keys = panel.is_open && !is_board_pressed && (panel.has_keys != is_asked);
    keymap.is_confirm_taken = panel.has_keys && dialogs.top().is_none();
}

impl Pages<'_, '_> {
    /// Fills the [`SidePanel`] with rows, which scroll if they do not fit.
    pub fn side_panel(&mut self, rows: impl FnOnce(&mut Page)) {
        let (has_keys, mut gives_them_back) = (self.panel.has_keys, false);
        self.show(Depth::Screen, has_keys.then_some("panel"), |page| {
            let card = page.layout.panel.shrink2(vec2(10.0, 0.0)).with_min_y(page.layout.panel.top() + 10.0);
            if !card.is_positive() {
                return;
            }
            page.card(card, page.look.surface);
            let (inside, hint) =
                card.shrink(14.0).split_top_bottom_at_y(card.bottom() - if has_keys { 44.0 } else { 14.0 });
            page.column(inside, rows);
            if has_keys {
                let key = page.keymap.hint(controls::PANEL).unwrap_or_default();
                let words = hint
                    .with_min_x(page.keycap(hint.left_center() + vec2(0.0, 4.0), &key, page.look.muted).right() + 7.0);
                page.label(
                    words.translate(vec2(0.0, 4.0)),
                    bevy_egui::egui::Align::Min,
                    "hint-back-to-board",
                    page.detail(),
                );
            }
            gives_them_back = page.take(Nav::Back) || page.take(Nav::Next);
        });
        self.panel.has_keys &= !gives_them_back;
    }
}
