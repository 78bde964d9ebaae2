use masume_reversi::rules::{Bonus, Square, Unsolvable, solve};
use proptest::prelude::*;

use crate::{
    plain::Plain,
    position,
    properties::{any_ending, seeded},
};

/// Each published position, its margin, and the squares that reach it.
pub fn published() -> impl Iterator<Item = [&'static str; 3]> {
    let lines = include_str!("endgames.tsv").lines().filter(|line| !line.starts_with('#'));
    lines.map(|line| line.split('\t').collect::<Vec<_>>().try_into().unwrap())
}

#[test]
fn the_published_endgames_have_their_published_answers() {
    assert_eq!(published().count(), 19);
    for [line, margin, squares] in published() {
        let answer = solve(&position(line)).unwrap().to_string();
        assert!(squares.split(' ').any(|square| answer == format!("{square} {margin}")), "{line}: {answer}");
    }
}

#[test]
fn passes_and_finished_games_have_a_margin_too() {
    for (line, answer) in [
        (".21 1/2", "a1 +3"),
        (".21 2/2", "pass -3"),
        ("11#2.. 1/2", "pass +3"),
        ("11#2.. 2/2", "pass -3"),
        ("1.2 1/2", "pass +0"),
        ("1........./........../.......... 1/2", "pass +30"),
    ] {
        assert_eq!(solve(&position(line)).unwrap().to_string(), answer, "{line}");
    }
}

#[test]
fn more_players_or_too_many_empty_squares_are_refused() {
    assert_eq!(solve(&position(".21 1/3")), Err(Unsolvable::Players(3)));
    assert_eq!(solve(&position(".21#....../........../....###### 1/2")), Err(Unsolvable::Empties(21)));
    assert!(solve(&position(".21#....../........../...####### 1/2")).is_ok());
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_solver_agrees_with_plain_minimax(position in any_ending(2..=2, 8)) {
        let margin = |end: &Plain, player| end.margin(player, Bonus::NONE);
        let (plain, solution) = (Plain::new(&position), solve(&position).unwrap());
        prop_assert_eq!(solution.best.is_none(), plain.moves().is_empty());
        for from in [plain.after(solution.best.map(Square::pos)), plain] {
            prop_assert_eq!(margin(&from.best_end(&margin), position.mover()), solution.margin);
        }
    }
}
