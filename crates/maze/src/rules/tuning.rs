//! `tuning.toml`. Its comments say what each number does.

#![expect(missing_docs, reason = "the file's comments explain each value")]

use masume_content::{Bounded, Fault, Format, Source, tables};

tables! {
    pub struct Tuning {
        classic: Scoring,
        descent: Depths,
    }
    pub struct Scoring {
        route_points: Bounded<0, 1000>,
        time_points: Bounded<0, 1000>,
        par_ticks_per_step: Bounded<1, 600>,
    }
    pub struct Depths {
        rooms_across: Growth<3, 25>,
        braid_percent: Bounded<0, 100>,
        torch_percent: Allowance,
        kept_percent: Bounded<0, 100>,
        flasks: Growth<0, 30>,
        oil_steps: Bounded<0, 1000>,
        keys: Growth<0, 3>,
        wardens: Growth<0, 12>,
        warden_cost: Bounded<0, 1000>,
        floor_points: Bounded<0, 10_000>,
    }
    pub struct Allowance {
        first: Bounded<100, 2000>,
        less_each_floor: Bounded<0, 1000>,
        least: Bounded<100, 2000>,
    }
}

/// A number that grows with depth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Growth<const MIN: i32, const MAX: i32> {
    first: Bounded<MIN, MAX>,
    first_rise_on_floor: Bounded<2, 1000>,
    floors_between: Bounded<1, 1000>,
    most: Bounded<MIN, MAX>,
}

impl<const MIN: i32, const MAX: i32> Growth<MIN, MAX> {
    pub fn at(self, depth: u32) -> u32 {
        let since_rise = depth.checked_sub(self.first_rise_on_floor.unsigned());
        let rises = since_rise.map_or(0, |floors| 1 + floors / self.floors_between.unsigned());
        self.first.unsigned().saturating_add(rises).min(self.most.unsigned())
    }
}

impl Allowance {
    pub fn at(self, depth: u32) -> u32 {
        let lost = self.less_each_floor.unsigned().saturating_mul(depth.saturating_sub(1));
        self.first.unsigned().saturating_sub(lost).max(self.least.unsigned())
    }
}

impl Format for Tuning {
    fn read(source: &Source) -> Result<Self, Vec<Fault>> {
        source.toml()
    }
}
