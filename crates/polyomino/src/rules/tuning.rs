//! `tuning.toml`. Its comments say what each number does.

use masume_content::{Bounded, Fault, Format, Source, tables};
use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::Random;

/// How hard a battle is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Difficulty {
    /// Small minions and a small boss
    Easy,
    /// The standard battle
    Normal,
    /// Large minions and a large boss
    Hard,
}

impl Difficulty {
    /// All three, from the easiest.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    /// Its name in files and on the command line.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }
    }
}

/// Two numbers within bounds, written `[least, most]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Bounded<MIN, MAX>>")]
pub(super) struct Between<const MIN: i32, const MAX: i32>([Bounded<MIN, MAX>; 2]);

impl<const MIN: i32, const MAX: i32> TryFrom<Vec<Bounded<MIN, MAX>>> for Between<MIN, MAX> {
    type Error = &'static str;

    fn try_from(numbers: Vec<Bounded<MIN, MAX>>) -> Result<Self, &'static str> {
        match numbers[..] {
            [least, most] if least <= most => Ok(Self([least, most])),
            _ => Err("a range is two numbers, the lesser first, such as [3, 6]"),
        }
    }
}

impl<const MIN: i32, const MAX: i32> Between<MIN, MAX> {
    pub fn pick(self, random: &mut Random) -> u32 {
        random.random_range(self.0[0].unsigned()..=self.0[1].unsigned())
    }
}

tables! {
    pub(super) struct Player {
        health: Bounded<1, 100_000>,
        heal_percent: Bounded<0, 1000>,
        attack_cost: Bounded<1, 100_000>,
        blast_cost: Bounded<1, 100_000>,
    }
    pub(super) struct Points {
        cell: Bounded<1, 1000>,
        run: Bounded<0, 100>,
        last_minion: Bounded<0, 10_000>,
    }
    pub(super) struct Minions {
        damage: Bounded<0, 10_000>,
        edges_per_minute: Bounded<0, 1200>,
        respawn_seconds: Bounded<1, 120>,
    }
    pub(super) struct Boss {
        damage: Bounded<0, 10_000>,
        edges_per_minute: Bounded<0, 1200>,
        haste_percent: Bounded<0, 100>,
        haste_seconds: Bounded<0, 60>,
        most_haste_percent: Bounded<0, 500>,
    }
    pub(super) struct Roulette {
        numbers: Between<1, 40>,
        small_stamps: Between<1, 9>,
        large_stamps: Between<1, 9>,
        base_width: Bounded<1, 100>,
    }
    pub(super) struct Score {
        boss_cell: Bounded<0, 10_000>,
        perfect_stamp: Bounded<0, 100_000>,
        win: Bounded<0, 1_000_000>,
        par_seconds: Bounded<0, 3600>,
        second_under_par: Bounded<0, 1000>,
    }
    pub(super) struct Level {
        minion_sides: Between<2, 8>,
        boss_width: Bounded<2, 20>,
        boss_height: Bounded<1, 8>,
        damage_percent: Bounded<0, 1000>,
    }
}

/// The whole file.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    player: Player,
    points: Points,
    minions: Minions,
    boss: Boss,
    roulette: Roulette,
    score: Score,
    easy: Level,
    normal: Level,
    hard: Level,
}

/// The numbers that one game is played by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Numbers {
    pub(super) player: Player,
    pub(super) points: Points,
    pub(super) minions: Minions,
    pub(super) boss: Boss,
    pub(super) roulette: Roulette,
    pub(super) score: Score,
    pub(super) level: Level,
}

impl Tuning {
    /// The numbers at one difficulty.
    pub fn at(&self, difficulty: Difficulty) -> Numbers {
        let &Self { player, points, minions, boss, roulette, score, easy, normal, hard } = self;
        Numbers { player, points, minions, boss, roulette, score, level: [easy, normal, hard][difficulty as usize] }
    }
}

impl Format for Tuning {
    fn read(source: &Source) -> Result<Self, Vec<Fault>> {
        source.toml()
    }
}
