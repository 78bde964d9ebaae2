//! What time does to a battle: gauges run, attacks land and minions arrive.

use super::{Battle, Pad, Phase};
use crate::rules::{Colour, Event, Gauge, Minion, SECOND, Spin, Stroke};

impl Battle {
    /// Lets a sixtieth of a second pass.
    pub fn tick(&mut self, events: &mut Vec<Event>) {
        let is_waiting = self.is_waiting();
        match &mut self.phase {
            _ if is_waiting => {}
            Phase::Spinning(spin) if spin.ticks < Spin::TICKS => spin.ticks += 1,
            Phase::Spinning(_) => self.award(events),
            _ => self.fight(events),
        }
    }

    /// Whether time stands still until the player acts.
    pub fn is_waiting(&self) -> bool {
        match self.phase {
            Phase::Fighting => self.is_tutorial && self.tally.strokes == 0 && !self.is_swept_clean(),
            Phase::Spinning(_) => false,
            Phase::Stamping(_) | Phase::Won | Phase::Lost => true,
        }
    }

    /// How much faster the boss's attacks have made the minions, in percent.
    pub fn haste_percent(&self) -> u32 {
        let boss = self.numbers.boss;
        (self.hastes.len() as u32 * boss.haste_percent.unsigned()).min(boss.most_haste_percent.unsigned())
    }

    /// The parts of an edge that a minion's gauge goes in a tick.
    pub fn minion_speed(&self) -> u32 {
        self.numbers.minions.edges_per_minute.unsigned() * (100 + self.haste_percent())
    }

    /// The parts of an edge that a fragment's gauge goes in a tick.
    pub fn boss_speed(&self) -> u32 {
        self.numbers.boss.edges_per_minute.unsigned() * 100
    }

    /// How long a pad stays empty.
    pub fn respawn_ticks(&self) -> u32 {
        self.numbers.minions.respawn_seconds.unsigned() * SECOND
    }

    /// The health that a minion's attack costs.
    pub fn minion_damage(&self) -> u32 {
        self.at_this_level(self.numbers.minions.damage.unsigned())
    }

    fn at_this_level(&self, damage: u32) -> u32 {
        (damage * self.numbers.level.damage_percent.unsigned() + 50) / 100
    }

    fn fight(&mut self, events: &mut Vec<Event>) {
        self.tally.ticks = self.tally.ticks.saturating_add(1);
        self.hastes.retain_mut(|ticks| {
            *ticks = ticks.saturating_sub(1);
            *ticks > 0
        });
        let (boss_speed, boss_damage) = (self.boss_speed(), self.at_this_level(self.numbers.boss.damage.unsigned()));
        for first_cell in self.boss.advance(boss_speed) {
            self.meters.drain(Colour::Green, boss_damage);
            self.hastes.push(self.numbers.boss.haste_seconds.unsigned() * SECOND);
            events.push(Event::BossAttacked(first_cell));
        }

        let (speed, damage, respawn) = (self.minion_speed(), self.minion_damage(), self.respawn_ticks());
        for pad in 0..self.pads.len() {
            match &mut self.pads[pad] {
                Pad::Empty(waited) if *waited < respawn - 1 => *waited += 1,
                Pad::Empty(_) => self.spawn(pad, events),
                Pad::Held { minion, gauge, .. } => {
                    if gauge.advance(speed, minion.outline().len()) {
                        self.meters.drain(Colour::Green, damage);
                        events.push(Event::MinionAttacked(pad));
                    }
                }
            }
        }
        if self.meters.level(Colour::Green) == 0 {
            self.phase = Phase::Lost;
        }
    }

    pub(super) fn spawn(&mut self, pad: usize, events: &mut Vec<Event>) {
        let minion = Minion::generate(&self.numbers, &mut self.random);
        self.pads[pad] = Pad::Held { minion, gauge: Gauge::default(), stroke: Stroke::default(), hint: None };
        events.push(Event::Arrived(pad));
    }
}
