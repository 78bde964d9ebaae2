//! Text, cards and pictures: the parts of a page that cannot be pressed.

use std::sync::Arc;

use bevy::{math::Affine2, prelude::*};
use bevy_egui::egui::{
    self, Align, Align2, Color32, FontId, Galley, Pos2, Rect,
    epaint::RectShape,
    pos2,
    text::{LayoutJob, TextWrapping},
};

use super::Page;
use crate::{
    draw::{Mark, Shape, Sketch, paint_shapes},
    text::Phrase,
};

/// In points.
const SMALLEST_NAME: f32 = 12.0;

/// One of the theme's three sizes of text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "sizes name themselves")]
pub enum TextSize {
    Small,
    Body,
    Title,
}

/// A size and colour of text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ink {
    pub(super) font: f32,
    pub(super) colour: Color,
}

impl Ink {
    /// The same size in another colour.
    pub fn coloured(self, colour: Color) -> Self {
        Self { colour, ..self }
    }

    /// The same colour at `factor` times the size, rounded down.
    pub fn scaled(self, factor: f32) -> Self {
        Self { font: (self.font * factor).floor(), ..self }
    }
}

pub(super) fn colour32(colour: Color) -> Color32 {
    let [red, green, blue, alpha] = colour.to_srgba().to_u8_array();
    Color32::from_rgba_unmultiplied(red, green, blue, alpha)
}

fn vec_of(point: Pos2) -> Vec2 {
    Vec2::new(point.x, point.y)
}

impl Page<'_> {
    /// Text of `size` in `colour`.
    pub fn ink(&self, size: TextSize, colour: Color) -> Ink {
        let sizes = self.look.text_sizes;
        let font = match size {
            TextSize::Small => sizes.small.as_f32(),
            TextSize::Body => sizes.body.as_f32(),
            TextSize::Title => sizes.title.as_f32(),
        };
        Ink { font, colour }
    }

    /// Ordinary text.
    pub fn body(&self) -> Ink {
        self.ink(TextSize::Body, self.look.text)
    }

    /// Small text of second rank.
    pub fn detail(&self) -> Ink {
        self.ink(TextSize::Small, self.look.muted)
    }

    /// Large text.
    pub fn title(&self) -> Ink {
        self.ink(TextSize::Title, self.look.text)
    }

    /// One line, in smaller letters if it would be wider than `widest`.
    pub(super) fn line(&self, words: String, ink: Ink, widest: f32) -> Arc<Galley> {
        // Each size has its glyphs drawn anew, so sizes go in steps.
        let lay_out = |font: f32| {
            let font = FontId::proportional(((font * 2.0).floor() / 2.0).max(1.0));
            self.ui.painter().layout_no_wrap(words.clone(), font, colour32(ink.colour))
        };
        let galley = lay_out(ink.font);
        if galley.size().x > widest { lay_out(ink.font * widest / galley.size().x) } else { galley }
    }

    pub(super) fn put(&self, galley: Arc<Galley>, align: Align2, within: Rect) -> Rect {
        let rect = align.align_size_within_rect(galley.size(), within);
        self.ui.painter().galley(rect.min - galley.rect.min.to_vec2(), galley, Color32::PLACEHOLDER);
        rect
    }

    /// Writes one line in `rect`, shrinking it to fit. Gives the room it took.
    pub fn label(&self, rect: Rect, align: Align, phrase: impl Into<Phrase>, ink: Ink) -> Rect {
        self.put(self.line(self.say(phrase), ink, rect.width()), Align2([align, Align::Center]), rect)
    }

    /// Like [`Page::label`], for what may hold a player's own name for something. It is cut short before it gets tiny.
    pub fn name(&self, rect: Rect, align: Align, phrase: impl Into<Phrase>, ink: Ink) -> Rect {
        let (phrase, least) = (phrase.into(), Ink { font: ink.font.min(SMALLEST_NAME), ..ink });
        if self.width_of(phrase.clone(), least) <= rect.width() {
            return self.label(rect, align, phrase, ink);
        }
        let job =
            LayoutJob::simple_singleline(self.say(phrase), FontId::proportional(least.font), colour32(ink.colour));
        let galley =
            self.ui.painter().layout_job(LayoutJob { wrap: TextWrapping::truncate_at_width(rect.width()), ..job });
        self.put(galley, Align2([align, Align::Center]), rect)
    }

    /// How wide a line would be.
    pub fn width_of(&self, phrase: impl Into<Phrase>, ink: Ink) -> f32 {
        self.line(self.say(phrase), ink, f32::INFINITY).size().x
    }

    fn wrap(&self, width: f32, align: Align, phrase: impl Into<Phrase>, ink: Ink) -> Arc<Galley> {
        let job = LayoutJob::simple(self.say(phrase), FontId::proportional(ink.font), colour32(ink.colour), width);
        let within = |max_width| {
            self.ui.painter().layout_job(LayoutJob {
                halign: align,
                wrap: TextWrapping { max_width, ..job.wrap },
                ..job.clone()
            })
        };
        let (galley, stub) = (within(width), 3.0 * ink.font);
        // Japanese breaks between any two letters. A last line of only one or two takes more from the lines before it.
        match &galley.rows[..] {
            [_, .., last] if last.size.x < stub => {
                Some(within(width - stub)).filter(|even| even.rows.len() == galley.rows.len()).unwrap_or(galley)
            }
            _ => galley,
        }
    }

    /// The room that text takes when wrapped to `width`.
    pub fn size_of(&self, width: f32, phrase: impl Into<Phrase>, ink: Ink) -> egui::Vec2 {
        self.wrap(width, Align::Min, phrase, ink).size()
    }

    /// Writes wrapped text from the top of `rect`. Gives the room it took.
    pub fn paragraph(&self, rect: Rect, align: Align, phrase: impl Into<Phrase>, ink: Ink) -> Rect {
        self.put(self.wrap(rect.width(), align, phrase, ink), Align2([align, Align::Min]), rect)
    }

    /// Writes wrapped text as the next row of a column.
    pub fn prose(&mut self, align: Align, phrase: impl Into<Phrase>, ink: Ink) {
        let galley = self.wrap(self.ui.available_width(), align, phrase, ink);
        let row = self.row(galley.size().y);
        self.put(galley, Align2([align, Align::Min]), row);
    }

    /// Fills a small rounded rectangle.
    pub fn fill(&self, rect: Rect, radius: f32, colour: Color) {
        self.ui.painter().rect_filled(rect, radius, colour32(colour));
    }

    /// Draws a line round the outside of a rounded rectangle.
    pub fn ring(&self, rect: Rect, radius: f32, width: f32, colour: Color) {
        self.ui.painter().rect_stroke(rect, radius, (width, colour32(colour)), egui::StrokeKind::Outside);
    }

    /// Draws shapes around `centre`, with `y` upward as on the board.
    pub fn shapes(&self, centre: Pos2, shapes: &[Shape]) {
        let to_points = Affine2::from_scale_angle_translation(Vec2::new(1.0, -1.0), 0.0, vec_of(centre));
        paint_shapes(self.ui.painter(), shapes.iter().map(|shape| shape.transformed(to_points)));
    }

    /// Draws a raised card.
    pub fn card(&self, rect: Rect, colour: Color) {
        let (size, radius) = (Vec2::new(rect.width(), rect.height()), self.look.corner_radius.as_f32());
        let shadow = Shape::rounded(size - 16.0, radius, Color::BLACK.with_alpha(0.6))
            .outline(24.0)
            .blurred(30.0)
            .at(Vec2::NEG_Y * 8.0);
        let rim = Shape::rounded(size, radius, self.look.text.with_alpha(0.035)).shading_to(Color::NONE).outline(1.0);
        self.shapes(
            rect.center(),
            &[shadow, Shape::rounded(size, radius, colour), rim][usize::from(self.look.low_quality)..],
        );
    }

    /// Draws a [framed](Sketch::framed) sketch as large as fits in `rect`.
    pub fn picture(&self, rect: Rect, sketch: &Sketch) {
        let scale = (Vec2::new(rect.width(), rect.height()) / sketch.size.max(Vec2::ONE)).min_element();
        self.sketch(rect.center(), scale, sketch);
    }

    /// Draws a sketch around `centre`, with `scale` points to its unit.
    pub fn sketch(&self, centre: Pos2, scale: f32, sketch: &Sketch) {
        let to_points = Affine2::from_scale_angle_translation(Vec2::new(scale, -scale), 0.0, vec_of(centre));
        paint_shapes(self.ui.painter(), sketch.shapes.iter().map(|shape| shape.transformed(to_points)));
        sketch.marks.iter().for_each(|mark| self.mark(&mark.transformed(to_points)));
    }

    pub(crate) fn mark(&self, mark: &Mark) {
        let around = |centre: Vec2, size| Rect::from_center_size(pos2(centre.x, centre.y), size);
        match mark {
            Mark::Words(words) => {
                let galley = self.line(
                    self.say(words.phrase.clone()),
                    Ink { font: words.size, colour: words.colour },
                    words.widest,
                );
                self.put(galley, Align2::CENTER_CENTER, around(words.centre, egui::Vec2::ZERO));
            }
            Mark::Image { path, centre, side } => {
                let Some(texture) = self.textures.get(path) else { return };
                let middle = Rect::from_center_size(
                    pos2(0.5, 0.5),
                    egui::Vec2::splat(texture.size_vec2().min_elem()) / texture.size_vec2(),
                );
                let disc = RectShape::filled(around(*centre, egui::Vec2::splat(*side)), side / 2.0, Color32::WHITE);
                self.ui.painter().add(disc.with_texture(texture.id(), middle));
            }
        }
    }
}
