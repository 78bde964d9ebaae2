//! One autosave a game, and the games that it replaced.

use std::time::Duration;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Game, Happened, Pace, Playing, Run, Session, Unranked};
use crate::{
    clock::Clock,
    rest::Rest,
    store::{Disk, Document, Store, Trouble},
};

const REAL_TIME_INTERVAL: Duration = Duration::from_secs(3);
/// Each is read and written again with every autosave.
const MOST_OLDER: usize = 3;
const MANY_TRIES: usize = 3;

/// A game as it stood.
#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "G: Game")]
pub(super) struct Save<G> {
    /// Which opening of the game wrote this. Another number means another run, or another window.
    pub writer: u64,
    pub run: Run,
    pub state: G,
}

impl<G: Game> Save<G> {
    pub fn is_unfinished(&self) -> bool {
        self.state.outcome().is_none()
    }

    /// A finished trial is still the way back to its editor.
    pub fn can_be_continued(&self) -> bool {
        self.is_unfinished() || self.run.trial.is_some()
    }

    /// Whether replacing it would lose anything.
    pub fn is_worth_keeping(&self) -> bool {
        (self.is_unfinished() && self.run.is_played) || self.run.trial.is_some()
    }
}

/// The saves of a game. They share a file, so that one atomic write can swap them.
#[derive(Serialize, Deserialize)]
#[serde(bound = "G: Game")]
pub(super) struct Saves<G> {
    pub current: Option<Save<G>>,
    pub previous: Option<Save<G>>,
    /// Unfinished games from before `previous`, oldest first. Each moves up when that place is free.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    older: Vec<Save<G>>,
}

impl<G> Default for Saves<G> {
    fn default() -> Self {
        Self { current: None, previous: None, older: Vec::new() }
    }
}

impl<G: Game> Document for Saves<G> {
    fn check(&self) -> Result<(), String> {
        self.current.iter().chain(&self.previous).chain(&self.older).try_for_each(|save| save.state.check())
    }
}

impl<G: Game> Saves<G> {
    fn file() -> String {
        format!("saves/{}.json", G::DESCRIPTOR.id)
    }

    pub fn load(store: &mut Store) -> Self {
        store.load(&Self::file()).unwrap_or_default()
    }

    pub fn update<R>(store: &mut Store, change: impl FnOnce(&mut Self) -> R) -> R {
        store.update(&Self::file(), change)
    }

    /// Makes `save` the current one. Says whether that pushed somebody's unfinished game to `previous`.
    pub fn put(&mut self, save: Save<G>) -> bool {
        let writer = save.writer;
        let Some(old) = self.current.replace(save).filter(|old| old.writer != writer) else { return false };
        let is_worth_keeping = old.is_worth_keeping();
        let is_reviewed =
            G::IS_REVIEWED && old.run.is_played && !self.previous.as_ref().is_some_and(Save::can_be_continued);
        if is_worth_keeping || is_reviewed {
            self.older.extend(self.previous.replace(old).filter(Save::can_be_continued));
            // Two windows push each other aside at every turn, and only the latest of each is worth keeping.
            self.older.retain(|older| older.writer != writer);
            while self.older.len() > MOST_OLDER {
                self.older.remove(self.least_missed());
            }
        }
        is_worth_keeping
    }

    /// The index in `older` of the shortest of many tries at one mode, so that retries leave other games be, or else of the oldest.
    fn least_missed(&self) -> usize {
        let is_a_retry =
            |save: &Save<G>| self.replaced().filter(|other| other.run.is_same_mode(&save.run)).count() >= MANY_TRIES;
        let retries = self.older.iter().enumerate().filter(|&(_, save)| is_a_retry(save));
        retries.min_by_key(|(_, save)| save.run.ticks).map_or(0, |(index, _)| index)
    }

    /// The games that were replaced, from the latest.
    pub fn replaced(&self) -> impl Iterator<Item = &Save<G>> {
        self.previous.iter().chain(self.older.iter().rev())
    }

    /// Takes out the latest of the replaced games that is wanted.
    pub fn take_replaced(&mut self, is_wanted: impl Fn(&Save<G>) -> bool) -> Option<Save<G>> {
        self.older.extend(self.previous.take());
        let taken = self.older.iter().rposition(is_wanted).map(|index| self.older.remove(index));
        self.previous = self.older.pop();
        taken
    }
}

/// A command that unranks each run whose game `is_affected`, whether in play or saved.
pub fn unrank_runs<G: Game>(
    reason: Unranked,
    is_affected: impl Fn(&G) -> bool + Send + 'static,
) -> impl Command<Out = ()> {
    move |world: &mut World| {
        if world.get_resource::<Playing<G>>().is_some_and(|game| is_affected(game)) {
            world.resource_mut::<Session>().run.unrank(reason);
        }
        Saves::<G>::update(&mut world.resource_mut::<Disk>().now(), |Saves { current, previous, older }| {
            let saves = current.iter_mut().chain(previous).chain(older);
            saves.filter(|save| is_affected(&save.state)).for_each(|save| save.run.unrank(reason));
        });
    }
}

/// What has been written of the game in play.
#[derive(Resource)]
pub(super) struct Autosave<G> {
    written: Save<G>,
    /// Play time since then.
    age: Duration,
    is_due: bool,
}

impl<G: Game> Autosave<G> {
    pub fn new(written: Save<G>) -> Self {
        Self { written, age: Duration::ZERO, is_due: false }
    }

    /// Queues a write, unless nothing has changed since the last.
    pub fn write(&mut self, run: &Run, state: &G, disk: &mut Disk) {
        if (run, state) != (&self.written.run, &self.written.state) {
            let save = Save { writer: self.written.writer, run: run.clone(), state: state.clone() };
            self.written = save.clone();
            disk.later(|store| {
                if Saves::update(store, |saves| saves.put(save)) {
                    store.report(Trouble::PlayedElsewhere);
                }
            });
        }
        (self.age, self.is_due) = (Duration::ZERO, false);
    }
}

pub(super) fn autosave<G: Game>(
    (game, session, clock): (Res<Playing<G>>, Res<Session>, Res<Clock>),
    (mut happened, mut exits): (MessageReader<Happened<G>>, MessageReader<AppExit>),
    (mut autosave, mut disk, mut rest): (ResMut<Autosave<G>>, ResMut<Disk>, ResMut<Rest>),
) {
    let took_a_turn = happened.read().count() > 0 && G::DESCRIPTOR.pace == Pace::Turns;
    let stands_still = clock.halt().is_some() || game.is_waiting();
    let lost_its_rank = session.run.unranked != autosave.written.run.unranked;
    autosave.age += clock.real();
    autosave.is_due |= took_a_turn || stands_still || lost_its_rank || autosave.age >= REAL_TIME_INTERVAL;

    // Waiting for the disk folds the turns of a fast-forward into one write.
    if exits.read().count() > 0 || (autosave.is_due && !disk.is_busy()) {
        autosave.write(&session.run, &game, &mut disk);
    }
    if disk.is_busy() {
        rest.stay_awake();
    }
}
