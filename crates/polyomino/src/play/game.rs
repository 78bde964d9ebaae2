//! The battler as the shell sees it.

use masume_shell::prelude::*;
use serde::Serialize;

use super::{controls, layers, options, pictures};
use crate::{
    assets,
    rules::{Action, Battle, Bot, Event, Phase, Polyomino, Zen},
};

/// A round of Zen with this score counts as a win.
const ZEN_WINNING_SCORE: u32 = 950;

impl Game for Polyomino {
    const DESCRIPTOR: Descriptor = Descriptor {
        id: "polyomino",
        pace: Pace::RealTime,
        is_scored: true,
        controls: &controls::ALL,
        layers: &layers::LAYERS,
        preview_ticks: 4000,
    };

    type Action = Action;
    type Event = Event;
    type Bot = Bot;

    fn pack() -> Pack {
        assets::pack()
    }

    fn questions(files: &Files, answered: &Options) -> Vec<Question> {
        options::questions(files, answered)
    }

    fn start(options: &Options, seed: u64, files: &Files) -> Self {
        options::start(options, seed, files)
    }

    fn act(&mut self, action: Action, events: &mut Vec<Event>) {
        Polyomino::act(self, action, events);
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        if let Self::Battle(battle) = self {
            battle.tick(events);
        }
    }

    fn is_waiting(&self) -> bool {
        self.battle().is_none_or(Battle::is_waiting)
    }

    fn bot(&self, bot: &mut Bot) -> Option<Action> {
        bot.next(self)
    }

    fn outcome(&self) -> Option<Outcome> {
        match self {
            Self::Battle(battle) => battle_outcome(battle),
            Self::Zen(zen) => zen.is_over().then(|| zen_outcome(zen)),
            Self::Editor(_) => None,
        }
    }

    fn rule_values(&self) -> impl Serialize {
        match self {
            Self::Battle(battle) => (Some(battle.numbers()), Some(battle.boss().whole())),
            Self::Zen(zen) => (Some(zen.numbers()), None),
            Self::Editor(_) => (None, None),
        }
    }

    fn retune(&mut self, fresh: &Self) {
        match (self, fresh) {
            (Self::Battle(battle), Self::Battle(fresh)) => battle.retune(fresh),
            (Self::Zen(zen), Self::Zen(fresh)) => zen.retune(fresh),
            _ => {}
        }
    }

    fn check(&self) -> Result<(), String> {
        Polyomino::check(self)
    }

    fn unranked_by(event: &Event) -> Option<Unranked> {
        (*event == Event::Hinted).then_some(Unranked::Hint)
    }

    fn control_state(&self, control: Control) -> Option<ControlState> {
        controls::state_of(self, control)
    }

    fn table(&self, options: &Options) -> Option<String> {
        options::table(options)
    }

    fn table_name(table: &str) -> Phrase {
        options::table_name(table)
    }

    fn sequel(&self, options: &Options, files: &Files) -> Option<Options> {
        self.battle().filter(|battle| *battle.phase() == Phase::Won).and_then(|_| options::next_boss(options, files))
    }

    fn preview(&self, look: &Look) -> Sketch {
        pictures::preview(self, look)
    }

    fn mode_with_own_help(options: &Options) -> Option<&'static str> {
        [options::ZEN, options::EDITOR].into_iter().find(|&mode| mode == options::mode_of(options))
    }

    fn lessons(options: &Options, look: &Look) -> Vec<Lesson> {
        pictures::lessons(options, look)
    }
}

fn battle_outcome(battle: &Battle) -> Option<Outcome> {
    let (verdict, headline) = match battle.phase() {
        Phase::Won => (Verdict::Won, "polyomino-won"),
        Phase::Lost => (Verdict::Lost, "polyomino-lost"),
        _ => return None,
    };
    let tally = battle.tally();
    let standings = vec![
        Standing::new("polyomino-tally-score", tally.score),
        Standing::new("polyomino-tally-time", Phrase::clock(tally.ticks)),
        Standing::new("polyomino-tally-perfect", tally.perfect_stamps),
        Standing::new("polyomino-tally-run", tally.longest_run),
    ];
    Some(Outcome { verdict, headline: headline.into(), score: tally.score.into(), standings })
}

fn zen_outcome(zen: &Zen) -> Outcome {
    let matched = zen.results().iter().filter(|(own, best)| own >= best).count();
    Outcome {
        verdict: if zen.score() >= ZEN_WINNING_SCORE { Verdict::Won } else { Verdict::Lost },
        headline: if matched == Zen::MINIONS { "polyomino-zen-flawless" } else { "polyomino-zen-done" }.into(),
        score: zen.score().into(),
        standings: vec![
            Standing::new("polyomino-tally-score", format!("{} / 1000", zen.score())),
            Standing::new("polyomino-tally-target", ZEN_WINNING_SCORE),
            Standing::new("polyomino-tally-matched", format!("{matched} / {}", Zen::MINIONS)),
        ],
    }
}
