//! The exact margin for two players, closed in on from a draw outwards by a series of proofs.

use std::{
    cmp::{Ordering, Reverse},
    fmt,
};

use super::{
    duel::Duel,
    prover::{Bounds, Prover},
};
use crate::rules::{Bonus, Position, Square, shape::Shape};

/// How a two-player game ends with the best play on both sides. It prints as `g8 +18` or `pass -4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution {
    /// A move that reaches the margin, or `None` if the mover has no move.
    pub best: Option<Square>,
    /// The mover's discs less the rival's. Empty squares go to the winner.
    pub margin: i32,
}

impl Solution {
    /// The most empty squares that [`solve`] takes on. Each one more about trebles the time.
    pub const MOST_EMPTIES: u32 = 20;
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.best {
            Some(square) => write!(f, "{square} {:+}", self.margin),
            None => write!(f, "pass {:+}", self.margin),
        }
    }
}

/// Why a position was not solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unsolvable {
    /// So many play.
    #[error("only a game for 2 players can be solved, and this is for {0}")]
    Players(usize),
    /// So many squares are empty.
    #[error("{0} squares are empty, and the limit for solving is {limit}", limit = Solution::MOST_EMPTIES)]
    Empties(u32),
}

/// Solves a two-player position.
pub fn solve(position: &Position) -> Result<Solution, Unsolvable> {
    let (players, empties) = (position.players().get(), position.empty().len());
    if players != 2 {
        return Err(Unsolvable::Players(players));
    }
    let Some(turn) = position.after_forced_passes() else {
        return Ok(Solution { best: None, margin: Duel::new(position, Bonus::NONE).final_margin() });
    };
    if empties > Solution::MOST_EMPTIES {
        return Err(Unsolvable::Empties(empties));
    }
    let mut moves: Vec<Square> = turn.legal_moves().iter().collect();
    moves.sort_by_key(|&square| turn.after(square).legal_moves().len());
    let mut solver = Solver::new(&turn, Bonus::NONE, &moves);
    while solver.question_of_margin().is_some() {
        solver.step();
    }
    let (index, margin) = solver.surest();
    let is_pass = turn.mover() != position.mover();
    Ok(if is_pass { Solution { best: None, margin: -margin } } else { Solution { best: Some(moves[index]), margin } })
}

#[derive(Clone, Copy, Debug)]
struct Choice {
    square: Square,
    after: Duel,
    margin: Bounds,
}

/// Whether the choice at an index reaches a margin.
type Question = (usize, i32);

/// Finds first the best move with its margin, and then whether each of the others wins, draws or loses.
#[derive(Clone, Debug)]
pub struct Solver {
    choices: Vec<Choice>,
    prover: Prover,
    asked: Option<Question>,
}

impl Solver {
    /// A solver for `position`, whose legal `moves` it tries in the order given.
    pub fn new(position: &Position, bonus: Bonus, moves: &[Square]) -> Self {
        let duel = Duel::new(position, bonus);
        let choice = |&square| Some(Choice { square, after: duel.after(square)?, margin: Bounds::UNKNOWN });
        let prover = Prover::new(&duel, Shape::of(position).corners);
        Self { choices: moves.iter().filter_map(choice).collect(), prover, asked: None }
    }

    /// The positions visited so far.
    pub fn nodes(&self) -> u64 {
        self.prover.nodes
    }

    pub fn is_done(&self) -> bool {
        self.asked.is_none() && self.question().is_none()
    }

    /// Does a small piece of the work.
    pub fn step(&mut self) {
        let is_new = self.asked.is_none();
        self.asked = self.asked.or_else(|| self.question());
        let Some((index, goal)) = self.asked else { return };
        let choice = &mut self.choices[index];
        if let Some(answer) = if is_new { self.prover.ask(choice.after, 1 - goal) } else { self.prover.step() } {
            choice.margin.narrow(goal, -answer);
            self.asked = None;
        }
    }

    /// How `square` ends for the mover, if that is proved: more, as many or fewer discs than the rival.
    pub fn result(&self, square: Square) -> Option<Ordering> {
        let Bounds { least, most } = self.margin(square);
        (least.signum() == most.signum()).then(|| least.cmp(&0))
    }

    /// A number by which the move to prefer, on what is proved so far, comes highest.
    pub fn rank(&self, square: Square) -> i32 {
        let Bounds { least, most } = self.margin(square);
        if least > 0 || self.question_of_margin().is_none() { least } else { most.signum().min(0) }
    }

    fn margin(&self, square: Square) -> Bounds {
        self.choices.iter().find(|choice| choice.square == square).map_or(Bounds::UNKNOWN, |choice| choice.margin)
    }

    /// The index of the choice with the highest proved margin, and that margin.
    fn surest(&self) -> (usize, i32) {
        let margins = self.choices.iter().map(|choice| choice.margin.least).enumerate();
        margins.min_by_key(|&(_, least)| Reverse(least)).expect("the mover has a move")
    }

    fn question(&self) -> Option<Question> {
        self.question_of_margin().or_else(|| self.first_open(1)).or_else(|| self.first_open(0))
    }

    fn question_of_margin(&self) -> Option<Question> {
        let (surest, least) = self.surest();
        let most = self.choices.iter().map(|choice| choice.margin.most).max().filter(|&most| most > least)?;
        let goal = (least.max(0) + 1).min(most);
        if self.choices[surest].margin.leaves_open(goal) { Some((surest, goal)) } else { self.first_open(goal) }
    }

    fn first_open(&self, goal: i32) -> Option<Question> {
        Some((self.choices.iter().position(|choice| choice.margin.leaves_open(goal))?, goal))
    }
}
