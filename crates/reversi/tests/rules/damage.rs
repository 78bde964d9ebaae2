//! Damaged saves and transcripts, by example.

use masume_reversi::{
    assets::{PERSONALITIES, STAGES},
    rules::{Occupant, Personality, Reversi, Seat, Transcript},
};
use serde_json::json;

use crate::{builtin, fuzzing::GAME};

#[test]
fn a_computer_does_not_dither_for_minutes() {
    let files = builtin();
    let seat = Seat::new(Occupant::Computer(Personality::Sprint), files.get(PERSONALITIES));
    let game = Reversi::new(files.find(STAGES, "classic").unwrap().clone(), |_| seat, 0);
    for phase in [json!({ "thinking": 60_000 }), json!({ "aiming": [game.sound_move(), 60_000] })] {
        assert!(GAME.open_changed(&game, &[("/phase", phase)]).is_err());
    }
}

#[test]
fn the_editor_has_no_review() {
    let mut save = json!(Reversi::editing(builtin().find(STAGES, "classic").unwrap().clone()));
    save["review"] = json!({ "shown": 0, "is_analysed": false });
    assert!(GAME.open(&save).is_err());
}

#[test]
fn a_heading_with_two_bonuses_prints_as_it_was_read() {
    let transcript: Transcript = "moon+bonus +bonus: g4".parse().unwrap();
    assert_eq!(transcript.to_string().parse(), Ok(transcript));
}

#[test]
fn a_fault_in_a_board_written_with_escapes_points_at_the_board() {
    use masume_content::{Format, Source};
    let bytes = b"players = 2\nboard = \"12.\\n...\\n.x.\"";
    let faults = masume_reversi::rules::Stage::read(&Source { path: "stage", bytes, builtin: None }).unwrap_err();
    assert_eq!((faults[0].line, faults[0].column), (2, 9));
}
