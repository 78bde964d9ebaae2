//! Spoilt boards, saves and assets: whatever is accepted must be playable.

use masume_content::Files;
use masume_fuzz::{Game, Random, assert_inside, run, run_on_pack, spoil_text};
use masume_sixball::{
    assets::{COMPUTERS, PUZZLES, TUNING, pack},
    rules::{
        Action, Board, Bot, Colour, Event, Level, Mode, Move, Phase, Problem, Puzzle, SECOND, Side, Sixball, Versus,
        WELL, rank_drops, rolls,
    },
};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};

use crate::builtin;

pub const GAME: Game<Sixball> = Game { id: "sixball", check: Sixball::check, play, can_go_on };

fn any_action(random: &mut Random) -> Action {
    let side = if random.random() { Side::Left } else { Side::Right };
    let action = match random.random_range(0..12) {
        0 => return Action::Undo,
        1..3 => Move::Shift(side),
        3..5 => Move::ShiftTo(random.random_range(-3..22)),
        5..7 => Move::Turn(side),
        7 => Move::SoftDrop(random.random()),
        _ => Move::HardDrop,
    };
    Action::Move(*[0, 0, 0, 1, 1, 2].choose(random).unwrap(), action)
}

fn play(game: &mut Sixball, random: &mut Random) {
    // The bot spends seconds on a long puzzle that has no solution.
    let is_long = match &game.mode {
        Mode::Puzzle(puzzle) => puzzle.problem().pieces.len().max(puzzle.remainder().pieces.len()) > 2,
        _ => false,
    };
    let mut bot = (random.random_ratio(1, 3) && !is_long).then(Bot::default);
    assert_drawable(game);
    for _ in 0..random.random_range(1..300) {
        let action = match &mut bot {
            Some(bot) => bot.next(game),
            None => random.random_ratio(1, 4).then(|| any_action(random)),
        };
        action.into_iter().for_each(|action| game.act(action, &mut Vec::new()));
        game.tick(&mut Vec::new());
    }
    assert_drawable(game);
}

fn assert_drawable(game: &Sixball) {
    assert!(game.level().1 < 1000);
    for well in game.wells() {
        match (well.phase(), well.piece()) {
            (Phase::Settling { before, .. }, _) => {
                assert!(rolls(before, well.lean()).iter().all(|roll| WELL.contains(roll.last().to)));
            }
            (Phase::Falling, Some(piece)) => {
                let is_free = |hex| WELL.contains(hex) && well.board().get(hex).is_none();
                assert!(piece.landing(well.board()).rested.into_iter().all(is_free), "the ghost is on a ball");
            }
            _ => {}
        }
    }
}

fn can_go_on(game: &Sixball) -> bool {
    let (mut game, mut events) = (game.clone(), Vec::new());
    (0..70 * SECOND).any(|_| {
        let is_failed = matches!(&game.mode, Mode::Puzzle(puzzle) if puzzle.is_failed());
        events.clear();
        game.act(if is_failed { Action::Undo } else { Action::Move(0, Move::HardDrop) }, &mut events);
        game.tick(&mut events);
        game.is_over() || events.contains(&(0, Event::Locked))
    })
}

fn phase_of(game: &Sixball) -> &'static str {
    match (&game.mode, game.wells()[0].phase()) {
        _ if game.is_over() => "over",
        (Mode::Versus(versus), _) if versus.is_between_rounds() => "versus between rounds",
        (Mode::Versus(versus), _) if versus.is_getting_ready() => "versus getting ready",
        (Mode::Puzzle(puzzle), _) if puzzle.is_failed() => "puzzle failed",
        (_, Phase::Clearing(_)) => "clearing",
        (Mode::Endless(_), Phase::Falling) => "endless falling",
        (Mode::Endless(_), _) => "endless settling",
        (Mode::Puzzle(_), Phase::Falling) => "puzzle falling",
        (Mode::Puzzle(_), _) => "puzzle settling",
        (Mode::Versus(_), Phase::Falling) => "versus falling",
        (Mode::Versus(_), _) => "versus settling",
    }
}

/// Endless, Versus against `rival` and against a person, and a puzzle.
pub fn starts(files: &Files, rival: Level, problem: &Problem, seed: u64) -> [Sixball; 4] {
    let (tuning, style) = (*files.get(TUNING), files.get(COMPUTERS).of(rival));
    let versus = |rival| Mode::Versus(Box::new(Versus::new(&tuning, rival, seed)));
    let puzzle = Mode::Puzzle(Box::new(Puzzle::new(problem.clone())));
    let modes = [Mode::endless(&tuning, seed), versus(Some(style)), versus(None), puzzle];
    modes.map(|mode| Sixball { tuning, bot_style: style, mode })
}

#[test]
fn text_of_boards() {
    let (files, mut random) = (builtin(), Random::seed_from_u64(0));
    let mut samples: Vec<String> = files.all(PUZZLES).map(|(_, problem)| problem.board.to_string()).collect();
    for rows in 1..=i32::from(WELL.rows) {
        let balls = WELL.cells().filter_map(|hex| Some((hex, *Colour::ALL.get(random.random_range(0..7))?)));
        samples.push(balls.collect::<Board>().draw(rows));
    }
    run(
        8000,
        |random| spoil_text(&samples, random),
        |text, random| {
            let read = Board::parse(text).inspect_err(|error| assert_inside(text, error.line, error.column));
            let Ok((board, rows)) = read else { return false };
            assert_eq!(Board::parse(&board.draw(rows)), Ok((board, rows)));
            assert_eq!(board.to_string().parse(), Ok(board));

            let (mut settled, lean) = (board, if random.random() { Side::Left } else { Side::Right });
            settled.settle(lean);
            assert!(settled.is_at_rest() && settled.balls().count() == board.balls().count());
            assert!(rolls(&board, lean).iter().all(|roll| settled.get(roll.last().to) == Some(roll.colour)));
            assert!(settled.judge().shapes().all(|(colour, _)| settled.shape_cells(colour).is_some()));
            let trio = [(); 3].map(|()| *Colour::ALL.choose(random).unwrap());
            let drops = rank_drops(&settled, trio, &files.get(COMPUTERS).of(Level::Two), files.get(TUNING));
            assert_eq!(drops.is_empty(), settled.overflows());
            true
        },
    );
}

#[test]
fn saves() {
    let files = builtin();
    let problems = files.all(PUZZLES).map(|(_, problem)| problem).step_by(5);
    let games = (0..).zip(Level::RIVALS).zip(problems).flat_map(|((seed, rival), it)| starts(&files, rival, it, seed));
    let phases = [
        "clearing",
        "endless falling",
        "endless settling",
        "over",
        "puzzle failed",
        "puzzle falling",
        "puzzle settling",
        "versus between rounds",
        "versus falling",
        "versus getting ready",
        "versus settling",
    ];
    GAME.run_on_saves(1200, (games.collect(), 40), (phase_of, &phases));
}

#[test]
fn assets() {
    let usual = builtin();
    run_on_pack(400, &pack(), |path, files, random| {
        let (rival, seed) = (*Level::RIVALS.choose(random).unwrap(), random.random());
        let [old, new] = [&usual, files]
            .map(|files| starts(files, rival, files.at(path).or(files.find(PUZZLES, "01")).unwrap(), seed));
        let modes_without_it = if files.at::<Problem>(path).is_some() { 3 } else { 0 };
        for (mut game, fresh) in old.into_iter().zip(new).skip(modes_without_it) {
            play(&mut game, random);
            game.retune(&fresh);
            GAME.assert_playable(if random.random() { game } else { fresh }, random);
        }
    });
}
