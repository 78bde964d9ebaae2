//! Monte Carlo tree search, with each player's own reward and a learned guess where a line stops.

use rand::RngExt;

use super::{
    model::{Footing, Judge, Model},
    outlook::{ByPlayer, Prospects},
    policy::{Glance, glance, weigh},
};
use crate::rules::{Bonus, Player, Position, Random, Square};

/// The tree stops growing at this size, which is 40 MB. More effort then only moves visits to the better lines.
const MOST_NODES: usize = 2_000_000;

/// How far a move's likelihood, rather than its reward, decides its visits: with two players, and with more.
const DUEL_CURIOSITY: f32 = 0.5;
const CURIOSITY: f32 = 0.15;

/// How likely a rival is to play well and not casually, with three or four players.
const RIVAL_SKILL: f32 = 0.4;

/// The share of likelihood that a player's moves get alike if it is searched for, since a policy overlooks traps.
const OPEN_MIND: f32 = 0.25;

/// The most that the seed changes a likelihood by, as a share of it.
const JITTER: f32 = 0.25;

/// A move with no visit yet is taken to be this much worse than the mean of the others.
const UNTRIED_DISCOUNT: f32 = 0.05;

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

    /// The moves at the root, from the likeliest. One that has had no visit has its chances judged on the spot.
    pub fn branches(&self) -> impl Iterator<Item = Branch> {
        self.nodes.iter().zip(&self.chances).map(|(&Node { square, visits, reward, .. }, &chances)| {
            let chances = if visits > 0 { chances } else { self.prospects(&self.root.after(square))[1].chances };
            Branch { square, visits, reward, chances }
        })
    }

    /// Follows one line to the rim of the tree, judges where it stops, and tells the moves that led there.
    pub fn grow(&mut self) {
        let stop = self.descend();
        let [prospects, even] = self.prospects(&stop);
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

    /// The prospects to choose moves by, and those on an even footing, which do not flatter whoever is to move.
    fn prospects(&self, position: &Position) -> [Prospects; 2] {
        let footing = if self.is_duel() { Footing::Even } else { Footing::Favoured };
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
                let has_earned_replies = node.visits > 0 && self.nodes.len() < MOST_NODES;
                match has_earned_replies.then(|| position.after_forced_passes()).flatten() {
                    Some(turn) => moves = self.add_moves(&turn),
                    None => return position,
                }
                self.nodes[index].replies = moves;
            }
        }
    }

    fn is_duel(&self) -> bool {
        self.root.players().get() == 2
    }

    /// Whether the tree looks for the best moves of `player`, or only expects the likely ones.
    ///
    /// Three rivals who always found their best replies would make every trap look useless.
    fn searches_for(&self, player: Player) -> bool {
        self.is_duel() || player == self.root.mover()
    }

    fn add_moves(&mut self, turn: &Position) -> Span {
        let mover = turn.mover();
        let (good, casual, alike) = if self.searches_for(mover) {
            (1.0 - OPEN_MIND, 0.0, OPEN_MIND)
        } else {
            (RIVAL_SKILL, 1.0 - RIVAL_SKILL, 0.0)
        };
        glance(&self.judge.shape, turn, &mut self.glances);
        weigh(&self.model.good_play, good, &mut self.glances);
        if casual > 0.0 {
            weigh(&self.model.casual_play, casual, &mut self.glances);
        }
        let (first, least) = (self.nodes.len(), alike / self.glances.len() as f32);
        for &Glance { square, likelihood, .. } in &self.glances {
            let likelihood = (least + likelihood) * (1.0 + JITTER * (2.0 * self.random.random::<f32>() - 1.0));
            self.nodes.push(Node { square, mover, likelihood, visits: 0, reward: 0.0, replies: Span::default() });
        }
        self.nodes[first..].sort_by(|a, b| b.likelihood.total_cmp(&a.likelihood));
        Span { first: first as u32, count: (self.nodes.len() - first) as u8 }
    }

    /// The move most worth another visit: by the PUCT rule, or for a rival, in proportion to its likelihood.
    fn select(&self, moves: Span) -> usize {
        let (first, nodes) = (moves.first as usize, &self.nodes[moves.range()]);
        // Moves get their first visits in order, so only the first without one need be weighed.
        let (mut tried, mut visits, mut rewards) = (0, 0.0, 0.0);
        for node in nodes.iter().take_while(|node| node.visits > 0) {
            (tried, visits, rewards) =
                (tried + 1, visits + node.visits as f32, rewards + node.visits as f32 * node.reward);
        }
        // At the root every move gets a visit before any gets two.
        if tried == 0 || (first == 0 && tried < nodes.len()) {
            return first + tried;
        }
        let curiosity = if self.is_duel() { DUEL_CURIOSITY } else { CURIOSITY } * f32::sqrt(visits);
        let is_searched_for = self.searches_for(nodes[0].mover);
        let (mut best, mut highest) = (0, f32::MIN);
        for (index, node) in nodes.iter().enumerate().take(tried + 1) {
            let reward = if index < tried { node.reward } else { rewards / visits - UNTRIED_DISCOUNT };
            let due = node.likelihood / (1.0 + node.visits as f32);
            let worth = if is_searched_for { reward + curiosity * due } else { due };
            if worth > highest {
                (best, highest) = (index, worth);
            }
        }
        first + best
    }
}
