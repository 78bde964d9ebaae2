//! Zen: no clock. Find the best stroke, and then see the solver's.

use masume_grid::Pos;
use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use super::{Action, Event, Minion, Numbers, Random, Refusal, Stroke, best_stroke, check_random};

/// The whole state of a round of Zen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Zen {
    numbers: Numbers,
    minion: Minion,
    stroke: Stroke,
    /// The solver's stroke, once it has been hinted or the player's is done.
    best: Option<Vec<Pos>>,
    /// For each finished minion, the player's points and the solver's.
    results: Vec<(u32, u32)>,
    random: Random,
}

impl Zen {
    /// How many minions make a round.
    pub const MINIONS: usize = 5;

    /// A new round.
    pub fn new(numbers: Numbers, seed: u64) -> Self {
        let mut random = Random::seed_from_u64(seed);
        let minion = Minion::generate(&numbers, &mut random);
        Self { numbers, minion, stroke: Stroke::default(), best: None, results: Vec::new(), random }
    }

    /// The numbers that it is played by.
    pub fn numbers(&self) -> &Numbers {
        &self.numbers
    }

    /// The minion on show.
    pub fn minion(&self) -> &Minion {
        &self.minion
    }

    /// The player's stroke on it.
    pub fn stroke(&self) -> &Stroke {
        &self.stroke
    }

    /// The solver's stroke, if it is on show.
    pub fn best(&self) -> Option<&[Pos]> {
        self.best.as_deref()
    }

    /// For each finished minion, the player's points and the solver's.
    pub fn results(&self) -> &[(u32, u32)] {
        &self.results
    }

    /// Whether the stroke is done, and stands beside the solver's.
    pub fn is_comparing(&self) -> bool {
        self.stroke.covers(&self.minion)
    }

    /// Whether the last minion is done.
    pub fn is_over(&self) -> bool {
        self.results.len() >= Self::MINIONS
    }

    /// The player's points in thousandths of the solver's, so that rounds with different minions compare.
    pub fn score(&self) -> u32 {
        let sum = |part: fn(&(u32, u32)) -> u32| self.results.iter().map(|result| u64::from(part(result))).sum::<u64>();
        (1000 * sum(|result| result.0)).checked_div(sum(|result| result.1)).unwrap_or(0) as u32
    }

    /// Carries out an action.
    pub fn act(&mut self, action: Action, events: &mut Vec<Event>) -> Result<(), Refusal> {
        match (action, self.is_comparing()) {
            (Action::Draw(0, gesture), false) => {
                self.stroke.apply(gesture, &self.minion, 0, events);
                if self.is_comparing() {
                    self.compare(events);
                }
            }
            (Action::Hint(_), false) => {
                self.best.get_or_insert_with(|| best_stroke(&self.minion).path);
                events.push(Event::Hinted);
            }
            (Action::Proceed, true) if !self.is_over() => {
                (self.minion, self.stroke, self.best) =
                    (Minion::generate(&self.numbers, &mut self.random), Stroke::default(), None);
                events.push(Event::Arrived(0));
            }
            _ => {}
        }
        Ok(())
    }

    fn compare(&mut self, events: &mut Vec<Event>) {
        let points = |path: &[Pos]| self.minion.points(path, &self.numbers);
        let own = self.stroke.path().to_vec();
        // The player's stroke wins a tie, so that an equally good one is not shown as a correction.
        let best = std::cmp::max_by_key(best_stroke(&self.minion).path, own.clone(), |path| points(path).total());
        self.results.push((points(&own).total(), points(&best).total()));
        events.push(Event::Killed { pad: 0, minion: self.minion.clone(), points: points(&own), stroke: Some(own) });
        self.best = Some(best);
    }

    /// Takes over the numbers of `fresh`.
    pub fn retune(&mut self, fresh: &Self) {
        self.numbers = fresh.numbers;
    }

    /// Checks a round that was read from a file.
    pub fn check(&self) -> Result<(), String> {
        if !self.stroke.lies_on(&self.minion) || !self.minion.has_room_for(self.best()) {
            return Err("a stroke does not fit its minion".to_owned());
        }
        if self.results.iter().any(|(own, best)| own > best) {
            return Err("a stroke is better than the best".to_owned());
        }
        check_random(&self.random)
    }
}
