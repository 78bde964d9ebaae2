//! What the outline of a board says about its squares. Master knows a board only in these terms, so it can play on any.

use masume_grid::Direction::{self, East, South, SouthEast, SouthWest};

use super::{Position, Square, Squares};

/// One direction of each of the four lines through a square.
pub(super) const LINES: [Direction; 4] = [East, SouthEast, South, SouthWest];

/// Calls `each` with the index and direction of each of [`LINES`], written out so that every shift is by a constant.
macro_rules! map_lines {
    (|$line:pat_param, $direction:ident| $body:expr) => {
        map_lines!(|$line, $direction| $body; 0 1 2 3)
    };
    (|$line:pat_param, $direction:ident| $body:expr; $($index:literal)*) => {[$({
        let ($line, $direction) = ($index, const { $crate::rules::shape::LINES[$index] });
        $body
    }),*]};
}
pub(super) use map_lines;

/// The squares that are in any of four sets.
#[inline(always)]
pub(super) fn union([a, b, c, d]: [Squares; 4]) -> Squares {
    a | b | c | d
}

/// The squares that are in at least one, at least two and at least three of four sets.
#[inline(always)]
pub(super) fn overlaps([a, b, c, d]: [Squares; 4]) -> [Squares; 3] {
    [a | b | c | d, (a & b) | (c & d) | ((a | b) & (c | d)), (a & b & (c | d)) | (c & d & (a | b))]
}

/// The squares of a board, by how exposed a disc on them is.
#[derive(Clone, Debug)]
pub(super) struct Shape {
    /// Every square.
    pub squares: Squares,
    /// For each line, the squares with a neighbour on both sides. Only those can be turned along it.
    pub open: [Squares; 4],
    /// Squares that are open on no line.
    pub corners: Squares,
    /// Squares that are open on one line.
    pub edges: Squares,
    /// Squares that are open on two lines.
    pub sheltered: Squares,
    /// Other squares than edges, on which a disc can let a rival onto an edge.
    pub outer_ring: Squares,
    /// The squares whose discs could let a rival onto a corner.
    pub by_corner: Squares,
}

impl Shape {
    pub fn of(position: &Position) -> Self {
        let squares = position.squares();
        let open = LINES.map(|way| squares & squares.step(way) & squares.step(way.opposite()));
        let [one, two, three] = overlaps(open);
        let (corners, edges, none) = (squares - one, one - two, Squares::NONE);
        let shape = Self { squares, open, corners, edges, sheltered: two - three, outer_ring: none, by_corner: none };
        Self { outer_ring: shape.approaches_to(edges) & two, by_corner: shape.approaches_to(corners), ..shape }
    }

    /// The squares whose discs could be turned by a move next to them on one of `targets`.
    #[inline]
    pub fn approaches_to(&self, targets: Squares) -> Squares {
        union(map_lines!(|line, way| targets.beside(way) & self.open[line]))
    }

    /// The direction of the one line that the edge `square` is open on.
    pub fn edge_line(&self, square: Square) -> Option<Direction> {
        LINES.into_iter().zip(self.open).find(|(_, open)| open.contains(square)).map(|(way, _)| way)
    }
}
