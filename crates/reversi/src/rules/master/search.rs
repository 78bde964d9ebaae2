//! A search that can be stopped after any unit of effort and asked what it thinks.

use rand::SeedableRng;

use super::{
    outlook::Outlook,
    proof::{Proof, head_start},
    tree::{Branch, Tree},
};
use crate::rules::{Bonus, Position, Random, Square};

/// While a proof is under way, the tree keeps one unit in so many, in case the proof is not finished.
const TREE_SHARE: u64 = 8;

/// What a [`Search`] thinks so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    /// The move to play, or `None` if the mover has none.
    pub best: Option<Square>,
    /// The longest line looked at, in moves.
    pub depth: u32,
    /// The units of effort spent.
    pub effort: u64,
    /// Whether the game has been played out exactly.
    pub is_exact: bool,
    /// Each player's chance to win if the best move is played, in thousandths. A draw is shared.
    pub chances: [u16; 4],
    /// Every legal move, from the best.
    pub moves: Vec<Rated>,
}

/// What a [`Search`] thinks of one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rated {
    /// The move.
    pub square: Square,
    /// The lines tried that start with it. The fewer, the rougher its chance.
    pub effort: u32,
    /// The mover's chance to win after it, in thousandths.
    pub chance: u16,
}

/// Looks for the best move in a position. What it finds depends only on the position, bonus, seed and total effort.
///
/// ```
/// use masume_reversi::rules::{Bonus, Search, Strength};
///
/// let mut search = Search::new(".21.../....../..21../...... 1/2".parse()?, Bonus::NONE, 7);
/// search.work(Strength::Expert.effort());
/// assert_eq!(search.report().moves.len(), 2);
/// # Ok::<(), masume_reversi::rules::NotationError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Search {
    position: Position,
    bonus: Bonus,
    effort: u64,
    /// `None` if the game is over.
    lookahead: Option<Lookahead>,
}

#[derive(Clone, Debug)]
struct Lookahead {
    /// The position after any passes.
    turn: Position,
    tree: Tree,
    proof_starts_at: u64,
    proof: Option<Proof>,
}

impl Search {
    /// A search that has done nothing yet. The `seed` varies its choice between moves that seem as good.
    pub fn new(position: Position, bonus: Bonus, seed: u64) -> Self {
        let lookahead = position.after_forced_passes().map(|turn| {
            let tree = Tree::new(turn, bonus, Random::seed_from_u64(seed));
            Lookahead { turn, tree, proof_starts_at: head_start(&turn), proof: None }
        });
        Self { position, bonus, effort: 0, lookahead }
    }

    /// Does so many units of `effort`, of a few microseconds each, or fewer if that settles it.
    pub fn work(&mut self, effort: u32) {
        let Some(lookahead) = &mut self.lookahead else { return };
        for _ in 0..effort {
            if self.effort == lookahead.proof_starts_at {
                let moves: Vec<Square> = lookahead.ranked().iter().map(|branch| branch.square).collect();
                lookahead.proof = Some(Proof::new(lookahead.turn, self.bonus, &moves));
            }
            match &mut lookahead.proof {
                Some(proof) if proof.is_done() => return,
                Some(proof) if !self.effort.is_multiple_of(TREE_SHARE) => proof.work(),
                _ => lookahead.tree.grow(),
            }
            self.effort += 1;
        }
    }

    /// The units of effort spent so far.
    pub fn effort(&self) -> u64 {
        self.effort
    }

    /// Whether the result is exact, so that more work changes nothing.
    pub fn is_settled(&self) -> bool {
        self.lookahead.as_ref().is_none_or(|lookahead| lookahead.proof.as_ref().is_some_and(Proof::is_done))
    }

    /// What it thinks so far.
    pub fn report(&self) -> Report {
        let (position, is_exact) = (&self.position, self.is_settled());
        let (mut branches, mut depth) = (Vec::new(), 0);
        if let Some(lookahead) = &self.lookahead {
            branches = lookahead.ranked();
            depth = if is_exact { position.empty().len() } else { lookahead.tree.depth };
        }
        let at_end = || Outlook::at_end(position).prospects(position, self.bonus).chances;
        let chances = branches.first().map_or_else(at_end, |best| best.chances).map(thousandths);
        let rated = |&Branch { square, visits, chances, .. }| Rated {
            square,
            effort: visits,
            chance: thousandths(chances[position.mover().index()]),
        };
        let must_pass = position.legal_moves().is_empty();
        let moves: Vec<Rated> = if must_pass { Vec::new() } else { branches.iter().map(rated).collect() };
        Report { best: moves.first().map(|best| best.square), depth, effort: self.effort, is_exact, chances, moves }
    }
}

impl Lookahead {
    /// The moves from the best, with the chances that are proved in place of the tree's.
    fn ranked(&self) -> Vec<Branch> {
        let mut branches: Vec<Branch> = self.tree.branches().collect();
        branches.sort_by(|a, b| b.visits.cmp(&a.visits).then(b.reward.total_cmp(&a.reward)));
        if let Some(proof) = &self.proof {
            branches.sort_by_key(|branch| -proof.rank(branch.square));
            for branch in &mut branches {
                branch.chances = proof.chances(branch.square).unwrap_or(branch.chances);
            }
        }
        branches
    }
}

fn thousandths(chance: f32) -> u16 {
    (1000.0 * chance + 0.5) as u16
}
