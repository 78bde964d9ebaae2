//! `tuning.toml`. Its comments say what each number does.

use masume_content::{Bounded, Fault, Format, Source, tables};

use super::Shape;

/// No piece falls faster, in rows a minute: a row a tick.
const FASTEST: u32 = 3600;

tables! {
    pub(super) struct Handling {
        soft_drop_rows_per_minute: Bounded<1, 3600>,
        lock_ticks: Bounded<1, 300>,
    }
    pub(super) struct Speed {
        rows_per_minute: Bounded<1, 3600>,
        faster_percent: Bounded<0, 100>,
    }
    pub(super) struct Endless {
        speed: Speed,
        balls_per_level: Bounded<1, 1000>,
        fifth_colour_level: Bounded<1, 1000>,
    }
    pub(super) struct Versus {
        speed: Speed,
        seconds_per_level: Bounded<1, 3600>,
        colours: Bounded<3, 5>,
        rounds_to_win: Bounded<1, 5>,
    }
    pub(super) struct ByShape {
        straight: Bounded<0, 10_000>,
        pyramid: Bounded<0, 10_000>,
        hexagon: Bounded<0, 10_000>,
    }
    pub(super) struct Garbage {
        sent: ByShape,
        most_at_once: Bounded<1, 36>,
    }
    pub(super) struct Score {
        ball: Bounded<0, 1000>,
        shape: ByShape,
        round_won: Bounded<0, 100_000>,
    }
}

impl Speed {
    /// Rows a minute at `level`, from 1.
    pub fn at(self, level: u32) -> i32 {
        let faster =
            |hundredths: u32, _| (hundredths * (100 + self.faster_percent.unsigned()) / 100).min(100 * FASTEST);
        ((1..level.min(1000)).fold(100 * self.rows_per_minute.unsigned(), faster) / 100) as i32
    }
}

impl ByShape {
    pub fn of(self, shape: Shape) -> u32 {
        [self.straight, self.pyramid, self.hexagon][shape as usize].unsigned()
    }
}

/// Speeds, scoring and garbage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    pub(super) handling: Handling,
    pub(super) endless: Endless,
    pub(super) versus: Versus,
    pub(super) garbage: Garbage,
    pub(super) score: Score,
}

impl Tuning {
    /// How many balls `shape` sends.
    pub fn garbage_for(&self, shape: Shape) -> u32 {
        self.garbage.sent.of(shape)
    }

    /// How many rounds win a match.
    pub fn rounds_to_win(&self) -> u32 {
        self.versus.rounds_to_win.unsigned()
    }
}

impl Format for Tuning {
    fn read(source: &Source) -> Result<Self, Vec<Fault>> {
        source.toml()
    }
}
