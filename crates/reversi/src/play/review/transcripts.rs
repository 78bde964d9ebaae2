//! Copying the game to the clipboard, and taking one up from it.

use bevy::prelude::*;

use masume_shell::{
    flow::{Dialogs, Pasted, Request},
    game::Session,
    notice::Notice,
    prelude::*,
};

use crate::{
    assets::{OTHELLO_STAGE, STAGES},
    play::{SCREEN, options},
    rules::{Action, Position, Reversi, Stage, Transcript, TranscriptError},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Arriving>();
    app.add_systems(OnEnter(SCREEN), |mut arriving: ResMut<Arriving>, mut actions: ResMut<Actions<Reversi>>| {
        arriving.0.take().into_iter().for_each(|game| actions.push(Action::Load(game)));
    });
    app.add_systems(Update, take_up.in_set(GameSystems::Input).run_if(in_state(SCREEN)));
}

/// A pasted game waits for a restart, which keeps the game in play as the previous one.
#[derive(Resource, Default)]
struct Arriving(Option<Box<Reversi>>);

/// The transcript of `game`. Only a built-in stage has a name that means the same to everyone.
pub(super) fn of(game: &Reversi, content: &Content) -> String {
    let known = content.builtin().all(STAGES).find(|(_, stage)| stage.start() == game.stage().start());
    game.transcript(known.map(|(id, _)| id)).to_string()
}

fn take_up(
    mut pasted: MessageReader<Pasted>,
    (game, session, content): (Res<Playing<Reversi>>, Res<Session>, Res<Content>),
    dialogs: Res<Dialogs>,
    mut arriving: ResMut<Arriving>,
    mut commands: Commands,
) {
    let Some(Pasted(text)) = pasted.read().last().filter(|_| dialogs.top().is_none()) else { return };
    let read = || {
        let Transcript { heading, moves } = text.parse()?;
        let replay = |stage: &Stage| {
            options::seated(stage.clone(), &session.run.options, session.run.seed, content.files()).replaying(&moves)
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
                (None, Ok(start)) => replay(&Stage::from_shape(start)),
                (None, Err(_)) => Err(TranscriptError::UnknownStage(heading.chars().take(30).collect())),
            },
        }
    };
    match read() {
        Ok(game) => {
            arriving.0 = Some(Box::new(game));
            commands.write_message(Request::Restart);
        }
        Err(error) => {
            _ = commands.write_message(Notice::warning(Phrase::new("reversi-not-pasted").with("cause", cause(error))));
        }
    }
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
