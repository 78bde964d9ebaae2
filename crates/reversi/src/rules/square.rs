//! Squares, and sets of them as bits.

use std::{
    fmt,
    ops::{BitAnd, BitOr, BitXor, Sub},
    str::FromStr,
    sync::LazyLock,
};

use masume_grid::{Direction, Pos, Size};
use serde::{Deserialize, Serialize, Serializer};

/// Bits a row. The eleventh is never set, so that a line cannot wrap round to the next row.
const STRIDE: i32 = 11;

/// How many bits apart neighbours in `direction` are.
#[inline(always)]
const fn offset(direction: Direction) -> i32 {
    let (dx, dy) = direction.offset();
    dy * STRIDE + dx
}

/// For each direction and square, the squares straight on from it to the edge of the largest board.
static RAYS: LazyLock<[[Squares; Square::INDICES]; 8]> = LazyLock::new(|| {
    let board: Squares = Square::LIMIT.positions().filter_map(Square::at).collect();
    Direction::ALL.map(|direction| std::array::from_fn(|index| Squares(1 << index).run(direction, board)))
});

/// A loop over the eight directions, written out so that every shift is by a constant.
macro_rules! for_each_direction {
    ($direction:ident => $body:block) => {
        for_each_direction!($direction => $body; North NorthEast East SouthEast South SouthWest West NorthWest)
    };
    ($direction:ident => $body:block; $($name:ident)*) => {$({
        let $direction = masume_grid::Direction::$name;
        $body
    })*};
}
pub(super) use for_each_direction;

/// A place on a board, written `a1` for the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(try_from = "String")]
pub struct Square(u8);

impl Square {
    /// The largest board.
    pub const LIMIT: Size = Size::new(10, 10);

    /// The square at `pos`, unless that is off the largest board.
    pub fn at(pos: Pos) -> Option<Self> {
        Self::LIMIT.contains(pos).then(|| Self((pos.y * STRIDE + pos.x) as u8))
    }

    /// How many numbers [`Square::index`] can give.
    pub(super) const INDICES: usize = u128::BITS as usize;

    /// Its place in a table of squares.
    #[inline]
    pub(super) const fn index(self) -> usize {
        self.0 as usize % Self::INDICES
    }

    /// The squares straight on from it in `direction`, short of the first of `stops`, of which there must be one.
    #[inline(always)]
    pub(super) fn ray_until(self, direction: Direction, stops: Squares) -> Squares {
        let ray = RAYS[direction as usize][self.index()].0;
        let stops = ray & stops.0;
        Squares(
            ray & if offset(direction) > 0 {
                !stops & stops.wrapping_sub(1)
            } else {
                !(u128::MAX >> (stops | 1).leading_zeros())
            },
        )
    }

    /// The column and row.
    pub fn pos(self) -> Pos {
        Pos::new(i32::from(self.0) % STRIDE, i32::from(self.0) / STRIDE)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Pos { x, y } = self.pos();
        write!(f, "{}{}", char::from(b'a' + x as u8), y + 1)
    }
}

impl FromStr for Square {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let read = || {
            let (letter, number) = name.split_at_checked(1)?;
            let x = i32::from(letter.as_bytes()[0].to_ascii_lowercase()) - i32::from(b'a');
            Self::at(Pos::new(x, i32::from(number.parse::<u8>().ok()?) - 1))
        };
        read().ok_or_else(|| format!("{name:?} is not a square from a1 to j10"))
    }
}

impl TryFrom<String> for Square {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        name.parse()
    }
}

impl Serialize for Square {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// A set of squares. It iterates in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Squares(u128);

impl Squares {
    /// No square.
    pub const NONE: Self = Self(0);

    /// How many there are.
    pub const fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// Whether there is none.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether `square` is one of them.
    pub const fn contains(self, square: Square) -> bool {
        self.0 >> square.0 & 1 == 1
    }

    /// The squares, in reading order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Square> {
        let mut bits = self.0;
        std::iter::from_fn(move || {
            let first = (bits != 0).then(|| Square(bits.trailing_zeros() as u8))?;
            bits &= bits - 1;
            Some(first)
        })
    }

    #[inline]
    pub(super) const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// Every square moved one step. The result may hold bits off the board: mask it before use.
    #[inline(always)]
    pub(super) const fn step(self, direction: Direction) -> Self {
        self.shifted(offset(direction))
    }

    #[inline(always)]
    const fn shifted(self, bits: i32) -> Self {
        Self(if bits > 0 { self.0 << bits } else { self.0 >> -bits })
    }

    /// Every square moved one step each way along the line of `direction`. Mask the result before use.
    #[inline(always)]
    pub(super) fn beside(self, direction: Direction) -> Self {
        self.step(direction) | self.step(direction.opposite())
    }

    /// The squares next to any of these. Mask the result before use.
    #[inline]
    pub(super) fn neighbours(self) -> Self {
        let sideways = self.beside(Direction::East);
        sideways | (sideways | self).beside(Direction::South)
    }

    /// The bits mixed down to a number for a hash table.
    pub(super) const fn digest(self) -> u64 {
        const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
        let mixed = (self.0 as u64).wrapping_mul(ODD).rotate_left(29) ^ (self.0 >> 64) as u64;
        mixed.wrapping_mul(ODD)
    }

    /// These squares, and those of `through` that can be reached from them by going straight on for up to seven steps.
    ///
    /// It has no branches, so it beats [`Squares::run`] where runs start all over the board.
    #[inline(always)]
    pub(super) fn spread(self, direction: Direction, through: Self) -> Self {
        let leap = |squares: Self, steps: i32| squares.shifted(steps * offset(direction));
        let (mut reached, mut open) = (self, through);
        for steps in [1, 2, 4] {
            reached = reached | (leap(reached, steps) & open);
            open = open & leap(open, steps);
        }
        reached
    }

    /// The squares of `through` that can be reached from these by going straight on.
    ///
    /// Most runs are empty or short, so stopping early is about twice as fast as a branchless fill.
    #[inline(always)]
    pub(super) fn run(self, direction: Direction, through: Self) -> Self {
        let mut run = Self::NONE;
        let mut tip = self.step(direction) & through;
        while !tip.is_empty() {
            run = run | tip;
            tip = tip.step(direction) & through;
        }
        run
    }
}

impl From<Square> for Squares {
    #[inline]
    fn from(square: Square) -> Self {
        Self(1 << square.0)
    }
}

impl BitOr for Squares {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Squares {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitXor for Squares {
    type Output = Self;

    #[inline]
    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

impl Sub for Squares {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<Square> for Squares {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().fold(Self::NONE, |all, square| all | square.into())
    }
}
