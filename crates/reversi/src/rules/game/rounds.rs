//! A match: one round for each seat, so that everyone has moved first and last.

use serde::{Deserialize, Serialize};

use super::{Event, Phase, Reversi};
use crate::rules::Player;

/// The finished rounds of a match.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Match {
    /// The discs that each had at the end of each, in the order in which they sat for the first.
    results: Vec<[u8; 4]>,
}

impl Reversi {
    /// In a match, the round that is being played, from 1, and how many there are.
    pub fn round(&self) -> Option<(usize, usize)> {
        self.rounds.as_ref().map(|rounds| (rounds.results.len() + 1, self.seats.len()))
    }

    /// Whether this is a round of a match, and not its last.
    pub fn has_next_round(&self) -> bool {
        self.round().is_some_and(|(round, rounds)| round < rounds)
    }

    /// The seat in which `player` began the match. It names them throughout.
    pub fn first_seat_of(&self, player: Player) -> Player {
        self.round().map_or(player, |(round, rounds)| Player::ALL[(player.index() + round - 1) % rounds])
    }

    /// The seat to which `player` moves for the next round.
    pub fn next_seat_of(&self, player: Player) -> Player {
        Player::ALL[(player.index() + self.seats.len() - 1) % self.seats.len()]
    }

    /// The discs that `player` had at the end of each earlier round.
    pub fn carried_over(&self, player: Player) -> impl Iterator<Item = u32> {
        let results = self.rounds.iter().flat_map(|rounds| &rounds.results);
        results.map(move |discs| discs[self.first_seat_of(player).index()].into())
    }

    /// Everyone moves up a seat, and whoever was first goes last.
    pub(super) fn next_round(&mut self) -> Option<Event> {
        if self.phase != Phase::Over || !self.has_next_round() {
            return None;
        }
        let mut discs = [0; 4];
        for player in self.players() {
            discs[self.first_seat_of(player).index()] = self.position.discs(player).len() as u8;
        }
        self.rounds.as_mut()?.results.push(discs);
        self.seats.rotate_left(1);
        (self.position, self.history, self.undone, self.review) = (self.stage.start(), Vec::new(), Vec::new(), None);
        self.begin_turn(&mut Vec::new());
        Some(Event::RoundBegan)
    }
}
