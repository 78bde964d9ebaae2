//! The board itself: where its squares lie, and what it looks like with no discs.

use bevy::prelude::*;
use masume_grid::{Direction, Pos};
use masume_shell::prelude::*;

use super::{SCREEN, z};
use crate::rules::{Player, Position, Reversi, Square};

/// The longer side of any board, in the game's units.
const SIDE: f32 = 640.0;
/// A tiny board does not get giant squares.
const LARGEST_CELL: f32 = 110.0;
const RIM: f32 = 16.0;
/// Half the side of the largest board with its rim.
pub(super) const REACH: f32 = SIDE / 2.0 + RIM;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(SCREEN), spawn_canvas::<Board>(SCREEN, z::BOARD));
    app.add_systems(Update, draw_board.in_set(GameSystems::Draw).run_if(in_state(SCREEN)));
}

/// Where the squares of a board lie, around the origin.
#[derive(Clone, Copy, Debug, Deref)]
pub struct Geometry(Plot);

impl Geometry {
    /// The geometry of the board of `position`.
    pub fn of(position: &Position) -> Self {
        Self(Plot::fitted(position.size(), Rect::from_center_size(Vec2::ZERO, Vec2::splat(SIDE)), LARGEST_CELL))
    }

    /// The width and height with the rim.
    pub fn outer_extent(self) -> Vec2 {
        self.extent() + 2.0 * RIM
    }

    /// The radius of a disc.
    pub fn radius(self) -> f32 {
        self.cell * 0.41
    }

    /// The frame of a cursor.
    pub fn frame(self, colour: Color) -> Shape {
        Shape::rounded(Vec2::splat(self.cell - 2.0), self.cell * 0.16, colour).outline(self.cell * 0.06)
    }

    /// The middle of `square`.
    pub fn centre(self, square: Square) -> Vec2 {
        self.centre_of(square.pos())
    }
}

/// The colour of a player's discs. Two play in black and white, as Othello does.
pub(super) fn suit_of(position: &Position, player: Player) -> Suit {
    // A disc of the last board may still be fading, whoever plays on this one.
    match (position.players().get(), player) {
        (2, Player::One) => Suit::Black,
        (2, Player::Two) => Suit::White,
        _ => [Suit::Red, Suit::Blue, Suit::Yellow, Suit::White][player.index()],
    }
}

/// The colour of a player's rings and frames: that of their discs, unless it would be lost on a dark ground.
pub(super) fn highlight_of(look: &Look, position: &Position, player: Player) -> Color {
    match suit_of(position, player) {
        Suit::Black => accent(look),
        suit => look.colour_of(suit),
    }
}

pub(super) fn accent(look: &Look) -> Color {
    look.accent_of(Reversi::DESCRIPTOR.id)
}

/// The colour of the cloth: the accent, sunk so far into the ink.
pub(super) fn felt(look: &Look, brightness: f32) -> Color {
    Color::srgb(0.04, 0.07, 0.1).mix(&accent(look), brightness)
}

/// The board of `position`, with no discs.
pub(super) fn empty_board(position: &Position, look: &Look) -> Sketch {
    let geometry = Geometry::of(position);
    let (outer, squares) = (geometry.outer_extent(), position.squares());
    let mut sketch = Sketch::default();
    if !look.low_quality {
        let shadow = Shape::rounded(outer - 20.0, 26.0, Color::BLACK.with_alpha(0.7));
        sketch.add(shadow.outline(36.0).blurred(44.0).at(Vec2::NEG_Y * 10.0));
    }
    sketch.add(Shape::rounded(outer, 24.0, felt(look, 0.23)).shading_to(felt(look, 0.15)));
    sketch.add(Shape::rounded(outer - 2.0, 23.0, felt(look, 0.42)).shading_to(felt(look, 0.16)).outline(2.0));

    for square in squares.iter() {
        let (centre, Pos { x, y }) = (geometry.centre(square), square.pos());
        // The cloth is lit from above its middle, and faintly chequered so that diagonals can be followed.
        let light = 1.0 - centre.distance(Vec2::Y * 90.0) / SIDE;
        let colour = felt(look, 0.27 + 0.16 * light + 0.018 * ((x + y) % 2) as f32);
        sketch.add(Shape::rounded(Vec2::splat(geometry.cell - 3.0), geometry.cell * 0.11, colour).at(centre));
    }
    for hole in position.size().positions().filter_map(Square::at).filter(|&square| !squares.contains(square)) {
        let is_hole =
            |pos| position.size().contains(pos) && Square::at(pos).is_some_and(|square| !squares.contains(square));
        let pit = |size: Vec2| Shape::rounded(size * geometry.cell - 8.0, geometry.cell * 0.2, look.background);
        sketch.add(pit(Vec2::ONE).at(geometry.centre(hole)));
        // Holes side by side run together into one.
        let (east, south) = (is_hole(hole.pos() + Direction::East), is_hole(hole.pos() + Direction::South));
        let block = east && south && is_hole(hole.pos() + Direction::SouthEast);
        for (joins, size) in [(east, Vec2::new(2.0, 1.0)), (south, Vec2::new(1.0, 2.0)), (block, Vec2::splat(2.0))] {
            if joins {
                sketch.add(pit(size).at(geometry.centre(hole) + (size - 1.0) * Vec2::new(0.5, -0.5) * geometry.cell));
            }
        }
    }
    sketch
}

#[derive(Component, Default)]
struct Board;

fn draw_board(game: Res<Playing<Reversi>>, look: Res<Look>, mut sketch: Single<&mut Sketch, With<Board>>) {
    sketch.set_if_neq(empty_board(game.position(), &look));
}
