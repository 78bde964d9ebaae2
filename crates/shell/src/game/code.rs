//! A short text that stands for a game, its options and its seed.

use std::{fmt, str::FromStr};

use masume_content::Files;
use unicode_normalization::UnicodeNormalization;

use super::{Answers, options::Questions};
use crate::text::Phrase;

const MOST_BYTES: usize = 600;

/// Such as `reversi-s.moon.s.g.c.p.off-7-092b-1d`: game, options, seed, a hash of the rules, and a checksum.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameCode {
    /// The game's id.
    pub game: String,
    /// The tag of each option.
    pub tags: Vec<String>,
    /// The seed.
    pub seed: u64,
    /// A hash of the rule values that the game was played with.
    pub rules: u16,
}

impl GameCode {
    /// The answers that the tags stand for, with defaults for any that are unknown.
    pub(super) fn answers(&self, questions: Questions, files: &Files) -> Answers {
        Answers::pick(questions, files, |index, _, choice| self.tags.get(index) == Some(&choice.tag))
    }
}

/// Why a text cannot be played as a game code.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    /// It has not the form of one.
    #[error("this is not a game code; one looks like reversi-s.moon.s.g.c.p.off-7-092b-1d")]
    Malformed,
    /// Its checksum does not match.
    #[error("this game code has a mistyped or missing character")]
    Mistyped,
    /// Its game is not in this program.
    #[error("this game code is for `{0}`, which is not in this version")]
    UnknownGame(String),
    /// One of its options, such as a stage, is not here.
    #[error("this game code needs an option or a file that is not here: `{0}`")]
    UnknownOption(String),
}

impl CodeError {
    /// The cause, for the screen.
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::Malformed => Phrase::new("code-malformed"),
            Self::Mistyped => Phrase::new("code-mistyped"),
            Self::UnknownGame(name) => Phrase::new("code-unknown-game").with("name", name.clone()),
            Self::UnknownOption(name) => Phrase::new("code-unknown-option").with("name", name.clone()),
        }
    }
}

fn checksum(body: &str) -> String {
    format!("{:02x}", crc32fast::hash(body.as_bytes()) as u8)
}

impl fmt::Display for GameCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let options = if self.tags.is_empty() { String::new() } else { format!("-{}", self.tags.join(".")) };
        let body = format!("{}{options}-{}-{:04x}", self.game, self.seed, self.rules);
        write!(f, "{body}-{}", checksum(&body))
    }
}

impl FromStr for GameCode {
    type Err = CodeError;

    /// Letter case, full-width letters, spaces, and quotes, punctuation or a link around the code make no difference.
    fn from_str(text: &str) -> Result<Self, CodeError> {
        if text.len() > MOST_BYTES {
            return Err(CodeError::Malformed);
        }
        let tidy: String = text.nfkc().filter(|symbol| !symbol.is_whitespace()).map(plain_hyphen).collect();
        let tidy = tidy
            .rsplit('#')
            .next()
            .unwrap_or_default()
            .trim_matches(|symbol: char| !symbol.is_ascii_alphanumeric())
            .to_ascii_lowercase();
        let (body, sum) = tidy.rsplit_once('-').ok_or(CodeError::Malformed)?;
        let (game, tags, seed, rules) = match body.split('-').collect::<Vec<_>>()[..] {
            [game, seed, rules] => (game, Vec::new(), seed, rules),
            [game, tags, seed, rules] => (game, tags.split('.').map(str::to_owned).collect(), seed, rules),
            _ => return Err(CodeError::Malformed),
        };
        match (seed.parse(), u16::from_str_radix(rules, 16)) {
            (Ok(seed), Ok(rules)) if sum == checksum(body) => Ok(Self { game: game.to_owned(), tags, seed, rules }),
            _ => Err(CodeError::Mistyped),
        }
    }
}

/// Chat programs and Japanese keyboards turn hyphens into dashes.
fn plain_hyphen(symbol: char) -> char {
    if matches!(symbol, '\u{2010}'..='\u{2015}' | '−' | 'ー') { '-' } else { symbol }
}
