use masume_grid::{Direction, Pos};
use masume_polyomino::rules::{
    Action, ByColour, Difficulty, Event, Gesture, Minion, Polyomino, Random, Zen, best_stroke, can_finish,
};
use proptest::{prelude::*, test_runner::RngSeed};
use rand::SeedableRng;

use crate::{cells, minion, tuned};

fn generated(sides: &str, seed: u64) -> Minion {
    let numbers = tuned(Difficulty::Hard, &format!("hard.minion_sides = {sides}")).unwrap();
    Minion::generate(&numbers, &mut Random::seed_from_u64(seed))
}

fn is_solution(minion: &Minion, path: &[Pos]) -> bool {
    path.len() == minion.cells().len()
        && minion.cells().all(|(pos, _)| path.contains(&pos))
        && path.array_windows().all(|&[a, b]| a.walking_distance(b) == 1)
}

/// Every stroke that kills the minion, by trying every way with no pruning.
fn all_solutions(minion: &Minion) -> Vec<Vec<Pos>> {
    let mut paths: Vec<Vec<Pos>> = minion.cells().map(|(pos, _)| vec![pos]).collect();
    for _ in 1..minion.cells().len() {
        let longer =
            |path: &Vec<Pos>| Direction::ORTHOGONAL.map(|way| [&path[..], &[path[path.len() - 1] + way]].concat());
        let is_valid = |path: &Vec<Pos>| {
            path.split_last().is_some_and(|(&head, rest)| minion.colour_at(head).is_some() && !rest.contains(&head))
        };
        paths = paths.iter().flat_map(longer).filter(is_valid).collect();
    }
    paths
}

/// Applies `gestures` to a stroke on `minion`, and gives the stroke and the events.
fn draw(minion: &Minion, gestures: &[Gesture]) -> (Vec<Pos>, Vec<Event>) {
    let mut zen = serde_json::to_value(Zen::new(tuned(Difficulty::Easy, "").unwrap(), 0)).unwrap();
    zen["minion"] = serde_json::to_value(minion).unwrap();
    let (mut game, mut events) = (Polyomino::Zen(serde_json::from_value(zen).unwrap()), Vec::new());
    gestures.iter().for_each(|&gesture| game.act(Action::Draw(0, gesture), &mut events));
    let Polyomino::Zen(zen) = game else { unreachable!() };
    (zen.stroke().path().to_vec(), events)
}

fn block() -> Minion {
    minion(&[(0, 0), (1, 0), (2, 0), (2, 1), (1, 1), (0, 1), (0, 2), (1, 2), (2, 2)], "RRRGGBBBR")
}

#[test]
fn each_cell_gives_ten_and_each_run_three_times_its_square() {
    let points = block().points(block().solution(), &tuned(Difficulty::Easy, "").unwrap());
    assert_eq!(points, ByColour([40 + 3 * (9 + 1), 20 + 3 * 4, 30 + 3 * 9]));
}

#[test]
fn gestures_do_what_a_hand_means() {
    use Gesture::{Cancel, StepBack, SwapEnds};
    let (grab, pull) = (|x, y| Gesture::Grab(Pos::new(x, y)), |x, y| Gesture::Pull(Pos::new(x, y)));
    for (meaning, gestures, expected) in [
        ("a skipped straight", vec![grab(0, 0), pull(2, 0)], &[(0, 0), (1, 0), (2, 0)][..]),
        ("a cut corner keeps the colour", vec![grab(0, 0), pull(1, 1)], &[(0, 0), (1, 0), (1, 1)]),
        (
            "a cut corner goes round the stroke",
            vec![grab(0, 0), pull(1, 0), pull(0, 1)],
            &[(0, 0), (1, 0), (1, 1), (0, 1)],
        ),
        ("a step back", vec![grab(0, 0), pull(2, 0), pull(1, 0)], &[(0, 0), (1, 0)]),
        ("a step back over a cut corner", vec![grab(0, 0), pull(1, 1), pull(0, 0)], &[(0, 0)]),
        ("a wrong guess at a corner", vec![grab(0, 0), pull(1, 1), pull(1, 0)], &[(0, 0), (0, 1), (1, 1), (1, 0)]),
        ("brushing the tail", vec![grab(0, 0), pull(2, 0), pull(0, 0)], &[(0, 0), (1, 0), (2, 0)]),
        ("a leap", vec![grab(0, 0), pull(2, 1), pull(9, 9)], &[(0, 0)]),
        ("grabbing the middle", vec![grab(0, 0), pull(2, 0), grab(1, 0)], &[(0, 0), (1, 0)]),
        ("grabbing the tail", vec![grab(0, 0), pull(1, 0), grab(0, 0)], &[(1, 0), (0, 0)]),
        ("grabbing elsewhere", vec![grab(0, 0), pull(1, 0), grab(2, 2)], &[(2, 2)]),
        ("keys", vec![grab(0, 0), pull(2, 0), SwapEnds, StepBack], &[(2, 0), (1, 0)]),
        ("cancelling", vec![grab(0, 0), Cancel, pull(1, 0)], &[]),
    ] {
        assert_eq!(draw(&block(), &gestures).0, cells(expected), "{meaning}");
    }
}

#[test]
fn a_stroke_is_stuck_only_when_neither_end_can_finish_it() {
    let is_stuck = |path: &[(i32, i32)]| {
        let gestures: Vec<Gesture> = cells(path).into_iter().map(Gesture::Grab).collect();
        draw(&block(), &gestures).1.contains(&Event::Stuck(0))
    };
    assert!(!is_stuck(&[(1, 0), (1, 1), (1, 2)]), "each end can take one side");
    assert!(is_stuck(&[(2, 0), (1, 0), (1, 1), (0, 1), (0, 2)]), "the top left corner is walled in");
}

#[test]
fn most_minions_reward_thought() {
    let numbers = tuned(Difficulty::Normal, "").unwrap();
    let mut random = Random::seed_from_u64(5);
    let rewarding = (0..500).filter(|_| {
        let minion = Minion::generate(&numbers, &mut random);
        let points = |path: &[Pos]| minion.points(path, &numbers).total();
        let typical: u32 = (0..20).map(|_| points(&minion.any_stroke(&mut random))).sum::<u32>() / 20;
        100 * points(&best_stroke(&minion).path) >= 115 * typical
    });
    let count = rewarding.count();
    assert!(count > 333, "only {count} of 500 have a best stroke worth 15% more than a typical one");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 500, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn every_minion_fits_its_box_and_has_a_solution(side in 2..=8u16, seed: u64) {
        let minion = generated(&format!("[{side}, {side}]"), seed);
        prop_assert!(minion.size().width <= side && minion.size().height <= side);
        let best = best_stroke(&minion);
        prop_assert!(best.is_proven);
        for path in [minion.solution(), &best.path, &minion.any_stroke(&mut Random::seed_from_u64(seed))] {
            prop_assert!(is_solution(&minion, path));
        }
    }

    #[test]
    fn the_solver_agrees_with_trying_everything(seed: u64) {
        let minion = generated("[3, 5]", seed);
        let score = |path: &[Pos]| minion.run_squares(path).total();
        prop_assert_eq!(Some(score(&best_stroke(&minion).path)), all_solutions(&minion).iter().map(|path| score(path)).max());
    }

    #[test]
    fn a_stroke_can_be_finished_just_when_it_is_part_of_a_solution(seed: u64, start: usize, turns in prop::collection::vec(0..4usize, 0..12)) {
        let minion = generated("[3, 5]", seed);
        let mut path = vec![minion.solution()[start % minion.solution().len()]];
        for turn in turns {
            let next = path[path.len() - 1] + Direction::ORTHOGONAL[turn];
            path.extend((minion.colour_at(next).is_some() && !path.contains(&next)).then_some(next));
        }
        let is_part_of_one = all_solutions(&minion).iter().any(|solution| solution.windows(path.len()).any(|part| part == path));
        prop_assert_eq!(can_finish(&minion, &path), is_part_of_one);
    }
}

/// A hand that cuts every corner it can leaves the game to guess sides. Any guess must do, or be mended.
#[test]
fn a_hand_that_cuts_every_corner_still_kills() {
    let killed = (0..1000).filter(|&seed| {
        let minion = generated("[3, 8]", seed);
        let path = minion.any_stroke(&mut Random::seed_from_u64(seed));
        let (mut gestures, mut index) = (vec![Gesture::Grab(path[0])], 0);
        while index + 1 < path.len() {
            index += if path.get(index + 2).is_some_and(|&next| next.king_distance(path[index]) == 1) { 2 } else { 1 };
            gestures.push(Gesture::Pull(path[index]));
        }
        draw(&minion, &gestures).0.len() == path.len()
    });
    assert_eq!(killed.count(), 1000);
}
