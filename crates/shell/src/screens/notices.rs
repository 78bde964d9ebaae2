//! Faults in asset files, notices and banners. None of them takes input.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Align2, Rect, vec2};

use crate::{
    assets::Content,
    draw::Banners,
    flow::Dialogs,
    notice::Notices,
    text::Phrase,
    ui::{Depth, Page, Pages, TextSize},
};

const MOST_FAULTS_SHOWN: usize = 2;
const LONGEST_FAULT: usize = 260;

pub(super) fn show(
    (content, notices, banners, dialogs): (Res<Content>, Res<Notices>, Res<Banners>, Res<Dialogs>),
    mut pages: Pages,
) {
    pages.show(Depth::Notice, None, |page| {
        let faults = content
            .faults()
            .take(MOST_FAULTS_SHOWN)
            .map(|fault| fault.to_string().chars().take(LONGEST_FAULT).collect::<String>().into());
        let unshown = content.faults().count().saturating_sub(MOST_FAULTS_SHOWN);
        let faults = faults.chain((unshown > 0).then(|| Phrase::new("notice-more-faults").with("count", unshown)));
        let mut top = 6.0;
        for (phrase, is_warning) in faults
            .map(|fault| (fault, true))
            .chain(notices.iter().map(|notice| (notice.phrase.clone(), notice.is_warning)))
        {
            top = show_notice(page, top, phrase, if is_warning { page.look.danger } else { page.accent }) + 5.0;
        }

        if let Some((banner, opacity)) = banners.current().filter(|_| dialogs.top().is_none()) {
            page.ui.set_opacity(opacity);
            let play = page.layout.play;
            let width = (page.width_of(banner.phrase.clone(), page.title()) + 72.0).min(play.width() - 24.0);
            let rise = if page.look.reduced_motion { 0.0 } else { 12.0 * (1.0 - opacity) };
            let rect = Rect::from_center_size(play.lerp_inside([0.5, 0.42]) + vec2(0.0, rise), vec2(width, 68.0));
            page.fill(rect, 34.0, page.look.background.with_alpha(0.97));
            page.ring(rect, 34.0, 3.0, banner.colour);
            page.label(rect.shrink2(vec2(24.0, 0.0)), Align::Center, banner.phrase.clone(), page.title());
        }
    });
}

/// Draws a notice from `top` down, and gives its bottom.
fn show_notice(page: &Page, top: f32, phrase: Phrase, colour: Color) -> f32 {
    let (screen, ink, padding) = (page.layout.screen, page.ink(TextSize::Small, page.look.text), vec2(16.0, 6.0));
    let widest = screen.width() - 80.0;
    let size = page.size_of(widest, phrase.clone(), ink) + 2.0 * padding;
    let rect = Align2::CENTER_TOP.align_size_within_rect(size, screen.with_min_y(top));
    page.fill(rect, 10.0, page.look.raised);
    page.ring(rect, 10.0, 1.5, colour);
    page.paragraph(Rect::from_min_size(rect.min + padding, vec2(widest, size.y)), Align::Min, phrase, ink);
    rect.bottom()
}
