use masume_content::{Format, Source};
use masume_sixball::{
    assets::{COMPUTERS, PUZZLES},
    rules::{Action, Bot, Event, Level, Mode, Move, Phase, Problem, Puzzle, SECOND, Sixball},
};

use crate::{builtin, tuned};

fn start(problem: &Problem) -> Sixball {
    let mode = Mode::Puzzle(Box::new(Puzzle::new(problem.clone())));
    Sixball { tuning: tuned(""), bot_style: builtin().get(COMPUTERS).of(Level::One), mode }
}

#[test]
fn each_of_the_twenty_is_solved_by_a_persons_moves_and_needs_all_its_pieces() {
    let files = builtin();
    assert_eq!(files.all(PUZZLES).count(), 20);
    for (id, problem) in files.all(PUZZLES) {
        let (mut game, mut bot) = (start(problem), Bot::default());
        for _ in 0..60 * SECOND {
            bot.next(&game).into_iter().for_each(|action| game.act(action, &mut Vec::new()));
            game.tick(&mut Vec::new());
        }
        assert!(game.is_over(), "{id}");
        assert_eq!(game.wells()[0].tally().pieces as usize, problem.pieces.len(), "{id}");
    }
}

#[test]
fn a_piece_waits_and_undo_brings_each_one_back() {
    let files = builtin();
    let (_, problem) = files.all(PUZZLES).find(|(_, problem)| problem.pieces.len() == 3).unwrap();
    let (mut game, mut events) = (start(problem), Vec::new());
    (0..5 * SECOND).for_each(|_| game.tick(&mut events));
    assert_eq!(game, start(problem));

    let mut boards = Vec::new();
    for _ in 0..3 {
        boards.push(*game.wells()[0].board());
        game.act(Action::Move(0, Move::HardDrop), &mut events);
        while *game.wells()[0].phase() != Phase::Falling {
            game.tick(&mut events);
        }
    }
    std::assert_matches!(&game.mode, Mode::Puzzle(puzzle) if puzzle.is_failed());
    for board in boards.iter().rev() {
        game.act(Action::Undo, &mut events);
        assert_eq!(game.wells()[0].board(), board);
    }
    game.act(Action::Undo, &mut events);
    assert_eq!((&game, events.last()), (&start(problem), Some(&(0, Event::NothingToUndo))));
}

#[test]
fn a_bad_puzzle_gives_line_column_and_cause() {
    for (board, pieces, goal, fault) in [
        ("RR......x.", "['RRR']", "'clear-all'", "p:2:9: 'x' is not a cell"),
        (
            "R........\n..........",
            "['RRR']",
            "'clear-all'",
            "p:1:9: the ball in place 1 of row 2 from the floor is not at rest",
        ),
        ("RRRRRR....", "['RRR']", "'clear-all'", "p:1:9: the ball in place 1 of row 1 from the floor would clear"),
        ("RR........", "['RRR', 'RG']", "'clear-all'", "p:4:18: a piece is three of the letters"),
        ("RR........", "[]", "'clear-all'", "p:4:10: a puzzle has 1 to 6 pieces"),
        ("RR........", "['RRR']", "{ make = 'cube' }", "p:5:17: unknown variant `cube`"),
    ] {
        let text = format!("board = '''\n{board}\n'''\npieces = {pieces}\ngoal = {goal}");
        let found =
            Problem::read(&Source { path: "p", bytes: text.as_bytes(), builtin: None }).unwrap_err()[0].to_string();
        assert!(found.starts_with(fault), "{found}");
    }
}
