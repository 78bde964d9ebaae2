use masume_reversi::{
    assets::{PERSONALITIES, STAGES},
    rules::{Action, Event, Occupant, Personality, Phase, Player, Refusal, Reversi, Seat, Stage},
};

use crate::{builtin, position};

/// Moon, with Sprint in every seat but those of `people`.
fn moon(people: &[Player], seed: u64) -> Reversi {
    let files = builtin();
    let sprint = Seat::new(Occupant::Computer(Personality::Sprint), files.get(PERSONALITIES));
    let seat_of = |player| if people.contains(&player) { Seat::Person } else { sprint };
    Reversi::new(files.find(STAGES, "moon").unwrap().clone(), seat_of, seed)
}

fn between_people(line: &str) -> Reversi {
    Reversi::new(Stage::from_shape(position(line)), |_| Seat::Person, 0)
}

fn act(game: &mut Reversi, action: Action) -> Vec<Event> {
    let mut events = Vec::new();
    game.act(action, &mut events);
    events
}

fn place(name: &str) -> Action {
    Action::Place(name.parse().unwrap())
}

fn let_computers_move(game: &mut Reversi) {
    while !matches!(game.phase(), Phase::Person | Phase::Over) {
        game.tick(&mut Vec::new());
    }
}

fn play_a_round(game: &mut Reversi) {
    let first_legal = game.position().legal_moves().iter().next().unwrap();
    act(game, Action::Place(first_legal));
    let_computers_move(game);
}

#[test]
fn a_refused_action_says_why_and_changes_nothing() {
    for (people, action, refusal) in [
        (Player::Four, place("g5"), Refusal::NotYourTurn),
        (Player::One, place("e5"), Refusal::Occupied),
        (Player::One, place("a1"), Refusal::TurnsNothing),
        (Player::One, Action::Undo, Refusal::NothingToUndo),
        (Player::One, Action::Redo, Refusal::NothingToRedo),
    ] {
        let mut game = moon(&[people], 1);
        assert_eq!(act(&mut game, action), [Event::Refused(refusal)]);
        assert_eq!(game, moon(&[people], 1));
    }
}

#[test]
fn passes_and_the_end_are_announced() {
    let mut game = between_people("12./###/12. 1/2");
    assert_eq!(act(&mut game, place("c1"))[1..], [Event::Passed(Player::Two)]);
    assert_eq!(act(&mut game, place("c3"))[1..], [Event::Ended]);
    assert_eq!(game.phase(), Phase::Over);
}

#[test]
fn a_stage_may_open_with_a_pass() {
    assert_eq!(between_people("21. 1/2").position().mover(), Player::Two);
}

#[test]
fn undo_and_redo_step_between_the_turns_of_people() {
    let mut game = moon(&[Player::Two, Player::Four], 7);
    let_computers_move(&mut game);
    let mut turns = vec![*game.position()];
    while game.phase() != Phase::Over {
        play_a_round(&mut game);
        turns.push(*game.position());
    }
    for expected in turns.iter().rev().skip(1) {
        act(&mut game, Action::Undo);
        assert_eq!((game.position(), game.phase(), game.check()), (expected, Phase::Person, Ok(())));
    }
    assert!(!game.can_undo());
    for expected in &turns[1..] {
        act(&mut game, Action::Redo);
        assert_eq!(game.position(), expected);
    }
    assert_eq!((game.can_redo(), game.phase()), (false, Phase::Over));
}

#[test]
fn a_new_move_forgets_what_was_undone() {
    let mut game = moon(&[Player::One], 7);
    play_a_round(&mut game);
    act(&mut game, Action::Undo);
    play_a_round(&mut game);
    assert!(!game.can_redo());
}

#[test]
fn a_game_saved_at_any_tick_goes_on_the_same() {
    let mut game = moon(&[], 3);
    let mut resumed = game.clone();
    for tick in 0.. {
        if tick % 37 == 0 {
            resumed = serde_json::from_str(&serde_json::to_string(&resumed).unwrap()).unwrap();
            assert_eq!((&resumed, resumed.check()), (&game, Ok(())));
        }
        if game.phase() == Phase::Over {
            break;
        }
        game.tick(&mut Vec::new());
        resumed.tick(&mut Vec::new());
    }
}

#[test]
fn a_save_that_contradicts_itself_fails_its_check() {
    let mut game = moon(&[Player::One], 7);
    play_a_round(&mut game);
    for (key, value) in [
        ("seats", serde_json::json!(["person"])),
        ("position", serde_json::json!(".12. 1/4")),
        ("phase", serde_json::json!({ "aiming": ["a1", 3] })),
        ("undone", serde_json::json!(["a1"])),
    ] {
        let mut saved = serde_json::to_value(&game).unwrap();
        saved[key] = value;
        assert!(serde_json::from_value::<Reversi>(saved).unwrap().check().is_err(), "{key}");
    }
}

/// Shared game codes and dailies rely on this never changing.
#[test]
fn a_seed_gives_the_same_game_everywhere() {
    let mut game = moon(&[], 2027);
    let_computers_move(&mut game);
    assert_eq!(
        game.position().to_string(),
        "3333322224/3333244444/3223222224/3223322424/3422234424/3412233424/4444421424/4411112124/4111111244/4444444444 1/4"
    );
}
