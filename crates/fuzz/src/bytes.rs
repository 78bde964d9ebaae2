use std::fmt;

use rand::{RngExt, seq::IndexedRandom};

use crate::{Random, change_count, spoil_number};

/// A binary file. It prints its length and its first bytes.
pub struct Bytes(pub Vec<u8>);

impl fmt::Display for Bytes {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} bytes: {}", self.0.len(), self.0[..self.0.len().min(200)].escape_ascii())
    }
}

/// One of `samples` cut short or with a few bytes changed, most often in its header.
///
/// # Panics
/// If there are no samples.
pub fn spoil_bytes(samples: &[Vec<u8>], random: &mut Random) -> Bytes {
    let mut bytes = samples.choose(random).expect("there is a sample").clone();
    for _ in 0..change_count(random) {
        let reach = bytes.len().min([64, 512, usize::MAX][random.random_range(0..3)]);
        let place = random.random_range(0..=reach);
        let old = bytes.get(place).copied().unwrap_or(0);
        match random.random_range(0..8) {
            0 => bytes.truncate(place),
            kind => {
                let new = spoil_number(old.into(), random).to_le_bytes();
                bytes[place..]
                    .iter_mut()
                    .zip(new)
                    .take(if kind < 4 { 1 } else { 4 })
                    .for_each(|(byte, new)| *byte = new);
            }
        }
    }
    Bytes(bytes)
}
