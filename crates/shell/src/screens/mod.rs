//! The shell's own panels and dialogs, one to a file.

mod bar;
mod code;
mod controls;
mod debug;
mod earlier;
mod help;
mod notices;
mod pause;
mod records;
mod result;
mod settings;
mod setup;
pub(crate) mod shelf;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    flow::{Dialog, Dialogs},
    game::Session,
    ui::UiSystems,
};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(debug::plugin);
    app.add_systems(
        EguiPrimaryContextPass,
        (
            ((bar::show, result::show).run_if(resource_exists::<Session>), debug::show_panel)
                .chain()
                .in_set(UiSystems::Screen),
            (
                pause::show.run_if(is_open(Dialog::Pause)),
                help::show.run_if(is_open(Dialog::Help)),
                code::show.run_if(is_open(Dialog::Code)),
                settings::show.run_if(is_open(Dialog::Settings)),
                controls::show.run_if(is_open(Dialog::Controls)),
                debug::show_dialog.run_if(is_open(Dialog::Debug)),
                earlier::show,
                setup::show,
                records::show,
                notices::show,
            )
                .in_set(UiSystems::Dialog),
        ),
    );
}

fn is_open(dialog: Dialog) -> impl Fn(Res<Dialogs>) -> bool {
    move |dialogs| dialogs.top() == Some(dialog)
}
