//! Draws our triangles in among egui's own, so that a menu can show the same art as the board.

use std::sync::OnceLock;

use bevy::{
    math::proj,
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

use super::{
    SHAPES_SHADER,
    mesh::{self, Vertices},
};
use crate::assets::shader;

const ERASE_SHADER: &str = "erase.wgsl";

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, |mut shaders: ResMut<Assets<Shader>>| -> Result {
        Ok(shaders.insert(&shader(ERASE_SHADER), Shader::from_wgsl(include_str!("erase.wgsl"), ERASE_SHADER))?)
    });
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app.init_resource::<SpecializedRenderPipelines<PicturePipeline>>();
    }
}

/// What triangles are filled with.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Brush {
    Shapes,
    /// Their plain colour, in place of what was there. It is not an asset, since it must match a cleared screen.
    Eraser,
}

impl Brush {
    pub fn paint(self, vertices: Vertices, clip_rect: egui::Rect, screen: egui::Rect) -> egui::epaint::ClippedShape {
        // The callback covers the screen, because egui would squeeze one that reached past its edge.
        let picture = Picture { brush: self, vertices, on_gpu: OnceLock::new() };
        egui::epaint::ClippedShape {
            clip_rect,
            shape: EguiBevyPaintCallback::new_paint_callback(screen, picture).into(),
        }
    }
}

struct Picture {
    brush: Brush,
    vertices: Vertices,
    on_gpu: OnceLock<(CachedRenderPipelineId, BindGroup, Buffer)>,
}

impl EguiBevyPaintCallbackImpl for Picture {
    fn update(&self, info: egui::PaintCallbackInfo, _: RenderEntity, key: EguiPipelineKey, world: &mut World) {
        let pipeline =
            world.resource_scope(|world, mut pipelines: Mut<SpecializedRenderPipelines<PicturePipeline>>| {
                pipelines.specialize(world.resource(), &PicturePipeline, (key, self.brush))
            });
        let device = world.resource::<RenderDevice>();
        let buffer = |contents: &[u8], usage| {
            device.create_buffer_with_data(&BufferInitDescriptor { label: None, contents, usage })
        };

        let screen = info.viewport;
        let clip_from_points =
            proj::orthographic(screen.left(), screen.right(), screen.bottom(), screen.top(), -1.0, 1.0);
        let view = buffer(clip_from_points.to_cols_array().map(f32::to_ne_bytes).as_flattened(), BufferUsages::UNIFORM);
        let layout = world.resource::<PipelineCache>().get_bind_group_layout(&view_layout());
        let bind_group =
            device.create_bind_group("picture view", &layout, &BindGroupEntries::single(view.as_entire_binding()));
        self.on_gpu.get_or_init(|| {
            (pipeline, bind_group, buffer(self.vertices.0.as_flattened().as_flattened(), BufferUsages::VERTEX))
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
        pass.draw(0..self.vertices.0.len() as u32, 0..1);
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
    type Key = (EguiPipelineKey, Brush);

    fn specialize(&self, (key, brush): Self::Key) -> RenderPipelineDescriptor {
        let (path, blend) = match brush {
            Brush::Shapes => (SHAPES_SHADER, Some(BlendState::ALPHA_BLENDING)),
            Brush::Eraser => (ERASE_SHADER, None),
        };
        let target = ColorTargetState { format: key.target_format, blend, write_mask: ColorWrites::ALL };
        RenderPipelineDescriptor {
            label: Some("picture".into()),
            layout: vec![view_layout()],
            vertex: VertexState { shader: shader(path), buffers: vec![mesh::vertex_layout()], ..default() },
            fragment: Some(FragmentState { shader: shader(path), targets: vec![Some(target)], ..default() }),
            ..default()
        }
    }
}
