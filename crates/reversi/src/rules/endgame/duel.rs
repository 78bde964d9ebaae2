//! A two-player position from the mover's side, which needs no third-colour rule.

use crate::rules::{Bonus, Position, Square, Squares, position::enclosing_moves, square::for_each_direction};

/// More than any margin.
pub(super) const BEYOND: i32 = 1000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Duel {
    own: Squares,
    rival: Squares,
    pub empty: Squares,
    /// The mover's bonus less the rival's.
    head_start: i32,
}

impl Duel {
    pub fn new(position: &Position, bonus: Bonus) -> Self {
        let (mover, rival) = (position.mover(), position.after_pass().mover());
        let head_start = bonus.of(mover) as i32 - bonus.of(rival) as i32;
        Self { own: position.discs(mover), rival: position.discs(rival), empty: position.empty(), head_start }
    }

    pub fn legal_moves(&self) -> Squares {
        enclosing_moves(self.own, self.rival) & self.empty
    }

    fn turned_by(&self, square: Square) -> Squares {
        let mut turned = Squares::NONE;
        for_each_direction!(direction => {
            let line = Squares::from(square).run(direction, self.rival);
            if line.step(direction).meets(self.own) {
                turned = turned | line;
            }
        });
        turned
    }

    /// The position after a move on the empty `square`, if that is legal.
    #[inline]
    pub fn after(&self, square: Square) -> Option<Self> {
        let (turned, placed) = (self.turned_by(square), Squares::from(square));
        let moved =
            Self { own: self.own | turned | placed, rival: self.rival - turned, empty: self.empty - placed, ..*self };
        (!turned.is_empty()).then(|| moved.after_pass())
    }

    #[inline]
    pub fn after_pass(&self) -> Self {
        Self { own: self.rival, rival: self.own, empty: self.empty, head_start: -self.head_start }
    }

    /// The mover's margin if the game ends here. Empty squares go to the winner.
    pub fn final_margin(&self) -> i32 {
        let lead = self.own.len() as i32 - self.rival.len() as i32 + self.head_start;
        lead + lead.signum() * self.empty.len() as i32
    }

    pub fn digest(&self) -> u64 {
        self.own.digest() ^ self.rival.digest().rotate_left(23)
    }

    /// The empty squares with no empty neighbour. A move there leaves the rival no reply nearby.
    pub fn lone_empties(&self) -> Squares {
        self.empty - self.empty.neighbours()
    }
}
