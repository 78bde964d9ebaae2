//! `looks.toml`: the stone, light and fog of the 3D view. Its comments say what each value does.

#![expect(missing_docs, reason = "the file's comments explain each value")]

use masume_content::{Bounded, Fault, Format, Rgb, Source, tables};

tables! {
    pub struct Looks {
        light: Light,
        landmarks: Landmarks,
        wall: Masonry,
        floor: Masonry,
        ceiling: Masonry,
        door: Masonry,
        trim: Masonry,
    }
    pub struct Light {
        torch: Rgb,
        brightness_percent: Bounded<0, 400>,
        flicker_percent: Bounded<0, 50>,
        ambient: Rgb,
        fog: Rgb,
        sight: Bounded<2, 12>,
        sconce: Rgb,
        daylight: Rgb,
    }
    pub struct Landmarks {
        sconce_percent: Bounded<0, 50>,
        banner_percent: Bounded<0, 50>,
        urn_percent: Bounded<0, 100>,
        districts: [Rgb; 4],
    }
    pub struct Masonry {
        colour: Rgb,
        joints: Rgb,
        stain: Rgb,
        rows: Bounded<1, 16>,
        columns: Bounded<1, 16>,
        irregular_percent: Bounded<0, 100>,
        rough_percent: Bounded<0, 100>,
        stain_percent: Bounded<0, 100>,
    }
}

impl Format for Looks {
    fn read(source: &Source) -> Result<Self, Vec<Fault>> {
        source.toml()
    }
}

/// One of the textures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    Wall,
    Floor,
    Ceiling,
    Door,
    Trim,
}

impl Surface {
    pub const ALL: [Self; 5] = [Self::Wall, Self::Floor, Self::Ceiling, Self::Door, Self::Trim];

    /// Its table in the file, and the name of the image that can stand in for it.
    pub fn id(self) -> &'static str {
        ["wall", "floor", "ceiling", "door", "trim"][self as usize]
    }

    /// What it looks like.
    pub fn of(self, looks: &Looks) -> Masonry {
        [looks.wall, looks.floor, looks.ceiling, looks.door, looks.trim][self as usize]
    }
}
