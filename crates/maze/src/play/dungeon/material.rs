//! The one small material of the 3D view. A stock one costs a software renderer ten times as much.

use bevy::{
    mesh::MeshVertexBufferLayoutRef,
    pbr::{MaterialPipeline, MaterialPipelineKey},
    prelude::*,
    render::render_resource::{AsBindGroup, RenderPipelineDescriptor, ShaderType, SpecializedMeshPipelineError},
    shader::ShaderRef,
};
use masume_shell::assets::shader;

use super::mason::ATTRIBUTES;
use crate::assets::SHADER;

/// The shader says what each of these is.
#[derive(ShaderType, Clone, Copy, Default)]
pub(super) struct Lighting {
    pub torch_at: Vec3,
    pub sight: f32,
    pub torch: Vec3,
    pub exposure: f32,
    pub ambient: Vec3,
    pub fog: Vec3,
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
pub(super) struct Dungeon {
    #[uniform(0)]
    pub lighting: Lighting,
    #[texture(1, dimension = "2d_array")]
    #[sampler(2)]
    pub colours: Handle<Image>,
    #[texture(3, dimension = "2d_array")]
    #[sampler(4)]
    pub slopes: Handle<Image>,
}

impl Material for Dungeon {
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

    fn specialize(
        _: &MaterialPipeline,
        descriptor: &mut RenderPipelineDescriptor,
        layout: &MeshVertexBufferLayoutRef,
        _: MaterialPipelineKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        let locations: Vec<_> =
            (0..).zip(ATTRIBUTES).map(|(location, attribute)| attribute.at_shader_location(location)).collect();
        descriptor.vertex.buffers = vec![layout.0.get_layout(&locations)?];
        Ok(())
    }
}
