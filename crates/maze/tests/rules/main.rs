//! Mazes by example, by property, and against plain slow versions.

mod ascii;
mod damage;
mod descending;
mod drawn;
mod exploring;
mod fuzzing;
mod generating;
mod solving;
mod workshop;

use std::sync::LazyLock;

use masume_content::{Files, Format, Library, Source};
use masume_grid::Size;
use masume_maze::{
    assets::{TUNING, pack},
    rules::{Generator, Plan, Tuning},
};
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

fn files() -> &'static Files {
    static FILES: LazyLock<Files> = LazyLock::new(|| {
        let mut library = Library::default();
        library.add(pack());
        library.files().clone()
    });
    &FILES
}

fn tuning() -> Tuning {
    *files().get(TUNING)
}

fn tuning_with(changes: &str) -> Tuning {
    let builtin = pack().builtin_source("maze/tuning.toml").map(|source| source.bytes);
    Tuning::read(&Source { path: "tuning.toml", bytes: changes.as_bytes(), builtin }).unwrap()
}
