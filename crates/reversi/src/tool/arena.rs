//! Many games between computers, with the seats rotated.

use std::{
    error::Error,
    io::{self, Write},
    num::NonZero,
};

use masume_content::{Files, MOST_GAMES, on_all_cores};
use rand::{RngExt, SeedableRng};

use super::{
    LONGEST_MS,
    computer::{Computer, Table},
};
use crate::{
    assets::{PERSONALITIES, STAGES, STANDARD_STAGE},
    rules::{Bonus, Player, Position, Random},
};

/// The standard deviations either side of a mean that hold 95% of a normal distribution.
const Z_95: f64 = 1.96;

/// The games to play.
#[derive(Debug, clap::Args)]
pub struct Arena {
    /// Who plays, in order of play and joined by commas; the last fills any seats that are left
    #[arg(long, value_name = "IDS", value_delimiter = ',', ignore_case = true, default_value = "expert,cavalry")]
    players: Vec<Computer>,
    /// The stage, by the name of its file
    #[arg(long, value_name = "ID", default_value = STANDARD_STAGE)]
    stage: String,
    /// How many games; the players move on one seat after each
    #[arg(long, value_name = "N", default_value_t = 400, value_parser = clap::value_parser!(u32).range(1..=MOST_GAMES))]
    games: u32,
    /// Where the players' noise starts
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The milliseconds that each searching player thinks for a move, in place of its strength's effort
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(0..=LONGEST_MS))]
    ms: Option<u32>,
    /// Add the stage's seat bonus to the scores
    #[arg(long)]
    bonus: bool,
    /// The most games to play at once [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZero<u8>>,
}

/// How one player or seat has done.
#[derive(Clone, Copy, Default)]
struct Tally {
    wins: u32,
    draws: u32,
    score: u64,
}

impl Arena {
    pub(super) fn run(&self, files: &Files, output: &mut dyn Write) -> Result<(), Box<dyn Error>> {
        let stage = files.require(STAGES, "stage", &self.stage)?;
        let seats = stage.start().players().get();
        if self.players.len() > seats {
            return Err(
                format!("{} has {seats} seats, but {} players are named", self.stage, self.players.len()).into()
            );
        }
        let filler = self.players.last().into_iter().cycle();
        let players: Vec<Computer> = self.players.iter().chain(filler).take(seats).copied().collect();
        let bonus = if self.bonus { stage.bonus() } else { Bonus::NONE };
        let table = Table { stage, bonus, personalities: files.get(PERSONALITIES), ms: self.ms };
        let player_in = |seat: Player, game: u64| (seat.index() + seats - game as usize % seats) % seats;

        // Mixed first, so that runs with neighbouring seeds share no games.
        let first_seed: u64 = Random::seed_from_u64(self.seed).random();
        let ends = on_all_cores(self.games, self.threads, |game| {
            let mut random = Random::seed_from_u64(first_seed.wrapping_add(game));
            stage.start().played_out(|turn| players[player_in(turn.mover(), game)].choose(turn, &table, &mut random))
        });

        let (mut by_player, mut by_seat) = (vec![Tally::default(); seats], vec![Tally::default(); seats]);
        for (game, end) in (0..).zip(&ends) {
            for seat in end.players().players() {
                by_player[player_in(seat, game)].add(end, bonus, seat);
                by_seat[seat.index()].add(end, bonus, seat);
            }
        }
        let bonus =
            if self.bonus { format!("bonus {:?}", bonus.list(stage.start().players())) } else { "no bonus".to_owned() };
        let noun = if self.games == 1 { "game" } else { "games" };
        writeln!(output, "{} {noun} on {}, {bonus}", self.games, self.stage)?;
        self.write_table(output, "player", players.iter().map(|player| player.id().to_owned()).zip(by_player))?;
        Ok(self.write_table(output, "seat", Player::ALL.iter().map(Player::to_string).zip(by_seat))?)
    }

    fn write_table(
        &self,
        output: &mut dyn Write,
        heading: &str,
        rows: impl Iterator<Item = (String, Tally)>,
    ) -> io::Result<()> {
        writeln!(
            output,
            "\n{heading:<10}  {:>6}  {:>14}  {:>6}  {:>10}",
            "wins", "95% interval", "draws", "mean score"
        )?;
        let games = f64::from(self.games);
        for (name, Tally { wins, draws, score }) in rows {
            let [wins, draws] = [wins, draws].map(|count| f64::from(count) / games);
            let [low, high] = wilson_interval(wins, games).map(percent);
            let (interval, score) = (format!("{low}–{high}"), score as f64 / games);
            writeln!(output, "{name:<10}  {:>6}  {interval:>14}  {:>6}  {score:>10.1}", percent(wins), percent(draws))?;
        }
        Ok(())
    }
}

impl Tally {
    fn add(&mut self, end: &Position, bonus: Bonus, seat: Player) {
        let leaders = bonus.leaders(end);
        self.wins += u32::from(leaders == [seat]);
        self.draws += u32::from(leaders.len() > 1 && leaders.contains(&seat));
        self.score += u64::from(bonus.score(end, seat));
    }
}

fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

/// Wilson's score interval, which unlike the plain normal one holds up near 0 and 100%.
fn wilson_interval(share: f64, trials: f64) -> [f64; 2] {
    let pull = Z_95 * Z_95 / trials;
    let reach = (pull * share * (1.0 - share) + pull * pull / 4.0).sqrt();
    [-reach, reach].map(|reach| ((share + pull / 2.0 + reach) / (1.0 + pull)).max(0.0))
}
