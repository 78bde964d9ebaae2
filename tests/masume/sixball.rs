//! The six-ball puzzle's plugin, with injected input.

use bevy::{input::ButtonState, prelude::*};
use masume_content::Bounded;
use masume_shell::{
    assets::Content,
    flow::{Dialog, Request},
    game::Unranked,
    settings::Settings,
    testing::{Harness, Sandbox},
    text::Translator,
};
use masume_sixball::{
    play::scene::Site,
    rules::{Mode, Piece, Pose, Shape, Side, Sixball},
};

use crate::finish;

fn start(sandbox: &Sandbox, answers: &[(&str, &str)]) -> Harness {
    crate::start(sandbox, "sixball", answers)
}

fn between_people(sandbox: &Sandbox) -> Harness {
    let mut app = start(sandbox, &[("mode", "versus"), ("rival", "person")]);
    app.frames(100);
    app
}

fn game(app: &Harness) -> &Sixball {
    app.game()
}

fn piece(app: &Harness, well: usize) -> Piece {
    *game(app).wells()[well].piece().unwrap()
}

fn columns(app: &Harness) -> Vec<i32> {
    (0..game(app).wells().len()).map(|well| piece(app, well).pose.x.get()).collect()
}

#[test]
fn a_key_is_answered_in_the_same_frame_and_a_lone_player_has_both_sets() {
    let sandbox = Sandbox::default();
    let mut app = start(&sandbox, &[]);
    for key in [KeyCode::ArrowLeft, KeyCode::KeyA, KeyCode::KeyW] {
        app.send_key(key, "", ButtonState::Pressed);
        app.send_key(key, "", ButtonState::Released);
    }
    app.update();
    assert_eq!(piece(&app, 0).pose, Pose::new(7, 1, Side::Right));
}

#[test]
fn held_keys_repeat_with_the_delay_and_rate_in_the_settings_through_a_turn() {
    let sandbox = Sandbox::default();
    let mut app = start(&sandbox, &[]);
    let mut settings = app.world_mut().resource_mut::<Settings>();
    (settings.shift_delay_ms, settings.shift_interval_ms) = (Bounded::clamped(200), Bounded::clamped(100));
    app.send_key(KeyCode::ArrowRight, "", ButtonState::Pressed);
    app.frames(11);
    assert_eq!(columns(&app), [10]);
    app.send_key(KeyCode::ArrowUp, "", ButtonState::Pressed);
    app.frames(15);
    assert_eq!((columns(&app), piece(&app, 0).pose.turn.get()), (vec![13], 1));
}

#[test]
fn two_people_hold_keys_at_once() {
    let sandbox = Sandbox::default();
    let mut app = between_people(&sandbox);
    [KeyCode::KeyA, KeyCode::ArrowRight, KeyCode::KeyS]
        .into_iter()
        .for_each(|key| app.send_key(key, "", ButtonState::Pressed));
    app.frames(30);
    assert_eq!(columns(&app), [1, 17]);
    assert!(piece(&app, 0).height() < piece(&app, 1).height() - 5 * Piece::ROW);

    app.edit_window(|window| window.focused = false);
    assert!(!game(&app).wells()[0].is_soft_dropping());
}

#[test]
fn a_pad_is_the_second_persons() {
    let sandbox = Sandbox::default();
    let mut app = between_people(&sandbox);
    app.tap_pad(GamepadButton::DPadLeft);
    assert_eq!(columns(&app), [9, 8]);
    app.tap_pad(GamepadButton::DPadUp);
    assert_eq!(game(&app).wells().iter().map(|well| well.tally().pieces).collect::<Vec<_>>(), [0, 1]);
}

#[test]
fn the_mouse_moves_and_drops_and_a_tap_turns() {
    let sandbox = Sandbox::default();
    let mut app = start(&sandbox, &[]);
    let place = app.on_board(Site::ALONE.at(3.0, 5.0));
    app.move_mouse(place);
    assert_eq!(columns(&app), [3]);
    app.touch(place);
    assert_eq!((piece(&app, 0).pose.turn.get(), game(&app).wells()[0].tally().pieces), (1, 0));
    app.click(place);
    assert_eq!(game(&app).wells()[0].tally().pieces, 1);
}

#[test]
fn tuning_and_computers_reload_in_mid_match() {
    let sandbox = Sandbox::default();
    let mut app = start(&sandbox, &[("mode", "versus"), ("rival", "2")]);
    app.frames(400);
    app.request(Request::Open(Dialog::Pause));
    let (wells, rival) = (game(&app).wells().to_vec(), |app: &Harness| match &game(app).mode {
        Mode::Versus(versus) => versus.rival().unwrap().style,
        _ => unreachable!(),
    });
    let before = rival(&app);

    sandbox.save_asset("sixball/computers.toml", "level_4.noise = 500");
    app.until("the other level's change", |app| app.get::<Content>().overridden().count() == 1);
    assert_eq!(app.session().unranked(), None);
    sandbox.save_asset("sixball/computers.toml", "level_2.pace.move_ticks = 3");
    app.until("the new pace", |app| rival(app) != before);
    sandbox.save_asset("sixball/tuning.toml", "garbage.sent.hexagon = 7");
    app.until("the new garbage", |app| game(app).tuning.garbage_for(Shape::Hexagon) == 7);
    assert_eq!(
        (game(&app).wells(), app.session().needs_restart, app.session().unranked()),
        (&wells[..], false, Some(Unranked::Rules))
    );
}

#[test]
fn a_puzzle_rests_reloads_and_leads_to_the_next() {
    let sandbox = Sandbox::default();
    let mut app = start(&sandbox, &[("mode", "puzzles")]);
    app.settle();
    sandbox.save_asset("sixball/puzzles/01.toml", "pieces = ['BBB']\nboard = 'BBB.......'");
    app.until("the new board", |app| game(app).wells()[0].board().to_string().starts_with("B B B ."));
    app.tap(KeyCode::Enter);
    app.frames(60);
    app.click_widget("sixball-undo");
    finish(&mut app);
    app.click_widget("result-next");
    assert_eq!(app.session().run.options.get("puzzle"), "02");
    assert_eq!(app.get::<Translator>().failed(), default());
}

#[test]
fn a_match_against_a_computer_ends_in_a_record() {
    let sandbox = Sandbox::default();
    let mut app = start(&sandbox, &[("mode", "versus")]);
    finish(&mut app);
    assert_eq!(app.session().result().unwrap().rank, Some(1));
    app.click_widget("menu-records");
    assert_eq!(app.get::<Translator>().failed(), default());
}

#[test]
fn dropping_on_after_the_end_does_not_dismiss_the_result() {
    let sandbox = Sandbox::default();
    let mut app = start(&sandbox, &[]);
    let run = app.session().run.id;
    let drop = |app: &mut Harness| {
        app.tap(KeyCode::Enter);
        app.frames(30);
    };
    while !game(&app).is_over() {
        drop(&mut app);
    }
    (0..8).for_each(|_| drop(&mut app));
    assert!(app.session().result().is_some());
    app.frames(30);
    drop(&mut app);
    assert_ne!(app.session().run.id, run, "after a lull, Enter plays again");
}

#[test]
fn a_continued_game_waits_a_moment_or_for_a_key() {
    let sandbox = Sandbox::default();
    let mut app = start(&sandbox, &[]);
    app.tap(KeyCode::ArrowLeft);
    let go_on: [fn(&mut Harness); 2] = [|app| app.frames(40), |app| app.tap(KeyCode::ArrowLeft)];
    for go_on in go_on {
        let ticks = app.session().run.ticks;
        app.request(Request::Leave);
        app.request(Request::Play("sixball"));
        app.frames(60);
        assert_eq!(app.session().run.ticks, ticks);
        go_on(&mut app);
        assert!(app.session().run.ticks > ticks);
    }
}

#[test]
fn the_launcher_plays_the_puzzle_after_the_one_that_was_solved() {
    use masume_shell::flow::Request;
    let sandbox = Sandbox::default();
    let mut app = start(&sandbox, &[("mode", "puzzles")]);
    finish(&mut app);
    [Request::Leave, Request::Play("sixball")].into_iter().for_each(|request| app.request(request));
    assert_eq!(app.session().run.options.get("puzzle"), "02");
}
