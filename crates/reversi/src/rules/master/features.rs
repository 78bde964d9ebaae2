//! A position as the counts that the network judges it by. None of them names a square.

use crate::rules::{
    Player, Position, Squares,
    shape::{Shape, map_lines, overlaps, union},
    square::for_each_direction,
};

/// Counts for each player, and of the board as a whole.
const OF_PLAYER: usize = 24;
const OF_BOARD: usize = 24;

/// How many numbers describe a position.
pub(super) const FEATURES: usize = 4 * OF_PLAYER + OF_BOARD;

/// Scales that bring counts of many squares and of few near to 1, on a board of 100.
const MANY: f32 = 1.0 / 16.0;
const SOME: f32 = 1.0 / 6.0;
const FEW: f32 = 1.0 / 2.0;

/// The players in order of play, from `first`.
pub(super) fn order_from(first: Player, position: &Position) -> impl Iterator<Item = Player> {
    let players = position.players();
    std::iter::successors(Some(first), move |&player| Some(players.after(player))).take(players.get())
}

/// How many turns after `first` the mover comes.
pub(super) fn turns_after(first: Player, position: &Position) -> usize {
    order_from(first, position).take_while(|&player| player != position.mover()).count()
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

/// The features of `position`, with those of `viewer` first, or `None` if the game is over.
pub(super) fn features(shape: &Shape, position: &Position, viewer: Player) -> Option<[f32; FEATURES]> {
    let survey = Survey::new(shape, position);
    let weaknesses = weaknesses(shape, position);
    if weaknesses.iter().all(|weakness| weakness.attacks.is_empty()) {
        return None;
    }

    let mut features = [0.0; FEATURES];
    let (of_players, of_board) = features.split_at_mut(4 * OF_PLAYER);
    let per_hundred = 100.0 / shape.squares.len().max(25) as f32;
    for (player, counts) in order_from(viewer, position).zip(of_players.as_chunks_mut().0) {
        let mut of_rivals = weaknesses;
        let own = std::mem::take(&mut of_rivals[player.index()]);
        let moves = union(of_rivals.map(|rival| rival.attacks));
        let edge_captures = union(of_rivals.map(|rival| rival.edge_attacks));
        *counts = survey.of_player(position.discs(player), own, moves, edge_captures, per_hundred);
    }
    of_board.copy_from_slice(&survey.of_board(position.players().get(), turns_after(viewer, position), per_hundred));
    Some(features)
}

fn weaknesses(shape: &Shape, position: &Position) -> [Weakness; 4] {
    let mut weaknesses = [Weakness::default(); 4];
    for_each_direction!(direction => {
        let back = direction.opposite();
        let attacks = position.closed_runs(direction).discs.step(back) & position.empty();
        let edge_attacks = attacks & shape.edges.step(back);
        for (weakness, player) in weaknesses.iter_mut().zip(Player::ALL) {
            let in_front = position.discs(player).step(back);
            weakness.attacks = weakness.attacks | (attacks & in_front);
            weakness.edge_attacks = weakness.edge_attacks | (edge_attacks & in_front);
        }
    });
    weaknesses
}

impl<'a> Survey<'a> {
    fn new(shape: &'a Shape, position: &Position) -> Self {
        let (empty, occupied) = (position.empty(), position.occupied());
        let live = map_lines!(|line, way| {
            let reached = |way| empty | (empty.step(way) & occupied).spread(way, occupied);
            (reached(way) | reached(way.opposite())) & shape.open[line]
        });
        let by_empty_corner = shape.approaches_to(shape.corners & empty);
        Self { shape, empty, occupied, live, by_empty_corner, by_empty: empty.neighbours() }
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

    fn of_board(&self, players: usize, turns: usize, per_hundred: f32) -> [f32; OF_BOARD] {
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
        rest[2 + (turns + empties as usize) % players] = 1.0;
        rest[6 + (turns + calm.len() as usize) % players] = 0.5;
        rest[10 + turns] = 1.0;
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
