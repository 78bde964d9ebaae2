//! The maze as the shell sees it.

use masume_shell::prelude::*;
use serde::Serialize;

use super::{controls, layers, options, pictures};
use crate::{
    assets,
    rules::{Action, Bot, Event, Job, Labyrinth},
};

impl Game for Labyrinth {
    const DESCRIPTOR: Descriptor = Descriptor {
        id: "maze",
        // Classic has a clock, which must not run while the player is in another window.
        pace: Pace::RealTime,
        is_scored: true,
        controls: &controls::ALL,
        layers: &layers::LAYERS,
        preview_ticks: 930,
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
        Labyrinth::act(self, action, events);
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        Labyrinth::tick(self, events);
    }

    fn is_waiting(&self) -> bool {
        Labyrinth::is_waiting(self)
    }

    fn bot(&self, bot: &mut Bot) -> Option<Action> {
        bot.next(self)
    }

    fn outcome(&self) -> Option<Outcome> {
        let (verdict, headline, score, mut standings) = match self {
            Self::Classic(classic) if self.is_over() => {
                let standings = vec![
                    Standing::new("maze-steps", classic.walk().steps()),
                    Standing::new("maze-shortest", classic.shortest()),
                    Standing::new("maze-time", Phrase::clock(classic.ticks())),
                    Standing::new("maze-par", Phrase::clock(classic.par_ticks())),
                ];
                (Verdict::Won, "maze-escaped", classic.score(), standings)
            }
            Self::Descent(descent) if self.is_over() => {
                let standings =
                    vec![Standing::new("maze-floors", descent.depth()), Standing::new("maze-steps", descent.steps())];
                (Verdict::Lost, "maze-dark", descent.score(), standings)
            }
            _ => return None,
        };
        let score = score.try_into().unwrap_or(i64::MAX);
        standings.insert(0, Standing::new("maze-points", score));
        Some(Outcome { verdict, headline: headline.into(), score, standings })
    }

    fn rule_values(&self) -> impl Serialize {
        match self {
            Self::Classic(classic) => (Some((classic.scoring(), classic.drawing())), None),
            Self::Descent(descent) => (None, Some(descent.tuning())),
            Self::Workshop(_) => (None, None),
        }
    }

    fn retune(&mut self, fresh: &Self) {
        Labyrinth::retune(self, fresh);
    }

    fn check(&self) -> Result<(), String> {
        Labyrinth::check(self)
    }

    fn control_state(&self, control: Control) -> Option<ControlState> {
        controls::state_of(self, control)
    }

    fn restart_within(&self) -> Option<Action> {
        matches!(self, Self::Workshop(workshop) if workshop.walk().is_some()).then_some(Action::Work(Job::WalkAgain))
    }

    fn table(&self, options: &Options) -> Option<String> {
        options::table(options)
    }

    fn table_name(table: &str) -> Phrase {
        options::table_name(table)
    }

    fn preview(&self, look: &Look) -> Sketch {
        pictures::preview(self, look)
    }

    fn mode_with_own_help(options: &Options) -> Option<&'static str> {
        [options::DESCENT, options::WORKSHOP].into_iter().find(|&mode| mode == options.get(options::MODE))
    }

    fn lessons(options: &Options, look: &Look) -> Vec<Lesson> {
        pictures::lessons(options, look)
    }
}
