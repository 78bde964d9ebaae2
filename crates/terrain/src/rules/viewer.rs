//! The viewer's settings, with undo. The land itself is made from them, and never stored.

use std::collections::BTreeMap;

use masume_grid::UndoStack;
use serde::{Deserialize, Serialize};

use super::{Algorithm, Recipe, Step, recipe::Erosion};

const MOST_UNDOS: usize = 50;
const TICKS_PER_STEP: u32 = 50;
/// How long the tour stays with one preset.
const TOUR_TICKS: u32 = 1200;

/// What a person or the tour can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Changes the settings. One undo takes back all of a drag.
    Edit {
        /// The new settings.
        recipe: Box<Recipe>,
        /// Whether this goes on from the last edit.
        is_same_drag: bool,
    },
    /// Takes up the preset with this name and recipe.
    Load(String, Box<Recipe>),
    /// Takes this seed.
    Seed(u64),
    /// Takes a seed that has nothing to do with the last.
    Reroll,
    /// Shows the heightmap at this path, or with none the algorithm's land.
    Import(Option<String>),
    /// Sets this algorithm's land beside the first, or none.
    Compare(Option<Algorithm>),
    /// Replays the land's making from its first step, or stops.
    ToggleReplay,
    /// Holds the replay at so many steps.
    ShowSteps(usize),
    /// Takes back the last change.
    Undo,
    /// Makes it again.
    Redo,
    /// Moves the tour on by a tick.
    Tour,
}

/// What happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Another land is on show.
    Replaced,
    /// A change was taken back or made again.
    Undone,
    /// The replay came to this many steps.
    Stepped(usize),
}

/// What undo takes back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Choices {
    preset: String,
    recipe: Recipe,
    seed: u64,
    imported: Option<String>,
}

/// The whole state of the terrain viewer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terrain {
    now: Choices,
    earlier: UndoStack<Choices, MOST_UNDOS>,
    undone: UndoStack<Choices, MOST_UNDOS>,
    /// The presets as their files last had them.
    presets: BTreeMap<String, Recipe>,
    compared: Option<Algorithm>,
    /// How many steps a replay shows, and the ticks until its next if it is running.
    replay: Option<(usize, Option<u32>)>,
    tour_ticks: u32,
    /// How many new seeds were asked for. Undo leaves this, so that a rejected land is not offered again.
    rolls: u32,
}

impl Terrain {
    /// The viewer on one of `presets`, unless there is none of that name.
    pub fn new(presets: BTreeMap<String, Recipe>, preset: &str, seed: u64) -> Option<Self> {
        let now = Choices::of(preset, presets.get(preset)?, seed);
        Some(Self {
            now,
            earlier: UndoStack::default(),
            undone: UndoStack::default(),
            presets,
            compared: None,
            replay: None,
            tour_ticks: 0,
            rolls: 0,
        })
    }

    /// The settings.
    pub fn recipe(&self) -> &Recipe {
        &self.now.recipe
    }

    /// The seed.
    pub fn seed(&self) -> u64 {
        self.now.seed
    }

    /// The name of the preset that the settings came from.
    pub fn preset(&self) -> &str {
        &self.now.preset
    }

    /// Every preset, as its file last had it.
    pub fn presets(&self) -> &BTreeMap<String, Recipe> {
        &self.presets
    }

    /// The path of the heightmap on show.
    pub fn imported(&self) -> Option<&str> {
        self.now.imported.as_deref()
    }

    /// The algorithm whose land is beside the first.
    pub fn compared(&self) -> Option<Algorithm> {
        self.compared
    }

    /// The steps that make the land.
    pub fn steps(&self) -> Vec<Step> {
        self.now.recipe.steps(self.now.imported.is_some())
    }

    /// How many of them are shown, in a replay.
    pub fn steps_shown(&self) -> Option<usize> {
        self.replay.map(|(shown, _)| shown.clamp(1, self.steps().len()))
    }

    /// Whether a replay goes on by itself.
    pub fn is_replaying(&self) -> bool {
        matches!(self.replay, Some((_, Some(_))))
    }

    /// How long the tour has run.
    pub fn tour_ticks(&self) -> u32 {
        self.tour_ticks
    }

    /// Whether there is a change to take back, and one to make again.
    pub fn can_undo_and_redo(&self) -> [bool; 2] {
        [!self.earlier.is_empty(), !self.undone.is_empty()]
    }

    /// Carries out an action.
    pub fn act(&mut self, action: Action, events: &mut Vec<Event>) {
        let now = self.now.clone();
        let mut replace =
            |terrain: &mut Self, choices| events.extend(terrain.choose(choices, false).then_some(Event::Replaced));
        match action {
            Action::Edit { recipe, is_same_drag } => {
                self.choose(Choices { recipe: *recipe, ..now }, is_same_drag);
            }
            Action::Load(name, recipe) => {
                replace(self, Choices::of(&name, &recipe, now.seed));
                self.presets.insert(name, *recipe);
            }
            Action::Seed(seed) => replace(self, Choices { seed, ..now }),
            Action::Reroll => {
                self.rolls = self.rolls.wrapping_add(1);
                let seed = next_seed(now.seed.wrapping_add(self.rolls.into()));
                replace(self, Choices { seed, ..self.importing(None) });
            }
            Action::Import(imported) => replace(self, self.importing(imported)),
            Action::Compare(algorithm) => self.compared = algorithm,
            Action::ToggleReplay => self.replay = self.replay.is_none().then_some((1, Some(TICKS_PER_STEP))),
            Action::ShowSteps(shown) => self.replay = Some((shown, None)),
            Action::Undo => {
                events.extend(self.earlier.restore(&mut self.now, &mut self.undone).map(|()| Event::Undone));
            }
            Action::Redo => {
                events.extend(self.undone.restore(&mut self.now, &mut self.earlier).map(|()| Event::Undone));
            }
            Action::Tour => {
                self.tour_ticks = self.tour_ticks.wrapping_add(1);
                let next = self
                    .presets
                    .iter()
                    .cycle()
                    .take(2 * self.presets.len())
                    .skip_while(|(name, _)| **name != now.preset)
                    .nth(1);
                if let Some(next) = next
                    .filter(|_| self.tour_ticks.is_multiple_of(TOUR_TICKS))
                    .map(|(name, recipe)| Choices::of(name, recipe, next_seed(now.seed)))
                {
                    replace(self, next);
                }
            }
        }
    }

    /// A heightmap is first shown as it is, and the preset's erosion comes back with generated land.
    fn importing(&self, imported: Option<String>) -> Choices {
        let mut recipe = self.now.recipe.clone();
        if imported != self.now.imported {
            let usual = self.presets.get(self.preset()).filter(|_| imported.is_none());
            recipe.erosion = usual.map_or(Erosion::none(), |preset| preset.erosion);
            recipe.shape.stretch = false;
        }
        Choices { imported, recipe, ..self.now.clone() }
    }

    /// Says whether anything changed.
    fn choose(&mut self, mut choices: Choices, is_same_drag: bool) -> bool {
        choices.recipe = choices.recipe.by(choices.recipe.algorithm);
        let old = std::mem::replace(&mut self.now, choices);
        let is_changed = old != self.now;
        if is_changed {
            if !is_same_drag {
                self.earlier.push(old);
            }
            self.undone.clear();
        }
        is_changed
    }

    /// Lets a sixtieth of a second pass.
    pub fn tick(&mut self, events: &mut Vec<Event>) {
        self.replay = match self.replay {
            Some((shown, Some(0))) if shown >= self.steps().len() => None,
            Some((shown, Some(0))) => {
                events.push(Event::Stepped(shown + 1));
                Some((shown + 1, Some(TICKS_PER_STEP)))
            }
            Some((shown, ticks)) => Some((shown, ticks.map(|ticks| ticks - 1))),
            None => None,
        };
    }

    /// Checks a viewer that was read from a file.
    pub fn check(&self) -> Result<(), String> {
        self.earlier
            .iter()
            .chain([&self.now])
            .chain(self.undone.iter())
            .try_for_each(|choices| choices.recipe.check_size())
    }

    /// Takes over the presets of `fresh`. What changed in the one in use changes here too, and the other settings stay.
    pub fn retune(&mut self, fresh: &Self) {
        if let Some((old, new)) = self.presets.get(self.preset()).zip(fresh.presets.get(self.preset())) {
            let recipe =
                Recipe { seed: new.seed.filter(|_| new.seed != old.seed), ..self.now.recipe.following(old, new) };
            self.choose(
                Choices { imported: self.now.imported.clone(), ..Choices::of(self.preset(), &recipe, self.now.seed) },
                false,
            );
        }
        self.presets = fresh.presets.clone();
    }
}

impl Choices {
    fn of(preset: &str, recipe: &Recipe, seed: u64) -> Self {
        let seed = recipe.seed.map_or(seed, |own| own.0);
        Self {
            preset: preset.to_owned(),
            recipe: Recipe { seed: None, ..recipe.by(recipe.algorithm) },
            seed,
            imported: None,
        }
    }
}

/// A seed that is short enough to read out.
fn next_seed(seed: u64) -> u64 {
    (seed % 1_000_000 * 666_661 + 417_343) % 1_000_000
}
