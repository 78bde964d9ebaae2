//! Wells in time: handling, garbage, rounds and saving.

use masume_sixball::{
    assets::COMPUTERS,
    rules::{
        Action, Board, Bot, Colour, Event, Level, Mode, Move, Phase, Pose, SECOND, Shape, Side, Sixball, Versus, WELL,
        Well,
    },
};
use proptest::{prelude::*, test_runner::RngSeed};
use serde_json::json;

use crate::{board, builtin, tuned};

fn game(changes: &str, mode: impl Fn(&masume_sixball::rules::Tuning) -> Mode) -> Sixball {
    let tuning = tuned(changes);
    Sixball { tuning, bot_style: builtin().get(COMPUTERS).of(Level::Two), mode: mode(&tuning) }
}

fn endless(changes: &str, seed: u64) -> Sixball {
    game(changes, |tuning| Mode::endless(tuning, seed))
}

/// A match between people, with its first round begun.
fn versus(seed: u64) -> Sixball {
    let mut game = game("", |tuning| Mode::Versus(Box::new(Versus::new(tuning, None, seed))));
    while !tick(&mut game).contains(&(0, Event::RoundBegan)) {}
    game
}

/// The match with parts of the well `well` replaced, as its save file has them.
fn with(game: &Sixball, well: usize, parts: serde_json::Value) -> Sixball {
    let mut saved = serde_json::to_value(game).unwrap();
    for (path, value) in parts.as_object().unwrap() {
        *saved.pointer_mut(&format!("/mode/versus/wells/{well}/{path}")).unwrap() = value.clone();
    }
    serde_json::from_value(saved).unwrap()
}

fn tick(game: &mut Sixball) -> Vec<(usize, Event)> {
    let mut events = Vec::new();
    game.tick(&mut events);
    events
}

fn press(game: &mut Sixball, well: usize, moves: &[Move]) {
    moves.iter().for_each(|&action| game.act(Action::Move(well, action), &mut Vec::new()));
}

/// Drops the piece of `well`, and waits until all has resolved.
fn drop_and_wait(game: &mut Sixball, well: usize) -> Vec<Event> {
    press(game, well, &[Move::HardDrop]);
    let mut events = Vec::new();
    while !matches!(game.wells()[well].phase(), Phase::Falling | Phase::Lost) {
        events.extend(tick(game).into_iter().filter(|event| event.0 == well).map(|event| event.1));
    }
    events
}

fn pose(game: &Sixball) -> Pose {
    game.wells()[0].piece().unwrap().pose
}

#[test]
fn a_piece_moves_by_half_balls_turns_by_sixths_and_leans_the_way_it_last_went() {
    let mut game = endless("", 1);
    assert_eq!(pose(&game), Pose::new(9, 0, Side::Left));
    press(&mut game, 0, &[Move::Shift(Side::Right)]);
    assert_eq!(pose(&game), Pose::new(10, 0, Side::Right));
    press(&mut game, 0, &[Move::ShiftTo(99), Move::Turn(Side::Left)]);
    assert_eq!(pose(&game), Pose::new(17, 5, Side::Left));
    press(&mut game, 0, &[Move::Shift(Side::Right)]);
    assert_eq!(pose(&game), Pose::new(17, 5, Side::Left), "a move that the wall stops is no move");
}

#[test]
fn a_piece_on_the_pile_can_slide_but_not_for_ever() {
    let mut game = endless("", 1);
    press(&mut game, 0, &[Move::SoftDrop(true)]);
    while game.wells()[0].piece().unwrap().height() > 0 {
        tick(&mut game);
    }
    press(&mut game, 0, &[Move::ShiftTo(3)]);
    assert_eq!(pose(&game).x.get(), 3);
    let has_locked = (0..2 * SECOND).any(|tick_number| {
        press(&mut game, 0, &[Move::Shift(if tick_number % 2 == 0 { Side::Right } else { Side::Left })]);
        tick(&mut game).contains(&(0, Event::Locked))
    });
    assert!(has_locked);
}

#[test]
fn moves_made_while_balls_settle_go_to_the_next_piece_but_a_stray_drop_does_not() {
    let mut game = endless("", 1);
    press(&mut game, 0, &[Move::HardDrop, Move::HardDrop, Move::ShiftTo(2), Move::Turn(Side::Right)]);
    (0..SECOND).for_each(|_| drop(tick(&mut game)));
    assert_eq!((game.wells()[0].tally().pieces, pose(&game)), (1, Pose::new(2, 1, Side::Right)));
    press(&mut game, 0, &[Move::HardDrop, Move::ShiftTo(16), Move::HardDrop]);
    (0..SECOND).for_each(|_| drop(tick(&mut game)));
    assert_eq!(game.wells()[0].tally().pieces, 3);
}

#[test]
fn endless_grows_from_four_colours_to_five() {
    let has_purple = |changes| {
        (0..30).any(|seed| endless(changes, seed).wells()[0].next().flatten().any(|colour| colour == Colour::Purple))
    };
    assert_eq!((has_purple(""), has_purple("endless.fifth_colour_level = 1")), (false, true));
}

/// A match in which dropping the first well's piece makes a straight.
fn about_to_attack() -> Sixball {
    with(
        &versus(1),
        0,
        json!({ "board": board("RRR...RRRB"), "piece/trio": ["R", "R", "R"], "piece/pose/x": 8, "piece/pose/turn": 1 }),
    )
}

#[test]
fn a_shape_sends_garbage_which_lands_after_the_next_piece() {
    let mut game = about_to_attack();
    let events = drop_and_wait(&mut game, 0);
    assert!(
        events.contains(&Event::Shaped(Shape::Straight, Colour::Red)) && events.contains(&Event::Sent(19)),
        "{events:?}"
    );
    assert_eq!(game.wells().iter().map(|well| well.board().occupied().len()).collect::<Vec<_>>(), [1, 0]);
    assert!(drop_and_wait(&mut game, 1).contains(&Event::GarbageFell));
    assert_eq!(
        (game.wells()[1].board().occupied().len() + game.wells()[1].tally().cleared, game.wells()[1].waiting().total()),
        (22, 0)
    );
}

#[test]
fn an_attack_first_cancels_waiting_garbage() {
    let mut game = with(&about_to_attack(), 0, json!({ "waiting": [["pyramid", 12]] }));
    let events = drop_and_wait(&mut game, 0);
    assert!(
        events.contains(&Event::Cancelled(12))
            && events.contains(&Event::Sent(7))
            && !events.contains(&Event::GarbageFell)
    );
}

#[test]
fn both_players_get_the_same_pieces_whatever_befalls_them() {
    let mut game = with(&versus(5), 0, json!({ "waiting": [["straight", 19]] }));
    for _ in 0..6 {
        let coming = |well: &Well| (well.piece().unwrap().trio, well.next().collect::<Vec<_>>());
        assert_eq!((coming(&game.wells()[0]), game.wells()[0].next().count()), (coming(&game.wells()[1]), 2));
        drop_and_wait(&mut game, 0);
        drop_and_wait(&mut game, 1);
    }
}

#[test]
fn the_first_to_three_rounds_wins() {
    let mut game = versus(2);
    while !game.is_over() {
        press(&mut game, 1, &[Move::HardDrop]);
        tick(&mut game);
    }
    let Mode::Versus(versus) = &game.mode else { unreachable!() };
    assert_eq!((versus.wins(), versus.winner(&game.tuning)), ([3, 0], Some(0)));
}

/// Shared game codes and dailies rely on this never changing.
#[test]
fn a_seed_gives_the_same_pieces_everywhere() {
    let game = endless("", 2027);
    let trios = game.wells()[0].piece().map(|piece| piece.trio).into_iter().chain(game.wells()[0].next());
    assert_eq!(trios.flatten().map(Colour::letter).collect::<String>(), "GYYBBGYGY");
}

fn any_move() -> impl Strategy<Value = Move> {
    let side = || prop::sample::select(vec![Side::Left, Side::Right]);
    prop_oneof![
        side().prop_map(Move::Shift),
        side().prop_map(Move::Turn),
        (-3..22).prop_map(Move::ShiftTo),
        any::<bool>().prop_map(Move::SoftDrop)
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(6), ..Default::default() })]

    #[test]
    fn the_ghost_shows_where_the_balls_end_up(seed: u64, moves in prop::collection::vec((any_move(), 0..40), 150)) {
        let mut game = endless("endless.speed.rows_per_minute = 300", seed);
        for (action, ticks) in moves {
            press(&mut game, 0, &[action]);
            for _ in 0..ticks {
                let well = game.wells()[0].clone();
                let ghost = well.piece().filter(|_| *well.phase() == Phase::Falling).map(|piece| piece.landing(well.board()).rested.into_iter().zip(piece.trio));
                if tick(&mut game).contains(&(0, Event::Locked)) {
                    prop_assert_eq!(game.wells()[0].board(), &well.board().balls().chain(ghost.unwrap()).collect::<Board>());
                }
            }
            prop_assert_eq!(game.check(), Ok(()));
        }
    }

    #[test]
    fn garbage_on_a_nearly_full_well_loses_no_ball(seed: u64, cells in 80..=104usize, attacks in prop::collection::vec((0..3usize, 1..40u32), 1..8)) {
        // Three colours in this pattern never touch their own kind.
        let full: Board = WELL.cells().take(cells).map(|hex| (hex, Colour::ALL[(hex.x % 3) as usize])).collect();
        let waiting: Vec<_> = attacks.iter().map(|&(shape, balls)| json!([(["straight", "pyramid", "hexagon"][shape]), balls])).collect();
        let mut game = with(&versus(seed), 0, json!({ "board": full, "waiting": waiting }));
        let before = game.wells()[0].waiting().total();
        let events = drop_and_wait(&mut game, 0);

        let well = &game.wells()[0];
        let cancelled: u32 = events.iter().map(|event| if let Event::Cancelled(balls) = event { *balls } else { 0 }).sum();
        let landed = before - well.waiting().total() - cancelled;
        prop_assert!(landed <= 36 && (landed == 36 || well.waiting().total() == 0 || *well.phase() == Phase::Lost));
        prop_assert_eq!(well.board().occupied().len() + well.tally().cleared, cells as u32 + 3 + landed);
        prop_assert_eq!(*well.phase() == Phase::Lost, well.board().overflows());
    }
}

#[test]
fn a_match_saved_at_any_tick_goes_on_the_same() {
    let top = builtin().get(COMPUTERS).of(Level::Four);
    let mut game = game("", |tuning| Mode::Versus(Box::new(Versus::new(tuning, Some(top), 3))));
    let (mut resumed, mut bot) = (game.clone(), Bot::default());
    for tick_number in 0..6000 {
        if tick_number % 13 == 0 {
            resumed = serde_json::from_str(&serde_json::to_string(&resumed).unwrap()).unwrap();
            assert_eq!((&resumed, resumed.check()), (&game, Ok(())));
        }
        let action = bot.next(&game);
        for copy in [&mut game, &mut resumed] {
            action.into_iter().for_each(|action| copy.act(action, &mut Vec::new()));
            tick(copy);
        }
    }
}
