//! Text in the player's language, from Fluent files.

use std::{
    borrow::Cow,
    collections::{BTreeMap, BTreeSet},
    sync::{Arc, Mutex},
};

use bevy::prelude::*;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use masume_content::{Files, formats::Messages};
use serde::{Deserialize, Serialize};

use crate::{
    Config, ShellSystems,
    assets::{Content, Labels},
    settings::Settings,
};

pub(crate) fn plugin(app: &mut App) {
    app.insert_resource(Translator::new(Language::English, &Files::default())).add_systems(
        PreUpdate,
        (
            derive_translator.run_if(resource_changed::<Content>.or_eager(resource_changed::<Settings>)),
            take_names.run_if(resource_changed::<Labels>.or_eager(resource_changed::<Translator>)),
        )
            .chain()
            .in_set(ShellSystems::Derive),
    );
}

/// A language that the collection speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "languages name themselves")]
pub enum Language {
    #[serde(rename = "en")]
    English,
    #[serde(rename = "ja")]
    Japanese,
}

impl Language {
    /// All of them.
    pub const ALL: [Self; 2] = [Self::English, Self::Japanese];

    /// Its tag, which also names its Fluent files.
    pub const fn id(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Japanese => "ja",
        }
    }

    /// The language of a locale name such as `ja-JP`.
    pub fn of_locale(locale: &str) -> Option<Self> {
        let tag = locale.split(['-', '_', '.']).next()?;
        Self::ALL.into_iter().find(|language| language.id().eq_ignore_ascii_case(tag))
    }

    fn of_system() -> Self {
        sys_locale::get_locales().find_map(|locale| Self::of_locale(&locale)).unwrap_or(Self::English)
    }
}

/// Something to say, not yet put into a language.
///
/// A `&'static str` converts to the message with that id. A `String` or a number is shown as it is.
#[derive(Clone, Debug, PartialEq)]
pub enum Phrase {
    /// A Fluent message and the values of its variables.
    Message(Cow<'static, str>, Vec<(&'static str, Phrase)>),
    /// Text that is the same in every language, such as a player's name.
    Plain(String),
    /// A number. As a variable it selects plural forms.
    Number(i64),
    /// What the player or a Fluent file calls the thing with this id, or else the phrase.
    Named(String, Box<Phrase>),
}

impl Phrase {
    /// The message `id`.
    pub fn new(id: impl Into<Cow<'static, str>>) -> Self {
        Self::Message(id.into(), Vec::new())
    }

    /// The minutes and seconds that so many ticks take.
    pub fn clock(ticks: u32) -> Self {
        format!("{}:{:02}", ticks / 3600, ticks / 60 % 60).into()
    }

    /// This phrase, unless there is a message `id`, or the player has named the file whose path that is.
    pub fn unless_named(self, id: String) -> Self {
        Self::Named(id, Box::new(self))
    }

    /// The message with its variable `name` set.
    pub fn with(mut self, name: &'static str, value: impl Into<Self>) -> Self {
        if let Self::Message(_, variables) = &mut self {
            variables.push((name, value.into()));
        }
        self
    }
}

impl From<&'static str> for Phrase {
    fn from(id: &'static str) -> Self {
        Self::new(id)
    }
}

impl From<String> for Phrase {
    fn from(text: String) -> Self {
        Self::Plain(text)
    }
}

macro_rules! phrase_from_numbers {
    ($($number:ty),*) => {$(
        impl From<$number> for Phrase {
            fn from(number: $number) -> Self {
                Self::Number(number as i64)
            }
        }
    )*};
}
phrase_from_numbers!(u8, i32, u32, usize);

impl From<i64> for Phrase {
    fn from(number: i64) -> Self {
        Self::Number(number)
    }
}

/// Puts [`Phrase`]s into the current language.
#[derive(Resource)]
pub struct Translator {
    bundle: FluentBundle<Arc<FluentResource>>,
    /// What the player calls the files that they made, by path.
    names: BTreeMap<String, String>,
    failed: Mutex<BTreeSet<String>>,
}

impl Translator {
    fn new(language: Language, files: &Files) -> Self {
        let mut bundle = FluentBundle::new_concurrent(language.id().parse().into_iter().collect());
        // The marks that isolate right-to-left text have no glyphs in the font.
        bundle.set_use_isolating(false);
        // English goes in first, so that a game with no translation can still be read.
        for layer_language in [Language::English, language] {
            let ending = format!("locales/{}.ftl", layer_language.id());
            let in_language = files.of_format::<Messages>().filter(|(path, _)| path.ends_with(&ending));
            for layer in in_language.flat_map(|(_, messages)| &messages.layers) {
                bundle.add_resource_overriding(layer.clone());
            }
        }
        Self { bundle, names: BTreeMap::new(), failed: Mutex::default() }
    }

    /// The words for `phrase`. A message that does not exist comes out as its id.
    pub fn say(&self, phrase: &Phrase) -> String {
        let (id, variables) = match phrase {
            Phrase::Message(id, variables) => (id, variables),
            Phrase::Plain(text) => return text.clone(),
            Phrase::Number(number) => return number.to_string(),
            Phrase::Named(id, _) if self.bundle.has_message(id) => return self.say(&Phrase::new(id.clone())),
            Phrase::Named(id, otherwise) => return self.names.get(id).cloned().unwrap_or_else(|| self.say(otherwise)),
        };
        let value_of = |value: &Phrase| match value {
            Phrase::Number(number) => FluentValue::from(number),
            words => FluentValue::from(self.say(words)),
        };
        let arguments: FluentArgs = variables.iter().map(|(name, value)| (*name, value_of(value))).collect();
        let mut errors = Vec::new();
        let pattern = self.bundle.get_message(id).and_then(|message| message.value());
        let words =
            pattern.map(|pattern| self.bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned());
        if (words.is_none() || !errors.is_empty())
            && self.failed.lock().is_ok_and(|mut failed| failed.insert(id.to_string()))
        {
            warn!("the message `{id}` is missing or lacks a variable");
        }
        words.unwrap_or_else(|| id.to_string())
    }

    /// The ids of the messages that were asked for and could not be given.
    pub fn failed(&self) -> BTreeSet<String> {
        self.failed.lock().map_or_default(|failed| failed.clone())
    }
}

fn derive_translator(
    config: Res<Config>,
    settings: Res<Settings>,
    content: Res<Content>,
    mut translator: ResMut<Translator>,
) {
    let language = config.language.or(settings.language).unwrap_or_else(Language::of_system);
    *translator = Translator { failed: translator.failed().into(), ..Translator::new(language, content.files()) };
}

fn take_names(labels: Res<Labels>, mut translator: ResMut<Translator>) {
    translator.bypass_change_detection().names =
        labels.names().map(|(path, name)| (path.to_owned(), name.to_owned())).collect();
}
