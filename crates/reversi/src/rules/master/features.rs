//! A position as the counts that the network judges it by. None of them names a square.

use crate::rules::{
    Player, Position, Squares,
    shape::{Shape, map_lines, overlaps, union},
};

/// Counts for each player, and of the board as a whole.
const OF_PLAYER: usize = 24;
const OF_BOARD: usize = 20;

/// How many numbers describe a position.
pub(super) const FEATURES: usize = 4 * OF_PLAYER + OF_BOARD;

/// Scales that bring counts of many squares and of few near to 1, on a board of 100.
const MANY: f32 = 1.0 / 16.0;
const SOME: f32 = 1.0 / 6.0;
const FEW: f32 = 1.0 / 2.0;

/// The players in order of play, from the mover.
pub(super) fn from_mover(position: &Position) -> impl Iterator<Item = Player> {
    let players = position.players();
    std::iter::successors(Some(position.mover()), move |&player| Some(players.after(player))).take(players.get())
}

/// Where one colour can be attacked.
#[derive(Clone, Copy, Default)]
struct Weakness {
    /// Empty squares from which any other player would turn it.
    attacks: Squares,
    /// Those that turn it along an edge.
    edge_attacks: Squares,
}

/// What all the players' counts share.
struct Survey<'a> {
    shape: &'a Shape,
    empty: Squares,
    occupied: Squares,
    /// For each line, the open squares that some move could still reach along it.
    live: [Squares; 4],
    by_empty_corner: Squares,
    by_empty: Squares,
}

/// The features of `position`, with the mover's first, or `None` if the game is over.
pub(super) fn features(shape: &Shape, position: &Position) -> Option<[f32; FEATURES]> {
    let survey = Survey::new(shape, position);
    let mut weaknesses = [Weakness::default(); 4];
    for player in position.players().players() {
        weaknesses[player.index()] = survey.weakness(position.discs(player));
    }
    if weaknesses.iter().all(|weakness| weakness.attacks.is_empty()) {
        return None;
    }

    let mut features = [0.0; FEATURES];
    let (of_players, of_board) = features.split_at_mut(4 * OF_PLAYER);
    let per_hundred = 100.0 / shape.squares.len().max(25) as f32;
    for (player, counts) in from_mover(position).zip(of_players.as_chunks_mut().0) {
        let mut of_rivals = weaknesses;
        let own = std::mem::take(&mut of_rivals[player.index()]);
        let moves = union(of_rivals.map(|rival| rival.attacks));
        let edge_captures = union(of_rivals.map(|rival| rival.edge_attacks));
        *counts = survey.of_player(position.discs(player), own, moves, edge_captures, per_hundred);
    }
    of_board.copy_from_slice(&survey.of_board(position.players().get() as u32, per_hundred));
    Some(features)
}

impl<'a> Survey<'a> {
    fn new(shape: &'a Shape, position: &Position) -> Self {
        let (empty, occupied) = (position.empty(), position.occupied());
        let live = map_lines!(|line, way| {
            (empty | empty.run(way, occupied) | empty.run(way.opposite(), occupied)) & shape.open[line]
        });
        let by_empty_corner = shape.approaches_to(shape.corners & empty);
        Self { shape, empty, occupied, live, by_empty_corner, by_empty: empty.neighbours() }
    }

    fn weakness(&self, discs: Squares) -> Weakness {
        let ends = self.occupied - discs;
        let mut edge_attacks = Squares::NONE;
        let attacks = map_lines!(|_, way| {
            let back = way.opposite();
            let (forwards, backwards) = (ends.run(way, discs), ends.run(back, discs));
            edge_attacks =
                edge_attacks | (forwards & self.shape.edges).step(way) | (backwards & self.shape.edges).step(back);
            forwards.step(way) | backwards.step(back)
        });
        Weakness { attacks: union(attacks) & self.empty, edge_attacks: edge_attacks & self.empty }
    }

    /// Those of `discs` that can never turn, and for each line the squares on which a disc of their colour still could.
    fn stability(&self, discs: Squares) -> (Squares, [Squares; 4]) {
        let (mut stable, mut exposed) = (Squares::NONE, self.live);
        loop {
            let grown = discs - union(exposed);
            if grown == stable {
                return (stable, exposed);
            }
            stable = grown;
            exposed = map_lines!(|line, way| self.live[line] - stable.beside(way));
        }
    }

    fn of_player(
        &self,
        discs: Squares,
        own: Weakness,
        moves: Squares,
        edge_captures: Squares,
        per_hundred: f32,
    ) -> [f32; OF_PLAYER] {
        let Shape { corners, edges, outer_ring, .. } = *self.shape;
        let (stable, exposed) = self.stability(discs);
        let [on_one_line, on_two_lines, on_three_lines] = overlaps(exposed);
        let loose_edges = (discs & edges) - stable;
        let along_edges = union(map_lines!(|line, way| (loose_edges & self.shape.open[line]).beside(way)));
        let havens = self.empty - on_one_line - corners;
        let calm_moves = moves - self.by_empty_corner - corners;
        let sets = [
            (discs, MANY),
            (stable, MANY),
            (stable & edges, SOME),
            (discs & corners, FEW),
            (loose_edges, SOME),
            (loose_edges & self.by_empty_corner, FEW),
            ((discs & self.by_empty_corner) - edges, FEW),
            (discs & outer_ring, SOME),
            (discs & self.by_empty, MANY),
            (discs - on_two_lines - stable - edges, SOME),
            ((discs & on_two_lines) - on_three_lines, SOME),
            (along_edges & self.empty, SOME),
            (along_edges & (self.occupied - discs), FEW),
            (own.edge_attacks, FEW),
            (own.attacks & corners, FEW),
            (moves, MANY),
            (moves & corners, 1.0),
            (calm_moves & edges, SOME),
            (calm_moves & outer_ring, SOME),
            (calm_moves - edges - outer_ring, SOME),
            (edge_captures, FEW),
            (havens, FEW),
            (havens & moves, FEW),
            (havens - moves - own.attacks, FEW),
        ];
        counted(sets, per_hundred)
    }

    fn of_board(&self, players: u32, per_hundred: f32) -> [f32; OF_BOARD] {
        let Shape { squares, corners, edges, sheltered, outer_ring, .. } = *self.shape;
        let calm = self.empty - self.by_empty_corner - corners;
        let sets = [
            (self.empty, MANY / 2.0),
            (self.empty & corners, FEW / 2.0),
            (self.empty & self.by_empty_corner & edges, SOME),
            ((self.empty & self.by_empty_corner) - edges, FEW / 2.0),
            (calm & edges, MANY),
            (calm & outer_ring, MANY),
            (calm - edges - outer_ring, MANY),
            (self.empty - self.by_empty, FEW),
            (corners, MANY),
            (sheltered, MANY),
        ];
        let mut features = [0.0; OF_BOARD];
        let (counts, rest) = features.split_at_mut(sets.len());
        counts.copy_from_slice(&counted(sets, per_hundred));
        let empties = self.empty.len();
        rest[0] = squares.len() as f32 / 100.0;
        rest[1] = 4.0 / (4 + empties) as f32;
        // Who has the last move, and who is first to run out of harmless ones, if nobody passes.
        rest[2 + (empties % players) as usize] = 1.0;
        rest[6 + (calm.len() % players) as usize] = 0.5;
        features
    }
}

#[inline(always)]
fn counted<const N: usize>(sets: [(Squares, f32); N], per_hundred: f32) -> [f32; N] {
    let mut counts = [0.0; N];
    for (count, (set, scale)) in counts.iter_mut().zip(sets) {
        *count = set.len() as f32 * scale * per_hundred;
    }
    counts
}
