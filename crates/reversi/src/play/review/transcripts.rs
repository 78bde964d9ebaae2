//! Copying the game to the clipboard, and taking one up from it.

use bevy::prelude::*;
use masume_shell::{
    flow::{Dialogs, Pasted, Request},
    game::{Unranked, unrank_runs},
    notice::{Notice, Notices},
    prelude::*,
    settings::Settings,
};

use crate::{
    assets::{OTHELLO_STAGE, STAGES, stage_starting_at},
    play::{SCREEN, options},
    rules::{Action, Position, Reversi, Stage, Transcript, TranscriptError},
};

const NOT_PASTED: &str = "reversi-not-pasted";
const PASTED: &str = "reversi-pasted";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Arriving>();
    app.add_systems(OnEnter(SCREEN), |mut arriving: ResMut<Arriving>, mut actions: ResMut<Actions<Reversi>>| {
        arriving.0.take().into_iter().for_each(|game| actions.push_unplayed(Action::Load(game)));
    });
    app.add_systems(OnExit(SCREEN), |mut notices: ResMut<Notices>| notices.withdraw(NOT_PASTED));
    app.add_systems(Update, take_up.in_set(GameSystems::Input).run_if(in_state(SCREEN)));
}

/// A pasted game waits for a new start, which keeps the game in play as the previous one.
#[derive(Resource, Default)]
struct Arriving(Option<Box<Reversi>>);

/// The transcript of `game`. Only a built-in stage has a name that means the same to everyone.
pub(super) fn of(game: &Reversi, content: &Content) -> String {
    let known = stage_starting_at(content.builtin(), game.stage().start());
    game.transcript(known.map(|(id, _)| id)).to_string()
}

fn take_up(
    mut pasted: MessageReader<Pasted>,
    (game, settings, content): (Res<Playing<Reversi>>, Res<Settings>, Res<Content>),
    dialogs: Res<Dialogs>,
    (mut arriving, mut notices): (ResMut<Arriving>, ResMut<Notices>),
    mut commands: Commands,
) {
    let Some(Pasted(text)) = pasted.read().last().filter(|_| dialogs.top().is_none()) else { return };
    let filed = |start| stage_starting_at(content.files(), start);
    let read = || {
        let Transcript { heading, has_bonus, moves } = text.parse()?;
        let replay = |stage: &Stage| {
            let game = options::seated(stage.clone(), &settings.options_of(Reversi::DESCRIPTOR.id), 0, content.files());
            if has_bonus { game.with_bonus() } else { game }.replaying(&moves)
        };
        let named = |id: &str| content.builtin().find(STAGES, &id.to_lowercase()).or(content.files().find(STAGES, id));
        match heading {
            // Moves alone are of this stage or, as other programs write them, of Othello.
            None => replay(game.stage()).or_else(|error| match named(OTHELLO_STAGE).map(replay) {
                Some(Err(TranscriptError::Illegal(1, _))) | None => Err(error),
                Some(othello) => othello,
            }),
            Some(heading) => match (named(&heading), heading.parse::<Position>()) {
                (Some(stage), _) => replay(stage),
                (None, Ok(start)) => replay(filed(start).map_or(&Stage::from_shape(start), |(_, stage)| stage)),
                (None, Err(_)) => Err(TranscriptError::UnknownStage(heading.chars().take(30).collect())),
            },
        }
    };
    for id in [NOT_PASTED, PASTED] {
        notices.withdraw(id);
    }
    match read() {
        Ok(pasted) => {
            let shown = pasted.clone();
            commands.queue(unrank_runs(Unranked::Hint, move |own| gives_away(&shown, own)));
            let on_its_stage = filed(pasted.stage().start())
                .map(|(id, _)| Request::StartOnce(Reversi::DESCRIPTOR.id, options::game_on(id)));
            commands.write_message(on_its_stage.unwrap_or(Request::Restart));
            commands.write_message(Notice::info(Phrase::new(PASTED).with("count", pasted.history().len())));
            arriving.0 = Some(Box::new(pasted));
        }
        Err(error) => {
            _ = commands.write_message(Notice::warning(Phrase::new(NOT_PASTED).with("cause", cause(error))));
        }
    }
}

/// Whether the analysis of `pasted` shows the best move in the unfinished game `own`.
fn gives_away(pasted: &Reversi, own: &Reversi) -> bool {
    let latest = own.position_after(own.history().len());
    !latest.is_over() && (0..=pasted.history().len()).any(|moves| pasted.position_after(moves) == latest)
}

fn cause(error: TranscriptError) -> Phrase {
    match error {
        TranscriptError::Empty => "reversi-paste-empty".into(),
        TranscriptError::TooLong => "reversi-paste-long".into(),
        TranscriptError::NotASquare(word) => Phrase::new("reversi-paste-word").with("word", word),
        TranscriptError::UnknownStage(name) => Phrase::new("reversi-paste-stage").with("name", name),
        TranscriptError::Illegal(number, square) => {
            Phrase::new("reversi-paste-illegal").with("number", number).with("square", square.to_string())
        }
    }
}
