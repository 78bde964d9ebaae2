//! The launcher: a card for each game.

mod card;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align, Rect, vec2},
};
use card::{Card, Fit};
use masume_shell::{
    flow::{Dialog, HasLauncher, Request},
    platform::IS_BROWSER,
    prelude::*,
    records::Records,
    store::Disk,
    ui::{Button, Depth, Page, Pages, UiSystems, columns},
};

use crate::games::GAMES;

const MARGIN: f32 = 24.0;
const HEADER: f32 = 116.0;
const FOOTER: f32 = 76.0;
const GAP: f32 = 12.0;
const LARGEST_CARD: egui::Vec2 = vec2(980.0, 540.0);
const NARROWEST_CARD: f32 = 210.0;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<HasLauncher>().init_resource::<Cards>();

    app.add_systems(
        Update,
        deal_cards.run_if(in_state(Screen::Launcher).and_eager(
            state_changed::<Screen>.or_eager(resource_changed::<Look>).or_eager(resource_changed::<Content>),
        )),
    );
    app.add_systems(EguiPrimaryContextPass, show_launcher.in_set(UiSystems::Screen).run_if(in_state(Screen::Launcher)));
}

#[derive(Resource, Default)]
struct Cards(Vec<Card>);

fn deal_cards(content: Res<Content>, look: Res<Look>, mut disk: ResMut<Disk>, mut cards: ResMut<Cards>) {
    let mut store = disk.now();
    let records = Records::load(&mut store);
    cards.0 = GAMES
        .iter()
        .map(|game| Card::new(game, (game.entry.summary)(&mut store, content.files(), &look), &records))
        .collect();
}

fn show_launcher(cards: Res<Cards>, mut changes: MessageReader<StateTransitionEvent<Screen>>, mut pages: Pages) {
    pages.show(Depth::Screen, Some("launcher"), |page| {
        if let Some(Screen::Game(just_left)) = changes.read().last().and_then(|change| change.exited) {
            page.move_focus_to(&format!("{just_left}/play"));
        }
        let spacing = if page.layout.is_narrow() { 0.6 } else { 1.0 };
        let area = page.layout.play.shrink2(vec2(MARGIN * spacing, 0.0));
        let (header, rest) = area.split_top_bottom_at_y(area.top() + (HEADER * spacing).min(area.height() * 0.17));
        let (middle, footer) = rest.split_top_bottom_at_y(area.bottom() - FOOTER);

        let places = places(middle, cards.0.len());
        let left_to_right = places.iter().fold(Rect::NOTHING, |all, &place| all.union(place)).x_range();
        show_title(page, Rect::from_x_y_ranges(left_to_right, header.y_range()));
        let fit = Fit::of(&cards.0, page, places[0].width());
        for (card, &place) in cards.0.iter().zip(&places) {
            card.show(page, place, fit);
        }
        let spare = places.get(cards.0.len()).filter(|&&place| fit.is_compact(place) && !page.layout.is_narrow());
        if let Some((card, &place)) = cards.0.iter().find(|card| card.has_focus(page)).zip(spare) {
            card.show_aside(page, place);
        }
        page.accent = page.look.accent;
        show_footer(page, Rect::from_x_y_ranges(left_to_right, footer.y_range()));
    });
}

/// The cards' places: one row if they fit, or else as few rows as will do. The last row may have spare ones.
fn places(area: Rect, count: usize) -> Vec<Rect> {
    // A phone on its side has no height for a second row.
    let narrowest = NARROWEST_CARD * if area.aspect_ratio() > 2.6 { 0.7 } else { 1.0 };
    let rows = count.div_ceil(((area.width() + GAP) / (narrowest + GAP)).max(1.0) as usize);
    let across = count.div_ceil(rows);
    let cells = vec2(across as f32, rows as f32);
    let pitch = ((area.size() + vec2(GAP, GAP)) / cells).min(LARGEST_CARD + vec2(GAP, GAP));
    let corner = area.center() - (pitch * cells - vec2(GAP, GAP)) / 2.0;
    let place = |index| {
        Rect::from_min_size(
            corner + pitch * vec2((index % across) as f32, (index / across) as f32),
            pitch - vec2(GAP, GAP),
        )
    };
    (0..rows * across).map(place).collect()
}

fn show_title(page: &mut Page, rect: Rect) {
    let tiles = [(Suit::Red, -1.0, 1.0), (Suit::Blue, 1.0, 1.0), (Suit::Yellow, 1.0, -1.0), (Suit::Green, -1.0, -1.0)];
    let tile = |(suit, x, y)| {
        Shape::rounded(Vec2::splat(19.0), 5.5, page.look.colour_of(suit)).glossy(0.5).at(Vec2::new(x, y) * 11.0)
    };
    let line = rect.with_min_y(rect.top() + 12.0);
    page.shapes(line.left_center() + vec2(22.0, 0.0), &tiles.map(tile));
    let title = page.label(line.with_min_x(line.left() + 58.0), Align::Min, "launcher-title", page.title());
    page.label(line.with_min_x(title.right() + 24.0), Align::Max, "launcher-subtitle", page.detail());
}

fn show_footer(page: &mut Page, rect: Rect) {
    let mut requests = vec![
        ("menu-code", Request::Open(Dialog::Code)),
        ("menu-settings", Request::Open(Dialog::Settings)),
        ("menu-help", Request::Open(Dialog::Help)),
    ];
    requests.extend((!IS_BROWSER).then_some(("menu-quit", Request::Quit)));
    let (hints, buttons) = rect.shrink2(vec2(0.0, 19.0)).split_left_right_at_x((rect.right() - 470.0).max(rect.left()));
    if hints.width() > 220.0 {
        page.menu_hints(hints, false);
    }
    for (place, (label, request)) in columns(buttons, requests.len(), 8.0).zip(requests) {
        if page.button(place, Button::new(label).small()) {
            page.request(request);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_number_of_cards_fits_without_overlap() {
        for (count, width) in (1..=6).flat_map(|count| [656.0, 976.0, 1216.0].map(|width| (count, width))) {
            let area = Rect::from_min_size(egui::pos2(32.0, 116.0), vec2(width, 528.0));
            let places = places(area, count);
            for (index, place) in places.iter().enumerate() {
                assert!(
                    area.expand(0.1).contains_rect(*place) && place.width() >= NARROWEST_CARD,
                    "{count} in {width}"
                );
                assert!(places[..index].iter().all(|other| !other.intersects(*place)), "{count} in {width}");
            }
        }
    }
}
