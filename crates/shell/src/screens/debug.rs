//! The debug panel, and the same switches as a dialog.

use std::collections::VecDeque;

use bevy::{ecs::resource::IsResource, prelude::*, window::PrimaryWindow};
use bevy_egui::egui::{Align, Rect, pos2, vec2};

use crate::{
    assets::Content,
    flow::Dialogs,
    game::Session,
    input::controls,
    overlay::Overlays,
    rest::Rest,
    text::Phrase,
    ui::{Button, Depth, Page, Pages, ROW},
};

const FRAMES_KEPT: usize = 110;
/// The graph's guide line: a frame at 60 a second.
const SMOOTH_MS: f32 = 1000.0 / 60.0;
const MOST_FILES_LISTED: usize = 6;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FrameTimes>().add_systems(Update, time_frames);
}

/// The latest frames' lengths, in milliseconds.
#[derive(Resource, Default)]
pub(super) struct FrameTimes(VecDeque<f32>);

fn time_frames(
    (time, overlays, dialogs): (Res<Time<Real>>, Res<Overlays>, Res<Dialogs>),
    window: Single<&Window, With<PrimaryWindow>>,
    (mut frames, mut rest): (ResMut<FrameTimes>, ResMut<Rest>),
) {
    if !rest.has_just_woken() {
        frames.0.push_front(time.delta_secs() * 1000.0);
        frames.0.truncate(FRAMES_KEPT);
    }
    if overlays.panel && window.focused && dialogs.top().is_none() {
        rest.stay_awake();
    }
}

pub(super) fn show_panel(
    (frames, content, session): (Res<FrameTimes>, Res<Content>, Option<Res<Session>>),
    entities: Query<(), Without<IsResource>>,
    mut overlays: ResMut<Overlays>,
    mut pages: Pages,
) {
    pages.show(Depth::Screen, None, |page| {
        let panel = page.layout.debug;
        if panel.left() >= page.layout.screen.right() {
            return;
        }
        page.card(panel.shrink(8.0), page.look.surface);
        page.column(panel.shrink(24.0), |page| {
            page.ui.spacing_mut().item_spacing.y = 5.0;
            show_frame_times(page, &frames.0);
            fact(page, "debug-entities", entities.count().into());
            if let Some(session) = &session {
                fact(page, "debug-seed", session.run.seed.to_string().into());
                fact(page, "debug-tick", session.run.ticks.to_string().into());
                page.row(2.0);
                show_switches(page, session, &mut overlays, 32.0);
            }
            page.row(2.0);
            show_assets(page, &content);
        });
    });
}

pub(super) fn show_dialog(session: Option<Res<Session>>, mut overlays: ResMut<Overlays>, mut pages: Pages) {
    pages.dialog("debug", "menu-debug", 480.0, |page| {
        let row = page.row(ROW);
        overlays.panel ^= page.switch(row, controls::DEBUG_PANEL.id, overlays.panel);
        if let Some(session) = &session {
            show_switches(page, session, &mut overlays, ROW);
        }
    });
}

fn fact(page: &mut Page, name: &'static str, value: Phrase) {
    let row = page.row(20.0);
    let name = page.label(row, Align::Min, name, page.detail());
    page.label(row.with_min_x(name.right() + 8.0), Align::Max, value, page.detail().coloured(page.look.text));
}

fn show_frame_times(page: &mut Page, frames: &VecDeque<f32>) {
    let mut sorted: Vec<f32> = frames.iter().copied().collect();
    sorted.sort_by(f32::total_cmp);
    let [median, worst] = [sorted.get(sorted.len() / 2), sorted.last()].map(|ms| ms.copied().unwrap_or(0.0));
    fact(page, "debug-frame", format!("{median:.1} ms").into());

    let graph = page.row(54.0);
    page.fill(graph, 6.0, page.look.background);
    let (inside, ceiling) = (graph.shrink(4.0), worst.min(3.0 * median).max(2.0 * SMOOTH_MS));
    let top_of = |ms: f32| inside.bottom() - inside.height() * (ms / ceiling).min(1.0);
    let width = inside.width() / FRAMES_KEPT as f32;
    for (age, &ms) in frames.iter().enumerate() {
        let right = inside.right() - age as f32 * width;
        let colour = if ms > 2.0 * median.max(SMOOTH_MS) { page.look.danger } else { page.accent };
        page.fill(Rect::from_min_max(pos2(right - width, top_of(ms)), pos2(right, inside.bottom())), 0.0, colour);
    }
    page.fill(
        Rect::from_min_size(pos2(inside.left(), top_of(SMOOTH_MS)), vec2(inside.width(), 1.0)),
        0.0,
        page.look.text,
    );
    fact(page, "debug-worst", format!("{worst:.1} ms").into());
}

fn show_switches(page: &mut Page, session: &Session, overlays: &mut Overlays, height: f32) {
    for is_revealing in [false, true] {
        if is_revealing && session.has_records {
            page.prose(Align::Min, "debug-unranking", page.detail());
        }
        for &layer in session.descriptor.layers.iter().filter(|layer| layer.is_revealing == is_revealing) {
            let (row, is_on) = (page.row(height), overlays.shows(layer));
            if page.switch(row, layer.id, is_on) {
                overlays.set(layer, !is_on);
            }
        }
    }
    let (freeze, step) = (page.row(height), page.row(height));
    if page.switch(freeze, controls::FREEZE.id, session.is_frozen) {
        page.tap(controls::FREEZE);
    }
    page.button_for(controls::STEP, step, Button::new(controls::STEP.id).small());
}

fn show_assets(page: &mut Page, content: &Content) {
    let overridden: Vec<&str> = content.overridden().collect();
    fact(page, "debug-overridden", overridden.len().into());
    fact(page, "debug-faults", content.faults().count().into());
    for &path in overridden.iter().take(MOST_FILES_LISTED) {
        let colour = if content.faults().any(|fault| fault.file == path) { page.look.danger } else { page.accent };
        let row = page.row(18.0);
        page.label(row, Align::Min, path.to_owned(), page.detail().coloured(colour));
    }
}
