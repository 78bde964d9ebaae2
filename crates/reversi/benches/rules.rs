//! The bitboard rules beside the plain grid version, and the time that each strength takes for a move.

#[expect(dead_code, reason = "the tests use more of it")]
#[path = "../tests/rules/plain.rs"]
mod plain;

use masume_reversi::rules::{Bonus, Position, Random, Search, Strength};
use plain::Plain;
use rand::{RngExt, SeedableRng};

const CLASSIC: &str = "......../......../......../...21.../...12.../......../......../........ 1/2";
const MOON: &str =
    "........../........../........../........../....12..../....43..../........../........../........../.......... 1/4";

/// A name, a position and a depth.
const CASES: [(&str, &str, u32); 2] = [("classic", CLASSIC, 8), ("moon", MOON, 5)];

/// The random games on Moon in one sample. Both versions play the same ones.
const PLAYOUTS: usize = 100;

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

#[divan::bench(sample_count = 50)]
fn playouts_bitboards(bencher: divan::Bencher) {
    let (start, _) = case("moon");
    bencher.counter(PLAYOUTS).bench(|| {
        let mut random = Random::seed_from_u64(1);
        [start; PLAYOUTS].map(|start| {
            start.played_out(|turn| {
                let moves = turn.legal_moves();
                moves.iter().nth(random.random_range(0..moves.len() as usize))
            })
        })
    });
}

#[divan::bench(sample_count = 10)]
fn playouts_plain(bencher: divan::Bencher) {
    let (start, _) = case("moon");
    bencher.counter(PLAYOUTS).bench(|| {
        let mut random = Random::seed_from_u64(1);
        [start; PLAYOUTS].map(|start| Plain::new(&start).played_out(|moves| random.random_range(0..moves)))
    });
}

/// A move halfway through a game on Moon.
#[divan::bench(args = Strength::ALL, sample_count = 20)]
fn search(bencher: divan::Bencher, strength: Strength) {
    let think = |position, effort| {
        let mut search = Search::new(position, Bonus::NONE, 1);
        search.work(effort);
        search.report().best
    };
    let halfway =
        (0..48).fold(case("moon").0, |turn, _| think(turn, 10).map_or(turn.after_pass(), |best| turn.after(best)));
    bencher.bench(|| think(halfway, strength.effort()));
}

fn main() {
    divan::main();
}
