//! The meshes and the material of each land, and of the sea and sky around them.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy::{
    asset::RenderAssetUsages,
    camera::visibility::NoFrustumCulling,
    mesh::{Indices, PrimitiveTopology},
    prelude::*,
    render::render_resource::{AsBindGroup, ShaderType},
    shader::ShaderRef,
};
use masume_content::Rgb;
use masume_grid::Size;
use masume_shell::{
    assets::shader,
    draw::{Rehearsal, Understudy, mipmapped, smooth_sampler},
    prelude::*,
    ui::Layout,
};

use super::{
    Mode, Rig, SCREEN, Tract,
    camera::{FIELD_OF_VIEW, place_camera},
    layers,
};
use crate::{
    assets::SHADER,
    rules::{LEAST_PER_SIDE, Relief, Triangles},
};

/// How far off the horizon is.
const HORIZON: f32 = 60.0;
/// The shader shows the map here.
const MAPPED: [f32; 4] = [0.0; 4];
const SKY: [f32; 4] = [0.0, 0.0, 0.0, 2.0];

/// Of the ground, and of the layers of lines.
const TOPOLOGIES: [PrimitiveTopology; 2] = [PrimitiveTopology::TriangleList, PrimitiveTopology::LineList];

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(MaterialPlugin::<Ground>::default()).add_systems(Update, spawn_understudies.in_set(Rehearsal));
    app.add_systems(
        Update,
        (furnish_tracts, refresh_tracts).chain().after(place_camera).in_set(GameSystems::Draw).run_if(in_state(SCREEN)),
    );
}

/// The shader says what each of these is.
#[derive(ShaderType, Clone, Copy, Default, PartialEq)]
struct Air {
    eye: Vec3,
    is_map: f32,
    middle: Vec3,
    has_sea: f32,
    sky: Vec3,
    haze: Vec3,
    to_map: Vec4,
}

#[derive(Asset, TypePath, AsBindGroup, Clone, Default)]
struct Ground {
    #[uniform(0)]
    air: Air,
    #[texture(1)]
    #[sampler(2)]
    map: Handle<Image>,
}

impl Material for Ground {
    fn vertex_shader() -> ShaderRef {
        shader(SHADER).into()
    }

    fn fragment_shader() -> ShaderRef {
        shader(SHADER).into()
    }

    fn enable_prepass() -> bool {
        false
    }

    fn enable_shadows() -> bool {
        false
    }
}

/// What a tract's meshes were built for.
#[derive(Component)]
pub(super) struct Built {
    /// The eye, the tolerance, whether it was the map, and the layers of lines.
    view: Option<(Vec3, f32, bool, [bool; 2])>,
    lines: Handle<Mesh>,
    pub triangles: usize,
}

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

    fn into_mesh(mut self, topology: PrimitiveTopology) -> Mesh {
        // Bevy cannot hold an empty mesh.
        self.add(&[Vec3::ZERO; 6], MAPPED);
        Mesh::new(topology, RenderAssetUsages::default())
            .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, self.places)
            .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, self.paints)
            .with_inserted_indices(Indices::U32(self.indices))
    }
}

fn spawn_understudies(
    look: Res<Look>,
    (mut meshes, mut images, mut materials): (ResMut<Assets<Mesh>>, ResMut<Assets<Image>>, ResMut<Assets<Ground>>),
    mut commands: Commands,
) {
    // A software renderer compiles for each kind of texture, so this one is of the lands' kind.
    let map = images.add(mipmapped(Size::new(5, 5), [&[[0; 4]; 25][..]].into_iter(), smooth_sampler(look.low_quality)));
    let material = materials.add(Ground { map, ..default() });
    for topology in TOPOLOGIES {
        commands.spawn((
            Understudy,
            Mesh3d(meshes.add(Points::default().into_mesh(topology))),
            MeshMaterial3d(material.clone()),
        ));
    }
}

fn furnish_tracts(
    bare: Query<Entity, (With<Tract>, Without<Built>)>,
    (mut meshes, mut materials): (ResMut<Assets<Mesh>>, ResMut<Assets<Ground>>),
    mut commands: Commands,
) {
    for tract in &bare {
        let material = materials.add(Ground::default());
        let [ground, lines] = TOPOLOGIES.map(|topology| meshes.add(Points::default().into_mesh(topology)));
        let part = |mesh| (Mesh3d(mesh), MeshMaterial3d(material.clone()), NoFrustumCulling);
        commands
            .entity(tract)
            .insert((Built { view: None, lines: lines.clone(), triangles: 0 }, part(ground)))
            .with_child(part(lines));
    }
}

fn refresh_tracts(
    (look, overlays, layout): (Res<Look>, Res<Overlays>, Res<Layout>),
    camera: Single<(&Rig, &Transform, &Projection)>,
    mut tracts: Query<(&mut Tract, &mut Built, &Mesh3d, &MeshMaterial3d<Ground>)>,
    (mut meshes, mut images, mut materials): (ResMut<Assets<Mesh>>, ResMut<Assets<Image>>, ResMut<Assets<Ground>>),
) -> Result {
    let (rig, transform, projection) = *camera;
    // The map has no perspective, so its detail is that of an eye that would see as much.
    let eye = match projection {
        Projection::Orthographic(lens) => transform.translation.with_y(0.25 + 3.0 * lens.area.height()),
        _ => transform.translation,
    };
    let pixel = FIELD_OF_VIEW / (layout.play.height() * layout.zoom * layout.scale_factor).clamp(300.0, 1200.0);
    let (tolerance, is_map) = (pixel * if look.low_quality { 2.5 } else { 1.2 }, rig.mode == Mode::Map);
    let lines = layers::LINES.map(|layer| overlays.shows(layer));

    for (mut tract, mut built, mesh, material) in &mut tracts {
        let Some(mut material) = materials.get_mut(material) else { continue };
        let picture = tract.made.picture.take();
        let (own_eye, clearance) = (eye - tract.middle, eye.y - tract.altitude_at(eye).unwrap_or(0.0));
        let still_fits = |(old_eye, old_tolerance, was_map, old_lines): (Vec3, f32, bool, [bool; 2])| {
            old_eye.distance(own_eye) < 0.15 * clearance
                && (old_tolerance, was_map, old_lines) == (tolerance, is_map, lines)
        };
        if picture.is_some() || !built.view.is_some_and(still_fits) {
            let triangles = tract.made.surface.triangles(own_eye.to_array(), tolerance);
            (built.view, built.triangles) = (Some((own_eye, tolerance, is_map, lines)), triangles.faces.len());
            meshes.insert(
                &built.lines,
                layers::lines(&tract, &triangles, lines, 0.002 * clearance).into_mesh(PrimitiveTopology::LineList),
            )?;
            meshes.insert(mesh, ground(&tract, triangles, is_map).into_mesh(PrimitiveTopology::TriangleList))?;
        }
        if let Some(picture) = picture {
            material.map = images.add(picture);
        }

        let (heights, recipe) = (&tract.made.land.heights, &tract.made.recipe);
        let per_point = heights.span() / Vec2::new(heights.size().width.into(), heights.size().height.into());
        let [sky, haze] =
            [recipe.look.sky, recipe.look.haze].map(|Rgb(colour)| Vec3::from(colour.map(f32::from)) / 255.0);
        let (has_sea, to_map) = (recipe.bands.sea().is_some().into(), per_point.extend(0.5).extend(0.5));
        material.air =
            Air { eye: transform.translation, is_map: is_map.into(), middle: tract.middle, has_sea, sky, haze, to_map };
    }
    Ok(())
}

/// The land, the cut sides of it where it reaches the edge, and the sea and sky on its side of the scene.
fn ground(tract: &Tract, Triangles { points, faces }: Triangles, is_map: bool) -> Points {
    let indices = faces.iter().flat_map(|(corners, _)| *corners).collect();
    let mut mesh = Points { paints: vec![MAPPED; points.len()], places: points, indices };
    if is_map {
        return mesh;
    }
    let (recipe, half) = (&tract.made.recipe, Vec2::from(tract.made.surface.extent()) / 2.0);
    let paint = |colour: [f32; 3], shade: f32| (Vec3::from(colour) * shade / 255.0).extend(1.0).to_array();
    for (corners, _) in &faces {
        let corners = corners.map(|corner| Vec3::from(mesh.places[corner as usize]));
        for [a, b] in [0, 1, 2].map(|side| [corners[side], corners[(side + 1) % 3]]) {
            let on_the_edge =
                [0, 1].into_iter().find(|&axis| a.xz()[axis] == b.xz()[axis] && a.xz()[axis].abs() == half[axis]);
            if let Some(axis) = on_the_edge.filter(|_| a.y + b.y > 0.0) {
                let shade = if a.xz()[axis] < 0.0 { 0.9 } else { 0.5 + 0.12 * axis as f32 };
                mesh.quad([b, a, a.with_y(0.0), b.with_y(0.0)], paint(recipe.look.rock.0.map(f32::from), shade));
            }
        }
    }

    add_far_sea(&mut mesh, tract, paint(recipe.far_colour(), 1.0));
    if tract.index == 0 {
        add_sky(&mut mesh);
    }
    mesh
}

/// Rings round the land, each wider than the last, out to the horizon.
fn add_far_sea(mesh: &mut Points, tract: &Tract, paint: [f32; 4]) {
    const RINGS: u8 = 16;
    let half = Vec2::from(tract.made.surface.extent()) / 2.0;
    // Two lands share the world between them, half-way.
    let reach = |side: f32| if tract.middle.x * side < 0.0 { tract.middle.x.abs() } else { HORIZON };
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
