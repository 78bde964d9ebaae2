use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// The colour of a minion's cell, and of the meter that it feeds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Colour {
    /// Charges the attack.
    Red,
    /// Heals.
    Green,
    /// Charges the blast.
    Blue,
}

impl Colour {
    /// All three.
    pub const ALL: [Self; 3] = [Self::Red, Self::Green, Self::Blue];
}

/// One value for each colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ByColour<T>(pub [T; 3]);

impl ByColour<u32> {
    /// The sum over the colours.
    pub fn total(self) -> u32 {
        self.0.iter().sum()
    }
}

impl<T> Index<Colour> for ByColour<T> {
    type Output = T;

    fn index(&self, colour: Colour) -> &T {
        &self.0[colour as usize]
    }
}

impl<T> IndexMut<Colour> for ByColour<T> {
    fn index_mut(&mut self, colour: Colour) -> &mut T {
        &mut self.0[colour as usize]
    }
}
