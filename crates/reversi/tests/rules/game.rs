use masume_grid::{Pos, Size};
use masume_reversi::{
    assets::{PERSONALITIES, STAGES},
    rules::{
        Action, Cell, Edit, Event, Occupant, Personality, Phase, Player, Rated, Refusal, Report, Reversi, Seat, Slip,
        Stage, Strength, Symmetry, Transcript, TranscriptError,
    },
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

fn play_out(game: &mut Reversi) {
    let_computers_move(game);
    while game.phase() != Phase::Over {
        play_a_round(game);
    }
}

#[test]
fn a_match_gives_everyone_each_seat_once_and_adds_up_their_discs() {
    let mut game = moon(&[Player::Four], 5).into_match();
    let (mut seats, mut discs) = (Vec::new(), 0);
    assert_eq!(act(&mut game, Action::NextRound), [], "a round is not cut short");
    loop {
        play_out(&mut game);
        let person = game.people().next().unwrap();
        seats.push(person.number());
        discs += game.position().discs(person).len();
        assert_eq!((game.first_seat_of(person), game.score(person), game.check()), (Player::Four, discs, Ok(())));
        assert_eq!(game.is_finished(), seats.len() == 4);
        if act(&mut game, Action::NextRound).is_empty() {
            break;
        }
        assert!(!game.can_undo(), "undo does not reach into the last round");
    }
    assert_eq!(seats, [4, 3, 2, 1]);
}

#[test]
fn the_bonus_counts_toward_the_score_only_when_it_is_on() {
    let plain = moon(&[], 1);
    let (given, with) = (plain.stage().bonus().of(Player::One), plain.clone().with_bonus());
    assert!(given > 0);
    assert_eq!((plain.score(Player::One), plain.leaders().len()), (1, 4));
    assert_eq!(
        (with.score(Player::One), with.discs_won(Player::One), with.leaders()),
        (1 + given, 1, vec![Player::One])
    );
}

#[test]
fn master_moves_only_by_a_legal_answer_to_the_present_position() {
    let stage = builtin().find(STAGES, "classic").unwrap().clone();
    let mut game = Reversi::new(stage, |_| Seat::Master(Strength::Apprentice), 0);
    (0..500).for_each(|_| game.tick(&mut Vec::new()));
    let (now, [legal, illegal]) = (*game.position(), ["d3", "a1"].map(|name| name.parse().unwrap()));
    for stale in [Action::Decide(now, illegal), Action::Decide(now.after_pass(), "e3".parse().unwrap())] {
        act(&mut game, stale);
        assert_eq!(game.phase(), Phase::Thinking(0));
    }
    act(&mut game, Action::Decide(now, legal));
    (0..30).for_each(|_| game.tick(&mut Vec::new()));
    assert_eq!(game.history(), [(now, legal)]);
}

#[test]
fn a_review_stops_the_game_and_leaves_it_as_it_was() {
    let mut game = moon(&[Player::One], 2);
    (0..3).for_each(|_| play_a_round(&mut game));
    let own_move = game.sound_move().unwrap();
    act(&mut game, Action::Place(own_move));
    let before = game.clone();

    assert_eq!(act(&mut game, Action::Review(Some(2))), [Event::Reviewed]);
    (0..500).for_each(|_| game.tick(&mut Vec::new()));
    assert_eq!((game.position(), game.last_move()), (&before.history()[2].0, Some(before.history()[1])));
    assert_eq!(act(&mut game, place("a1")), [Event::Refused(Refusal::InReview)]);
    assert!(!game.review().unwrap().is_analysed, "analysis in mid-game has to be asked for");
    assert_eq!(act(&mut game, Action::Hint), [Event::Hinted]);
    act(&mut game, Action::Review(Some(usize::MAX)));
    assert_eq!(act(&mut game, Action::PlayOn), [Event::Reviewed], "at the last move nothing is taken back");
    assert_eq!(game, before);
}

#[test]
fn play_goes_on_from_any_move_of_a_review() {
    let mut whole = moon(&[Player::Two], 3);
    play_out(&mut whole);
    for moves in 0..whole.history().len() {
        let mut game = whole.clone();
        act(&mut game, Action::Review(Some(moves)));
        assert!(game.is_finished() && game.review().unwrap().is_analysed);
        assert_eq!(act(&mut game, Action::PlayOn), [Event::Rewound]);
        assert_eq!((game.history(), game.check()), (&whole.history()[..moves], Ok(())));
        play_out(&mut game);
    }
}

#[test]
fn the_transcript_of_a_game_on_any_stage_gives_that_game() {
    let sprint = moon(&[], 0).seat(Player::One);
    for (id, stage) in builtin().all(STAGES) {
        let mut game = Reversi::new(stage.clone(), |_| sprint, 9).with_bonus();
        play_out(&mut game);
        for heading in [Some(id), None] {
            let read: Transcript = game.transcript(heading).to_string().parse().unwrap();
            assert_eq!(read, game.transcript(heading));
            let again = Reversi::new(stage.clone(), |_| Seat::Person, 0).replaying(&read.moves).unwrap();
            assert_eq!((again.history(), again.is_finished()), (game.history(), true));
        }
    }
}

#[test]
fn transcripts_are_read_as_people_write_them() {
    let clean: Transcript = "f5 d6 j10 c3".parse().unwrap();
    for text in [
        "f5d6j10c3",
        "F5D6J10C3\r\n",
        "1. f5 d6\n2. j10 pass c3",
        "\u{feff}\"f5, d6, j10, c3.\"",
        "ｆ５　ｄ６、ｊ１０ｃ３",
    ] {
        assert_eq!(text.parse().as_ref(), Ok(&clean), "{text}");
    }
    assert_eq!(" “moon： f5".parse::<Transcript>().unwrap().heading.as_deref(), Some("moon"));
    for (text, error) in [
        (" \n".to_owned(), TranscriptError::Empty),
        ("f5 k3".to_owned(), TranscriptError::NotASquare("k3".to_owned())),
        ("f5 hello".to_owned(), TranscriptError::NotASquare("hello".to_owned())),
        ("f5 ".repeat(2000), TranscriptError::TooLong),
    ] {
        assert_eq!(text.parse::<Transcript>(), Err(error));
    }
    let classic = Reversi::new(builtin().find(STAGES, "classic").unwrap().clone(), |_| Seat::Person, 0);
    assert_eq!(classic.replaying(&clean.moves), Err(TranscriptError::Illegal(3, clean.moves[2])));
}

#[test]
fn the_editor_paints_with_symmetry_and_takes_a_stroke_back_whole() {
    let mut game = Reversi::editing(Stage::from_shape(position("..../.12./.43./.... 1/4")));
    let (start, mut seen) = (*game.position(), Vec::new());
    let paint =
        |x, y, cell, symmetry, is_same_stroke| Edit::Paint { pos: Pos::new(x, y), cell, symmetry, is_same_stroke };
    for edit in [
        paint(0, 0, Cell::Hole, Symmetry::Mirrored, false),
        paint(1, 0, Cell::Disc(Player::Two), Symmetry::Turned, true),
        Edit::Players(3.try_into().unwrap()),
        Edit::Resize(Size::new(6, 2)),
        paint(9, 9, Cell::Hole, Symmetry::Turned, false),
    ] {
        act(&mut game, Action::Edit(edit));
        seen.push(game.position().to_string());
    }
    assert_eq!(seen[1..4], ["#2.#/.123/143./#.4# 1/4", "#2.#/.123/1.3./#..# 1/3", "..123./.1.3.. 1/3"]);
    (0..3).for_each(|_| assert_eq!(act(&mut game, Action::Undo), [Event::Edited]));
    assert_eq!((*game.position(), game.can_undo(), game.can_redo()), (start, false, true));
}

#[test]
fn only_a_clear_loss_is_a_slip() {
    let [a, b, c] = ["a1", "b1", "c1"].map(|name| name.parse().unwrap());
    let moves = [(a, 600), (b, 580), (c, 350)].map(|(square, chance)| Rated { square, effort: 1, chance }).into();
    let report = Report { best: Some(a), depth: 1, effort: 3, is_exact: false, chances: [600, 400, 0, 0], moves };
    assert_eq!([a, b, c].map(|played| Slip::of(played, &report)), [None, None, Some(Slip { better: a, cost: 250 })]);
}

proptest::proptest! {
    #![proptest_config(proptest::test_runner::Config { rng_seed: proptest::test_runner::RngSeed::Fixed(4), ..Default::default() })]

    #[test]
    fn any_text_is_a_transcript_that_prints_as_itself_or_an_error(text in "([a-kA-K][0-9]{1,2}|[ :.+]|bonus|moon|\\PC){0,12}") {
        if let Ok(read) = text.parse::<Transcript>() {
            assert_eq!(read.to_string().parse::<Transcript>().map(|again| again.moves), Ok(read.moves));
        }
    }
}
