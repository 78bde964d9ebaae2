//! Sets of cells of the well, as bits.

use std::ops::{BitAnd, BitOr, BitXor, Shl, Shr, Sub};

use masume_grid::Hex;

use super::WELL;

// Each row is followed by one bit that is no cell, so that nothing joins across a wall. Two rows take 21 bits.
pub(super) const RIGHT: u32 = 1;
pub(super) const UP_LEFT: u32 = 10;
pub(super) const UP_RIGHT: u32 = 11;
pub(super) const TWO_UP: u32 = 21;

/// A set of cells. It iterates from the floor up, and from the left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cells {
    /// The rows under the limit line, and two cells more.
    pub(super) low: u128,
    high: u128,
}

/// The bit of a cell. Bits are in the same order as cell numbers.
#[inline]
pub(super) const fn bit_of(hex: Hex) -> u32 {
    (TWO_UP as i32 * hex.row + hex.x) as u32 / 2
}

#[inline]
pub(super) const fn hex_of(bit: u32) -> Hex {
    Hex::new((2 * bit % TWO_UP) as i32, (2 * bit / TWO_UP) as i32)
}

impl Cells {
    /// No cell.
    pub const NONE: Self = Self { low: 0, high: 0 };

    /// Every cell of the well.
    pub(super) const ALL: Self = {
        let (mut all, mut bit) = (Self::NONE, 0);
        while bit < 256 {
            if WELL.contains(hex_of(bit)) {
                all = Self { low: all.low | Self::bit(bit).low, high: all.high | Self::bit(bit).high };
            }
            bit += 1;
        }
        all
    };

    #[inline]
    pub(super) const fn bit(bit: u32) -> Self {
        if bit < 128 { Self { low: 1 << bit, high: 0 } } else { Self { low: 0, high: 1 << (bit & 127) } }
    }

    /// The balls of a piece, which are always within the walls.
    #[inline]
    pub(super) fn of_three([a, b, c]: [Hex; 3]) -> Self {
        Self::bit(bit_of(a)) | Self::bit(bit_of(b)) | Self::bit(bit_of(c))
    }

    /// Whether there is none.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.low | self.high == 0
    }

    /// How many there are.
    #[inline]
    pub fn len(self) -> u32 {
        self.low.count_ones() + self.high.count_ones()
    }

    /// Whether `hex` is one of them.
    pub fn contains(self, hex: Hex) -> bool {
        self.meets(hex.into())
    }

    /// The cells, in order of number.
    pub fn iter(self) -> impl Iterator<Item = Hex> {
        let mut left = self;
        std::iter::from_fn(move || left.first().inspect(|&bit| left = left ^ Self::bit(bit))).map(hex_of)
    }

    /// How many rows it takes to hold them.
    #[inline]
    pub fn height(self) -> i32 {
        let last = if self.high != 0 { Some(128 + self.high.ilog2()) } else { self.low.checked_ilog2() };
        last.map_or(0, |bit| hex_of(bit).row + 1)
    }

    #[inline]
    pub(super) fn has(self, bit: u32) -> bool {
        self.meets(Self::bit(bit))
    }

    #[inline]
    pub(super) fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    pub(super) fn first(self) -> Option<u32> {
        (!self.is_empty())
            .then(|| if self.low != 0 { self.low.trailing_zeros() } else { 128 + self.high.trailing_zeros() })
    }

    /// The cells of `within` that can be reached from these.
    #[inline]
    pub(super) fn flood(mut self, within: Self) -> Self {
        loop {
            let (up, down) = (self | self << RIGHT, self | self >> RIGHT);
            let grown = (up | down | up << UP_LEFT | down >> UP_LEFT) & within;
            if grown == self {
                return self;
            }
            self = grown;
        }
    }
}

impl From<Hex> for Cells {
    /// The set of that one cell, or no cell if it is outside the well.
    #[inline]
    fn from(hex: Hex) -> Self {
        if WELL.contains(hex) { Self::bit(bit_of(hex)) } else { Self::NONE }
    }
}

impl FromIterator<Hex> for Cells {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Hex>>(cells: I) -> Self {
        cells.into_iter().fold(Self::NONE, |all, hex| all | hex.into())
    }
}

macro_rules! set_operators {
    ($($name:ident $method:ident |$a:ident, $b:ident| $half:expr;)*) => {$(
        impl $name for Cells {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                let on_half = |$a: u128, $b: u128| $half;
                Self { low: on_half(self.low, other.low), high: on_half(self.high, other.high) }
            }
        }
    )*};
}

set_operators! {
    BitAnd bitand |a, b| a & b;
    BitOr bitor |a, b| a | b;
    BitXor bitxor |a, b| a ^ b;
    Sub sub |a, b| a & !b;
}

/// Shifts are by fewer than 128 bits.
impl Shl<u32> for Cells {
    type Output = Self;

    #[inline]
    fn shl(self, bits: u32) -> Self {
        Self { low: self.low << bits, high: self.high << bits | self.low.unbounded_shr(128 - bits) }
    }
}

impl Shr<u32> for Cells {
    type Output = Self;

    #[inline]
    fn shr(self, bits: u32) -> Self {
        Self { low: self.low >> bits | self.high.unbounded_shl(128 - bits), high: self.high >> bits }
    }
}
