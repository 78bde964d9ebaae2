//! Plays an app with no window, for tests.
//!
//! [`Harness`] injects the same events that a window and a pad would send. [`conformance`] uses it to check
//! that a game keeps every promise of the shell.

mod conformance;
mod harness;

pub use conformance::conformance;
pub use harness::{Harness, Sandbox};
