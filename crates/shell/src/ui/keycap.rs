//! The name of a key or a pad button, drawn as a little key.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align, Align2, Pos2, Rect, Stroke, vec2};

use super::{Page, TextSize, paint::colour32};

const HEIGHT: f32 = 24.0;
const SYMBOL_PITCH: f32 = 15.0;

/// A key whose name is a picture. The font has none of these, so they are drawn.
#[derive(Clone, Copy)]
enum Symbol {
    Arrow(egui::Vec2),
    Cross,
    Circle,
    Square,
    Triangle,
    RightClick,
}

impl Symbol {
    /// The symbols of a label such as `Up Down`, if all its words have one.
    fn all_in(label: &str) -> Option<Vec<Self>> {
        let named = |word| match word {
            "Up" => Some(Self::Arrow(egui::Vec2::UP)),
            "Down" => Some(Self::Arrow(egui::Vec2::DOWN)),
            "Left" => Some(Self::Arrow(egui::Vec2::LEFT)),
            "Right" => Some(Self::Arrow(egui::Vec2::RIGHT)),
            "Right-click" => Some(Self::RightClick),
            "Cross" => Some(Self::Cross),
            "Circle" => Some(Self::Circle),
            "Square" => Some(Self::Square),
            "Triangle" => Some(Self::Triangle),
            _ => None,
        };
        label.split(' ').map(named).collect()
    }

    fn paint(self, painter: &egui::Painter, centre: Pos2, stroke: Stroke) {
        let through = |points: &[egui::Vec2]| points.iter().map(|&point| centre + point * 5.0).collect();
        let (x, y) = (egui::Vec2::X, egui::Vec2::Y);
        painter.extend(match self {
            Self::Arrow(way) => vec![
                egui::Shape::line(through(&[-way, way]), stroke),
                egui::Shape::line(
                    through(&[0.2 * way + 0.8 * way.rot90(), way, 0.2 * way - 0.8 * way.rot90()]),
                    stroke,
                ),
            ],
            Self::Cross => [x + y, x - y].map(|end| egui::Shape::line(through(&[-end, end]), stroke)).to_vec(),
            Self::RightClick => vec![
                egui::Shape::rect_stroke(
                    Rect::from_center_size(centre, vec2(10.0, 14.0)),
                    5.0,
                    stroke,
                    egui::StrokeKind::Middle,
                ),
                egui::Shape::convex_polygon(through(&[-1.4 * y, x - 0.8 * y, x, 0.0 * x]), stroke.color, Stroke::NONE),
            ],
            Self::Circle => vec![egui::Shape::circle_stroke(centre, 5.0, stroke)],
            Self::Square => vec![egui::Shape::closed_line(through(&[x + y, x - y, -x - y, y - x]), stroke)],
            Self::Triangle => vec![egui::Shape::closed_line(through(&[-y, x + 0.8 * y, 0.8 * y - x]), stroke)],
        });
    }
}

impl Page<'_> {
    /// Whether the key with this name is drawn as a picture.
    pub fn is_symbol(key: &str) -> bool {
        Symbol::all_in(key).is_some()
    }
    /// The width of [`Page::keycap`].
    pub fn keycap_width(&self, key: &str) -> f32 {
        match Symbol::all_in(key) {
            Some(symbols) => HEIGHT + SYMBOL_PITCH * (symbols.len() - 1) as f32,
            None => (self.width_of(key.to_owned(), self.detail()) + 14.0).max(HEIGHT),
        }
    }

    /// Draws a key with its left middle at `at`. Gives the room it took.
    pub fn keycap(&self, at: Pos2, key: &str, colour: Color) -> Rect {
        let rect = Align2::LEFT_CENTER.anchor_size(at, vec2(self.keycap_width(key), HEIGHT));
        self.ring(rect.shrink(1.0), 5.0, 1.0, colour.with_alpha(colour.alpha() * 0.5));
        let Some(symbols) = Symbol::all_in(key) else {
            self.label(rect, Align::Center, key.to_owned(), self.ink(TextSize::Small, colour));
            return rect;
        };
        for (index, symbol) in symbols.into_iter().enumerate() {
            let centre = at + vec2(HEIGHT / 2.0 + SYMBOL_PITCH * index as f32, 0.0);
            symbol.paint(self.ui.painter(), centre, Stroke::new(1.5, colour32(colour)));
        }
        rect
    }
}
