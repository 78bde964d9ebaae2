use bevy::{math::Affine2, prelude::*};

use super::Shape;
use crate::text::Phrase;

/// A drawing: shapes in order from the back, with words and images on top.
///
/// On an entity it is drawn at that entity's transform, in order of `z`. Draw it anew in each frame and
/// store it with `set_if_neq`: it then follows every reload, and an unchanged board lets the program rest.
#[derive(Component, Clone, Debug, Default, PartialEq)]
#[require(Transform, Visibility)]
pub struct Sketch {
    pub(crate) shapes: Vec<Shape>,
    pub(crate) marks: Vec<Mark>,
    /// The size that a menu makes room for.
    pub(crate) size: Vec2,
}

/// What egui paints for a sketch.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Mark {
    Words(Words),
    Image { path: String, centre: Vec2, side: f32 },
}

/// One line of text in a [`Sketch`]. It scales with the board.
#[derive(Clone, Debug, PartialEq)]
pub struct Words {
    pub(crate) phrase: Phrase,
    pub(crate) centre: Vec2,
    pub(crate) size: f32,
    pub(crate) colour: Color,
    pub(crate) widest: f32,
}

impl Words {
    /// `phrase` in letters `size` high, centred on the origin.
    pub fn new(phrase: impl Into<Phrase>, size: f32, colour: Color) -> Self {
        Self { phrase: phrase.into(), centre: Vec2::ZERO, size, colour, widest: f32::INFINITY }
    }

    /// Centred on `centre`.
    pub fn at(self, centre: Vec2) -> Self {
        Self { centre, ..self }
    }

    /// In smaller letters if it would be wider than `width`.
    pub fn within(self, width: f32) -> Self {
        Self { widest: width, ..self }
    }
}

impl Sketch {
    /// An empty sketch for a menu, which makes room for `size` around the origin.
    pub fn framed(size: Vec2) -> Self {
        Self { size, ..default() }
    }

    /// Lines through `points`, with one shape for each straight stretch.
    pub fn polyline(points: &[Vec2], width: f32, colour: Color) -> Self {
        let mut sketch = Self::default();
        let mut from = 0;
        for to in 1..points.len() {
            let goes_straight_on = points
                .get(to + 1)
                .is_some_and(|&next| (next - points[to]).perp_dot(points[to] - points[from]).abs() < 0.5);
            if !goes_straight_on {
                sketch.add(Shape::line(points[from], points[to], width, colour));
                from = to;
            }
        }
        sketch
    }

    /// Adds a shape in front of the others.
    pub fn add(&mut self, shape: Shape) -> &mut Self {
        self.shapes.push(shape);
        self
    }

    /// Adds words.
    pub fn write(&mut self, words: Words) -> &mut Self {
        self.marks.push(Mark::Words(words));
        self
    }

    /// Adds the image at `path` in the assets, cropped to a circle `side` across.
    pub fn image(&mut self, path: String, side: f32) -> &mut Self {
        self.marks.push(Mark::Image { path, centre: Vec2::ZERO, side });
        self
    }

    /// Adds all of `other`, centred on `at`.
    pub fn place(&mut self, other: Self, at: Vec2) -> &mut Self {
        self.merge(other.transformed(Affine2::from_translation(at)))
    }

    /// Adds all of `other` where it is.
    pub fn merge(&mut self, other: Self) -> &mut Self {
        self.shapes.extend(other.shapes);
        self.marks.extend(other.marks);
        self
    }

    /// Scaled about the origin.
    pub fn scaled(self, factor: f32) -> Self {
        self.transformed(Affine2::from_scale(Vec2::splat(factor)))
    }

    /// Moved, turned or squashed. Words and images follow, but stay upright.
    pub fn transformed(mut self, transform: Affine2) -> Self {
        for shape in &mut self.shapes {
            *shape = shape.transformed(transform);
        }
        for mark in &mut self.marks {
            *mark = mark.transformed(transform);
        }
        self
    }

    /// Partly see-through.
    pub fn faded(mut self, opacity: f32) -> Self {
        for shape in &mut self.shapes {
            *shape = shape.faded(opacity);
        }
        for mark in &mut self.marks {
            if let Mark::Words(words) = mark {
                words.colour.set_alpha(words.colour.alpha() * opacity);
            }
        }
        self
    }

    /// The words in it, for tests of what is on screen.
    pub fn phrases(&self) -> impl Iterator<Item = &Phrase> {
        self.marks.iter().filter_map(|mark| match mark {
            Mark::Words(words) => Some(&words.phrase),
            Mark::Image { .. } => None,
        })
    }
}

impl Extend<Shape> for Sketch {
    fn extend<I: IntoIterator<Item = Shape>>(&mut self, shapes: I) {
        self.shapes.extend(shapes);
    }
}

impl From<Shape> for Sketch {
    fn from(shape: Shape) -> Self {
        Self { shapes: vec![shape], ..default() }
    }
}

impl Mark {
    pub(crate) fn transformed(&self, transform: Affine2) -> Self {
        let scale = transform.matrix2.determinant().abs().sqrt();
        match self.clone() {
            Self::Words(words) => Self::Words(Words {
                centre: transform.transform_point2(words.centre),
                size: words.size * scale,
                widest: words.widest * scale,
                ..words
            }),
            Self::Image { path, centre, side } => {
                Self::Image { path, centre: transform.transform_point2(centre), side: side * scale }
            }
        }
    }
}
