//! The moves so far: undo, redo, looking back over them, and checking a saved game by them.

use serde::{Deserialize, Serialize};

use super::{Event, Phase, Refusal, Reversi, Seat};
use crate::rules::{Position, Square};

/// Several times the ticks that a computer ever waits.
const LONGEST_WAIT: u16 = 600;

/// A look back over the game, which stands still meanwhile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    /// How many moves are on the board.
    pub shown: usize,
    /// Whether Master's opinion is given. Before the end, that has to be asked for.
    pub is_analysed: bool,
}

impl Reversi {
    /// Each move so far, with the position it was made in.
    pub fn history(&self) -> &[(Position, Square)] {
        &self.history
    }

    /// The position after so many of them.
    pub fn position_after(&self, moves: usize) -> &Position {
        self.history.get(moves).map_or(&self.position, |(position, _)| position)
    }

    /// The move that led to the board on show, with the position it was made in.
    pub fn last_move(&self) -> Option<(Position, Square)> {
        self.history[..self.review.map_or(self.history.len(), |review| review.shown)].last().copied()
    }

    /// The review, if one is open.
    pub fn review(&self) -> Option<Review> {
        self.review
    }

    /// Whether [`Action::Undo`](super::Action::Undo) would do something.
    pub fn can_undo(&self) -> bool {
        self.editor.as_ref().map_or(self.last_turn_of_a_person().is_some(), super::Editor::can_undo)
    }

    /// Whether [`Action::Redo`](super::Action::Redo) would do something.
    pub fn can_redo(&self) -> bool {
        self.editor.as_ref().map_or(!self.undone.is_empty(), super::Editor::can_redo)
    }

    /// Checks a game that was read from a file, by playing its moves again.
    pub fn check(&self) -> Result<(), String> {
        if self.seats.len() != self.stage.start().players().get() {
            return Err("the seats do not match the stage".to_owned());
        }
        if self.round().is_some_and(|(round, rounds)| round > rounds) {
            return Err("the match has more rounds than seats".to_owned());
        }
        if self.review.is_some_and(|review| review.shown > self.history.len()) {
            return Err("the review is past the last move".to_owned());
        }
        if self.editor.is_some() && (self.review.is_some() || self.rounds.is_some() || !self.history.is_empty()) {
            return Err("the editor has a game in it".to_owned());
        }
        let mut replay = Self::new(self.stage.clone(), |player| self.seat(player), 0);
        replay.replay(self.history.iter().map(|&(_, square)| square))?;
        let phase_fits = match (self.phase, replay.phase) {
            (Phase::Thinking(..=LONGEST_WAIT), Phase::Thinking(_)) => true,
            (Phase::Aiming(square, ..=LONGEST_WAIT), Phase::Thinking(_)) => {
                replay.position.legal_moves().contains(square)
            }
            (saved, replayed) => saved == replayed,
        };
        if !phase_fits || (self.position, &self.history) != (replay.position, &replay.history) {
            return Err("the board does not follow from the moves".to_owned());
        }
        replay.replay(self.undone.iter().rev().copied())
    }

    /// Plays `squares`, whoever is to move, as far as they are legal.
    pub(super) fn replay(&mut self, squares: impl Iterator<Item = Square>) -> Result<(), String> {
        for square in squares {
            if !self.position.legal_moves().contains(square) {
                return Err(format!("{square} is not a legal move"));
            }
            self.play(square, &mut Vec::new());
        }
        Ok(())
    }

    pub(super) fn show(&mut self, shown: Option<usize>) -> Option<Event> {
        let is_analysed = self.phase == Phase::Over || self.review.is_some_and(|review| review.is_analysed);
        let review = shown.map(|shown| Review { shown: shown.min(self.history.len()), is_analysed });
        (std::mem::replace(&mut self.review, review) != review).then_some(Event::Reviewed)
    }

    pub(super) fn play_on(&mut self) -> Option<Event> {
        let shown = self.review.take()?.shown;
        Some(if shown < self.history.len() { self.rewind_to(shown) } else { Event::Reviewed })
    }

    pub(super) fn undo(&mut self) -> Result<Event, Refusal> {
        Ok(self.rewind_to(self.last_turn_of_a_person().ok_or(Refusal::NothingToUndo)?))
    }

    pub(super) fn redo(&mut self) -> Result<Event, Refusal> {
        let own_move = self.undone.pop().ok_or(Refusal::NothingToRedo)?;
        self.review = None;
        self.play(own_move, &mut Vec::new());
        while self.phase != Phase::Person
            && let Some(reply) = self.undone.pop()
        {
            self.play(reply, &mut Vec::new());
        }
        Ok(Event::Rewound)
    }

    fn rewind_to(&mut self, moves: usize) -> Event {
        (self.position, self.review) = (self.history[moves].0, None);
        self.undone.extend(self.history.drain(moves..).rev().map(|(_, square)| square));
        self.begin_turn(&mut Vec::new());
        Event::Rewound
    }

    fn last_turn_of_a_person(&self) -> Option<usize> {
        self.history.iter().rposition(|(position, _)| self.seat(position.mover()) == Seat::Person)
    }
}
