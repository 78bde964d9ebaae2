//! The six-ball puzzle as the shell sees it.

use masume_shell::prelude::*;
use serde::Serialize;

use super::{controls, layers, options, pictures};
use crate::{
    assets,
    rules::{Action, Bot, Event, Mode, Phase, Sixball, Tally},
};

impl Game for Sixball {
    const DESCRIPTOR: Descriptor = Descriptor {
        id: "sixball",
        pace: Pace::RealTime,
        is_scored: true,
        controls: &controls::ALL,
        layers: &layers::LAYERS,
        preview_ticks: 2400,
    };

    type Action = Action;
    /// The number of a well, and what happened in it.
    type Event = (usize, Event);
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

    fn act(&mut self, action: Action, events: &mut Vec<Self::Event>) {
        Sixball::act(self, action, events);
    }

    fn tick(&mut self, events: &mut Vec<Self::Event>) {
        Sixball::tick(self, events);
    }

    fn is_waiting(&self) -> bool {
        match &self.mode {
            Mode::Puzzle(puzzle) => puzzle.is_solved() || puzzle.is_failed() || puzzle.well().is_holding_still(),
            _ => self.is_over(),
        }
    }

    fn bot(&self, bot: &mut Bot) -> Option<Action> {
        bot.next(self)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.is_over().then(|| outcome(self))
    }

    fn rule_values(&self) -> impl Serialize {
        match &self.mode {
            Mode::Endless(_) => (self.tuning, None, None),
            Mode::Versus(versus) => (self.tuning, versus.rival().map(|rival| rival.style), None),
            Mode::Puzzle(puzzle) => (self.tuning, None, Some(puzzle.problem())),
        }
    }

    fn retune(&mut self, fresh: &Self) {
        Sixball::retune(self, fresh);
    }

    fn check(&self) -> Result<(), String> {
        Sixball::check(self)
    }

    fn unranked_by((_, event): &Self::Event) -> Option<Unranked> {
        (*event == Event::Undone).then_some(Unranked::Undo)
    }

    fn control_state(&self, control: Control) -> Option<ControlState> {
        controls::state_of(self, control)
    }

    fn table(&self, options: &Options) -> Option<String> {
        Some(options::table(options))
    }

    fn table_name(table: &str) -> Phrase {
        options::table_name(table)
    }

    fn sequel(&self, options: &Options, files: &Files) -> Option<Options> {
        options::next_puzzle(options, files)
    }

    fn preview(&self, look: &Look) -> Sketch {
        pictures::preview(self, look)
    }

    fn lessons(_: &Options, look: &Look) -> Vec<Lesson> {
        pictures::lessons(look)
    }
}

fn outcome(game: &Sixball) -> Outcome {
    let loser = game.wells().iter().position(|well| *well.phase() == Phase::Lost);
    // Between two people, the result is the winner's.
    let own = if game.people() == 2 { loser.map_or(0, |loser| 1 - loser) } else { 0 };
    let tally = game.wells()[own].tally();
    let (verdict, headline, first_line) = match &game.mode {
        Mode::Endless(_) => (Verdict::Lost, "sixball-over".into(), Standing::new("sixball-level", game.level().0)),
        Mode::Puzzle(_) => (Verdict::Won, "sixball-solved".into(), Standing::new("sixball-pieces", tally.pieces)),
        Mode::Versus(versus) => {
            let (verdict, headline) = match (game.people(), loser) {
                (2, _) => (Verdict::Won, Phrase::new("sixball-player-wins").with("number", own + 1)),
                (_, Some(0)) => (Verdict::Lost, "sixball-you-lose".into()),
                _ => (Verdict::Won, "sixball-you-win".into()),
            };
            (verdict, headline, Standing::new("sixball-rounds", format!("{} – {}", versus.wins()[0], versus.wins()[1])))
        }
    };
    let of_each_well = |name: &str, count: fn(Tally) -> u32| {
        let counts: Vec<_> = game.wells().iter().map(|well| count(well.tally()).to_string()).collect();
        Standing::new(Phrase::new(name.to_owned()), counts.join(" – "))
    };
    let standings = vec![
        first_line,
        of_each_well("sixball-score-label", |tally| tally.score),
        of_each_well("sixball-shapes", |tally| tally.shapes),
        of_each_well("sixball-longest-chain", |tally| tally.longest_chain.into()),
    ];
    Outcome { verdict, headline, score: tally.score.into(), standings }
}
