//! Short messages that never block input.

use std::time::Duration;

use bevy::{platform::time::Instant, prelude::*};

use crate::{
    GameSystems,
    assets::Content,
    flow::Screen,
    rest::Waker,
    text::{Phrase, Translator},
};

const MOST_SHOWN: usize = 4;

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Notice>()
        .init_resource::<Notices>()
        .add_systems(Update, post_and_expire.in_set(GameSystems::Draw))
        .add_systems(OnEnter(Screen::Launcher), |mut notices: ResMut<Notices>| notices.dismiss_news());
}

/// Asks for a few words on screen.
#[derive(Message, Clone, Debug, PartialEq)]
pub struct Notice {
    /// What to say.
    pub phrase: Phrase,
    /// A warning stays longer, and goes to the log too.
    pub is_warning: bool,
}

impl Notice {
    /// Says that something went as it should.
    pub fn info(phrase: impl Into<Phrase>) -> Self {
        Self { phrase: phrase.into(), is_warning: false }
    }

    /// Says that something did not.
    pub fn warning(phrase: impl Into<Phrase>) -> Self {
        Self { phrase: phrase.into(), is_warning: true }
    }
}

/// The notices on screen, each with the time at which it goes.
#[derive(Resource, Default)]
pub struct Notices(Vec<(Notice, Instant)>);

impl Notices {
    /// Takes away all but the warnings.
    pub(crate) fn dismiss_news(&mut self) {
        self.0.retain(|(notice, _)| notice.is_warning);
    }

    /// Takes away those that say the message `id`, for when it no longer holds.
    pub fn withdraw(&mut self, id: &str) {
        self.0.retain(|(notice, _)| !matches!(&notice.phrase, Phrase::Message(said, _) if said == id));
    }

    /// The notices on screen, oldest first.
    pub fn iter(&self) -> impl Iterator<Item = &Notice> {
        self.0.iter().map(|(notice, _)| notice)
    }
}

/// Whether a notice or a fault in an asset lies where a game's advice would be.
pub fn covers_advice(notices: &Notices, content: &Content) -> bool {
    !notices.0.is_empty() || content.faults().next().is_some()
}

fn post_and_expire(
    mut posted: MessageReader<Notice>,
    translator: Res<Translator>,
    mut notices: ResMut<Notices>,
    waker: Res<Waker>,
) {
    // Bevy's own clock stands still while the program rests.
    let now = Instant::now();
    for notice in posted.read() {
        if notice.is_warning {
            warn!("{}", translator.say(&notice.phrase));
        }
        notices.0.retain(|(shown, _)| shown != notice);
        let lifetime = Duration::from_secs(if notice.is_warning { 12 } else { 4 });
        notices.0.push((notice.clone(), now + lifetime));
        waker.wake_after(lifetime);
    }
    let surplus = notices.0.len().saturating_sub(MOST_SHOWN);
    notices.0.drain(..surplus);
    notices.0.retain(|&(_, ends)| ends > now);
}
