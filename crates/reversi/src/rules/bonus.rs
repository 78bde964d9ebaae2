//! Discs that make up for a poor seat.

use masume_content::Bounded;
use serde::{Deserialize, Serialize};

use super::{Player, PlayerCount, Position};

/// One player's bonus as a file gives it.
pub(super) type Discs = Bounded<0, { Bonus::MOST as i32 }>;

/// Discs added to each player's final count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "[Discs; 4]")]
pub struct Bonus([u8; 4]);

impl Bonus {
    /// Nothing for anybody.
    pub const NONE: Self = Self([0; 4]);

    /// The most that one player can be given.
    pub const MOST: u32 = 99;

    /// So many discs for each player in order, held to [`Bonus::MOST`].
    pub fn new(discs: [u32; 4]) -> Self {
        Self(discs.map(|discs| discs.min(Self::MOST) as u8))
    }

    /// Whether nobody is given anything.
    pub fn is_none(&self) -> bool {
        *self == Self::NONE
    }

    pub(super) fn from_list(list: &[Discs], players: PlayerCount) -> Result<Self, String> {
        if list.len() != players.get() {
            return Err(format!("the bonus needs a number for each of {} players, not {}", players.get(), list.len()));
        }
        Ok(std::array::from_fn(|index| list.get(index).copied().unwrap_or_default()).into())
    }

    /// A number for each of `players`, as a stage file lists them.
    pub fn list(self, players: PlayerCount) -> Vec<u32> {
        players.players().map(|player| self.of(player)).collect()
    }

    /// What `player` is given.
    pub fn of(self, player: Player) -> u32 {
        self.0[player.index()].into()
    }

    /// The discs of `player` and their bonus together.
    pub fn score(self, position: &Position, player: Player) -> u32 {
        position.discs(player).len() + self.of(player)
    }

    /// The score of `player` less the highest of the others'.
    pub(super) fn lead(self, position: &Position, player: Player) -> i32 {
        let others = position.players().players().filter(|&other| other != player);
        self.score(position, player) as i32 - others.map(|other| self.score(position, other)).max().unwrap_or(0) as i32
    }

    /// Those with the highest score. At the end, one leader is the winner and several have drawn.
    pub fn leaders(self, position: &Position) -> Vec<Player> {
        position.players().leaders(|player| self.score(position, player)).collect()
    }
}

impl From<[Discs; 4]> for Bonus {
    fn from(discs: [Discs; 4]) -> Self {
        Self::new(discs.map(Discs::unsigned))
    }
}
