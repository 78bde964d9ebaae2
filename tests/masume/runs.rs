//! Saves, records, ranking and dailies, as a player meets them.

use bevy::prelude::*;
use masume_shell::{
    Config,
    flow::{Dialog, Request},
    game::{Session, Unranked, daily_seed},
    records::Records,
    settings::Settings,
    store::Store,
    testing::{Harness, Sandbox},
};

use crate::{await_turn, finish, in_reversi, launch, play_a_move, reversi};

fn records(sandbox: &Sandbox) -> Records {
    Records::load(&mut Store::at(sandbox.data()))
}

#[test]
fn a_game_is_saved_after_each_turn_with_no_pause_or_exit() {
    let sandbox = Sandbox::default();
    let mut killed = in_reversi(&sandbox);
    play_a_move(&mut killed);
    killed.settle();
    let mut app = launch(&sandbox);
    app.tap(KeyCode::Digit4);
    assert_eq!((reversi(&app), app.dialog()), (reversi(&killed), None));
}

#[test]
fn a_game_is_saved_on_exit_in_the_middle_of_a_computers_move() {
    let sandbox = Sandbox::default();
    let mut first = launch(&sandbox);
    first.request(Request::Play("reversi"));
    first.frames(40);
    first.request(Request::Quit);
    let mut app = launch(&sandbox);
    app.world_mut().write_message_batch([Request::Play("reversi"), Request::Open(Dialog::Pause)]);
    app.frames(2);
    assert_eq!(reversi(&app), reversi(&first));
}

#[test]
fn new_games_by_mistake_can_be_undone_even_after_quitting() {
    let sandbox = Sandbox::default();
    let mut app = in_reversi(&sandbox);
    play_a_move(&mut app);
    let played = reversi(&app).clone();
    app.request(Request::Restart);
    app.request(Request::Restart);
    app.tap(KeyCode::Backspace);
    assert_eq!(reversi(&app), &played);

    for mistake in [Request::Restart, Request::Daily("reversi"), Request::New("reversi", None), Request::Quit] {
        app.request(mistake);
    }
    let mut app = launch(&sandbox);
    app.tap(KeyCode::Digit4);
    app.tap(KeyCode::Escape);
    app.click_widget("menu-previous");
    assert_eq!(reversi(&app), &played);
}

/// The ids of the games that were set aside, latest first. Each is dropped in turn, as if it had been finished.
fn games_set_aside(app: &mut Harness) -> Vec<u64> {
    let go_back = || {
        app.session().has_previous.then(|| {
            app.world_mut().resource_mut::<Session>().run.mark_as_spent();
            app.request(Request::Previous("reversi"));
            app.session().run.id
        })
    };
    std::iter::from_fn(go_back).take(10).collect()
}

/// Sets aside a game on each stage, after so many ticks. Gives the indices of those that are kept, latest first.
fn kept_of(games: &[(&str, u64)]) -> Vec<usize> {
    let sandbox = Sandbox::default();
    let (mut app, mut runs) = (in_reversi(&sandbox), Vec::new());
    for &(stage, ticks) in games {
        let mut options = masume_shell::game::Options::default();
        options.set("stage", stage);
        app.request(Request::StartOnce("reversi", options));
        await_turn(&mut app);
        play_a_move(&mut app);
        app.world_mut().resource_mut::<Session>().run.ticks = ticks;
        runs.push(app.session().run.id);
    }
    [Request::Restart, Request::Quit].into_iter().for_each(|request| app.request(request));
    let mut app = launch(&sandbox);
    app.request(Request::Play("reversi"));
    games_set_aside(&mut app).iter().map(|id| runs.iter().position(|run| run == id).unwrap()).collect()
}

#[test]
fn the_four_latest_unfinished_games_are_kept() {
    assert_eq!(kept_of(&[("moon", 900), ("classic", 0), ("moon", 0), ("classic", 0), ("bridges", 0)]), [4, 3, 2, 1]);
}

#[test]
fn retries_push_out_the_shortest_try_and_not_other_games() {
    let tries = [100, 900, 300, 200, 0].map(|ticks| ("moon", ticks));
    assert_eq!(kept_of(&[&[("classic", 0), ("bridges", 0)][..], &tries].concat()), [6, 3, 1, 0]);
}

#[test]
fn any_earlier_game_can_be_chosen_and_none_is_lost_by_that() {
    let sandbox = Sandbox::default();
    let (mut app, mut runs) = (in_reversi(&sandbox), Vec::new());
    for _ in 0..5 {
        app.request(Request::PlayAgain);
        crate::await_turn(&mut app);
        play_a_move(&mut app);
        runs.push(app.session().run.id);
    }
    for oldest in runs {
        app.tap(KeyCode::Escape);
        ["menu-earlier", "earlier/3"].into_iter().for_each(|widget| app.click_widget(widget));
        assert_eq!((app.session().run.id, app.dialog()), (oldest, None));
    }
}

#[test]
fn the_launcher_leads_to_earlier_games_once_there_is_none_to_continue() {
    let sandbox = Sandbox::default();
    let mut app = in_reversi(&sandbox);
    play_a_move(&mut app);
    let earlier = app.session().run.id;
    app.request(Request::PlayAgain);
    app.request(Request::Leave);
    assert!(!app.has_widget("reversi/earlier"), "Continue and then the pause menu lead there");

    app.request(Request::Play("reversi"));
    finish(&mut app);
    app.request(Request::Leave);
    assert!(!app.has_widget("maze/earlier"));
    ["reversi/earlier", "earlier/0"].into_iter().for_each(|widget| app.click_widget(widget));
    assert_eq!((app.session().run.id, app.dialog()), (earlier, None));
}

#[test]
fn two_windows_on_one_game_keep_both_and_say_so() {
    let sandbox = Sandbox::default();
    let mut first = in_reversi(&sandbox);
    play_a_move(&mut first);
    first.settle();
    let mut second = launch(&sandbox);
    second.request(Request::Play("reversi"));
    play_a_move(&mut second);
    play_a_move(&mut second);
    second.settle();
    play_a_move(&mut first);
    first.settle();
    assert!(first.notices()[0].contains("another window"));

    let mut third = launch(&sandbox);
    third.request(Request::Play("reversi"));
    assert_eq!(reversi(&third), reversi(&first));
    third.request(Request::Previous("reversi"));
    assert_eq!(reversi(&third), reversi(&second));
    assert_eq!(games_set_aside(&mut third).len(), 1);
}

#[test]
fn two_windows_keep_each_others_settings() {
    let sandbox = Sandbox::default();
    let (mut first, mut second) = (launch(&sandbox), launch(&sandbox));
    first.world_mut().resource_mut::<Settings>().muted = true;
    first.settle();
    second.world_mut().resource_mut::<Settings>().reduced_motion = true;
    second.settle();
    let third = launch(&sandbox);
    assert!(third.get::<Settings>().muted && third.get::<Settings>().reduced_motion);
}

#[test]
fn a_result_is_recorded_once_with_the_typed_name() {
    let sandbox = Sandbox::default();
    let mut app = in_reversi(&sandbox);
    finish(&mut app);
    let score = app.session().result().unwrap().outcome.score;
    app.click_widget("result-name");
    for (key, typed) in [(KeyCode::KeyZ, "Z"), (KeyCode::Space, " "), (KeyCode::BracketLeft, "{"), (KeyCode::KeyE, "é")]
    {
        app.tap_typing(key, typed);
    }
    assert!(app.session().result().is_some(), "typing z is no undo");
    app.tap(KeyCode::Enter);
    app.tap(KeyCode::KeyZ);
    assert!(app.session().result().is_none());
    app.tap(KeyCode::KeyY);
    app.settle();

    let records = records(&sandbox);
    let table = &records.0["reversi"]["moon/cavalry"];
    assert_eq!(
        (table.played, table.best.len(), table.best[0].name.as_str(), table.best[0].score),
        (1, 1, "Z {é", score)
    );
}

#[test]
fn aids_unrank_a_run_for_good() {
    for (key, reason) in
        [(KeyCode::KeyZ, Unranked::Undo), (KeyCode::F4, Unranked::Overlay), (KeyCode::F6, Unranked::Freeze)]
    {
        let sandbox = Sandbox::default();
        let mut app = in_reversi(&sandbox);
        app.tap(KeyCode::KeyZ);
        app.tap(KeyCode::F3);
        app.click_widget("reversi-layer-coordinates");
        app.click_widget("reversi-layer-coordinates");
        assert_eq!(app.session().run.unranked, None, "a refused undo and a harmless layer do not count");
        play_a_move(&mut app);
        app.tap(key);
        app.request(Request::Leave);
        app.request(Request::Play("reversi"));
        finish(&mut app);
        assert_eq!((app.session().run.unranked, app.session().result().unwrap().rank), (Some(reason), None));
        assert_eq!(records(&sandbox), Records::default());

        app.click_widget("result-again");
        assert_eq!(app.session().run.unranked, None);
    }
}

#[test]
fn the_daily_is_the_same_whatever_the_options_and_overrides() {
    let (plain, modded) = (Sandbox::default(), Sandbox::default());
    modded.save_asset("reversi/personalities.toml", "cavalry.weights.table = 0");
    let [mut first, mut second] = [launch(&plain), launch(&modded)];
    second.world_mut().resource_mut::<Settings>().game_mut("reversi").options.set("stage", "classic");
    for app in [&mut first, &mut second] {
        app.request(Request::Daily("reversi"));
        await_turn(app);
        let run = &app.session().run;
        assert_eq!((run.seed, run.unranked), (daily_seed("reversi", run.daily.unwrap()), None));
    }
    // Midnight may fall between the two.
    if first.session().run.daily == second.session().run.daily {
        assert_eq!(reversi(&first), reversi(&second));
    }
    finish(&mut first);
    assert_eq!(records(&plain).0["reversi"].keys().collect::<Vec<_>>(), ["daily"]);
    assert_eq!(daily_seed("reversi", jiff::civil::date(2027, 1, 2)), 1_935_788_572);
}

#[test]
fn a_demo_stores_nothing_and_plays_on() {
    let sandbox = Sandbox::default();
    let config = Config { demo: true, opening: Some(Request::New("reversi", Some(1))), ..sandbox.config() };
    let mut app = Harness::new(config, masume::plugin);
    app.set_frame_length(masume_shell::clock::TICK * 6);
    app.until("a second game", |app| app.session().run.seed != 1);
    app.request(Request::Quit);
    assert!(!sandbox.data().exists());
}
