//! Heightmaps in, and four kinds of file out. The viewer and the command line both come here.

mod glb;
mod heightmap;
mod svg;

use std::path::Path;

pub use heightmap::{LONGEST_IMPORT, read_heightmap};
use masume_content::{Fault, write_output};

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

    /// The kind that `path` ends as. A PNG holds heights unless it `is_map`.
    pub fn of(path: &Path, is_map: bool) -> Option<Self> {
        let kind = Self::ALL
            .into_iter()
            .find(|kind| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(kind.ending())))?;
        Some(if kind == Self::Heights && is_map { Self::Map } else { kind })
    }
}

/// Makes the land of `order` and writes it at `path`, whole or not at all.
pub fn export(order: &Order, kind: Kind, path: &Path, progress: &Progress) -> Result<(), Fault> {
    let recipe = &order.recipe;
    // The file is opened first, so that a bad path is refused before the work.
    write_output(path, |file| {
        if kind == Kind::Preset {
            return file.write_all(recipe.to_preset(order.seed).as_bytes());
        }
        let land = order
            .within(if matches!(kind, Kind::Mesh | Kind::Contours) { LONGEST_OUTLINED } else { u16::MAX })
            .make(progress)?;
        let painted = |painting| progress.begin(Stage::Colours).and_then(|()| paint(&land, recipe, painting, progress));
        match kind {
            Kind::Heights => heightmap::write_png(&land.heights, file),
            Kind::Map => heightmap::write_map(&painted(Painting::Lit)?, file),
            Kind::Mesh => glb::write(&land.heights, &painted(Painting::Unlit)?, recipe.relief(), file),
            Kind::Contours => svg::write(&land, recipe, file),
            Kind::Raw | Kind::Preset => heightmap::write_raw(&land.heights, file),
        }
    })
}

impl From<Cancelled> for std::io::Error {
    fn from(cancelled: Cancelled) -> Self {
        Self::other(cancelled)
    }
}
