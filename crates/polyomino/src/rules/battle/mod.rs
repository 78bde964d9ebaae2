//! One battle: three pads of minions, the boss, and the player's meters.

mod enemies;
mod meters;
mod player;

use masume_grid::{Pos, Size};
pub use meters::Meters;
use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use super::{Boss, ByColour, Drawing, Gauge, Minion, Numbers, Random, SECOND, Spin, Stamp, Stroke, check_random};

/// The first minions arrive this far apart, so that they do not all attack at once.
const OPENING_GAP: u32 = 2 * SECOND;

/// One of the three places where minions stand.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pad {
    /// Its last minion died this many ticks ago.
    Empty(u32),
    /// It has a minion.
    Held {
        /// The minion.
        minion: Minion,
        /// How near it is to its next attack.
        gauge: Gauge,
        /// The player's stroke on it.
        stroke: Stroke,
        /// Its best stroke, if the player has asked.
        hint: Option<Vec<Pos>>,
    },
}

impl Pad {
    /// The minion and the stroke on it.
    pub fn canvas(&self) -> Option<(&Minion, &Stroke)> {
        match self {
            Self::Held { minion, stroke, .. } => Some((minion, stroke)),
            Self::Empty(_) => None,
        }
    }
}

/// What a battle is doing. Gauges move only while it is fighting.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    /// The player draws strokes against the clock.
    Fighting,
    /// The roulette is spinning.
    Spinning(Spin),
    /// The player is placing this stamp.
    Stamping(Stamp),
    /// The boss is dead.
    Won,
    /// The player's health is gone.
    Lost,
}

/// What the player has done so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    /// Ticks spent fighting. The roulette and stamps take none.
    pub ticks: u32,
    /// Minions killed by a stroke.
    pub strokes: u32,
    /// The longest run of one colour in those strokes.
    pub longest_run: u32,
    /// Attacks made.
    pub attacks: u32,
    /// Stamps whose every cell hit.
    pub perfect_stamps: u32,
    /// The score.
    pub score: u32,
}

/// The whole state of a battle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Battle {
    numbers: Numbers,
    boss: Boss,
    pads: [Pad; 3],
    meters: Meters,
    /// How often each colour has been at the end of a stroke since the last attack.
    favour: ByColour<u8>,
    /// The ticks left of each boss attack's haste.
    hastes: Vec<u32>,
    phase: Phase,
    tally: Tally,
    /// In the tutorial, gauges wait for the first stroke.
    is_tutorial: bool,
    random: Random,
}

impl Battle {
    /// A battle against `boss`, or against a generated one.
    pub fn new(numbers: Numbers, boss: Option<Drawing>, seed: u64) -> Self {
        let mut random = Random::seed_from_u64(seed);
        let size = Size::new(numbers.level.boss_width.get() as u16, numbers.level.boss_height.get() as u16);
        let boss = Boss::new(boss.unwrap_or_else(|| Drawing::generate(size, &mut random)));
        let respawn = numbers.minions.respawn_seconds.unsigned() * SECOND;
        let mut battle = Self {
            pads: [1, 0, 2].map(|order| Pad::Empty(respawn.saturating_sub(order * OPENING_GAP))),
            meters: Meters::new(&numbers),
            numbers,
            boss,
            favour: ByColour::default(),
            hastes: Vec::new(),
            phase: Phase::Fighting,
            tally: Tally::default(),
            is_tutorial: false,
            random,
        };
        battle.spawn(1, &mut Vec::new());
        battle
    }

    /// The same battle as the tutorial, in which nothing attacks until the first minion is killed.
    #[must_use]
    pub fn into_tutorial(self) -> Self {
        Self { is_tutorial: true, ..self }
    }

    /// Whether this is the tutorial.
    pub fn is_tutorial(&self) -> bool {
        self.is_tutorial
    }

    /// The numbers that it is played by.
    pub fn numbers(&self) -> &Numbers {
        &self.numbers
    }

    /// The boss.
    pub fn boss(&self) -> &Boss {
        &self.boss
    }

    /// The pads, from the left.
    pub fn pads(&self) -> &[Pad; 3] {
        &self.pads
    }

    fn is_swept_clean(&self) -> bool {
        self.pads.iter().all(|pad| pad.canvas().is_none())
    }

    /// Health, attack and blast.
    pub fn meters(&self) -> Meters {
        self.meters
    }

    /// What it is doing.
    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    /// What the player has done so far.
    pub fn tally(&self) -> Tally {
        self.tally
    }

    /// How wide each colour's sectors are on the roulette.
    pub fn sector_widths(&self) -> ByColour<u16> {
        ByColour(self.favour.0.map(|favour| u16::from(favour) + self.numbers.roulette.base_width.get() as u16))
    }

    /// Takes over the numbers and the boss of `fresh`. Damage done so far stays, unless it would leave no boss.
    pub fn retune(&mut self, fresh: &Self) {
        if matches!(self.phase, Phase::Won | Phase::Lost) {
            return;
        }
        self.numbers = fresh.numbers;
        self.meters = self.meters.gaining(ByColour::default(), &self.numbers);
        let redrawn = self.boss.redrawn(fresh.boss.whole());
        if !redrawn.fragments().is_empty() {
            self.boss = redrawn;
        }
    }

    /// Checks a battle that was read from a file.
    pub fn check(&self) -> Result<(), String> {
        let is_drawable = |pad: &Pad| match pad {
            Pad::Held { minion, stroke, hint, .. } => {
                stroke.lies_on(minion) && !stroke.covers(minion) && minion.has_room_for(hint.as_deref())
            }
            Pad::Empty(_) => true,
        };
        if !self.pads.iter().all(is_drawable) {
            return Err("a stroke does not fit its minion".to_owned());
        }
        if self.boss.fragments().is_empty() != (self.phase == Phase::Won) {
            return Err("the boss does not match the state of the battle".to_owned());
        }
        if self.meters.gaining(ByColour::default(), &self.numbers) != self.meters {
            return Err("a meter is overfull".to_owned());
        }
        check_random(&self.random)
    }
}
