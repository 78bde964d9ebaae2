//! How a game is likely to end.

use crate::rules::{Bonus, Player, Position};

/// The scale of the logistic curve from leads to chances, for each disc of doubt.
const CURVE_WIDTH: f32 = 0.95;

/// What a lead of the whole board is worth, beside a sure win.
const LEAD_WEIGHT: f32 = 0.5;

/// A tilt counts for no more than this.
const MOST_TILT: f32 = 4.0;

/// A number for each player, in order of play from player 1.
pub(super) type ByPlayer = [f32; 4];

/// Nearly `e` to the power of `x`, for `x` up to 0. The real function may round differently on another platform.
#[inline]
pub(super) fn decay(x: f32) -> f32 {
    // The floor keeps the result clear of subnormal numbers, which are slow.
    let root = 1.0 / (1.0 - x.max(-40.0) / 64.0);
    (0..6).fold(root, |power, _| power * power)
}

/// The discs that each player can expect to end with.
#[derive(Clone, Copy, Debug)]
pub(super) struct Outlook {
    pub discs: ByPlayer,
    /// By how many discs that is wrong, on average. It is 0 at the end of the game.
    pub doubt: f32,
    /// What to add to the logarithm of each player's odds, beyond what the discs suggest.
    pub tilt: ByPlayer,
}

/// What an outlook means for each player.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Prospects {
    /// The chance to win. A draw is shared.
    pub chances: ByPlayer,
    /// The lead over the best of the others, as a share of the board.
    pub leads: ByPlayer,
}

impl Outlook {
    /// The outlook if the game ends at `position`.
    pub fn at_end(position: &Position) -> Self {
        Self { discs: Player::ALL.map(|player| position.discs(player).len() as f32), doubt: 0.0, tilt: [0.0; 4] }
    }

    pub fn prospects(&self, position: &Position, bonus: Bonus) -> Prospects {
        let mut scores = self.discs;
        let (mut highest, mut second) = (f32::MIN, f32::MIN);
        for player in position.players().players() {
            let score = &mut scores[player.index()];
            *score += bonus.of(player) as f32;
            (highest, second) = (highest.max(*score), second.max(highest.min(*score)));
        }
        let (squares, width) = (position.squares().len().max(1) as f32, (self.doubt * CURVE_WIDTH).max(0.001));
        let mut prospects = Prospects::default();
        for (index, &score) in scores[..position.players().get()].iter().enumerate() {
            prospects.chances[index] = decay((score - highest) / width + self.tilt[index].min(MOST_TILT) - MOST_TILT);
            prospects.leads[index] = (score - if score == highest { second } else { highest }) / squares;
        }
        let total: f32 = prospects.chances.iter().sum();
        Prospects { chances: prospects.chances.map(|chance| chance / total), ..prospects }
    }
}

impl Prospects {
    /// What `player` plays for. The lead counts too, so that one who is far ahead or behind still tries.
    pub fn reward(&self, player: Player) -> f32 {
        self.chances[player.index()] + LEAD_WEIGHT * self.leads[player.index()]
    }
}
