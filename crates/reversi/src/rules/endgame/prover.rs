//! Decides whether the mover of a [`Duel`] can reach a margin: alpha-beta with a null window.
//!
//! An answer is a bound. If it is at least the margin asked for, the mover can get that much; if not, no more.

use std::cmp::Reverse;

use super::duel::{BEYOND, Duel};
use crate::rules::{Square, Squares};

/// With no more empty squares than this, a plain recursion is quicker than sorting moves, and soon over.
const SHALLOW: u32 = 5;

/// The table has at most two to this power of entries.
const LARGEST_TABLE: u32 = 16;

/// What is known of a margin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bounds {
    pub least: i32,
    pub most: i32,
}

impl Bounds {
    pub const UNKNOWN: Self = Self { least: -BEYOND, most: BEYOND };

    /// Whether it is still open that the margin reaches `goal`.
    pub fn leaves_open(self, goal: i32) -> bool {
        self.least < goal && goal <= self.most
    }

    /// Takes in the `answer` to whether the margin reaches `goal`.
    pub fn narrow(&mut self, goal: i32, answer: i32) {
        if answer >= goal { self.least = answer } else { self.most = answer }
    }
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    duel: Duel,
    bounds: Bounds,
    best: Option<Square>,
}

/// A position whose moves are being tried.
#[derive(Clone, Debug)]
struct Frame {
    entry: Entry,
    goal: i32,
    highest: i32,
    trying: Option<Square>,
    /// Where its moves start in [`Prover::untried`].
    first_untried: usize,
}

#[derive(Clone, Copy, Debug)]
struct Untried {
    square: Option<Square>,
    after: Duel,
    /// Moves that leave the rival least choice tend to be best, and are the cheapest to prove.
    replies: u32,
}

#[derive(Clone, Debug)]
pub(super) struct Prover {
    corners: Squares,
    table: Vec<Option<Entry>>,
    frames: Vec<Frame>,
    untried: Vec<Untried>,
    /// The positions visited so far.
    pub nodes: u64,
}

impl Prover {
    pub fn new(root: &Duel, corners: Squares) -> Self {
        let table = vec![None; 1 << root.empty.len().clamp(1, LARGEST_TABLE)];
        Self { corners, table, frames: Vec::new(), untried: Vec::new(), nodes: 0 }
    }

    /// Starts on whether the mover of `duel` can reach `goal`. Unless that gives the answer, [`Prover::step`] will.
    pub fn ask(&mut self, duel: Duel, goal: i32) -> Option<i32> {
        if duel.empty.len() <= SHALLOW {
            return Some(self.recurse(&duel, goal, false));
        }
        self.nodes += 1;
        let known = self.table[self.slot(&duel)].filter(|entry| entry.duel == duel);
        let entry = known.unwrap_or(Entry { duel, bounds: Bounds::UNKNOWN, best: None });
        if !entry.bounds.leaves_open(goal) {
            return Some(if entry.bounds.least >= goal { entry.bounds.least } else { entry.bounds.most });
        }

        let first_untried = self.untried.len();
        for (square, after) in duel.empty.iter().filter_map(|square| Some((Some(square), duel.after(square)?))) {
            let moves = after.legal_moves();
            let replies = if square == entry.best { 0 } else { 1 + moves.len() + (moves & self.corners).len() };
            self.untried.push(Untried { square, after, replies });
            self.nodes += 2;
        }
        if self.untried.len() == first_untried {
            if duel.after_pass().legal_moves().is_empty() {
                return Some(duel.final_margin());
            }
            self.untried.push(Untried { square: None, after: duel.after_pass(), replies: 0 });
        }
        self.untried[first_untried..].sort_by_key(|untried| Reverse(untried.replies));
        self.frames.push(Frame { entry, goal, highest: -BEYOND, trying: None, first_untried });
        None
    }

    /// Tries one more move. Gives the answer to the question asked, once there is one.
    pub fn step(&mut self) -> Option<i32> {
        let (frame, untried) = (self.frames.last_mut()?, self.untried.pop()?);
        frame.trying = untried.square;
        let goal = 1 - frame.goal;
        let mut answer = self.ask(untried.after, goal)?;
        while let Some(frame) = self.frames.last_mut() {
            frame.highest = frame.highest.max(-answer);
            if frame.highest >= frame.goal {
                frame.entry.best = frame.trying;
            } else if self.untried.len() > frame.first_untried {
                return None;
            }
            let Frame { mut entry, goal, highest, first_untried, .. } = self.frames.pop()?;
            entry.bounds.narrow(goal, highest);
            let slot = self.slot(&entry.duel);
            self.table[slot] = Some(entry);
            self.untried.truncate(first_untried);
            answer = highest;
        }
        Some(answer)
    }

    fn slot(&self, duel: &Duel) -> usize {
        (duel.digest() >> (u64::BITS - self.table.len().ilog2())) as usize
    }

    fn recurse(&mut self, duel: &Duel, goal: i32, has_passed: bool) -> i32 {
        self.nodes += 1;
        let (lone, mut highest) = (duel.lone_empties(), -BEYOND);
        for square in lone.iter().chain((duel.empty - lone).iter()) {
            if let Some(after) = duel.after(square) {
                let answer =
                    if after.empty.is_empty() { after.final_margin() } else { self.recurse(&after, 1 - goal, false) };
                highest = highest.max(-answer);
                if highest >= goal {
                    break;
                }
            }
        }
        match highest > -BEYOND {
            true => highest,
            false if has_passed => duel.final_margin(),
            false => -self.recurse(&duel.after_pass(), 1 - goal, true),
        }
    }
}
