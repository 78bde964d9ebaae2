//! `masume sixball …`: judging, settling and matches between computers, without a window.

mod arena;

use std::{
    error::Error,
    io::Write,
    path::{Path, PathBuf},
};

pub use arena::{Matches, Solos, play_alone, play_matches};
use masume_content::{Fault, Files, MOST_GAMES, read_source};
use serde::{Serialize, Serializer};

use crate::{
    assets::{COMPUTERS, TUNING},
    rules::{Board, Judgement, Level, Side, WELL},
};

const MOST_BYTES: u64 = 1 << 20;

/// A headless command.
#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// Print what a board clears as it stands, as a line of JSON
    Judge {
        /// The board; - is standard input
        file: PathBuf,
    },
    /// Print a board at rest, clearing nothing
    Settle {
        /// The board; - is standard input
        file: PathBuf,
        /// The side that balls roll to when nothing else decides
        #[arg(long, default_value = "left", ignore_case = true)]
        lean: Side,
    },
    /// Play computers against each other, and print win rates as lines of JSON
    Arena {
        /// Two players, or one to play Endless alone; by default, each level meets the one below
        #[arg(num_args = 0..=2, value_name = "PLAYER", ignore_case = true)]
        players: Vec<Level>,
        /// How many matches, or games alone
        #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=MOST_GAMES))]
        matches: u32,
        /// Let the second player move at the pace of the first
        #[arg(long)]
        equal_pace: bool,
        /// The seed of the first match
        #[arg(long, value_name = "N", default_value_t = 0)]
        seed: u64,
    },
}

impl Command {
    /// Runs the command with the tuning and computers in `files`.
    pub fn run(self, files: &Files, output: &mut dyn Write) -> Result<(), Box<dyn Error>> {
        let (tuning, styles) = (files.get(TUNING), files.get(COMPUTERS));
        match self {
            Self::Judge { file } => {
                let judgement = read_board(&file)?.0.judge();
                let cleared = judgement.cleared.iter().filter_map(|hex| WELL.number_of(hex)).collect();
                let garbage = judgement.shapes().map(|(_, shape)| tuning.garbage_for(shape)).sum();
                writeln!(output, "{}", serde_json::to_string(&Verdict { shapes: judgement, cleared, garbage })?)?;
            }
            Self::Settle { file, lean } => {
                let (mut board, rows) = read_board(&file)?;
                board.settle(lean);
                write!(output, "{}", board.draw(rows))?;
            }
            Self::Arena { players, matches, equal_pace, seed } => {
                let ladder = Level::RIVALS.array_windows().map(|&[a, b]| vec![b, a]);
                for players in if players.is_empty() { ladder.collect() } else { vec![players] } {
                    let (first, names) = (styles.of(players[0]), players.iter().map(name_of).collect());
                    let line = match players.get(1).map(|&second| styles.of(second)) {
                        Some(second) => {
                            let second = if equal_pace { second.at_the_pace_of(first) } else { second };
                            serde_json::to_string(&Named {
                                players: names,
                                report: play_matches(tuning, [first, second], matches, seed),
                            })
                        }
                        None => serde_json::to_string(&Named {
                            players: names,
                            report: play_alone(tuning, first, matches, seed),
                        }),
                    };
                    writeln!(output, "{}", line?)?;
                }
            }
        }
        Ok(())
    }
}

#[derive(Serialize)]
struct Verdict {
    #[serde(serialize_with = "by_colour")]
    shapes: Judgement,
    cleared: Vec<usize>,
    garbage: u32,
}

fn by_colour<S: Serializer>(judgement: &Judgement, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(judgement.shapes())
}

#[derive(Serialize)]
struct Named<R> {
    players: Vec<String>,
    #[serde(flatten)]
    report: R,
}

fn name_of(level: &Level) -> String {
    clap::ValueEnum::to_possible_value(level).map_or_default(|value| value.get_name().to_owned())
}

fn read_board(file: &Path) -> Result<(Board, i32), Fault> {
    read_source(file, MOST_BYTES, |source| source.drawing(Board::parse))
}
