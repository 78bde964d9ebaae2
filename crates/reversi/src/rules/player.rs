use std::fmt;

use masume_content::Bounded;
use serde::Deserialize;

/// A colour, numbered in order of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(missing_docs, reason = "numbers name themselves")]
pub enum Player {
    One,
    Two,
    Three,
    Four,
}

impl Player {
    /// All four, in order of play.
    pub const ALL: [Self; 4] = [Self::One, Self::Two, Self::Three, Self::Four];

    /// The place in order of play, from 0.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The number that people know the player by, from 1.
    pub const fn number(self) -> u8 {
        self as u8 + 1
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// How many play: two to four.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(from = "Bounded<2, 4>")]
pub struct PlayerCount(u8);

impl PlayerCount {
    /// The number.
    pub const fn get(self) -> usize {
        self.0 as usize
    }

    /// Those who play, in order.
    pub fn players(self) -> impl Iterator<Item = Player> {
        Player::ALL.into_iter().take(self.get())
    }

    /// Those with the highest `score`, in order.
    pub(super) fn leaders<S: Ord>(self, score: impl Fn(Player) -> S) -> impl Iterator<Item = Player> {
        let highest = self.players().map(&score).max();
        self.players().filter(move |&player| Some(score(player)) == highest)
    }

    /// Whose turn follows that of `player`.
    pub const fn after(self, player: Player) -> Player {
        let next = player.index() + 1;
        if next < self.get() { Player::ALL[next] } else { Player::One }
    }
}

impl TryFrom<i64> for PlayerCount {
    type Error = String;

    fn try_from(count: i64) -> Result<Self, String> {
        match count {
            2..=4 => Ok(Self(count as u8)),
            _ => Err(format!("there are 2 to 4 players, not {count}")),
        }
    }
}

impl From<Bounded<2, 4>> for PlayerCount {
    fn from(count: Bounded<2, 4>) -> Self {
        Self(count.get() as u8)
    }
}
