//! Searches for strokes: the best one, and whether one that is begun can be finished.
//!
//! Both go one level deep for each cell, so never deeper than 64.

use masume_grid::Pos;

use super::{
    Minion,
    cells::{DARK_SQUARES, beside, bit, each, flood, pos_of, set_of, shifted},
};

/// The most steps that a search takes. It keeps a hint within a frame, and gives the same answer on any machine.
const NODE_BUDGET: u32 = 150_000;

/// What [`best_stroke`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// A stroke that kills the minion.
    pub path: Vec<Pos>,
    /// Whether the search was complete, so that no stroke scores more.
    pub is_proven: bool,
}

/// The stroke whose runs score the most.
pub fn best_stroke(minion: &Minion) -> Solution {
    let known = minion.solution();
    let mut search = Search {
        sets: minion.sets.0,
        path: Vec::with_capacity(known.len()),
        best: known.iter().map(|&pos| bit(pos)).collect(),
        best_score: minion.run_squares(known).total(),
        budget: NODE_BUDGET,
    };
    // A cell with one neighbour has to be an end. A stroke scores the same backward, so it is then the only start.
    let all = minion.set();
    let starts = each(all & !with_two_ways(all)).next().unwrap_or(all);
    for start in each(starts) {
        search.extend(start, all ^ start, 0, 1);
    }
    Solution { path: search.best.into_iter().map(pos_of).collect(), is_proven: search.budget > 0 }
}

struct Search {
    sets: [u64; 3],
    path: Vec<u64>,
    best: Vec<u64>,
    best_score: u32,
    budget: u32,
}

impl Search {
    /// Tries every way on from `head` through `left`. `banked` is from finished runs; `run` is the length of this one.
    fn extend(&mut self, head: u64, left: u64, banked: u32, run: u32) {
        self.budget = self.budget.saturating_sub(1);
        let colour = self.sets.into_iter().find(|set| set & head != 0).unwrap_or(0);
        if self.budget == 0
            || !may_cover(head, left)
            || banked + self.most_to_come(head, left, colour, run) <= self.best_score
        {
            return;
        }
        self.path.push(head);
        if left == 0 {
            (self.best, self.best_score) = (self.path.clone(), banked + run * run);
        }
        let next = beside(head) & left;
        each(next & colour).for_each(|cell| self.extend(cell, left ^ cell, banked, run + 1));
        each(next & !colour).for_each(|cell| self.extend(cell, left ^ cell, banked + run * run, 1));
        self.path.pop();
    }

    /// What the rest would score if each patch of one colour could be made one run.
    fn most_to_come(&self, head: u64, left: u64, colour: u64, run: u32) -> u32 {
        let ahead = flood(beside(head), left & colour);
        let mut most = (run + ahead.count_ones()).pow(2);
        for set in self.sets {
            let mut unseen = left & set & !ahead;
            while let Some(cell) = each(unseen).next() {
                let patch = flood(cell, unseen);
                most += patch.count_ones().pow(2);
                unseen ^= patch;
            }
        }
        most
    }
}

/// The cells that have at least two neighbours in `open`. A stroke can pass through no other.
fn with_two_ways(open: u64) -> u64 {
    let [north, south, west, east] = shifted(open);
    (north | south) & (west | east) | north & south | west & east
}

/// Rules out, cheaply, most cases in which no path from `head` covers `left`.
fn may_cover(head: u64, left: u64) -> bool {
    let like_head = if head & DARK_SQUARES != 0 { DARK_SQUARES } else { !DARK_SQUARES };
    let alternates = (left & like_head).count_ones() == left.count_ones() / 2;
    let dead_ends = left & !with_two_ways(left | head);
    let first_step = each(beside(head) & left).next().unwrap_or(0);
    alternates && dead_ends.count_ones() <= 1 && flood(first_step, left) == left
}

/// Whether `path` can be made to cover the minion, by going on from either end or both. In doubt, it can.
pub fn can_finish(minion: &Minion, path: &[Pos]) -> bool {
    let (Some(&tail), Some(&head)) = (path.first(), path.last()) else { return true };
    finishes(bit(head), Some(bit(tail)), minion.set() & !set_of(path), &mut { NODE_BUDGET })
}

/// Goes on from `head`, and may stop at any point to go on from the `tail` instead.
fn finishes(head: u64, tail: Option<u64>, left: u64, budget: &mut u32) -> bool {
    *budget = budget.saturating_sub(1);
    if left == 0 || *budget == 0 {
        return true;
    }
    let is_possible = tail.map_or_else(
        || may_cover(head, left),
        |tail| {
            let dead_ends = left & !with_two_ways(left | head | tail);
            flood(beside(head | tail), left) == left && dead_ends.count_ones() <= 2
        },
    );
    is_possible
        && (tail.is_some_and(|tail| finishes(tail, None, left, budget))
            || each(beside(head) & left).any(|cell| finishes(cell, tail, left ^ cell, budget)))
}
