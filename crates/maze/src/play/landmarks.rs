//! What hangs on the walls and stands in dead ends. It follows from the maze alone, so it needs no saving.

use masume_grid::{Direction, Pos};
use masume_shell::prelude::Suit;

use crate::{
    looks::Landmarks,
    rules::{Cell, Maze},
};

const BANNERS: [Suit; 5] = [Suit::Red, Suit::Green, Suit::Blue, Suit::Yellow, Suit::Purple];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Landmark {
    Sconce,
    Banner(Suit),
    Urns,
}

/// A number that looks random, and is always the same for the same three.
pub(super) fn scramble(x: i32, y: i32, salt: u32) -> u32 {
    let mixed =
        (x as u32).wrapping_mul(0x9e37_79b1) ^ (y as u32).wrapping_mul(0x85eb_ca77) ^ salt.wrapping_mul(0xc2b2_ae3d);
    let mixed = (mixed ^ (mixed >> 15)).wrapping_mul(0x2c1b_3c6d);
    (mixed ^ (mixed >> 13)).wrapping_mul(0x297a_2d39) >> 8
}

/// The landmarks of the path at `pos`, each with the wall that it is at.
pub(super) fn at(maze: &Maze, pos: Pos, chances: Landmarks) -> impl Iterator<Item = (Direction, Landmark)> {
    let walls = Direction::ORTHOGONAL
        .into_iter()
        .filter(move |&way| maze.at(pos) == Cell::Path && maze.at(pos + way) == Cell::Wall);
    walls.filter_map(move |way| {
        let roll = scramble(pos.x, pos.y, way as u32 + 3);
        let (percent, sconces) = (roll % 100, chances.sconce_percent.unsigned());
        let ends_a_dead_end = maze.ways_from(pos).eq([way.opposite()]);
        let landmark = match () {
            () if ends_a_dead_end && percent < chances.urn_percent.unsigned() => Landmark::Urns,
            () if percent < sconces => Landmark::Sconce,
            () if percent < sconces + chances.banner_percent.unsigned() => {
                Landmark::Banner(BANNERS[(roll / 100) as usize % BANNERS.len()])
            }
            () => return None,
        };
        Some((way, landmark))
    })
}
