//! What a board at rest promises. Everything under the limit line fits in one `u128`, so this works on that.

use super::style::Weights;
use crate::rules::{
    Board, Cells, SAFE_ROWS,
    cells::{RIGHT, TWO_UP, UP_LEFT, UP_RIGHT},
    judge::FORMS,
};

const WELL: u128 = Cells::ALL.low & ((1 << (TWO_UP * SAFE_ROWS as u32 / 2)) - 1);
/// Shapes are not planned further above the pile than this.
const ROWS_OF_REACH: usize = 4;
/// Balls above this row are in danger, when no garbage waits.
const COMFORTABLE_ROWS: u32 = 8;

fn below(cells: u128) -> u128 {
    cells >> UP_LEFT | cells >> UP_RIGHT
}

fn above(cells: u128) -> u128 {
    cells << UP_LEFT | cells << UP_RIGHT
}

/// The worth of `board`, over which `threat` balls of garbage hang.
pub(super) fn appraise(board: &Board, threat: u32, weights: &Weights) -> i32 {
    let balls = board.occupied.low;
    let empty = WELL & !balls;
    let from_row = |row: u32| (balls >> (TWO_UP * row).div_ceil(2)).count_ones() as i32;
    let comfortable = COMFORTABLE_ROWS.saturating_sub(threat.min(36) / 9);
    let height = from_row(1) + from_row(3) + from_row(5) + from_row(7);
    let danger = from_row(comfortable) + 2 * from_row(comfortable + 2) + 4 * from_row(comfortable + 3);

    let touching: u32 = [RIGHT, UP_LEFT, UP_RIGHT]
        .iter()
        .map(|&step| board.colours.iter().fold(0, |pairs, own| pairs | own.low & own.low >> step).count_ones())
        .sum();
    let mut worth =
        touching as i32 * weights.touching.get() - height * weights.height.get() - danger * weights.danger.get();
    if weights.begun.iter().any(|weight| weight.get() != 0) {
        // A cell can be filled if it is not far above the pile, and no ball hangs over it.
        let too_high = (0..ROWS_OF_REACH).fold(empty, |high, _| above(high) & empty);
        let fillable = empty & !too_high & !below(balls);
        worth += board.colours.iter().map(|own| best_begun_shape(own.low, fillable, empty, weights)).sum::<i32>();
    }
    worth
}

/// The worth of the most promising shape that has three to five of its balls among `own`.
fn best_begun_shape(own: u128, fillable: u128, empty: u128, weights: &Weights) -> i32 {
    let mut best = 0;
    macro_rules! try_forms {
        // Written out for each form, so that every shift is by a constant.
        ($($form:literal)*) => {$({
            const OFFSETS: [u32; 6] = FORMS[$form].1;
            let template = OFFSETS.iter().fold(0, |cells, offset| cells | 1u128 << offset);
            let mut anchors = anchors_with_three(own, fillable, OFFSETS);
            while anchors != 0 {
                best = best.max(promise(template << anchors.trailing_zeros(), own, empty, best, weights));
                anchors &= anchors - 1;
            }
        })*};
    }
    try_forms!(0 1 2 3 4 5);
    best
}

/// The lowest cells of the places where a form has at least three balls of `own`, and the rest can be filled.
#[inline(always)]
fn anchors_with_three(own: u128, fillable: u128, offsets: [u32; 6]) -> u128 {
    let (mut possible, mut one, mut two, mut three) = (!0, 0, 0, 0);
    for offset in offsets {
        let is_own = own >> offset;
        possible &= (own | fillable) >> offset;
        (one, two, three) = (one | is_own, two | one & is_own, three | two & is_own);
    }
    possible & three
}

/// The worth of a begun shape on `cells`, or 0 if it cannot beat `best`.
fn promise(cells: u128, own: u128, empty: u128, best: i32, weights: &Weights) -> i32 {
    let placed = (cells & own).count_ones() as usize;
    let worth = weights.begun[placed.min(5) - 3].get();
    if worth <= best {
        return 0;
    }
    // Other balls must first fill whatever is empty beneath its missing ones.
    let beneath = (0..ROWS_OF_REACH).fold(cells & empty, |cone, _| cone | below(cone) & empty) & !cells;
    let worth = 100 * worth / (100 + beneath.count_ones() as i32 * weights.support_percent.get());
    // A ball of its colour against it makes six too soon, and they clear as a plain group.
    let is_crowded = placed < 5 && (above(cells) | below(cells) | cells << RIGHT | cells >> RIGHT) & own & !cells != 0;
    if is_crowded { worth * weights.crowded_percent.get() / 100 } else { worth }
}
