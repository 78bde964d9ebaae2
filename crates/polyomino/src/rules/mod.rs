//! The game itself and its bot. Nothing here knows the engine, a clock or a float.

mod battle;
mod boss;
mod bot;
mod cells;
mod colour;
mod drawing;
mod editor;
mod gauge;
mod minion;
mod moves;
mod roulette;
mod solver;
mod stamp;
mod stroke;
mod tuning;
mod zen;

pub use battle::{Battle, Meters, Pad, Phase, Tally};
pub use boss::{Boss, Fragment};
pub use bot::{Bot, Care};
pub use colour::{ByColour, Colour};
pub use drawing::{Drawing, Sheet};
pub use editor::Editor;
pub use gauge::Gauge;
pub use minion::Minion;
pub use moves::{Action, Event, Gesture, Refusal};
pub use roulette::{Prize, Sector, Spin};
use serde::{Deserialize, Serialize};
pub use solver::{Solution, best_stroke, can_finish};
pub use stamp::Stamp;
pub use stroke::Stroke;
pub use tuning::{Difficulty, Numbers, Tuning};
pub use zen::Zen;

/// The generator behind every random choice. It gives the same numbers on every platform.
pub type Random = rand::rngs::Xoshiro256PlusPlus;

/// A state of all zeros, which no seed gives, never changes. Making a minion could wait for ever for another number.
fn check_random(random: &Random) -> Result<(), String> {
    let mut next = random.clone();
    rand::Rng::next_u64(&mut next);
    if next == *random { Err("the random numbers are all zero".to_owned()) } else { Ok(()) }
}

/// The ticks in a second.
pub const SECOND: u32 = 60;

/// The whole state of a game, in any mode.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Polyomino {
    /// Against a generated boss or a drawn one.
    Battle(Box<Battle>),
    /// Strokes with no clock.
    Zen(Box<Zen>),
    /// Drawing a boss.
    Editor(Editor),
}

impl Polyomino {
    /// Carries out an action. One that belongs to another mode does nothing.
    pub fn act(&mut self, action: Action, events: &mut Vec<Event>) {
        let done = match self {
            Self::Battle(battle) => battle.act(action, events),
            Self::Zen(zen) => zen.act(action, events),
            Self::Editor(editor) => editor.act(action, events),
        };
        events.extend(done.err().map(Event::Refused));
    }

    /// Checks a game that was read from a file.
    pub fn check(&self) -> Result<(), String> {
        match self {
            Self::Battle(battle) => battle.check(),
            Self::Zen(zen) => zen.check(),
            Self::Editor(editor) => editor.check(),
        }
    }

    /// The battle, if this is one.
    pub fn battle(&self) -> Option<&Battle> {
        match self {
            Self::Battle(battle) => Some(battle),
            _ => None,
        }
    }

    /// What the battle is doing, if this is one.
    pub fn phase(&self) -> Option<&Phase> {
        self.battle().map(Battle::phase)
    }

    /// The minion on the pad `pad`, with the stroke on it, if it can be drawn on now.
    pub fn canvas(&self, pad: usize) -> Option<(&Minion, &Stroke)> {
        match self {
            Self::Battle(battle) if *battle.phase() == Phase::Fighting => battle.pads().get(pad)?.canvas(),
            Self::Zen(zen) if pad == 0 && !zen.is_comparing() => Some((zen.minion(), zen.stroke())),
            _ => None,
        }
    }
}
