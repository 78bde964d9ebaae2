//! The few words over the view: what the land is like, how far it has got, and what is under the pointer.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align, Align2, vec2},
};
use masume_shell::{
    notice::{Notices, covers_advice},
    prelude::*,
    ui::{Depth, Page, Pages, UiSystems},
};

use super::{
    Mode, Rig, SCREEN, Tract,
    controls::{GO, PAN},
    dialogs::Exports,
    panel::step_name,
    stage_name,
};
use crate::rules::{Relief, Terrain};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show_status.in_set(UiSystems::Screen).run_if(in_state(SCREEN)));
}

fn show_status(
    (game, area, exports): (Res<Playing<Terrain>>, Res<PlayArea>, Res<Exports>),
    camera: Single<(&Rig, &Camera, &Transform)>,
    (tracts, keymap): (Query<&Tract>, Res<Keymap>),
    (notices, content): (Res<Notices>, Res<Content>),
    mut pages: Pages,
) {
    let (rig, camera, transform) = *camera;
    let Some(first) = tracts.iter().find(|tract| tract.index == 0) else { return };
    let percent = |share: f32| (share * 100.0).round() as u32;
    let at_work = |id, (stage, share)| Phrase::new(id).with("stage", stage_name(stage)).with("percent", percent(share));
    let making = tracts.iter().find_map(|tract| {
        Some(at_work("terrain-working", tract.progress()?).with("size", tract.full_size.to_string()))
    });
    let step = game.steps_shown().map(|shown| step_name(&game, game.steps()[shown - 1]));
    let is_sunk = game.imported().is_some() && first.made.survey.land == 0.0;
    let survey = Phrase::new(if is_sunk { "terrain-sunk" } else { "terrain-survey" })
        .with("percent", percent(first.made.survey.land))
        .with("islands", first.made.survey.islands);
    let ray = rig
        .pointer
        .filter(|_| !keymap.has_cursor())
        .and_then(|at| camera.viewport_to_world(&(*transform).into(), area.to_window(at)).ok());

    pages.show(Depth::Board, None, |page| {
        // With no sea, all of it is land.
        if let Some(words) = step.or(first.made.recipe.bands.sea().map(|_| survey)) {
            pill(page, Align2::LEFT_TOP, words);
        }
        if let Some(work) = exports.progress().map(|progress| at_work("terrain-exporting", progress)).or(making) {
            pill(page, Align2::RIGHT_TOP, work);
        }
        // A notice takes the place of the advice.
        if covers_advice(&notices, &content) {
            return;
        }
        let keys = GO.into_iter().filter_map(|control| page.keymap.hint(control)).collect::<Vec<_>>().concat();
        let in_this_mode = |advice: Phrase| match rig.mode {
            Mode::Fly => Phrase::new("terrain-flying").with("advice", advice),
            Mode::Walk => Phrase::new("terrain-walking").with("advice", advice),
            Mode::Orbit | Mode::Map => advice,
        };
        let advice = match rig.mode {
            Mode::Orbit | Mode::Map if page.keymap.device == Device::Touch => Phrase::new("terrain-mode-touch"),
            Mode::Fly | Mode::Walk if keys.is_empty() => in_this_mode("terrain-mode-no-keys".into()),
            Mode::Map if page.keymap.has_cursor() => Phrase::new("terrain-mode-steer-map"),
            _ if page.keymap.device == Device::Pad => {
                in_this_mode(Phrase::new("terrain-mode-pad").with("key", page.keymap.hint(PAN).unwrap_or_default()))
            }
            _ if page.keymap.device == Device::Keyboard => {
                in_this_mode(Phrase::new("terrain-mode-steer").with("keys", keys))
            }
            Mode::Orbit => Phrase::new("terrain-mode-orbit"),
            Mode::Fly => Phrase::new("terrain-mode-fly").with("keys", keys),
            Mode::Walk => Phrase::new("terrain-mode-walk").with("keys", keys),
            Mode::Map => Phrase::new("terrain-mode-map"),
        };
        pill(page, Align2::LEFT_BOTTOM, ray.and_then(|ray| readout(ray, &tracts)).unwrap_or(advice));
    });
}

fn pill(page: &Page, corner: Align2, words: Phrase) {
    let (room, ink) = (page.layout.play.shrink(10.0), page.detail().coloured(page.look.text));
    let rect =
        corner.align_size_within_rect(vec2((page.width_of(words.clone(), ink) + 26.0).min(room.width()), 30.0), room);
    page.fill(rect, 15.0, page.look.surface);
    page.label(rect.shrink2(vec2(10.0, 0.0)), Align::Center, words, ink);
}

/// The height, slope and band where `ray` meets a land.
fn readout(ray: Ray3d, tracts: &Query<&Tract>) -> Option<Phrase> {
    let mut places = (0..2000).map(|step| ray.get_point(0.002 * step as f32)).take_while(|place| place.y > -0.002);
    let (tract, place) = places.find_map(|place| {
        Some((tracts.iter().find(|tract| tract.altitude_at(place).is_some_and(|ground| place.y <= ground))?, place))
    })?;
    let (heights, recipe, pos) = (&tract.made.land.heights, &tract.made.recipe, tract.pos_at(place));
    let degrees = ops::atan(Vec2::from(heights.rise_at(pos)).length() * recipe.relief()).to_degrees().round() as u32;
    Some(
        Phrase::new("terrain-readout")
            .with("height", format!("{:.3}", heights[pos]))
            .with("degrees", degrees)
            .with("band", recipe.bands.index_at(heights[pos]) + 1),
    )
}
