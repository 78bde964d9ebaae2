//! Lands by example and by property, and the files that they become.

mod coasts;
mod damage;
mod exports;
mod fuzzing;
mod lands;
mod lattice;
mod meshes;
mod settings;

use std::sync::LazyLock;

use masume_content::{Fault, Files, Format, Library, Source};
use masume_terrain::{
    assets::{DEFAULTS, pack, recipe_of},
    rules::{Land, Order, Preset, Progress, Recipe},
};
use proptest::{prelude::*, test_runner::RngSeed};

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() }
}

fn files() -> &'static Files {
    static FILES: LazyLock<Files> = LazyLock::new(|| {
        let mut library = Library::default();
        library.add(pack());
        library.files().clone()
    });
    &FILES
}

fn read(text: &str) -> Result<Recipe, Vec<Fault>> {
    Ok(Preset::read(&Source { path: "p.toml", bytes: text.as_bytes(), builtin: None })?.over(files().get(DEFAULTS)))
}

fn recipe(text: &str) -> Recipe {
    read(text).unwrap()
}

fn preset(name: &str) -> Recipe {
    recipe_of(name, files()).unwrap()
}

fn land(recipe: &Recipe, seed: u64, side: u16) -> Land {
    Order::new(recipe.clone(), seed).within(side).make(&Progress::default()).unwrap()
}
