//! A beam search over the pieces in sight, which can stop between any two boards and be saved.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::{Style, appraise::appraise};
use crate::rules::{Board, Pose, Random, Shape, Trio, Tuning};

/// What a line that overflows the well is worth.
const DEAD: i32 = i32::MIN / 2;

/// Some drops in a row, and where they lead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Line {
    board: Board,
    first: Option<Pose>,
    /// What its clears have been worth.
    earned: i32,
    /// That, and the promise of its board.
    worth: i32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Search {
    root: Board,
    pieces: Vec<Trio>,
    threat: u32,
    /// How many pieces the lines in `to_extend` have placed.
    depth: usize,
    to_extend: Vec<Line>,
    /// The best lines so far with one piece more, best first.
    extended: Vec<Line>,
}

impl Search {
    /// A search of `board`, over which so many balls of garbage hang.
    pub fn new(board: Board, pieces: Vec<Trio>, threat: u32) -> Self {
        Self {
            root: board,
            pieces,
            threat,
            depth: 0,
            to_extend: vec![Line { board, first: None, earned: 0, worth: 0 }],
            extended: Vec::new(),
        }
    }

    pub fn is_about(&self, board: &Board, trio: Trio) -> bool {
        (&self.root, self.pieces.first()) == (board, Some(&trio))
    }

    /// Whether a search that was read from a file can go on. A drop on to loose balls would put two in one cell.
    pub fn is_sound(&self) -> bool {
        self.to_extend.iter().chain(&self.extended).all(|line| line.board.is_at_rest())
    }

    /// The best first drop, once the search is done.
    pub fn choice(&self) -> Option<Pose> {
        (self.depth >= self.pieces.len())
            .then(|| self.to_extend.first().and_then(|line| line.first).unwrap_or_default())
    }

    /// Tries every drop on one more board.
    pub fn think(&mut self, style: &Style, tuning: &Tuning, random: &mut Random) {
        let Some(&trio) = self.pieces.get(self.depth) else { return };
        let breadth = style.breadth.get() as usize;
        if let Some(line) = self.to_extend.pop() {
            extend(&line, trio, self.threat, style, tuning, |mut next| {
                let noise = if style.noise.get() > 0 { random.random_range(0..=style.noise.get()) } else { 0 };
                next.worth = next.worth.saturating_add(noise);
                let place = self.extended.partition_point(|kept| kept.worth >= next.worth);
                if place < breadth && self.extended[..place].iter().all(|kept| kept.board != next.board) {
                    self.extended.insert(place, next);
                    self.extended.truncate(breadth);
                }
            });
        }
        if self.to_extend.is_empty() {
            (self.to_extend, self.depth) = (std::mem::take(&mut self.extended), self.depth + 1);
        }
    }
}

fn extend(line: &Line, trio: Trio, threat: u32, style: &Style, tuning: &Tuning, mut found: impl FnMut(Line)) {
    if line.board.overflows() {
        return found(*line);
    }
    for (pose, landing) in line.board.drops(trio) {
        let mut board = line.board;
        let resolution = board.land(&landing, trio);
        let sent =
            |shape: Shape| i32::from(resolution.shapes[shape as usize]) * tuning.garbage_for(shape).min(100) as i32;
        let garbage = sent(Shape::Straight) + sent(Shape::Pyramid) + sent(Shape::Hexagon);
        // What is earned sooner counts a little more, so that a ready shape is not put off for ever.
        let earned = line.earned.saturating_add(line.earned / 16).saturating_add(
            garbage * style.weights.garbage.get() + i32::from(resolution.cleared) * style.weights.cleared.get(),
        );
        let worth =
            if board.overflows() { DEAD } else { earned.saturating_add(appraise(&board, threat, &style.weights)) };
        found(Line { board, first: line.first.or(Some(pose)), earned, worth });
    }
}

/// Every drop of `trio` with what `style` thinks of it at first sight, best first.
pub fn rank_drops(board: &Board, trio: Trio, style: &Style, tuning: &Tuning) -> Vec<(Pose, i32)> {
    let mut ranked = Vec::new();
    extend(&Line { board: *board, first: None, earned: 0, worth: 0 }, trio, 0, style, tuning, |line| {
        ranked.extend(line.first.map(|pose| (pose, line.worth)));
    });
    ranked.sort_by_key(|&(_, worth)| std::cmp::Reverse(worth));
    ranked
}
