//! Damaged saves, by example.

use masume_maze::rules::{Action, Labyrinth, Move};
use serde_json::json;

use crate::{
    files,
    fuzzing::{GAME, starts},
};

/// Classic, the Workshop, and Descent on a floor with a key.
fn games() -> [Labyrinth; 3] {
    starts(files(), &"S.G#.".parse().unwrap(), 2, 1)
}

#[test]
fn nobody_is_walled_in() {
    assert!(GAME.open_changed(&games()[0], &[("/Classic/walk/pose/pos/x", json!(4))]).is_err());
}

#[test]
fn each_gate_has_its_key_before_it() {
    assert!(GAME.open_changed(&games()[2], &[("/Descent/things/0/1", json!("Oil"))]).is_err());
}

#[test]
fn an_earlier_key_takes_no_later_one_away() {
    let changes = [("/Descent/keys", json!(3)), ("/Descent/things/0/0", json!({ "x": 1, "y": 1 }))];
    let mut game = GAME.open_changed(&games()[2], &changes).unwrap();
    game.act(Action::Move(Move::Forward), &mut Vec::new());
    assert_eq!(game.descent().unwrap().keys(), 3);
}

#[test]
fn a_torch_was_once_lit() {
    let changes = [("/Descent/torch", json!(0)), ("/Descent/fullest_torch", json!(0))];
    assert!(GAME.open_changed(&games()[2], &changes).is_err());
}

#[test]
fn the_deepest_floors_are_saved_too() {
    let [.., descent] = games();
    let goal = json!(descent.walk().unwrap().maze().goal());
    for depth in [999_999, u32::MAX] {
        let changes = [
            ("/Descent/depth", json!(depth)),
            ("/Descent/walk/pose/pos", goal.clone()),
            ("/Descent/things", json!([])),
        ];
        let mut game = GAME.open_changed(&descent, &changes).unwrap();
        (0..60).for_each(|_| game.tick(&mut Vec::new()));
        assert_eq!((game.descent().unwrap().depth(), game.check()), (depth.saturating_add(1), Ok(())));
    }
}
