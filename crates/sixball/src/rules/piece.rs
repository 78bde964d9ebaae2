//! The falling triangle: where it can be, and where it comes to rest.

use masume_content::Bounded;
use masume_grid::Hex;
use serde::{Deserialize, Serialize};

use super::{
    Board, Cells, Colour, Resolution, SAFE_ROWS, SECOND, Side,
    cells::{TWO_UP, UP_LEFT, UP_RIGHT, bit_of, hex_of},
    settle::settle_cells,
};

/// The colours of a piece, clockwise from the top.
pub type Trio = [Colour; 3];

/// How a piece is held, whatever its height.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pose {
    /// Its middle, in half balls. A triangle is as wide either way up, so a wall never stops a turn.
    pub x: Bounded<1, 17>,
    /// Sixths of a turn clockwise. It points up when this is even.
    pub turn: Bounded<0, 5>,
    /// The side of its last move or turn.
    pub lean: Side,
}

impl Default for Pose {
    fn default() -> Self {
        Self::new(9, 0, Side::Left)
    }
}

impl Pose {
    /// The pose nearest to `x` that is within the walls.
    pub fn new(x: i32, turn: i32, lean: Side) -> Self {
        Self { x: Bounded::clamped(x), turn: Bounded::clamped(turn.rem_euclid(6)), lean }
    }

    /// Half a ball to one side.
    #[must_use]
    pub fn shifted(self, side: Side) -> Self {
        Self::new(self.x.get() + side.sign(), self.turn.get(), side)
    }

    /// A sixth of a turn on.
    #[must_use]
    pub fn turned(self, side: Side) -> Self {
        Self::new(self.x.get(), self.turn.get() + side.sign(), side)
    }

    /// Where its three balls are when its lower row is `row`.
    #[inline]
    pub fn cells(self, row: i32) -> [Hex; 3] {
        const CLOCKWISE: [(i32, i32); 6] = [(0, 1), (1, 1), (1, 0), (0, 0), (-1, 0), (-1, 1)];
        [0, 2, 4]
            .map(|ball| CLOCKWISE[(self.turn.get() as usize + ball) % 6])
            .map(|(x, up)| Hex::new(self.x.get() + x, row + up))
    }

    /// The lowest row from `row` up at which its balls lie on the lattice. That is every other row.
    #[inline]
    fn lattice_row(self, row: i32) -> i32 {
        row + (row + self.x.get() + self.turn.get() + 1).rem_euclid(2)
    }

    /// Its last free place on the lattice, when it falls from the free lattice `row`.
    #[inline]
    fn fall(self, mut row: i32, balls: Cells) -> i32 {
        let mut cells = Cells::of_three(self.cells(row));
        // It passes between the cells of the row below, so those must be free too.
        while row >= 2 && !(cells >> UP_LEFT | cells >> UP_RIGHT | cells >> TWO_UP).meets(balls) {
            (cells, row) = (cells >> TWO_UP, row - 2);
        }
        row
    }
}

/// Where a piece locks, and where its balls then come to rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Landing {
    /// Its last free place on the lattice.
    pub locked: [Hex; 3],
    /// Where each of those balls ends up.
    pub rested: [Hex; 3],
    pub(super) lean: Side,
}

impl Board {
    /// Where a piece lands when it is dropped from above all the balls, which are at rest.
    #[inline]
    pub fn landing(&self, pose: Pose) -> Landing {
        self.landing_from(pose, pose.lattice_row(self.occupied.height()))
    }

    #[inline]
    fn landing_from(&self, pose: Pose, row: i32) -> Landing {
        let locked = pose.cells(pose.fall(row, self.occupied));
        let mut bits = locked.map(bit_of);
        // More balls never unsettle one that rests, so only these three move.
        settle_cells(self.occupied | Cells::of_three(locked), pose.lean, |from, to| {
            bits = bits.map(|bit| if bit == from { to } else { bit });
        });
        Landing { locked, rested: bits.map(hex_of), lean: pose.lean }
    }

    /// Puts `trio` where `landing` says, and plays out the whole chain.
    #[inline]
    pub fn land(&mut self, landing: &Landing, trio: Trio) -> Resolution {
        let before = self.occupied;
        for (hex, colour) in landing.rested.into_iter().zip(trio) {
            let (ball, own) = (Cells::bit(bit_of(hex)), &mut self.colours[colour as usize]);
            (*own, self.occupied) = (*own | ball, self.occupied | ball);
        }
        self.resolve(self.occupied - before, landing.lean)
    }

    /// Every different way that `trio` can come to rest, each with a pose that gives it.
    pub fn drops(&self, trio: Trio) -> Vec<(Pose, Landing)> {
        let mut drops: Vec<(Pose, Landing)> = Vec::with_capacity(204);
        let mut seen: Vec<[u32; 3]> = Vec::with_capacity(204);
        for (x, way_up, lean) in
            (1..=17).flat_map(|x| [(x, 0, Side::Left), (x, 1, Side::Left), (x, 0, Side::Right), (x, 1, Side::Right)])
        {
            // Balls roll the same whatever their colours, so one fall serves for three turns.
            let mut landing = self.landing(Pose::new(x, way_up, lean));
            for turn in [way_up, way_up + 2, way_up + 4] {
                let mut result = [0, 1, 2].map(|ball| 8 * bit_of(landing.rested[ball]) + trio[ball] as u32);
                result.sort_unstable();
                // Only drops from close by can end alike.
                if !seen.iter().rev().take(24).any(|&other| other == result) {
                    seen.push(result);
                    drops.push((Pose::new(x, turn, lean), landing));
                }
                landing.locked.rotate_left(1);
                landing.rested.rotate_left(1);
            }
        }
        drops
    }
}

/// The piece in the player's hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Piece {
    /// Its colours.
    pub trio: Trio,
    /// How it is held.
    pub pose: Pose,
    /// How high its lower row is, in parts of a row.
    height: Bounded<0, { Piece::ENTRY + Piece::ROW }>,
}

impl Piece {
    /// The parts in a row, so that a speed in rows a minute is that many parts a tick.
    pub const ROW: i32 = 60 * SECOND as i32;
    const ENTRY: i32 = (SAFE_ROWS + 1) * Self::ROW;

    pub(super) fn new(trio: Trio) -> Self {
        Self { trio, pose: Pose::default(), height: Bounded::clamped(Self::ENTRY) }
    }

    /// How high its lower row is, in parts of a row.
    pub fn height(&self) -> i32 {
        self.height.get()
    }

    /// Its last place on the lattice: the one that it is at, or is falling from.
    fn row(&self) -> i32 {
        self.pose.lattice_row((self.height() + Self::ROW - 1) / Self::ROW)
    }

    /// Where it would land if it were dropped now.
    pub fn landing(&self, board: &Board) -> Landing {
        board.landing_from(self.pose, self.row())
    }

    pub(super) fn is_above_the_line(&self) -> bool {
        self.height() >= SAFE_ROWS * Self::ROW
    }

    pub(super) fn is_free(&self, board: &Board) -> bool {
        !board.occupied.meets(Cells::of_three(self.pose.cells(self.row())))
    }

    /// The piece in another pose, if there is room. It may ride up by a row, which is what lets it slide along a pile.
    pub(super) fn posed(self, pose: Pose, board: &Board) -> Option<Self> {
        let moved = Some(Self { pose, ..self }).filter(|moved| moved.is_free(board))?;
        let floor = pose.fall(moved.row(), board.occupied) * Self::ROW;
        (floor <= self.height() + Self::ROW)
            .then(|| Self { height: Bounded::clamped(self.height().max(floor)), ..moved })
    }

    /// Lets it fall by so many `parts`. Says whether it is now on the pile.
    pub(super) fn sink(&mut self, parts: i32, board: &Board) -> bool {
        let floor = self.pose.fall(self.row(), board.occupied) * Self::ROW;
        self.height = Bounded::clamped((self.height() - parts).max(floor));
        self.height() == floor
    }
}
