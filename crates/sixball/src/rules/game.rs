//! The three modes as one game.

use serde::{Deserialize, Serialize};

use super::{
    Action, Computer, Event, Move, Phase, Pose, Puzzle, SECOND, Style, Tuning, Versus, Well,
    well::{Conditions, Supply},
};

/// What is being played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    /// One well, ever faster.
    Endless(Box<Well>),
    /// Two wells.
    Versus(Box<Versus>),
    /// A set board.
    Puzzle(Box<Puzzle>),
}

/// The whole state of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sixball {
    /// Speeds, scoring and garbage.
    pub tuning: Tuning,
    /// How the bot plays in a person's place. It decides nothing in a person's game.
    pub bot_style: Style,
    /// What is being played.
    pub mode: Mode,
}

impl Mode {
    /// A new game of Endless.
    pub fn endless(tuning: &Tuning, seed: u64) -> Self {
        Self::Endless(Box::new(Well::new(seed, endless_conditions(tuning, 0).colours)))
    }
}

fn endless_conditions(tuning: &Tuning, cleared: u32) -> Conditions<'_> {
    let level = (cleared / tuning.endless.balls_per_level.unsigned()).saturating_add(1);
    let colours = if level < tuning.endless.fifth_colour_level.unsigned() { 4 } else { 5 };
    Conditions { tuning, rows_per_minute: tuning.endless.speed.at(level), colours, level }
}

impl Sixball {
    /// The wells, from the left.
    pub fn wells(&self) -> &[Well] {
        match &self.mode {
            Mode::Endless(well) => std::slice::from_ref(well),
            Mode::Versus(versus) => versus.wells(),
            Mode::Puzzle(puzzle) => std::slice::from_ref(puzzle.well()),
        }
    }

    /// How many people play.
    pub fn people(&self) -> usize {
        if matches!(&self.mode, Mode::Versus(versus) if versus.rival().is_none()) { 2 } else { 1 }
    }

    /// The level that Endless has reached, and the thousandths of the way to the next.
    pub fn level(&self) -> (u32, u32) {
        let (cleared, step) = (self.wells()[0].tally().cleared, self.tuning.endless.balls_per_level.unsigned());
        (endless_conditions(&self.tuning, cleared).level, 1000 * (cleared % step) / step)
    }

    /// Whether pieces can be handled: it is neither over nor between rounds.
    pub fn is_in_play(&self) -> bool {
        !self.is_over() && self.wells().iter().all(|well| *well.phase() != Phase::Lost)
    }

    /// Whether it has ended.
    pub fn is_over(&self) -> bool {
        match &self.mode {
            Mode::Endless(well) => *well.phase() == Phase::Lost,
            Mode::Versus(versus) => versus.winner(&self.tuning).is_some(),
            Mode::Puzzle(puzzle) => puzzle.is_solved(),
        }
    }

    /// Carries out an action. Each event comes with the number of its well.
    pub fn act(&mut self, action: Action, events: &mut Vec<(usize, Event)>) {
        let mut own = Vec::new();
        match (&mut self.mode, action) {
            (Mode::Endless(well), Action::Move(0, action)) => {
                well.handle(action, endless_conditions(&self.tuning, well.tally().cleared), &mut own);
            }
            (Mode::Versus(versus), Action::Move(well, action)) => versus.handle(well, action, &self.tuning, &mut own),
            (Mode::Puzzle(puzzle), Action::Move(0, action)) => puzzle.handle(action, &self.tuning, &mut own),
            (Mode::Puzzle(puzzle), Action::Undo) => own.push(puzzle.undo()),
            _ => {}
        }
        let well = if let Action::Move(well, _) = action { well } else { 0 };
        events.extend(own.into_iter().map(|event| (well, event)));
    }

    /// Lets a sixtieth of a second pass.
    pub fn tick(&mut self, events: &mut Vec<(usize, Event)>) {
        let mut by_well = [Vec::new(), Vec::new()];
        match &mut self.mode {
            Mode::Endless(well) => {
                let before = endless_conditions(&self.tuning, well.tally().cleared);
                well.tick(before, &mut by_well[0]);
                let level = endless_conditions(&self.tuning, well.tally().cleared).level;
                by_well[0].extend((level > before.level).then_some(Event::LevelledUp(level)));
            }
            Mode::Versus(versus) => versus.tick(&self.tuning, &mut by_well),
            Mode::Puzzle(puzzle) => puzzle.tick(&self.tuning, &mut by_well[0]),
        }
        events.extend(
            by_well.into_iter().enumerate().flat_map(|(well, own)| own.into_iter().map(move |event| (well, event))),
        );
    }

    /// Takes over the numbers of `fresh`. A puzzle whose file has changed starts over, as its board is the file's.
    pub fn retune(&mut self, fresh: &Self) {
        (self.tuning, self.bot_style) = (fresh.tuning, fresh.bot_style);
        match (&mut self.mode, &fresh.mode) {
            (Mode::Versus(versus), Mode::Versus(fresh)) => versus.retune(fresh),
            (Mode::Puzzle(puzzle), Mode::Puzzle(fresh)) if puzzle.problem() != fresh.problem() => {
                puzzle.clone_from(fresh);
            }
            _ => {}
        }
    }

    /// Checks a game that was read from a file.
    pub fn check(&self) -> Result<(), String> {
        let is_sound = match &self.mode {
            Mode::Endless(well) => well.is_sound(Supply::Endless),
            Mode::Versus(versus) => {
                versus.wells().iter().all(|well| well.is_sound(Supply::Endless))
                    && versus.rival().is_none_or(Computer::is_sound)
            }
            Mode::Puzzle(puzzle) => puzzle.is_sound(),
        };
        is_sound.ok_or_else(|| "the balls do not fit the state of the well".to_owned())
    }
}

/// Plays in the people's places.
#[derive(Default)]
pub struct Bot {
    computers: Vec<Computer>,
    /// In a puzzle, the drop that it is making, and the ticks that it has waited.
    aim: Option<Pose>,
    ticks: u32,
}

impl Bot {
    /// What it does in this tick. With two people's places to fill, it takes them by turns.
    pub fn next(&mut self, game: &Sixball) -> Option<Action> {
        self.ticks += 1;
        match &game.mode {
            Mode::Versus(versus) if versus.is_getting_ready() || versus.is_between_rounds() => None,
            Mode::Puzzle(puzzle) => self.ticks.is_multiple_of(SECOND / 3).then(|| self.in_puzzle(puzzle))?,
            _ => {
                let well = self.ticks as usize % game.people();
                self.computers
                    .extend((self.computers.len()..=well).map(|seed| Computer::new(game.bot_style, !(seed as u64))));
                self.computers[well].next(&game.wells()[well], &game.tuning).map(|action| Action::Move(well, action))
            }
        }
    }

    fn in_puzzle(&mut self, puzzle: &Puzzle) -> Option<Action> {
        let pose = puzzle.well().piece().filter(|_| *puzzle.well().phase() == Phase::Falling)?.pose;
        let aim = *self.aim.get_or_insert_with(|| puzzle.remainder().solve().map_or(pose, |drops| drops[0]));
        let action = pose.move_toward(aim);
        self.aim.take_if(|_| action == Move::HardDrop);
        Some(Action::Move(0, action))
    }
}
