//! Trying a drop (land, settle, judge, chain), beside the plain version.

#[path = "../tests/rules/plain.rs"]
mod plain;

use divan::{Bencher, black_box, counter::ItemsCount};
use masume_sixball::rules::{Board, Colour, Pose, Random, SAFE_ROWS, Side, Trio};
use plain::Plain;
use rand::{RngExt, SeedableRng};

const DROPS: usize = 5000;

/// The boards and drops of random games with five colours, from empty wells to full ones.
fn cases() -> Vec<(Board, Pose, Trio)> {
    let (mut random, mut board) = (Random::seed_from_u64(11), Board::default());
    let next = |_| {
        let lean = if random.random() { Side::Left } else { Side::Right };
        let pose = Pose::new(random.random_range(1..=17), random.random_range(0..6), lean);
        let (before, trio) = (board, [(); 3].map(|()| Colour::ALL[random.random_range(0..5)]));
        board.land(&board.landing(pose), trio);
        if board.overflows() {
            board = Board::default();
        }
        (before, pose, trio)
    };
    (0..DROPS).map(next).collect()
}

#[divan::bench(sample_count = 30)]
fn bitboards(bencher: Bencher) {
    let cases = cases();
    bencher.counter(ItemsCount::new(DROPS)).bench(|| {
        for &(mut board, pose, trio) in black_box(&cases) {
            black_box((board.land(&board.landing(pose), trio), &board));
        }
    });
}

#[divan::bench(sample_count = 30)]
fn plain(bencher: Bencher) {
    let cases: Vec<_> = cases().into_iter().map(|(board, pose, trio)| (Plain::new(&board), pose, trio)).collect();
    assert_eq!(cases[0].0.board(), Board::default());
    bencher.counter(ItemsCount::new(DROPS)).bench(|| {
        for (board, pose, trio) in black_box(&cases) {
            let mut board = board.clone();
            black_box((board.drop(*pose, *trio, SAFE_ROWS + 1), &board));
        }
    });
}

fn main() {
    divan::main();
}
