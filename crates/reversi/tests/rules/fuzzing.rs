//! Spoilt positions, transcripts, saves and assets: whatever is accepted must be playable.

use masume_content::{Files, Format, Source};
use masume_fuzz::{Game, Random, assert_inside, run, run_on_pack, spoil_text};
use masume_grid::{Pos, Size};
use masume_reversi::{
    assets::{OTHELLO_STAGE, PERSONALITIES, STAGES, STANDARD_STAGE, pack},
    rules::{
        Action, Cell, Edit, Occupant, Phase, Player, PlayerCount, Position, Reversi, Seat, Square, Stage, Symmetry,
        Transcript, TranscriptError, solve,
    },
};
use rand::{
    RngExt, SeedableRng,
    seq::{IndexedRandom, IteratorRandom},
};

use crate::builtin;

pub const GAME: Game<Reversi> = Game { id: "reversi", check: Reversi::check, play, can_go_on };

fn any_action(game: &Reversi, random: &mut Random) -> Action {
    let pos = Pos::new(random.random_range(-1..11), random.random_range(-1..11));
    let square = Square::at(Square::LIMIT.clamp(pos)).unwrap();
    let cell = *[Cell::Empty, Cell::Hole, Cell::Disc(*Player::ALL.choose(random).unwrap())].choose(random).unwrap();
    let symmetry = *[Symmetry::None, Symmetry::Mirrored, Symmetry::Turned].choose(random).unwrap();
    let actions = [
        Action::Place(square),
        Action::Place(game.position().legal_moves().iter().choose(random).unwrap_or(square)),
        Action::Decide(*game.position(), square),
        Action::Hint,
        Action::Undo,
        Action::Redo,
        Action::Review(Some(random.random_range(0..=2 * game.history().len()))),
        Action::Review(None),
        Action::PlayOn,
        Action::NextRound,
        Action::Edit(Edit::Paint { pos, cell, symmetry, is_same_stroke: random.random() }),
        Action::Edit(Edit::Resize(Size::new(random.random_range(0..12), random.random_range(0..12)))),
        Action::Edit(Edit::Players(PlayerCount::try_from(random.random_range(2..=4_i64)).unwrap())),
        Action::Edit(Edit::Open(game.stage().start())),
    ];
    actions.choose(random).unwrap().clone()
}

/// Lets a tick pass, in which the bot, or a hasty Master, does what the game waits for.
fn tick(game: &mut Reversi) {
    let action = match (game.phase(), game.seat(game.position().mover())) {
        (Phase::Person, _) => game.sound_move().map(Action::Place),
        (Phase::Thinking(0), Seat::Master(_)) => {
            let mut search = game.search(*game.position());
            search.work(8);
            search.report().best.map(|square| Action::Decide(*game.position(), square))
        }
        (Phase::Aside, _) => Some(Action::Review(None)),
        _ => None,
    };
    action.into_iter().for_each(|action| game.act(action, &mut Vec::new()));
    game.tick(&mut Vec::new());
}

fn play(game: &mut Reversi, random: &mut Random) {
    assert_drawable(game);
    if random.random() {
        (0..random.random_range(1..900)).for_each(|_| tick(game));
    } else {
        (0..random.random_range(1..20)).for_each(|_| game.act(any_action(game, random), &mut Vec::new()));
    }
}

fn assert_drawable(game: &Reversi) {
    assert!(game.players().all(|player| game.score(player) < 2000) && !game.leaders().is_empty());
    assert!(game.last_move().is_none_or(|(position, square)| position.legal_moves().contains(square)));
    assert!(
        game.editor().is_none() || game.review().is_none(),
        "a review is open in the editor, which cannot close it"
    );
}

fn can_go_on(game: &Reversi) -> bool {
    let mut later = game.clone();
    let mut moves_on = |_| {
        tick(&mut later);
        later.act(Action::NextRound, &mut Vec::new());
        (later.history().len(), later.round()) != (game.history().len(), game.round())
    };
    game.is_finished() || game.editor().is_some() || (0..1500).any(&mut moves_on)
}

fn phase_of(game: &Reversi) -> &'static str {
    match game.phase() {
        Phase::Aside if game.editor().is_some() => "editor",
        Phase::Aside => "review",
        Phase::Over if game.has_next_round() => "between rounds",
        Phase::Over => "over",
        _ if game.can_redo() => "undone",
        Phase::Person => "person",
        Phase::Thinking(_) => "thinking",
        Phase::Aiming(..) => "aiming",
    }
}

/// A game, one with the bonus, a match and the editor.
pub fn starts(files: &Files, stage: &Stage, random: &mut Random) -> [Reversi; 4] {
    let mut seated = || {
        let seed = random.random();
        let seat = |_| {
            let occupant = Occupant::all().choose(random).filter(|_| random.random_ratio(2, 3));
            Seat::new(occupant.unwrap_or(Occupant::Person), files.get(PERSONALITIES))
        };
        Reversi::new(stage.clone(), seat, seed)
    };
    [seated(), seated().with_bonus(), seated().into_match(), Reversi::editing(stage.clone())]
}

/// A random game on each stage, to its end, with the stage's id.
fn finished_games(files: &Files) -> impl Iterator<Item = (&str, Reversi)> {
    let mut random = Random::seed_from_u64(0);
    files.all(STAGES).map(move |(id, stage)| {
        let mut game = Reversi::new(stage.clone(), |_| Seat::Person, 0);
        while let Some(square) = game.position().legal_moves().iter().choose(&mut random) {
            game.act(Action::Place(square), &mut Vec::new());
        }
        (id, game)
    })
}

#[test]
fn positions() {
    let files = builtin();
    let mut samples = ["12. 1/2", "1/2/3/. 4/4", "123./4#.. 2/4", "12222222.. 1/3"].map(String::from).to_vec();
    for (_, game) in finished_games(&files) {
        samples.extend(game.history().iter().rev().step_by(7).map(|(position, _)| position.to_string()));
    }
    run(
        5000,
        |random| spoil_text(&samples, random),
        |line, random| {
            let read = line.parse::<Position>();
            let read = read.inspect_err(|error| assert_inside(&line.replace('\n', " "), 1, error.column));
            let Ok(position) = read else { return false };
            assert_eq!(position.to_string().parse(), Ok(position));
            for square in position.empty().iter() {
                assert_eq!(position.legal_moves().contains(square), !position.captures(square).all().is_empty());
            }
            let [game, ..] = starts(&files, &Stage::from_shape(position), random);
            let mut search = game.search(position);
            search.work(40);
            let report = search.report();
            assert_eq!(report.best.is_some(), !position.legal_moves().is_empty());
            assert!(report.chances.iter().all(|&chance| chance <= 1000));
            if position.players().get() == 2 && position.empty().len() <= 6 {
                assert_eq!(solve(&position).unwrap().best.is_some(), report.best.is_some());
            }
            GAME.assert_playable(game, random);
            true
        },
    );
}

#[test]
fn transcripts() {
    let files = builtin();
    let mut samples =
        ["F5D6C3", "1. f5 2. d6 pass", "「ｍｏｏｎ +bonus： ｇ４」", "pocket+bonus:"].map(String::from).to_vec();
    for (id, game) in finished_games(&files) {
        let opening = Transcript { moves: game.transcript(None).moves[..4].to_vec(), ..game.transcript(None) };
        let with_bonus = game.clone().with_bonus().transcript(Some(id));
        samples
            .extend([game.transcript(Some(id)), game.transcript(None), opening, with_bonus].map(|it| it.to_string()));
    }
    run(
        8000,
        |random| spoil_text(&samples, random),
        |text, random| {
            let Ok(transcript) = text.parse::<Transcript>() else { return false };
            let again = transcript.to_string().parse();
            assert!(
                again.as_ref() == Ok(&transcript) || again == Err(TranscriptError::TooLong),
                "it prints as {again:?}"
            );

            let heading = transcript.heading.as_deref().unwrap_or(OTHELLO_STAGE);
            let Some(stage) = files.find(STAGES, heading).cloned().or(heading.parse().ok().map(Stage::from_shape))
            else {
                return false;
            };
            let [plain, with_bonus, ..] = starts(&files, &stage, random);
            match if transcript.has_bonus { with_bonus } else { plain }.replaying(&transcript.moves) {
                Ok(game) => {
                    let written = game.transcript(Some(heading));
                    assert_eq!((written.has_bonus, written.moves), (transcript.has_bonus, transcript.moves));
                    GAME.assert_playable(game, random);
                    true
                }
                Err(error) => {
                    assert!(
                        matches!(error, TranscriptError::Illegal(number, it) if transcript.moves[number - 1] == it)
                    );
                    false
                }
            }
        },
    );
}

#[test]
fn saves() {
    let (files, mut random) = (builtin(), Random::seed_from_u64(0));
    let stages = ["pocket", "trio", "pocket", OTHELLO_STAGE, STANDARD_STAGE].map(|id| files.find(STAGES, id).unwrap());
    let games = stages.into_iter().flat_map(|stage| starts(&files, stage, &mut random)).collect();
    let phases = ["aiming", "between rounds", "editor", "over", "person", "review", "thinking", "undone"];
    GAME.run_on_saves(1000, (games, 20), (phase_of, &phases));
}

#[test]
fn assets() {
    run_on_pack(500, &pack(), |path, files, random| {
        let stage: &Stage = files.at(path).or(files.find(STAGES, STANDARD_STAGE)).unwrap();
        let written = stage.to_toml();
        assert_eq!(Stage::read(&Source { path, bytes: written.as_bytes(), builtin: None }).as_ref(), Ok(stage));
        starts(files, stage, random).into_iter().for_each(|game| GAME.assert_playable(game, random));
    });
}
