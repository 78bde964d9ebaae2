//! One game's card: its picture, name, best result and the ways into it.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Align2, Rect, vec2};
use masume_shell::{
    flow::{Dialog, Request},
    game::Summary,
    prelude::*,
    records::Records,
    ui::{Button, Ink, Nav, Page},
};

use crate::games::Listing;

const LARGEST_PADDING: f32 = 20.0;
const PLAY_HEIGHT: f32 = 50.0;
const SMALL_HEIGHT: f32 = 38.0;
const EARLIER_HEIGHT: f32 = 30.0;
const SMALL_GAP: f32 = 4.0;
/// What the name, the best result and the buttons need below the picture of an upright card.
const WORDS_HEIGHT: f32 = 210.0;
/// A card with less room than this for its picture leaves out its tagline and best result.
const LEAST_PICTURE: f32 = 130.0;

pub(super) struct Card {
    key: u8,
    descriptor: Descriptor,
    summary: Summary,
    /// The mode that has been played most, if any has. Scores in different modes cannot be compared.
    mode: Option<Phrase>,
    best: Phrase,
}

/// What all cards take from the one with the most words, so that they look alike side by side.
#[derive(Clone, Copy)]
pub(super) struct Fit {
    name: Ink,
    tagline_height: f32,
}

impl Fit {
    /// Whether a card in `rect` has no room for its tagline and best result.
    pub fn is_compact(self, rect: Rect) -> bool {
        rect.height() < WORDS_HEIGHT + self.tagline_height + LEAST_PICTURE
    }

    pub fn of(cards: &[Card], page: &Page, card_width: f32) -> Self {
        let (room, title) = (card_width - 2.0 * (card_width * 0.05).min(LARGEST_PADDING), page.title());
        let most = |measure: &dyn Fn(&Descriptor) -> f32| {
            cards.iter().map(|card| measure(&card.descriptor)).fold(0.0, f32::max)
        };
        let widest_name = most(&|game| page.width_of(game.name(), title));
        Self {
            name: title.scaled((room / widest_name).min(1.0)),
            tagline_height: most(&|game| page.size_of(room, game.tagline(), page.detail()).y),
        }
    }
}

impl Card {
    pub fn new(game: &Listing, summary: Summary, records: &Records) -> Self {
        let descriptor = game.entry.descriptor;
        let table = records.by_use(descriptor.id).first().map(|(id, _)| id.as_str());
        let (mode, best) =
            (table.map(|id| game.entry.name_of_table(id)), records.best(&descriptor, |id| Some(id) == table));
        Self { key: game.key, descriptor, summary, mode, best }
    }

    /// Draws it in `rect`.
    pub fn show(&self, page: &mut Page, rect: Rect, fit: Fit) {
        let id = self.descriptor.id;
        page.accent = page.look.accent_of(id);
        let is_compact = fit.is_compact(rect);
        let padding = (rect.size().min_elem() * 0.05).clamp(8.0, LARGEST_PADDING);
        let inside = rect.shrink(padding);
        let heights = if is_compact {
            [0.24, 0.21].map(|share| (inside.height() * share).clamp(24.0, 36.0))
        } else {
            [PLAY_HEIGHT, SMALL_HEIGHT]
        };
        let is_flat = page.layout.is_narrow() && inside.aspect_ratio() > 2.0;
        let (beside, inside) = inside.split_left_right_at_fraction(if is_flat { 0.36 } else { 0.0 });
        let (upper, buttons) = inside.split_top_bottom_at_y(inside.bottom() - heights[0] - heights[1] - 8.0);
        let (picture, words) = if is_flat {
            (beside.with_max_x(beside.right() - 10.0), upper)
        } else if is_compact {
            upper.split_top_bottom_at_y(upper.bottom() - 34.0)
        } else {
            upper.split_top_bottom_at_y(inside.bottom() - WORDS_HEIGHT - fit.tagline_height)
        };

        let (is_hovered, is_clicked) = page.hotspot(&format!("{id}/picture"), picture);
        page.card(rect, page.look.surface);
        let glow = page.look.background.mix(&page.accent, if is_hovered { 0.12 } else { 0.07 });
        let backdrop =
            Shape::rounded(Vec2::new(picture.width(), picture.height()), page.look.corner_radius.as_f32() * 0.7, glow);
        page.shapes(picture.center(), &[backdrop.shading_to(page.look.background)]);
        // With no game to continue, nothing else would tell of the unfinished ones that were set aside.
        let earlier =
            (self.summary.has_earlier && !self.summary.can_continue).then(|| self.place_earlier(page, picture));
        let free = earlier.as_ref().map_or(picture, |(.., free)| *free);
        page.picture(free.shrink(padding * 0.8), &self.summary.picture);

        if is_flat && words.height() > 56.0 {
            // Raised, so that the focus ring below keeps clear of a second line.
            let (name, tagline) = words.translate(vec2(0.0, -4.0)).split_top_bottom_at_y(words.top() + 18.0);
            page.label(name, Align::Min, self.descriptor.name(), page.body());
            page.paragraph(tagline, Align::Min, self.descriptor.tagline(), page.detail().scaled(0.85));
        } else if is_compact || is_flat {
            page.label(words, Align::Min, self.descriptor.name(), page.body());
        } else {
            self.show_words(page, words, fit.name);
        }
        let is_pressed = self.show_buttons(page, buttons, heights);
        let wants_earlier = earlier.is_some_and(|(button, place, _)| page.button(place, button));
        if is_clicked || page.take(Nav::Number(self.key)) {
            page.cue("confirm");
            page.request(Request::Play(id));
        } else if let Some(request) = is_pressed.or(wants_earlier.then_some(Request::Open(Dialog::Earlier(id)))) {
            page.request(request);
        }
    }

    pub fn has_focus(&self, page: &Page) -> bool {
        page.focused().and_then(|widget| widget.split_once('/')).is_some_and(|(game, _)| game == self.descriptor.id)
    }

    /// Draws in `rect` what a compact card leaves out.
    pub fn show_aside(&self, page: &mut Page, rect: Rect) {
        page.accent = page.look.accent_of(self.descriptor.id);
        self.show_words(page, rect.shrink2(vec2(16.0, 4.0)), page.body());
    }

    fn show_words(&self, page: &mut Page, rect: Rect, name_ink: Ink) {
        let (name, below) = rect.split_top_bottom_at_y(rect.top() + 52.0);
        page.label(name, Align::Min, self.descriptor.name(), name_ink);
        page.paragraph(below, Align::Min, self.descriptor.tagline(), page.detail());
        if self.descriptor.is_scored {
            let lines = rect.with_min_y(rect.bottom() - 48.0).with_max_y(rect.bottom() - 8.0);
            let (upper, line) = lines.split_top_bottom_at_fraction(0.5);
            if let Some(mode) = &self.mode {
                page.name(upper, Align::Min, mode.clone(), page.detail().coloured(page.look.text));
            }
            page.label(line, Align::Min, self.best.clone(), page.detail().coloured(page.accent));
        }
    }

    /// The button for earlier games, its place in `picture`, and what that leaves free.
    fn place_earlier(&self, page: &Page, picture: Rect) -> (Button, Rect, Rect) {
        let button =
            Button::saying(format!("{}/earlier", self.descriptor.id), self.descriptor.wording("menu-earlier")).small();
        let room = picture.shrink(4.0);
        let size = vec2(page.button_width(&button), EARLIER_HEIGHT).min(room.size());
        if picture.aspect_ratio() > 2.0 {
            let place = Align2::RIGHT_CENTER.align_size_within_rect(size, room);
            (button, place, picture.with_max_x(place.left()))
        } else {
            let place = Align2::CENTER_BOTTOM.align_size_within_rect(size, room);
            (button, place, picture.with_max_y(place.top()))
        }
    }

    fn show_buttons(&self, page: &mut Page, rect: Rect, [play_height, small_height]: [f32; 2]) -> Option<Request> {
        let id = self.descriptor.id;
        let label = if self.summary.can_continue { "menu-continue" } else { "menu-play" };
        let key = matches!(page.keymap.device, Device::Mouse | Device::Keyboard).then(|| self.key.to_string());
        let play = Button::saying(format!("{id}/play"), label).key(key).primary();
        let mut pressed = page.button(rect.with_max_y(rect.top() + play_height), play).then_some(Request::Play(id));

        let setup = if self.summary.can_continue { "launcher-new-game" } else { "menu-options" };
        let mut others = vec![("setup", setup, Request::Open(Dialog::Setup(id)))];
        if self.descriptor.is_scored {
            others.extend([
                ("daily", "menu-daily", Request::Daily(id)),
                ("records", "menu-records", Request::Open(Dialog::Records(id))),
            ]);
        }
        let button = |name, label| Button::saying(format!("{id}/{name}"), self.descriptor.wording(label)).small();
        let (buttons, requests): (Vec<_>, Vec<_>) =
            others.into_iter().map(|(name, label, request)| (button(name, label), request)).unzip();
        let places = page.places_for(&buttons, rect.with_min_y(rect.bottom() - small_height), SMALL_GAP);
        for ((place, button), request) in places.into_iter().zip(buttons).zip(requests) {
            if page.button(place, button) {
                pressed = Some(request);
            }
        }
        pressed
    }
}
