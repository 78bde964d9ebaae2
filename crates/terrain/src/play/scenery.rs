//! Keeps the meshes and the material of each land in step with the camera.

use bevy::{
    camera::visibility::NoFrustumCulling,
    mesh::PrimitiveTopology,
    prelude::*,
    render::render_resource::{AsBindGroup, ShaderType},
    shader::ShaderRef,
    tasks::{Task, futures::check_ready},
};
use masume_content::Rgb;
use masume_grid::Size;
use masume_shell::{
    assets::shader,
    draw::{Rehearsal, SceneCamera, Understudy, mipmapped, smooth_sampler},
    platform,
    prelude::*,
    ui::Layout,
};

use super::{
    Mode, Rig, SCREEN, Tract,
    camera::{FIELD_OF_VIEW, place_camera},
    ground::{Points, Site, ground},
    layers,
};
use crate::{
    assets::SHADER,
    rules::{Relief, Triangles},
};

/// The triangles are made anew when the eye has moved by this share of its height above the ground.
const DRIFT: f32 = 0.15;
/// Up to this share, the old ones can stand in while that is done off the main thread.
const LEAP: f32 = 0.5;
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

/// All that decides a tract's meshes, besides its land.
#[derive(Clone, Copy, PartialEq)]
struct View {
    /// From the middle of the land.
    eye: Vec3,
    tolerance: f32,
    is_map: bool,
    /// Which layers of lines are on.
    lines: [bool; 2],
}

impl View {
    fn triangles(self, site: &Site) -> Triangles {
        site.surface.triangles(self.eye.to_array(), self.tolerance)
    }

    /// The mesh of the ground, with its count of triangles.
    fn ground(self, site: &Site, triangles: Triangles) -> (Mesh, usize) {
        let count = triangles.faces.len();
        (ground(site, triangles, self.is_map).into_mesh(PrimitiveTopology::TriangleList), count)
    }
}

/// A tract's meshes.
#[derive(Component)]
pub(super) struct Built {
    /// What they are built for, or are about to be.
    view: Option<View>,
    lines: Handle<Mesh>,
    pub triangles: usize,
    /// The next mesh of the ground, with its count of triangles.
    coming: Option<Task<(Mesh, usize)>>,
}

impl Built {
    /// Brings the lines up to date with `view`, and gives a new mesh of the ground when one is ready.
    fn follow(&mut self, view: View, tract: &Tract, meshes: &mut Assets<Mesh>) -> Result<Option<Mesh>> {
        let clearance = (view.eye.y - tract.altitude_at(view.eye + tract.middle).unwrap_or(0.0)).max(f32::EPSILON);
        let alike = self.view.filter(|&old| View { eye: view.eye, ..old } == view);
        let drift = alike.map_or(f32::INFINITY, |old| old.eye.distance(view.eye) / clearance);
        let mut ready = self.coming.as_mut().and_then(check_ready);
        self.coming.take_if(|_| ready.is_some());

        // Lines must match the triangles in the same frame.
        if drift >= if view.lines.contains(&true) { DRIFT } else { LEAP } {
            let site = Site::of(tract);
            let triangles = view.triangles(&site);
            let lines = layers::lines(tract, &triangles, view.lines, 0.002 * clearance);
            meshes.insert(&self.lines, lines.into_mesh(PrimitiveTopology::LineList))?;
            (self.view, self.coming, ready) = (Some(view), None, Some(view.ground(&site, triangles)));
        } else if drift >= DRIFT && self.coming.is_none() {
            let site = Site::of(tract);
            (self.view, self.coming) =
                (Some(view), Some(platform::spawn(async move { view.ground(&site, view.triangles(&site)) })));
        }
        Ok(ready.map(|(mesh, triangles)| {
            self.triangles = triangles;
            mesh
        }))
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
            .insert((Built { view: None, lines: lines.clone(), triangles: 0, coming: None }, part(ground)))
            .with_child(part(lines));
    }
}

fn refresh_tracts(
    (look, overlays, layout): (Res<Look>, Res<Overlays>, Res<Layout>),
    camera: Single<(&Rig, &Transform, &Projection, &mut SceneCamera)>,
    mut rest: ResMut<Rest>,
    mut tracts: Query<(&mut Tract, &mut Built, &Mesh3d, &MeshMaterial3d<Ground>)>,
    (mut meshes, mut images, mut materials): (ResMut<Assets<Mesh>>, ResMut<Assets<Image>>, ResMut<Assets<Ground>>),
) -> Result {
    let (rig, transform, projection, mut scene) = camera.into_inner();
    scene.is_filled = rig.mode != Mode::Map && !tracts.is_empty();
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
        if let Some(picture) = tract.made.picture.take() {
            (material.map, built.view) = (images.add(picture), None);
        }
        let view = View { eye: eye - tract.middle, tolerance, is_map, lines };
        if let Some(ground) = built.follow(view, &tract, &mut meshes)? {
            meshes.insert(mesh, ground)?;
        }
        if built.coming.is_some() {
            rest.stay_awake();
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
