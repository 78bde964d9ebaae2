//! The stage editor's panel: brush, size, players, opening and saving.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Align};
use masume_content::Bounded;
use masume_grid::Size;
use masume_shell::{
    assets::Workshop,
    flow::Request,
    game::Session,
    prelude::*,
    ui::{Button, Page, Pages, ROW, UiSystems},
};

use super::{Brush, brushes};
use crate::{
    assets::{PERSONALITIES, stage_starting_at},
    play::{
        SCREEN,
        input::PLAY_STAGE,
        options::{self, SHELF},
        pictures,
    },
    rules::{Action, Bonus, Cell, Edit, Editor, Personality, Position, Reversi, Stage, Symmetry},
};

const SHORT_ROW: f32 = ROW - 4.0;
/// Enough to place a bonus within a disc or so, in about a tenth of a second.
const BALANCING_GAMES: u32 = 1000;
const SYMMETRIES: [(Symmetry, &str); 3] =
    [(Symmetry::None, "reversi-off"), (Symmetry::Mirrored, "reversi-mirrored"), (Symmetry::Turned, "reversi-turned")];

pub(super) fn plugin(app: &mut App) {
    SHELF.add_dialog(app, |stage, _, look| pictures::board(&stage.start(), look));
    app.add_message::<Keep>();
    app.add_systems(EguiPrimaryContextPass, show_panel.in_set(UiSystems::Screen).run_if(in_state(SCREEN)));
    app.add_systems(Update, keep_stage.in_set(GameSystems::Input).run_if(in_state(SCREEN)));
}

/// What is to become of the stage.
#[derive(Message, Clone, Copy, PartialEq)]
enum Keep {
    Save,
    SaveAndPlay,
    Copy,
}

fn show_panel(
    (game, content): (Res<Playing<Reversi>>, Res<Content>),
    mut brush: Single<&mut Brush>,
    mut pages: Pages,
    (mut actions, mut keeps): (ResMut<Actions<Reversi>>, MessageWriter<Keep>),
) {
    let Some(draft) = game.editor().map(Editor::draft) else { return };
    pages.side_panel(|page| {
        let name_of = |cell| match cell {
            Cell::Disc(player) => Phrase::new("reversi-brush-disc").with("number", player.number()),
            _ => "reversi-brush-hole".into(),
        };
        let rows = [SHORT_ROW; 2].map(|height| page.row(height));
        let kinds: Vec<_> = brushes(draft).into_iter().map(|cell| (cell, name_of(cell))).collect();
        page.choose(rows[0], "reversi-brush", &kinds, &mut brush.cell);
        page.choose(rows[1], "reversi-symmetry", &SYMMETRIES.map(|(kind, id)| (kind, id.into())), &mut brush.symmetry);

        let edits = [sizing(page, draft), players(page, draft), opening(page, draft, content.files())];
        edits.into_iter().flatten().for_each(|edit| actions.push(Action::Edit(edit)));

        let [_, play, save, copy] = [4.0, ROW, SHORT_ROW, SHORT_ROW].map(|height| page.row(height));
        let usable = |button: Button| button.dimmed(draft.is_over());
        page.button_for(PLAY_STAGE, play, usable(Button::new(PLAY_STAGE.id).primary()));
        keeps.write_batch(SHELF.buttons(page, save, usable(Button::new("reversi-save"))).then_some(Keep::Save));
        keeps.write_batch(page.button(copy, usable(Button::new("reversi-copy-file").small())).then_some(Keep::Copy));
        page.prose(Align::Min, "reversi-save-about", page.detail());
    });
}

fn sizing(page: &mut Page, draft: &Position) -> Option<Edit> {
    let Size { mut width, mut height } = draft.size();
    for (id, side) in [("reversi-width", &mut width), ("reversi-height", &mut height)] {
        let (row, sides) = (page.row(SHORT_ROW), (1..=10).map(|side| (side, u32::from(side).into())));
        page.choose(row, id, &sides.collect::<Vec<_>>(), side);
    }
    Some(Size::new(width, height)).filter(|&size| size != draft.size()).map(Edit::Resize)
}

fn players(page: &mut Page, draft: &Position) -> Option<Edit> {
    let (row, mut players) = (page.row(SHORT_ROW), draft.players());
    let counts = [2, 3, 4].map(|count| (Bounded::clamped(count).into(), count.into()));
    page.choose(row, "reversi-players", &counts, &mut players);
    (players != draft.players()).then_some(Edit::Players(players))
}

fn opening(page: &mut Page, draft: &Position, files: &Files) -> Option<Edit> {
    let (row, words) = (page.row(SHORT_ROW), ["reversi-open", "reversi-unsaved"]);
    let chosen = SHELF.chooser((page, row), words, files, options::stage_name, |stage| stage.start() == *draft)?;
    Some(Edit::Open(chosen.start()))
}

/// The stage that starts at `draft`, with a bonus that evens out its seats.
fn balanced(draft: &Position, files: &Files) -> Result<Stage, String> {
    let with = |bonus| Stage::new(&draft.board(), draft.players(), bonus);
    let equals = files.get(PERSONALITIES).of(Personality::Cavalry);
    with(Bonus::balancing(&with(Bonus::NONE)?, &equals, BALANCING_GAMES, 0))
}

fn keep_stage(
    (mut keeps, mut pressed): (MessageReader<Keep>, MessageReader<Pressed>),
    game: Res<Playing<Reversi>>,
    (mut workshop, mut session): (Workshop, ResMut<Session>),
    mut commands: Commands,
) {
    let by_key = pressed.read().filter(|press| press.control == PLAY_STAGE).map(|_| Keep::SaveAndPlay);
    let Some(keep) = keeps.read().copied().chain(by_key).last().filter(|_| game.editor().is_some()) else { return };
    // Trying a stage that is in the list already must not list it twice.
    let listed = stage_starting_at(workshop.files(), *game.position()).filter(|_| keep == Keep::SaveAndPlay);
    let kept = listed.map(|(id, _)| id.to_owned()).or_else(|| {
        match balanced(game.position(), workshop.files()).map(|stage| stage.to_toml()) {
            Ok(text) if keep == Keep::Copy => _ = commands.write_message(Request::Copy(text)),
            Ok(text) => return workshop.keep(&SHELF, &text),
            Err(_) => _ = commands.write_message(Objection("reversi-unplayable".into())),
        }
        None
    });
    let Some(id) = kept else { return };
    session.run.mark_as_spent();
    if keep == Keep::SaveAndPlay {
        commands.write_message(Request::Try(options::game_on(&id)));
    }
}
