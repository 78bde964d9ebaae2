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

    const IS_REVIEWED: bool = true;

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
        matches!(self.phase(), Phase::Person | Phase::Over | Phase::Aside)
    }

    fn bot(&self, waited: &mut u16) -> Option<Action> {
        let has_a_say = self.phase() == Phase::Person || input::is_between_rounds(self);
        *waited = if has_a_say { *waited % BOT_TICKS + 1 } else { 0 };
        (*waited == BOT_TICKS).then(|| self.sound_move().map_or(Action::NextRound, Action::Place))
    }

    fn outcome(&self) -> Option<Outcome> {
        self.is_finished().then(|| outcome(self))
    }

    fn rule_values(&self) -> impl Serialize {
        // A match moves its players round, which changes no rule.
        let mut seats: Vec<_> = self.players().map(|player| (self.first_seat_of(player), self.seat(player))).collect();
        seats.sort_by_key(|&(first_seat, _)| first_seat);
        (self.stage(), seats.into_iter().map(|(_, seat)| seat).collect::<Vec<_>>())
    }

    fn retune(&mut self, fresh: &Self) {
        Reversi::retune(self, fresh);
    }

    fn check(&self) -> Result<(), String> {
        Reversi::check(self)
    }

    fn unranked_by(event: &Event) -> Option<Unranked> {
        match event {
            Event::Rewound => Some(Unranked::Undo),
            Event::Hinted => Some(Unranked::Hint),
            Event::Loaded => Some(Unranked::Imported),
            _ => None,
        }
    }

    fn control_state(&self, control: Control) -> Option<ControlState> {
        input::state_of(control, self)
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

    fn mode_with_own_help(options: &Options) -> Option<&'static str> {
        options::is_editor(options).then_some(options::EDITOR)
    }

    fn lessons(options: &Options, look: &Look) -> Vec<Lesson> {
        if options::is_editor(options) { pictures::editor_lessons(look) } else { pictures::lessons(look) }
    }

    fn lessons_for_state(&self) -> Option<fn(&Look) -> Vec<Lesson>> {
        self.review().is_some().then_some(pictures::review_lessons)
    }
}

fn outcome(game: &Reversi) -> Outcome {
    let is_person = |player: Player| game.seat(player) == Seat::Person;
    let (verdict, headline) = match game.leaders()[..] {
        [winner] if game.people().eq([winner]) => (Verdict::Won, Phrase::new("reversi-you-win")),
        [winner] => {
            let verdict = if is_person(winner) { Verdict::Won } else { Verdict::Lost };
            (verdict, Phrase::new("reversi-wins").with("name", name_of(game, winner)))
        }
        ref several if game.has_person() && !several.iter().copied().any(is_person) => {
            (Verdict::Lost, Phrase::new("reversi-rivals-tie"))
        }
        _ => (Verdict::Drawn, Phrase::new("reversi-draw")),
    };
    let score = game.people().map(|person| game.discs_won(person)).max().unwrap_or(0).into();
    Outcome { verdict, headline, score, standings: standings(game) }
}

/// Everyone's score, from the best.
pub(super) fn standings(game: &Reversi) -> Vec<Standing> {
    let mut order: Vec<Player> = game.players().collect();
    order.sort_by_key(|&player| std::cmp::Reverse(game.score(player)));
    let standing = |player| Standing {
        suit: Some(suit_of(game.position(), player)),
        name: name_of(game, player),
        value: sum_of(game, player),
    };
    order.into_iter().map(standing).collect()
}

/// A score, with the rounds or the bonus that it is made of.
fn sum_of(game: &Reversi, player: Player) -> Phrase {
    let (last, bonus) = (game.position_after(usize::MAX).discs(player).len(), game.bonus().of(player));
    let parts = game.carried_over(player).chain([last]).chain((bonus > 0).then_some(bonus));
    match &parts.map(|part| part.to_string()).collect::<Vec<_>>()[..] {
        [_] => game.score(player).into(),
        parts => format!("{} = {}", parts.join("+"), game.score(player)).into(),
    }
}
