//! The exact end for three or four players, if each plays for the best lead over the strongest of the others.
//!
//! Of moves that are as good, a player takes the first in reading order. Nothing can be pruned, as there is no one margin.

use crate::rules::{Bonus, Position, Square, Squares};

/// A position whose moves are being tried.
#[derive(Clone, Debug)]
struct Frame {
    turn: Position,
    untried: Squares,
    /// The mover's best lead so far, and the end that gives it.
    best: Option<(i32, Position)>,
}

/// Finds the end that each move leads to.
#[derive(Clone, Debug)]
pub struct MaxN {
    root: Position,
    bonus: Bonus,
    ends: Vec<(Square, Position)>,
    unsolved: Squares,
    frames: Vec<Frame>,
    nodes: u64,
}

impl MaxN {
    pub fn new(root: &Position, bonus: Bonus) -> Self {
        Self { root: *root, bonus, ends: Vec::new(), unsolved: root.legal_moves(), frames: Vec::new(), nodes: 0 }
    }

    /// The positions visited so far.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    pub fn is_done(&self) -> bool {
        self.unsolved.is_empty()
    }

    /// The last position of the game after `square`, once every move is solved.
    pub fn end_after(&self, square: Square) -> Option<&Position> {
        self.ends.iter().find(|end| self.is_done() && end.0 == square).map(|end| &end.1)
    }

    /// Visits one more position.
    pub fn step(&mut self) {
        let Some(solving) = self.unsolved.iter().next() else { return };
        self.nodes += 1;
        let next_move = self.frames.last_mut().and_then(|frame| {
            let square = frame.untried.iter().next()?;
            frame.untried = frame.untried - square.into();
            Some(frame.turn.after(square))
        });
        let mut end = next_move.unwrap_or_else(|| self.root.after(solving));
        if !end.empty().is_empty()
            && let Some(turn) = end.after_forced_passes()
        {
            return self.frames.push(Frame { turn, untried: turn.legal_moves(), best: None });
        }
        while let Some(frame) = self.frames.last_mut() {
            let lead = self.bonus.lead(&end, frame.turn.mover());
            let best = frame.best.filter(|best| best.0 >= lead).unwrap_or((lead, end));
            frame.best = Some(best);
            if !frame.untried.is_empty() {
                return;
            }
            end = best.1;
            self.frames.pop();
        }
        self.ends.push((solving, end));
        self.unsolved = self.unsolved - solving.into();
    }
}
