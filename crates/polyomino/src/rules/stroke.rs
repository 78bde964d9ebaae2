//! The path being drawn on a minion.

use masume_grid::Pos;
use serde::{Deserialize, Serialize};

use super::{Event, Gesture, Minion, can_finish, minion::is_stroke};

/// A stroke in progress, from its tail to its head. It may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stroke {
    path: Vec<Pos>,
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
            // Brushing an older part of the stroke must not throw the rest away.
            Gesture::Pull(pos) => match place_of(pos) {
                Some(place) if place + 2 == before.len() => self.path.truncate(place + 1),
                Some(_) => {}
                None => self.path = self.pulled_to(pos, minion).unwrap_or_else(|| before.clone()),
            },
            Gesture::StepBack => self.path.truncate(before.len().saturating_sub(1)),
            Gesture::SwapEnds => self.path.reverse(),
            Gesture::Cancel => self.path.clear(),
        }
        if self.path == before {
            return;
        }
        let count = events.len();
        events.extend(self.path.iter().filter(|pos| !before.contains(pos)).map(|&pos| Event::Stepped(pad, pos)));
        events.extend((events.len() == count).then_some(Event::SteppedBack(pad)));
        let was_stuck = std::mem::replace(&mut self.is_stuck, !can_finish(minion, &self.path));
        events.extend((self.is_stuck && !was_stuck).then_some(Event::Stuck(pad)));
    }

    /// The path after a pull to the free cell `to`, with any cells that a fast hand skipped filled in.
    fn pulled_to(&self, to: Pos, minion: &Minion) -> Option<Vec<Pos>> {
        let head = self.head()?;
        let (dx, dy) = (to.x - head.x, to.y - head.y);
        let ways = match (dx.abs(), dy.abs()) {
            (1, 1) => vec![vec![head.offset(dx, 0), to], vec![head.offset(0, dy), to]],
            (length, 0) | (0, length) => {
                vec![(1..=length).map(|step| head.offset(dx.signum() * step, dy.signum() * step)).collect()]
            }
            _ => Vec::new(),
        };
        let open =
            ways.into_iter().map(|way| [&self.path[..], &way].concat()).filter(|path| is_stroke(path, minion.set()));
        // Where a corner can be cut on either side, the player gets the side that they would have chosen.
        open.max_by_key(|path| (can_finish(minion, path), minion.run_squares(path).total()))
    }
}
