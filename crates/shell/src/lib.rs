//! What every Masume game gets: screens, input, reloading, saves, records, sound, text and overlays.
//!
//! A game implements [`Game`] for its rules and calls [`AddGame::add_game`]. It then turns presses into
//! actions, and events into [`Sketch`](draw::Sketch) entities. `examples/snake.rs` is a whole game.
//!
//! ```text
//! key, mouse, pad or bot → Action → rules step → Events → entities, sound, records
//! ```

pub mod assets;
pub mod clock;
mod config;
pub mod draw;
mod engine;
pub mod flow;
pub mod game;
pub mod input;
pub mod look;
pub mod notice;
pub mod overlay;
pub mod platform;
pub mod records;
pub mod rest;
mod screens;
pub mod settings;
pub mod sound;
pub mod store;
#[cfg(not(target_family = "wasm"))]
pub mod testing;
pub mod text;
pub mod theme;
pub mod ui;
pub mod window;

use bevy::{input::InputSystems, prelude::*};
use bevy_egui::EguiPreUpdateSet;
pub use config::Config;
pub use game::{AddGame, Game};

/// The names that a game plugin needs.
pub mod prelude {
    pub use masume_content::{Files, Pack};

    pub use crate::{
        AddGame, Config, Game, GameSystems, ShellPlugin,
        assets::Content,
        clock::Clock,
        draw::{
            Banner, Burst, Caption, Framing, Objection, PlayArea, Plot, Shake, Shape, Sketch, Words, canvas,
            spawn_canvas,
        },
        flow::{Screen, reset},
        game::{
            Actions, Choice, ControlState, Descriptor, Happened, Lesson, Options, Outcome, Pace, Playing, Question,
            Standing, Unranked, Verdict,
        },
        input::{Binding, Control, Device, Keymap, Pointer, PointerPhase, Pressed, controls},
        look::Look,
        overlay::{Layer, Overlays},
        rest::Rest,
        sound::Cue,
        text::Phrase,
        theme::Suit,
    };
}

/// The steps of a frame in which a game's systems run, all in `Update`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GameSystems {
    /// The game turns presses and pointer events into actions.
    Input,
    /// The shell steps the rules.
    Step,
    /// The game turns events into animation and sound.
    React,
    /// The game draws its entities.
    Draw,
}

/// The shell's own steps before a game's, all in `PreUpdate`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum ShellSystems {
    /// Changed files and settings take effect.
    Reload,
    /// What follows from files and settings is made anew.
    Derive,
    /// Input goes to the menus or the game.
    Input,
    /// Games start, resume and end.
    Flow,
}

/// The shell. Add it after Bevy's default plugins and before any game.
#[derive(Default)]
pub struct ShellPlugin(pub Config);

impl Plugin for ShellPlugin {
    fn build(&self, app: &mut App) {
        app.insert_resource(self.0.clone());
        app.configure_sets(
            PreUpdate,
            (ShellSystems::Reload, ShellSystems::Derive, ShellSystems::Input, ShellSystems::Flow)
                .chain()
                .after(InputSystems)
                .after(EguiPreUpdateSet::InitContexts),
        );
        app.configure_sets(
            Update,
            (GameSystems::Input, GameSystems::Step, GameSystems::React, GameSystems::Draw).chain(),
        );
        app.add_plugins((store::plugin, settings::plugin, assets::plugin, look::plugin, text::plugin, sound::plugin));
        app.add_plugins((input::plugin, clock::plugin, rest::plugin, flow::plugin, game::plugin, overlay::plugin));
        app.add_plugins((notice::plugin, window::plugin, ui::plugin, draw::plugin, screens::plugin, platform::plugin));
    }
}
