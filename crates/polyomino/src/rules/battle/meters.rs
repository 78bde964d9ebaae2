use serde::{Deserialize, Serialize};

use crate::rules::{ByColour, Colour, Numbers};

/// The player's three meters: red is the attack, green is health and blue is the blast.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Meters(ByColour<u32>);

impl Meters {
    pub(super) fn new(numbers: &Numbers) -> Self {
        Self(ByColour([0, Self::full(Colour::Green, numbers), 0]))
    }

    /// What a meter holds when it is full.
    pub fn full(colour: Colour, numbers: &Numbers) -> u32 {
        match colour {
            Colour::Red => numbers.player.attack_cost.unsigned(),
            Colour::Green => numbers.player.health.unsigned(),
            Colour::Blue => numbers.player.blast_cost.unsigned(),
        }
    }

    /// What a meter holds.
    pub fn level(self, colour: Colour) -> u32 {
        self.0[colour]
    }

    /// Whether a meter is full.
    pub fn is_full(self, colour: Colour, numbers: &Numbers) -> bool {
        self.0[colour] >= Self::full(colour, numbers)
    }

    /// The meters after `points` come in. Attack and blast keep what spills over, up to a second charge.
    #[must_use]
    pub fn gaining(self, points: ByColour<u32>, numbers: &Numbers) -> Self {
        Self(ByColour(Colour::ALL.map(|colour| {
            let (percent, charges) =
                if colour == Colour::Green { (numbers.player.heal_percent.unsigned(), 1) } else { (100, 2) };
            self.0[colour].saturating_add(points[colour] * percent / 100).min(charges * Self::full(colour, numbers))
        })))
    }

    pub(super) fn drain(&mut self, colour: Colour, amount: u32) {
        self.0[colour] = self.0[colour].saturating_sub(amount);
    }
}
