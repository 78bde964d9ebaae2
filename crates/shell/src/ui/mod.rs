//! The kit that every menu is built from: themed widgets that work by mouse, touch, keys and pad alike.
//!
//! A system takes [`Pages`], shows a [`Page`], and puts widgets on it. Menus never decide anything: they
//! send a [`Request`](crate::flow::Request).

mod dialog;
mod focus;
mod keycap;
mod layout;
mod page;
mod paint;
mod panel;
mod standings;
mod style;
mod widgets;

use bevy::{asset::AssetEventSystems, prelude::*};
use bevy_egui::{EguiGlobalSettings, EguiPlugin, EguiPostUpdateSet, EguiPrimaryContextPass};
pub use focus::{Focus, Nav};
pub use layout::{Layout, columns};
pub use page::{Depth, Page, Pages};
pub use paint::{Ink, TextSize};
pub use panel::SidePanel;
pub use widgets::{Button, ROW};

pub(crate) fn plugin(app: &mut App) {
    if !app.is_plugin_added::<EguiPlugin>() {
        app.add_plugins(EguiPlugin::default());
    }
    let mut egui = app.world_mut().resource_mut::<EguiGlobalSettings>();
    egui.auto_create_primary_context = false;
    // `input::modifiers` does this.
    egui.input_system_settings.run_write_modifiers_keys_state_system = false;
    app.configure_sets(EguiPrimaryContextPass, (UiSystems::Screen, UiSystems::Dialog).chain());
    // New glyphs would otherwise reach the renderer a frame after the words that need them.
    app.configure_sets(PostUpdate, AssetEventSystems.after(EguiPostUpdateSet::PostProcessOutput));
    app.add_plugins((focus::plugin, layout::plugin, panel::plugin, style::plugin));
}

/// When a system in `EguiPrimaryContextPass` draws.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum UiSystems {
    /// The launcher, or a game's panels.
    Screen,
    /// Dialogs and notices.
    Dialog,
}
