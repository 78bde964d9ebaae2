//! Builds the mesh of a land, with the sea and sky around it.

use std::{
    f32::consts::{FRAC_PI_2, TAU},
    sync::Arc,
};

use bevy::{
    asset::RenderAssetUsages,
    mesh::{Indices, PrimitiveTopology},
    prelude::*,
};

use super::Tract;
use crate::rules::{LEAST_PER_SIDE, Surface, Triangles};

/// How far off the horizon is.
const HORIZON: f32 = 60.0;
/// The shader shows the map here.
const MAPPED: [f32; 4] = [0.0; 4];
const SKY: [f32; 4] = [0.0, 0.0, 0.0, 2.0];

/// Points with their paint, as the shader takes them.
#[derive(Default)]
pub(super) struct Points {
    places: Vec<[f32; 3]>,
    paints: Vec<[f32; 4]>,
    indices: Vec<u32>,
}

impl Points {
    /// Adds a triangle, or a line.
    pub fn add(&mut self, corners: &[Vec3], paint: [f32; 4]) {
        self.indices.extend((self.places.len() as u32..).take(corners.len()));
        self.places.extend(corners.iter().map(Vec3::to_array));
        self.paints.extend(corners.iter().map(|_| paint));
    }

    fn quad(&mut self, [a, b, c, d]: [Vec3; 4], paint: [f32; 4]) {
        self.add(&[a, b, c, a, c, d], paint);
    }

    /// Adds quads between the places of a grid with so many `columns` and `rows` of them.
    fn sheet(&mut self, columns: u8, rows: u8, paint: [f32; 4], place: impl Fn(u8, u8) -> Vec3) {
        let (first, stride) = (self.places.len() as u32, u32::from(columns) + 1);
        self.places
            .extend((0..=rows).flat_map(|y| (0..=columns).map(move |x| (x, y))).map(|(x, y)| place(x, y).to_array()));
        self.paints.resize(self.places.len(), paint);
        let corners = (0..u32::from(rows)).flat_map(|y| (0..stride - 1).map(move |x| first + y * stride + x));
        self.indices
            .extend(corners.flat_map(|corner| [0, 1, stride + 1, 0, stride + 1, stride].map(|offset| corner + offset)));
    }

    pub fn into_mesh(mut self, topology: PrimitiveTopology) -> Mesh {
        // Bevy cannot hold an empty mesh.
        self.add(&[Vec3::ZERO; 6], MAPPED);
        Mesh::new(topology, RenderAssetUsages::default())
            .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, self.places)
            .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, self.paints)
            .with_inserted_indices(Indices::U32(self.indices))
    }
}

/// What a tract's mesh is built from, in a form that another thread can take.
pub(super) struct Site {
    pub surface: Arc<Surface>,
    middle: Vec3,
    has_sky: bool,
    rock: [f32; 3],
    far: [f32; 3],
}

impl Site {
    pub fn of(tract: &Tract) -> Self {
        let recipe = &tract.made.recipe;
        Self {
            surface: tract.made.surface.clone(),
            middle: tract.middle,
            has_sky: tract.index == 0,
            rock: recipe.look.rock.0.map(f32::from),
            far: recipe.far_colour(),
        }
    }
}

/// The land, the cut sides of it where it reaches the edge, and the sea and sky on its side of the scene.
pub(super) fn ground(site: &Site, Triangles { points, faces }: Triangles, is_map: bool) -> Points {
    let indices = faces.iter().flat_map(|(corners, _)| *corners).collect();
    let mut mesh = Points { paints: vec![MAPPED; points.len()], places: points, indices };
    if is_map {
        return mesh;
    }
    let half = Vec2::from(site.surface.extent()) / 2.0;
    let paint = |colour: [f32; 3], shade: f32| (Vec3::from(colour) * shade / 255.0).extend(1.0).to_array();
    for (corners, _) in &faces {
        let corners = corners.map(|corner| Vec3::from(mesh.places[corner as usize]));
        for [a, b] in [0, 1, 2].map(|side| [corners[side], corners[(side + 1) % 3]]) {
            let on_the_edge =
                [0, 1].into_iter().find(|&axis| a.xz()[axis] == b.xz()[axis] && a.xz()[axis].abs() == half[axis]);
            if let Some(axis) = on_the_edge.filter(|_| a.y + b.y > 0.0) {
                let shade = if a.xz()[axis] < 0.0 { 0.9 } else { 0.5 + 0.12 * axis as f32 };
                mesh.quad([b, a, a.with_y(0.0), b.with_y(0.0)], paint(site.rock, shade));
            }
        }
    }

    add_far_sea(&mut mesh, site, paint(site.far, 1.0));
    if site.has_sky {
        add_sky(&mut mesh);
    }
    mesh
}

/// Rings round the land, each wider than the last, out to the horizon.
fn add_far_sea(mesh: &mut Points, site: &Site, paint: [f32; 4]) {
    const RINGS: u8 = 16;
    let half = Vec2::from(site.surface.extent()) / 2.0;
    // Two lands share the world between them, half-way.
    let reach = |side: f32| if site.middle.x * side < 0.0 { site.middle.x.abs() } else { HORIZON };
    let corners = [Vec2::NEG_ONE, Vec2::new(-1.0, 1.0), Vec2::ONE, Vec2::new(1.0, -1.0)];
    mesh.sheet(4 * LEAST_PER_SIDE, RINGS, paint, |around, ring| {
        let (side, along) = (usize::from(around / LEAST_PER_SIDE), around % LEAST_PER_SIDE);
        let way = corners[side % 4].lerp(corners[(side + 1) % 4], f32::from(along) / f32::from(LEAST_PER_SIDE));
        let out = 0.5 * ops::powf(2.0 * HORIZON, ops::powf(f32::from(RINGS - ring) / f32::from(RINGS), 1.5)) - 0.5;
        let place = way * (half + out);
        Vec3::new(place.x.clamp(-reach(-1.0), reach(1.0)), 0.0, place.y)
    });
}

fn add_sky(mesh: &mut Points) {
    const ELEVATIONS: [f32; 12] = [FRAC_PI_2, 1.1, 0.85, 0.68, 0.55, 0.43, 0.32, 0.22, 0.13, 0.06, 0.0, -0.1];
    const AROUND: u8 = 40;
    mesh.sheet(AROUND, ELEVATIONS.len() as u8 - 1, SKY, |around, row| {
        let turn = f32::from(around) / f32::from(AROUND) * TAU;
        Quat::from_euler(EulerRot::YXZ, turn, ELEVATIONS[usize::from(row)], 0.0) * Vec3::NEG_Z * 2.0 * HORIZON
    });
}
