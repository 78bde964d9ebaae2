//! Draws the sketches of all entities as one mesh, in one draw call.

use bevy::{
    camera::visibility::{NoFrustumCulling, VisibilitySystems},
    math::Affine2,
    mesh::MeshVertexBufferLayoutRef,
    prelude::*,
    render::render_resource::{AsBindGroup, RenderPipelineDescriptor, SpecializedMeshPipelineError},
    shader::ShaderRef,
    sprite_render::{AlphaMode2d, Material2d, Material2dKey, Material2dPlugin},
};
use bevy_egui::EguiPrimaryContextPass;

use super::{PlayArea, SHAPES_SHADER, Sketch, mesh};
use crate::{
    assets::shader,
    flow::Screen,
    rest::Rest,
    ui::{Depth, Pages, UiSystems},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(Material2dPlugin::<ShapeMaterial>::default());
    app.add_systems(Startup, spawn_board_mesh);
    app.add_systems(
        PostUpdate,
        rebuild_board_mesh
            .after(TransformSystems::Propagate)
            .after(VisibilitySystems::VisibilityPropagate)
            .before(bevy::asset::AssetEventSystems),
    );
    app.add_systems(EguiPrimaryContextPass, paint_marks.in_set(UiSystems::Screen));
    app.configure_sets(PostUpdate, bevy_egui::EguiPostUpdateSet::EndPass.after(rebuild_board_mesh));
}

/// An empty sketch at depth `z`, that goes when `screen` is left.
pub fn canvas(screen: Screen, z: f32) -> impl Bundle {
    (Sketch::default(), Transform::from_xyz(0.0, 0.0, z), DespawnOnExit(screen))
}

/// A system for `OnEnter(screen)` that spawns a [`canvas`] with a `C` on it.
pub fn spawn_canvas<C: Component + Default>(screen: Screen, z: f32) -> impl Fn(Commands) {
    move |mut commands| {
        commands.spawn((C::default(), canvas(screen, z)));
    }
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
struct ShapeMaterial {}

impl Material2d for ShapeMaterial {
    fn vertex_shader() -> ShaderRef {
        shader(SHAPES_SHADER).into()
    }

    fn fragment_shader() -> ShaderRef {
        shader(SHAPES_SHADER).into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }

    fn specialize(
        descriptor: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        _: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        descriptor.vertex.buffers = vec![mesh::vertex_layout()];
        Ok(())
    }
}

#[derive(Component)]
struct BoardMesh;

fn spawn_board_mesh(
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<ShapeMaterial>>,
    mut commands: Commands,
) {
    let (mesh, material) = (meshes.add(mesh::build([], 1.0)), materials.add(ShapeMaterial {}));
    commands.spawn((Name::new("Sketches"), BoardMesh, Mesh2d(mesh), MeshMaterial2d(material), NoFrustumCulling));
}

type Sketches<'w, 's> = Query<'w, 's, (&'static Sketch, &'static GlobalTransform, &'static InheritedVisibility)>;

/// The visible sketches from the back, each with its place on the board.
fn in_order<'a>(sketches: &'a Sketches) -> impl Iterator<Item = (&'a Sketch, Affine2)> {
    let mut visible: Vec<_> = sketches.iter().filter(|(.., visibility)| visibility.get()).collect();
    visible.sort_by(|a, b| a.1.translation().z.total_cmp(&b.1.translation().z));
    visible.into_iter().map(|(sketch, transform, _)| {
        let space = transform.affine();
        (sketch, Affine2::from_cols(space.x_axis.truncate(), space.y_axis.truncate(), space.translation.truncate()))
    })
}

fn rebuild_board_mesh(
    sketches: Sketches,
    changed: Query<(), (With<Sketch>, Or<(Changed<Sketch>, Changed<GlobalTransform>, Changed<InheritedVisibility>)>)>,
    mut removed: RemovedComponents<Sketch>,
    (area, board): (Res<PlayArea>, Single<&Mesh2d, With<BoardMesh>>),
    (mut meshes, mut rest): (ResMut<Assets<Mesh>>, ResMut<Rest>),
) -> Result {
    if removed.read().count() == 0 && changed.is_empty() && !area.is_changed() {
        return Ok(());
    }
    rest.stay_awake();
    let shapes =
        in_order(&sketches).flat_map(|(sketch, place)| sketch.shapes.iter().map(move |shape| shape.transformed(place)));
    Ok(meshes.insert(&board.0, mesh::build(shapes, area.pixel()))?)
}

fn paint_marks(sketches: Sketches, area: Res<PlayArea>, mut pages: Pages) {
    pages.show(Depth::Board, None, |page| {
        for (sketch, place) in in_order(&sketches) {
            sketch.marks.iter().for_each(|mark| page.mark(&mark.transformed(area.game_to_points() * place)));
        }
    });
}
