//! The lines that lead to each empty corner, as patterns. Games are won and lost on who lets whom onto a corner.

use masume_grid::Direction;

use super::features::{order_from, turns_after};
use crate::rules::{Player, Position, Square, Squares, shape::Shape};

/// What a line can hold next: a run of one of four colours, an empty square, or nothing more.
const SYMBOLS: usize = 6;
const EMPTY: u8 = 4;
const END: usize = 5;

/// How many symbols are read along an edge, and along any other line.
const ON_EDGE: u32 = 4;
const INWARDS: u32 = 3;

/// Patterns are numbered: first whose turn it is, then those along an edge, then the others.
const FIRST_ON_EDGE: usize = 4;
const FIRST_INWARDS: usize = FIRST_ON_EDGE + SYMBOLS.pow(ON_EDGE);

/// How many patterns there are.
pub(super) const CORNER_PATTERNS: usize = FIRST_INWARDS + SYMBOLS.pow(INWARDS);

/// Room for the patterns of sixteen ordinary corners. On a board with more, the first in reading order are seen.
const MOST_PATTERNS: usize = 64;

/// The squares straight on from a corner.
#[derive(Clone, Debug)]
struct Line {
    squares: Vec<Square>,
    is_edge: bool,
}

/// Each corner that was empty when they were found, with the lines along which it can be taken.
#[derive(Clone, Debug)]
pub(super) struct Corners {
    lines: Vec<(Square, Vec<Line>)>,
}

/// For each empty corner, whose turn it is and then the pattern on each of its lines.
pub(super) struct Patterns {
    numbers: [u16; MOST_PATTERNS],
    count: usize,
}

impl Patterns {
    pub fn by_corner(&self) -> impl Iterator<Item = &[u16]> {
        self.numbers[..self.count].chunk_by(|_, &next| usize::from(next) >= FIRST_ON_EDGE)
    }
}

impl Corners {
    pub fn new(shape: &Shape, position: &Position) -> Self {
        let line = |corner: Square, way: Direction| {
            let next = |square: &Square| Square::at(square.pos() + way).filter(|&next| shape.squares.contains(next));
            let squares: Vec<Square> = std::iter::successors(next(&corner), next).collect();
            (squares.len() > 1).then(|| Line { is_edge: shape.edges.contains(squares[0]), squares })
        };
        let lines_from = |corner| (corner, Direction::ALL.into_iter().filter_map(|way| line(corner, way)).collect());
        Self { lines: (shape.corners & position.empty()).iter().map(lines_from).collect() }
    }

    /// The patterns in `position`, with colours numbered in order of play from `viewer`.
    pub fn patterns(&self, position: &Position, viewer: Player) -> Patterns {
        // The three bits of each square's symbol.
        let mut bits = [Squares::NONE, Squares::NONE, position.empty()];
        for (colour, player) in order_from(viewer, position).enumerate() {
            for bit in (0..2).filter(|bit| colour >> bit & 1 == 1) {
                bits[bit] = bits[bit] | position.discs(player);
            }
        }
        let symbol = |square| (0..3).fold(0, |symbol, bit| symbol | u8::from(bits[bit].contains(square)) << bit);

        let (turn, mut patterns) = (turns_after(viewer, position), Patterns { numbers: [0; MOST_PATTERNS], count: 0 });
        for (_, lines) in self.lines.iter().filter(|(corner, _)| position.empty().contains(*corner)) {
            let Some(room) = patterns.numbers.get_mut(patterns.count..=patterns.count + lines.len()) else { break };
            room[0] = turn as u16;
            for (number, line) in room[1..].iter_mut().zip(lines) {
                *number = line.pattern(symbol) as u16;
            }
            patterns.count += room.len();
        }
        patterns
    }
}

impl Line {
    /// A run counts as one symbol however long it is, as it turns as one.
    #[inline]
    fn pattern(&self, symbol_at: impl Fn(Square) -> u8) -> usize {
        let (first, mut left) = if self.is_edge { (FIRST_ON_EDGE, ON_EDGE) } else { (FIRST_INWARDS, INWARDS) };
        let (mut pattern, mut last) = (0, EMPTY);
        for &square in &self.squares {
            let symbol = symbol_at(square);
            if symbol == EMPTY || symbol != last {
                (pattern, last, left) = (pattern * SYMBOLS + usize::from(symbol), symbol, left - 1);
                if left == 0 {
                    break;
                }
            }
        }
        first + (0..left).fold(pattern, |pattern, _| pattern * SYMBOLS + END)
    }
}
