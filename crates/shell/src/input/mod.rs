//! Keys, pads, the mouse and touch, turned into presses of [`Control`]s and events of a [`Pointer`].
//!
//! Input is kept as a queue of events and never sampled, so a tap shorter than a frame still counts, and
//! taps arrive in the order they were made.

mod control;
pub mod controls;
mod keymap;
mod modifiers;
mod queue;
mod route;

use bevy::prelude::*;
pub use control::{Binding, Bindings, Control, Repeat};
pub use keymap::{Device, Keymap};
pub(crate) use queue::{Input, InputQueue};
pub(crate) use route::Capture;
pub use route::{Held, Pointer, PointerPhase, Pressed};

use crate::{ShellSystems, settings::Settings};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<InputQueue>().init_resource::<Keymap>().init_resource::<Held>().init_resource::<Capture>();
    app.add_message::<Pressed>().add_message::<Pointer>().add_plugins(modifiers::plugin);
    app.add_systems(
        PreUpdate,
        (
            queue::read_window,
            queue::read_pads,
            route::route_input,
            keymap::follow_settings.run_if(resource_changed::<Settings>),
        )
            .chain()
            .in_set(ShellSystems::Input),
    );
    app.add_systems(Startup, keymap::follow_settings);
}
