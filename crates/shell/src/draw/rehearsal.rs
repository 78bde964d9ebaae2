//! Compiles the 3D games' shaders while the launcher is being read, so that those games open at once too.

use bevy::{camera::visibility::NoFrustumCulling, prelude::*, render::renderer::RenderDevice};

use super::SceneCamera;
use crate::{flow::Screen, platform::IS_BROWSER, rest::Rest};

/// The launcher's frames in which each thing happens. It is on screen before the first.
const BEGINNING: u32 = 5;
const FLATTENING: u32 = BEGINNING + 4;
const END: u32 = FLATTENING + 4;

pub(super) fn plugin(app: &mut App) {
    // A page has one thread, and would stand still for too long for the sake of games that may not be played.
    let is_wanted =
        || in_state(Screen::Launcher).and_then(|device: Option<Res<RenderDevice>>| device.is_some() && !IS_BROWSER);
    app.init_resource::<LauncherFrames>().add_systems(Update, rehearse.run_if(is_wanted()));
    app.configure_sets(
        Update,
        Rehearsal.after(rehearse).run_if(is_wanted().and_then(|frames: Res<LauncherFrames>| frames.0 == BEGINNING)),
    );
}

/// Systems in `Update` that run once, in the launcher, to spawn an [`Understudy`] for each material of a game.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rehearsal;

/// Goes with a mesh that covers no pixel, and its material. They are drawn for a few frames, and then despawned.
#[derive(Component, Default)]
#[require(NoFrustumCulling, DespawnOnExit::<Screen>(Screen::Launcher))]
pub struct Understudy;

#[derive(Resource, Default)]
struct LauncherFrames(u32);

fn rehearse(
    cast: Query<(Entity, Has<Camera>), With<Understudy>>,
    (mut frames, mut rest): (ResMut<LauncherFrames>, ResMut<Rest>),
    mut commands: Commands,
) {
    if frames.0 == END {
        return;
    }
    frames.0 += 1;
    rest.stay_awake();
    if frames.0 == BEGINNING {
        commands.spawn((Understudy, SceneCamera::default()));
    }
    for (entity, is_camera) in &cast {
        match frames.0 {
            // Bevy compiles a material again for each kind of projection.
            FLATTENING if is_camera => {
                commands.entity(entity).insert(Projection::from(OrthographicProjection::default_3d()));
            }
            END => commands.entity(entity).despawn(),
            _ => {}
        }
    }
}
