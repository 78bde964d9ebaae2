//! Ever deeper floors, by the light of a torch that burns down.

mod floor;
mod passage;
mod warden;

pub use floor::{Floor, KEYS, Thing};
use masume_grid::Pos;
use rand::SeedableRng;
use serde::{Deserialize, Serialize};
pub use warden::Warden;

use super::{Depths, Event, Move, Random, Walk};

/// How long the stairs take.
const STAIR_TICKS: u32 = 60;

/// A game of Descent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Descent {
    tuning: Depths,
    random: Random,
    depth: u32,
    walk: Walk,
    things: Vec<(Pos, Thing)>,
    wardens: Vec<Warden>,
    /// The steps and waits on this floor, which is how far the wardens have walked.
    beats: u32,
    /// Keys are found in order, so their number says which they are.
    keys: u8,
    torch: u32,
    fullest_torch: u32,
    stair_ticks: u32,
    earlier_steps: u32,
    score: u64,
}

impl Descent {
    /// A game on its first floor.
    pub fn new(tuning: Depths, seed: u64) -> Self {
        let mut random = Random::seed_from_u64(seed);
        Self::on(Floor::generate(&tuning, 1, &mut random), 1, tuning, random)
    }

    /// A game that begins on `floor`, with the torch that its depth allows.
    pub fn on(floor: Floor, depth: u32, tuning: Depths, random: Random) -> Self {
        let torch = (floor.passage.len() as u32 * tuning.torch_percent.at(depth)).div_ceil(100);
        let Floor { maze, things, wardens, .. } = floor;
        Self {
            tuning,
            random,
            depth,
            walk: Walk::entering(maze),
            things,
            wardens,
            beats: 0,
            keys: 0,
            torch,
            fullest_torch: torch,
            stair_ticks: 0,
            earlier_steps: 0,
            score: 0,
        }
    }

    /// The numbers that it is played by.
    pub fn tuning(&self) -> Depths {
        self.tuning
    }

    /// The number of this floor, from 1.
    pub fn depth(&self) -> u32 {
        self.depth
    }

    /// This floor and who is on it.
    pub fn walk(&self) -> &Walk {
        &self.walk
    }

    /// What lies about, and the gates that are still shut.
    pub fn things(&self) -> &[(Pos, Thing)] {
        &self.things
    }

    /// Where each warden is, and where it goes next.
    pub fn wardens(&self) -> impl Iterator<Item = [Pos; 2]> {
        self.wardens.iter().map(|warden| warden.stride(self.beats))
    }

    /// How many of this floor's keys have been found.
    pub fn keys(&self) -> u8 {
        self.keys
    }

    /// The steps left in the torch, and the most that it has held on this floor.
    pub fn torch(&self) -> (u32, u32) {
        (self.torch, self.fullest_torch)
    }

    /// How far down the stairs to the next floor the player is, from 0 to 1.
    pub fn stairs(&self) -> f32 {
        self.stair_ticks as f32 / STAIR_TICKS as f32
    }

    /// The steps taken on all floors.
    pub fn steps(&self) -> u32 {
        self.earlier_steps.saturating_add(self.walk.steps())
    }

    /// Points for each floor left behind, times its number, and one for each step then left in the torch.
    pub fn score(&self) -> u64 {
        self.score
    }

    /// Whether the torch has gone out short of the stairs.
    pub fn is_dark(&self) -> bool {
        self.torch == 0 && !self.walk.has_arrived()
    }

    /// The key that the gate at `pos` needs, if there is one that cannot be opened yet.
    pub fn lock_at(&self, pos: Pos) -> Option<u8> {
        self.things.iter().find_map(|&(at, thing)| thing.lock(self.keys).filter(|_| at == pos))
    }

    /// Makes a move, or with `None` waits while the wardens take a step.
    pub(super) fn make(&mut self, action: Option<Move>, events: &mut Vec<Event>) {
        if self.is_dark() || self.walk.has_arrived() {
            return;
        }
        let from = self.walk.pose();
        match action.map(|action| (action, from.after(action).pos)) {
            Some((action, to)) => match self.lock_at(to) {
                Some(key) => events.push(Event::Locked(to, key)),
                None => self.walk.make(action, events),
            },
            None => events.push(Event::Waited),
        }
        if action.is_none() || self.walk.pose().pos != from.pos {
            self.spend_a_beat(from.pos, events);
        }
    }

    fn spend_a_beat(&mut self, from: Pos, events: &mut Vec<Event>) {
        let here = self.walk.pose().pos;
        let meetings = self.wardens().filter(|&stride| warden::meet(stride, [from, here])).count() as u32;
        events.extend((meetings > 0).then_some(Event::Met));
        self.beats = self.beats.wrapping_add(1);
        self.torch = self.torch.saturating_sub(1 + meetings * self.tuning.warden_cost.unsigned());
        if let Some(index) = self.things.iter().position(|&(pos, _)| pos == here) {
            let (_, thing) = self.things.remove(index);
            match thing {
                Thing::Oil => self.torch = self.torch.saturating_add(self.tuning.oil_steps.unsigned()),
                Thing::Key(key) => self.keys = self.keys.max(key + 1),
                Thing::Gate(_) => {}
            }
            events.push(Event::Reached(here, thing));
        }
        self.fullest_torch = self.fullest_torch.max(self.torch);
        events.extend(self.is_dark().then_some(Event::Darkened));
    }

    pub(super) fn tick(&mut self, events: &mut Vec<Event>) {
        self.stair_ticks += u32::from(self.walk.has_arrived());
        if self.stair_ticks < STAIR_TICKS {
            return;
        }
        let (tuning, depth) = (self.tuning, self.depth.saturating_add(1));
        let floor = Floor::generate(&tuning, depth, &mut self.random);
        let mut next = Self::on(floor, depth, tuning, self.random.clone());
        next.torch =
            next.torch.saturating_add((u64::from(self.torch) * u64::from(tuning.kept_percent.unsigned()) / 100) as u32);
        next.fullest_torch = next.torch;
        next.earlier_steps = self.steps();
        next.score = self
            .score
            .saturating_add(u64::from(tuning.floor_points.unsigned()) * u64::from(self.depth) + u64::from(self.torch));
        *self = next;
        events.push(Event::Descended);
    }

    pub(super) fn retune(&mut self, fresh: &Self) {
        self.tuning = fresh.tuning;
    }

    /// Whether so many `keys` open a way to the next key or, if there is none, to the stairs.
    fn leads_on(&self, keys: u8) -> bool {
        let next_key = self.things.iter().find(|&&(_, thing)| thing == Thing::Key(keys));
        let locked = self.things.iter().filter(|(_, thing)| thing.lock(keys).is_some()).map(|&(pos, _)| pos);
        self.walk.can_reach(next_key.map_or(self.walk.maze().goal(), |&(pos, _)| pos), locked)
    }

    pub(super) fn check(&self) -> Result<(), String> {
        let is_open = |&pos: &Pos| self.walk.maze().at(pos).is_open();
        let is_known = |thing: Thing| !matches!(thing, Thing::Key(KEYS..) | Thing::Gate(KEYS..));
        let is_sound = self.things.iter().all(|(pos, thing)| is_open(pos) && is_known(*thing))
            && self.wardens.iter().all(|Warden(round)| !round.is_empty() && round.iter().all(is_open))
            && self.wardens.len() <= 100
            && self.keys <= KEYS
            && self.depth > 0
            && self.stair_ticks < STAIR_TICKS
            && self.torch.max(1) <= self.fullest_torch
            && (self.keys..=KEYS).all(|keys| self.leads_on(keys));
        self.walk.check().and(is_sound.ok_or_else(|| "the floor contradicts itself".to_owned()))
    }
}
