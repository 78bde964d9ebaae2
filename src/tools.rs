//! The games' commands.

use std::{error::Error, io::Write};

use masume_content::{Files, Pack};

/// The games' headless tools.
#[derive(Debug, clap::Subcommand)]
pub enum Tool {
    /// The polyomino battler's outlines and balance, with no window
    #[command(subcommand)]
    Polyomino(masume_polyomino::tool::Command),
    /// The six-ball puzzle's rules and computer players, with no window
    #[command(subcommand)]
    Sixball(masume_sixball::tool::Command),
    /// Generate, solve and look into mazes, with no window
    #[command(subcommand)]
    Maze(masume_maze::tool::Command),
    /// Reversi's rules and computer players, with no window
    #[command(subcommand)]
    Reversi(masume_reversi::tool::Command),
    /// Make land and write it to a file, with no window
    #[command(subcommand)]
    Terrain(masume_terrain::tool::Command),
}

impl Tool {
    /// The asset files that it reads.
    pub fn pack(&self) -> Pack {
        match self {
            Self::Polyomino(_) => masume_polyomino::assets::pack(),
            Self::Sixball(_) => masume_sixball::assets::pack(),
            Self::Maze(_) => masume_maze::assets::pack(),
            Self::Reversi(_) => masume_reversi::assets::pack(),
            Self::Terrain(_) => masume_terrain::assets::pack(),
        }
    }

    /// Runs it.
    pub fn run(self, files: &Files, output: &mut dyn Write) -> Result<(), Box<dyn Error>> {
        match self {
            Self::Polyomino(command) => command.run(files, output),
            Self::Sixball(command) => command.run(files, output),
            Self::Maze(command) => command.run(files, output),
            Self::Reversi(command) => command.run(files, output),
            Self::Terrain(command) => command.run(files, output),
        }
    }
}
