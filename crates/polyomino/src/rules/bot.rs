//! A player at a person's pace. It plays the demo, and the game is balanced against it.

use std::collections::VecDeque;

use masume_grid::Pos;
use rand::{SeedableRng, seq::IndexedRandom};

use super::{Action, Battle, Colour, Gesture, Minion, Pad, Phase, Polyomino, Random, SECOND, Stamp};

/// Four cells a second.
const TICKS_PER_CELL: u32 = SECOND / 4;
/// The pause before a stroke: a second, and a tenth more for each cell.
const THINKING_TICKS: u32 = SECOND;
const THINKING_TICKS_PER_CELL: u32 = SECOND / 10;
/// The pause before a button or a turn of the stamp.
const REACTION_TICKS: u32 = SECOND / 2;
const AIMING_TICKS: u32 = 2 * SECOND;
/// A person weighs a few strokes, not all of them.
const STROKES_WEIGHED: usize = 3;

/// How the bot places stamps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Care {
    /// To break many cells and leave few small fragments
    #[default]
    Careful,
    /// Anywhere that hits the boss
    Random,
}

/// The bot's plan. It sees only what a person sees, and acts only as a person can.
#[derive(Clone, Debug)]
pub struct Bot {
    care: Care,
    /// Actions to come, each with the ticks to wait before it.
    plan: VecDeque<(u32, Action)>,
    random: Random,
}

impl Default for Bot {
    fn default() -> Self {
        Self::new(Care::default(), 0)
    }
}

impl Bot {
    /// A bot with its own luck.
    pub fn new(care: Care, seed: u64) -> Self {
        Self { care, plan: VecDeque::new(), random: Random::seed_from_u64(!seed) }
    }

    /// What it does in this tick.
    pub fn next(&mut self, game: &Polyomino) -> Option<Action> {
        if self.plan.is_empty() {
            match game {
                Polyomino::Battle(battle) => self.plan_battle(battle),
                Polyomino::Zen(zen) if zen.is_comparing() => self.plan.push_back((3 * SECOND, Action::Proceed)),
                Polyomino::Zen(zen) => self.plan_stroke(0, zen.minion()),
                Polyomino::Editor(_) => self.plan.push_back((3 * SECOND, Action::Randomise)),
            }
        }
        let (wait, _) = self.plan.front_mut()?;
        *wait = wait.saturating_sub(1);
        (*wait == 0).then(|| self.plan.pop_front())?.map(|(_, action)| action)
    }

    fn plan_battle(&mut self, battle: &Battle) {
        let time_left = |pad: usize| match &battle.pads()[pad] {
            Pad::Held { minion, gauge, .. } => Some((gauge.parts_left(minion.outline().len()), pad, minion)),
            Pad::Empty(_) => None,
        };
        let is_full = |colour| battle.meters().is_full(colour, battle.numbers());
        match *battle.phase() {
            Phase::Stamping(stamp) => self.plan_stamp(battle, stamp),
            Phase::Fighting if is_full(Colour::Red) => self.plan.push_back((REACTION_TICKS, Action::Attack)),
            Phase::Fighting if is_full(Colour::Blue) && (0..3).filter_map(time_left).count() >= 2 => {
                self.plan.push_back((REACTION_TICKS, Action::Blast));
            }
            Phase::Fighting => {
                if let Some((_, pad, minion)) = (0..3).filter_map(time_left).min_by_key(|&(left, ..)| left) {
                    self.plan_stroke(pad, minion);
                }
            }
            Phase::Spinning(_) | Phase::Won | Phase::Lost => {}
        }
    }

    fn plan_stroke(&mut self, pad: usize, minion: &Minion) {
        let strokes = (0..STROKES_WEIGHED).map(|_| minion.any_stroke(&mut self.random));
        let path = strokes.max_by_key(|path| minion.run_squares(path).total()).unwrap_or_default();
        self.plan.push_back((
            THINKING_TICKS + THINKING_TICKS_PER_CELL * path.len() as u32,
            Action::Draw(pad, Gesture::Cancel),
        ));
        let gestures =
            path.iter().enumerate().map(|(step, &pos)| if step == 0 { Gesture::Grab(pos) } else { Gesture::Pull(pos) });
        self.plan.extend(gestures.map(|gesture| (TICKS_PER_CELL, Action::Draw(pad, gesture))));
    }

    fn plan_stamp(&mut self, battle: &Battle, stamp: Stamp) {
        let size = battle.boss().whole().grid().size();
        let middles = || (-1..=size.height.into()).flat_map(|y| (-1..=size.width.into()).map(move |x| Pos::new(x, y)));
        let turnings = std::iter::successors(Some(stamp), |stamp| Some(stamp.turned())).take(4).enumerate();
        let placings = turnings
            .flat_map(|(turns, stamp)| middles().map(move |middle| (turns, middle, battle.boss().hits(stamp, middle))));
        let hitting: Vec<(usize, Pos, Vec<Pos>)> = placings.filter(|(.., hits)| !hits.is_empty()).collect();

        let chosen = match self.care {
            Care::Random => hitting.choose(&mut self.random),
            Care::Careful => {
                let (cells, most) = (
                    stamp.cells_around(Pos::default()).count(),
                    hitting.iter().map(|(.., hits)| hits.len()).max().unwrap_or(0),
                );
                let worth = |hits: &[Pos]| {
                    let (broken, another_spin) = (hits.len() as i32, 3 * i32::from(hits.len() == cells));
                    60 * (broken + another_spin) - battle.boss().without(hits).fury() as i32
                };
                hitting.iter().rev().filter(|(.., hits)| hits.len() + 2 >= most).max_by_key(|(.., hits)| worth(hits))
            }
        };
        if let Some(&(turns, middle, _)) = chosen {
            self.plan.extend(std::iter::repeat_n((REACTION_TICKS, Action::TurnStamp), turns));
            self.plan.push_back((AIMING_TICKS, Action::Stamp(middle)));
        }
    }
}
