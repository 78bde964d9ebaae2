//! Faults in asset files, notices and banners. None of them takes input.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Align2, Rect, pos2, vec2};

use crate::{
    assets::Content,
    draw::{Banners, PlayArea},
    flow::Dialogs,
    notice::Notices,
    text::Phrase,
    ui::{Depth, Page, Pages, TextSize},
};

const MOST_FAULTS_SHOWN: usize = 4;
const LONGEST_FAULT: usize = 260;

pub(super) fn show(
    (content, notices, banners, dialogs): (Res<Content>, Res<Notices>, Res<Banners>, Res<Dialogs>),
    area: Res<PlayArea>,
    mut pages: Pages,
) {
    pages.show(Depth::Notice, None, |page| {
        let faults: Vec<_> = content.latest_faults().into_iter().take(MOST_FAULTS_SHOWN).collect();
        let unshown = content.faults().count() - faults.len();
        let faults =
            faults.iter().map(|fault| fault.to_string().chars().take(LONGEST_FAULT).collect::<String>().into());
        let faults = faults.chain((unshown > 0).then(|| Phrase::new("notice-more-faults").with("count", unshown)));
        let posted = notices.iter().map(|notice| (notice.phrase.clone(), notice.is_warning));
        // In a game they take the place of the advice, so as not to cover the board.
        let edge = if page.layout.bar.is_positive() && dialogs.top().is_none() { Align::Max } else { Align::Min };
        show_notices(page, edge, &faults.map(|fault| (fault, true)).chain(posted).collect::<Vec<_>>());

        for (banner, opacity) in banners.shown().filter(|_| dialogs.top().is_none()) {
            page.ui.set_opacity(opacity);
            let (play, at) = (page.layout.play, area.to_window(banner.at) / page.layout.zoom);
            let width = (page.width_of(banner.phrase.clone(), page.title()) + 72.0).min(play.width() - 24.0);
            let rise = if page.look.reduced_motion { 0.0 } else { 12.0 * (1.0 - opacity) };
            let rect = Rect::from_center_size(pos2(at.x, at.y + rise), vec2(width, 68.0));
            page.fill(rect, 34.0, page.look.background.with_alpha(0.97));
            page.ring(rect, 34.0, 3.0, banner.colour);
            page.label(rect.shrink2(vec2(24.0, 0.0)), Align::Center, banner.phrase.clone(), page.title());
        }
    });
}

/// Draws the notices, each of which may be a warning, as the lines of one box at the top or bottom `edge`.
fn show_notices(page: &Page, edge: Align, notices: &[(Phrase, bool)]) {
    const GAP: f32 = 4.0;
    let (screen, ink, padding) = (page.layout.screen, page.ink(TextSize::Small, page.look.text), vec2(16.0, 6.0));
    // They keep clear of side panels.
    let screen = if edge == Align::Max { screen.with_max_x(page.layout.play.right()) } else { screen };
    let widest = screen.width() - 50.0;
    let sizes = notices.iter().map(|(phrase, _)| page.size_of(widest, phrase.clone(), ink));
    let Some(size) = sizes.reduce(|all, one| vec2(all.x.max(one.x), all.y + GAP + one.y)) else { return };

    let rect = Align2([Align::Center, edge])
        .align_size_within_rect(size + 2.0 * padding, screen.with_min_y(6.0).with_max_y(page.layout.play.bottom()));
    page.fill(rect, 10.0, page.look.raised);
    page.ring(rect, 10.0, 1.5, if notices.iter().any(|notice| notice.1) { page.look.danger } else { page.accent });
    let mut room = Rect::from_min_size(rect.min + padding, vec2(widest, size.y));
    for (phrase, _) in notices {
        room.min.y = page.paragraph(room, Align::Min, phrase.clone(), ink).bottom() + GAP;
    }
}
