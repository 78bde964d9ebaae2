//! The bitboard rules beside the plain grid version.

#[path = "../tests/rules/plain.rs"]
mod plain;

use masume_reversi::rules::Position;
use plain::Plain;

const CLASSIC: &str = "......../......../......../...21.../...12.../......../......../........ 1/2";
const MOON: &str =
    "........../........../........../........../....12..../....43..../........../........../........../.......... 1/4";

/// A name, a position and a depth.
const CASES: [(&str, &str, u32); 2] = [("classic", CLASSIC, 8), ("moon", MOON, 5)];

fn case(name: &str) -> (Position, u32) {
    let (_, line, depth) = CASES.into_iter().find(|case| case.0 == name).expect("a listed case");
    (line.parse().expect("a valid position"), depth)
}

#[divan::bench(args = CASES.map(|case| case.0), sample_count = 20)]
fn perft_bitboards(bencher: divan::Bencher, name: &str) {
    let (position, depth) = case(name);
    bencher.bench(|| divan::black_box(&position).perft(depth));
}

#[divan::bench(args = CASES.map(|case| case.0), sample_count = 5)]
fn perft_plain(bencher: divan::Bencher, name: &str) {
    let (position, depth) = case(name);
    bencher.bench(|| Plain::new(divan::black_box(&position)).perft(depth));
}

fn main() {
    divan::main();
}
