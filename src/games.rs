//! The only place that lists the games.

use std::{error::Error, io::Write};

use bevy::prelude::*;
use masume_content::{Files, Pack};
use masume_shell::{Game, game::Entry, testing::conformance};

/// Every game, in the order of the launcher.
pub static GAMES: [Listing; 5] = [
    Listing::of::<masume_polyomino::rules::Polyomino>(1, masume_polyomino::play::plugin),
    Listing::of::<masume_sixball::rules::Sixball>(2, masume_sixball::play::plugin),
    Listing::of::<masume_maze::rules::Labyrinth>(3, masume_maze::play::plugin),
    Listing::of::<masume_reversi::rules::Reversi>(4, masume_reversi::play::plugin),
    Listing::of::<masume_terrain::rules::Terrain>(5, masume_terrain::play::plugin),
];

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
            Self::Terrain(command) => command.run(files),
        }
    }
}

/// One game of the collection.
pub struct Listing {
    /// The number key that starts it from the launcher. It never changes, whichever other games there are.
    pub key: u8,
    /// What the shell knows of it.
    pub entry: Entry,
    /// Its Bevy plugin.
    pub plugin: fn(&mut App),
    /// Checks that it keeps the shell's promises. The tests call this for every game.
    pub conformance: fn(fn(&mut App)),
}

impl Listing {
    const fn of<G: Game>(key: u8, plugin: fn(&mut App)) -> Self {
        Self { key, entry: Entry::of::<G>(), plugin, conformance: conformance::<G> }
    }

    /// The game with this id, in any letter case.
    pub fn find(id: &str) -> Option<&'static Self> {
        GAMES.iter().find(|game| game.entry.descriptor.id.eq_ignore_ascii_case(id))
    }
}
