//! How likely each move is to be played, judged at a glance from a few traits.

use masume_grid::Direction;

use super::outlook::decay;
use crate::rules::{Position, Square, Squares, shape::Shape};

/// The traits of a move, by how many values each can take.
const TRAITS: [usize; 7] = [PLACES, 24, 5, ENDS * ENDS, 3, 4, 9];
const PLACES: usize = 12;
const ENDS: usize = 6;

/// The game is cut into so many parts, each with its own weights.
const PHASES: usize = 6;
const IN_PHASE: usize = {
    let [a, b, c, d, e, f, g] = TRAITS;
    a + b + c + d + e + f + g
};

/// How many weights a policy has.
pub(super) const POLICY_WEIGHTS: usize = PHASES * IN_PHASE;

/// A legal move, as a policy sees it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Glance {
    pub square: Square,
    /// The new disc and those that it turns.
    pub won: Squares,
    /// The weights that add up to its score.
    pub traits: [u16; TRAITS.len()],
    /// The chance that it is played.
    pub likelihood: f32,
}

/// Fills `glances` with the legal moves, in reading order. None has any likelihood until [`weigh`] gives it some.
pub(super) fn glance(shape: &Shape, position: &Position, glances: &mut Vec<Glance>) {
    glances.clear();
    let (mut moves, mut turned) = (Squares::NONE, [Squares::NONE; Square::INDICES]);
    position.for_each_capture(|square, discs| {
        moves = moves | square.into();
        turned[square.index()] = turned[square.index()] | discs;
    });
    let view = View::new(shape, position, moves);
    glances.extend(moves.iter().map(|square| {
        let won = turned[square.index()] | square.into();
        Glance { square, won, traits: view.traits(square, won), likelihood: 0.0 }
    }));
}

/// Shares out a `share` of likelihood among `glances`, by the softmax of their scores under the policy with `weights`.
pub(super) fn weigh(weights: &[f32], share: f32, glances: &mut [Glance]) {
    let (mut scores, mut highest) = ([0.0; Square::INDICES], f32::MIN);
    let scores = &mut scores[..glances.len()];
    for (score, glance) in scores.iter_mut().zip(&*glances) {
        *score = glance.traits.iter().map(|&index| weights[usize::from(index)]).sum();
        highest = highest.max(*score);
    }
    scores.iter_mut().for_each(|score| *score = decay(*score - highest));
    let total: f32 = scores.iter().sum();
    for (odds, glance) in scores.iter().zip(glances) {
        glance.likelihood += share * odds / total;
    }
}

/// What the traits of all the moves in one position share.
struct View<'a> {
    shape: &'a Shape,
    /// For each move, the first kind of place that it is.
    places: [u8; Square::INDICES],
    own: Squares,
    empty: Squares,
    by_empty_corner: Squares,
    by_empty_edge: Squares,
    phase: usize,
}

impl<'a> View<'a> {
    fn new(shape: &'a Shape, position: &Position, moves: Squares) -> Self {
        let (own, empty) = (position.discs(position.mover()), position.empty());
        // The root makes the late parts shorter, as that is where good play changes fastest.
        let left = (empty.len() as f32 / (shape.squares.len() + 1) as f32).sqrt();
        let phase = (((left - 0.15) / 0.85 * PHASES as f32) as usize).min(PHASES - 1);
        let Shape { squares, corners, edges, sheltered, outer_ring, by_corner, .. } = *shape;
        let (by_empty_corner, by_own_corner) =
            (shape.approaches_to(corners & empty), shape.approaches_to(corners & own));
        let by_empty_edge = shape.approaches_to(edges & empty) - edges;
        let kinds: [Squares; PLACES] = [
            corners,
            edges & by_empty_corner,
            edges & by_own_corner,
            edges & by_corner,
            edges,
            by_empty_corner,
            by_own_corner,
            by_corner,
            sheltered,
            by_empty_edge,
            outer_ring,
            squares,
        ];
        let (mut places, mut unplaced) = ([0; Square::INDICES], moves);
        for (place, kind) in (0..).zip(kinds) {
            (kind & unplaced).iter().for_each(|square| places[square.index()] = place);
            unplaced = unplaced - kind;
        }
        Self { shape, places, own, empty, by_empty_corner, by_empty_edge, phase }
    }

    fn traits(&self, square: Square, won: Squares) -> [u16; TRAITS.len()] {
        let placed = Squares::from(square);
        let turned = won - placed;
        let count = |squares: Squares| squares.len() as usize;
        let edge_line = if self.shape.edges.contains(square) { self.shape.edge_line(square) } else { None };
        let ends = edge_line.map_or(0, |way| {
            let [one, other] = [way, way.opposite()].map(|way| self.end_of_run(placed, self.own | won, way));
            one.min(other) * ENDS + one.max(other)
        });
        let values = [
            self.places[square.index()].into(),
            count(turned),
            count(turned & self.shape.edges),
            ends,
            count(turned & self.by_empty_corner),
            count(turned & self.by_empty_edge),
            count(placed.neighbours() & self.empty),
        ];
        let (mut traits, mut start) = ([0; TRAITS.len()], self.phase * IN_PHASE);
        for (index, value) in values.into_iter().enumerate() {
            traits[index] = (start + value.min(TRAITS[index] - 1)) as u16;
            start += TRAITS[index];
        }
        traits
    }

    /// What the mover's run of `own` discs from `placed` comes up against, which decides whether it can be attacked.
    fn end_of_run(&self, placed: Squares, own: Squares, way: Direction) -> usize {
        let end = (placed | placed.run(way, own)).step(way) - own;
        let empty = self.empty - placed;
        let kinds: [Squares; ENDS - 1] = [
            self.shape.squares - empty,
            empty & self.shape.corners,
            empty & own.step(way.opposite()),
            empty & empty.step(way.opposite()),
            empty,
        ];
        kinds.iter().position(|kind| kind.meets(end)).unwrap_or(kinds.len())
    }
}
