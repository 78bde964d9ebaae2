//! Land, beside six octaves of `noise`'s Perlin on one thread.

use masume_content::{Bounded, Library};
use masume_grid::Grid;
use masume_terrain::{
    assets::{DEFAULTS, pack, recipe_of},
    rules::{Algorithm, Land, Order, Painting, Progress, Recipe, at_once, paint},
};
use noise::{Fbm, MultiFractal, NoiseFn, Perlin};

const SIDES: [i32; 2] = [1025, 4097];

fn order(preset: Option<&str>, algorithm: Algorithm, side: i32) -> Order {
    let mut library = Library::default();
    library.add(pack());
    let recipe =
        preset.and_then(|name| recipe_of(name, library.files())).unwrap_or(library.files().get(DEFAULTS).clone());
    Order::new(Recipe { algorithm, size: Bounded::clamped(side), ..recipe }, 1)
}

fn make(order: &Order) -> Land {
    order.make(&Progress::default()).expect("nothing cancels it")
}

fn make_and_paint(order: &Order) -> Grid<[u8; 4]> {
    at_once(paint(&make(order), &order.recipe, Painting::Lit, &Progress::default())).expect("nothing cancels it")
}

#[divan::bench(args = Algorithm::ALL.into_iter().flat_map(|algorithm| SIDES.map(|side| (algorithm, side))), max_time = 1.5)]
fn heights(bencher: divan::Bencher, (algorithm, side): (Algorithm, i32)) {
    let order = order(None, algorithm, side);
    bencher.bench(|| drop(divan::black_box(make(&order))));
}

#[divan::bench(args = SIDES, max_time = 1.5)]
fn perlin_ready_to_draw(bencher: divan::Bencher, side: i32) {
    let order = order(None, Algorithm::Perlin, side);
    bencher.bench(|| drop(divan::black_box(make_and_paint(&order))));
}

#[divan::bench(args = [129, 1025, 4097], max_time = 1.5)]
fn eroded_island_ready_to_draw(bencher: divan::Bencher, side: i32) {
    let order = order(Some("island"), Algorithm::Perlin, side);
    bencher.bench(|| drop(divan::black_box(make_and_paint(&order))));
}

#[divan::bench(args = [1025], max_time = 1.5)]
fn noise_fbm_perlin(side: i32) -> Vec<f32> {
    let fbm = Fbm::<Perlin>::new(1).set_octaves(6).set_frequency(1.0 / 0.35 / f64::from(side - 1));
    (0..side * side).map(|index| fbm.get([f64::from(index % side), f64::from(index / side)]) as f32).collect()
}

fn main() {
    divan::main();
}
