//! Reversi as the shell sees it.

use masume_shell::prelude::*;
use serde::Serialize;

use super::{board::suit_of, input, layers, options, pictures, seats::name_of};
use crate::{
    assets,
    rules::{Action, Event, Phase, Player, Reversi, Seat},
};

/// Ticks that the bot takes over a person's move, so that a demo can be followed.
const BOT_TICKS: u16 = 45;

impl Game for Reversi {
    const DESCRIPTOR: Descriptor = Descriptor {
        id: "reversi",
        pace: Pace::Turns,
        is_scored: true,
        controls: &input::CONTROLS,
        layers: &layers::LAYERS,
        preview_ticks: 2900,
    };

    type Action = Action;
    type Event = Event;
    /// The ticks that it has waited.
    type Bot = u16;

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
        Reversi::act(self, action, events);
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        Reversi::tick(self, events);
    }

    fn is_waiting(&self) -> bool {
        matches!(self.phase(), Phase::Person | Phase::Over)
    }

    fn bot(&self, waited: &mut u16) -> Option<Action> {
        *waited = if self.phase() == Phase::Person { *waited % BOT_TICKS + 1 } else { 0 };
        (*waited == BOT_TICKS).then(|| self.sound_move().map(Action::Place))?
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.phase() == Phase::Over).then(|| outcome(self))
    }

    fn rule_values(&self) -> impl Serialize {
        (self.stage(), self.seats())
    }

    fn retune(&mut self, fresh: &Self) {
        Reversi::retune(self, fresh);
    }

    fn check(&self) -> Result<(), String> {
        Reversi::check(self)
    }

    fn unranked_by(event: &Event) -> Option<Unranked> {
        (*event == Event::Rewound).then_some(Unranked::Undo)
    }

    fn control_state(&self, control: Control) -> Option<ControlState> {
        let is_ready = match control {
            input::UNDO => self.can_undo(),
            input::REDO => self.can_redo(),
            controls::HURRY => self.phase() != Phase::Over,
            _ => true,
        };
        Some(ControlState { label: control.id, is_ready })
    }

    fn has_person(&self) -> bool {
        self.people().next().is_some()
    }

    fn table(&self, options: &Options) -> Option<String> {
        options::table(self, options)
    }

    fn table_name(table: &str) -> Phrase {
        options::table_name(table)
    }

    fn preview(&self, look: &Look) -> Sketch {
        pictures::preview(self, look)
    }

    fn lessons(_: &Options, look: &Look) -> Vec<Lesson> {
        pictures::lessons(look)
    }
}

fn outcome(game: &Reversi) -> Outcome {
    let position = game.position();
    let discs = |player: Player| position.discs(player).len();
    let is_person = |player: Player| game.seat(player) == Seat::Person;
    let (verdict, headline) = match position.leaders()[..] {
        [winner] if game.people().eq([winner]) => (Verdict::Won, Phrase::new("reversi-you-win")),
        [winner] => {
            let verdict = if is_person(winner) { Verdict::Won } else { Verdict::Lost };
            (verdict, Phrase::new("reversi-wins").with("name", name_of(game, winner)))
        }
        _ => (Verdict::Drawn, Phrase::new("reversi-draw")),
    };
    let mut order: Vec<Player> = position.players().players().collect();
    order.sort_by_key(|&player| std::cmp::Reverse(discs(player)));
    let standing = |player| Standing {
        suit: Some(suit_of(position, player)),
        name: name_of(game, player),
        value: discs(player).into(),
    };
    Outcome {
        verdict,
        headline,
        score: game.people().map(discs).max().unwrap_or(0).into(),
        standings: order.into_iter().map(standing).collect(),
    }
}
