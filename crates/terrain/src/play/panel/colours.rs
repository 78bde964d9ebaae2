//! The tab of bands: a histogram whose limits can be dragged, and the chosen band's own settings.

use bevy::prelude::*;
use bevy_egui::egui::{self, Rect, pos2, vec2};
use masume_content::{Bounded, Rgb};
use masume_shell::{
    prelude::*,
    theme::colour_of,
    ui::{Button, Page, columns},
};

use super::{ROW, choose, dial, percent};
use crate::rules::{Band, Bands, Recipe, Survey};

/// How near to a limit a press takes hold of it, in points.
const GRAB: f32 = 12.0;

#[derive(Default)]
pub(super) struct Chosen {
    band: usize,
    /// While the histogram is held: whether that is by the chosen band's limit.
    holds_limit: Option<bool>,
}

pub(super) fn show(page: &mut Page, recipe: &mut Recipe, chosen: &mut Chosen, survey: Option<&Survey>) {
    let bands = &mut recipe.bands;
    let count = bands.all().len();
    chosen.band = chosen.band.min(count - 1);
    histogram(page, bands, chosen, survey.map_or(&[0.0; 100], |survey| &survey.histogram));
    let numbers: Vec<_> = (0..count)
        .map(|index| (index, Phrase::new("terrain-band-number").with("number", index + 1).with("count", count)))
        .collect();
    choose(page, "terrain-band", &numbers, &mut chosen.band);

    let Band { mut up_to_percent, colour: Rgb(colour), mut water } = bands.all()[chosen.band];
    if chosen.band + 1 < count {
        percent(page, "terrain-band-limit", &mut up_to_percent);
    }
    let mut parts = colour.map(|part| Bounded::<0, 255>::clamped(part.into()));
    for (part, id) in parts.iter_mut().zip(["terrain-band-red", "terrain-band-green", "terrain-band-blue"]) {
        dial(page, id, "terrain-number", part);
    }
    let row = page.row(ROW);
    water ^= page.switch(row, "terrain-band-water", water);
    bands.set(chosen.band, Band { up_to_percent, colour: Rgb(parts.map(|part| part.get() as u8)), water });

    let edits: [(_, _, fn(&mut Bands, usize)); 2] = [
        ("terrain-band-split", count == Bands::MOST, Bands::split),
        ("terrain-band-remove", count == 1, Bands::remove),
    ];
    for (place, (id, is_dimmed, edit)) in columns(page.row(ROW), 2, 8.0).zip(edits) {
        if page.button(place, Button::new(id).small().dimmed(is_dimmed)) {
            edit(bands, chosen.band);
        }
    }
    percent(page, "terrain-blend", &mut recipe.look.blend_percent);
}

fn histogram(page: &mut Page, bands: &mut Bands, chosen: &mut Chosen, shares: &[f32; 100]) {
    let frame = page.row(124.0);
    let plot = frame.shrink2(vec2(10.0, 8.0));
    let x_of = |height: f32| egui::lerp(plot.x_range(), height);
    let limits = bands.all().len() - 1;
    match page.grip("histogram", frame) {
        None => chosen.holds_limit = None,
        Some(at) => {
            let height = egui::remap_clamp(at.x, plot.x_range(), 0.0..=1.0);
            let holds_limit = *chosen.holds_limit.get_or_insert_with(|| {
                let gap = |index: &usize| (x_of(bands.top_of(*index)) + 0.01 * *index as f32 - at.x).abs();
                let nearest = (0..limits).min_by(|a, b| gap(a).total_cmp(&gap(b))).filter(|index| gap(index) < GRAB);
                chosen.band = nearest.unwrap_or(bands.index_at(height));
                nearest.is_some()
            });
            if holds_limit {
                bands.set(
                    chosen.band,
                    Band {
                        up_to_percent: Bounded::clamped((height * 100.0).round() as i32),
                        ..bands.all()[chosen.band]
                    },
                );
            }
        }
    }

    page.fill(frame, 10.0, page.look.background);
    let (bars, strip) = plot.split_top_bottom_at_y(plot.bottom() - 14.0);
    // The flat sea bed would dwarf all else.
    let tallest = shares[1..].iter().copied().fold(1e-6, f32::max);
    for (step, share) in (0..100_u8).map(f32::from).zip(shares) {
        let index = bands.index_at((step + 0.5) / 100.0);
        let top = bars.bottom() - bars.height() * (share / tallest).min(1.0).sqrt();
        let (across, colour) = (x_of(step / 100.0)..=x_of((step + 1.1) / 100.0), colour_of(bands.all()[index].colour));
        page.fill(
            Rect::from_x_y_ranges(across.clone(), top..=bars.bottom() - 2.0),
            0.0,
            colour.mix(&Color::WHITE, if index == chosen.band { 0.2 } else { 0.0 }),
        );
        page.fill(Rect::from_x_y_ranges(across, strip.y_range()), 0.0, colour);
    }
    for index in 0..limits {
        let (x, colour) = (x_of(bands.top_of(index)), if index == chosen.band { page.accent } else { page.look.text });
        page.fill(Rect::from_x_y_ranges(x - 0.75..=x + 0.75, plot.y_range()), 0.0, colour);
        page.fill(Rect::from_center_size(pos2(x, strip.center().y), vec2(8.0, 22.0)), 4.0, colour);
    }
}
