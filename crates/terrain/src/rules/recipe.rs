//! All that decides a land but its seed. The comments in `defaults.toml` say what each setting does.

#![expect(missing_docs, reason = "the file's comments explain each setting")]

use masume_content::{Bounded, Rgb, tables};
use masume_grid::{Grid, Size};
use serde::{Deserialize, Serialize};

/// The sizes that every algorithm can make.
pub const SIZES: [u16; 8] = [33, 65, 129, 257, 513, 1025, 2049, 4097];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    pub algorithm: Algorithm,
    pub size: Bounded<33, 4097>,
    /// A preset's own seed, for one that is a particular land.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seed: Option<Seed>,
    pub noise: Noise,
    pub diamond_square: DiamondSquare,
    pub coast: Coast,
    pub shape: Shape,
    pub erosion: Erosion,
    pub look: Look,
    pub bands: Bands,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Algorithm {
    /// A fractal coastline, with land that rises from it
    Coast,
    /// Midpoint displacement
    DiamondSquare,
    /// Octaves of Perlin noise
    Perlin,
    /// Octaves of simplex noise
    Simplex,
    /// Octaves of Worley noise
    Cells,
}

impl Algorithm {
    pub const ALL: [Self; 5] = [Self::Coast, Self::DiamondSquare, Self::Perlin, Self::Simplex, Self::Cells];

    /// Its name in files and on the command line.
    pub fn id(self) -> &'static str {
        ["coast", "diamond-square", "perlin", "simplex", "cells"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Style {
    Plain,
    Ridged,
    Billowy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Start {
    Island,
    Mountains,
}

tables! {
    pub struct Noise {
        style: Style,
        scale_percent: Bounded<4, 100>,
        octaves: Bounded<1, 10>,
        persistence_percent: Bounded<10, 90>,
        lacunarity_percent: Bounded<150, 350>,
        falloff_percent: Bounded<0, 100>,
        warp_percent: Bounded<0, 100>,
    }
    pub struct DiamondSquare {
        start: Start,
        strength_percent: Bounded<0, 100>,
        roughness_percent: Bounded<20, 80>,
    }
    pub struct Shape {
        raise_percent: Bounded<-60, 60>,
        peaks_percent: Bounded<-100, 100>,
        terraces: Bounded<0, 16>,
        relief_percent: Bounded<1, 50>,
        stretch: bool,
    }
    pub struct Erosion {
        hydraulic_percent: Bounded<0, 100>,
        thermal_percent: Bounded<0, 100>,
        rivers_percent: Bounded<0, 100>,
    }
    pub struct Look {
        sky: Rgb,
        haze: Rgb,
        river: Rgb,
        rock: Rgb,
        rock_from_degrees: Bounded<10, 90>,
        blend_percent: Bounded<0, 100>,
    }
    pub struct Band {
        up_to_percent: Bounded<0, 100>,
        colour: Rgb,
        water: bool,
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Coast {
    pub cells: Cells,
    pub splits: Bounded<0, 8>,
    pub push_percent: Bounded<0, 100>,
    pub hills_percent: Bounded<0, 100>,
}

impl Erosion {
    pub(super) fn none() -> Self {
        let nothing = Bounded::clamped(0);
        Self { hydraulic_percent: nothing, thermal_percent: nothing, rivers_percent: nothing }
    }
}

/// Any 64 bits. TOML's numbers hold only 63, so it may be written as text too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "toml::Value", into = "String")]
pub struct Seed(pub u64);

impl TryFrom<toml::Value> for Seed {
    type Error = String;

    fn try_from(value: toml::Value) -> Result<Self, String> {
        let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        text.trim().parse().map(Self).map_err(|_| format!("a seed is a whole number from 0 to {}", u64::MAX))
    }
}

impl From<Seed> for String {
    fn from(Seed(seed): Seed) -> Self {
        seed.to_string()
    }
}

/// The coarse grid of a coastline: which cells are land. There is at least one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Cells(Grid<bool>);

impl Cells {
    pub const LARGEST: Size = Size::new(9, 9);

    pub fn new(grid: Grid<bool>) -> Option<Self> {
        grid.cells().contains(&true).then_some(Self(grid))
    }

    pub fn grid(&self) -> &Grid<bool> {
        &self.0
    }
}

impl TryFrom<String> for Cells {
    type Error = String;

    fn try_from(drawing: String) -> Result<Self, String> {
        let grid = Grid::parse(&drawing, Self::LARGEST, &[('#', true), ('.', false)]);
        Self::new(grid.map_err(|error| format!("in line {} of the cells, {}", error.line, error.kind))?)
            .ok_or_else(|| "at least one cell must be land (#)".to_owned())
    }
}

impl From<Cells> for String {
    fn from(Cells(grid): Cells) -> Self {
        grid.draw(|&is_land| if is_land { '#' } else { '.' })
    }
}

/// Bands from the lowest. Each ends no lower than the one before, and the last takes in all that is higher.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Band>")]
pub struct Bands(Vec<Band>);

impl TryFrom<Vec<Band>> for Bands {
    type Error = String;

    fn try_from(bands: Vec<Band>) -> Result<Self, String> {
        if !(1..=Self::MOST).contains(&bands.len()) {
            return Err(format!("there must be 1 to {} bands", Self::MOST));
        }
        let misplaced = |is_wrong: fn(&[Band]) -> bool| bands.windows(2).position(is_wrong).map(|index| index + 2);
        match (
            misplaced(|pair| pair[1].up_to_percent < pair[0].up_to_percent),
            misplaced(|pair| pair[1].water && !pair[0].water),
        ) {
            (Some(number), _) => {
                Err(format!("band {number} ends lower than the one before it; list bands from the lowest"))
            }
            (_, Some(number)) => Err(format!("band {number} is water, but lies above land; water comes first")),
            (None, None) => Ok(Self(bands)),
        }
    }
}

impl Bands {
    pub const MOST: usize = 12;

    pub fn all(&self) -> &[Band] {
        &self.0
    }

    /// The height at which the band with this index ends.
    pub fn top_of(&self, index: usize) -> f32 {
        if index + 1 == self.0.len() { 1.0 } else { self.0[index].up_to_percent.as_f32() / 100.0 }
    }

    /// The index of the band that has `height`.
    pub fn index_at(&self, height: f32) -> usize {
        (0..self.0.len()).find(|&index| height <= self.top_of(index)).unwrap_or(self.0.len() - 1)
    }

    /// The height of the sea, if there is one.
    pub fn sea(&self) -> Option<f32> {
        self.0.iter().rposition(|band| band.water).map(|index| self.top_of(index))
    }

    /// Changes a band. Its limit pushes others along, and they follow it in being water or land as they must.
    pub fn set(&mut self, index: usize, band: Band) {
        let is_moved = band.up_to_percent != self.0[index].up_to_percent;
        for (steps, other) in (-(index as i32)..).zip(&mut self.0) {
            // A pushed band stays a hundredth high, so that a beach is still there when the sea has risen.
            let pushed = Bounded::clamped(band.up_to_percent.get() + if is_moved { steps } else { 0 });
            *other = match steps {
                0 => band,
                ..0 => {
                    Band { up_to_percent: other.up_to_percent.min(pushed), water: other.water || band.water, ..*other }
                }
                _ => {
                    Band { up_to_percent: other.up_to_percent.max(pushed), water: other.water && band.water, ..*other }
                }
            };
        }
    }

    /// Cuts a band in two, if there is room for another.
    pub fn split(&mut self, index: usize) {
        let floor = index.checked_sub(1).map_or(0, |lower| self.0[lower].up_to_percent.get());
        if self.0.len() < Self::MOST {
            self.0[index].up_to_percent = Bounded::clamped((self.top_of(index) * 100.0).round() as i32);
            let Band { up_to_percent, colour: Rgb(colour), water } = self.0[index];
            let lower = Band {
                up_to_percent: Bounded::clamped(floor.midpoint(up_to_percent.get())),
                colour: Rgb(colour.map(|part| part - part / 6)),
                water,
            };
            self.0.insert(index, lower);
        }
    }

    /// Removes a band, unless it is the only one.
    pub fn remove(&mut self, index: usize) {
        if self.0.len() > 1 {
            self.0.remove(index);
        }
    }
}

impl Recipe {
    /// Why the algorithm cannot make this size, if it cannot.
    pub fn check_size(&self) -> Result<(), String> {
        let size = self.size.get() as u16;
        match SIZES.binary_search(&size) {
            Err(next) if self.algorithm == Algorithm::DiamondSquare => Err(format!(
                "diamond-square needs a power of two plus one, such as {} or {}, and not {size}",
                SIZES[next - 1],
                SIZES[next]
            )),
            _ => Ok(()),
        }
    }

    /// The same settings for `algorithm`, at the next size that it can make.
    pub fn by(&self, algorithm: Algorithm) -> Self {
        let recipe = Self { algorithm, ..self.clone() };
        let next = SIZES
            .into_iter()
            .map(i32::from)
            .find(|&size| size > self.size.get())
            .filter(|_| recipe.check_size().is_err());
        Self { size: next.map_or(self.size, Bounded::clamped), ..recipe }
    }

    /// How high a height of 1 is, beside a longest side of 1.
    pub fn relief(&self) -> f32 {
        share(self.shape.relief_percent)
    }
}

/// A percentage as a share of 1.
pub(super) fn share<const MIN: i32, const MAX: i32>(percent: Bounded<MIN, MAX>) -> f32 {
    percent.as_f32() / 100.0
}
