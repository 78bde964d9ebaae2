//! `masume reversi …`: the rules without a window.

mod arena;
mod computer;

use std::{error::Error, io::Write, path::PathBuf};

use masume_content::{Fault, Files, MOST_GAMES, answer_lines, write_output};
use rand::SeedableRng;
use serde::Serializer;

use self::computer::Table;
pub use self::{arena::Arena, computer::Computer};
use crate::{
    assets::{PERSONALITIES, STAGES, STANDARD_STAGE},
    rules::{Bonus, NotationError, Personality, Position, Random, Solution, Square, Stage, Unsolvable, learn, solve},
};

/// The deepest count that can be asked for. Classic would take days to get there.
const DEEPEST_PERFT: i64 = 18;

/// The longest that a search can be given for a move: ten minutes.
const LONGEST_MS: i64 = 600_000;

/// A headless command.
#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// Print each position's legal squares and what each turns, as a line of JSON
    Moves {
        /// One position a line; - is standard input
        file: PathBuf,
    },
    /// Print a computer player's move in each position, or "pass"
    Best {
        /// One position a line; - is standard input
        file: PathBuf,
        /// Who chooses
        #[arg(long, value_name = "ID", ignore_case = true)]
        player: Computer,
        /// The milliseconds that a searching player thinks, in place of its strength's effort
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(0..=LONGEST_MS))]
        ms: Option<u32>,
        /// Where the player's noise starts
        #[arg(long, value_name = "N", default_value_t = 0)]
        seed: u64,
    },
    /// Print a best move and the mover's exact final margin in each two-player position
    Solve {
        /// The positions
        #[arg(help = format!(
            "One position a line, with at most {} empty squares; - is standard input",
            Solution::MOST_EMPTIES
        ))]
        file: PathBuf,
    },
    /// Play many games with the seats rotated, and print the win rates of the players and of the seats
    Arena(Arena),
    /// Print the seat bonus that evens out a stage, as a line for its file
    Balance {
        /// The stage, by the name of its file
        #[arg(long, value_name = "ID", default_value = STANDARD_STAGE)]
        stage: String,
        /// Who plays every seat
        #[arg(long, value_name = "ID", ignore_case = true, default_value = "cavalry")]
        player: Personality,
        /// How many games to judge by
        #[arg(long, value_name = "N", default_value_t = 20_000, value_parser = clap::value_parser!(u32).range(1..=MOST_GAMES))]
        games: u32,
        /// Where the players' noise starts
        #[arg(long, value_name = "N", default_value_t = 0)]
        seed: u64,
    },
    /// Learn Master's weights afresh on the stages for one number of players, for building into the program
    Learn {
        /// The file to write
        out: PathBuf,
        /// How many play
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(2..=4))]
        seats: u8,
        /// How many games to learn from
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=MOST_GAMES))]
        games: u32,
        /// Where the first weights and the games start
        #[arg(long, value_name = "N", default_value_t = 0)]
        seed: u64,
    },
    /// Count the lines of play from a stage's start; a pass is a ply, a finished game a leaf
    Perft {
        /// How many plies
        #[arg(value_parser = clap::value_parser!(u32).range(0..=DEEPEST_PERFT))]
        depth: u32,
        /// The stage, by the name of its file
        #[arg(long, value_name = "ID", default_value = STANDARD_STAGE)]
        stage: String,
    },
}

impl Command {
    /// Runs the command with the stages and personalities in `files`.
    pub fn run(self, files: &Files, output: &mut dyn Write) -> Result<(), Box<dyn Error>> {
        match self {
            Self::Moves { file } => answer_positions(file, output, |position, _| Ok(moves_as_json(position)))?,
            Self::Best { file, player, seed, ms } => {
                let mut random = Random::seed_from_u64(seed);
                let mut stage: Option<Stage> = None;
                answer_positions(file, output, |position, _| {
                    stage.take_if(|stage| !is_played_on(stage, position));
                    let stage = stage.get_or_insert_with(|| stage_for(files, position));
                    let table = Table { stage, bonus: Bonus::NONE, personalities: files.get(PERSONALITIES), ms };
                    let choice = player.choose(position, &table, &mut random);
                    Ok(choice.map_or_else(|| "pass".to_owned(), |square| square.to_string()))
                })?;
            }
            Self::Solve { file } => answer_positions(file, output, solution)?,
            Self::Arena(arena) => arena.run(files, output)?,
            Self::Balance { stage, player, games, seed } => {
                let stage = files.require(STAGES, "stage", &stage)?;
                let bonus = Bonus::balancing(stage, &files.get(PERSONALITIES).of(player), games, seed);
                writeln!(output, "bonus = {:?}", bonus.list(stage.start().players()))?;
            }
            Self::Learn { out, seats, games, seed } => {
                let starts = files.all(STAGES).map(|(_, stage)| stage.start());
                let starts: Vec<Position> =
                    starts.filter(|start| start.players().get() == usize::from(seats)).collect();
                if starts.is_empty() {
                    return Err(format!("there is no stage for {seats} players").into());
                }
                write_output(&out, |file| file.write_all(&learn(&starts, games, seed)))?;
            }
            Self::Perft { depth, stage } => {
                writeln!(output, "{}", files.require(STAGES, "stage", &stage)?.start().perft(depth))?;
            }
        }
        Ok(())
    }
}

/// A line of output, or the column and cause of a fault.
type Answer = Result<String, (usize, String)>;

fn answer_positions(
    file: PathBuf,
    output: &mut dyn Write,
    mut answer: impl FnMut(&Position, &str) -> Answer,
) -> Result<(), Fault> {
    answer_lines(&file, output, |line| match line.parse() {
        Ok(position) => answer(&position, line),
        Err(NotationError { column, cause }) => Err((column, cause)),
    })
}

fn solution(position: &Position, line: &str) -> Answer {
    solve(position).map(|solution| solution.to_string()).map_err(|refusal| {
        let column = match refusal {
            Unsolvable::Players(_) => line.trim_end().chars().count(),
            Unsolvable::Empties(_) => 1,
        };
        (column, refusal.to_string())
    })
}

fn moves_as_json(position: &Position) -> String {
    // Pairs, not a map, to keep the squares in reading order.
    let turned = |square: Square| (square, position.captures(square).all().iter().collect::<Vec<_>>());
    let mut json = serde_json::Serializer::new(Vec::new());
    json.collect_map(position.legal_moves().iter().map(turned)).expect("names of squares are valid JSON");
    String::from_utf8(json.into_inner()).expect("JSON is UTF-8")
}

fn is_played_on(stage: &Stage, position: &Position) -> bool {
    let board = |position: &Position| (position.size(), position.squares(), position.players());
    board(&stage.start()) == board(position)
}

/// The stage whose values suit `position`: a file with its board if there is one, or else one made from its shape.
fn stage_for(files: &Files, position: &Position) -> Stage {
    let from_file = files.all(STAGES).map(|(_, stage)| stage).find(|stage| is_played_on(stage, position));
    from_file.cloned().unwrap_or_else(|| Stage::from_shape(*position))
}
