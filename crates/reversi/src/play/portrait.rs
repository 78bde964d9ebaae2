//! The faces. All wear a sports-day headband in their colour, and share one set of expressions.

use std::f32::consts::PI;

use bevy::prelude::*;
use masume_shell::prelude::*;

use crate::{
    assets::PORTRAITS,
    rules::{Occupant, Personality, Strength},
};

/// Faces are drawn in a circle of this radius, and then scaled to 1.
const RADIUS: f32 = 50.0;
const INK: Color = Color::srgb_u8(0x33, 0x2b, 0x2e);
const CREAM: Color = Color::srgb_u8(0xfa, 0xf3, 0xe8);
const PINK: Color = Color::srgb_u8(0xf2, 0x9a, 0xa0);

/// How a player feels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Mood {
    Calm,
    Thinking,
    Pleased,
    Delighted,
    Shocked,
    Glum,
}

/// A portrait of radius 1.
pub(super) fn portrait(occupant: Occupant, mood: Mood, suit: Suit, look: &Look) -> Sketch {
    let band = look.colour_of(suit);
    let backdrop = |share| look.raised.mix(&if suit == Suit::Black { look.muted } else { band }, share);
    let mut face = Face(Shape::circle(RADIUS, backdrop(0.34)).shading_to(backdrop(0.14)).into());
    let replacement = PORTRAITS.path(occupant.id());
    if look.has_picture(&replacement) {
        face.0.image(replacement, 2.0 * RADIUS);
    } else {
        let eye_colour = face.head_of(occupant);
        face.headband(band);
        face.expression(mood, eye_colour);
    }
    face.0.scaled(1.0 / RADIUS)
}

struct Face(Sketch);

fn oval(width: f32, height: f32, colour: Color) -> Shape {
    Shape::oval(Vec2::new(width, height), colour)
}

impl Face {
    fn one(&mut self, shape: Shape, x: f32, y: f32) {
        self.0.add(shape.at(Vec2::new(x, y)));
    }

    /// Adds a shape on the right, and its mirror image on the left.
    fn pair(&mut self, shape: Shape, x: f32, y: f32) {
        let right = shape.at(Vec2::new(x, y));
        self.0.add(right).add(right.stretched(Vec2::new(-1.0, 1.0)));
    }

    fn skull(&mut self, colour: Color) {
        self.one(oval(68.0, 62.0, colour).glossy(0.25), 0.0, -8.0);
    }

    /// Draws all but the band and the expression. Gives the colour in which eyes will show.
    fn head_of(&mut self, occupant: Occupant) -> Color {
        match occupant {
            Occupant::Person => self.child(),
            Occupant::Computer(Personality::Sprint) => self.rabbit(),
            Occupant::Computer(Personality::Gymnastics) => self.panda(),
            Occupant::Computer(Personality::Cavalry) => self.horse(),
            Occupant::Computer(Personality::Relay) => self.fox(),
            Occupant::Computer(Personality::Scavenger) => self.tanuki(),
            Occupant::Master(strength) => self.owl(strength),
        }
    }

    fn child(&mut self) -> Color {
        let (skin, hair) = (Color::srgb_u8(0xf0, 0xc4, 0x9c), Color::srgb_u8(0x4a, 0x35, 0x2c));
        self.one(oval(74.0, 62.0, hair).glossy(0.3), 0.0, 3.0);
        self.one(oval(8.0, 17.0, hair).turned(-0.5), 5.0, 35.0);
        self.pair(Shape::circle(6.5, skin), 33.0, -11.0);
        self.skull(skin);
        self.one(oval(58.0, 24.0, hair), 0.0, 18.0);
        self.pair(oval(10.0, 6.5, PINK.with_alpha(0.7)), 21.0, -19.0);
        INK
    }

    fn rabbit(&mut self) -> Color {
        self.pair(oval(17.0, 44.0, CREAM).turned(-0.16), 14.0, 28.0);
        self.pair(oval(8.0, 28.0, PINK).turned(-0.16), 14.5, 30.0);
        self.skull(CREAM);
        self.pair(oval(10.0, 6.5, PINK.with_alpha(0.8)), 22.0, -18.0);
        self.one(oval(7.0, 5.0, PINK), 0.0, -16.0);
        INK
    }

    fn panda(&mut self) -> Color {
        self.pair(Shape::circle(12.0, INK), 25.0, 18.0);
        self.skull(CREAM);
        self.pair(oval(18.0, 22.0, INK).turned(0.5), 14.0, -9.5);
        self.one(oval(8.0, 5.5, INK), 0.0, -18.0);
        CREAM
    }

    fn horse(&mut self) -> Color {
        let (coat, mane) = (Color::srgb_u8(0xb9, 0x77, 0x48), Color::srgb_u8(0x55, 0x35, 0x26));
        self.pair(oval(15.0, 28.0, coat).turned(-0.3), 21.0, 24.0);
        self.pair(oval(6.5, 16.0, mane).turned(-0.3), 21.5, 26.0);
        self.one(oval(62.0, 66.0, coat).glossy(0.25), 0.0, -7.0);
        self.pair(oval(12.0, 24.0, mane).turned(-0.3), 4.5, 24.0);
        self.one(oval(9.0, 26.0, CREAM), 0.0, -5.0);
        self.one(oval(48.0, 29.0, Color::srgb_u8(0xec, 0xcd, 0xa9)), 0.0, -28.0);
        self.pair(oval(4.0, 5.5, mane), 13.0, -23.0);
        INK
    }

    fn fox(&mut self) -> Color {
        let coat = Color::srgb_u8(0xef, 0x90, 0x3f);
        let ear = |radius, colour| Shape::triangle(radius, colour).stretched(Vec2::new(0.85, 1.25)).turned(-0.42);
        self.pair(ear(18.0, coat), 21.0, 19.0);
        self.pair(ear(10.0, INK), 22.0, 21.0);
        self.skull(coat);
        self.pair(oval(34.0, 21.0, CREAM).turned(0.5), 14.0, -25.0);
        self.one(oval(8.0, 6.0, INK), 0.0, -18.0);
        INK
    }

    fn tanuki(&mut self) -> Color {
        let (coat, mask) = (Color::srgb_u8(0xa8, 0x8c, 0x70), Color::srgb_u8(0x54, 0x42, 0x38));
        self.pair(Shape::circle(11.0, mask), 24.0, 18.0);
        self.skull(coat);
        self.one(oval(13.0, 23.0, Color::srgb_u8(0x6f, 0xc0, 0x6a)).turned(-0.6), 4.0, 28.0);
        self.pair(oval(28.0, 19.0, mask).turned(-0.4), 16.5, -11.0);
        self.one(oval(26.0, 20.0, CREAM), 0.0, -25.0);
        self.one(oval(8.0, 5.5, INK), 0.0, -18.0);
        CREAM
    }

    /// It grows up with its strength: a downy chick, a tawny owl, and a grey elder with long brows.
    fn owl(&mut self, strength: Strength) -> Color {
        let (coat, tuft) = match strength {
            Strength::Apprentice => (Color::srgb_u8(0xe6, 0xcf, 0x9a), 6.0),
            Strength::Expert => (Color::srgb_u8(0x9a, 0x6a, 0x44), 11.0),
            Strength::Master => (Color::srgb_u8(0x7c, 0x84, 0x9e), 15.0),
        };
        let amber = Color::srgb_u8(0xf6, 0xb8, 0x3c);
        self.pair(Shape::triangle(tuft, coat.darker(0.06)).stretched(Vec2::new(0.7, 1.2)).turned(-0.7), 24.0, 18.0);
        self.skull(coat);
        self.pair(Shape::circle(16.5, coat.darker(0.12)), 14.0, -9.0);
        self.pair(Shape::circle(14.0, CREAM), 14.0, -9.0);
        self.pair(Shape::circle(8.5, amber), 13.0, -8.5);
        if strength == Strength::Master {
            self.pair(oval(26.0, 7.0, Color::WHITE).turned(-0.75), 31.0, -8.0);
        }
        self.one(Shape::triangle(6.0, amber.darker(0.1)).stretched(Vec2::new(0.8, 1.3)).turned(PI), 0.0, -16.0);
        INK
    }

    fn headband(&mut self, colour: Color) {
        let tail = colour.darker(0.08);
        self.one(oval(17.0, 7.0, tail).turned(0.55), 38.0, 13.0);
        self.one(oval(17.0, 7.0, tail).turned(-0.5), 39.0, 4.0);
        let band = |width, colour| Shape::arc(150.0, 0.38, width, colour);
        self.one(band(11.5, INK.with_alpha(0.45)), 0.0, -139.6);
        self.one(band(9.5, colour), 0.0, -139.0);
    }

    fn expression(&mut self, mood: Mood, eyes: Color) {
        let frown = |radius, sweep, colour| Shape::arc(radius, sweep, 2.3, colour);
        let smile = |radius, sweep| frown(radius, sweep, INK).turned(PI);
        let open_eye = oval(6.5, 8.5, eyes);
        match mood {
            Mood::Calm => {
                self.pair(open_eye, 13.0, -8.5);
                self.one(smile(7.0, 1.1), 0.0, -20.5);
            }
            Mood::Thinking => {
                self.one(open_eye, -11.0, -6.5);
                self.one(open_eye, 15.0, -6.5);
                self.one(Shape::line(Vec2::new(-3.0, -0.6), Vec2::new(4.0, 0.6), 2.3, INK), 1.0, -27.0);
            }
            Mood::Pleased => {
                self.pair(open_eye, 13.0, -8.5);
                self.one(smile(7.0, 2.3), 0.0, -22.0);
            }
            Mood::Delighted => {
                self.pair(frown(4.8, 2.6, eyes), 13.0, -10.5);
                self.one(oval(13.0, 10.5, INK), 0.0, -28.0);
                self.one(oval(8.0, 4.5, PINK), 0.0, -30.3);
            }
            Mood::Shocked => {
                self.pair(Shape::circle(4.6, eyes).outline(2.2), 13.0, -8.5);
                self.one(oval(7.0, 10.0, INK), 0.0, -28.5);
                self.one(oval(6.0, 10.0, Color::srgb_u8(0x9c, 0xd6, 0xff)).turned(0.3), -31.0, -2.0);
            }
            Mood::Glum => {
                self.pair(Shape::line(Vec2::new(-3.6, 1.4), Vec2::new(3.6, -1.4), 2.5, eyes), 13.0, -9.0);
                self.one(frown(6.5, 1.5, INK), 0.0, -33.0);
            }
        }
    }
}
