//! Attacks that wait to land, and the formations in which they do.

use std::collections::VecDeque;

use masume_grid::Hex;
use rand::RngExt;
use serde::{Deserialize, Serialize};

use crate::rules::{Board, Colour, Random, SAFE_ROWS, Shape, WELL};

/// Attacks that wait, oldest first: each one's shape and the balls left of it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Garbage(VecDeque<(Shape, u16)>);

/// The cells of one wave, from row 0: three rings, two pyramids, or two full rows.
fn formation(shape: Shape) -> Vec<Hex> {
    match shape {
        Shape::Hexagon => [9, 3, 15].into_iter().flat_map(|x| Hex::new(x, 1).neighbours()).collect(),
        Shape::Pyramid => {
            let pyramid = |x: i32| {
                [(-2, 0), (0, 0), (2, 0), (-1, 1), (1, 1), (0, 2)].map(|(aside, row)| Hex::new(x + aside, row))
            };
            [4, 14].into_iter().flat_map(pyramid).collect()
        }
        Shape::Straight => WELL.row(0).chain(WELL.row(1)).collect(),
    }
}

impl Garbage {
    /// Each attack's shape and the balls left of it, oldest first.
    pub fn attacks(&self) -> impl Iterator<Item = (Shape, u32)> {
        self.0.iter().map(|&(shape, balls)| (shape, balls.into()))
    }

    /// How many balls wait in all.
    pub fn total(&self) -> u32 {
        self.attacks().map(|(_, balls)| balls).sum()
    }

    pub(super) fn push(&mut self, shape: Shape, balls: u32) {
        self.0.push_back((shape, balls.try_into().unwrap_or(u16::MAX)));
    }

    /// Takes up to so many `balls` off the oldest attacks. Gives how many it took.
    pub(super) fn cancel(&mut self, balls: u32) -> u32 {
        let mut left = balls;
        self.0.retain_mut(|(_, waiting)| {
            let taken = left.min((*waiting).into());
            (left, *waiting) = (left - taken, *waiting - taken as u16);
            *waiting > 0
        });
        balls - left
    }

    /// Puts the next wave, of at most `allowance` balls, above everything on `board`. Gives how many balls that was.
    ///
    /// With no headroom left it puts none, and the balls go on waiting.
    pub(super) fn release_wave(&mut self, board: &mut Board, allowance: u32, colours: u32, random: &mut Random) -> u32 {
        let Some((shape, waiting)) = self.attacks().next() else { return 0 };
        let even_row = (board.occupied().height().max(SAFE_ROWS + 2) + 1) / 2 * 2;
        let cells = formation(shape).into_iter().map(|hex| Hex::new(hex.x, hex.row + even_row));
        let cells: Vec<Hex> = cells.take(waiting.min(allowance) as usize).filter(|&hex| WELL.contains(hex)).collect();

        // No ball has the colour of the one before, so a formation is never a shape itself.
        let mut colour = random.random_range(0..colours);
        for &hex in &cells {
            colour = (colour + random.random_range(1..colours)) % colours;
            board.put(hex, Colour::ALL[colour as usize]);
        }
        self.cancel(cells.len() as u32)
    }
}
