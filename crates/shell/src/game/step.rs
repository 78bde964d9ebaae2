//! Steps the rules by actions and ticks, and sees a game to its end.

use bevy::prelude::*;

use super::{Answers, ControlState, Ending, Game, Outcome, Playing, Session, Unranked, Verdict};
use crate::{
    Config,
    assets::Content,
    clock::{Clock, Halt},
    flow::Request,
    input::{Control, controls::BACK_TO_EDITOR},
    records::{DAILY_TABLE, Record, Records, Table},
    rest::Rest,
    settings::Settings,
    sound::Cue,
    store::Disk,
    ui::SidePanel,
};

/// How long a demo shows a result before it plays again.
const DEMO_RESULT_SECONDS: f32 = 6.0;

/// Actions, which the rules take in order in this same frame.
#[derive(Resource)]
pub struct Actions<G: Game> {
    queued: Vec<G::Action>,
    is_any_by_a_person: bool,
}

impl<G: Game> Actions<G> {
    /// Whether any are waiting for the rules to take them.
    pub fn is_pending(&self) -> bool {
        !self.queued.is_empty()
    }

    /// Queues a person's action.
    pub fn push(&mut self, action: G::Action) {
        self.queued.push(action);
        self.is_any_by_a_person = true;
    }

    /// Queues an action that leaves a new run as little worth keeping as it was: a computer's answer, or a mere look.
    pub fn push_unplayed(&mut self, action: G::Action) {
        self.queued.push(action);
    }
}

impl<G: Game> Default for Actions<G> {
    fn default() -> Self {
        Self { queued: Vec::new(), is_any_by_a_person: false }
    }
}

/// An event from the rules.
#[derive(Message, Deref)]
pub struct Happened<G: Game>(pub G::Event);

#[derive(Resource)]
pub(super) struct Bot<G: Game>(pub G::Bot);

/// Lets the bot play as a person would, with saves and records. Tests use it.
#[derive(Resource, Default)]
pub(crate) struct Autopilot(pub bool);

/// One tick of the bot's play. Says whether the bot acted.
fn tick_with_bot<G: Game>(game: &mut G, bot: &mut G::Bot, events: &mut Vec<G::Event>) -> bool {
    let acted = game.bot(bot).map(|action| game.act(action, events)).is_some();
    game.tick(events);
    acted
}

/// Lets the bot play `game` for so many ticks, or to the end, with no engine.
pub(crate) fn play_by_bot<G: Game>(mut game: G, ticks: u64) -> G {
    let mut bot = G::Bot::default();
    for _ in 0..ticks {
        if game.outcome().is_some() {
            break;
        }
        tick_with_bot(&mut game, &mut bot, &mut Vec::new());
    }
    game
}

pub(super) fn step<G: Game>(
    (clock, config, autopilot): (Res<Clock>, Res<Config>, Res<Autopilot>),
    (mut game, mut bot, mut actions): (ResMut<Playing<G>>, ResMut<Bot<G>>, ResMut<Actions<G>>),
    (mut session, mut rest): (ResMut<Session>, ResMut<Rest>),
    mut happened: MessageWriter<Happened<G>>,
) {
    let mut events = Vec::new();
    // In a frozen game, actions wait for the next step.
    if clock.halt() != Some(Halt::Frozen) || clock.ticks() > 0 {
        actions.queued.drain(..).for_each(|action| game.0.act(action, &mut events));
        session.run.is_played |= std::mem::take(&mut actions.is_any_by_a_person);
    }
    let has_bot = config.demo || autopilot.0;
    let goes_on = |game: &G| if has_bot { game.outcome().is_none() } else { !game.is_waiting() };
    for _ in 0..clock.ticks() {
        if !goes_on(&game) {
            break;
        }
        if has_bot {
            session.run.is_played |= tick_with_bot(&mut game.0, &mut bot.0, &mut events);
        } else {
            game.0.tick(&mut events);
        }
        session.run.ticks = session.run.ticks.saturating_add(1);
    }
    if goes_on(&game) && clock.halt().is_none() {
        rest.stay_awake();
    }

    if let Some(reason) = events.iter().find_map(G::unranked_by).or(config.demo.then_some(Unranked::NoPerson)) {
        session.run.unrank(reason);
    }
    let is_trial = session.run.trial.is_some();
    let state_of = |control: Control| match control.id == BACK_TO_EDITOR.id {
        true => is_trial.then_some(ControlState { label: "menu-editor", is_ready: true }),
        false => game.control_state(control),
    };
    session.controls =
        G::DESCRIPTOR.controls.iter().filter_map(|&control| Some((control, state_of(control)?))).collect();
    session.lessons_for_state = game.lessons_for_state();
    happened.write_batch(events.into_iter().map(Happened));
}

pub(super) fn conclude<G: Game>(
    (game, clock, config, mut settings): (Res<Playing<G>>, Res<Clock>, Res<Config>, ResMut<Settings>),
    (content, panel): (Res<Content>, Res<SidePanel>),
    (mut session, mut disk, mut rest): (ResMut<Session>, ResMut<Disk>, ResMut<Rest>),
    (mut cues, mut requests): (MessageWriter<Cue>, MessageWriter<Request>),
) {
    let Some(outcome) = game.outcome() else {
        return session.ending = None;
    };
    let was_due = session.ending.as_ref().is_some_and(Ending::is_due);
    let mut ending = session.ending.take().unwrap_or_else(|| {
        let rank = record(&game.0, &outcome, &mut session, &settings, &mut disk);
        let (run, id) = (&session.run, G::DESCRIPTOR.id);
        let sequel = game.sequel(&run.options, content.files());
        // Play in the launcher then goes on too, unless this game came from elsewhere, such as a code.
        let remembered = || Answers::nearest(G::questions, content.files(), &settings.options_of(id)).options();
        if let Some(next) = sequel.as_ref().filter(|_| !config.demo && remembered() == run.options) {
            settings.game_mut(id).options.merge(next);
        }
        Ending { outcome, rank, sequel, age: 0.0, is_set_aside: false }
    });
    ending.age += clock.real().as_secs_f32();
    ending.is_set_aside = panel.is_open;
    if config.demo && ending.age > DEMO_RESULT_SECONDS && clock.halt().is_none() {
        requests.write(Request::PlayAgain);
    }
    if !ending.has_been_seen() {
        rest.stay_awake();
    }
    let verdict = ending.outcome.verdict;
    session.ending = Some(ending);

    if !was_due {
        cues.write_batch(session.result().map(|_| Cue::new(if verdict == Verdict::Won { "win" } else { "lose" })));
    }
}

fn record<G: Game>(
    game: &G,
    outcome: &Outcome,
    session: &mut Session,
    settings: &Settings,
    disk: &mut Disk,
) -> Option<usize> {
    let run = &mut session.run;
    if !G::DESCRIPTOR.is_scored || run.unranked.is_some() {
        return None;
    }
    if std::mem::replace(&mut run.is_recorded, true) {
        let records = Records::load(&mut disk.now());
        let place_in = |(_, table): (_, &Table)| table.best.iter().position(|record| record.run == run.id);
        return records.of(G::DESCRIPTOR.id).find_map(place_in).map(|place| place + 1);
    }
    let table = if run.daily.is_some() { DAILY_TABLE.to_owned() } else { game.table(&run.options)? };
    let date = run.daily.unwrap_or_else(|| jiff::ZonedDateTime::now().date());
    let record = Record { name: settings.name.clone(), score: outcome.score, date, run: run.id };
    Records::add(&mut disk.now(), G::DESCRIPTOR.id, &table, record, outcome.verdict == Verdict::Won)
}
