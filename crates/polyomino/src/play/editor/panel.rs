//! The editor's panel: corners, starting afresh, opening and saving.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Align};
use masume_shell::{
    assets::Workshop,
    flow::Request,
    game::Session,
    prelude::*,
    ui::{Button, Page, Pages, ROW, SidePanel, UiSystems, columns},
};

use crate::{
    play::{
        SCREEN,
        controls::{CLEAR, CORNERS, FIGHT, RANDOM, state_of},
        options::{self, SHELF},
        pictures,
    },
    rules::{Action, Drawing, Polyomino},
};

const SHORT_ROW: f32 = ROW - 4.0;

pub(super) fn plugin(app: &mut App) {
    SHELF.add_dialog(app, |drawing, _, look| pictures::boss(drawing, look));
    app.add_message::<Save>().add_systems(OnEnter(SCREEN), make_room);
    app.add_systems(EguiPrimaryContextPass, show_panel.in_set(UiSystems::Screen).run_if(in_state(SCREEN)));
    app.add_systems(Update, keep_boss.in_set(GameSystems::Input).run_if(in_state(SCREEN)));
}

/// Asks for the boss to be kept, with no fight.
#[derive(Message)]
struct Save;

fn make_room(game: Res<Playing<Polyomino>>, mut panel: ResMut<SidePanel>) {
    panel.is_open = matches!(**game, Polyomino::Editor(_));
}

fn show_panel(
    (game, content): (Res<Playing<Polyomino>>, Res<Content>),
    mut pages: Pages,
    (mut actions, mut saves): (ResMut<Actions<Polyomino>>, MessageWriter<Save>),
) {
    let Polyomino::Editor(editor) = &**game else { return };
    let drawn = editor.drawing().trimmed();
    let press = |page: &mut Page, place, control: Control| {
        let Some(state) = state_of(&game, control) else { return };
        let button = Button::saying(control.id, state.label);
        let button = if control == FIGHT { button.primary() } else { button.small() };
        page.button_for(control, place, button.dimmed(!state.is_ready));
    };
    pages.side_panel(|page| {
        let [corners, afresh, open, _, fight, save] =
            [SHORT_ROW, SHORT_ROW, SHORT_ROW, 4.0, ROW, SHORT_ROW].map(|height| page.row(height));
        press(page, corners, CORNERS);
        columns(afresh, 2, 8.0).zip([RANDOM, CLEAR]).for_each(|(place, control)| press(page, place, control));

        let (words, is_drawn) = (["polyomino-open", "polyomino-unsaved"], |boss: &Drawing| boss.trimmed() == drawn);
        if let Some(boss) = SHELF.chooser((page, open), words, content.files(), options::boss_name, is_drawn) {
            actions.push(Action::Open(boss.sheet()));
        }
        press(page, fight, FIGHT);
        let is_pressed = SHELF.buttons(page, save, Button::new("polyomino-save").dimmed(drawn.is_none()));
        saves.write_batch(is_pressed.then_some(Save));
        page.prose(Align::Min, "polyomino-save-about", page.detail());
    });
}

fn keep_boss(
    (mut pressed, mut saves): (MessageReader<Pressed>, MessageReader<Save>),
    game: Res<Playing<Polyomino>>,
    (mut workshop, mut session): (Workshop, ResMut<Session>),
    mut commands: Commands,
) {
    let is_fought = pressed.read().filter(|press| press.control == FIGHT).count() > 0;
    let (true, Polyomino::Editor(editor)) = (saves.read().count() > 0 || is_fought, &**game) else { return };
    let Some(boss) = editor.drawing().trimmed() else {
        commands.write_message(Objection("polyomino-nothing-drawn".into()));
        return;
    };
    let Some(id) = workshop.keep(&SHELF, &boss.to_string()) else { return };
    session.run.mark_as_spent();
    if is_fought {
        commands.write_message(Request::Try(options::against(&id, default())));
    }
}
