//! Starting, resuming and leaving a game, and keeping it in tune with reloaded files.

use std::time::Duration;

use bevy::prelude::*;
use jiff::{Timestamp, civil::Date, tz::TimeZone};
use masume_content::Library;

use super::{
    Actions, Answers, ControlState, Descriptor, Game, GameCode, Happened, Lesson, Options, Outcome, Pace, Run,
    Unranked, daily_seed,
    run::{fingerprint, unique_number},
    saves::{Autosave, Save, Saves},
    step::Bot,
};
use crate::{
    Config,
    assets::Content,
    draw::{Banner, Framing},
    flow::Request,
    input::{Control, controls},
    look::Look,
    notice::Notice,
    overlay::Overlays,
    settings::Settings,
    store::Disk,
    ui::SidePanel,
};

/// Random seeds stay below this, to keep game codes short.
const SEEDS: u64 = 100_000_000;
/// How long a continued real-time game stands still, unless a control is pressed.
const GET_READY: Duration = Duration::from_millis(1500);

/// The state of the game in play. Only the shell changes it, by [`Actions`] and ticks.
#[derive(Resource, Deref)]
pub struct Playing<G: Game>(pub(super) G);

/// What the shell knows of the game in play, whichever game that is.
#[derive(Resource)]
pub struct Session {
    /// Which game it is.
    pub descriptor: Descriptor,
    /// This play-through.
    pub run: Run,
    /// How it ended, once it has.
    pub ending: Option<Ending>,
    /// Whether the player has frozen time.
    pub is_frozen: bool,
    /// Whether reloaded files hold a change that only a restart can bring in.
    pub needs_restart: bool,
    /// Whether there is a replaced game to go back to.
    pub has_previous: bool,
    /// Whether there are more behind that one.
    pub(crate) has_older: bool,
    /// The game's controls that have a use in this mode.
    pub controls: Vec<(Control, ControlState)>,
    pub(crate) lessons_for_state: Option<fn(&Look) -> Vec<Lesson>>,
    /// Whether this mode ends in a result that can be ranked.
    pub has_records: bool,
    /// What is left of the wait after it was continued.
    pub(crate) until_resumed: Duration,
    /// The fingerprint of a new game from the files as last seen.
    rules_in_files: u32,
}

/// A finished game.
#[derive(Clone, Debug, PartialEq)]
pub struct Ending {
    /// What the game said.
    pub outcome: Outcome,
    /// The result's place in its top ten, from 1.
    pub rank: Option<usize>,
    /// The options of the game that comes after it.
    pub sequel: Option<Options>,
    /// Seconds since the end.
    pub age: f32,
    /// Whether the game's own panel has its place for now.
    pub is_set_aside: bool,
}

impl Ending {
    /// Whether the last move has had its moment.
    pub(super) fn is_due(&self) -> bool {
        self.age >= 1.1
    }

    /// Whether the result has been on show for long enough that a key can be meant for it.
    pub(crate) fn has_been_seen(&self) -> bool {
        self.age >= 1.7
    }
}

impl Session {
    /// Why this run will have no rank, if its mode has ranks at all.
    pub fn unranked(&self) -> Option<Unranked> {
        self.run.unranked.filter(|_| self.has_records)
    }
    /// What the shell is offering for now, with the control that accepts it.
    pub(crate) fn offer(&self) -> Option<(Control, Request)> {
        if self.needs_restart {
            Some((controls::RESTART, Request::Restart))
        } else {
            (self.run.has_replaced_a_game && !self.run.is_played)
                .then_some((controls::PREVIOUS, Request::Previous(self.descriptor.id)))
        }
    }

    /// The ending, while the result is on show.
    pub fn result(&self) -> Option<&Ending> {
        self.ending.as_ref().filter(|ending| ending.is_due() && !ending.is_set_aside)
    }
}

/// How a game is entered.
pub(crate) enum Beginning {
    Continue,
    /// The replaced game whose run has this id, or else the latest.
    Replaced(Option<u64>),
    Daily,
    New {
        options: Options,
        seed: Option<u64>,
    },
    Repeat(Run),
    Code(GameCode),
}

pub(super) fn begin<G: Game>(world: &mut World, beginning: Beginning) {
    let remembered = world.resource::<Settings>().options_of(G::DESCRIPTOR.id);
    let is_demo = world.resource::<Config>().demo;
    let today = Timestamp::now().to_zoned_datetime(TimeZone::UTC).date();
    let writer = unique_number();

    let (save, was_resumed, set_aside) = world.resource_scope(|world, mut disk: Mut<Disk>| {
        let content = world.resource::<Content>();
        Saves::<G>::update(&mut disk.now(), |saves| {
            let resumed = if is_demo { None } else { take_resumable(saves, &beginning, today) };
            let was_resumed = resumed.is_some();
            let (mut run, state) =
                resumed.map_or_else(|| start(content, &beginning, remembered, today), |save| (save.run, save.state));
            let is_in_the_way =
                |old: &Save<G>| old.is_worth_keeping() || (old.is_unfinished() && old.run.has_replaced_a_game);
            run.has_replaced_a_game |= !was_resumed && !is_demo && saves.current.as_ref().is_some_and(is_in_the_way);
            let save = Save { writer, run, state };
            saves.put(save.clone());
            (save, was_resumed, if is_demo { 0 } else { saves.replaced().count() })
        })
    });

    let rules_in_files = fingerprint(&fresh::<G>(world.resource::<Content>(), &save.run));
    if was_resumed {
        info!("resumed {}", G::DESCRIPTOR.id);
    }
    if matches!(&beginning, Beginning::Code(code) if code.rules != rules_in_files as u16) {
        world.write_message(Notice::warning("notice-other-rules"));
    }
    let needs_a_moment = was_resumed && G::DESCRIPTOR.pace == Pace::RealTime && !save.state.is_waiting();
    if needs_a_moment {
        let colour = world.resource::<Look>().accent_of(G::DESCRIPTOR.id);
        world.write_message(Banner { phrase: "banner-get-ready".into(), at: Vec2::ZERO, colour });
    }
    world.insert_resource(Session {
        descriptor: G::DESCRIPTOR,
        run: save.run.clone(),
        ending: None,
        is_frozen: false,
        needs_restart: false,
        has_previous: set_aside > 0,
        has_older: set_aside > 1,
        until_resumed: if needs_a_moment { GET_READY } else { Duration::ZERO },
        controls: Vec::new(),
        lessons_for_state: None,
        has_records: G::DESCRIPTOR.is_scored
            && (!save.state.has_person() || save.state.table(&save.run.options).is_some()),
        rules_in_files,
    });
    world.insert_resource(Playing(save.state.clone()));
    world.insert_resource(Autosave::new(save));
    world.insert_resource(Actions::<G>::default());
    world.insert_resource(Bot::<G>(default()));
}

pub(super) fn end<G: Game>(world: &mut World) {
    let parts = (
        world.remove_resource::<Session>(),
        world.remove_resource::<Playing<G>>(),
        world.remove_resource::<Autosave<G>>(),
    );
    if let (Some(session), Some(game), Some(mut autosave)) = parts {
        autosave.write(&session.run, &game, &mut world.resource_mut::<Disk>());
    }
    world.remove_resource::<Actions<G>>();
    world.remove_resource::<Bot<G>>();
    world.resource_mut::<Messages<Happened<G>>>().clear();
    world.resource_mut::<Overlays>().clear();
    world.insert_resource(Framing::default());
    world.insert_resource(SidePanel::default());
}

fn take_resumable<G: Game>(saves: &mut Saves<G>, beginning: &Beginning, today: Date) -> Option<Save<G>> {
    let is_todays = |save: &Save<G>| save.is_unfinished() && save.run.daily == Some(today);
    match beginning {
        Beginning::Continue => saves.current.take_if(|save| save.can_be_continued()),
        Beginning::Replaced(run) => saves
            .take_replaced(|save| run.is_none_or(|id| id == save.run.id))
            .or_else(|| saves.current.take_if(|save| save.can_be_continued())),
        Beginning::Daily => saves.current.take_if(|save| is_todays(save)).or_else(|| saves.take_replaced(is_todays)),
        Beginning::New { .. } | Beginning::Repeat(_) | Beginning::Code(_) => None,
    }
}

fn start<G: Game>(library: &Library, beginning: &Beginning, remembered: Options, today: Date) -> (Run, G) {
    let random_seed = unique_number() % SEEDS;
    let (wanted, seed, daily) = match beginning {
        Beginning::Continue | Beginning::Replaced(_) => (remembered, random_seed, None),
        Beginning::New { options, seed } => (options.clone(), seed.unwrap_or(random_seed), None),
        Beginning::Repeat(run) => (run.options.clone(), run.seed, run.daily),
        Beginning::Daily => (Options::default(), daily_seed(G::DESCRIPTOR.id, today), Some(today)),
        Beginning::Code(code) => (code.answers(G::questions, library.files()).options(), code.seed, None),
    };
    // A daily challenge is the same for everyone, so it ignores overrides.
    let files = if daily.is_some() { library.builtin() } else { library.files() };
    let answers = Answers::nearest(G::questions, files, &wanted);
    let options = answers.options();
    let state = G::start(&options, seed, files);

    let mut run = Run {
        id: unique_number(),
        options,
        seed,
        code: code_of(&state, &answers, seed),
        daily,
        ticks: 0,
        is_played: false,
        has_replaced_a_game: false,
        unranked: None,
        is_recorded: false,
        trial: None,
    };
    // What an overlay showed still holds in a game with the same seed.
    if matches!(beginning, Beginning::Repeat(old) if old.unranked == Some(Unranked::Overlay)) {
        run.unrank(Unranked::Overlay);
    }
    if !state.has_person() {
        run.unrank(Unranked::NoPerson);
    }
    if !has_builtin_rules(library, &run, &state) {
        run.unrank(Unranked::Rules);
    }
    (run, state)
}

fn code_of<G: Game>(state: &G, answers: &Answers, seed: u64) -> String {
    GameCode { game: G::DESCRIPTOR.id.to_owned(), tags: answers.tags(), seed, rules: fingerprint(state) as u16 }
        .to_string()
}

/// Keeps the code, and what a restart gives, true of a game whose options or seed were changed within it.
pub(super) fn follow_origin<G: Game>(game: Res<Playing<G>>, content: Res<Content>, mut session: ResMut<Session>) {
    let run = &mut session.run;
    if let Some((options, seed)) = game.origin().filter(|(options, seed)| (options, *seed) != (&run.options, run.seed))
    {
        run.code = code_of(&game.0, &Answers::nearest(G::questions, content.files(), &options), seed);
        (run.options, run.seed) = (options, seed);
    }
}

/// The game that restarting `run` would give now.
fn fresh<G: Game>(library: &Library, run: &Run) -> G {
    let files = if run.daily.is_some() { library.builtin() } else { library.files() };
    G::start(&Answers::nearest(G::questions, files, &run.options).options(), run.seed, files)
}

/// What was made in an editor counts too. It never changes, and has its own tables of records.
fn has_builtin_rules<G: Game>(library: &Library, run: &Run, state: &G) -> bool {
    let files = library.without_overrides();
    let options = Answers::nearest(G::questions, &files, &run.options).options();
    options == run.options && fingerprint(&G::start(&options, run.seed, &files)) == fingerprint(state)
}

/// Brings reloaded rule values into the running game. A save keeps its own values until a file really changes.
pub(super) fn retune<G: Game>(
    content: Res<Content>,
    (mut game, mut session): (ResMut<Playing<G>>, ResMut<Session>),
    mut notices: MessageWriter<Notice>,
) {
    let fresh = fresh::<G>(&content, &session.run);
    let rules = fingerprint(&fresh);
    if std::mem::replace(&mut session.rules_in_files, rules) == rules || game.outcome().is_some() {
        return;
    }
    let before = fingerprint(&game.0);
    game.0.retune(&fresh);
    if fingerprint(&game.0) != before && !has_builtin_rules(&content, &session.run, &game.0) {
        session.run.unrank(Unranked::Rules);
    }
    session.needs_restart = fingerprint(&game.0) != rules;
    if session.needs_restart {
        notices.write(Notice::info("notice-restart"));
    }
}
