//! Paints the sketches of all entities, below every menu.

use bevy::{camera::visibility::VisibilitySystems, math::Affine2, prelude::*};
use bevy_egui::{EguiPostUpdateSet, EguiPrimaryContextPass};

use super::{PlayArea, Sketch, paint_shapes};
use crate::{
    flow::Screen,
    rest::Rest,
    ui::{Depth, Pages, UiSystems},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        stay_awake_for_changes
            .after(TransformSystems::Propagate)
            .after(VisibilitySystems::VisibilityPropagate)
            .before(EguiPostUpdateSet::EndPass),
    );
    app.add_systems(EguiPrimaryContextPass, paint_sketches.before(UiSystems::Screen));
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

fn stay_awake_for_changes(
    changed: Query<(), (With<Sketch>, Or<(Changed<Sketch>, Changed<GlobalTransform>, Changed<InheritedVisibility>)>)>,
    mut removed: RemovedComponents<Sketch>,
    area: Res<PlayArea>,
    mut rest: ResMut<Rest>,
) {
    if removed.read().count() > 0 || !changed.is_empty() || area.is_changed() {
        rest.stay_awake();
    }
}

fn paint_sketches(
    sketches: Query<(&Sketch, &GlobalTransform, &InheritedVisibility)>,
    area: Res<PlayArea>,
    mut pages: Pages,
) {
    let mut visible: Vec<_> = sketches.iter().filter(|(.., visibility)| visibility.get()).collect();
    visible.sort_by(|a, b| a.1.translation().z.total_cmp(&b.1.translation().z));
    let placed = visible.iter().map(|&(sketch, transform, _)| {
        let space = transform.affine();
        let place = Affine2::from_cols(space.x_axis.truncate(), space.y_axis.truncate(), space.translation.truncate());
        (sketch, area.game_to_points() * place)
    });
    pages.show(Depth::Board, None, |page| {
        let shapes =
            placed.clone().flat_map(|(sketch, place)| sketch.shapes.iter().map(move |shape| shape.transformed(place)));
        paint_shapes(page.ui.painter(), shapes);
        for (sketch, place) in placed {
            sketch.marks.iter().for_each(|mark| page.mark(&mark.transformed(place)));
        }
    });
}
