//! The boards and the rivals that Master learns against. They are drawn at random, so that it comes to rely on none.

use masume_grid::Pos;
use rand::{RngExt, seq::IndexedRandom};

use super::policy::Glance;
use crate::rules::{Cell, Position, Random, Square, Squares, shape::Shape};

/// One of `starts`, which a third of the time has holes knocked in it.
pub(super) fn any_start(starts: &[Position], random: &mut Random) -> Position {
    let start = starts.choose(random).expect("there is a stage to learn on");
    let mut board = start.board();
    if random.random_ratio(1, 3) {
        let empty: Vec<Pos> = start.empty().iter().map(Square::pos).collect();
        for _ in 0..random.random_range(1..=8u32) {
            board[*empty.choose(random).expect("a stage has a move")] = Cell::Hole;
        }
    }
    Position::new(&board, start.players(), start.mover())
}

/// A player who looks no further than its own move, with a taste in squares made up for one game.
pub(super) struct Casual {
    values: [i32; Square::INDICES],
    for_disc: i32,
    noise: i32,
}

impl Casual {
    pub fn new(shape: &Shape, random: &mut Random) -> Self {
        let by_corner = shape.by_corner;
        let tastes: [(Squares, _); 5] = [
            (shape.outer_ring, -120..=30),
            (shape.edges, 0..=300),
            (by_corner, -600..=0),
            (by_corner & shape.edges, -400..=100),
            (shape.corners, 300..=1500),
        ];
        let mut values = [0; Square::INDICES];
        if random.random_ratio(7, 8) {
            for (squares, range) in tastes {
                let value = random.random_range(range);
                squares.iter().for_each(|square| values[square.index()] = value);
            }
        }
        Self { values, for_disc: random.random_range(-5..=35i32).max(0), noise: 5 << random.random_range(0..5u32) }
    }

    /// The index of its choice among `moves`.
    pub fn choose(&self, moves: &[Glance], random: &mut Random) -> usize {
        let mut score = |glance: &Glance| {
            self.values[glance.square.index()]
                + self.for_disc * glance.won.len() as i32
                + random.random_range(0..=self.noise)
        };
        (0..moves.len()).max_by_key(|&index| score(&moves[index])).unwrap_or(0)
    }
}
