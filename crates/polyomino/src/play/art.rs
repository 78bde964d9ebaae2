//! How gauges, the boss, minions and strokes are drawn, in every mode and in the menus.

use bevy::prelude::*;
use masume_grid::{Direction, Pos};
use masume_shell::prelude::*;

use crate::rules::{Colour, Fragment, Gauge, Minion, Polyomino, SECOND};

/// A gauge turns to the colour of danger over this many seconds before its attack.
const WARNING_SECONDS: f32 = 4.0;

pub(super) fn suit_of(colour: Colour) -> Suit {
    match colour {
        Colour::Red => Suit::Red,
        Colour::Green => Suit::Green,
        Colour::Blue => Suit::Blue,
    }
}

pub(super) fn accent(look: &Look) -> Color {
    look.accent_of(Polyomino::DESCRIPTOR.id)
}

/// How far round a gauge is, and how near its attack.
#[derive(Clone, Copy, Default)]
pub(super) struct Lap {
    /// In edges.
    pub distance: f32,
    /// From 0, to 1 at the moment of the attack.
    pub alarm: f32,
    /// How much the boss has hurried it, from 0 to 1.
    pub haste: f32,
}

impl Lap {
    /// The lap of a gauge that goes `speed` parts a tick round so many `edges`.
    pub fn of(gauge: Gauge, edges: usize, speed: u32) -> Self {
        let alarm = 1.0 - seconds_left(gauge, edges, speed) / WARNING_SECONDS;
        Self { distance: gauge.parts() as f32 / Gauge::EDGE as f32, alarm: alarm.max(0.0), haste: 0.0 }
    }

    /// How much larger something is as it gathers itself to attack.
    pub fn swell(self, look: &Look) -> f32 {
        if look.reduced_motion { 0.0 } else { self.alarm.powi(6) }
    }
}

pub(super) fn seconds_left(gauge: Gauge, edges: usize, speed: u32) -> f32 {
    gauge.parts_left(edges) as f32 / (speed * SECOND) as f32
}

/// A fuse round an outline, lit as far as `lap` has come.
pub(super) fn gauge(plot: Plot, outline: &[Pos], lap: Lap, look: &Look) -> Sketch {
    let mut points: Vec<Vec2> = outline.iter().chain(outline.first()).map(|&point| plot.corner_of(point)).collect();
    let (start, width) = (points[0], (plot.cell * 0.1).clamp(4.0, 6.0));
    let mut sketch = Sketch::polyline(&points, width * 0.45, look.raised.mix(&look.muted, 0.22));

    let whole = (lap.distance as usize).min(outline.len() - 1);
    let head = points[whole].lerp(points[whole + 1], (lap.distance - whole as f32).min(1.0));
    points.splice(whole + 1.., [head]);
    let colour = look.text.mix(&look.danger.mix(&look.colour_of(Suit::Red), 0.6), (2.0 * lap.alarm).min(1.0));
    sketch.merge(Sketch::polyline(&points, width * (1.0 + 0.35 * lap.alarm), colour));
    sketch
        .add(Shape::circle(width * 1.15, colour).at(start))
        .add(Shape::circle(width * 0.6, look.background).at(start));
    if lap.distance > 0.0 {
        // A hurried fuse flares in the boss's colour.
        let (flare, glow) =
            (1.0 + 1.3 * lap.haste, colour.mix(&look.colour_of(Suit::Yellow), lap.haste.min(0.2) * 5.0));
        sketch.add(
            Shape::circle(width * 2.0 * flare, glow.with_alpha(0.3 + 0.3 * lap.haste)).blurred(width * 2.5).at(head),
        );
        sketch.add(Shape::circle(width * 0.95 * flare, Color::WHITE).at(head));
    }
    sketch
}

/// How dangerous a fragment looks, from 0 to 1. It follows how fast it laps, and any split shows at once.
fn heat(fragment: &Fragment, is_one_of_many: bool) -> f32 {
    let least = if is_one_of_many { 0.28 } else { 0.0 };
    least + (1.0 - least) * ((20.0 - fragment.outline.len() as f32) / 16.0).max(0.0)
}

/// A part of the boss. The smaller it is, the redder it glows and the harder it glares.
pub(super) fn fragment(plot: Plot, fragment: &Fragment, is_one_of_many: bool, lap: Lap, look: &Look) -> Sketch {
    let (cell, heat) = (plot.cell, heat(fragment, is_one_of_many));
    let colour = look.colour_of(Suit::Yellow).mix(&look.colour_of(Suit::Red).darker(0.04), 0.85 * heat);
    let binding = colour.mix(&look.background, 0.45);
    let has = |pos: Pos| fragment.cells.contains(&pos);
    let mut sketch = Sketch::default();

    // Bars under the plates bind them into one body, so that a gap between fragments reads as a gap.
    for (way, &first) in [Direction::East, Direction::South]
        .into_iter()
        .flat_map(|way| fragment.cells.iter().map(move |first| (way, first)))
    {
        let last = std::iter::successors(Some(first), |&pos| Some(pos + way).filter(|&next| has(next)))
            .last()
            .unwrap_or(first);
        if last != first && !has(first + way.opposite()) {
            let (from, to) = (plot.centre_of(first), plot.centre_of(last));
            sketch.add(Shape::rounded((to - from).abs() + cell * 0.8, cell * 0.18, binding).at(from.midpoint(to)));
        }
    }
    for &pos in fragment.cells.iter().filter(|pos| [(1, 0), (0, 1), (1, 1)].iter().all(|&(x, y)| has(pos.offset(x, y))))
    {
        sketch.add(Shape::rounded(Vec2::splat(cell * 0.3), 0.0, binding).at(plot.corner_of(pos.offset(1, 1))));
    }
    let side = cell * (0.83 + 0.1 * lap.swell(look));
    for &pos in &fragment.cells {
        sketch.add(Shape::rounded(Vec2::splat(side), cell * 0.18, colour).glossy(0.7).at(plot.centre_of(pos)));
    }
    sketch.merge(face(plot, fragment, heat.max(lap.alarm), look)).merge(gauge(plot, &fragment.outline, lap, look));
    sketch
}

fn face(plot: Plot, fragment: &Fragment, anger: f32, look: &Look) -> Sketch {
    let middle = fragment.cells.iter().map(|&pos| plot.centre_of(pos)).sum::<Vec2>() / fragment.cells.len() as f32;
    // A large part has an eye on each of two cells, with at most one between. A small one has both on one cell.
    let has = |pos: Pos| fragment.cells.contains(&pos);
    let spans: &[i32] = if fragment.cells.len() >= 10 { &[2, 1, 0] } else { &[0] };
    let pairs = spans.iter().flat_map(|&span| fragment.cells.iter().map(move |&left| (left, span)));
    let centre_of = |(left, span): (Pos, i32)| plot.centre_of(left).midpoint(plot.centre_of(left.offset(span, 0)));
    let cost = |&pair: &(Pos, i32)| {
        (centre_of(pair).distance(middle) + if pair.1 == 0 { 3.0 * plot.cell } else { 0.0 }) as i32
    };
    let Some(pair) = pairs.filter(|&(left, span)| (0..=span).all(|step| has(left.offset(step, 0)))).min_by_key(cost)
    else {
        return Sketch::default();
    };

    let (radius, apart) = if pair.1 == 0 {
        (plot.cell * 0.14, plot.cell * 0.17)
    } else {
        (plot.cell * 0.3, plot.cell * pair.1 as f32 / 2.0)
    };
    let mut eyes = Sketch::default();
    for side in [-1.0, 1.0] {
        let eye = centre_of(pair) + Vec2::X * side * apart;
        let brow = Vec2::from_angle(side * (0.08 + 0.5 * anger)) * radius * 0.95;
        let above = eye + Vec2::Y * radius * (0.95 - 0.2 * anger);
        eyes.add(Shape::circle(radius, Color::WHITE).at(eye));
        eyes.add(Shape::circle(radius * 0.55, look.background).at(eye - Vec2::Y * radius * 0.25));
        eyes.add(Shape::line(above - brow, above + brow, radius * 0.5, look.background));
    }
    eyes
}

/// The plate that a minion stands on.
pub(super) fn plate(room: Rect, alarm: f32, look: &Look) -> Sketch {
    let radius = look.corner_radius.as_f32();
    let mut sketch = Sketch::from(
        Shape::rounded(room.size(), radius, look.surface.mix(&look.danger, 0.1 * alarm)).at(room.center()),
    );
    sketch
        .add(Shape::rounded(room.size(), radius, look.danger.with_alpha(alarm * alarm)).outline(3.0).at(room.center()));
    sketch
}

/// A minion's tiles, each scaled by `scale_of` its position. Those on `path` are left to [`stroke`].
pub(super) fn tiles(plot: Plot, minion: &Minion, path: &[Pos], scale_of: impl Fn(Pos) -> f32, look: &Look) -> Sketch {
    let mut sketch = Sketch::default();
    for (pos, colour) in minion.cells() {
        let side = plot.cell * 0.84 * scale_of(pos);
        if path.contains(&pos) {
            let sunk = look.colour_of(suit_of(colour)).mix(&look.background, 0.72);
            sketch.add(Shape::rounded(Vec2::splat(side), side * 0.22, sunk).at(plot.centre_of(pos)));
        } else {
            sketch.place(look.tile(suit_of(colour), side), plot.centre_of(pos));
        }
    }
    sketch
}

/// A stroke as a string of beads. It is thick along a run of one colour and thin between runs, so its worth can be seen.
pub(super) fn stroke(plot: Plot, minion: &Minion, path: &[Pos], scale_of: impl Fn(Pos) -> f32, look: &Look) -> Sketch {
    let centres = |cells: &[Pos]| cells.iter().map(|&pos| plot.centre_of(pos)).collect::<Vec<_>>();
    let mut sketch = Sketch::polyline(&centres(path), plot.cell * 0.11, look.text);
    for run in path.chunk_by(|&a, &b| minion.colour_at(a) == minion.colour_at(b)) {
        let Some(suit) = minion.colour_at(run[0]).map(suit_of) else { continue };
        sketch.merge(Sketch::polyline(&centres(run), plot.cell * 0.34, look.colour_of(suit)));
        for &pos in run {
            sketch.place(look.piece(suit, plot.cell * 0.28 * scale_of(pos)), plot.centre_of(pos));
        }
    }
    sketch
}

/// Links along `path` with a ring at each end, to show a way without drawing it.
pub(super) fn thread(plot: Plot, path: &[Pos], colour: Color, look: &Look) -> Sketch {
    let points: Vec<Vec2> = path.iter().map(|&pos| plot.centre_of(pos)).collect();
    let mut sketch = Sketch::default();
    // Links between the cells, so that no symbol is hidden.
    for (width, colour) in [(0.24, look.background), (0.14, colour)] {
        for &[from, to] in points.array_windows() {
            sketch.add(Shape::line(from.lerp(to, 0.36), from.lerp(to, 0.64), plot.cell * width, colour));
        }
    }
    for &end in [points.first(), points.last()].into_iter().flatten() {
        for (width, colour) in [(0.14, look.background), (0.08, colour)] {
            sketch.add(Shape::circle(plot.cell * 0.33, colour).outline(plot.cell * width).at(end));
        }
    }
    sketch
}

/// The frame round a cell that is pointed at.
pub(super) fn cursor(plot: Plot, pos: Pos, colour: Color) -> Shape {
    Shape::rounded(Vec2::splat(plot.cell * 0.92), plot.cell * 0.22, colour)
        .outline(plot.cell * 0.075)
        .at(plot.centre_of(pos))
}

/// A small cross.
pub(super) fn cross(radius: f32, colour: Color) -> Sketch {
    let mut sketch = Sketch::default();
    for end in [Vec2::ONE, Vec2::new(1.0, -1.0)] {
        sketch.add(Shape::line(-end * radius, end * radius, radius * 0.5, colour));
    }
    sketch
}
