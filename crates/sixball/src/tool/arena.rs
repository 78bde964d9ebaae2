//! Computers playing in real ticks, through a person's actions.

use masume_content::{on_all_cores, tenths};
use serde::Serialize;

use crate::rules::{Action, Computer, Mode, SECOND, Sixball, Style, Tally, Tuning, Versus};

/// Some tunings let nobody lose. A game this long is stopped, and counts as not won.
const LONGEST_TICKS: u32 = 3600 * SECOND;

/// What came of many matches.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Matches {
    /// How many were played.
    pub matches: u32,
    /// The share that the first player won.
    pub win_percent: f64,
    /// How long one took, on average.
    pub minutes: f64,
}

/// What came of many games of Endless.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Solos {
    /// How many were played.
    pub games: u32,
    /// How many pieces one lasted.
    pub median_pieces: u32,
    /// How many pieces there were for each shape.
    pub pieces_per_shape: Option<f64>,
}

/// Lets `computers` play the wells of `game` to its end. Gives the ticks that it took.
fn play(game: &mut Sixball, computers: &mut [Computer]) -> u32 {
    let mut events = Vec::new();
    let ticks = (0..LONGEST_TICKS).take_while(|_| {
        let is_held =
            matches!(&game.mode, Mode::Versus(versus) if versus.is_getting_ready() || versus.is_between_rounds());
        for (well, computer) in computers.iter_mut().enumerate().filter(|_| !is_held) {
            if let Some(action) = computer.next(&game.wells()[well], &game.tuning) {
                game.act(Action::Move(well, action), &mut events);
            }
        }
        game.tick(&mut events);
        events.clear();
        !game.is_over()
    });
    ticks.count() as u32
}

/// Plays so many `matches` between two styles.
pub fn play_matches(tuning: &Tuning, styles: [Style; 2], matches: u32, first_seed: u64) -> Matches {
    let results = on_all_cores(matches, None, |number| {
        let seed = first_seed.wrapping_add(number);
        let mut game = Sixball {
            tuning: *tuning,
            bot_style: styles[0],
            mode: Mode::Versus(Box::new(Versus::new(tuning, None, seed))),
        };
        let ticks = play(&mut game, &mut [Computer::new(styles[0], seed), Computer::new(styles[1], !seed)]);
        (matches!(&game.mode, Mode::Versus(versus) if versus.winner(tuning) == Some(0)), ticks)
    });
    let average = |of: fn(&(bool, u32)) -> f64| results.iter().map(of).sum::<f64>() / f64::from(matches);
    Matches {
        matches,
        win_percent: tenths(100.0 * average(|result| f64::from(u8::from(result.0)))),
        minutes: tenths(average(|result| f64::from(result.1)) / f64::from(60 * SECOND)),
    }
}

/// Plays so many `games` of Endless.
pub fn play_alone(tuning: &Tuning, style: Style, games: u32, first_seed: u64) -> Solos {
    let mut tallies: Vec<Tally> = on_all_cores(games, None, |number| {
        let seed = first_seed.wrapping_add(number);
        let mut game = Sixball { tuning: *tuning, bot_style: style, mode: Mode::endless(tuning, seed) };
        play(&mut game, &mut [Computer::new(style, seed)]);
        game.wells()[0].tally()
    });
    tallies.sort_by_key(|tally| tally.pieces);
    let (pieces, shapes) = tallies
        .iter()
        .fold((0.0, 0.0), |sum, tally| (sum.0 + f64::from(tally.pieces), sum.1 + f64::from(tally.shapes)));
    Solos {
        games,
        median_pieces: tallies[tallies.len() / 2].pieces,
        pieces_per_shape: (shapes > 0.0).then(|| tenths(pieces / shapes)),
    }
}
