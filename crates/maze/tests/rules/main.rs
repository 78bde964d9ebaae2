//! Mazes by example, by property, and against plain slow versions.

mod drawn;
mod exploring;
mod generating;
mod solving;

use masume_grid::Size;
use masume_maze::rules::{Generator, Plan};
use proptest::{prelude::*, sample::select, test_runner::RngSeed};

fn seeded() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..ProptestConfig::default() }
}

fn plan(generator: Generator, width: u16, height: u16) -> Plan {
    Plan::new(generator, Size::new(width, height)).unwrap()
}

fn any_plan() -> impl Strategy<Value = Plan> {
    (select(&Generator::ALL[..]), 2..16_u16, 2..16_u16, prop_oneof![Just(0), 0..=100_u8])
        .prop_map(|(generator, across, down, braid)| plan(generator, 2 * across + 1, 2 * down + 1).braided(braid))
}
