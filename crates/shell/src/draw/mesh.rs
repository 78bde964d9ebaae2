//! Turns shapes into the quads that `shapes.wgsl` fills.

use bevy::{
    asset::RenderAssetUsages,
    mesh::{MeshVertexAttribute, PrimitiveTopology, VertexBufferLayout, VertexFormat},
    prelude::*,
    render::render_resource::VertexStepMode,
};

use super::{Shape, shape::Form};

/// The point in the shape's own space, and the shape's half size.
const LOCAL: MeshVertexAttribute = MeshVertexAttribute::new("Local", 0x6d61_7301, VertexFormat::Float32x4);
/// The form's number, its two measures, and the gloss.
const FORM: MeshVertexAttribute = MeshVertexAttribute::new("Form", 0x6d61_7302, VertexFormat::Float32x4);
/// Half the stroke, and the width over which the edge fades.
const EDGE: MeshVertexAttribute = MeshVertexAttribute::new("Edge", 0x6d61_7303, VertexFormat::Float32x2);

/// In order of id, which is how Bevy packs them, and of the shader's locations.
const ATTRIBUTES: [MeshVertexAttribute; 5] = [Mesh::ATTRIBUTE_POSITION, Mesh::ATTRIBUTE_COLOR, LOCAL, FORM, EDGE];

pub(super) fn vertex_layout() -> VertexBufferLayout {
    VertexBufferLayout::from_vertex_formats(VertexStepMode::Vertex, ATTRIBUTES.map(|attribute| attribute.format))
}

#[derive(Default)]
struct Vertices {
    position: Vec<[f32; 3]>,
    colour: Vec<[f32; 4]>,
    local: Vec<[f32; 4]>,
    form: Vec<[f32; 4]>,
    edge: Vec<[f32; 2]>,
}

/// The mesh of `shapes`, with edges smoothed for a screen on which a pixel is `pixel` units wide.
pub(super) fn build(shapes: impl IntoIterator<Item = Shape>, pixel: f32) -> Mesh {
    let mut vertices = Vertices::default();
    // Bevy cannot hold an empty mesh.
    vertices.push_quad(&Shape::circle(1.0, Color::NONE), 1.0, Rect::default());
    for shape in shapes {
        let scale = shape.place.matrix2.determinant().abs().sqrt();
        if scale > 1e-3 && shape.top.alpha.max(shape.bottom.alpha) > 0.0 {
            vertices.push_shape(&shape, shape.blur.max(1.3 * pixel / scale));
        }
    }
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, vertices.position)
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, vertices.colour)
        .with_inserted_attribute(LOCAL, vertices.local)
        .with_inserted_attribute(FORM, vertices.form)
        .with_inserted_attribute(EDGE, vertices.edge)
}

impl Vertices {
    fn push_shape(&mut self, shape: &Shape, softness: f32) {
        let reach = (shape.stroke + softness) / 2.0;
        let outer = shape.half_size + reach;
        let hollow = match shape.form {
            Form::Box(radius) if shape.stroke > 0.0 => shape.half_size - reach - 0.3 * radius,
            _ => Vec2::ZERO,
        };
        if hollow.min_element() <= 0.0 {
            return self.push_quad(shape, softness, Rect::from_corners(-outer, outer));
        }
        // A software renderer pays for every pixel of a quad, so the empty middle of an outline is left out.
        for side in [1.0, -1.0] {
            self.push_quad(shape, softness, Rect::new(-outer.x, side * hollow.y, outer.x, side * outer.y));
            self.push_quad(shape, softness, Rect::new(side * hollow.x, -hollow.y, side * outer.x, hollow.y));
        }
    }

    fn push_quad(&mut self, shape: &Shape, softness: f32, Rect { min, max }: Rect) {
        let form = match shape.form {
            Form::Box(radius) => [0.0, radius, 0.0, shape.gloss],
            Form::Wedge(angle) => [3.0, ops::sin(angle), ops::cos(angle), shape.gloss],
            Form::Triangle => [1.0, 0.0, 0.0, shape.gloss],
            Form::Arc(angle) => [2.0, ops::sin(angle), ops::cos(angle), shape.gloss],
        };
        for corner in [min, Vec2::new(max.x, min.y), max, min, max, Vec2::new(min.x, max.y)] {
            let depth = (0.5 - 0.5 * corner.y / shape.half_size.y.max(f32::EPSILON)).clamp(0.0, 1.0);
            // The margin of a tiny shape is many times its size, and twisted with it would become a spike.
            let twist = shape.twist * corner.clamp(-shape.half_size, shape.half_size).element_product();
            let position = shape.place.transform_point2(corner) + twist;
            self.position.push(position.extend(0.0).into());
            self.colour.push(shape.top.mix(&shape.bottom, depth).to_f32_array());
            self.local.push([corner.x, corner.y, shape.half_size.x, shape.half_size.y]);
            self.form.push(form);
            self.edge.push([shape.stroke / 2.0, softness]);
        }
    }
}
