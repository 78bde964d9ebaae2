//! Many battles by the bot, summed up.

use masume_content::{on_all_cores, tenths};
use serde::Serialize;

use crate::rules::{Battle, Bot, Care, Event, Phase, Polyomino, SECOND};

const MINUTE: u32 = 60 * SECOND;
/// Some tunings let nobody win. A battle this long counts as not won.
const LONGEST_BATTLE: u32 = 60 * MINUTE;

/// What came of many battles.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Report {
    /// How many were played.
    pub games: u32,
    /// The share that was won.
    pub win_percent: f64,
    /// The 10th, 50th and 90th percentile of the length of a won battle, roulette and stamps included.
    pub minutes_to_win: Option<[f64; 3]>,
    /// The same for a lost one.
    pub minutes_to_lose: Option<[f64; 3]>,
    /// How often the boss attacked in the first, middle and last third of the fighting.
    pub boss_attacks_per_minute: [f64; 3],
}

struct Played {
    was_won: bool,
    ticks: u32,
    fighting_ticks: u32,
    attacks_by_third: [u32; 3],
}

/// Plays the battles that `start` gives for the numbers from 0 up to `games`. The result does not depend on the threads.
pub fn simulate(games: u32, care: Care, start: impl Fn(u64) -> Battle + Sync) -> Report {
    let played = on_all_cores(games, None, |game| play(start(game), Bot::new(care, game)));

    let minutes = |was_won: bool| {
        let mut lengths: Vec<u32> =
            played.iter().filter(|game| game.was_won == was_won).map(|game| game.ticks).collect();
        lengths.sort_unstable();
        let percentile = |percent: usize| tenths(f64::from(lengths[lengths.len() * percent / 100]) / f64::from(MINUTE));
        (!lengths.is_empty()).then(|| [10, 50, 90].map(percentile))
    };
    let sum = |of: &dyn Fn(&Played) -> u32| played.iter().map(|game| f64::from(of(game))).sum::<f64>();
    let minutes_in_a_third = sum(&|game| game.fighting_ticks).max(1.0) / f64::from(MINUTE) / 3.0;
    Report {
        games,
        win_percent: tenths(100.0 * sum(&|game| game.was_won.into()) / f64::from(games)),
        minutes_to_win: minutes(true),
        minutes_to_lose: minutes(false),
        boss_attacks_per_minute: [0, 1, 2]
            .map(|third| tenths(sum(&|game| game.attacks_by_third[third]) / minutes_in_a_third)),
    }
}

fn play(battle: Battle, mut bot: Bot) -> Played {
    let mut game = Polyomino::Battle(Box::new(battle));
    let (mut events, mut attack_times) = (Vec::new(), Vec::new());
    for ticks in 1.. {
        if let Some(action) = bot.next(&game) {
            game.act(action, &mut events);
        }
        let Polyomino::Battle(battle) = &mut game else { break };
        battle.tick(&mut events);
        let fighting_ticks = battle.tally().ticks;
        attack_times
            .extend(events.drain(..).filter(|event| matches!(event, Event::BossAttacked(_))).map(|_| fighting_ticks));

        if matches!(battle.phase(), Phase::Won | Phase::Lost) || ticks == LONGEST_BATTLE {
            let in_third =
                |third| attack_times.iter().filter(|&&time| 3 * (time - 1) / fighting_ticks == third).count() as u32;
            return Played {
                was_won: *battle.phase() == Phase::Won,
                ticks,
                fighting_ticks,
                attacks_by_third: [0, 1, 2].map(in_third),
            };
        }
    }
    unreachable!("a battle stays a battle, and ends")
}
