//! The set-up screen's questions, and the tables of records that the answers lead to.

use masume_shell::{assets::Shelf, prelude::*};

use crate::{
    assets::{BOSSES, TUNING, TUTORIAL, is_built_in_boss},
    rules::{Battle, Difficulty, Drawing, Editor, Polyomino, Zen},
};

const MODE: &str = "mode";
const DIFFICULTY: &str = "difficulty";
const BOSS: &str = "boss";
/// What the editor starts from.
const MODEL: &str = "model";

const BATTLE: &str = "battle";
const CAMPAIGN: &str = "campaign";
pub(super) const ZEN: &str = "zen";
pub(super) const EDITOR: &str = "editor";
/// No file has this name, so it cannot be taken for a boss.
const BLANK: &str = "/";
pub(super) const SHELF: Shelf<Drawing> =
    Shelf { slot: BOSSES, prefix: "my-boss-", name: "polyomino-my-boss", saved: "polyomino-saved" };

pub(super) fn questions(files: &Files, answered: &Options) -> Vec<Question> {
    let explained = |id: &str| Choice::explained(id, &id[..1], format!("polyomino-{id}"));
    let bosses = SHELF.all(files).map(|(id, _)| Choice { about: lesson_of(id), ..Choice::new(id, boss_name(id)) });
    let difficulty = Polyomino::DESCRIPTOR.question(
        DIFFICULTY,
        Difficulty::ALL.map(|level| explained(level.id())).into(),
        Difficulty::Easy.id(),
    );

    let mut questions =
        vec![Polyomino::DESCRIPTOR.question(MODE, [BATTLE, CAMPAIGN, ZEN, EDITOR].map(explained).into(), BATTLE)];
    match answered.get(MODE) {
        CAMPAIGN => questions.extend([Polyomino::DESCRIPTOR.question(BOSS, bosses.collect(), TUTORIAL), difficulty]),
        EDITOR => {
            let blank = Choice { tag: "0".to_owned(), ..Choice::new(BLANK, "polyomino-blank") };
            questions.push(Polyomino::DESCRIPTOR.question(
                MODEL,
                std::iter::once(blank).chain(bosses).collect(),
                BLANK,
            ));
        }
        _ => questions.push(difficulty),
    }
    questions
}

pub(super) fn start(options: &Options, seed: u64, files: &Files) -> Polyomino {
    let difficulty = Difficulty::ALL.into_iter().find(|level| level.id() == options.get(DIFFICULTY));
    let numbers = files.get(TUNING).at(difficulty.unwrap_or(Difficulty::Easy));
    match options.get(MODE) {
        ZEN => Polyomino::Zen(Box::new(Zen::new(numbers, seed))),
        EDITOR => Polyomino::Editor(Editor::new(files.find(BOSSES, options.get(MODEL)), seed)),
        _ => {
            let battle = Battle::new(numbers, files.find(BOSSES, options.get(BOSS)).cloned(), seed);
            Polyomino::Battle(Box::new(if options.get(BOSS) == TUTORIAL { battle.into_tutorial() } else { battle }))
        }
    }
}

pub(super) fn mode_of(options: &Options) -> &str {
    options.get(MODE)
}

/// `options` changed to a fight against the drawn boss `id`.
pub(super) fn against(id: &str, mut options: Options) -> Options {
    options.set(MODE, CAMPAIGN);
    options.set(BOSS, id);
    options
}

pub(super) fn next_boss(options: &Options, files: &Files) -> Option<Options> {
    Some(against(files.after(BOSSES, options.get(BOSS))?, options.clone()))
}

/// What the boss of this game teaches, if it is one of the campaign's.
pub(super) fn lesson(options: &Options) -> Option<Phrase> {
    let id = options.get(BOSS);
    lesson_of(id).map(|lesson| Phrase::new("polyomino-named-lesson").with("name", boss_name(id)).with("lesson", lesson))
}

pub(super) fn table(options: &Options) -> Option<String> {
    let mode = if options.get(MODE) == CAMPAIGN { options.get(BOSS) } else { options.get(MODE) };
    (mode != EDITOR).then(|| format!("{mode}/{}", options.get(DIFFICULTY)))
}

pub(super) fn table_name(table: &str) -> Phrase {
    let (mode, difficulty) = table.rsplit_once('/').unwrap_or((table, Difficulty::Easy.id()));
    let mode = if [BATTLE, ZEN].contains(&mode) { Phrase::new(format!("polyomino-{mode}")) } else { boss_name(mode) };
    Phrase::new("polyomino-table").with("mode", mode).with("difficulty", Phrase::new(format!("polyomino-{difficulty}")))
}

pub(super) fn boss_name(id: &str) -> Phrase {
    SHELF.name_of(id, is_built_in_boss(id).then(|| format!("polyomino-boss-{id}")))
}

fn lesson_of(id: &str) -> Option<Phrase> {
    is_built_in_boss(id).then(|| Phrase::new(format!("polyomino-boss-{id}-lesson")))
}
