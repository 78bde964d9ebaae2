//! Draws shapes in among egui's own, so that a menu can show the same art as the board.

use std::sync::OnceLock;

use bevy::{
    prelude::*,
    render::{
        RenderApp,
        render_phase::TrackedRenderPass,
        render_resource::{
            BindGroup, BindGroupEntries, BindGroupLayoutDescriptor, BindGroupLayoutEntries, BlendState, Buffer,
            BufferInitDescriptor, BufferUsages, CachedRenderPipelineId, ColorTargetState, ColorWrites, FragmentState,
            PipelineCache, RenderPipelineDescriptor, ShaderStages, SpecializedRenderPipeline,
            SpecializedRenderPipelines, VertexState, binding_types::uniform_buffer,
        },
        renderer::RenderDevice,
        sync_world::RenderEntity,
    },
};
use bevy_egui::{
    egui,
    render::{EguiBevyPaintCallback, EguiBevyPaintCallbackImpl, EguiPipelineKey},
};

use super::{SHAPES_SHADER, Shape, mesh};
use crate::assets::shader;

pub(super) fn plugin(app: &mut App) {
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app.init_resource::<SpecializedRenderPipelines<PicturePipeline>>();
    }
}

/// Paints `shapes`, which `to_points` puts in their place on the screen.
pub(crate) fn paint_shapes(painter: &egui::Painter, shapes: &[Shape], to_points: bevy::math::Affine2) {
    let placed = shapes.iter().map(|shape| shape.transformed(to_points).faded(painter.opacity()));
    let mesh = mesh::build(placed, 1.0 / painter.pixels_per_point());
    // The callback covers the screen, because egui would squeeze one that reached past its edge.
    painter.add(EguiBevyPaintCallback::new_paint_callback(
        painter.ctx().viewport_rect(),
        Picture { mesh, on_gpu: OnceLock::new() },
    ));
}

struct Picture {
    mesh: Mesh,
    on_gpu: OnceLock<(CachedRenderPipelineId, BindGroup, Buffer)>,
}

impl EguiBevyPaintCallbackImpl for Picture {
    fn update(&self, info: egui::PaintCallbackInfo, _: RenderEntity, key: EguiPipelineKey, world: &mut World) {
        let pipeline =
            world.resource_scope(|world, mut pipelines: Mut<SpecializedRenderPipelines<PicturePipeline>>| {
                pipelines.specialize(world.resource(), &PicturePipeline, key)
            });
        let device = world.resource::<RenderDevice>();
        let buffer = |contents: &[u8], usage| {
            device.create_buffer_with_data(&BufferInitDescriptor { label: None, contents, usage })
        };

        let screen = info.viewport;
        let clip_from_points =
            Mat4::orthographic_rh(screen.left(), screen.right(), screen.bottom(), screen.top(), -1.0, 1.0);
        let view = buffer(clip_from_points.to_cols_array().map(f32::to_ne_bytes).as_flattened(), BufferUsages::UNIFORM);
        let layout = world.resource::<PipelineCache>().get_bind_group_layout(&view_layout());
        let bind_group =
            device.create_bind_group("picture view", &layout, &BindGroupEntries::single(view.as_entire_binding()));
        self.on_gpu.get_or_init(|| {
            (pipeline, bind_group, buffer(&self.mesh.create_packed_vertex_buffer_data(), BufferUsages::VERTEX))
        });
    }

    fn render<'pass>(
        &self,
        _: egui::PaintCallbackInfo,
        pass: &mut TrackedRenderPass<'pass>,
        _: RenderEntity,
        _: EguiPipelineKey,
        world: &'pass World,
    ) {
        let Some((pipeline, bind_group, vertices)) = self.on_gpu.get() else { return };
        let Some(pipeline) = world.resource::<PipelineCache>().get_render_pipeline(*pipeline) else { return };
        // The tracked pass wants borrows that outlive this callback. Going round it makes it forget its state, as it must.
        let pass = pass.wgpu_pass();
        pass.set_pipeline(pipeline);
        pass.set_bind_group(0, &**bind_group, &[]);
        pass.set_vertex_buffer(0, *vertices.slice(..));
        pass.draw(0..self.mesh.count_vertices() as u32, 0..1);
    }
}

fn view_layout() -> BindGroupLayoutDescriptor {
    BindGroupLayoutDescriptor::new(
        "picture view",
        &BindGroupLayoutEntries::single(ShaderStages::VERTEX_FRAGMENT, uniform_buffer::<Mat4>(false)),
    )
}

struct PicturePipeline;

impl SpecializedRenderPipeline for PicturePipeline {
    type Key = EguiPipelineKey;

    fn specialize(&self, key: EguiPipelineKey) -> RenderPipelineDescriptor {
        let target = ColorTargetState {
            format: key.target_format,
            blend: Some(BlendState::ALPHA_BLENDING),
            write_mask: ColorWrites::ALL,
        };
        RenderPipelineDescriptor {
            label: Some("picture".into()),
            layout: vec![view_layout()],
            vertex: VertexState { shader: shader(SHAPES_SHADER), buffers: vec![mesh::vertex_layout()], ..default() },
            fragment: Some(FragmentState { shader: shader(SHAPES_SHADER), targets: vec![Some(target)], ..default() }),
            ..default()
        }
    }
}
