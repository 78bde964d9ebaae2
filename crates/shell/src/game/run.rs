//! The facts about one play-through that are not part of the game's own state.

use std::sync::Arc;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Game, Options};
use crate::text::Phrase;

/// One play-through. It is saved beside the game's state.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    /// Tells this run's record from all others.
    pub id: u64,
    /// The options that it was started with.
    pub options: Options,
    /// The seed that it was started with.
    pub seed: u64,
    /// Its game code.
    pub code: String,
    /// The UTC date of the challenge, if it is a daily one.
    pub daily: Option<Date>,
    /// How many ticks the rules have taken.
    pub ticks: u64,
    /// Whether a person has acted in it. Until then nothing is lost by replacing it.
    pub is_played: bool,
    /// Whether it, or a chain of unplayed runs before it, pushed an unfinished game aside.
    pub has_replaced_a_game: bool,
    /// Why it does not count for the records, if it does not.
    pub unranked: Option<Unranked>,
    /// Whether its result has been counted.
    pub is_recorded: bool,
    /// The way back to the editor that started it, if one did.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub trial: Option<Trial>,
}

/// An editor as it was left, while what it made is being tried.
///
/// Going back or starting over drops the run, so that trying things out never costs the player their previous game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trial {
    pub(crate) options: Options,
    pub(crate) editor: Arc<serde_json::Value>,
}

impl Run {
    /// Notes that the run need not be kept when it is replaced, as when an editor's work has been saved. It ends a trial.
    pub fn mark_as_spent(&mut self) {
        (self.is_played, self.has_replaced_a_game, self.trial) = (false, false, None);
    }

    pub(super) fn is_same_mode(&self, other: &Self) -> bool {
        self.options == other.options && self.daily.is_some() == other.daily.is_some()
    }

    /// Takes the run out of the records for good. The first reason is the one that is told.
    pub fn unrank(&mut self, reason: Unranked) {
        self.unranked.get_or_insert(reason);
    }
}

/// Why a run does not count for the records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Unranked {
    /// A revealing overlay was on.
    Overlay,
    /// Time was frozen or stepped.
    Freeze,
    /// A hint was taken.
    Hint,
    /// A move was taken back.
    Undo,
    /// Rule values differ from the built-in ones.
    Rules,
    /// No person played.
    NoPerson,
    /// Its moves were brought in from elsewhere.
    Imported,
}

impl Unranked {
    /// The reason, for the screen.
    pub fn phrase(self) -> Phrase {
        Phrase::new(match self {
            Self::Overlay => "unranked-overlay",
            Self::Freeze => "unranked-freeze",
            Self::Hint => "unranked-hint",
            Self::Undo => "unranked-undo",
            Self::Rules => "unranked-rules",
            Self::NoPerson => "unranked-no-person",
            Self::Imported => "unranked-imported",
        })
    }
}

/// The seed of a game's challenge on a UTC date. It is the same for everyone.
pub fn daily_seed(game: &str, date: Date) -> u64 {
    crc32fast::hash(format!("{game} {date}").as_bytes()).into()
}

/// A number that no other call, here or in another copy of the program, is likely to give.
pub(super) fn unique_number() -> u64 {
    // 53 bits, so that any JSON reader keeps it whole.
    crate::platform::entropy()
}

/// A hash of the values that decide play.
pub(super) fn fingerprint(game: &impl Game) -> u32 {
    crc32fast::hash(&serde_json::to_vec(&game.rule_values()).expect("rule values serialise as JSON"))
}
