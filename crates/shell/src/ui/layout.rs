//! The one place that divides the window between the panels and the game.

use bevy::{prelude::*, window::PrimaryWindow};
use bevy_egui::egui::{self, Rect, pos2, vec2};

use super::SidePanel;
use crate::{
    GameSystems,
    clock::{Clock, approach},
    game::Session,
    look::Look,
    overlay::Overlays,
    settings::Settings,
};

/// The window size at which a point is a pixel. A larger window has larger menus.
const NATURAL_SIZE: Vec2 = Vec2::new(1040.0, 720.0);
/// Below this zoom, text is too small to read; menus scroll instead.
const LEAST_NATURAL_ZOOM: f32 = 0.8;
/// No zoom leaves fewer points than this.
const LEAST_POINTS: Vec2 = Vec2::new(720.0, 460.0);
/// The same for a window that is higher than wide, whose menus are laid out in one column.
const LEAST_UPRIGHT_POINTS: Vec2 = Vec2::new(430.0, 720.0);
const BAR_HEIGHT: f32 = 54.0;
const DEBUG_WIDTH: f32 = 270.0;
const PANEL_WIDTH: f32 = 330.0;
const RESULT_WIDTH: f32 = 340.0;
/// What the result and a game's panel take of an upright window, from below.
const RESULT_SHARE: f32 = 0.6;
const PANEL_SHARE: f32 = 0.45;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Layout::new(crate::window::DEFAULT_SIZE.as_vec2(), 1.0, 1.0));
    app.add_systems(Update, lay_out.after(GameSystems::Step).before(GameSystems::Draw));
}

/// The parts of the window, in egui's points.
#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Layout {
    /// Logical pixels to a point.
    pub zoom: f32,
    /// Physical pixels to a logical one.
    pub scale_factor: f32,
    /// The whole window.
    pub screen: Rect,
    /// What is left for the game or the launcher.
    pub play: Rect,
    /// The buttons below a game.
    pub bar: Rect,
    /// The game's own [`SidePanel`], if it has asked for one.
    pub panel: Rect,
    /// The debug panel. It lies beyond the window's edge when closed.
    pub debug: Rect,
    /// The result of a game. It lies beyond the window's edge until there is one.
    pub result: Rect,
}

impl Layout {
    /// Whether there is too little width for things side by side, as on a phone.
    pub fn is_narrow(&self) -> bool {
        self.screen.width() < 640.0
    }

    /// Whether the window is higher than wide, so that panels lie below the game.
    pub fn is_upright(&self) -> bool {
        self.screen.aspect_ratio() < 1.0
    }

    fn new(window: Vec2, scale_factor: f32, ui_scale: f32) -> Self {
        let (natural, least) = match window.x < window.y {
            true => ((window / NATURAL_SIZE.yx()).min_element().max(1.0), LEAST_UPRIGHT_POINTS),
            false => ((window / NATURAL_SIZE).min_element().max(LEAST_NATURAL_ZOOM), LEAST_POINTS),
        };
        // Every new zoom means drawing the glyphs again, so it goes in steps.
        let zoom = ((natural * ui_scale).min((window / least).min_element()) * 20.0).floor().max(2.0) / 20.0;
        let screen = Rect::from_min_size(pos2(0.0, 0.0), vec2(window.x, window.y) / zoom);
        Self {
            zoom,
            scale_factor,
            screen,
            play: screen,
            bar: Rect::NOTHING,
            panel: Rect::NOTHING,
            debug: Rect::NOTHING,
            result: Rect::NOTHING,
        }
    }
}

/// How far each side panel has slid in.
#[derive(Default)]
struct Slides {
    debug: f32,
    result: f32,
    panel: f32,
    /// The frames since a game was entered. A panel that it starts with is there at once.
    frames: u8,
}

fn lay_out(
    window: Single<&Window, With<PrimaryWindow>>,
    (settings, look, clock, overlays): (Res<Settings>, Res<Look>, Res<Clock>, Res<Overlays>),
    (session, panel): (Option<Res<Session>>, Res<SidePanel>),
    mut slides: Local<Slides>,
    mut layout: ResMut<Layout>,
) {
    // A minimised window has no size.
    if window.size().min_element() < 1.0 {
        return;
    }
    let slide = |from: f32, is_open: bool| {
        let target = f32::from(is_open);
        if look.reduced_motion { target } else { approach(from, target, clock.real().as_secs_f32() / 0.2) }
    };
    slides.debug = slide(slides.debug, overlays.panel);
    slides.result = if session.as_ref().is_some_and(|session| session.result().is_some()) {
        slide(slides.result, true)
    } else {
        0.0
    };

    slides.frames =
        if session.as_ref().is_some_and(DetectChanges::is_added) { 0 } else { slides.frames.saturating_add(1) };
    slides.panel = if panel.is_open && slides.frames > 2 { slide(slides.panel, true) } else { panel.is_open.into() };

    let mut new = Layout::new(window.size(), window.scale_factor(), settings.ui_scale.as_f32() / 100.0);
    let take_right = |from: &mut Rect, width: f32, shown: f32| {
        from.max.x -= width * shown;
        Rect::from_min_size(from.right_top(), vec2(width, from.height()))
    };
    new.debug = take_right(&mut new.play, DEBUG_WIDTH, slides.debug);
    if session.is_some() {
        let bar_height = if new.is_narrow() { 1.8 * BAR_HEIGHT } else { BAR_HEIGHT };
        (new.play, new.bar) = new.play.split_top_bottom_at_y(new.play.bottom() - bar_height);
        let is_upright = new.is_upright();
        let mut take = |width: f32, share: f32, shown: f32| {
            if !is_upright {
                return take_right(&mut new.play, width, shown);
            }
            let size = vec2(new.play.width(), new.screen.height() * share);
            new.play.max.y -= size.y * shown;
            Rect::from_min_size(new.play.left_bottom(), size)
        };
        new.result = take(RESULT_WIDTH, RESULT_SHARE, slides.result);
        if panel.is_open {
            new.panel = take(PANEL_WIDTH, PANEL_SHARE, slides.panel);
        }
    }
    new.play.max = new.play.max.max(pos2(1.0, 1.0));
    layout.set_if_neq(new);
}

/// `rect` cut into `count` equal columns with `gap` between them.
pub fn columns(rect: Rect, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
    let width = (rect.width() + gap) / count as f32 - gap;
    (0..count).map(move |index| {
        Rect::from_min_size(rect.min + egui::Vec2::X * index as f32 * (width + gap), vec2(width, rect.height()))
    })
}
