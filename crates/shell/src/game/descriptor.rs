use super::{Choice, Question};
use crate::{draw::Sketch, flow::Screen, input::Control, overlay::Layer, text::Phrase, theme::Suit};

/// The fixed facts about a game.
///
/// Its Fluent files must have the messages `ID-name`, `ID-tagline` and, if it is scored, `ID-score`.
#[derive(Clone, Copy, Debug)]
pub struct Descriptor {
    /// Its name in commands, files and codes: lowercase letters only.
    pub id: &'static str,
    /// Whether it waits for the player.
    pub pace: Pace,
    /// Whether it has records and a daily challenge.
    pub is_scored: bool,
    /// What the player can press.
    pub controls: &'static [Control],
    /// What it can draw over its board.
    pub layers: &'static [Layer],
    /// How many ticks the bot plays to make the launcher's picture.
    pub preview_ticks: u64,
}

impl Descriptor {
    /// The state in which this game is played.
    pub const fn screen(&self) -> Screen {
        Screen::Game(self.id)
    }

    /// Its name for people.
    pub fn name(&self) -> Phrase {
        Phrase::new(format!("{}-name", self.id))
    }

    /// One line on what the player does.
    pub fn tagline(&self) -> Phrase {
        Phrase::new(format!("{}-tagline", self.id))
    }

    /// The shell's message `id`, unless the game words it in its own way, as `ID-id`.
    pub fn wording(&self, id: &'static str) -> Phrase {
        Phrase::new(id).unless_named(format!("{}-{id}", self.id))
    }

    /// A question for its set-up screen, whose label is the message `ID-question`.
    pub fn question(&self, question: &str, choices: Vec<Choice>, default: &str) -> Question {
        Question::new(question, Phrase::new(format!("{}-{question}", self.id)), choices, default)
    }

    /// A score with its unit.
    pub fn score(&self, score: i64) -> Phrase {
        Phrase::new(format!("{}-score", self.id)).with("score", score)
    }
}

/// Whether a game waits for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// It goes on without focus, and is saved after every event.
    Turns,
    /// It freezes without focus, and is saved every few seconds.
    RealTime,
}

/// How a control stands in the present state of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ControlState {
    /// The id of the message on its button and in the help.
    pub label: &'static str,
    /// Whether it would do anything. Its button is dimmed if not.
    pub is_ready: bool,
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    /// How it went for the player.
    pub verdict: Verdict,
    /// A few words in large type.
    pub headline: Phrase,
    /// The player's score. Higher is better.
    pub score: i64,
    /// Lines under the headline, such as each player's total.
    pub standings: Vec<Standing>,
}

/// How a game went for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It counts as a win.
    Won,
    /// Nobody won.
    Drawn,
    /// Somebody or something else won.
    Lost,
}

/// One line of a result.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    /// The piece shown before it.
    pub suit: Option<Suit>,
    /// Who or what.
    pub name: Phrase,
    /// How much.
    pub value: Phrase,
}

impl Standing {
    /// A line with no piece before it.
    pub fn new(name: impl Into<Phrase>, value: impl Into<Phrase>) -> Self {
        Self { suit: None, name: name.into(), value: value.into() }
    }
}

/// One panel of a how-to-play.
#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    /// The illustration.
    pub picture: Sketch,
    /// A sentence or two below it.
    pub words: Phrase,
}

impl From<(Sketch, &'static str)> for Lesson {
    fn from((picture, words): (Sketch, &'static str)) -> Self {
        Self { picture, words: words.into() }
    }
}
