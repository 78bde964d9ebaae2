//! One player's well in time: a piece falls, balls settle, colours clear and garbage lands.

mod garbage;
mod handling;
mod resolving;

use std::collections::VecDeque;

pub use garbage::Garbage;
use masume_grid::Hex;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

use super::{Board, Colour, Event, Piece, Random, Resolution, SECOND, Shape, Side, Trio, Tuning};

/// How many pieces are shown coming.
const PREVIEWED: usize = 2;
/// Many times as long as a full well takes to come down.
const LONGEST_SETTLING: u32 = 60 * SECOND;

/// What a well is doing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    /// The piece is falling.
    Falling,
    /// Balls are on their way to where the board already has them.
    Settling {
        /// The board before it settled.
        before: Box<Board>,
        /// After a hard drop, the piece's balls and the parts of a row that they plunge first.
        plunge: Option<([Hex; 3], i32)>,
        /// The ticks so far.
        elapsed: u32,
        /// The ticks in all.
        ticks: u32,
    },
    /// What the board clears has been on show for so many ticks.
    Clearing(u32),
    /// A ball rests above the line.
    Lost,
}

impl Phase {
    /// The ticks of a hard drop's plunge.
    pub const PLUNGE_TICKS: u32 = 5;
    /// How long groups are on show before they burst.
    pub const GROUP_TICKS: u32 = 18;
    /// How long a shape is.
    pub const SHAPE_TICKS: u32 = 60;
}

/// What a player has done so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    /// Pieces locked.
    pub pieces: u32,
    /// Balls cleared.
    pub cleared: u32,
    /// Shapes made.
    pub shapes: u32,
    /// The longest chain.
    pub longest_chain: u8,
    /// The score.
    pub score: u32,
}

/// What the mode decides for a well in this tick.
#[derive(Clone, Copy)]
pub(super) struct Conditions<'a> {
    pub tuning: &'a Tuning,
    pub rows_per_minute: i32,
    pub colours: u32,
    /// What scores are multiplied by.
    pub level: u32,
}

/// The pieces that a mode gives its wells.
#[derive(Clone, Copy)]
pub(super) enum Supply {
    Endless,
    Set,
}

/// One player's well.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Well {
    board: Board,
    /// It is there while balls settle too, waiting, so that it can be moved early.
    piece: Option<Piece>,
    next: VecDeque<Trio>,
    phase: Phase,
    /// The lean of the last piece, by which everything settles until the next.
    lean: Side,
    is_soft_dropping: bool,
    is_drop_queued: bool,
    /// Ticks that the piece has spent on the pile. Sliding does not give them back, so nobody can stall.
    grounded: u32,
    /// What has cleared since the last piece or wave of garbage.
    chain: Resolution,
    waiting: Garbage,
    /// How much garbage may still land before the next piece.
    allowance: u32,
    tally: Tally,
    /// Where more pieces come from. Garbage has its own generator, so that both players get the same pieces.
    supply: Option<Random>,
    junk: Random,
}

impl Well {
    /// An empty well with endless pieces of so many `colours`.
    pub(super) fn new(seed: u64, colours: u32) -> Self {
        let mut well = Self {
            supply: Some(Random::seed_from_u64(seed)),
            junk: Random::seed_from_u64(!seed),
            ..Self::set_up(Board::default(), &[])
        };
        well.deal(colours);
        well
    }

    /// A well with these balls, and only these pieces.
    pub(super) fn set_up(board: Board, pieces: &[Trio]) -> Self {
        Self {
            board,
            piece: pieces.first().copied().map(Piece::new),
            next: pieces.iter().skip(1).copied().collect(),
            phase: Phase::Falling,
            lean: Side::Left,
            is_soft_dropping: false,
            is_drop_queued: false,
            grounded: 0,
            chain: Resolution::default(),
            waiting: Garbage::default(),
            allowance: 0,
            tally: Tally::default(),
            supply: None,
            junk: Random::seed_from_u64(0),
        }
    }

    /// A fresh well for another round, with the tally carried over.
    pub(super) fn renewed(&self, seed: u64, colours: u32) -> Self {
        Self { tally: self.tally, ..Self::new(seed, colours) }
    }

    /// The same well with no drop under way, to come back to.
    pub(super) fn at_a_standstill(&self) -> Self {
        Self { is_soft_dropping: false, is_drop_queued: false, ..self.clone() }
    }

    /// The balls.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The piece that is falling, or waiting to.
    pub fn piece(&self) -> Option<&Piece> {
        self.piece.as_ref()
    }

    /// The pieces after it.
    pub fn next(&self) -> impl Iterator<Item = Trio> {
        self.next.iter().copied()
    }

    /// What it is doing.
    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    /// The lean by which its balls settle.
    pub fn lean(&self) -> Side {
        self.lean
    }

    /// Whether its piece is falling faster.
    pub fn is_soft_dropping(&self) -> bool {
        self.is_soft_dropping
    }

    /// Whether its piece would stay where it is, if there were no gravity.
    pub fn is_holding_still(&self) -> bool {
        self.phase == Phase::Falling && !self.is_soft_dropping && !self.is_drop_queued
    }

    /// What has cleared since the last piece.
    pub fn chain(&self) -> Resolution {
        self.chain
    }

    /// The garbage that waits to land in it.
    pub fn waiting(&self) -> &Garbage {
        &self.waiting
    }

    /// What its player has done so far.
    pub fn tally(&self) -> Tally {
        self.tally
    }

    /// Queues an attack of so many `balls`, in the formation of `shape`.
    pub fn receive(&mut self, shape: Shape, balls: u32) {
        self.waiting.push(shape, balls);
    }

    pub(super) fn score(&mut self, points: u32) {
        self.tally.score = self.tally.score.saturating_add(points);
    }

    /// Lets a sixtieth of a second pass. Gives the attacks that it makes.
    pub(super) fn tick(&mut self, conditions: Conditions, events: &mut Vec<Event>) -> Vec<(Shape, u32)> {
        match &mut self.phase {
            Phase::Falling => self.fall(conditions, events),
            Phase::Settling { elapsed, ticks, .. } if *elapsed < *ticks => *elapsed += 1,
            Phase::Settling { .. } => self.after_settling(conditions, events),
            Phase::Clearing(_) => return self.clear(conditions, events),
            Phase::Lost => {}
        }
        Vec::new()
    }

    fn deal(&mut self, colours: u32) {
        while let Some(supply) = self.supply.as_mut().filter(|_| self.next.len() <= PREVIEWED) {
            self.next.push_back([(); 3].map(|()| Colour::ALL[supply.random_range(0..colours) as usize]));
        }
        (self.piece, self.grounded) = (self.next.pop_front().map(Piece::new), 0);
    }

    /// Whether a well that was read from a file can be played on.
    pub(super) fn is_sound(&self, supply: Supply) -> bool {
        let has_its_pieces = match supply {
            Supply::Endless => self.supply.is_some() && self.piece.is_some(),
            Supply::Set => self.supply.is_none(),
        };
        let fits_its_phase = match self.phase {
            Phase::Falling => {
                !self.board.overflows()
                    && self.board.judge().cleared.is_empty()
                    && self.piece.is_none_or(|piece| piece.is_free(&self.board))
            }
            Phase::Settling { ticks, .. } if ticks > LONGEST_SETTLING => false,
            _ => self.piece.is_none_or(|piece| piece.is_above_the_line()),
        };
        self.board.is_at_rest() && has_its_pieces && fits_its_phase
    }
}
