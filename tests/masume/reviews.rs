//! Reversi's Master, hints, matches, reviews, transcripts and stage editor, with injected input.

use bevy::prelude::*;
use masume_grid::Pos;
use masume_reversi::{
    play::{Geometry, Thoughts},
    rules::{Occupant, Phase, Player, Reversi, Strength},
};
use masume_shell::{
    flow::{Dialog, Pasted, Request},
    game::Unranked,
    settings::Settings,
    testing::{Harness, Sandbox},
    text::Translator,
};

use crate::{await_turn, finish, in_reversi, play_a_move, reversi, start};

fn against_master(sandbox: &Sandbox) -> Harness {
    start(sandbox, "reversi", &[("stage", "classic"), ("seat-1-of-2", "master")])
}

/// The program in the stage editor, and the unfinished game that was left for it.
fn in_the_editor_after_a_move(sandbox: &Sandbox) -> (Harness, Reversi) {
    let mut app = in_reversi(sandbox);
    play_a_move(&mut app);
    let (own, mut options) = (reversi(&app).clone(), masume_shell::game::Options::default());
    options.set("mode", "editor");
    app.request(Request::Start("reversi", options));
    (app, own)
}

fn paste(app: &mut Harness, text: &str) {
    app.world_mut().write_message(Pasted(text.to_owned()));
    app.frames(5);
}

#[test]
fn master_plays_the_move_of_its_search_and_that_is_no_move_of_the_persons() {
    let sandbox = Sandbox::default();
    let mut app = against_master(&sandbox);
    let mut search = reversi(&app).search(*reversi(&app).position());
    search.work(Strength::Master.effort());
    await_turn(&mut app);
    assert_eq!(reversi(&app).last_move().map(|(_, square)| square), search.report().best);
    assert!(!app.session().run.is_played && app.session().run.unranked.is_none());
}

#[test]
fn master_stops_at_an_undo_and_on_leaving() {
    let sandbox = Sandbox::default();
    let mut app = against_master(&sandbox);
    await_turn(&mut app);
    for leaves in [false, true] {
        app.tap(KeyCode::KeyN);
        app.tap(KeyCode::Space);
        app.until("Master to begin", |app| app.get::<Thoughts>().of_turn().is_some());
        if leaves {
            app.request(Request::Leave);
        } else {
            app.tap_typing(KeyCode::KeyZ, "z");
        }
        assert!(app.get::<Thoughts>().of_turn().is_none() && !app.get::<Thoughts>().is_busy());
    }
}

#[test]
fn a_hint_names_a_legal_square_and_unranks() {
    let sandbox = Sandbox::default();
    let mut app = in_reversi(&sandbox);
    app.click_widget("reversi-hint");
    app.until("the hint", |app| app.get::<Thoughts>().of_turn().is_some_and(|findings| findings.is_final));
    let best = app.get::<Thoughts>().of_turn().unwrap().report.best.unwrap();
    assert!(reversi(&app).position().legal_moves().contains(best));
    assert_eq!(app.session().run.unranked, Some(Unranked::Hint));
}

#[test]
fn the_bonus_is_on_by_default_only_between_people() {
    for (first_seat, is_on) in [("sprint", false), ("person", true)] {
        let sandbox = Sandbox::default();
        let app = start(&sandbox, "reversi", &[("seat-1-of-4", first_seat)]);
        assert_eq!(reversi(&app).bonus().of(Player::One) > 0, is_on);
    }
}

#[test]
fn a_match_ends_after_its_last_round_with_a_record() {
    let sandbox = Sandbox::default();
    let mut app = start(&sandbox, "reversi", &[("mode", "match"), ("stage", "pocket")]);
    finish(&mut app);
    assert_eq!((reversi(&app).round(), app.session().result().unwrap().rank), (Some((4, 4)), Some(1)));
    assert_eq!(reversi(&app).seat(Player::One).occupant(), Occupant::Person);
    assert_eq!(app.get::<Translator>().failed(), default());
}

#[test]
fn a_finished_game_is_analysed_and_keeps_its_rank() {
    let sandbox = Sandbox::default();
    let mut app = start(&sandbox, "reversi", &[("stage", "pocket")]);
    finish(&mut app);
    app.settle();
    app.click_widget("result/reversi-review");
    app.until("the analysis", |app| {
        reversi(app).history().iter().all(|(position, _)| app.get::<Thoughts>().of(position).is_some())
    });
    let last = reversi(&app).history().len();
    [KeyCode::ArrowUp, KeyCode::ArrowLeft].into_iter().for_each(|key| app.tap(key));
    assert_eq!((reversi(&app).review().unwrap().shown, app.session().result()), (last - 5, None));

    app.click_widget("reversi-review");
    app.frames(2);
    assert_eq!((app.session().result().unwrap().rank, app.session().run.unranked), (Some(1), None));

    let finished = reversi(&app).clone();
    [Request::PlayAgain, Request::Previous("reversi")].into_iter().for_each(|request| app.request(request));
    app.until("the result", |app| app.session().result().is_some());
    assert_eq!((reversi(&app), app.session().result().unwrap().rank), (&finished, Some(1)));
    assert_eq!(app.get::<Translator>().failed(), default());
}

#[test]
fn looking_back_is_free_but_playing_on_from_there_unranks() {
    let sandbox = Sandbox::default();
    let mut app = in_reversi(&sandbox);
    play_a_move(&mut app);
    app.click_widget("reversi-review");
    app.tap(KeyCode::ArrowUp);
    assert_eq!(app.session().run.unranked, None);
    app.click_widget("reversi-play-on");
    assert_eq!((reversi(&app).history().len(), reversi(&app).phase()), (3, Phase::Person));
    assert_eq!(app.session().run.unranked, Some(Unranked::Undo));
}

#[test]
fn a_pasted_game_opens_in_review_and_the_game_in_play_is_kept() {
    let sandbox = Sandbox::default();
    let mut app = in_reversi(&sandbox);
    play_a_move(&mut app);
    let own = reversi(&app).clone();
    for (text, cause) in
        [("mars: a1", "no stage"), ("f5d6a1", "move 3, a1"), ("what?", "not a square"), ("", "no moves")]
    {
        paste(&mut app, text);
        assert!(app.notices().last().unwrap().contains(cause) && *reversi(&app) == own, "{:?}", app.notices());
    }
    paste(&mut app, "pocket+bonus:");
    assert!(reversi(&app).bonus().of(Player::One) > 0);
    paste(&mut app, "F5D6C3D3C4");
    app.frames(30);
    assert_eq!((reversi(&app).seats().len(), reversi(&app).review().map(|review| review.shown)), (2, Some(5)));
    assert_eq!(app.session().run.unranked, Some(Unranked::Imported));
    assert_eq!(app.notices(), ["The pasted game is on the board. Moves: 5."]);
    app.tap(KeyCode::F1);
    assert_eq!((app.dialog(), app.get::<Translator>().failed()), (Some(Dialog::Help), default()));
    app.request(Request::Close);
    app.request(Request::Previous("reversi"));
    assert_eq!(*reversi(&app), own);
}

#[test]
fn undoing_a_paste_leaves_the_previous_game_and_the_options_as_they_were() {
    let sandbox = Sandbox::default();
    let mut app = in_reversi(&sandbox);
    play_a_move(&mut app);
    let first = app.session().run.id;
    app.request(Request::PlayAgain);
    await_turn(&mut app);
    play_a_move(&mut app);
    let before = (app.session().run.id, None, app.get::<Settings>().options_of("reversi"));

    paste(&mut app, "f5d6c3");
    app.request(Request::Previous("reversi"));
    assert_eq!((app.session().run.id, app.session().unranked(), app.get::<Settings>().options_of("reversi")), before);
    app.request(Request::Previous("reversi"));
    assert_eq!(app.session().run.id, first);
}

#[test]
fn pasting_an_unfinished_game_is_a_hint_in_it_even_once_it_is_set_aside() {
    for later_games in 0..3 {
        let sandbox = Sandbox::default();
        let mut app = in_reversi(&sandbox);
        play_a_move(&mut app);
        play_a_move(&mut app);
        let (own, transcript) = (app.session().run.id, reversi(&app).transcript(None).to_string());
        for _ in 0..later_games {
            let mut options = masume_shell::game::Options::default();
            options.set("stage", "pocket");
            app.request(Request::Start("reversi", options));
            await_turn(&mut app);
            play_a_move(&mut app);
        }
        paste(&mut app, &transcript);
        for _ in 0..later_games {
            app.request(Request::Previous("reversi"));
            assert_eq!(app.session().unranked(), None, "another game keeps its rank");
            finish(&mut app);
        }
        app.request(Request::Previous("reversi"));
        assert_eq!((app.session().run.id, app.session().unranked()), (own, Some(Unranked::Hint)));
    }
}

#[test]
fn a_stage_from_the_editor_is_played_and_is_there_at_the_next_start() {
    let sandbox = Sandbox::default();
    let mut app = start(&sandbox, "reversi", &[("mode", "editor")]);
    app.tap(KeyCode::Enter);
    app.settle();
    app.click(app.on_board(Geometry::of(reversi(&app).position()).centre_of(Pos::new(0, 1))));
    let drawn = *reversi(&app).position();
    assert_eq!(drawn.squares().len(), 96);
    app.click_widget("reversi-save-and-play");
    app.frames(3);
    assert_eq!((reversi(&app).editor(), reversi(&app).stage().start()), (None, drawn));
    assert!(reversi(&app).stage().bonus().of(Player::One) > 0, "the first seat is made up to");
    assert_eq!(app.get::<Translator>().failed(), default());
    app.settle();

    let again = start(&sandbox, "reversi", &[("mode", "single"), ("stage", "mine-001")]);
    assert_eq!(reversi(&again).stage().start(), drawn);
}

#[test]
fn the_editor_goes_through_every_stage_and_saving_keeps_the_unfinished_game() {
    let sandbox = Sandbox::default();
    let (mut app, own) = in_the_editor_after_a_move(&sandbox);
    (0..12).for_each(|_| app.click_widget("reversi-open"));
    app.click_widget("reversi-save-and-play");
    app.request(Request::Previous("reversi"));
    assert_eq!(*reversi(&app), own);
}

#[test]
fn a_round_ends_with_standings_that_a_hasty_press_cannot_skip() {
    let sandbox = Sandbox::default();
    let mut app = start(&sandbox, "reversi", &[("mode", "match"), ("stage", "pocket")]);
    app.set_frame_length(masume_shell::clock::TICK * 6);
    await_turn(&mut app);
    while reversi(&app).phase() != Phase::Over {
        app.tap(KeyCode::Enter);
        await_turn(&mut app);
    }
    app.set_frame_length(masume_shell::clock::TICK);
    app.tap(KeyCode::Enter);
    assert_eq!(reversi(&app).round(), Some((1, 4)));

    app.until("the standings", |app| app.has_widget("reversi-begin-round"));
    ["interval/review", "reversi-back"].into_iter().for_each(|widget| app.click_widget(widget));
    let promised = reversi(&app).next_seat_of(reversi(&app).people().next().unwrap());
    app.click_widget("reversi-begin-round");
    assert_eq!((reversi(&app).round(), reversi(&app).people().next()), (Some((2, 4)), Some(promised)));
    assert_eq!((app.session().run.unranked, app.get::<Translator>().failed()), (None, default()));
}

#[test]
fn trying_a_stage_again_and_again_keeps_the_unfinished_game() {
    let sandbox = Sandbox::default();
    let (mut app, own) = in_the_editor_after_a_move(&sandbox);
    for _ in 0..2 {
        app.click_widget("reversi-open");
        let drawn = *reversi(&app).position();
        app.tap(KeyCode::KeyQ);
        for way_out in ["menu-restart", "menu-editor"] {
            await_turn(&mut app);
            play_a_move(&mut app);
            app.tap(KeyCode::Escape);
            app.click_widget(way_out);
        }
        assert_eq!(reversi(&app).editor().map(|editor| *editor.draft()), Some(drawn));
    }
    app.request(Request::Previous("reversi"));
    assert_eq!(*reversi(&app), own);
}
