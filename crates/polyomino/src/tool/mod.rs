//! `masume polyomino …`: outlines and simulated battles, without a window.

mod simulate;

use std::{
    error::Error,
    io::{BufWriter, Write},
    path::{Path, PathBuf},
};

use masume_content::{Files, MOST_GAMES, read_source};
use masume_grid::{Corners, Grid, Size};
use serde::Serialize;
pub use simulate::{Report, simulate};

use crate::{
    assets::{BOSSES, TUNING},
    rules::{Battle, Care, Difficulty, Drawing},
};

/// The largest grid that `outline` reads.
const LARGEST_GRID: Size = Size::new(8192, 8192);
/// Enough for that grid in UTF-16.
const MOST_BYTES: u64 = 160 * 1024 * 1024;

/// A headless command.
#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// Print each polyomino of a grid of # and . with its outline, as a line of JSON
    Outline {
        /// The grid; - is standard input
        file: PathBuf,
        /// Which way to go where two cells touch only at a corner
        #[arg(long, default_value = "tight", ignore_case = true)]
        corners: CornerRule,
    },
    /// Let a bot at a person's pace play many battles, and print win rates and lengths as lines of JSON
    Simulate {
        /// One difficulty; by default, all three
        #[arg(long, ignore_case = true)]
        difficulty: Option<Difficulty>,
        /// A drawn boss, by the name of its file, in place of generated ones
        #[arg(long, value_name = "ID")]
        boss: Option<String>,
        /// How the bot places stamps
        #[arg(long, default_value = "careful", ignore_case = true)]
        stamps: Care,
        /// How many battles for each line
        #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..=MOST_GAMES))]
        games: u32,
        /// The seed of the first battle
        #[arg(long, value_name = "N", default_value_t = 0)]
        seed: u64,
    },
}

/// [`Corners`] on the command line.
#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum CornerRule {
    /// Turn right, into the pocket
    Tight,
    /// Turn left, past the pocket
    Wide,
}

impl Command {
    /// Runs the command with the tuning and bosses in `files`.
    pub fn run(self, files: &Files, output: &mut dyn Write) -> Result<(), Box<dyn Error>> {
        match self {
            Self::Outline { file, corners: CornerRule::Tight } => outline(&file, Corners::Tight, output),
            Self::Outline { file, corners: CornerRule::Wide } => outline(&file, Corners::Wide, output),
            Self::Simulate { difficulty, boss, stamps, games, seed } => {
                #[derive(Serialize)]
                struct Line<'a> {
                    difficulty: &'a str,
                    stamps: Care,
                    #[serde(flatten)]
                    report: Report,
                }
                let boss = boss.map(|id| files.require(BOSSES, "boss", &id)).transpose()?;
                for difficulty in difficulty.map_or(Difficulty::ALL.to_vec(), |one| vec![one]) {
                    let start = |game: u64| {
                        Battle::new(files.get(TUNING).at(difficulty), boss.cloned(), seed.wrapping_add(game))
                    };
                    let line = Line { difficulty: difficulty.id(), stamps, report: simulate(games, stamps, start) };
                    writeln!(output, "{}", serde_json::to_string(&line)?)?;
                }
                Ok(())
            }
        }
    }
}

fn outline(file: &Path, corners: Corners, output: &mut dyn Write) -> Result<(), Box<dyn Error>> {
    #[derive(Serialize)]
    struct Line {
        cells: u32,
        outline: Vec<[i32; 2]>,
    }
    let grid = read_source(file, MOST_BYTES, |source| {
        source.drawing(|text| Grid::parse(text, LARGEST_GRID, &Drawing::LEGEND))
    })?;
    let components = grid.components(|&is_filled| is_filled);
    let mut output = BufWriter::with_capacity(1 << 16, output);
    for (index, component) in components.all().iter().enumerate() {
        let outline = components.outline(index, corners).map(|point| [point.x, point.y]).collect();
        serde_json::to_writer(&mut output, &Line { cells: component.cells, outline }).map_err(std::io::Error::from)?;
        writeln!(output)?;
    }
    Ok(output.flush()?)
}
