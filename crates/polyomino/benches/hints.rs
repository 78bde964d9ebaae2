//! How long a hint takes, over many minions of each difficulty. What matters is the slowest.

use std::time::{Duration, Instant};

use masume_content::Library;
use masume_polyomino::{
    assets::{TUNING, pack},
    rules::{Difficulty, Minion, Random, best_stroke, can_finish},
};
use rand::SeedableRng;

const MINIONS: usize = 10_000;

fn timed<R>(job: impl FnOnce() -> R) -> (Duration, R) {
    let began = Instant::now();
    let result = job();
    (began.elapsed(), result)
}

fn main() {
    let mut library = Library::default();
    library.add(pack());
    for difficulty in Difficulty::ALL {
        let (numbers, mut random) = (library.files().get(TUNING).at(difficulty), Random::seed_from_u64(99));
        let (mut hints, mut checks, mut proven) = (Vec::new(), Vec::new(), 0);
        for _ in 0..MINIONS {
            let minion = Minion::generate(&numbers, &mut random);
            let (time, solution) = timed(|| best_stroke(&minion));
            hints.push(time);
            proven += usize::from(solution.is_proven);
            // The first cell of a stroke leaves the most to search.
            checks.extend(minion.solution().iter().map(|&first| timed(|| can_finish(&minion, &[first])).0).max());
        }
        hints.sort();
        let (median, worst, worst_check) =
            (hints[MINIONS / 2], hints[MINIONS - 1], checks.into_iter().max().unwrap_or_default());
        println!(
            "{difficulty:?}: hint median {median:.1?}, worst {worst:.1?}; {proven} of {MINIONS} proven best; worst check of a stroke {worst_check:.1?}"
        );
    }
}
