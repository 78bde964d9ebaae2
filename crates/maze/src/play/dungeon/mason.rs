//! Builds a mesh from slabs, boxes and turned shapes, with the light of fixed lamps in its vertices.

use std::f32::consts::TAU;

use bevy::{
    asset::RenderAssetUsages,
    math::Affine3A,
    mesh::{Indices, MeshVertexAttribute, PrimitiveTopology, VertexFormat},
    prelude::*,
};

use crate::looks::Surface;

/// In the order of the shader's locations.
pub(super) const ATTRIBUTES: [MeshVertexAttribute; 5] = [
    Mesh::ATTRIBUTE_POSITION,
    Mesh::ATTRIBUTE_NORMAL,
    MeshVertexAttribute::new("Place", 0x6d61_7a01, VertexFormat::Float32x3),
    MeshVertexAttribute::new("Tint", 0x6d61_7a02, VertexFormat::Float32x3),
    MeshVertexAttribute::new("Glow", 0x6d61_7a03, VertexFormat::Float32x3),
];

/// No lamp lights anything further off, so none shines through a wall into the next corridor.
const LAMP_REACH: f32 = 1.7;

/// What something is made of.
#[derive(Clone, Copy)]
pub(super) struct Stuff {
    surface: Option<Surface>,
    tint: Vec3,
    glow: f32,
}

impl Stuff {
    pub const IRON: Self = Self::plain(Vec3::splat(0.045));

    pub const fn of(surface: Surface, tint: Vec3) -> Self {
        Self { surface: Some(surface), tint, glow: 0.0 }
    }

    pub const fn plain(tint: Vec3) -> Self {
        Self { surface: None, tint, glow: 0.0 }
    }

    /// Shining by itself, so many times as bright as its colour.
    pub const fn glowing(self, glow: f32) -> Self {
        Self { glow, ..self }
    }
}

/// A light that never moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Lamp {
    pub at: Vec3,
    pub light: Vec3,
}

#[derive(Default)]
pub(super) struct Mason<'a> {
    /// Where what is built next is put. Textures follow the coordinates before this.
    pub place: Affine3A,
    lamps: &'a [Lamp],
    attributes: [Vec<[f32; 3]>; 5],
    indices: Vec<u32>,
}

impl<'a> Mason<'a> {
    pub fn lit_by(lamps: &'a [Lamp]) -> Self {
        Self { lamps, ..default() }
    }

    /// Makes room for about so many more vertices at once. Growing bit by bit takes a third as long as building.
    pub fn reserve(&mut self, vertices: usize) {
        self.attributes.iter_mut().for_each(|list| list.reserve(vertices));
        self.indices.reserve(2 * vertices);
    }

    fn vertex(&mut self, point: Vec3, normal: Vec3, in_texture: Vec2, stuff: Stuff, shade: impl Fn(Vec3) -> Vec3) {
        let (point, normal) =
            (self.place.transform_point3(point), self.place.transform_vector3(normal).normalize_or_zero());
        let from_lamp = |lamp: &Lamp| {
            let (way, distance) = (lamp.at - point).normalize_and_length();
            lamp.light * (1.0 - distance / LAMP_REACH).max(0.0).powi(3) * (0.55 + 0.6 * way.dot(normal)).max(0.0)
        };
        let is_near = |lamp: &&Lamp| lamp.at.distance_squared(point) < LAMP_REACH * LAMP_REACH;
        let glow = self.lamps.iter().filter(is_near).map(from_lamp).sum::<Vec3>() + stuff.glow;
        let layer = stuff.surface.map_or(-1.0, |surface| f32::from(surface as u8));
        for (list, value) in
            self.attributes.iter_mut().zip([point, normal, in_texture.extend(layer), stuff.tint * shade(point), glow])
        {
            list.push(value.into());
        }
    }

    /// Joins the last vertices, which are so many rows of so many columns, into triangles.
    fn weave(&mut self, rows: usize, columns: usize) {
        let first = self.attributes[0].len() - rows * columns;
        for corner in (0..rows - 1).flat_map(|row| (0..columns - 1).map(move |column| first + row * columns + column)) {
            self.indices.extend([0, 1, columns + 1, 0, columns + 1, columns].map(|offset| (corner + offset) as u32));
        }
    }

    /// A flat face with `corners` anticlockwise, cut both ways at `cuts` so that `shade` can vary across it.
    pub fn shaded_slab(&mut self, [a, b, c, d]: [Vec3; 4], cuts: &[f32], stuff: Stuff, shade: impl Fn(Vec3) -> Vec3) {
        let normal = (c - a).cross(d - b).normalize_or_zero();
        // As in the shader.
        let across = Vec3::Y.cross(normal).normalize_or(Vec3::X);
        for point in
            cuts.iter().flat_map(|&up| cuts.iter().map(move |&along| a.lerp(b, along).lerp(d.lerp(c, along), up)))
        {
            let in_texture = Vec2::new(point.dot(across) + 0.5, -point.dot(normal.cross(across)));
            self.vertex(point, normal, in_texture, stuff, &shade);
        }
        self.weave(cuts.len(), cuts.len());
    }

    /// A flat face with `corners` anticlockwise.
    pub fn slab(&mut self, corners: [Vec3; 4], stuff: Stuff) {
        self.shaded_slab(corners, &[0.0, 1.0], stuff, |_| Vec3::ONE);
    }

    /// A box between two opposite corners.
    pub fn block(&mut self, one: Vec3, other: Vec3, stuff: Stuff) {
        let (middle, half) = (one.midpoint(other), (other - one).abs() / 2.0);
        for (axis, sign) in (0..3).flat_map(|axis| [(axis, 1.0), (axis, -1.0)]) {
            let [out, across, up] = [0, 1, 2].map(|offset| Vec3::AXES[(axis + offset) % 3] * half);
            self.slab(
                [-across * sign - up, across * sign - up, across * sign + up, up - across * sign]
                    .map(|corner| middle + out * sign + corner),
                stuff,
            );
        }
    }

    /// A flat bar from one point to another, that faces +z.
    pub fn stripe(&mut self, from: Vec3, to: Vec3, width: f32, stuff: Stuff) {
        let along = (to - from).normalize() * width / 2.0;
        let aside = Vec3::Z.cross(along);
        self.slab([from - along - aside, to + along - aside, to + along + aside, from - along + aside], stuff);
    }

    /// A shape turned about an upright through `foot`. Its `profile` is radius and height, from the bottom.
    pub fn lathe(&mut self, foot: Vec3, profile: &[(f32, f32)], sides: usize, stuff: Stuff) {
        for (index, &(radius, height)) in profile.iter().enumerate() {
            let [below, over] =
                [index.saturating_sub(1), (index + 1).min(profile.len() - 1)].map(|near| Vec2::from(profile[near]));
            let out = -(over - below).perp();
            for share in (0..=sides).map(|side| side as f32 / sides as f32) {
                let way = Vec3::new(ops::sin(share * TAU), 0.0, ops::cos(share * TAU));
                let in_texture = Vec2::new(share * 0.5 + 0.2, -height);
                self.vertex(
                    foot + way * radius + Vec3::Y * height,
                    way * out.x + Vec3::Y * out.y,
                    in_texture,
                    stuff,
                    |_| Vec3::ONE,
                );
            }
        }
        self.weave(profile.len(), sides + 1);
    }

    pub fn finish(mut self) -> Mesh {
        // Bevy cannot hold an empty mesh.
        self.slab([Vec3::ZERO; 4], Stuff::IRON);
        let mesh = Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default());
        let with = |mesh: Mesh, (attribute, values)| mesh.with_inserted_attribute(attribute, values);
        ATTRIBUTES.into_iter().zip(self.attributes).fold(mesh, with).with_inserted_indices(Indices::U32(self.indices))
    }
}
