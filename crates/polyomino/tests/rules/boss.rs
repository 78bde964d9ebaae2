use masume_grid::{Pos, Size};
use masume_polyomino::rules::{Battle, Boss, Difficulty, Drawing, Gauge, Random, Stamp};
use proptest::{prelude::*, test_runner::RngSeed};
use rand::SeedableRng;

use crate::{cells, drawing, tuned};

/// The boss after its gauges have run for `seconds`.
fn after(rows: &str, seconds: u32) -> Boss {
    let mut battle = Battle::new(tuned(Difficulty::Easy, "easy.damage_percent = 0").unwrap(), Some(drawing(rows)), 0);
    (0..60 * seconds).for_each(|_| battle.tick(&mut Vec::new()));
    battle.boss().clone()
}

#[test]
fn each_fragment_starts_at_its_parents_share_of_a_lap() {
    let boss = after("#####", 6).without(&cells(&[(1, 0)]));
    let laps: Vec<_> =
        boss.fragments().iter().map(|part| (part.outline.len(), part.gauge.parts() / Gauge::EDGE)).collect();
    assert_eq!(laps, [(4, 2), (8, 4)]);
}

#[test]
fn a_careless_cut_is_more_dangerous_than_a_clean_one() {
    let boss = Boss::new(drawing("#.#/###/#.#"));
    let (clean, careless) = (boss.without(&cells(&[(0, 0), (0, 2)])), boss.without(&cells(&[(0, 1), (2, 1)])));
    assert_eq!((clean.fragments().len(), careless.fragments().len()), (1, 5));
    assert!(careless.fury() > 10 * clean.fury());
}

#[test]
fn a_redrawn_boss_keeps_its_wounds() {
    let wounded = Boss::new(drawing("###")).without(&cells(&[(1, 0)]));
    assert_eq!(wounded.redrawn(&drawing("####/.#..")).left(), &drawing("#.##/.#.."));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 500, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn a_generated_boss_is_in_one_piece(width in 2..=20u16, height in 1..=8u16, seed: u64) {
        let drawing = Drawing::generate(Size::new(width, height), &mut Random::seed_from_u64(seed));
        prop_assert_eq!(Boss::new(drawing).fragments().len(), 1);
    }

    #[test]
    fn no_cell_is_lost_or_doubled_in_a_split(seed: u64, blows in prop::collection::vec(prop::collection::vec((0..20, 0..8), 1..12), 1..15)) {
        let mut boss = Boss::new(Drawing::generate(Drawing::LIMIT, &mut Random::seed_from_u64(seed)));
        let mut standing: Vec<Pos> = boss.whole().cells().collect();
        for blow in blows {
            boss = boss.without(&cells(&blow));
            standing.retain(|pos| !cells(&blow).contains(pos));
            let mut in_fragments: Vec<Pos> = boss.fragments().iter().flat_map(|part| part.cells.clone()).collect();
            in_fragments.sort_by_key(|pos| (pos.y, pos.x));
            prop_assert_eq!(&in_fragments, &standing);
        }
    }

    #[test]
    fn a_stamp_is_in_one_piece_within_three_by_three(size in 1..=9u32, seed: u64) {
        let stamp = Stamp::generate(size, &mut Random::seed_from_u64(seed));
        let held: Vec<Pos> = stamp.turned().cells_around(Pos::new(1, 1)).collect();
        let shape = Boss::new(Drawing::from_fn(Size::new(3, 3), |pos| held.contains(&pos)));
        prop_assert_eq!(shape.fragments().iter().map(|part| part.cells.len() as u32).collect::<Vec<_>>(), [size]);
        prop_assert_eq!(stamp.turned().turned().turned().turned(), stamp);
    }
}
