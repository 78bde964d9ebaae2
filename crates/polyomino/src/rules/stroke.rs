//! The path being drawn on a minion.

use masume_grid::Pos;
use serde::{Deserialize, Serialize};

use super::{Event, Gesture, Minion, can_finish, minion::is_stroke};

/// Each doubles the strokes to try.
const MOST_RETHOUGHT: usize = 12;

/// A stroke in progress, from its tail to its head. It may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stroke {
    path: Vec<Pos>,
    /// Cells that were filled in at a cut corner. The hand may yet show that it meant the other side.
    guesses: Vec<Pos>,
    is_stuck: bool,
}

impl Stroke {
    /// Its cells, from the tail.
    pub fn path(&self) -> &[Pos] {
        &self.path
    }

    /// The end that goes on.
    pub fn head(&self) -> Option<Pos> {
        self.path.last().copied()
    }

    /// Whether it can no longer be finished, from either end.
    pub fn is_stuck(&self) -> bool {
        self.is_stuck
    }

    /// Whether it covers all of `minion`.
    pub fn covers(&self, minion: &Minion) -> bool {
        self.path.len() == minion.solution().len()
    }

    pub(super) fn lies_on(&self, minion: &Minion) -> bool {
        is_stroke(&self.path, minion.set())
    }

    pub(super) fn apply(&mut self, gesture: Gesture, minion: &Minion, pad: usize, events: &mut Vec<Event>) {
        let before = self.path.clone();
        let place_of = |pos| before.iter().position(|&cell| cell == pos);
        match gesture {
            Gesture::Grab(pos) | Gesture::Pull(pos) if minion.colour_at(pos).is_none() => {}
            Gesture::Grab(pos) => match place_of(pos) {
                Some(0) => self.path.reverse(),
                Some(place) => self.path.truncate(place + 1),
                None if self.head().is_some_and(|head| head.walking_distance(pos) == 1) => self.path.push(pos),
                None => self.path = vec![pos],
            },
            Gesture::Pull(pos) => self.pull(pos, minion),
            Gesture::StepBack => self.path.truncate(before.len().saturating_sub(1)),
            Gesture::SwapEnds => self.path.reverse(),
            Gesture::Cancel => self.path.clear(),
        }
        self.guesses.retain(|guess| {
            self.path.get(1..self.path.len().saturating_sub(1)).is_some_and(|inner| inner.contains(guess))
        });
        if self.path == before {
            return;
        }
        let count = events.len();
        events.extend(self.path.iter().filter(|pos| !before.contains(pos)).map(|&pos| Event::Stepped(pad, pos)));
        events.extend((events.len() == count).then_some(Event::SteppedBack(pad)));
        let was_stuck = std::mem::replace(&mut self.is_stuck, !can_finish(minion, &self.path));
        events.extend((self.is_stuck && !was_stuck).then_some(Event::Stuck(pad)));
    }

    fn pull(&mut self, to: Pos, minion: &Minion) {
        let is_sound = |stroke: &Self| can_finish(minion, &stroke.path);
        let best = |strokes: Vec<Self>| {
            strokes.into_iter().max_by_key(|stroke| (is_sound(stroke), minion.run_squares(&stroke.path).total()))
        };
        let direct = best(self.reaching(to, minion));
        let rethought = || {
            best(self.rethought(minion).iter().flat_map(|other| other.reaching(to, minion)).collect()).filter(is_sound)
        };
        if let Some(pulled) = direct.clone().filter(is_sound).or_else(rethought).or(direct) {
            return *self = pulled;
        }
        // Going back undoes one step of the hand. Brushing an older part of the stroke must not throw the rest away.
        let behind = self.path.iter().position(|&cell| cell == to).map(|place| (place, &self.path[place + 1..]));
        if let Some((place, rest)) = behind
            && (rest.len() == 1 || (rest.len() == 2 && self.guesses.contains(&rest[0])))
        {
            self.path.truncate(place + 1);
        }
    }

    /// The ways that it can go on to `to`, with any cells that a fast hand skipped filled in.
    fn reaching(&self, to: Pos, minion: &Minion) -> Vec<Self> {
        let Some(head) = self.head() else { return Vec::new() };
        let (dx, dy) = (to.x - head.x, to.y - head.y);
        let along = |cells: &[Pos], guessed: &[Pos]| Self {
            path: [&self.path, cells].concat(),
            guesses: [&self.guesses, guessed].concat(),
            ..*self
        };
        let ways = match (dx.abs(), dy.abs()) {
            (1, 1) => [head.offset(dx, 0), head.offset(0, dy)].map(|corner| along(&[corner, to], &[corner])).to_vec(),
            (length @ 1.., 0) | (0, length @ 1..) => {
                vec![along(
                    &(1..=length).map(|step| head.offset(dx.signum() * step, dy.signum() * step)).collect::<Vec<_>>(),
                    &[],
                )]
            }
            _ => Vec::new(),
        };
        ways.into_iter().filter(|stroke| stroke.lies_on(minion)).collect()
    }

    /// The same stroke with one or more of its latest guessed corners on their other sides.
    fn rethought(&self, minion: &Minion) -> Vec<Self> {
        let corners = self.path.windows(3).zip(1..).filter_map(|(three, place)| {
            let other_side = three[0].offset(three[2].x - three[1].x, three[2].y - three[1].y);
            let could_be_free = minion.colour_at(other_side).is_some()
                && (!self.path.contains(&other_side) || self.guesses.contains(&other_side));
            let index = self.guesses.iter().position(|&guess| guess == three[1])?;
            could_be_free.then_some((place, index, other_side))
        });
        let mut variants = vec![self.clone()];
        for (place, index, other_side) in corners.collect::<Vec<_>>().into_iter().rev().take(MOST_RETHOUGHT) {
            for mut variant in variants.clone() {
                (variant.path[place], variant.guesses[index]) = (other_side, other_side);
                variants.push(variant);
            }
        }
        variants.into_iter().skip(1).filter(|variant| variant.lies_on(minion)).collect()
    }
}
