//! The balls of a well at one moment: resting, rolling, or about to burst.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_3, PI, TAU};

use bevy::{math::Affine2, prelude::*};
use masume_grid::Hex;
use masume_shell::prelude::*;

use super::scene::{BALL, CEILING, ROW, Site};
use crate::rules::{Board, Colour, Phase, Piece, Roll, Side, Stride, Trio, Well, rolls};

/// A hair under half a ball, so that each is seen apart.
const RADIUS: f32 = BALL * 0.487;
const BOUNCE_TICKS: f32 = 5.0;
/// A shape is traced in this share of its time, and its colour swells in the rest.
const TRACING_SHARE: f32 = 0.45;

pub(super) fn suit_of(colour: Colour) -> Suit {
    [Suit::Red, Suit::Green, Suit::Blue, Suit::Yellow, Suit::Purple][colour as usize]
}

/// Balls, each with how far it has rolled and how much it has swollen, gathered so that shadows go under them all.
#[derive(Default)]
pub(super) struct Heap {
    shadows: Sketch,
    balls: Sketch,
}

impl Heap {
    pub fn add(&mut self, colour: Colour, at: Vec2, look: &Look) {
        self.add_moving(colour, at, 0.0, Vec2::ONE, look);
    }

    fn add_moving(&mut self, colour: Colour, at: Vec2, rolled: f32, scale: Vec2, look: &Look) {
        // Garbage comes in from above the picture.
        let scale = scale * ((CEILING + RADIUS - at.y) / BALL).clamp(0.0, 1.0);
        if !look.low_quality {
            self.shadows.add(look.shadow(RADIUS).stretched(scale).at(at));
        }
        self.balls.place(look.ball(suit_of(colour), RADIUS, rolled).transformed(Affine2::from_scale(scale)), at);
    }

    pub fn into_sketch(mut self) -> Sketch {
        self.shadows.merge(self.balls);
        self.shadows
    }
}

/// A piece around the origin, turned by so many sixths.
pub(super) fn triangle(trio: Trio, turn: f32, look: &Look) -> Sketch {
    let mut heap = Heap::default();
    for (index, colour) in trio.into_iter().enumerate() {
        heap.add(
            colour,
            Vec2::from_angle(FRAC_PI_2 - FRAC_PI_3 * turn - TAU * index as f32 / 3.0) * ROW * 2.0 / 3.0,
            look,
        );
    }
    heap.into_sketch()
}

/// The middle of a piece whose lower row is so high. It is lower when the piece points up.
pub(super) fn middle_of(site: Site, x: f32, turn: f32, height: f32) -> Vec2 {
    site.at(x, height + 0.5 - ops::cos(PI * turn) / 6.0)
}

/// The balls of a board that stands still.
pub(super) fn resting(site: Site, board: &Board, look: &Look) -> Sketch {
    let mut heap = Heap::default();
    board.balls().for_each(|(hex, colour)| heap.add(colour, site.centre_of(hex), look));
    heap.into_sketch()
}

/// The balls of `well`, `fraction` of a tick after its last.
pub(super) fn of_well(site: Site, well: &Well, fraction: f32, look: &Look) -> Sketch {
    match well.phase() {
        Phase::Settling { before, plunge, elapsed, .. } => {
            settling(site, before, well.lean(), *plunge, *elapsed as f32 + fraction, look)
        }
        &Phase::Clearing(elapsed) => clearing(site, well.board(), elapsed as f32 + fraction, look),
        Phase::Falling | Phase::Lost => resting(site, well.board(), look),
    }
}

fn settling(
    site: Site,
    before: &Board,
    lean: Side,
    plunge: Option<([Hex; 3], i32)>,
    ticks: f32,
    look: &Look,
) -> Sketch {
    let plunge_ticks = if plunge.is_some() { Phase::PLUNGE_TICKS as f32 } else { 0.0 };
    let still_to_plunge = plunge.map_or(0.0, |(_, parts)| {
        ROW * parts as f32 / Piece::ROW as f32 * (1.0 - (ticks / plunge_ticks).powi(2)).max(0.0)
    });
    let (rolls, ticks) = (rolls(before, lean), ticks - plunge_ticks);
    let (mut streaks, mut heap) = (Sketch::default(), Heap::default());

    for (hex, colour) in before.balls() {
        let has_plunged = plunge.is_some_and(|(cells, _)| cells.contains(&hex));
        let (mut at, rolled, landed_at) = match rolls.iter().find(|roll| roll.strides[0].from == hex) {
            Some(roll) => {
                let (at, rolled) = along(site, roll, ticks);
                (at, rolled, Some(roll.last().end as f32))
            }
            None => (site.centre_of(hex), 0.0, has_plunged.then_some(0.0)),
        };
        if has_plunged && still_to_plunge > 0.0 {
            at.y += still_to_plunge;
            let streak = Shape::rounded(Vec2::new(BALL * 0.7, BALL * 3.0), BALL * 0.35, Color::NONE);
            streaks
                .add(streak.shading_to(look.colour_of(suit_of(colour)).with_alpha(0.3)).at(at + Vec2::Y * BALL * 1.5));
        }
        // A heavy ball does not bounce. It gives a little, once.
        let give = landed_at
            .filter(|_| !look.reduced_motion)
            .map_or(0.0, |end| ops::sin(PI * ((ticks - end) / BOUNCE_TICKS).clamp(0.0, 1.0)));
        heap.add_moving(
            colour,
            at - Vec2::Y * 2.0 * give,
            rolled,
            Vec2::new(1.0 + 0.04 * give, 1.0 - 0.07 * give),
            look,
        );
    }
    streaks.merge(heap.into_sketch());
    streaks
}

/// Where a rolling ball is after so many ticks, and how many steps it has rolled clockwise.
fn along(site: Site, roll: &Roll, ticks: f32) -> (Vec2, f32) {
    let index = roll.strides.iter().rposition(|stride| stride.start as f32 <= ticks).unwrap_or(0);
    let Stride { from, to, start, end } = roll.strides[index];
    let progress = ((ticks - start as f32) / (end - start) as f32).clamp(0.0, 1.0);
    let is_from_rest = index == 0 || roll.strides[index - 1].end < start;
    let progress = if is_from_rest { progress * progress } else { progress };
    (site.centre_of(from).lerp(site.centre_of(to), progress), (to.x - from.x) as f32 * progress)
}

fn clearing(site: Site, board: &Board, ticks: f32, look: &Look) -> Sketch {
    let judgement = board.judge();
    let has_shapes = judgement.shapes().next().is_some();
    let progress = (ticks / if has_shapes { Phase::SHAPE_TICKS } else { Phase::GROUP_TICKS } as f32).min(1.0);
    let swelling = if has_shapes { ((progress - TRACING_SHARE) / (1.0 - TRACING_SHARE)).max(0.0) } else { progress };

    let (mut heap, mut rings) = (Heap::default(), Sketch::default());
    for (hex, colour) in board.balls() {
        let swelling = if judgement.cleared.contains(hex) { swelling } else { 0.0 };
        let scale = 1.0 + 0.14 * ops::sin(PI * swelling) - 0.75 * ((swelling - 0.8) / 0.2).max(0.0);
        heap.add_moving(colour, site.centre_of(hex), 0.0, Vec2::splat(scale), look);
        rings.add(
            Shape::circle(RADIUS * scale, look.text.with_alpha((swelling * 5.0).min(1.0)))
                .outline(3.5)
                .at(site.centre_of(hex)),
        );
    }
    let mut sketch = heap.into_sketch();
    sketch.merge(rings);
    for (colour, _) in judgement.shapes() {
        sketch.merge(tracing(site, board, colour, progress / TRACING_SHARE, look));
    }
    sketch
}

/// A bright line round the shape of `colour`, drawn as far as `progress`.
pub(super) fn tracing(site: Site, board: &Board, colour: Colour, progress: f32, look: &Look) -> Sketch {
    let Some(cells) = board.shape_cells(colour) else { return Sketch::default() };
    let is_closed = cells[5].neighbours().contains(&cells[0]);
    let mut points: Vec<Vec2> =
        cells.iter().chain(&cells[..is_closed.into()]).map(|&hex| site.centre_of(hex)).collect();
    let reach = progress.min(1.0) * (points.len() - 1) as f32;
    let whole = (reach as usize).min(points.len() - 2);
    let tip = points[whole].lerp(points[whole + 1], reach - whole as f32);
    points.splice(whole + 1.., [tip]);

    let mut sketch = Sketch::polyline(&points, 15.0, look.background);
    sketch.merge(Sketch::polyline(&points, 9.0, Color::WHITE));
    sketch
}

/// Where the piece's balls would really end up, and rings round whatever they would clear.
pub(super) fn ghost(site: Site, board: &Board, piece: &Piece, look: &Look) -> Sketch {
    let rested = piece.landing(board).rested;
    let (mut sketch, mut after) = (Sketch::default(), *board);
    for (hex, colour) in rested.into_iter().zip(piece.trio) {
        after.put(hex, colour);
        let (suit, at) = (suit_of(colour), site.centre_of(hex));
        let paint = look.colour_of(suit);
        sketch
            .add(Shape::circle(RADIUS - 3.0, paint.with_alpha(0.1)).at(at))
            .add(Shape::circle(RADIUS - 3.0, paint).outline(3.0).at(at));
        sketch.place(suit.symbol(RADIUS * 0.34, paint), at);
    }
    for hex in after.judge().cleared.iter() {
        sketch.add(Shape::circle(RADIUS - 1.0, look.text).outline(3.0).at(site.centre_of(hex)));
    }
    sketch
}
