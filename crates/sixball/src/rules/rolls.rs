//! Settling laid out in time, with its steps overlapped so that a pile comes down together.

use masume_grid::{Hex, HexDirection};

use super::{
    Board, Colour, Side,
    cells::{bit_of, hex_of},
    settle::settle_cells,
};

/// The ticks of a ball's first step, its second, and each later one: it gathers speed.
const STEP_TICKS: [u32; 3] = [6, 4, 3];

/// One step of a ball: a roll of one row, or a fall of two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stride {
    /// The cell that it leaves.
    pub from: Hex,
    /// The cell that it reaches.
    pub to: Hex,
    /// The tick at which it leaves.
    pub start: u32,
    /// The tick at which it arrives.
    pub end: u32,
}

/// All the steps of one ball.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Roll {
    /// Its colour.
    pub colour: Colour,
    /// Its steps, in order. There is at least one.
    pub strides: Vec<Stride>,
}

impl Roll {
    /// Its last step.
    pub fn last(&self) -> Stride {
        self.strides[self.strides.len() - 1]
    }
}

/// The way of every ball that moves when `board` settles.
pub fn rolls(board: &Board, lean: Side) -> Vec<Roll> {
    let mut rolls: Vec<Roll> = Vec::new();
    // For each cell, when its ball arrived or, if it is empty, when the last one set off.
    let mut changed_at = [0; 256];
    settle_cells(board.occupied(), lean, |from, to| {
        let (from, to) = (hex_of(from), hex_of(to));
        let index = rolls.iter().position(|roll| roll.last().to == from).unwrap_or_else(|| {
            rolls.extend(board.get(from).map(|colour| Roll { colour, strides: Vec::new() }));
            rolls.len() - 1
        });
        // A step waits for what it rolls off to arrive, and for what was in its way to leave.
        let involved = [from, to, from + HexDirection::DownLeft, from + HexDirection::DownRight];
        let start = involved
            .into_iter()
            .filter(|&hex| super::WELL.contains(hex))
            .map(|hex| changed_at[bit_of(hex) as usize])
            .max()
            .unwrap_or(0);
        let run_up = rolls[index]
            .strides
            .iter()
            .rev()
            .scan(start, |next, stride| (std::mem::replace(next, stride.start) == stride.end).then_some(()));
        let end = start + STEP_TICKS[run_up.count().min(STEP_TICKS.len() - 1)];
        (changed_at[bit_of(from) as usize], changed_at[bit_of(to) as usize]) = (start + 1, end);
        rolls[index].strides.push(Stride { from, to, start, end });
    });
    rolls
}
