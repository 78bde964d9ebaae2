//! What a set-up screen asks, and the answers.

use std::collections::BTreeMap;

use masume_content::Files;
use serde::{Deserialize, Serialize};

use crate::text::Phrase;

/// The id of the chosen answer to each question, by the question's id.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options(BTreeMap<String, String>);

impl Options {
    /// The answer to `question`, or an empty string.
    pub fn get(&self, question: &str) -> &str {
        self.0.get(question).map_or("", String::as_str)
    }

    /// Takes over the answers of `newer`, and keeps those to other questions.
    pub fn merge(&mut self, newer: &Self) {
        self.0.extend(newer.0.clone());
    }

    /// Answers `question`.
    pub fn set(&mut self, question: &str, choice: &str) {
        self.0.insert(question.to_owned(), choice.to_owned());
    }
}

/// One row of a set-up screen.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    /// Its key in [`Options`].
    pub id: String,
    /// Its label.
    pub label: Phrase,
    /// The possible answers. There is at least one.
    pub choices: Vec<Choice>,
    /// The id of the answer that holds until the player picks another.
    pub default: String,
}

impl Question {
    /// A question whose answer is the choice with the id `default`, until the player picks another.
    pub fn new(id: &str, label: impl Into<Phrase>, choices: Vec<Choice>, default: &str) -> Self {
        Self { id: id.to_owned(), label: label.into(), choices, default: default.to_owned() }
    }
}

/// One answer to a [`Question`].
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    /// Its value in [`Options`].
    pub id: String,
    /// What stands for it in a game code: lowercase letters and digits, as few as can be.
    pub tag: String,
    /// Its label.
    pub label: Phrase,
    /// A line that says more.
    pub about: Option<Phrase>,
}

impl Choice {
    /// An answer that is named by the Fluent `message`, and explained by `message-about`.
    pub fn explained(id: &str, tag: &str, message: String) -> Self {
        let about = Some(Phrase::new(format!("{message}-about")));
        Self { id: id.to_owned(), tag: tag.to_owned(), label: Phrase::new(message), about }
    }
    /// An answer whose tag is made from its id.
    pub fn new(id: &str, label: impl Into<Phrase>) -> Self {
        let is_plain =
            id.len() <= 12 && id.chars().all(|letter| letter.is_ascii_lowercase() || letter.is_ascii_digit());
        let tag = if is_plain { id.to_owned() } else { format!("{:08x}", crc32fast::hash(id.as_bytes())) };
        Self { id: id.to_owned(), tag, label: label.into(), about: None }
    }
}

/// Every question of a game, each with the index of its answer.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Answers(pub Vec<(Question, usize)>);

/// A game's [`questions`](super::Game::questions).
pub(crate) type Questions = fn(&Files, &Options) -> Vec<Question>;

impl Answers {
    /// Goes through the questions in order. Each gets the answer for which `is_wanted` holds, or else its default.
    pub(crate) fn pick(
        questions: Questions,
        files: &Files,
        is_wanted: impl Fn(usize, &Question, &Choice) -> bool,
    ) -> Self {
        let mut answers = Self::default();
        while let Some(question) = questions(files, &answers.options()).into_iter().nth(answers.0.len()) {
            let wanted = question.choices.iter().position(|choice| is_wanted(answers.0.len(), &question, choice));
            let default = question.choices.iter().position(|choice| choice.id == question.default);
            answers.0.push((question, wanted.or(default).unwrap_or(0)));
        }
        answers
    }

    /// The answers nearest to `options`, which may be incomplete or name things that are gone.
    pub(crate) fn nearest(questions: Questions, files: &Files, options: &Options) -> Self {
        Self::pick(questions, files, |_, question, choice| options.get(&question.id) == choice.id)
    }

    /// The chosen ids.
    pub fn options(&self) -> Options {
        Options(
            self.0
                .iter()
                .map(|(question, chosen)| (question.id.clone(), question.choices[*chosen].id.clone()))
                .collect(),
        )
    }

    /// The chosen tags, in order.
    pub(crate) fn tags(&self) -> Vec<String> {
        self.0.iter().map(|(question, chosen)| question.choices[*chosen].tag.clone()).collect()
    }
}
