//! `theme.toml`: every colour and text size.

use std::collections::BTreeMap;

use bevy::prelude::*;
use masume_content::{Bounded, Fault, Format, Rgb, Slot, Source, Spanned};
use serde::{Deserialize, Deserializer};

/// The theme file.
pub const THEME: Slot<Theme> = Slot::new("theme.toml");

/// The colours and sizes of the whole collection.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Theme {
    /// Behind the launcher and the 2D games.
    #[serde(deserialize_with = "hex")]
    pub background: Color,
    /// Cards, panels and dialogs.
    #[serde(deserialize_with = "hex")]
    pub surface: Color,
    /// Buttons and fields on a surface.
    #[serde(deserialize_with = "hex")]
    pub raised: Color,
    /// Ordinary text.
    #[serde(deserialize_with = "hex")]
    pub text: Color,
    /// Text of second rank.
    #[serde(deserialize_with = "hex")]
    pub muted: Color,
    /// Faults and refusals.
    #[serde(deserialize_with = "hex")]
    pub danger: Color,
    /// The accent of the launcher, and of a game that has none of its own.
    #[serde(deserialize_with = "hex")]
    pub accent: Color,
    /// The rounding of cards and dialogs, in points.
    pub corner_radius: Bounded<0, 40>,
    /// The three sizes of text.
    pub text_sizes: TextSizes,
    accents: BTreeMap<Spanned<String>, Hex>,
    /// The colours of pieces.
    pub palettes: Palettes,
}

impl Theme {
    /// The accent of the game `id`.
    pub fn accent_of(&self, id: &str) -> Color {
        self.accents.get(id).map_or(self.accent, |accent| accent.0)
    }
}

impl Format for Theme {
    fn read(source: &Source) -> Result<Self, Vec<Fault>> {
        let theme: Self = source.toml()?;
        Fault::unless_any(source.unknown_keys(&["accents"], theme.accents.keys()), theme)
    }
}

/// Sizes of text, in points.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TextSizes {
    /// Hints and details.
    pub small: Bounded<10, 20>,
    /// Buttons and prose.
    pub body: Bounded<12, 26>,
    /// Headings.
    pub title: Bounded<18, 48>,
}

/// One palette for each kind of colour vision.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Palettes {
    /// For most eyes.
    pub standard: Palette,
    /// For protanopia and deuteranopia.
    pub red_green: Palette,
    /// For tritanopia.
    pub blue_yellow: Palette,
}

/// A colour of piece. Each has a symbol too, so that none is told by colour alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "colours name themselves")]
pub enum Suit {
    Red,
    Green,
    Blue,
    Yellow,
    Purple,
    White,
    Black,
}

/// What each [`Suit`] looks like.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Palette {
    red: Hex,
    green: Hex,
    blue: Hex,
    yellow: Hex,
    purple: Hex,
    white: Hex,
    black: Hex,
}

impl Palette {
    /// The colour of `suit`.
    pub fn of(&self, suit: Suit) -> Color {
        let Hex(colour) = match suit {
            Suit::Red => self.red,
            Suit::Green => self.green,
            Suit::Blue => self.blue,
            Suit::Yellow => self.yellow,
            Suit::Purple => self.purple,
            Suit::White => self.white,
            Suit::Black => self.black,
        };
        colour
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
struct Hex(#[serde(deserialize_with = "hex")] Color);

fn hex<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Color, D::Error> {
    Rgb::deserialize(deserializer).map(colour_of)
}

/// A colour from an asset file, for drawing.
pub fn colour_of(Rgb([red, green, blue]): Rgb) -> Color {
    Color::srgb_u8(red, green, blue)
}

/// The WCAG contrast ratio of two colours, from 1 to 21.
pub fn contrast(a: Color, b: Color) -> f32 {
    let [a, b] = [a, b].map(|colour| colour.to_linear().luminance() + 0.05);
    a.max(b) / a.min(b)
}
