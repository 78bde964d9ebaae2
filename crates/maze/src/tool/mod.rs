//! `masume maze …`: generating, solving and looking into mazes, without a window.

mod picture;

use std::{
    error::Error,
    io::{BufWriter, Write},
    path::{Path, PathBuf},
};

use masume_content::{Fault, Files, Source, random_seed, read_source, write_output};
use masume_grid::{Direction, Pos, Size};

use crate::{
    ascii::{Drawing, Sight},
    assets::CHARACTERS,
    rules::{Generator, Maze, MazeError, Plan, Pose},
};

/// The largest maze in UTF-16, with room for line ends and stray spaces.
const MOST_BYTES: u64 = 256 << 20;

/// A headless command.
#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// Print a new maze, or save it as text or a picture
    Generate {
        /// How to make it
        #[arg(long, value_name = "ID", default_value = "dig", ignore_case = true)]
        algorithm: Generator,
        /// Its width and height in cells; both are odd
        #[arg(long, value_name = "WxH", default_value = "21x21", value_parser = parse_size)]
        size: Size,
        /// The seed; by default, a random one
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
        /// The chance that each dead end is opened into a loop
        #[arg(long, value_name = "PERCENT", default_value_t = 0, value_parser = clap::value_parser!(u8).range(0..=100))]
        braid: u8,
        /// A .png or .txt file to write, in place of printing
        #[arg(long, value_name = "FILE", value_parser = parse_out)]
        out: Option<PathBuf>,
    },
    /// Print a shortest route from S to G, as a line of JSON
    Solve {
        /// The maze; - is standard input
        file: PathBuf,
    },
    /// Print the ASCII view from a place in a maze
    View {
        /// The maze; - is standard input
        file: PathBuf,
        /// The column and row, from 0; by default, the start
        #[arg(long, value_name = "X,Y", allow_hyphen_values = true, value_parser = parse_pos)]
        at: Option<Pos>,
        /// The way to look
        #[arg(long, default_value = "south", ignore_case = true)]
        facing: Facing,
    },
}

/// A way to look, in the order of [`Direction::ORTHOGONAL`].
#[derive(Clone, Copy, Debug, clap::ValueEnum)]
#[expect(missing_docs, reason = "compass points name themselves")]
pub enum Facing {
    #[value(alias = "n")]
    North,
    #[value(alias = "e")]
    East,
    #[value(alias = "s")]
    South,
    #[value(alias = "w")]
    West,
}

fn parse_size(text: &str) -> Result<Size, String> {
    let size = text.parse().map_err(|_| format!("give odd sides from 5 to {}, such as 21x21", Maze::LARGEST.width))?;
    Plan::new(Generator::Dig, size).map(|_| size).map_err(|error| error.to_string())
}

fn parse_pos(text: &str) -> Result<Pos, &'static str> {
    let (x, y) = text.split_once(',').unwrap_or_default();
    x.trim()
        .parse()
        .and_then(|x| Ok(Pos::new(x, y.trim().parse()?)))
        .map_err(|_| "give a column and a row, such as 1,0")
}

fn has_ending(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(ending))
}

fn parse_out(text: &str) -> Result<PathBuf, &'static str> {
    let path = PathBuf::from(text);
    (has_ending(&path, "png") || has_ending(&path, "txt")).then_some(path).ok_or("the name must end in .png or .txt")
}

impl Command {
    /// Runs the command with the characters in `files`.
    pub fn run(self, files: &Files, output: &mut dyn Write) -> Result<(), Box<dyn Error>> {
        match self {
            Self::Generate { algorithm, size, seed, braid, out } => {
                let seed = seed.unwrap_or_else(random_seed);
                let maze = Plan::new(algorithm, size)?.braided(braid).generate(seed);
                match out {
                    Some(path) if has_ending(&path, "png") => write_output(&path, |file| picture::write(&maze, file))?,
                    Some(path) => write_output(&path, |file| write!(file, "{maze}"))?,
                    None => write!(output, "{maze}")?,
                }
            }
            Self::Solve { file } => {
                let route = with_maze(&file, |maze, source| {
                    maze.shortest_route().ok_or_else(|| MazeError::NoRoute { start: maze.start() }.in_file(source))
                })?;
                let path: Vec<[i32; 2]> = route.into_iter().map(|pos| [pos.x, pos.y]).collect();
                let mut output = BufWriter::with_capacity(1 << 16, output);
                serde_json::to_writer(&mut output, &Solution { steps: path.len() - 1, path })
                    .map_err(std::io::Error::from)?;
                writeln!(output).and_then(|()| output.flush())?;
            }
            Self::View { file, at, facing } => {
                let drawing = with_maze(&file, |maze, source| {
                    let (pos, size) = (at.unwrap_or(maze.start()), maze.cells().size());
                    let what = if size.contains(pos) {
                        "a wall".to_owned()
                    } else {
                        format!("outside the maze, which is {size}")
                    };
                    let sight = Sight::bare(maze, Pose { pos, facing: Direction::ORTHOGONAL[facing as usize] });
                    let drawing = maze.at(pos).is_open().then(|| Drawing::new(&sight, files.get(CHARACTERS)));
                    drawing
                        .ok_or_else(|| source.fault(format!("nobody can stand at {},{}: it is {what}", pos.x, pos.y)))
                })?;
                write!(output, "{drawing}")?;
            }
        }
        Ok(())
    }
}

#[derive(serde::Serialize)]
struct Solution {
    steps: usize,
    path: Vec<[i32; 2]>,
}

fn with_maze<R>(file: &Path, answer: impl FnOnce(&Maze, &Source) -> Result<R, Fault>) -> Result<R, Fault> {
    read_source(file, MOST_BYTES, |source| {
        let maze = source.text()?.parse().map_err(|error: MazeError| error.in_file(source))?;
        answer(&maze, source)
    })
}
