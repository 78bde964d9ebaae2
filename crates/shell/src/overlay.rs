//! Which debug layers and panels are on.

use bevy::prelude::*;

use crate::{
    GameSystems,
    game::{Session, Unranked},
    input::{Pressed, controls},
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Overlays>().add_systems(
        Update,
        (toggle_overlays, unrank_for_revealing_layers.run_if(resource_exists::<Session>))
            .chain()
            .before(GameSystems::Input),
    );
}

/// One thing that a game can draw over its board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layer {
    /// The id of the message that names it.
    pub id: &'static str,
    /// Whether it shows what a player is meant to work out, so that it makes a run unranked.
    pub is_revealing: bool,
}

/// The debug panel and the current game's layers.
#[derive(Resource, Default)]
pub struct Overlays {
    /// Whether the debug panel is open.
    pub panel: bool,
    shown: Vec<Layer>,
    /// What was on before all were turned off together.
    put_away: Vec<Layer>,
}

impl Overlays {
    /// Whether the game should draw `layer`.
    pub fn shows(&self, layer: Layer) -> bool {
        self.shown.contains(&layer)
    }

    /// Turns one layer on or off.
    pub fn set(&mut self, layer: Layer, on: bool) {
        self.shown.retain(|&shown| shown != layer);
        self.shown.extend(on.then_some(layer));
    }

    /// Turns all layers off, so that one left on cannot spoil the next run.
    pub(crate) fn clear(&mut self) {
        *self = Self { panel: self.panel, ..default() };
    }

    fn toggle_layers(&mut self, all: &[Layer]) {
        if !self.shown.is_empty() {
            self.put_away = std::mem::take(&mut self.shown);
        } else {
            self.shown = if self.put_away.is_empty() { all.to_vec() } else { self.put_away.clone() };
        }
    }
}

fn toggle_overlays(mut pressed: MessageReader<Pressed>, session: Option<Res<Session>>, mut overlays: ResMut<Overlays>) {
    for &Pressed { control, .. } in pressed.read() {
        if control == controls::DEBUG_PANEL {
            overlays.panel = !overlays.panel;
        } else if control == controls::LAYERS
            && let Some(session) = &session
        {
            overlays.toggle_layers(session.descriptor.layers);
        }
    }
}

fn unrank_for_revealing_layers(overlays: Res<Overlays>, mut session: ResMut<Session>) {
    if overlays.shown.iter().any(|layer| layer.is_revealing) {
        session.run.unrank(Unranked::Overlay);
    }
}
