use masume_reversi::{
    assets::{PERSONALITIES, STAGES},
    rules::{Personality, Position, Random, Stage},
};
use rand::SeedableRng;

use crate::{builtin, position};

/// How often in 200 tries `personality` plays on `name`.
fn times_chosen(personality: Personality, position: Position, name: &str) -> usize {
    let (character, stage) = (builtin().get(PERSONALITIES).of(personality), Stage::from_shape(position));
    let mut random = Random::seed_from_u64(1);
    (0..200).filter(|_| character.choose(&position, &stage, &mut random) == name.parse().ok()).count()
}

#[test]
fn each_personality_has_its_character() {
    // The corner a1 turns one disc, and b4 turns six.
    let corner_or_discs = position(".21......./........../........../..2222221./........../.......... 1/2");
    assert_eq!(times_chosen(Personality::Gymnastics, corner_or_discs, "a1"), 200);
    assert_eq!(times_chosen(Personality::Cavalry, corner_or_discs, "a1"), 200);
    assert!(times_chosen(Personality::Sprint, corner_or_discs, "b4") > 190);
    assert!((80..120).contains(&times_chosen(Personality::Scavenger, corner_or_discs, "a1")));
}

#[test]
fn relay_counts_discs_only_once_the_board_fills() {
    let relay = builtin().get(PERSONALITIES).of(Personality::Relay);
    let parts = |line| {
        let position = position(line);
        let first =
            relay.candidates(&position, &Stage::from_shape(position), &mut Random::seed_from_u64(1)).next().unwrap();
        (first.table, first.discs)
    };
    let (early, middle, late) = (parts(".21......./.......... 1/2"), parts(".2111..... 1/2"), parts(".211111111 1/2"));
    assert_eq!(early.1, 0);
    assert!(middle.1 > 0 && late.1 * middle.0 > middle.1 * late.0, "{middle:?} {late:?}");
}

/// The share of games on Moon, in percent, that `player` wins against three of `field`, with seats rotated.
fn win_percent(player: Personality, field: Personality) -> u64 {
    const GAMES: u64 = 2000;
    let files = builtin();
    let (stage, personalities) = (files.find(STAGES, "moon").unwrap(), files.get(PERSONALITIES));
    let wins = (0..GAMES).filter(|&game| {
        let (mut position, mut random) = (stage.start(), Random::seed_from_u64(game));
        let seat = game as usize % 4;
        while let Some(turn) = position.after_forced_passes() {
            let mover = personalities.of(if turn.mover().index() == seat { player } else { field });
            position = turn.after(mover.choose(&turn, stage, &mut random).unwrap());
        }
        matches!(position.leaders()[..], [winner] if winner.index() == seat)
    });
    100 * wins.count() as u64 / GAMES
}

#[test]
fn personalities_are_listed_from_the_weakest() {
    let strengths = Personality::ALL.map(|player| win_percent(player, Personality::Cavalry));
    println!("wins against three cavalry: {strengths:?}");
    assert!(strengths.is_sorted(), "{strengths:?}");
}
