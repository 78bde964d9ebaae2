//! Sets of cells in a minion's box, as the bits of one word.

use masume_grid::{Pos, Size};

/// The largest box that a minion fits in.
pub(super) const BOX: Size = Size::new(8, 8);

const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;
const LAST_COLUMN: u64 = FIRST_COLUMN << 7;
/// The cells that a chessboard has in one colour. Each step of a stroke changes colour.
pub(super) const DARK_SQUARES: u64 = 0xaa55_aa55_aa55_aa55;

/// The set with just the cell at `pos`, or no cell if that is outside the box.
pub(super) fn bit(pos: Pos) -> u64 {
    if BOX.contains(pos) { 1 << (8 * pos.y + pos.x) } else { 0 }
}

pub(super) fn set_of(cells: &[Pos]) -> u64 {
    cells.iter().fold(0, |set, &pos| set | bit(pos))
}

/// Where the first cell of `set` is.
pub(super) fn pos_of(set: u64) -> Pos {
    Pos::new(set.trailing_zeros() as i32 % 8, set.trailing_zeros() as i32 / 8)
}

/// Each cell of `set` as a set of its own.
pub(super) fn each(mut set: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let first = set.isolate_lowest_one();
        set ^= first;
        (first != 0).then_some(first)
    })
}

/// `set` moved one step in each of the four directions.
pub(super) fn shifted(set: u64) -> [u64; 4] {
    [set >> 8, set << 8, (set & !FIRST_COLUMN) >> 1, (set & !LAST_COLUMN) << 1]
}

/// The cells that share a side with one of `set`.
pub(super) fn beside(set: u64) -> u64 {
    shifted(set).into_iter().fold(0, |all, moved| all | moved)
}

/// The cells of `within` that can be reached from those of `seeds` that are in it.
pub(super) fn flood(seeds: u64, within: u64) -> u64 {
    let mut reached = seeds & within;
    loop {
        let grown = (reached | beside(reached)) & within;
        if grown == reached {
            return reached;
        }
        reached = grown;
    }
}
