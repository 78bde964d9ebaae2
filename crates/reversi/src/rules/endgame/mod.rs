//! Exact play to the end of the game. Both solvers keep their own stack, so that they can stop and go on.

mod duel;
mod max_n;
mod prover;
mod solver;

pub(super) use max_n::MaxN;
pub(super) use solver::Solver;
pub use solver::{Solution, Unsolvable, solve};
