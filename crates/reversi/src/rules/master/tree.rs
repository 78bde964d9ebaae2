//! Monte Carlo tree search, with each player's own reward and a learned guess where a line stops.

use rand::RngExt;

use super::{
    model::{Footing, Judge, Model},
    outlook::{ByPlayer, Prospects},
    policy::{Glance, glance_t},
    tuning::p,
};
use crate::rules::{Bonus, Player, Position, Random, Square};

/// The tree stops growing at this size, which is 20 MB. Lines that reach its rim are then played on by policy.
const MOST_NODES: usize = 1_000_000;

/// A move, and what has come of it.
#[derive(Clone, Copy, Debug)]
struct Node {
    square: Square,
    mover: Player,
    likelihood: f32,
    visits: u32,
    /// The mean reward of its mover.
    reward: f32,
    replies: Span,
}

/// The nodes of the moves in one position, from the likeliest.
#[derive(Clone, Copy, Debug, Default)]
struct Span {
    first: u32,
    count: u8,
}

impl Span {
    fn range(self) -> std::ops::Range<usize> {
        self.first as usize..self.first as usize + usize::from(self.count)
    }
}

/// What the tree makes of one move at its root.
#[derive(Clone, Copy, Debug)]
pub(super) struct Branch {
    pub square: Square,
    pub visits: u32,
    pub reward: f32,
    pub chances: ByPlayer,
}

#[derive(Clone, Debug)]
pub(super) struct Tree {
    root: Position,
    bonus: Bonus,
    judge: Judge,
    model: &'static Model,
    random: Random,
    nodes: Vec<Node>,
    /// The mean chances after each move at the root. Those moves are the first nodes.
    chances: Vec<ByPlayer>,
    /// The most moves in one line of the tree.
    pub depth: u32,
    path: Vec<usize>,
    glances: Vec<Glance>,
}

impl Tree {
    /// A tree for `root`, whose mover has a move.
    pub fn new(root: Position, bonus: Bonus, random: Random) -> Self {
        let (judge, model) = (Judge::new(&root), Model::built_in(root.players()));
        let (nodes, chances, path, glances) = Default::default();
        let mut tree = Self { root, bonus, judge, model, random, nodes, chances, depth: 0, path, glances };
        tree.chances = vec![ByPlayer::default(); tree.add_moves(&root).count.into()];
        tree
    }

    /// The moves at the root, from the likeliest. One that has had no visit is judged on the spot.
    pub fn branches(&self) -> impl Iterator<Item = Branch> {
        self.nodes.iter().zip(&self.chances).map(|(&Node { square, mover, visits, reward, .. }, &chances)| {
            if visits > 0 {
                return Branch { square, visits, reward, chances };
            }
            let [prospects, even] = self.judge(&self.root.after(square));
            Branch { square, visits, reward: prospects.reward(mover), chances: even.chances }
        })
    }

    /// Follows one line to the rim of the tree, judges where it stops, and tells the moves that led there.
    pub fn grow(&mut self) {
        let stop = self.descend();
        let [prospects, even] = self.judge(&stop);
        for &index in &self.path {
            let node = &mut self.nodes[index];
            node.visits = node.visits.saturating_add(1);
            node.reward += (prospects.reward(node.mover) - node.reward) / node.visits as f32;
        }
        let visits = self.nodes[self.path[0]].visits as f32;
        for (mean, chance) in self.chances[self.path[0]].iter_mut().zip(even.chances) {
            *mean += (chance - *mean) / visits;
        }
        self.depth = self.depth.max(self.path.len() as u32);
    }

    fn judge(&self, position: &Position) -> [Prospects; 2] {
        let footing = if self.root.players().get() == 2 || p(6) == 0.0 { Footing::Even } else { Footing::Favoured };
        let outlooks = self.judge.outlooks(self.model, position, [footing, Footing::Even]);
        outlooks.map(|outlook| outlook.prospects(position, self.bonus))
    }

    fn descend(&mut self) -> Position {
        self.path.clear();
        let (mut position, mut moves) = (self.root, Span { first: 0, count: self.chances.len() as u8 });
        loop {
            let index = self.select(moves);
            let node = self.nodes[index];
            self.path.push(index);
            while position.mover() != node.mover {
                position = position.after_pass();
            }
            position = position.after(node.square);
            moves = node.replies;
            if moves.count == 0 {
                let has_earned_replies = node.visits >= p(4) as u32 && self.nodes.len() < MOST_NODES;
                match has_earned_replies.then(|| position.after_forced_passes()).flatten() {
                    Some(turn) => moves = self.add_moves(&turn),
                    None => return self.play_on(position),
                }
                self.nodes[index].replies = moves;
            }
        }
    }

    fn play_on(&mut self, mut position: Position) -> Position {
        for ply in 0.. {
            if p(3) < 0.0 {
                if position.mover() == if p(3) == -1.0 { self.root.mover() } else { self.root.after_pass().mover() } {
                    break;
                }
            } else if ply >= p(3) as u32 {
                break;
            }
            self.glance_at(&position);
            if self.glances.is_empty() {
                position = position.after_pass();
                continue;
            }
            position = position.after_winning(self.glances[super::policy::draw(&self.glances, &mut self.random)].won);
        }
        position
    }

    /// Whether `player` is taken to play its best, and not as players do on the whole.
    fn is_sharp(&self, player: Player) -> bool {
        player == self.root.mover() || self.root.players().get() == 2
    }

    fn glance_at(&mut self, turn: &Position) {
        let sharp = self.is_sharp(turn.mover());
        let policy = if sharp { &self.model.good_play } else { &self.model.any_play };
        glance_t(policy, &self.judge.shape, turn, &mut self.glances, if sharp { p(10) } else { p(11) });
        if !sharp && p(9) > 0.0 {
            super::policy::blend(&self.model.good_play, p(9), &mut self.glances);
        }
    }

    fn add_moves(&mut self, turn: &Position) -> Span {
        self.glance_at(turn);
        let first = self.nodes.len();
        for glance in &self.glances {
            if first > 0 && glance.likelihood < p(12) {
                continue;
            }
            let likelihood = glance.likelihood * (1.0 + p(8) * (self.random.random::<f32>() - 0.5));
            let (square, mover) = (glance.square, turn.mover());
            self.nodes.push(Node { square, mover, likelihood, visits: 0, reward: 0.0, replies: Span::default() });
        }
        self.nodes[first..].sort_by(|a, b| b.likelihood.total_cmp(&a.likelihood));
        Span { first: first as u32, count: (self.nodes.len() - first) as u8 }
    }

    /// The move most worth another visit, by the PUCT rule.
    fn select(&self, moves: Span) -> usize {
        let (first, nodes) = (moves.first as usize, &self.nodes[moves.range()]);
        // Moves get their first visits in order, so only the first without one need be weighed.
        let (mut tried, mut visits, mut rewards) = (0, 0.0, 0.0);
        for node in nodes.iter().take_while(|node| node.visits > 0) {
            (tried, visits, rewards) =
                (tried + 1, visits + node.visits as f32, rewards + node.visits as f32 * node.reward);
        }
        if tried == 0 || (first == 0 && tried < nodes.len()) {
            return first + tried;
        }
        let curiosity = if self.is_sharp(nodes[0].mover) { p(0) } else { p(1) } * f32::sqrt(visits);
        let (mut best, mut highest) = (0, f32::MIN);
        for (index, node) in nodes.iter().enumerate().take(tried + 1) {
            let reward = if index < tried { node.reward } else { rewards / visits - p(5) };
            let worth = reward + curiosity * node.likelihood / (1.0 + node.visits as f32);
            if worth > highest {
                (best, highest) = (index, worth);
            }
        }
        first + best
    }
}
