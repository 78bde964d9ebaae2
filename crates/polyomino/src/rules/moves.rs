//! What a player can do, and what can come of it.

use masume_grid::Pos;

use super::{ByColour, Minion, Prize, Sheet};

/// What a player can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Work on the stroke of the minion on this pad.
    Draw(usize, Gesture),
    /// Show the best stroke for the minion on this pad.
    Hint(usize),
    /// Spend the red meter on a spin of the roulette.
    Attack,
    /// Spend the blue meter on killing every minion.
    Blast,
    /// Stop waiting: end a spin at once, or go on to Zen's next minion.
    Proceed,
    /// Give the stamp a quarter turn.
    TurnStamp,
    /// Press the stamp on the boss, with its middle on this cell.
    Stamp(Pos),
    /// In the editor, begin a sweep of the brush. It fills cells or empties them, whichever changes this one.
    BeginSweep(Pos),
    /// In the editor, carry the sweep over this cell.
    Sweep(Pos),
    /// In the editor, empty every cell.
    Clear,
    /// In the editor, start again from this drawing.
    Open(Sheet),
    /// In the editor, draw a random boss.
    Randomise,
    /// In the editor, switch between tight and wide outlines.
    SwitchCorners,
    /// In the editor, take the last change back.
    Undo,
    /// In the editor, make again the change that was taken back.
    Redo,
}

/// One change to a stroke.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// Take hold at this cell: an end goes on from there, a cell in the middle cuts back to there, and a free cell
    /// is joined on if it is beside the head, or else begins a new stroke.
    Grab(Pos),
    /// Pull the head to this cell: back a step, on a step, round a corner, or along a straight line.
    Pull(Pos),
    /// Take back the last cell.
    StepBack,
    /// Go on from the other end.
    SwapEnds,
    /// Take back the whole stroke.
    Cancel,
}

/// Why an action did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The red meter is not full.
    AttackNotReady,
    /// The blue meter is not full.
    BlastNotReady,
    /// There is no minion to act on.
    NoMinion,
    /// The stamp would hit nothing.
    StampMisses,
    /// The editor has no change to take back.
    NothingToUndo,
    /// It has none to make again.
    NothingToRedo,
}

/// What happened, for pictures and sound.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// The stroke on this pad gained this cell.
    Stepped(usize, Pos),
    /// The stroke on this pad was shortened, turned round or cancelled.
    SteppedBack(usize),
    /// The stroke on this pad can no longer be finished.
    Stuck(usize),
    /// A minion died.
    Killed {
        /// Its pad.
        pad: usize,
        /// What it was.
        minion: Minion,
        /// The stroke that killed it, or `None` for a blast.
        stroke: Option<Vec<Pos>>,
        /// What it gave.
        points: ByColour<u32>,
    },
    /// The last minion alive was killed, for a bonus.
    SweptClean,
    /// A minion arrived on this pad.
    Arrived(usize),
    /// The minion on this pad attacked.
    MinionAttacked(usize),
    /// The fragment with this first cell attacked.
    BossAttacked(Pos),
    /// A hint was given.
    Hinted,
    /// The blast went off.
    Blasted,
    /// The roulette began to spin.
    Spun,
    /// It stopped.
    Awarded(Prize),
    /// The stamp was turned.
    StampTurned,
    /// Cells of the boss broke.
    Broke {
        /// Which.
        cells: Vec<Pos>,
        /// Whether by a stamp whose every cell hit.
        was_perfect: bool,
        /// How many more fragments there are for it.
        new_fragments: usize,
    },
    /// The editor's drawing or its outlines changed.
    Edited,
    /// An action did nothing.
    Refused(Refusal),
}
