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

/// What a tract's meshes were built for.
#[derive(Component)]
pub(super) struct Built {
    /// The eye, the tolerance, whether it was the map, and the layers of lines.
    view: Option<(Vec3, f32, bool, [bool; 2])>,
    lines: Handle<Mesh>,
    pub triangles: usize,
    /// The next mesh of the ground, with its count of triangles.
    coming: Option<Task<(Mesh, usize)>>,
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
        let picture = tract.made.picture.take();
        let (own_eye, clearance) = (eye - tract.middle, eye.y - tract.altitude_at(eye).unwrap_or(0.0));
        let is_alike = |view: &(Vec3, f32, bool, [bool; 2])| (view.1, view.2, view.3) == (tolerance, is_map, lines);
        let drift = built
            .view
            .filter(|view| picture.is_none() && is_alike(view))
            .map(|(old_eye, ..)| old_eye.distance(own_eye) / clearance.max(f32::EPSILON));
        let (view, site) = (Some((own_eye, tolerance, is_map, lines)), Site::of(&tract));
        let finish = move |site: &Site, triangles: Triangles| {
            let count = triangles.faces.len();
            (ground(site, triangles, is_map).into_mesh(PrimitiveTopology::TriangleList), count)
        };
        let ready = match drift {
            Some(drift) if drift < DRIFT || (drift < LEAP && built.coming.is_some()) => {
                built.coming.as_mut().and_then(check_ready)
            }
            // Lines must match the triangles in the same frame.
            Some(drift) if drift < LEAP && lines == [false; 2] => {
                let work = async move { finish(&site, site.surface.triangles(own_eye.to_array(), tolerance)) };
                (built.view, built.coming) = (view, Some(platform::spawn(work)));
                None
            }
            _ => {
                let triangles = site.surface.triangles(own_eye.to_array(), tolerance);
                let drawn = layers::lines(&tract, &triangles, lines, 0.002 * clearance);
                meshes.insert(&built.lines, drawn.into_mesh(PrimitiveTopology::LineList))?;
                built.view = view;
                Some(finish(&site, triangles))
            }
        };
        if let Some((ground, triangles)) = ready {
            meshes.insert(mesh, ground)?;
            (built.triangles, built.coming) = (triangles, None);
        }
        if drift.is_some_and(|drift| drift >= DRIFT) || built.coming.is_some() {
            rest.stay_awake();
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
