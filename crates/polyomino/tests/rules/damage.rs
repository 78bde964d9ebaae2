//! Damaged saves, by example.

use masume_polyomino::rules::{Difficulty, Polyomino};
use serde_json::json;

use crate::{
    builtin,
    fuzzing::{GAME, starts},
};

fn games() -> [Polyomino; 4] {
    starts(&builtin(), Difficulty::Easy, None, 1)
}

#[test]
fn a_hint_must_lie_on_its_minion() {
    let ([battle, _, zen, _], astray) = (games(), json!([{ "x": 9, "y": 0 }]));
    assert!(GAME.open_changed(&battle, &[("/battle/pads/1/held/hint", astray.clone())]).is_err());
    assert!(GAME.open_changed(&zen, &[("/zen/best", astray)]).is_err());
}

#[test]
fn a_meter_holds_no_more_than_it_can_gain() {
    assert!(GAME.open_changed(&games()[0], &[("/battle/meters/1", json!(1001))]).is_err());
}

#[test]
fn nobody_beats_the_best_stroke() {
    assert!(GAME.open_changed(&games()[2], &[("/zen/results", json!([[2, 1]]))]).is_err());
}

#[test]
fn a_tutorial_does_not_wait_for_a_stroke_on_no_minion() {
    let game = GAME.open_changed(&games()[1], &[("/battle/pads/1", json!({ "empty": 0 }))]).unwrap();
    assert!((GAME.can_go_on)(&game));
}

#[test]
fn a_generator_of_only_zeros_is_refused() {
    for (game, mode) in games().iter().zip(["battle", "battle", "zen", "editor"]) {
        assert!(GAME.open_changed(game, &[(&format!("/{mode}/random/s"), json!([0, 0, 0, 0]))]).is_err());
    }
}
