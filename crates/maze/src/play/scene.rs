//! What is on show, and where everything is, in the game's units.

use bevy::prelude::*;
use masume_shell::{game::Session, prelude::*, settings::Settings, ui::SidePanel};

use super::{
    SCREEN,
    controls::{MAP, VIEW},
};
use crate::rules::Labyrinth;

const MARGIN: f32 = 16.0;
/// The side of the small map, and the width of all that is below it.
const COLUMN: f32 = 212.0;
const CAPTION_HEIGHT: f32 = 36.0;
const STATUS_HEIGHT: f32 = 132.0;
const BUTTON: f32 = 66.0;
/// Where the choice of view is remembered, among the game's options.
const VIEW_OPTION: &str = "view";
const ASCII: &str = "ascii";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Scene>().add_systems(OnEnter(SCREEN), reset::<Scene>);
    app.add_systems(Update, set_scene.in_set(GameSystems::React).run_if(in_state(SCREEN)));
}

/// What fills most of the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stage {
    /// The 3D view.
    #[default]
    Dungeon,
    /// The ASCII view.
    Terminal,
    /// The player's map, large.
    Map,
    /// The whole maze, beside a result.
    Ending,
    /// The workshop's bench.
    Bench,
}

/// What is on show in this frame, and the room that there is for it.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct Scene {
    /// What fills most of the screen.
    pub stage: Stage,
    frame: Rect,
}

impl Scene {
    /// Whether the small map, the status and the buttons are there.
    pub(super) fn has_hud(self) -> bool {
        !matches!(self.stage, Stage::Ending | Stage::Bench)
    }

    fn inside(self) -> Rect {
        self.frame.inflate(-MARGIN)
    }

    /// In an upright window the HUD lies below the stage, and otherwise beside it.
    fn is_upright(self) -> bool {
        self.frame.height() > self.frame.width()
    }

    /// What the HUD leaves.
    fn free(self) -> Rect {
        let Rect { min, max } = self.inside();
        match (self.has_hud(), self.is_upright()) {
            (false, _) => Rect { min, max },
            (true, true) => Rect { min: min + Vec2::Y * (COLUMN + MARGIN), max },
            (true, false) => Rect { min, max: max - Vec2::X * (COLUMN + MARGIN) },
        }
    }

    /// The room for the stage.
    pub fn room(self) -> Rect {
        Rect { min: self.free().min + Vec2::Y * (CAPTION_HEIGHT + 6.0), ..self.free() }
    }

    pub(super) fn caption(self) -> Rect {
        Rect { max: self.free().max.with_y(self.free().min.y + CAPTION_HEIGHT), ..self.free() }
    }

    pub(super) fn small_map(self) -> Rect {
        let (corner, inward) =
            if self.is_upright() { (self.inside().min, COLUMN) } else { (self.inside().max, -COLUMN) };
        Rect::from_corners(corner, corner + inward)
    }

    pub(super) fn status(self) -> Rect {
        let map = self.small_map();
        let top_left = match (self.is_upright(), self.stage) {
            (true, _) => Vec2::new(map.max.x + MARGIN, map.min.y + STATUS_HEIGHT),
            (false, Stage::Map) => Vec2::new(map.min.x, map.max.y),
            (false, _) => map.min - Vec2::Y * 10.0,
        };
        Rect::from_corners(top_left, top_left + Vec2::new(COLUMN, -STATUS_HEIGHT))
    }

    /// The walking button with this number: three in the top row, and three below.
    pub fn button(self, index: usize) -> Rect {
        let pitch = (COLUMN - BUTTON) / 2.0;
        let corner = Vec2::new(self.inside().max.x - COLUMN, self.inside().min.y + pitch);
        let corner = corner + Vec2::new((index % 3) as f32, -((index / 3) as f32)) * pitch;
        Rect::from_corners(corner, corner + BUTTON)
    }
}

pub(super) fn set_scene(
    mut pressed: MessageReader<Pressed>,
    (game, session, area): (Res<Playing<Labyrinth>>, Res<Session>, Res<PlayArea>),
    (mut settings, mut framing, mut panel): (ResMut<Settings>, ResMut<Framing>, ResMut<SidePanel>),
    mut scene: ResMut<Scene>,
    mut cues: MessageWriter<Cue>,
) {
    let id = Labyrinth::DESCRIPTOR.id;
    let (mut is_ascii, mut is_map) = (settings.options_of(id).get(VIEW_OPTION) == ASCII, scene.stage == Stage::Map);
    for press in pressed.read().filter(|press| [VIEW, MAP].contains(&press.control) && scene.has_hud()) {
        is_ascii ^= press.control == VIEW;
        is_map = press.control == MAP && !is_map;
        settings.game_mut(id).options.set(VIEW_OPTION, if is_ascii { ASCII } else { "3d" });
        cues.write(Cue::new("maze/switch"));
    }
    let stage = match () {
        () if game.bench().is_some() => Stage::Bench,
        () if session.result().is_some() => Stage::Ending,
        () if is_map => Stage::Map,
        () if is_ascii => Stage::Terminal,
        () => Stage::Dungeon,
    };
    scene.set_if_neq(Scene { stage, frame: area.filled() });
    framing.set_if_neq(Framing(scene.frame));
    panel.is_open = stage == Stage::Bench;
}
