//! Hands checked WGSL files to the renderer.

use bevy::{asset::uuid::Uuid, prelude::*, shader::Source};
use masume_content::formats;

use super::Content;
use crate::{ShellSystems, look::Look};

/// A shader that has the first of these lines gets the second in its place at low quality. A software renderer runs both
/// sides of any branch that is not settled when the shader is compiled.
const QUALITY_LINES: [&str; 2] = ["const LOW_QUALITY = false;", "const LOW_QUALITY = true;"];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        publish_shaders
            .after(ShellSystems::Derive)
            .run_if(resource_changed::<Content>.or_eager(resource_changed::<Look>)),
    );
}

/// The handle of the shader at `path` in the assets. It stays the same through reloads, so a material can name it.
pub fn shader(path: &str) -> Handle<Shader> {
    const NAMESPACE: u64 = u64::from_be_bytes(*b"masume/w");
    Uuid::from_u64_pair(NAMESPACE, crc32fast::hash(path.as_bytes()).into()).into()
}

fn publish_shaders(content: Res<Content>, look: Res<Look>, mut shaders: ResMut<Assets<Shader>>) -> Result {
    for (path, formats::Shader(wgsl)) in content.files().of_format() {
        let (handle, wgsl) =
            (shader(path), wgsl.replace(QUALITY_LINES[0], QUALITY_LINES[usize::from(look.low_quality)]));
        // Publishing a shader again would recompile its pipelines for nothing.
        let is_current =
            shaders.get(&handle).is_some_and(|old| matches!(&old.source, Source::Wgsl(text) if *text == wgsl));
        if !is_current {
            shaders.insert(&handle, Shader::from_wgsl(wgsl, path))?;
        }
    }
    Ok(())
}
