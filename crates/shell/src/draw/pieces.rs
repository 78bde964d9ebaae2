//! The playing pieces that the games share.

use std::f32::consts::{FRAC_PI_4, TAU};

use bevy::{math::Affine2, prelude::*};

use super::{Shape, Sketch};
use crate::{look::Look, theme::Suit};

impl Look {
    /// A round piece with its shine and its symbol, but no shadow.
    pub fn piece(&self, suit: Suit, radius: f32) -> Sketch {
        self.marked(suit, Shape::circle(radius, self.colour_of(suit)).glossy(1.0), radius * 0.4, 0.0)
    }

    /// A ball whose symbol has rolled clockwise under its shine. After each whole step of `rolled` it looks upright again.
    pub fn ball(&self, suit: Suit, radius: f32, rolled: f32) -> Sketch {
        let (colour, step) = (self.colour_of(suit), TAU / if suit == Suit::Blue { 3.0 } else { 4.0 });
        let sphere = Shape::circle(radius, colour).shading_to(colour.mix(&Color::BLACK, 0.22)).glossy(1.7);
        let glint = Shape::oval(Vec2::new(0.46, 0.24) * radius, Color::WHITE.with_alpha(0.6)).blurred(radius * 0.14);
        let mut ball = self.marked(suit, sphere, radius * 0.38, -rolled * step);
        ball.add(glint.at(Vec2::Y * radius * 0.66).turned(0.5));
        ball
    }

    /// A square piece with its shine and its symbol.
    pub fn tile(&self, suit: Suit, side: f32) -> Sketch {
        self.marked(
            suit,
            Shape::rounded(Vec2::splat(side), side * 0.22, self.colour_of(suit)).glossy(0.7),
            side * 0.2,
            0.0,
        )
    }

    fn marked(&self, suit: Suit, body: Shape, symbol_radius: f32, angle: f32) -> Sketch {
        let colour = self.colour_of(suit);
        let toward = if colour.luminance() > 0.08 { Color::BLACK } else { Color::WHITE };
        let mut piece = Sketch::from(body);
        // A dark piece would be lost on a dark card.
        if toward == Color::WHITE {
            piece.add(body.outline(symbol_radius * 0.14).painted(colour.mix(&toward, 0.3)));
        }
        piece.merge(suit.symbol(symbol_radius, colour.mix(&toward, 0.48)).transformed(Affine2::from_angle(angle)));
        piece
    }

    /// A gold medal with a tick, for a goal that has been reached.
    pub fn medal(&self, radius: f32) -> Sketch {
        let (gold, mut medal) = (self.colour_of(Suit::Yellow), Sketch::default());
        let ribbon = |side: f32| {
            Shape::line(Vec2::ZERO, Vec2::new(0.55 * side, -1.3) * radius, 0.5 * radius, self.colour_of(Suit::Red))
        };
        let tick = [(-0.36, 0.0), (-0.1, -0.28), (0.38, 0.28)].map(|point| Vec2::from(point) * radius);
        let engraving = gold.mix(&Color::BLACK, 0.48);
        medal.extend([ribbon(-1.0), ribbon(1.0), self.shadow(radius), Shape::circle(radius, gold).glossy(1.0)]);
        medal.add(Shape::circle(0.76 * radius, engraving).outline(0.05 * radius));
        medal.merge(Sketch::polyline(&tick, 0.18 * radius, engraving));
        medal
    }

    /// The soft shadow under a round piece.
    pub fn shadow(&self, radius: f32) -> Shape {
        Shape::circle(radius, Color::BLACK.with_alpha(0.62)).blurred(radius * 0.34).at(Vec2::new(0.04, -0.13) * radius)
    }
}

impl Suit {
    /// The mark that tells this colour without colour.
    pub fn symbol(self, radius: f32, colour: Color) -> Sketch {
        let bar = |angle: f32| Shape::rounded(Vec2::new(2.1, 0.6) * radius, radius * 0.2, colour).turned(angle);
        let square = Shape::rounded(Vec2::splat(radius * 1.55), radius * 0.28, colour);
        let shapes = match self {
            Self::Red => vec![Shape::circle(radius * 0.8, colour).outline(radius * 0.46)],
            Self::Green => vec![bar(0.0), bar(2.0 * FRAC_PI_4)],
            Self::Blue => vec![Shape::triangle(radius * 1.3, colour)],
            Self::Yellow => vec![square],
            Self::Purple => vec![bar(FRAC_PI_4), bar(-FRAC_PI_4)],
            Self::White => vec![square.outline(radius * 0.36).stretched(Vec2::splat(0.86)).turned(FRAC_PI_4)],
            Self::Black => vec![Shape::circle(radius * 0.6, colour)],
        };
        Sketch { shapes, ..default() }
    }
}
