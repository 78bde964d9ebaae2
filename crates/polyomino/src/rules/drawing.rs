//! The shape of a boss, drawn in a file or generated.

use std::fmt;

use masume_content::{Fault, Format, Source};
use masume_grid::{Grid, Pos, Size};
use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::Random;

/// A grid of filled and empty cells, within [`Drawing::LIMIT`]. It prints and serialises as `#` and `.`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Drawing(Grid<bool>);

/// A drawing of the largest size as a bit for each cell, which an action can carry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sheet([u32; Drawing::LIMIT.height as usize]);

impl From<Sheet> for Drawing {
    fn from(Sheet(rows): Sheet) -> Self {
        Self::from_fn(Self::LIMIT, |pos| rows[pos.y as usize] >> pos.x & 1 == 1)
    }
}

impl Drawing {
    /// The largest boss.
    pub const LIMIT: Size = Size::new(20, 8);
    /// The characters of a drawing.
    pub const LEGEND: [(char, bool); 2] = [('.', false), ('#', true)];

    /// The drawing, cut to the limit, that has the cells for which `is_filled` holds.
    pub fn from_fn(size: Size, is_filled: impl FnMut(Pos) -> bool) -> Self {
        let size = Size::new(size.width.clamp(1, Self::LIMIT.width), size.height.clamp(1, Self::LIMIT.height));
        Self(Grid::from_fn(size, is_filled))
    }

    /// A creature in one piece, the same on both sides, with a thick body, horns and legs.
    pub fn generate(size: Size, random: &mut Random) -> Self {
        let (width, height) = (i32::from(size.width), i32::from(size.height));
        let (spine, half) = (height / 2, (width + 1) / 2);
        // Every column crosses the spine, which is what holds the creature together.
        let mut column = |from_side: i32| {
            let thinness = i32::from(from_side == 0) + i32::from(from_side < half / 3);
            let mut inset = || thinness + random.random_range(0..3i32);
            inset().min(spine)..=(height - 1 - inset()).max(spine)
        };
        let columns: Vec<_> = (0..half).map(&mut column).collect();
        Self::from_fn(size, |pos| columns[pos.x.min(width - 1 - pos.x) as usize].contains(&pos.y))
    }

    /// The cells.
    pub fn grid(&self) -> &Grid<bool> {
        &self.0
    }

    /// Whether there is a filled cell at `pos`.
    pub fn has(&self, pos: Pos) -> bool {
        self.0.get(pos) == Some(&true)
    }

    /// The filled cells, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Pos> {
        self.0.iter().filter(|&(_, &is_filled)| is_filled).map(|(pos, _)| pos)
    }

    /// The same with no empty rows or columns around it, unless it has no cells at all.
    pub fn trimmed(&self) -> Option<Self> {
        let (xs, ys) = (|| self.cells().map(|pos| pos.x), || self.cells().map(|pos| pos.y));
        let (left, top) = (xs().min()?, ys().min()?);
        let size = Size::new((xs().max()? - left + 1) as u16, (ys().max()? - top + 1) as u16);
        Some(Self::from_fn(size, |pos| self.has(pos.offset(left, top))))
    }

    /// The same, [centred](Self::centred), for the editor to open.
    pub fn sheet(&self) -> Sheet {
        let mut rows = [0; Self::LIMIT.height as usize];
        self.centred().cells().for_each(|pos| rows[pos.y as usize] |= 1 << pos.x);
        Sheet(rows)
    }

    /// The same in the middle of the largest grid.
    pub fn centred(&self) -> Self {
        let margin = |limit: u16, own: u16| i32::from(limit - own) / 2;
        let (left, top) =
            (margin(Self::LIMIT.width, self.0.size().width), margin(Self::LIMIT.height, self.0.size().height));
        Self::from_fn(Self::LIMIT, |pos| self.has(pos.offset(-left, -top)))
    }
}

impl Format for Drawing {
    fn read(source: &Source) -> Result<Self, Vec<Fault>> {
        let drawing: Self = source.drawing(|text| text.to_owned().try_into())?;
        match drawing.cells().count() {
            0 => Err(source.fault("a boss needs at least one # cell").into()),
            _ => Ok(drawing),
        }
    }
}

impl fmt::Display for Drawing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line =
            |row: &[bool]| row.iter().map(|&is_filled| Self::LEGEND[usize::from(is_filled)].0).collect::<String>();
        self.0.rows().try_for_each(|row| writeln!(f, "{}", line(row)))
    }
}

impl TryFrom<String> for Drawing {
    type Error = masume_grid::TextError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Grid::parse(&text, Self::LIMIT, &Self::LEGEND).map(Self)
    }
}

impl From<Drawing> for String {
    fn from(drawing: Drawing) -> Self {
        drawing.to_string()
    }
}
