//! What the 3D games' materials have in common.

use bevy::{
    asset::RenderAssetUsages,
    image::{ImageFilterMode, ImageSampler, ImageSamplerDescriptor},
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat, TextureUsages},
};
use masume_grid::Size;

/// The smoothest sampling that the quality allows. A software renderer pays for each texel that it blends.
pub fn smooth_sampler(is_low_quality: bool) -> ImageSamplerDescriptor {
    match is_low_quality {
        true => ImageSamplerDescriptor { mipmap_filter: ImageFilterMode::Nearest, ..ImageSamplerDescriptor::linear() },
        false => ImageSamplerDescriptor { anisotropy_clamp: 16, ..ImageSamplerDescriptor::linear() },
    }
}

/// A texture of RGBA `layers`, each with every halving of itself. The bytes reach the shader as they are.
pub fn mipmapped<'a>(
    size: Size,
    layers: impl ExactSizeIterator<Item = &'a [[u8; 4]]>,
    sampler: ImageSamplerDescriptor,
) -> Image {
    let extent =
        Extent3d { width: size.width.into(), height: size.height.into(), depth_or_array_layers: layers.len() as u32 };
    let halvings = size.width.max(size.height).ilog2();
    let mut texels: Vec<[u8; 4]> = Vec::with_capacity(layers.len() * size.area() * 3 / 2);
    for layer in layers {
        texels.extend(layer);
        for level in 0..halvings {
            let [width, height] = [size.width, size.height].map(|side| usize::from(side >> level).max(1));
            texels.extend(halved(&texels[texels.len() - width * height..], width, height));
        }
    }
    let mut image =
        Image::new_uninit(extent, TextureDimension::D2, TextureFormat::Rgba8Unorm, RenderAssetUsages::RENDER_WORLD);
    image.texture_descriptor.mip_level_count = halvings + 1;
    // Bevy would write a replacement over the old texture, but only over its largest level.
    image.texture_descriptor.usage = TextureUsages::TEXTURE_BINDING;
    Image { data: Some(texels.into_flattened()), sampler: ImageSampler::Descriptor(sampler), ..image }
}

fn halved(texels: &[[u8; 4]], width: usize, height: usize) -> Vec<[u8; 4]> {
    let mut half = Vec::with_capacity(texels.len() / 4 + 1);
    for rows in texels.chunks_exact(width * height.min(2)) {
        let [upper, lower] = [&rows[..width], &rows[rows.len() - width..]].map(|row| row.chunks_exact(width.min(2)));
        half.extend(upper.zip(lower).map(|(upper, lower)| {
            let four = [upper[0], upper[upper.len() - 1], lower[0], lower[lower.len() - 1]];
            std::array::from_fn(|channel| {
                ((four.iter().map(|texel| u16::from(texel[channel])).sum::<u16>() + 2) / 4) as u8
            })
        }));
    }
    half
}
