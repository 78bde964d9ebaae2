//! The wheel that decides what an attack does.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::{ByColour, Colour, Numbers, Random, Stamp};

/// What the wheel can give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Prize {
    /// So many cells of the boss break, at random.
    Number(u32),
    /// The player places this stamp.
    Stamp(Stamp),
}

/// One slice of the wheel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sector {
    /// The colour that widens it.
    pub colour: Colour,
    /// Its share of the wheel, against the others.
    pub width: u16,
    /// What it gives.
    pub prize: Prize,
}

/// One spin. Where it stops is settled when it starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spin {
    /// Two of each colour: red for large stamps, green for numbers and blue for small stamps.
    pub sectors: [Sector; 6],
    /// Where on the way round the sectors it stops, in thousandths.
    pub stop: u16,
    /// How long it has been going.
    pub ticks: u32,
}

impl Spin {
    /// How long the wheel turns.
    pub const TURNING_TICKS: u32 = 66;
    /// How long it is on show in all.
    pub const TICKS: u32 = 96;

    pub(super) fn new(widths: ByColour<u16>, numbers: &Numbers, random: &mut Random) -> Self {
        let sectors = std::array::from_fn(|index| {
            let colour = Colour::ALL[index % 3];
            let prize = match colour {
                Colour::Red => Prize::Stamp(Stamp::generate(numbers.roulette.large_stamps.pick(random), random)),
                Colour::Green => Prize::Number(numbers.roulette.numbers.pick(random)),
                Colour::Blue => Prize::Stamp(Stamp::generate(numbers.roulette.small_stamps.pick(random), random)),
            };
            Sector { colour, width: widths[colour], prize }
        });
        Self { sectors, stop: random.random_range(0..1000), ticks: 0 }
    }

    /// The sum of the sectors' widths.
    pub fn total_width(&self) -> u32 {
        self.sectors.iter().map(|sector| u32::from(sector.width)).sum()
    }

    /// The number of the sector that it stops on.
    pub fn winner(&self) -> usize {
        let stop = self.total_width() * u32::from(self.stop % 1000) / 1000;
        let mut end = 0;
        let ends_past_stop = |sector: &Sector| {
            end += u32::from(sector.width);
            end > stop
        };
        self.sectors.iter().position(ends_past_stop).unwrap_or(0)
    }
}
