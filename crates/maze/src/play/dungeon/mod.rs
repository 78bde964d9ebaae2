//! The 3D view. Only what can be seen from here is ever built, so a frame costs the same in a maze of any size.

mod furnishings;
mod halls;
mod mason;
mod material;
mod props;
mod textures;

use bevy::{camera::visibility::NoFrustumCulling, prelude::*};
use halls::Halls;
use mason::Mason;
use masume_shell::{
    draw::{SceneCamera, Understudy},
    prelude::*,
    theme::colour_of,
};
use material::{Dungeon, Lighting};

use super::{
    SCREEN,
    gait::Gait,
    scene::{Scene, Stage},
};
use crate::{
    assets::LOOKS,
    looks::Light,
    rules::{Descent, Labyrinth},
};

const EYE_HEIGHT: f32 = 0.5;
/// The eye is behind the middle of its cell, so that the openings to either side show.
const EYE_BACK: f32 = 0.36;
/// A torch with fewer steps than this in it gives less light.
const DIM_STEPS: f32 = 30.0;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((MaterialPlugin::<Dungeon>::default(), textures::plugin));
    app.add_systems(OnEnter(SCREEN), spawn_view.after(textures::bake));
    app.add_systems(
        Update,
        (move_eye, (build_halls, build_props).run_if(|scene: Res<Scene>| scene.stage == Stage::Dungeon))
            .chain()
            .in_set(GameSystems::Draw)
            .run_if(in_state(SCREEN)),
    );
}

/// The camera, and how its torch is burning.
#[derive(Component, Default)]
struct Eye {
    seconds: f32,
    fuel: f32,
}

/// The mesh of all that stands still, and what it was built for.
#[derive(Component, Default)]
struct Standing(Option<Halls>);

/// The mesh of all that moves.
#[derive(Component)]
struct Moving;

fn spawn_view(
    textures: Res<textures::Textures>,
    (mut meshes, mut materials): (ResMut<Assets<Mesh>>, ResMut<Assets<Dungeon>>),
    mut commands: Commands,
) {
    let lens = PerspectiveProjection { near: 0.03, ..default() };
    commands.spawn((
        Eye { fuel: 1.0, ..default() },
        SceneCamera { is_filled: true, ..default() },
        Projection::from(lens),
        DespawnOnExit(SCREEN),
    ));
    let material = materials.add(textures.material());
    let mut part = || {
        (
            Mesh3d(meshes.add(Mason::default().finish())),
            MeshMaterial3d(material.clone()),
            NoFrustumCulling,
            DespawnOnExit(SCREEN),
        )
    };
    commands.spawn((Standing::default(), part()));
    commands.spawn((Moving, part()));
}

fn spawn_understudy(
    textures: Res<textures::Textures>,
    (mut meshes, mut materials): (ResMut<Assets<Mesh>>, ResMut<Assets<Dungeon>>),
    mut commands: Commands,
) {
    let (mesh, material) = (meshes.add(Mason::default().finish()), materials.add(textures.material()));
    commands.spawn((Understudy, Mesh3d(mesh), MeshMaterial3d(material)));
}

/// A point so high above a place on the ground.
fn above(ground: Vec2, height: f32) -> Vec3 {
    Vec3::new(ground.x, height, ground.y)
}

fn light_of(colour: masume_content::Rgb) -> Vec3 {
    colour_of(colour).to_linear().to_vec3()
}

/// How a flame wavers, from about -1 to 1.
fn flicker(seconds: f32) -> f32 {
    0.5 * ops::sin(seconds * 7.3) + 0.3 * ops::sin(seconds * 12.7) + 0.2 * ops::sin(seconds * 23.1)
}

fn move_eye(
    (game, gait, scene): (Res<Playing<Labyrinth>>, Res<Gait>, Res<Scene>),
    (content, look, clock): (Res<Content>, Res<Look>, Res<Clock>),
    eye: Single<(&mut Eye, &mut Camera, &mut SceneCamera, &mut Transform, &mut Projection)>,
    material: Single<&MeshMaterial3d<Dungeon>, With<Moving>>,
    (mut materials, mut rest): (ResMut<Assets<Dungeon>>, ResMut<Rest>),
) {
    let (mut eye, mut camera, mut view, mut transform, mut projection) = eye.into_inner();
    view.room = Some(scene.room());
    camera.is_active = scene.stage == Stage::Dungeon;
    let Some(mut material) = materials.get_mut(&material.0).filter(|_| camera.is_active) else { return };

    // Flames alone are not worth keeping a software renderer busy for.
    eye.seconds += clock.delta() * f32::from(!look.reduced_motion);
    let fuel = game.descent().map_or(1.0, |descent| (descent.torch().0 as f32 / DIM_STEPS).min(1.0).sqrt());
    eye.fuel = clock.ease(eye.fuel, fuel, 0.6);
    if eye.fuel != fuel || !(look.reduced_motion || look.low_quality || clock.halt().is_some()) {
        rest.stay_awake();
    }

    let (stance, bob) = (gait.stance(), if look.reduced_motion { 0.0 } else { 0.012 * gait.bob() });
    let rotation = Quat::from_rotation_y(-stance.heading) * Quat::from_rotation_x(-0.06);
    let translation = above(stance.at, EYE_HEIGHT + bob) + rotation * Vec3::Z * EYE_BACK;
    *transform = Transform { translation, rotation, ..default() };
    if let Projection::Perspective(lens) = &mut *projection {
        // A narrow window sees more from floor to ceiling, and not less from side to side.
        lens.fov = 2.0 * ops::atan((1.1 * scene.room().height() / scene.room().width()).clamp(0.68, 1.3));
    }

    let Light { torch, brightness_percent, flicker_percent, ambient, fog, sight, .. } =
        content.files().get(LOOKS).light;
    let waver = flicker(eye.seconds) * flicker_percent.as_f32() / 100.0;
    let stairs = game.descent().map_or(0.0, Descent::stairs);
    material.lighting = Lighting {
        torch_at: transform.transform_point(Vec3::new(0.12 + 0.1 * waver, 0.06, -0.3)),
        sight: sight.as_f32() * eye.fuel.lerp(1.0, 0.3),
        torch: light_of(torch) * brightness_percent.as_f32() / 68.0 * (1.0 + waver) * eye.fuel,
        exposure: (1.0 - gait.darkness).powi(2) * (1.0 - stairs.powi(3)),
        ambient: light_of(ambient),
        fog: light_of(fog),
    };
}

fn build_halls(
    (game, gait, content, look): (Res<Playing<Labyrinth>>, Res<Gait>, Res<Content>, Res<Look>),
    standing: Single<(&mut Standing, &Mesh3d)>,
    mut meshes: ResMut<Assets<Mesh>>,
) -> Result {
    let (mut standing, mesh) = standing.into_inner();
    let Some((walk, between)) = game.walk().zip(gait.poses()) else { return Ok(()) };
    let looks = content.files().get(LOOKS);
    let halls = Halls::seen_from(between, walk.maze(), looks);
    if standing.0.as_ref() != Some(&halls) || content.is_changed() || look.is_changed() {
        meshes.insert(mesh, halls.build(walk.maze(), game.descent().is_some(), looks, &look))?;
        standing.0 = Some(halls);
    }
    Ok(())
}

fn build_props(
    (game, gait, content, look): (Res<Playing<Labyrinth>>, Res<Gait>, Res<Content>, Res<Look>),
    (eye, standing, moving): (Single<&Eye>, Single<&Standing>, Single<&Mesh3d, With<Moving>>),
    mut meshes: ResMut<Assets<Mesh>>,
) -> Result {
    let Some(halls) = &standing.0 else { return Ok(()) };
    Ok(meshes.insert(*moving, props::build(&game, halls, &gait, eye.seconds, content.files().get(LOOKS), &look))?)
}
