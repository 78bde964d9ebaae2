//! The set-up screen's questions, and the tables of records that the answers lead to.

use masume_shell::{assets::Shelf, prelude::*};

use crate::{
    assets::{PERSONALITIES, STAGES, STANDARD_STAGE, is_built_in_stage},
    rules::{Occupant, Personality, Player, PlayerCount, Reversi, Seat, Stage},
};

const MODE: &str = "mode";
const STAGE: &str = "stage";
const BONUS: &str = "bonus";

const SINGLE: &str = "single";
const MATCH: &str = "match";
pub(super) const EDITOR: &str = "editor";
/// Stands for the rival in the id of a table, when several people play.
const PEOPLE: &str = "people";
pub(super) const SHELF: Shelf<Stage> =
    Shelf { slot: STAGES, prefix: "mine-", name: "reversi-mine", saved: "reversi-saved" };

pub(super) fn questions(files: &Files, answered: &Options) -> Vec<Question> {
    let explained = |id: &str| Choice::explained(id, &id[..1], format!("reversi-{id}"));
    let mut questions =
        vec![Question::new(MODE, "reversi-mode", [SINGLE, MATCH, EDITOR].map(explained).into(), SINGLE)];
    let stages = SHELF.all(files).map(stage_choice).collect();
    questions.push(Question::new(STAGE, "reversi-stage", stages, STANDARD_STAGE));
    if is_editor(answered) {
        return questions;
    }
    let stage = chosen_stage(files, answered);
    let players = stage.start().players();
    questions.extend(players.players().map(|player| {
        let (label, choices) =
            (Phrase::new("reversi-seat").with("number", player.number()), Occupant::all().map(seat_choice).collect());
        Question::new(&seat_id(player, players), label, choices, default_occupant(player, players).id())
    }));
    // In a match everyone has each seat once.
    if answered.get(MODE) != MATCH && !stage.bonus().is_none() {
        let discs: Vec<_> = players.players().map(|player| stage.bonus().of(player).to_string()).collect();
        let about = Some(Phrase::new("reversi-bonus-about").with("discs", discs.join(", ")));
        let choices = [("off", "reversi-off"), ("on", "reversi-on")]
            .map(|(id, label)| Choice { about: about.clone(), ..Choice::new(id, label) });
        let people = players.players().filter(|&player| occupant(answered, player, players) == Occupant::Person);
        questions.push(Question::new(
            BONUS,
            "reversi-bonus",
            choices.into(),
            if people.count() > 1 { "on" } else { "off" },
        ));
    }
    questions
}

pub(super) fn is_editor(options: &Options) -> bool {
    options.get(MODE) == EDITOR
}

pub(super) fn start(options: &Options, seed: u64, files: &Files) -> Reversi {
    let stage = chosen_stage(files, options).clone();
    match (options.get(MODE), options.get(BONUS)) {
        (EDITOR, _) => Reversi::editing(stage),
        (MATCH, _) => seated(stage, options, seed, files).into_match(),
        (_, "on") => seated(stage, options, seed, files).with_bonus(),
        _ => seated(stage, options, seed, files),
    }
}

/// A single game on `stage`, among those whom `options` seat for so many players.
pub(super) fn seated(stage: Stage, options: &Options, seed: u64, files: &Files) -> Reversi {
    let players = stage.start().players();
    Reversi::new(stage, |player| Seat::new(occupant(options, player, players), files.get(PERSONALITIES)), seed)
}

/// The answers that start a single game on the stage `id`.
pub(super) fn game_on(id: &str) -> Options {
    let mut options = Options::default();
    options.set(MODE, SINGLE);
    options.set(STAGE, id);
    options
}

/// The stage is the mode, and the strongest rival is the difficulty. Matches have tables of their own.
pub(super) fn table(game: &Reversi, options: &Options) -> Option<String> {
    let rival = match game.people().count() {
        _ if game.editor().is_some() => return None,
        0 => return None,
        1 => Occupant::all().rfind(|&occupant| game.seats().iter().any(|seat| seat.occupant() == occupant))?.id(),
        _ => PEOPLE,
    };
    let kind = if game.round().is_some() { "/match" } else { "" };
    Some(format!("{}/{rival}{kind}", options.get(STAGE)))
}

pub(super) fn table_name(table: &str) -> Phrase {
    if let Some(single) = table.strip_suffix("/match") {
        return Phrase::new("reversi-table-match").with("table", table_name(single));
    }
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

pub(super) fn stage_name(id: &str) -> Phrase {
    SHELF.name_of(id, is_built_in_stage(id).then(|| format!("reversi-stage-{id}")))
}

fn stage_choice((id, stage): (&str, &Stage)) -> Choice {
    let remark =
        if is_built_in_stage(id) { Phrase::new(format!("reversi-stage-{id}-about")) } else { String::new().into() };
    let about = Phrase::new("reversi-stage-about")
        .with("size", stage.start().size().to_string())
        .with("players", stage.start().players().get())
        .with("remark", remark);
    Choice { about: Some(about), ..Choice::new(id, stage_name(id)) }
}

/// Seats are remembered apart for each number of players, so that a person who moves last still does.
fn seat_id(player: Player, players: PlayerCount) -> String {
    format!("seat-{player}-of-{}", players.get())
}

fn occupant(options: &Options, player: Player, players: PlayerCount) -> Occupant {
    let chosen = Occupant::all().find(|occupant| occupant.id() == options.get(&seat_id(player, players)));
    chosen.unwrap_or(default_occupant(player, players))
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
