//! Exporting, and opening a heightmap. The dialogs are the viewer's own, so they work with a pad and on any desktop.

#[cfg_attr(target_family = "wasm", path = "downloads.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "folders.rs")]
mod browser;
mod export;

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Align};
use browser::Browser;
pub(super) use export::Exports;
use masume_shell::{
    flow::{Dialog, Dialogs, Request},
    prelude::*,
    ui::{Button, Pages, ROW, UiSystems},
};

use super::{SCREEN, importing::Import};
use crate::rules::{Action, Terrain};

pub(super) const EXPORT: Dialog = Dialog::Own("terrain-export");
pub(super) const OPEN: Dialog = Dialog::Own("terrain-open");
pub(super) const SEED: Dialog = Dialog::Own("terrain-seed");
const WIDTH: f32 = 760.0;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((browser::plugin, export::plugin));
    app.add_systems(EguiPrimaryContextPass, (show_open, show_seed).in_set(UiSystems::Dialog).run_if(in_state(SCREEN)));
}

fn show_open(dialogs: Res<Dialogs>, (mut import, mut browser): (ResMut<Import>, ResMut<Browser>), mut pages: Pages) {
    if dialogs.top() != Some(OPEN) {
        return;
    }
    if dialogs.is_changed() {
        browser.name("");
        import.refusal = None;
    }
    pages.dialog("terrain-open", "terrain-open", WIDTH, |page| {
        match &import.refusal {
            Some(cause) => page.prose(Align::Min, cause.clone(), page.detail().coloured(page.look.danger)),
            None => page.prose(Align::Min, "terrain-open-about", page.detail()),
        }
        let path = page.row(ROW);
        if browser.show(page, path, &["png", "r16", "raw"]) {
            import.wanted = Some(browser.path().to_string_lossy().into_owned());
        }
    });
}

fn show_seed(dialogs: Res<Dialogs>, mut typed: Local<String>, mut actions: ResMut<Actions<Terrain>>, mut pages: Pages) {
    if dialogs.top() != Some(SEED) {
        return typed.clear();
    }
    pages.dialog("seed", "terrain-seed", 460.0, |page| {
        let rows = [ROW; 2].map(|height| page.row(height));
        let is_entered = page.field(rows[0], "terrain-seed-field", &mut typed, 24);
        let seed = typed.trim().parse().ok();
        let is_pressed = page.button(rows[1], Button::new("terrain-use-seed").primary().dimmed(seed.is_none()));
        match seed {
            Some(seed) if is_entered || is_pressed => {
                actions.push(Action::Seed(seed));
                page.request(Request::Close);
            }
            None if !typed.is_empty() => {
                page.prose(Align::Min, "terrain-bad-seed", page.detail().coloured(page.look.danger));
            }
            _ => {}
        }
    });
}
