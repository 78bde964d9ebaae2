//! A game as one line of text: `moon: g4 e7 e8`.

use std::{fmt, str::FromStr};

use unicode_normalization::UnicodeNormalization;

use super::Reversi;
use crate::rules::Square;

/// Several times the longest game, with its moves numbered and its board written out.
const MOST_BYTES: usize = 4096;

const BONUS: &str = "+bonus";

/// The moves of a game. Passes are left out, since they are forced.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Transcript {
    /// The id of its stage, or its starting position. Othello's transcripts have none.
    pub heading: Option<String>,
    /// Whether the seat bonus counts. It is written as `+bonus` after the heading.
    pub has_bonus: bool,
    /// The squares, in order of play.
    pub moves: Vec<Square>,
}

/// Why a text cannot be taken up as a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TranscriptError {
    /// It has no heading and no move.
    #[error("there are no moves in it")]
    Empty,
    /// It is longer than any game.
    #[error("it is longer than {MOST_BYTES} bytes")]
    TooLong,
    /// This part of it names no square.
    #[error("{0:?} is not a square")]
    NotASquare(String),
    /// Its heading is neither a stage nor a position.
    #[error("there is no stage {0:?}")]
    UnknownStage(String),
    /// The move with this number, from 1, cannot be played.
    #[error("move {0}, {1}, is not legal")]
    Illegal(usize, Square),
}

impl fmt::Display for Transcript {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let heading =
            self.heading.iter().map(|heading| format!("{heading}{}:", if self.has_bonus { BONUS } else { "" }));
        heading.chain(self.moves.iter().map(Square::to_string)).collect::<Vec<_>>().join(" ").fmt(f)
    }
}

impl FromStr for Transcript {
    type Err = TranscriptError;

    /// Moves may be run together, numbered or set apart by any punctuation, in either case and width.
    fn from_str(text: &str) -> Result<Self, TranscriptError> {
        if text.len() > MOST_BYTES {
            return Err(TranscriptError::TooLong);
        }
        let text: String = text.nfkc().collect();
        let (heading, body) = text.split_once(':').map_or((None, &*text), |(heading, body)| (Some(heading), body));
        let is_wrapping = |symbol: char| symbol.is_whitespace() || "\"'`“「\u{feff}".contains(symbol);
        let heading = heading.map(|heading| heading.trim_matches(is_wrapping));
        let has_bonus = heading.is_some_and(|heading| heading.ends_with(BONUS));
        let heading = heading.map(|heading| heading.strip_suffix(BONUS).unwrap_or(heading).trim_end().to_owned());

        let mut moves = Vec::new();
        let words = body.split(|symbol: char| !symbol.is_alphanumeric());
        for word in words.filter(|word| word.parse::<u8>().is_err() && !word.eq_ignore_ascii_case("pass")) {
            let letters: Vec<char> = word.chars().collect();
            for name in letters.chunk_by(|_, next| next.is_ascii_digit()) {
                let square = name.iter().collect::<String>().parse();
                moves.push(square.map_err(|_| TranscriptError::NotASquare(word.chars().take(20).collect()))?);
            }
        }
        if heading.is_none() && moves.is_empty() {
            Err(TranscriptError::Empty)
        } else {
            Ok(Self { heading, has_bonus, moves })
        }
    }
}

impl Reversi {
    /// The moves so far, headed by the stage's id if others will know it by one, or else by its starting position.
    pub fn transcript(&self, stage_id: Option<&str>) -> Transcript {
        Transcript {
            heading: Some(stage_id.map_or_else(|| self.stage.start().to_string(), str::to_owned)),
            has_bonus: self.has_bonus,
            moves: self.history.iter().map(|&(_, square)| square).collect(),
        }
    }

    /// This new game after `moves`, with its review open at the last.
    pub fn replaying(mut self, moves: &[Square]) -> Result<Self, TranscriptError> {
        if self.replay(moves.iter().copied()).is_err() {
            return Err(TranscriptError::Illegal(self.history.len() + 1, moves[self.history.len()]));
        }
        self.review = Some(super::Review { shown: moves.len(), is_analysed: true });
        Ok(self)
    }
}
