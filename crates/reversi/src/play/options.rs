//! The set-up screen's questions, and the tables of records that the answers lead to.

use masume_shell::prelude::*;

use crate::{
    assets::{PERSONALITIES, STAGES, STANDARD_STAGE, is_built_in_stage},
    rules::{Occupant, Personality, Player, PlayerCount, Reversi, Seat, Stage},
};

const STAGE: &str = "stage";
/// Stands for the rival in the id of a table, when several people play.
const PEOPLE: &str = "people";

pub(super) fn questions(files: &Files, answered: &Options) -> Vec<Question> {
    let stage_choice = |(id, stage): (&str, &Stage)| {
        let (size, players) = (stage.start().size(), stage.start().players());
        let about = Phrase::new("reversi-stage-about").with("size", size.to_string()).with("players", players.get());
        Choice { about: Some(about), ..Choice::new(id, stage_name(id)) }
    };
    let stage = Question::new(STAGE, "reversi-stage", files.all(STAGES).map(stage_choice).collect(), STANDARD_STAGE);
    let players = chosen_stage(files, answered).start().players();
    let seats = players.players().map(|player| {
        let (label, choices) =
            (Phrase::new("reversi-seat").with("number", player.number()), Occupant::all().map(seat_choice).collect());
        Question::new(&seat_id(player, players), label, choices, default_occupant(player, players).id())
    });
    std::iter::once(stage).chain(seats).collect()
}

pub(super) fn start(options: &Options, seed: u64, files: &Files) -> Reversi {
    let stage = chosen_stage(files, options);
    let players = stage.start().players();
    let seat_of = |player| {
        let chosen = Occupant::all().find(|occupant| occupant.id() == options.get(&seat_id(player, players)));
        Seat::new(chosen.unwrap_or(default_occupant(player, players)), files.get(PERSONALITIES))
    };
    Reversi::new(stage.clone(), seat_of, seed)
}

/// The stage is the mode, and the strongest rival is the difficulty.
pub(super) fn table(game: &Reversi, options: &Options) -> Option<String> {
    let is_seated =
        |personality: &Personality| game.seats().iter().any(|seat| seat.occupant() == Occupant::Computer(*personality));
    let rival = match game.people().count() {
        0 => return None,
        1 => Personality::ALL.into_iter().rfind(is_seated)?.id(),
        _ => PEOPLE,
    };
    Some(format!("{}/{rival}", options.get(STAGE)))
}

pub(super) fn table_name(table: &str) -> Phrase {
    let (stage, rival) = table.rsplit_once('/').unwrap_or((table, PEOPLE));
    match rival {
        PEOPLE => Phrase::new("reversi-table-people"),
        id => Phrase::new("reversi-table").with("rival", Phrase::new(format!("reversi-{id}"))),
    }
    .with("stage", stage_name(stage))
}

fn chosen_stage<'a>(files: &'a Files, options: &Options) -> &'a Stage {
    files
        .find(STAGES, options.get(STAGE))
        .or(files.find(STAGES, STANDARD_STAGE))
        .expect("the standard stage is built in")
}

/// A player's own stage goes by the name of its file.
fn stage_name(id: &str) -> Phrase {
    if is_built_in_stage(id) { Phrase::new(format!("reversi-stage-{id}")) } else { id.to_owned().into() }
}

/// Seats are remembered apart for each number of players, so that a person who moves last still does.
fn seat_id(player: Player, players: PlayerCount) -> String {
    format!("seat-{player}-of-{}", players.get())
}

/// Moving last is worth a lot, so that seat is the person's.
fn default_occupant(player: Player, players: PlayerCount) -> Occupant {
    match players.get() - 1 - player.index() {
        0 => Occupant::Person,
        1 => Occupant::Computer(Personality::Cavalry),
        2 => Occupant::Computer(Personality::Gymnastics),
        _ => Occupant::Computer(Personality::Sprint),
    }
}

fn seat_choice(occupant: Occupant) -> Choice {
    let id = occupant.id();
    // Scavenger's first letter is Sprint's.
    let tag = if occupant == Occupant::Computer(Personality::Scavenger) { "v" } else { &id[..1] };
    Choice::explained(id, tag, format!("reversi-{id}"))
}
