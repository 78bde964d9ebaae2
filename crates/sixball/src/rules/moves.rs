//! What a player can do, and what can come of it.

use masume_grid::Hex;

use super::{Colour, Shape, Side};

/// What a player can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Handle the piece of the well with this number.
    Move(usize, Move),
    /// In a puzzle, take the last piece back.
    Undo,
}

/// One thing done to a piece. While balls settle, it is done to the piece that waits to fall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Half a ball to one side.
    Shift(Side),
    /// As far as it can go toward this many half balls from the left.
    ShiftTo(i32),
    /// A sixth of a turn.
    Turn(Side),
    /// Begin or end falling faster.
    SoftDrop(bool),
    /// Land at once.
    HardDrop,
}

/// What happened in the well with some number, for pictures and sound.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// The piece moved sideways.
    Shifted,
    /// The piece turned.
    Turned,
    /// The piece locked and broke up.
    Locked,

    /// A shape was found. Its colour bursts once it has been traced.
    Shaped(Shape, Colour),
    /// These balls burst, as this link of a chain, from 1.
    Cleared(Vec<(Hex, Colour)>, u8),
    /// This much garbage left for the other well.
    Sent(u32),
    /// An attack cancelled this much of the well's own garbage.
    Cancelled(u32),
    /// Garbage began to fall.
    GarbageFell,
    /// Endless reached this level.
    LevelledUp(u32),
    /// A ball came to rest above the line.
    Overflowed,
    /// A round of Versus began.
    RoundBegan,
    /// A piece was taken back.
    Undone,
    /// There was no piece to take back.
    NothingToUndo,
}
