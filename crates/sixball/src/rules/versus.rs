//! Two wells that get the same pieces and send each other garbage.

use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

use super::{Computer, Event, Move, Phase, Random, SECOND, Style, Tuning, Well, well::Conditions};

/// How long the end of a round is on show.
const INTERVAL_TICKS: u32 = 3 * SECOND;
/// How long pieces wait at the start of a round.
const READY_TICKS: u32 = 3 * SECOND / 2;

/// The whole state of a match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Versus {
    wells: [Well; 2],
    /// Who plays the second well, unless a person does.
    rival: Option<Computer>,
    wins: [u8; 2],
    /// Ticks since this round began.
    ticks: u32,
    /// Ticks since it ended.
    since_end: u32,
    random: Random,
}

impl Versus {
    /// A new match, against a computer of this style or against a person.
    pub fn new(tuning: &Tuning, rival: Option<Style>, seed: u64) -> Self {
        let mut random = Random::seed_from_u64(seed);
        let well = Well::new(random.random(), tuning.versus.colours.unsigned());
        Self {
            wells: [well.clone(), well],
            rival: rival.map(|style| Computer::new(style, seed)),
            wins: [0; 2],
            ticks: 0,
            since_end: 0,
            random,
        }
    }

    /// Both wells.
    pub fn wells(&self) -> &[Well; 2] {
        &self.wells
    }

    /// The computer in the second well.
    pub fn rival(&self) -> Option<&Computer> {
        self.rival.as_ref()
    }

    /// The rounds that each has won.
    pub fn wins(&self) -> [u8; 2] {
        self.wins
    }

    /// Whether the round is yet to start.
    pub fn is_getting_ready(&self) -> bool {
        self.ticks < READY_TICKS
    }

    /// Whether a well has overflowed, so that the round is over.
    pub fn is_between_rounds(&self) -> bool {
        self.wells.iter().any(|well| *well.phase() == Phase::Lost)
    }

    /// The well that has won the match.
    pub fn winner(&self, tuning: &Tuning) -> Option<usize> {
        let leader = usize::from(self.wins[1] > self.wins[0]);
        (self.is_between_rounds()
            && self.wins[0] != self.wins[1]
            && u32::from(self.wins[leader]) >= tuning.rounds_to_win())
        .then_some(leader)
    }

    fn conditions<'a>(&self, tuning: &'a Tuning) -> Conditions<'a> {
        let level = 1 + self.ticks / (tuning.versus.seconds_per_level.unsigned() * SECOND);
        Conditions {
            tuning,
            rows_per_minute: tuning.versus.speed.at(level),
            colours: tuning.versus.colours.unsigned(),
            level: 1,
        }
    }

    /// A person's move. The computer's well takes none.
    pub(super) fn handle(&mut self, well: usize, action: Move, tuning: &Tuning, events: &mut Vec<Event>) {
        let is_too_soon = action == Move::HardDrop && self.is_getting_ready();
        if well < 2 - usize::from(self.rival.is_some()) && !self.is_between_rounds() && !is_too_soon {
            let conditions = self.conditions(tuning);
            self.wells[well].handle(action, conditions, events);
        }
    }

    pub(super) fn tick(&mut self, tuning: &Tuning, events: &mut [Vec<Event>; 2]) {
        if self.is_between_rounds() {
            self.since_end = self.since_end.saturating_add(1);
            if self.since_end >= INTERVAL_TICKS && self.winner(tuning).is_none() {
                self.begin_round(tuning);
            }
            return;
        }
        self.ticks = self.ticks.saturating_add(1);
        events[0].extend((self.ticks == READY_TICKS).then_some(Event::RoundBegan));
        if self.is_getting_ready() {
            return;
        }

        let conditions = self.conditions(tuning);
        if let Some(action) = self.rival.as_mut().and_then(|rival| rival.next(&self.wells[1], tuning)) {
            self.wells[1].handle(action, conditions, &mut events[1]);
        }
        // Both wells move before either attack arrives, so that neither seat is favoured.
        let attacks = [0, 1].map(|well| self.wells[well].tick(conditions, &mut events[well]));
        for (well, (shape, balls)) in
            [0, 1].into_iter().flat_map(|well| attacks[well].iter().map(move |&attack| (well, attack)))
        {
            self.wells[1 - well].receive(shape, balls);
            events[well].push(Event::Sent(balls));
        }
        if let [true, false] | [false, true] = self.wells.each_ref().map(|well| *well.phase() == Phase::Lost) {
            let winner = usize::from(*self.wells[0].phase() == Phase::Lost);
            self.wins[winner] = self.wins[winner].saturating_add(1);
            self.wells[winner].score(tuning.score.round_won.unsigned());
        }
    }

    fn begin_round(&mut self, tuning: &Tuning) {
        let seed = self.random.random();
        self.wells = self.wells.each_ref().map(|well| well.renewed(seed, tuning.versus.colours.unsigned()));
        (self.ticks, self.since_end) = (0, 0);
    }

    pub(super) fn retune(&mut self, fresh: &Self) {
        if let Some((rival, fresh)) = self.rival.as_mut().zip(fresh.rival.as_ref()) {
            rival.style = fresh.style;
        }
    }
}
