use bevy::{math::Affine2, prelude::*};

/// The outlines that the shader knows, by the number it knows them by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Form {
    /// A box with corners of this radius.
    Box(f32),
    /// An equilateral triangle, point up.
    Triangle,
    /// Part of a circle, reaching this angle to either side of the top.
    Arc(f32),
    /// A slice of a disc, reaching this angle to either side of the top.
    Wedge(f32),
}

/// One smooth shape, centred on the origin until it is moved. `y` grows upward.
///
/// ```
/// # use bevy::prelude::*;
/// # use masume_shell::draw::Shape;
/// let ring = Shape::circle(20.0, Color::WHITE).outline(3.0).at(Vec2::new(100.0, 0.0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shape {
    pub(super) form: Form,
    pub(super) half_size: Vec2,
    pub(super) place: Affine2,
    /// What a point is moved by for each unit of its `x` times its `y`. It makes any four-sided shape of a box.
    pub(super) twist: Vec2,
    pub(super) top: LinearRgba,
    pub(super) bottom: LinearRgba,
    pub(super) stroke: f32,
    pub(super) blur: f32,
    pub(super) gloss: f32,
}

impl Shape {
    fn new(form: Form, half_size: Vec2, colour: Color) -> Self {
        let colour = colour.to_linear();
        Self {
            form,
            half_size,
            place: Affine2::IDENTITY,
            twist: Vec2::ZERO,
            top: colour,
            bottom: colour,
            stroke: 0.0,
            blur: 0.0,
            gloss: 0.0,
        }
    }

    /// A box with rounded corners.
    pub fn rounded(size: Vec2, radius: f32, colour: Color) -> Self {
        Self::new(Form::Box(radius.min(size.min_element() / 2.0)), size / 2.0, colour)
    }

    /// A box with rounded corners, pulled to any four `corners`, which go anticlockwise from the bottom left.
    pub fn quad([a, b, c, d]: [Vec2; 4], radius: f32, colour: Color) -> Self {
        let (across, up) = ((b + c - a - d) / 2.0, (c + d - a - b) / 2.0);
        let size = Vec2::new(across.length(), up.length()).max(Vec2::splat(0.01));
        let place = Affine2::from_cols(across / size.x, up / size.y, (a + b + c + d) / 4.0);
        Self { place, twist: (a + c - b - d) / size.element_product(), ..Self::rounded(size, radius, colour) }
    }

    /// A circle.
    pub fn circle(radius: f32, colour: Color) -> Self {
        Self::rounded(Vec2::splat(2.0 * radius), radius, colour)
    }

    /// An ellipse of this width and height.
    pub fn oval(size: Vec2, colour: Color) -> Self {
        Self::circle(size.min_element() / 2.0, colour).stretched(size / size.min_element())
    }

    /// A triangle with soft corners, point up, whose corners are `radius` from its centre.
    pub fn triangle(radius: f32, colour: Color) -> Self {
        Self::new(Form::Triangle, Vec2::splat(radius), colour)
    }

    /// The top `sweep` radians of a circle, drawn `width` thick with round ends.
    pub fn arc(radius: f32, sweep: f32, width: f32, colour: Color) -> Self {
        Self::new(Form::Arc(sweep / 2.0), Vec2::splat(radius), colour).outline(width)
    }

    /// The top `sweep` radians of a disc, up to a half of it.
    pub fn wedge(radius: f32, sweep: f32, colour: Color) -> Self {
        Self::new(Form::Wedge(sweep / 2.0), Vec2::splat(radius), colour)
    }

    /// A line with round ends.
    pub fn line(from: Vec2, to: Vec2, width: f32, colour: Color) -> Self {
        Self::rounded(Vec2::new(from.distance(to) + width, width), width, colour)
            .turned((to - from).to_angle())
            .at(from.midpoint(to))
    }

    /// Moved by `offset`.
    pub fn at(self, offset: Vec2) -> Self {
        self.transformed(Affine2::from_translation(offset))
    }

    /// Turned anticlockwise about the origin.
    pub fn turned(self, radians: f32) -> Self {
        self.transformed(Affine2::from_angle(radians))
    }

    /// Scaled about the origin.
    pub fn stretched(self, factor: Vec2) -> Self {
        self.transformed(Affine2::from_scale(factor))
    }

    /// Only a line `width` thick along its edge.
    pub fn outline(self, width: f32) -> Self {
        Self { stroke: width, ..self }
    }

    /// With an edge that fades over `width`, for shadows and glows.
    pub fn blurred(self, width: f32) -> Self {
        Self { blur: width, ..self }
    }

    /// Lit from the top left, so that it has body. 1 is the shine of a playing piece.
    pub fn glossy(self, strength: f32) -> Self {
        Self { gloss: strength, ..self }
    }

    /// In another colour.
    pub fn painted(self, colour: Color) -> Self {
        Self { top: colour.to_linear(), ..self }.shading_to(colour)
    }

    /// Shading to `colour` at its bottom.
    pub fn shading_to(self, colour: Color) -> Self {
        Self { bottom: colour.to_linear(), ..self }
    }

    pub(crate) fn transformed(self, transform: Affine2) -> Self {
        Self { place: transform * self.place, twist: transform.matrix2 * self.twist, ..self }
    }

    pub(super) fn faded(mut self, opacity: f32) -> Self {
        self.top.alpha *= opacity;
        self.bottom.alpha *= opacity;
        self
    }
}
