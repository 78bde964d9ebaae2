//! The player that looks ahead: a tree search guided by what it has learned, and exact at the end.

mod corners;
mod features;
mod learning;
mod model;
mod network;
mod outlook;
mod policy;
mod proof;
mod search;
mod sparring;
mod strength;
mod tree;

pub use learning::learn;
pub use search::{Rated, Report, Search};
pub use strength::Strength;
