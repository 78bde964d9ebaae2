use masume_grid::{Direction, Pos};
use masume_maze::rules::{Action, Bot, Depths, Descent, Event, Floor, Labyrinth, Move, Thing, Walk, Warden};
use proptest::prelude::*;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus as Random};

use crate::{seeded, tuning, tuning_with};

const FORWARD: Action = Action::Move(Move::Forward);

/// A corridor that runs south, with a torch of 20 steps.
fn corridor(things: &[(i32, Thing)], rounds: &[&[i32]]) -> Labyrinth {
    let floor = Floor {
        maze: "S\n.\n.\n.\n.\nG".parse().unwrap(),
        things: things.iter().map(|&(y, thing)| (Pos::new(0, y), thing)).collect(),
        wardens: rounds.iter().map(|round| Warden(round.iter().map(|&y| Pos::new(0, y)).collect())).collect(),
        passage: vec![Pos::default(); 5],
    };
    Labyrinth::Descent(Descent::on(floor, 1, tuning().descent, Random::seed_from_u64(0)))
}

fn play(game: &mut Labyrinth, actions: &[Action]) -> (Vec<Event>, u32) {
    let mut events = Vec::new();
    actions.iter().for_each(|action| game.act(action.clone(), &mut events));
    (events, game.descent().unwrap().torch().0)
}

#[test]
fn steps_and_waits_burn_the_torch_and_oil_feeds_it() {
    let mut game = corridor(&[(2, Thing::Oil)], &[]);
    assert_eq!(play(&mut game, &[Move::StepLeft, Move::TurnLeft, Move::TurnRight].map(Action::Move)).1, 20);
    assert_eq!(play(&mut game, &[FORWARD, Action::Wait]).1, 18);
    assert_eq!((play(&mut game, &[FORWARD]).1, game.things()), (37, &[][..]));
}

#[test]
fn a_gate_opens_only_to_its_key() {
    let mut game = corridor(&[(1, Thing::Key(0)), (2, Thing::Gate(0)), (3, Thing::Gate(1))], &[]);
    let (events, torch) = play(&mut game, &[FORWARD; 3]);
    assert_eq!((events.last(), torch), (Some(&Event::Locked(Pos::new(0, 3), 1)), 18));
}

#[test]
fn a_warden_is_met_in_one_cell_or_in_passing_but_not_by_following() {
    for (round, torch) in [(&[2, 1], 4), (&[1, 0], 4), (&[1, 2], 19)] {
        assert_eq!(play(&mut corridor(&[], &[round]), &[FORWARD]).1, torch, "{round:?}");
    }
}

#[test]
fn the_run_ends_in_the_dark_unless_the_last_step_reaches_the_stairs() {
    for (waits, is_over) in [(15, false), (16, true)] {
        let mut game = corridor(&[], &[]);
        play(&mut game, &[vec![Action::Wait; waits], vec![FORWARD; 5]].concat());
        (0..100).for_each(|_| game.tick(&mut Vec::new()));
        let descent = game.descent().unwrap();
        assert_eq!(
            (game.is_over(), descent.depth(), descent.score()),
            if is_over { (true, 1, 0) } else { (false, 2, 100) }
        );
    }
}

/// Walks the floor's passage by the real rules.
fn can_be_won(depths: Depths, depth: u32, seed: u64) -> Result<(), TestCaseError> {
    let mut random = Random::seed_from_u64(seed);
    let floor = Floor::generate(&depths, depth, &mut random);
    let mut game = Labyrinth::Descent(Descent::on(floor.clone(), depth, depths, random));
    for Warden(round) in &floor.wardens {
        prop_assert!(
            round.iter().zip(round.iter().cycle().skip(1)).all(|(one, next)| one.walking_distance(*next) == 1)
        );
    }
    for &next in &floor.passage {
        let mut actions = vec![Action::Wait];
        if let Some(pose) = game.walk().map(Walk::pose).filter(|pose| pose.pos != next) {
            actions = [pose.toward(next), Move::Forward].map(Action::Move).into();
            actions.dedup();
        }
        prop_assert!(!play(&mut game, &actions).0.contains(&Event::Met));
    }
    prop_assert!(game.walk().unwrap().has_arrived() && game.check().is_ok());

    for key in floor.things.iter().filter_map(|&(_, thing)| if let Thing::Key(key) = thing { Some(key) } else { None })
    {
        let mut open = floor.maze.cells().map(masume_maze::rules::Cell::is_open);
        for &(gate, _) in floor.things.iter().filter(|thing| thing.1 == Thing::Gate(key)) {
            open[gate] = false;
            prop_assert!(
                matches!(floor.maze.ways_from(gate).collect::<Vec<Direction>>()[..], [one, other] if one == other.opposite())
            );
        }
        prop_assert_eq!(
            open.distances(floor.maze.start(), |&is_open| is_open)[floor.maze.goal()],
            None,
            "no key can be done without"
        );
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_floor_can_be_won(depth in 1..30_u32, seed: u64) {
        can_be_won(tuning().descent, depth, seed)?;
    }

    #[test]
    fn every_floor_can_be_won_with_the_harshest_tuning(rooms in 3..=25, braid in 0..=100, seed: u64) {
        let harsh = format!(
            "[descent]\nrooms_across = {{ first = {rooms}, most = {rooms} }}\nbraid_percent = {braid}\nflasks.most = 0\n\
             keys.first = 3\nwardens = {{ first = 12, most = 12 }}\ntorch_percent = {{ first = 100, least = 100 }}"
        );
        can_be_won(tuning_with(&harsh).descent, 1, seed)?;
    }
}

#[test]
fn a_player_who_has_only_the_map_gets_some_floors_down_and_no_further() {
    let deepest = |seed| {
        let (mut game, mut bot) = (Labyrinth::Descent(Descent::new(tuning().descent, seed)), Bot::default());
        for _ in 0..1_000_000 {
            bot.next(&game).into_iter().for_each(|action| game.act(action, &mut Vec::new()));
            game.tick(&mut Vec::new());
            if game.is_over() {
                return game.descent().unwrap().depth();
            }
        }
        panic!("seed {seed} never ends");
    };
    let mut depths: Vec<u32> = (0..100).map(deepest).collect();
    depths.sort();
    println!("deepest floors: {depths:?}");
    assert!(depths[5] >= 3 && (5..=10).contains(&depths[50]), "{depths:?}");
}
