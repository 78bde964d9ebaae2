//! The list of the games.

use bevy::prelude::*;
use masume_shell::{Game, game::Entry};

/// Every game, in the order of the launcher.
pub static GAMES: [Listing; 5] = [
    Listing::of::<masume_polyomino::rules::Polyomino>(1, masume_polyomino::play::plugin),
    Listing::of::<masume_sixball::rules::Sixball>(2, masume_sixball::play::plugin),
    Listing::of::<masume_maze::rules::Labyrinth>(3, masume_maze::play::plugin),
    Listing::of::<masume_reversi::rules::Reversi>(4, masume_reversi::play::plugin),
    Listing::of::<masume_terrain::rules::Terrain>(5, masume_terrain::play::plugin),
];

/// One game of the collection.
pub struct Listing {
    /// The number key that starts it from the launcher. It never changes, whichever other games there are.
    pub key: u8,
    /// What the shell knows of it.
    pub entry: Entry,
    /// Its Bevy plugin.
    pub plugin: fn(&mut App),
    /// Checks that it keeps the shell's promises. The tests call this for every game.
    #[cfg(not(target_family = "wasm"))]
    pub conformance: fn(fn(&mut App)),
}

impl Listing {
    const fn of<G: Game>(key: u8, plugin: fn(&mut App)) -> Self {
        Self {
            key,
            entry: Entry::of::<G>(),
            plugin,
            #[cfg(not(target_family = "wasm"))]
            conformance: masume_shell::testing::conformance::<G>,
        }
    }

    /// The game with this id, in any letter case.
    pub fn find(id: &str) -> Option<&'static Self> {
        GAMES.iter().find(|game| game.entry.descriptor.id.eq_ignore_ascii_case(id))
    }
}
