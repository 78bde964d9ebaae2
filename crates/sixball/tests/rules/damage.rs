//! Damaged saves, by example.

use masume_sixball::{
    assets::PUZZLES,
    rules::{Action, Level, Move, Sixball},
};
use serde_json::{Value, json};

use crate::{
    board, builtin,
    fuzzing::{GAME, starts},
};

fn games() -> [Sixball; 4] {
    let files = builtin();
    starts(&files, Level::Four, files.find(PUZZLES, "01").unwrap(), 1)
}

fn after_a_drop(mut game: Sixball) -> Sixball {
    game.act(Action::Move(0, Move::HardDrop), &mut Vec::new());
    game
}

fn is_refused(game: &Sixball, pointer: &str, value: Value) -> bool {
    GAME.open_changed(game, &[(pointer, value)]).is_err()
}

/// A match in which the computer is in the middle of a search.
fn thinking() -> Sixball {
    let [_, mut versus, ..] = games();
    (0..91).for_each(|_| versus.tick(&mut Vec::new()));
    versus
}

#[test]
fn only_a_puzzle_runs_out_of_pieces() {
    let [endless, versus, _, puzzle] = games();
    assert!(is_refused(&endless, "/mode/endless/supply", Value::Null));
    assert!(is_refused(&versus, "/mode/versus/wells/1/supply", Value::Null));
    assert!(is_refused(&puzzle, "/mode/puzzle/well/supply", json!({ "s": [1, 2, 3, 4] })));
}

#[test]
fn balls_do_not_settle_for_hours() {
    let [endless, ..] = games().map(after_a_drop);
    assert!(is_refused(&endless, "/mode/endless/phase/settling/ticks", json!(1_000_000)));
}

#[test]
fn a_waiting_piece_is_above_the_pile() {
    let [endless, ..] = games().map(after_a_drop);
    assert!(is_refused(&endless, "/mode/endless/piece/height", json!(0)));
}

#[test]
fn what_undo_would_bring_back_is_checked() {
    let [.., puzzle] = games().map(after_a_drop);
    assert!(is_refused(&puzzle, "/mode/puzzle/history/0/board", json!(board("R/."))));
    assert!(is_refused(&puzzle, "/mode/puzzle/history/0/piece", Value::Null));
    assert!(is_refused(&puzzle, "/mode/puzzle/history", json!([])));
}

#[test]
fn a_puzzle_has_a_piece_to_drop_or_one_to_take_back() {
    assert!(is_refused(&games()[3], "/mode/puzzle/well/piece", Value::Null));
}

#[test]
fn a_computer_thinks_only_of_boards_at_rest() {
    assert!(is_refused(&thinking(), "/mode/versus/rival/plan/search/to_extend/0/board", json!(board("R/."))));
}

#[test]
fn counts_at_their_limits_do_not_overflow() {
    let most_cleared =
        [("/mode/endless/tally/cleared", json!(u32::MAX)), ("/tuning/endless/balls_per_level", json!(1))];
    assert_eq!(GAME.open_changed(&games()[0], &most_cleared).unwrap().level().0, u32::MAX);

    let most_earned = [
        ("/mode/versus/rival/plan/search/to_extend/0/earned", json!(i32::MAX)),
        ("/mode/versus/rival/style/noise", json!(10_000_000)),
    ];
    let mut versus = GAME.open_changed(&thinking(), &most_earned).unwrap();
    (0..200).for_each(|_| versus.tick(&mut Vec::new()));
    assert!(versus.wells()[1].tally().pieces > 0);
}
