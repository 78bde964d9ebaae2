//! The segments of a line, kept so that a new one can be checked against only those near it. Whole numbers keep that exact.

use masume_grid::{Grid, Pos, Size};

/// Points run from 0 to this.
pub(super) const SPAN: i32 = 1 << 20;
const BUCKETS: u16 = 48;

type Segment = [Pos; 2];

pub(super) struct Segments(Grid<Vec<Segment>>);

/// Positive if the way through the three turns right on the map, negative if left, and 0 if it is straight.
pub(super) fn turn(a: Pos, b: Pos, c: Pos) -> i64 {
    (i64::from(b.x - a.x) * i64::from(c.y - a.y) - i64::from(b.y - a.y) * i64::from(c.x - a.x)).signum()
}

/// Whether two segments have any point in common, but for an end at which one follows the other.
fn touch([a, b]: Segment, [c, d]: Segment) -> bool {
    let doubles_back = |from: Pos, at: Pos, to: Pos| {
        turn(from, at, to) == 0
            && i64::from(at.x - from.x) * i64::from(to.x - at.x) + i64::from(at.y - from.y) * i64::from(to.y - at.y)
                <= 0
    };
    let overlap = |axis: fn(Pos) -> i32| {
        axis(a).min(axis(b)) <= axis(c).max(axis(d)) && axis(c).min(axis(d)) <= axis(a).max(axis(b))
    };
    match (b == c, d == a) {
        (true, _) => doubles_back(a, b, d),
        (_, true) => doubles_back(c, d, b),
        _ => {
            overlap(|pos| pos.x)
                && overlap(|pos| pos.y)
                && turn(a, b, c) * turn(a, b, d) <= 0
                && turn(c, d, a) * turn(c, d, b) <= 0
        }
    }
}

fn buckets_of([a, b]: Segment) -> impl Iterator<Item = Pos> {
    let range =
        |one: i32, other: i32| one.min(other) * i32::from(BUCKETS) / SPAN..=one.max(other) * i32::from(BUCKETS) / SPAN;
    range(a.y, b.y).flat_map(move |y| range(a.x, b.x).map(move |x| Pos::new(x, y)))
}

impl Segments {
    pub fn of(all: impl Iterator<Item = Segment>) -> Self {
        let mut segments = Self(Grid::filled(Size::new(BUCKETS, BUCKETS), Vec::new()));
        all.for_each(|segment| segments.add(segment));
        segments
    }

    fn add(&mut self, segment: Segment) {
        buckets_of(segment).for_each(|bucket| self.0[bucket].push(segment));
    }

    /// Puts the line through the points `new` in place of that through `old`, unless it would touch another.
    pub fn replace(&mut self, old: &[Pos], new: &[Pos]) -> bool {
        let is_old = |segment: &Segment| old.array_windows().any(|old| old == segment);
        let is_clear = |&segment: &Segment| {
            segment[0] != segment[1]
                && buckets_of(segment)
                    .flat_map(|bucket| &self.0[bucket])
                    .all(|other| !touch(segment, *other) || is_old(other))
        };
        let fits = new.array_windows().all(is_clear);
        if fits {
            old.array_windows()
                .flat_map(|&segment| buckets_of(segment))
                .for_each(|bucket| self.0[bucket].retain(|segment| !is_old(segment)));
            new.array_windows().for_each(|&segment| self.add(segment));
        }
        fits
    }
}
