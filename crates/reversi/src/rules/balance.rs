//! Finds the bonus that gives every seat the same chance.

use rand::SeedableRng;

use super::{Bonus, Character, Player, PlayerCount, Random, Stage};

/// The most that one step of the climb changes a seat by. Steps of one would stall where no game is that close.
const LONGEST_STEP: i32 = 32;

type BySeat = [i32; 4];

impl Bonus {
    /// The bonus that best evens out the seats of `stage` over so many `games` with `character` in all of them.
    ///
    /// A character takes no notice of the bonus, so the games are played once and scored again for each try.
    pub fn balancing(stage: &Stage, character: &Character, games: u32, seed: u64) -> Self {
        let players = stage.start().players();
        let mut random = Random::seed_from_u64(seed);
        let mut play = || stage.start().played_out(|turn| character.choose(turn, stage, &mut random));
        let ends: Vec<BySeat> =
            (0..games).map(|_| play()).map(|end| Player::ALL.map(|player| end.discs(player).len() as i32)).collect();

        let cost = |bonus: BySeat| (unfairness(&ends, bonus, players), bonus.iter().sum::<i32>(), bonus);
        let mut best = cost(BySeat::default());
        while let Some(better) = steps_from(best.2, players.get()).map(cost).min().filter(|step| *step < best) {
            best = better;
        }
        Self::new(best.2.map(i32::unsigned_abs))
    }
}

/// Each way to give more to some of the seats, less what all of them then have in common.
fn steps_from(bonus: BySeat, seats: usize) -> impl Iterator<Item = BySeat> {
    let lengths = || (0..=LONGEST_STEP.ilog2()).map(|power| 1 << power);
    let steps = (1..(1 << seats) - 1).flat_map(move |chosen: i32| lengths().map(move |length| (chosen, length)));
    steps.map(move |(chosen, length)| {
        let raised: BySeat = std::array::from_fn(|seat| bonus[seat] + length * (chosen >> seat & 1));
        let common = raised[..seats].iter().copied().min().unwrap_or(0);
        raised.map(|discs| (discs - common).clamp(0, Bonus::MOST as i32))
    })
}

/// How far the seats are from winning equal shares of all the games: a sum of squares.
fn unfairness(ends: &[BySeat], bonus: BySeat, players: PlayerCount) -> u128 {
    let seats = players.get();
    let mut wins = [0u64; 4];
    for discs in ends {
        let mut leaders = players.leaders(|player| discs[player.index()] + bonus[player.index()]);
        if let (Some(winner), None) = (leaders.next(), leaders.next()) {
            wins[winner.index()] += 1;
        }
    }
    wins[..seats].iter().map(|&wins| u128::from((wins * seats as u64).abs_diff(ends.len() as u64)).pow(2)).sum()
}
