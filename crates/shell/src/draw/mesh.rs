//! Turns shapes into the quads that `shapes.wgsl` fills.

use bevy::{
    mesh::{VertexBufferLayout, VertexFormat},
    prelude::*,
    render::render_resource::VertexStepMode,
};

use super::{Shape, shape::Form};

/// The shader's `Vertex` says what each of these is.
pub(super) fn vertex_layout() -> VertexBufferLayout {
    use VertexFormat::{Float32x2, Float32x3, Float32x4};
    VertexBufferLayout::from_vertex_formats(
        VertexStepMode::Vertex,
        [Float32x3, Float32x4, Float32x4, Float32x4, Float32x2],
    )
}

/// Triangles, as a vertex buffer holds them.
#[derive(Default)]
pub(super) struct Vertices(pub Vec<[[u8; 4]; 17]>);

/// A shape on a screen, whose pixels decide how softly its edge fades.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Placed {
    shape: Shape,
    softness: f32,
}

impl Placed {
    /// `shape` where a pixel is `pixel` units wide, unless nothing of it would show.
    pub fn new(shape: Shape, pixel: f32) -> Option<Self> {
        let scale = shape.place.matrix2.determinant().abs().sqrt();
        let shows = scale > 1e-3 && shape.top.alpha.max(shape.bottom.alpha) > 0.0;
        shows.then(|| Self { shape, softness: shape.blur.max(1.3 * pixel / scale) })
    }

    /// How far it paints beyond its edge.
    fn reach(&self) -> f32 {
        (self.shape.stroke + self.softness) / 2.0
    }

    fn position_of(&self, point: Vec2) -> Vec2 {
        let Shape { half_size, twist, place, .. } = self.shape;
        // The margin of a tiny shape is many times its size, and twisted with it would become a spike.
        place.transform_point2(point) + twist * point.min(half_size).max(-half_size).element_product()
    }

    /// All that it can paint on.
    pub fn bounds(&self) -> Rect {
        let outer = self.shape.half_size + self.reach();
        let corners = corners_of(Rect { min: -outer, max: outer });
        corners.into_iter().fold(Rect::EMPTY, |bounds, corner| bounds.union_point(self.position_of(corner)))
    }
}

fn corners_of(Rect { min, max }: Rect) -> [Vec2; 4] {
    [min, min.with_x(max.x), max, min.with_y(max.y)]
}

impl Vertices {
    /// With room for so many shapes, a few of them outlines. Growing bit by bit takes as long as filling it.
    pub fn for_shapes(count: usize) -> Self {
        Self(Vec::with_capacity(8 * count))
    }

    pub fn push_shape(&mut self, placed: &Placed) {
        let (shape, reach) = (&placed.shape, placed.reach());
        let outer = shape.half_size + reach;
        let (radius, inner) = match shape.form {
            Form::Box(radius) if shape.stroke > 0.0 => (radius, shape.half_size - reach),
            _ => (0.0, Vec2::ZERO),
        };
        // A software renderer pays for every pixel of a quad, so the empty middle of an outline is left out.
        let straight = (shape.half_size - radius).min(inner);
        let hollow = inner - 0.3 * radius;
        if hollow.min_element() <= 0.0 {
            return self.push_quad(placed, Rect::from_corners(-outer, outer));
        }
        let [corner, sides] = if straight.min_element() > radius { [straight, inner] } else { [hollow; 2] };
        for side in [1.0, -1.0] {
            self.push_quad(placed, Rect::new(-corner.x, side * sides.y, corner.x, side * outer.y));
            self.push_quad(placed, Rect::new(side * sides.x, -corner.y, side * outer.x, corner.y));
            for way in [Vec2::new(side, 1.0), Vec2::new(side, -1.0)] {
                self.push_quad(placed, Rect::from_corners(way * corner, way * outer));
            }
        }
    }

    /// Adds exactly `rect`, with no margin for a soft edge.
    pub fn push_block(&mut self, rect: Rect, colour: Color) {
        self.push_quad(&Placed { shape: Shape::circle(1.0, colour), softness: 0.0 }, rect);
    }

    fn push_quad(&mut self, placed: &Placed, quad: Rect) {
        let Placed { shape, softness } = *placed;
        let [form, first, second] = match shape.form {
            Form::Box(radius) => [0.0, radius, 0.0],
            Form::Triangle => [1.0, 0.0, 0.0],
            Form::Arc(angle) => [2.0, ops::sin(angle), ops::cos(angle)],
            Form::Wedge(angle) => [3.0, ops::sin(angle), ops::cos(angle)],
        };
        let (half, gloss, stroke) = (shape.half_size, shape.gloss, shape.stroke / 2.0);
        let [a, b, c, d] = corners_of(quad).map(|own| {
            let depth = (0.5 - 0.5 * own.y / half.y.max(f32::EPSILON)).clamp(0.0, 1.0);
            let ([x, y], [r, g, b, a]) =
                (placed.position_of(own).into(), shape.top.mix(&shape.bottom, depth).to_f32_array());
            [x, y, 0.0, r, g, b, a, own.x, own.y, half.x, half.y, form, first, second, gloss, stroke, softness]
                .map(f32::to_ne_bytes)
        });
        self.0.extend([a, b, c, a, c, d]);
    }
}
