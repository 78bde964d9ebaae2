//! The games of an app, with their types erased so that the shell can serve them all.

use bevy::prelude::*;
use masume_content::Files;
use serde_json::Value;

use super::{
    Actions, Answers, Beginning, CodeError, Descriptor, Game, GameCode, Happened, Lesson, Options, Playing, Run,
    options::Questions,
    play_by_bot,
    saves::{self, Saves},
    session, step,
};
use crate::{
    GameSystems,
    assets::{Content, pack_of},
    draw::Sketch,
    look::Look,
    records::DAILY_TABLE,
    store::{Store, WriteSystems},
    text::Phrase,
};

/// The seed of the game that the launcher shows when there is none to continue.
const PREVIEW_SEED: u64 = 1;

/// Adds games to an app that has the [`ShellPlugin`](crate::ShellPlugin).
pub trait AddGame {
    /// Gives `G` set-up, pause, restart, saves, help, records and results.
    fn add_game<G: Game>(&mut self) -> &mut Self;
}

impl AddGame for App {
    fn add_game<G: Game>(&mut self) -> &mut Self {
        self.world_mut().resource_mut::<Content>().add(pack_of::<G>());
        self.world_mut().resource_mut::<Games>().0.push(Entry::of::<G>());
        self.add_message::<Happened<G>>().add_systems(
            Update,
            (
                session::retune::<G>.run_if(resource_changed::<Content>),
                step::step::<G>,
                session::follow_origin::<G>,
                step::conclude::<G>,
            )
                .chain()
                .in_set(GameSystems::Step)
                .run_if(resource_exists::<Playing<G>>),
        );
        self.add_systems(Last, saves::autosave::<G>.in_set(WriteSystems).run_if(resource_exists::<Playing<G>>))
    }
}

/// The games that have been added, in order.
#[derive(Resource, Default, Deref)]
pub struct Games(Vec<Entry>);

impl Games {
    /// The game with this id.
    pub fn get(&self, id: &str) -> Option<&Entry> {
        self.0.iter().find(|entry| entry.descriptor.id == id)
    }
}

/// What the launcher shows of a game.
#[derive(Clone, Debug)]
pub struct Summary {
    /// The saved game if there is one to continue, or else one that the bot has played a while.
    pub picture: Sketch,
    /// Whether there is a game to continue.
    pub can_continue: bool,
    /// Whether any game that was set aside can be continued.
    pub has_earlier: bool,
}

/// One game, for code that does not know its type.
#[derive(Clone, Copy)]
pub struct Entry {
    /// Its fixed facts.
    pub descriptor: Descriptor,
    /// Its asset files.
    pub pack: fn() -> masume_content::Pack,
    /// What the launcher shows of it.
    pub summary: fn(&mut Store, &Files, &Look) -> Summary,
    /// Lets the bot play the game in progress as far as the launcher's picture shows, at once.
    pub skip_to_mid_play: fn(&mut World),
    pub(crate) questions: Questions,
    /// A picture of the game that some options start, and the id of its table of records.
    pub(crate) opening: fn(&Options, &Files, &Look) -> (Sketch, Option<String>),
    pub(crate) lessons: fn(&Options, &Look) -> Vec<Lesson>,
    pub(crate) mode_with_own_help: fn(&Options) -> Option<&'static str>,
    table_name: fn(&str) -> Phrase,
    pub(crate) begin: fn(&mut World, Beginning),
    pub(crate) end: fn(&mut World),
    /// The games that were set aside, from the latest, each with its picture.
    pub(crate) set_aside: fn(&mut Store, &Look) -> Vec<(Run, Sketch)>,
    /// Does [`Game::restart_within`], and says whether there was any.
    pub(crate) restart_within: fn(&mut World) -> bool,
    pub(crate) snapshot: fn(&World) -> Value,
    /// Puts the game in play into the state of a snapshot, if that is sound.
    pub(crate) restore: fn(&mut World, &Value),
}

impl Entry {
    /// The entry of `G`.
    pub const fn of<G: Game>() -> Self {
        Self {
            descriptor: G::DESCRIPTOR,
            pack: pack_of::<G>,
            summary: summary::<G>,
            skip_to_mid_play: |world| {
                let game = &mut world.resource_mut::<Playing<G>>().0;
                *game = play_by_bot(game.clone(), G::DESCRIPTOR.preview_ticks);
            },
            questions: G::questions,
            opening: |options, files, look| {
                let game = G::start(options, PREVIEW_SEED, files);
                (game.preview(look), game.table(options).filter(|_| G::DESCRIPTOR.is_scored && game.has_person()))
            },
            lessons: G::lessons,
            mode_with_own_help: G::mode_with_own_help,
            table_name: G::table_name,
            begin: session::begin::<G>,
            end: session::end::<G>,
            set_aside: |store, look| {
                Saves::<G>::load(store).replaced().map(|save| (save.run.clone(), save.state.preview(look))).collect()
            },
            restart_within: |world| {
                let action = world.resource::<Playing<G>>().restart_within();
                action.map(|action| world.resource_mut::<Actions<G>>().push_unplayed(action)).is_some()
            },
            snapshot: |world| serde_json::to_value(&world.resource::<Playing<G>>().0).unwrap_or_default(),
            restore: |world, snapshot| {
                if let Some(state) = G::deserialize(snapshot).ok().filter(|state| state.check().is_ok()) {
                    world.resource_mut::<Playing<G>>().0 = state;
                }
            },
        }
    }

    /// What its table of records with the id `table` is called.
    pub fn name_of_table(&self, table: &str) -> Phrase {
        if table == DAILY_TABLE { Phrase::new("menu-daily") } else { (self.table_name)(table) }
    }
}

fn summary<G: Game>(store: &mut Store, files: &Files, look: &Look) -> Summary {
    let saves = Saves::<G>::load(store);
    let has_earlier = saves.replaced().any(saves::Save::can_be_continued);
    let saved = saves.current.filter(saves::Save::can_be_continued).map(|save| save.state);
    let can_continue = saved.is_some();
    let shown = saved.unwrap_or_else(|| {
        let options = Answers::nearest(G::questions, files, &Options::default()).options();
        play_by_bot(G::start(&options, PREVIEW_SEED, files), G::DESCRIPTOR.preview_ticks)
    });
    Summary { picture: shown.preview(look), can_continue, has_earlier }
}

impl GameCode {
    /// Reads `text` as the code of one of `games`, with options that are all in `files`.
    pub fn read(text: &str, games: &[Entry], files: &Files) -> Result<Self, CodeError> {
        let code: Self = text.parse()?;
        let entry = games.iter().find(|entry| entry.descriptor.id == code.game);
        let known =
            code.answers(entry.ok_or_else(|| CodeError::UnknownGame(code.game.clone()))?.questions, files).tags();
        match code.tags.iter().enumerate().find(|&(index, tag)| known.get(index) != Some(tag)) {
            Some((_, tag)) => Err(CodeError::UnknownOption(tag.clone())),
            None => Ok(code),
        }
    }
}
