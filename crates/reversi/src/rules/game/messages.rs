//! What goes into a game, what comes out of it, and what it waits for.

use serde::{Deserialize, Serialize};

use super::{Edit, Reversi};
use crate::rules::{Captures, Player, Position, Square};

/// What a person can do, and what Master answers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Put a disc on a square.
    Place(Square),
    /// Give Master's move in this position. Its search takes too long for a tick, so the game waits for this.
    Decide(Position, Square),
    /// Ask for the best move, or in a review for the analysis.
    Hint,
    /// Go back to the last turn of a person, or take back an edit.
    Undo,
    /// Return from an undo.
    Redo,
    /// Set the game aside and show the board after so many moves, or with none go back to the game.
    Review(Option<usize>),
    /// Take back all moves after those that the review shows.
    PlayOn,
    /// Begin the next round of a match.
    NextRound,
    /// Take up another game, such as one from a transcript.
    Load(Box<Reversi>),
    /// Change the stage in the editor.
    Edit(Edit),
}

/// Why an action did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// A computer is to move.
    NotYourTurn,
    /// The square has a disc already.
    Occupied,
    /// A disc there would turn none.
    TurnsNothing,
    /// A review is open.
    InReview,
    /// No person has moved yet.
    NothingToUndo,
    /// No undo is outstanding.
    NothingToRedo,
}

/// What happened, for pictures and sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A disc was placed.
    Placed {
        /// Who placed it.
        player: Player,
        /// Where.
        square: Square,
        /// What it turned.
        captures: Captures,
    },
    /// A player had no move.
    Passed(Player),
    /// An undo, a redo or playing on from a review changed the game.
    Rewound,
    /// A person asked what is best in a game that is still going on.
    Hinted,
    /// A review opened, closed or went to another move.
    Reviewed,
    /// The next round of a match began.
    RoundBegan,
    /// Another game was taken up.
    Loaded,
    /// The stage in the editor changed.
    Edited,
    /// An action did nothing.
    Refused(Refusal),
    /// Nobody can move.
    Ended,
}

/// What the game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    /// A person's move.
    Person,
    /// A computer, which chooses after this many ticks. Master then waits for [`Action::Decide`].
    Thinking(u16),
    /// A computer, which plays on this square after this many ticks.
    Aiming(Square, u16),
    /// Nobody can move.
    Over,
    /// A review or the editor has the board.
    Aside,
}
