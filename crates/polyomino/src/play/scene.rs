//! Where everything is, in the game's units.

use bevy::prelude::*;
use masume_shell::prelude::*;

use crate::rules::{Boss, Colour, Drawing, Minion, Polyomino};

const fn around(x: f32, y: f32, width: f32, height: f32) -> Rect {
    Rect { min: Vec2::new(x - width / 2.0, y - height / 2.0), max: Vec2::new(x + width / 2.0, y + height / 2.0) }
}

/// All that any mode draws.
pub const BOUNDS: Rect = around(0.0, 0.0, 1120.0, 750.0);
/// The middle of the line of advice.
pub(super) const CAPTION: Vec2 = Vec2::new(0.0, -354.0);

const BOSS: Rect = around(0.0, 208.0, 780.0, 300.0);
pub(super) const HEALTH: Rect = around(16.0, 22.0, 1028.0, 24.0);
/// The attack's button.
pub const ATTACK: Vec2 = Vec2::new(-474.0, 152.0);
/// The blast's button.
pub const BLAST: Vec2 = Vec2::new(474.0, 152.0);
pub(super) const ORB_RADIUS: f32 = 56.0;
pub(super) const SCORE: Vec2 = Vec2::new(-474.0, 306.0);
pub(super) const FURY: Vec2 = Vec2::new(474.0, 288.0);

/// The three pads of a battle.
pub(super) const PADS: [Rect; 3] =
    [around(-360.0, -166.0, 340.0, 320.0), around(0.0, -166.0, 340.0, 320.0), around(360.0, -166.0, 340.0, 320.0)];
/// The one pad of Zen, and the two that it has while strokes are compared.
pub(super) const ZEN_PAD: Rect = around(0.0, -20.0, 560.0, 560.0);
pub(super) const COMPARED_PADS: [Rect; 2] = [around(-262.0, -50.0, 500.0, 500.0), around(262.0, -50.0, 500.0, 500.0)];

/// Where the cells of the boss are.
pub fn boss_plot(boss: &Boss) -> Plot {
    Plot::fitted(boss.whole().grid().size(), BOSS, 56.0)
}

/// Where the cells of the editor are.
pub fn editor_plot() -> Plot {
    Plot::fitted(Drawing::LIMIT, around(0.0, 20.0, 1040.0, 600.0), f32::INFINITY)
}

/// Where the cells of a minion are, on a pad that covers `room`.
pub(super) fn plot_on(room: Rect, minion: &Minion) -> Plot {
    Plot::fitted(minion.size(), room.inflate(-room.height() * 0.055), room.height() * 0.2)
}

/// The room of the pad `pad` in the present mode.
pub(super) fn pad_room(game: &Polyomino, pad: usize) -> Rect {
    if matches!(game, Polyomino::Zen(_)) { ZEN_PAD } else { PADS[pad] }
}

/// Where the cells of the minion on `pad` are, if it can be drawn on.
pub fn minion_plot(game: &Polyomino, pad: usize) -> Option<Plot> {
    game.canvas(pad).map(|(minion, _)| plot_on(pad_room(game, pad), minion))
}

/// The point on the health bar that so much of it reaches.
pub(super) fn health_point(share: f32) -> Vec2 {
    Vec2::new(HEALTH.min.x + HEALTH.width() * share, HEALTH.center().y)
}

/// Where points of a colour fly to.
pub(super) fn meter_of(colour: Colour) -> Vec2 {
    match colour {
        Colour::Red => ATTACK,
        Colour::Green => health_point(-0.022),
        Colour::Blue => BLAST,
    }
}
