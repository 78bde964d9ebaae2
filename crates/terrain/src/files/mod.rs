//! Heightmaps in, and four kinds of file out. The viewer and the command line both come here.

mod glb;
mod heightmap;
mod svg;

use std::{
    io::{self, Write},
    path::Path,
};

pub use heightmap::{LONGEST_IMPORT, MOST_IMPORT_BYTES, read_heightmap};

use crate::rules::{Cancelled, Order, Painting, Progress, Stage, paint};

/// A mesh or a drawing of a larger land is made at this size, since few programs could open it otherwise.
pub const LONGEST_OUTLINED: u16 = 1025;

/// A kind of file to write.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    /// 16-bit grey heights.
    #[default]
    Heights,
    /// The coloured map.
    Map,
    /// Raw little-endian 16-bit heights.
    Raw,
    /// A coloured glTF mesh.
    Mesh,
    /// The coastline and contours.
    Contours,
    /// A preset that makes this very land.
    Preset,
}

impl Kind {
    /// All of them.
    pub const ALL: [Self; 6] = [Self::Heights, Self::Map, Self::Raw, Self::Mesh, Self::Contours, Self::Preset];

    /// What its files end in.
    pub fn ending(self) -> &'static str {
        ["png", "png", "r16", "glb", "svg", "toml"][self as usize]
    }

    /// The most points along a side of its files.
    pub fn longest_side(self) -> u16 {
        if matches!(self, Self::Mesh | Self::Contours) { LONGEST_OUTLINED } else { u16::MAX }
    }

    /// The kind that `path` ends as. A PNG holds heights unless it `is_map`.
    pub fn of(path: &Path, is_map: bool) -> Option<Self> {
        let kind = Self::ALL
            .into_iter()
            .find(|kind| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(kind.ending())))?;
        Some(if kind == Self::Heights && is_map { Self::Map } else { kind })
    }
}

/// Makes the land of `order` and writes it at `path`, whole or not at all.
#[cfg(not(target_family = "wasm"))]
pub fn export(order: &Order, kind: Kind, path: &Path, progress: &Progress) -> Result<(), masume_content::Fault> {
    // The file is opened first, so that a bad path is refused before the work.
    masume_content::write_output(path, |file| crate::rules::at_once(write(order, kind, file, progress)))
}

/// Makes the land of `order` and writes it to `file`.
pub async fn write(order: &Order, kind: Kind, file: &mut dyn Write, progress: &Progress) -> io::Result<()> {
    let recipe = &order.recipe;
    if kind == Kind::Preset {
        return file.write_all(recipe.to_preset(order.seed).as_bytes());
    }
    let order = order.within(kind.longest_side());
    let land = order.make_watched(progress, |_| {}).await?;
    let painted = async |painting| {
        progress.begin(Stage::Colours)?;
        paint(&land, recipe, painting, progress).await
    };
    match kind {
        Kind::Heights => heightmap::write_png(&land.heights, file, progress).await,
        Kind::Map => heightmap::write_map(&painted(Painting::Lit).await?, file, progress).await,
        Kind::Mesh => glb::write(&land.heights, &painted(Painting::Unlit).await?, recipe.relief(), file),
        Kind::Contours => svg::write(&land, recipe, file, progress).await,
        Kind::Raw | Kind::Preset => heightmap::write_raw(&land.heights, file),
    }
}

impl From<Cancelled> for io::Error {
    fn from(cancelled: Cancelled) -> Self {
        Self::other(cancelled)
    }
}
