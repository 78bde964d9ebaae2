//! Sets Bevy up for a few small systems and meshes, where its defaults suit many large ones.

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
    render::{
        RenderApp, RenderStartup,
        batching::gpu_preprocessing::{GpuPreprocessingMode, GpuPreprocessingSupport},
        init_gpu_resource,
    },
    transform::systems::StaticTransformOptimizations,
};

const MANY_CHILDREN: usize = 256;

/// It goes with a `PbrPlugin` that does not build instance buffers on the GPU.
pub(crate) struct LeanEngine;

impl Plugin for LeanEngine {
    fn build(&self, app: &mut App) {
        app.add_systems(PostUpdate, look_for_moved_trees_only_if_many.before(TransformSystems::Propagate));
        // Sorting meshes by compute shader costs a software renderer more than drawing ours.
        let sort_on_the_processor = |mut support: ResMut<GpuPreprocessingSupport>| {
            support.max_supported_mode = GpuPreprocessingMode::None;
        };
        if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
            render_app
                .add_systems(RenderStartup, sort_on_the_processor.after(init_gpu_resource::<GpuPreprocessingSupport>));
        }
    }

    fn cleanup(&self, app: &mut App) {
        // Handing a system to another thread takes longer than running it.
        for sub_app in app.sub_apps_mut().iter_mut() {
            for (_, schedule) in sub_app.world_mut().resource_mut::<Schedules>().iter_mut() {
                schedule.set_executor(SingleThreadedExecutor::new());
                // The old executor held this setting. Extraction's commands are applied later, by the renderer.
                schedule.set_apply_final_deferred(schedule.label() != ExtractSchedule.intern());
            }
        }
    }
}

/// Bevy waits for its other threads to find which trees of entities have moved, which takes longer than placing a few anew.
fn look_for_moved_trees_only_if_many(
    children: Query<(), (With<ChildOf>, With<Transform>)>,
    mut search: ResMut<StaticTransformOptimizations>,
) {
    use StaticTransformOptimizations::{Disabled, Enabled};
    search.set_if_neq(if children.count() < MANY_CHILDREN { Disabled } else { Enabled });
}
