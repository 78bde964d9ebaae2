//! Where everything is, in the game's units.

use bevy::prelude::*;
use masume_shell::prelude::*;

use super::SCREEN;
use crate::rules::{Boss, Colour, Drawing, Minion, Polyomino};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Scene::WIDE)
        .add_systems(Update, suit_the_window.before(GameSystems::Input).run_if(in_state(SCREEN)));
}

const fn around(x: f32, y: f32, width: f32, height: f32) -> Rect {
    Rect { min: Vec2::new(x - width / 2.0, y - height / 2.0), max: Vec2::new(x + width / 2.0, y + height / 2.0) }
}

pub(super) const ORB_RADIUS: f32 = 56.0;
/// The one pad of Zen.
pub(super) const ZEN_PAD: Rect = around(0.0, -20.0, 560.0, 560.0);

/// The places that depend on the shape of the window.
#[derive(Resource, Clone, Copy, PartialEq)]
pub struct Scene {
    /// All that any mode draws.
    pub(super) bounds: Rect,
    boss: Rect,
    pub(super) health: Rect,
    /// The attack's button.
    pub attack: Vec2,
    pub(super) blast: Vec2,
    pub(super) score: Vec2,
    pub(super) fury: Vec2,
    /// The three pads of a battle.
    pub(super) pads: [Rect; 3],
    /// The two that Zen has while strokes are compared.
    pub(super) compared_pads: [Rect; 2],
}

impl Scene {
    /// For a window that is wider than high, and for pictures.
    pub const WIDE: Self = Self {
        bounds: around(0.0, 0.0, 1120.0, 750.0),
        boss: around(0.0, 208.0, 780.0, 300.0),
        health: around(16.0, 22.0, 1028.0, 24.0),
        attack: Vec2::new(-474.0, 152.0),
        blast: Vec2::new(474.0, 152.0),
        score: Vec2::new(-474.0, 306.0),
        fury: Vec2::new(474.0, 288.0),
        pads: [
            around(-360.0, -166.0, 340.0, 320.0),
            around(0.0, -166.0, 340.0, 320.0),
            around(360.0, -166.0, 340.0, 320.0),
        ],
        compared_pads: [around(-262.0, -50.0, 500.0, 500.0), around(262.0, -50.0, 500.0, 500.0)],
    };

    /// For a phone, whose fingers need larger cells than three pads in a row would leave.
    const UPRIGHT: Self = Self {
        bounds: around(0.0, 20.0, 740.0, 1240.0),
        boss: around(0.0, 365.0, 710.0, 290.0),
        health: around(16.0, 190.0, 668.0, 24.0),
        attack: Vec2::new(-272.0, -350.0),
        blast: Vec2::new(272.0, -350.0),
        score: Vec2::new(-272.0, 582.0),
        fury: Vec2::new(272.0, 564.0),
        pads: [
            around(-180.0, -10.0, 345.0, 335.0),
            around(180.0, -10.0, 345.0, 335.0),
            around(0.0, -360.0, 345.0, 335.0),
        ],
        compared_pads: [around(-180.0, 0.0, 345.0, 345.0), around(180.0, 0.0, 345.0, 345.0)],
    };

    /// The middle of the line of advice.
    pub(super) fn caption(&self) -> Vec2 {
        Vec2::Y * (self.bounds.min.y + 21.0)
    }

    /// Where the cells of the boss are.
    pub fn boss_plot(&self, boss: &Boss) -> Plot {
        Plot::fitted(boss.whole().grid().size(), self.boss, 56.0)
    }

    /// Where the cells of the minion on `pad` are, if it can be drawn on.
    pub fn minion_plot(&self, game: &Polyomino, pad: usize) -> Option<Plot> {
        let room = if matches!(game, Polyomino::Zen(_)) { ZEN_PAD } else { self.pads[pad] };
        game.canvas(pad).map(|(minion, _)| plot_on(room, minion))
    }

    /// The point on the health bar that so much of it reaches.
    pub(super) fn health_point(&self, share: f32) -> Vec2 {
        Vec2::new(self.health.min.x + self.health.width() * share, self.health.center().y)
    }

    /// Where points of a colour fly to.
    pub(super) fn meter_of(&self, colour: Colour) -> Vec2 {
        match colour {
            Colour::Red => self.attack,
            Colour::Green => self.health_point(0.0) - Vec2::X * 22.0,
            Colour::Blue => self.blast,
        }
    }
}

/// Where the cells of the editor are.
pub fn editor_plot() -> Plot {
    Plot::fitted(Drawing::LIMIT, around(0.0, 20.0, 1040.0, 600.0), f32::INFINITY)
}

/// Where the cells of a minion are, on a pad that covers `room`.
pub(super) fn plot_on(room: Rect, minion: &Minion) -> Plot {
    Plot::fitted(minion.size(), room.inflate(-room.height() * 0.055), room.height() * 0.2)
}

fn suit_the_window(
    game: Res<Playing<Polyomino>>,
    area: Res<PlayArea>,
    mut scene: ResMut<Scene>,
    mut framing: ResMut<Framing>,
) {
    let is_upright = area.aspect() < 0.85 && !matches!(**game, Polyomino::Editor(_));
    *scene = if is_upright { Scene::UPRIGHT } else { Scene::WIDE };
    framing.set_if_neq(Framing(scene.bounds));
}
