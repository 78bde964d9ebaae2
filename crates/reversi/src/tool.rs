//! `masume reversi …`: the rules without a window.

use std::{error::Error, io::Write, path::PathBuf};

use masume_content::{Fault, Files, answer_lines};
use rand::SeedableRng;
use serde::Serializer;

use crate::{
    assets::{PERSONALITIES, STAGES, STANDARD_STAGE},
    rules::{NotationError, Personality, Position, Random, Square, Stage},
};

/// The deepest count that can be asked for. Classic would take days to get there.
const DEEPEST_PERFT: i64 = 18;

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
        player: Personality,
        /// The most milliseconds to think; all these players answer in far less than one
        #[arg(long, value_name = "N")]
        ms: Option<u32>,
        /// Where the player's noise starts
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
            Self::Moves { file } => answer_positions(file, output, moves_as_json)?,
            Self::Best { file, player, seed, ms: _ } => {
                let character = files.get(PERSONALITIES).of(player);
                let mut random = Random::seed_from_u64(seed);
                let mut stage: Option<Stage> = None;
                answer_positions(file, output, |position| {
                    stage.take_if(|stage| !is_played_on(stage, position));
                    let stage = stage.get_or_insert_with(|| stage_for(files, position));
                    character
                        .choose(position, stage, &mut random)
                        .map_or_else(|| "pass".to_owned(), |square| square.to_string())
                })?;
            }
            Self::Perft { depth, stage } => {
                writeln!(output, "{}", files.require(STAGES, "stage", &stage)?.start().perft(depth))?;
            }
        }
        Ok(())
    }
}

fn answer_positions(
    file: PathBuf,
    output: &mut dyn Write,
    mut answer: impl FnMut(&Position) -> String,
) -> Result<(), Fault> {
    answer_lines(&file, output, |line| match line.parse() {
        Ok(position) => Ok(answer(&position)),
        Err(NotationError { column, cause }) => Err((column, cause)),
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
