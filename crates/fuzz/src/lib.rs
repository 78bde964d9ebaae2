//! Spoils good files at random, for tests of what reads them. Only tests depend on this crate.
//!
//! ```
//! let samples = ["12".to_owned(), "-7".to_owned()];
//! masume_fuzz::run(200, |random| masume_fuzz::spoil_text(&samples, random), |text, _| {
//!     text.parse::<i32>().inspect(|number| assert_eq!(number.to_string().parse(), Ok(*number))).is_ok()
//! });
//! ```

mod assets;
mod bytes;
mod json;
mod runner;
mod saves;
mod text;

pub use assets::{run_on_assets, run_on_pack};
pub use bytes::{Bytes, spoil_bytes};
pub use json::spoil_json;
pub use runner::run;
pub use saves::Game;
pub use text::{assert_inside, spoil_text};

/// The generator behind every choice. A case's number is its seed.
pub type Random = rand::rngs::Xoshiro256PlusPlus;

/// Where arithmetic and indexing tend to break.
const EDGES: [i64; 16] = [
    0,
    1,
    -1,
    2,
    100,
    127,
    128,
    255,
    256,
    1000,
    65_535,
    1 << 30,
    i32::MAX as i64,
    i32::MIN as i64,
    u32::MAX as i64,
    i64::MAX,
];

/// Another number in place of `old`: near it, small, or at an edge.
fn spoil_number(old: i64, random: &mut Random) -> i64 {
    use rand::RngExt;
    match random.random_range(0..6) {
        0 | 1 => old.saturating_add(random.random_range(-3..=3)),
        2 => random.random_range(0..24),
        3 => old.saturating_mul(random.random_range(2..12)),
        _ => EDGES[random.random_range(0..EDGES.len())],
    }
}

/// How many changes to make. One alone gets past the checks most often.
fn change_count(random: &mut Random) -> usize {
    use rand::RngExt;
    [1, 1, 1, 2, 2, 3, 6][random.random_range(0..7)]
}
