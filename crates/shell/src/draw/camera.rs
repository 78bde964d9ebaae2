//! The one permanent camera, and the part of the window that a game gets.

use bevy::{
    camera::{CameraOutputMode, Viewport},
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    light::cluster::{ClusterConfig, GlobalClusterSettings},
    math::Affine2,
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems, camera::ExtractedCamera, render_resource::BlendState, view::NoIndirectDrawing,
    },
};
use bevy_egui::PrimaryEguiContext;

use super::flourish::Tremor;
use crate::{GameSystems, look::Look, ui::Layout};

/// The order in which cameras draw.
pub mod order {
    /// A game's own 3D view.
    pub const SCENE: isize = 0;
    /// Sketches and menus.
    pub const SHELL: isize = 1;
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Framing>().init_resource::<PlayArea>();
    app.add_systems(PreStartup, (spawn_camera, cluster_lights_cheaply));
    app.add_systems(Update, (fit_play_area, aim_cameras).chain().after(GameSystems::Draw));
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app.add_systems(
            Render,
            copy_without_blending.after(RenderSystems::CreateViews).before(RenderSystems::Prepare),
        );
    }
}

/// The bounds of what a 2D game draws, in its own units. The shell fits that into the play area.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Framing(pub Rect);

impl Default for Framing {
    fn default() -> Self {
        Self(Rect::new(-350.0, -350.0, 350.0, 350.0))
    }
}

/// A game's 3D camera. The shell keeps it to the play area, and draws sketches and menus over its picture.
///
/// It smooths edges unless the quality is low. Its materials tone their own colours.
#[derive(Component, Default)]
#[require(Camera3d, Camera { order: order::SCENE, ..default() }, Msaa::Off, NoIndirectDrawing)]
#[require(Tonemapping::None, DebandDither::Disabled, ClusterConfig::Single)]
pub struct SceneCamera {
    /// The part of the game's coordinates that its picture fills, if not all of the play area.
    pub room: Option<Rect>,
    /// Whether its meshes hide all of the background. What lies around its picture can then be kept from frame to frame.
    pub is_filled: bool,
}

/// The part of the window that no panel covers, and how the game's coordinates lie in it.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct PlayArea {
    /// In the window's logical pixels, from the top left.
    rect: Rect,
    game_to_window: Affine2,
    zoom: f32,
    scale_factor: f32,
}

impl Default for PlayArea {
    fn default() -> Self {
        Self { rect: Rect::new(0.0, 0.0, 16.0, 9.0), game_to_window: Affine2::IDENTITY, zoom: 1.0, scale_factor: 1.0 }
    }
}

impl PlayArea {
    /// Its width over its height, for a game that lays itself out to suit.
    pub fn aspect(&self) -> f32 {
        self.rect.width() / self.rect.height()
    }

    /// How many logical pixels a unit of the game takes.
    pub fn scale(&self) -> f32 {
        self.game_to_window.matrix2.x_axis.x
    }

    /// A [`Framing`] that has its shape, with the shorter side 700 long, for a game that draws up to its edges.
    pub fn filled(&self) -> Rect {
        Rect::from_center_size(Vec2::ZERO, Vec2::new(self.aspect().max(1.0), self.aspect().recip().max(1.0)) * 700.0)
    }

    /// Whether a place in the window lies in it.
    pub fn contains(&self, in_window: Vec2) -> bool {
        self.rect.contains(in_window)
    }

    /// The place in the game that is shown at a place in the window.
    pub fn to_game(&self, in_window: Vec2) -> Vec2 {
        self.game_to_window.inverse().transform_point2(in_window)
    }

    /// The place in the window that shows a place in the game.
    pub fn to_window(&self, in_game: Vec2) -> Vec2 {
        self.game_to_window.transform_point2(in_game)
    }

    pub(super) fn game_to_points(&self) -> Affine2 {
        Affine2::from_scale(Vec2::splat(1.0 / self.zoom)) * self.game_to_window
    }
}

/// egui attaches to one camera for good, so this one outlives every game.
fn spawn_camera(mut commands: Commands) {
    // The shader smooths its own edges, and each of these would cost a software renderer dearly.
    let plain = (Msaa::Off, Tonemapping::None, DebandDither::Disabled);
    commands.spawn((
        Name::new("Shell camera"),
        Camera2d,
        Camera { order: order::SHELL, ..default() },
        plain,
        PrimaryEguiContext,
    ));
}

/// The games light their own scenes. Sorting no lights into clusters is free on the processor, but not in a shader.
fn cluster_lights_cheaply(mut clusters: If<ResMut<GlobalClusterSettings>>) {
    clusters.gpu_clustering = None;
}

fn fit_play_area(layout: Res<Layout>, framing: Res<Framing>, tremor: Res<Tremor>, mut area: ResMut<PlayArea>) {
    let corner = |point: bevy_egui::egui::Pos2| Vec2::new(point.x, point.y) * layout.zoom;
    let rect = Rect::from_corners(corner(layout.play.min), corner(layout.play.max));
    let scale = (rect.size() / framing.0.size()).min_element();
    let centre = rect.center() + tremor.offset() * layout.zoom;
    let game_to_window = Affine2::from_scale_angle_translation(Vec2::new(scale, -scale), 0.0, centre)
        * Affine2::from_translation(-framing.0.center());
    area.set_if_neq(PlayArea { rect, game_to_window, zoom: layout.zoom, scale_factor: layout.scale_factor });
}

fn aim_cameras(
    (area, look): (Res<PlayArea>, Res<Look>),
    mut camera: Single<&mut Camera, With<PrimaryEguiContext>>,
    mut scenes: Query<(&mut Camera, &mut Msaa, &SceneCamera), Without<PrimaryEguiContext>>,
    mut clear_colour: ResMut<ClearColor>,
) {
    clear_colour.0 = look.background;

    // With no smoothing both cameras draw on one texture, and a software renderer is spared copying it twice.
    let write = |blend_state, clear_color| CameraOutputMode::Write { blend_state, clear_color };
    let has_scene = scenes.iter().any(|(scene, ..)| scene.is_active);
    let camera = &mut **camera;
    (camera.clear_color, camera.output_mode) = match (has_scene, look.low_quality) {
        (false, _) => (ClearColorConfig::Default, write(None, ClearColorConfig::Default)),
        (true, true) => (ClearColorConfig::None, write(Some(BlendState::REPLACE), ClearColorConfig::Default)),
        (true, false) => {
            (Color::NONE.into(), write(Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING), ClearColorConfig::None))
        }
    };

    for (mut scene, mut smoothing, SceneCamera { room, .. }) in &mut scenes {
        smoothing.set_if_neq(if look.low_quality { Msaa::Off } else { Msaa::Sample4 });
        scene.output_mode = if look.low_quality { CameraOutputMode::Skip } else { default() };
        let in_window = room.map(|room| Rect::from_corners(area.to_window(room.min), area.to_window(room.max)));
        let rect = in_window.map_or(area.rect, |rect| rect.intersect(area.rect));
        let [physical_position, physical_size] =
            [rect.min, rect.size()].map(|logical| (logical * area.scale_factor).as_uvec2());
        scene.viewport =
            Some(Viewport { physical_position, physical_size: physical_size.max(UVec2::ONE), ..default() });
    }
}

/// A software renderer reads the window back even for a blend that replaces it, and Bevy spares only a first camera that.
fn copy_without_blending(mut cameras: Query<&mut ExtractedCamera>) {
    for camera in cameras.iter_mut().map(Mut::into_inner).filter(|camera| camera.order == order::SHELL) {
        if let CameraOutputMode::Write { blend_state: blend @ Some(BlendState::REPLACE), .. } = &mut camera.output_mode
        {
            (*blend, camera.sorted_camera_index_for_target) = (None, 0);
        }
    }
}
