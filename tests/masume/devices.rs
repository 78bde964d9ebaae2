//! Each device alone gets from the launcher to a result, and input goes where it was meant to.

use bevy::{
    input::{
        ButtonState,
        gamepad::{RawGamepadAxisChangedEvent, RawGamepadEvent},
    },
    prelude::*,
};
use masume_reversi::rules::Phase;
use masume_shell::{
    clock::TICK,
    flow::{Dialog, Request, Screen},
    input::{Binding, Held, Keymap, controls},
    overlay::Overlays,
    testing::{Harness, Sandbox},
    ui::Focus,
};

use crate::{await_turn, discs_on_board, good_square, in_reversi, launch, play_a_move, reversi};

/// Plays from the launcher to the result and back, with `press` for widgets and `play` for moves.
fn play_through(press: impl Fn(&mut Harness, &str), play: impl Fn(&mut Harness)) {
    let sandbox = Sandbox::default();
    let mut app = launch(&sandbox);
    app.set_frame_length(TICK * 6);
    press(&mut app, "reversi/play");
    assert_eq!((app.screen(), app.dialog()), (Screen::Game("reversi"), Some(Dialog::Help)));
    press(&mut app, "help-close");
    await_turn(&mut app);
    while reversi(&app).phase() != Phase::Over {
        let before = discs_on_board(&app);
        play(&mut app);
        assert!(discs_on_board(&app) > before, "the move was made");
        await_turn(&mut app);
    }
    app.until("the result", |app| app.has_widget("result-again"));
    assert_eq!(app.session().result().unwrap().rank, Some(1));
    press(&mut app, "result-menu");
    assert_eq!(app.screen(), Screen::Launcher);
}

/// Walks the focus to the widget `id`, which is in the first row or the first column. `step` takes whether to go down.
fn walk_to(app: &mut Harness, id: &str, step: impl Fn(&mut Harness, bool)) {
    for steps in 0..30 {
        if app.get::<Focus>().current() == Some(id) {
            return;
        }
        step(app, steps >= 5);
    }
    panic!("the focus never reached `{id}`");
}

#[test]
fn keys_alone_play_a_whole_game() {
    let press = |app: &mut Harness, id: &str| {
        walk_to(app, id, |app, is_down| app.tap(if is_down { KeyCode::ArrowDown } else { KeyCode::ArrowRight }));
        app.tap(KeyCode::Enter);
    };
    play_through(press, |app| {
        [KeyCode::ArrowLeft, KeyCode::KeyN, KeyCode::Space].into_iter().for_each(|key| app.tap(key));
    });
}

#[test]
fn the_mouse_alone_plays_a_whole_game() {
    play_through(Harness::click_widget, |app| app.click(good_square(app)));
}

#[test]
fn touch_alone_plays_a_whole_game() {
    let press = |app: &mut Harness, id: &str| {
        let position = app.widget(id);
        app.touch(position);
    };
    play_through(press, |app| app.touch(good_square(app)));
}

#[test]
fn a_pad_alone_plays_a_whole_game() {
    let press = |app: &mut Harness, id: &str| {
        walk_to(app, id, |app, is_down| {
            app.tap_pad(if is_down { GamepadButton::DPadDown } else { GamepadButton::DPadRight });
        });
        app.tap_pad(GamepadButton::South);
    };
    play_through(press, |app| {
        [GamepadButton::West, GamepadButton::South].into_iter().for_each(|button| app.tap_pad(button));
    });
}

#[test]
fn the_stick_moves_through_menus_and_repeats() {
    let sandbox = Sandbox::default();
    let mut app = launch(&sandbox);
    let pad = app.pad();
    app.world_mut().write_message(RawGamepadEvent::Axis(RawGamepadAxisChangedEvent::new(
        pad,
        GamepadAxis::LeftStickY,
        -1.0,
    )));
    app.frames(3);
    assert_eq!(app.get::<Focus>().current(), Some("polyomino/setup"));
    app.until("the focus to move on", |app| app.get::<Focus>().current() != Some("polyomino/setup"));
}

#[test]
fn taps_within_one_frame_all_count_in_order() {
    let sandbox = Sandbox::default();
    let mut app = launch(&sandbox);
    for key in
        [KeyCode::Digit4, KeyCode::Enter, KeyCode::Escape, KeyCode::ArrowDown, KeyCode::ArrowRight, KeyCode::Enter]
    {
        app.send_key(key, "", ButtonState::Pressed);
        app.send_key(key, "", ButtonState::Released);
    }
    app.frames(10);
    assert_eq!((app.screen(), app.dialog()), (Screen::Game("reversi"), Some(Dialog::Setup("reversi"))));
}

#[test]
fn a_move_made_during_an_animation_is_not_dropped() {
    let sandbox = Sandbox::default();
    let mut app = in_reversi(&sandbox);
    app.click(good_square(&app));
    app.until("the person's turn", |app| reversi(app).phase() == Phase::Person);
    let before = discs_on_board(&app);
    app.click(good_square(&app));
    assert_eq!(discs_on_board(&app), before + 1);
}

#[test]
fn a_drag_belongs_to_where_it_began() {
    let sandbox = Sandbox::default();
    let mut app = in_reversi(&sandbox);
    app.tap(KeyCode::F3);
    app.frames(40);
    let before = discs_on_board(&app);
    app.move_mouse(Vec2::new(1200.0, 690.0));
    app.set_mouse(ButtonState::Pressed);
    app.move_mouse(good_square(&app));
    app.set_mouse(ButtonState::Released);
    assert_eq!(discs_on_board(&app), before, "a press on the debug panel plays nothing");

    app.tap(KeyCode::Escape);
    app.click(good_square(&app) * Vec2::new(0.5, 1.0));
    assert_eq!(discs_on_board(&app), before, "nor does a click behind a dialog");
}

#[test]
fn losing_focus_releases_keys_and_cancels_a_press() {
    let sandbox = Sandbox::default();
    let mut app = in_reversi(&sandbox);
    let before = discs_on_board(&app);
    app.send_key(KeyCode::KeyF, "f", ButtonState::Pressed);
    app.move_mouse(good_square(&app));
    app.set_mouse(ButtonState::Pressed);
    assert!(app.get::<Held>().contains(controls::HURRY));

    app.edit_window(|window| window.focused = false);
    app.set_mouse(ButtonState::Released);
    assert!(!app.get::<Held>().contains(controls::HURRY));
    assert_eq!(discs_on_board(&app), before);
}

#[test]
fn holding_the_key_or_its_button_fast_forwards() {
    let sandbox = Sandbox::default();
    let mut app = in_reversi(&sandbox);
    let ticks_in_five_frames = |app: &mut Harness| {
        let before = app.session().run.ticks;
        app.frames(5);
        app.session().run.ticks - before
    };
    let button = app.widget(controls::HURRY.id);
    app.click(good_square(&app));
    assert_eq!(ticks_in_five_frames(&mut app), 5);
    app.send_key(KeyCode::KeyF, "f", ButtonState::Pressed);
    assert_eq!(ticks_in_five_frames(&mut app), 30);
    app.send_key(KeyCode::KeyF, "F", ButtonState::Released);
    assert_eq!(ticks_in_five_frames(&mut app), 5);
    app.move_mouse(button);
    app.set_mouse(ButtonState::Pressed);
    assert_eq!(ticks_in_five_frames(&mut app), 30);
}

#[test]
fn a_key_meant_for_the_desktop_presses_nothing() {
    let sandbox = Sandbox::default();
    let mut app = in_reversi(&sandbox);
    app.send_key(KeyCode::AltLeft, "", ButtonState::Pressed);
    app.tap(KeyCode::F4);
    assert_eq!(app.session().run.unranked, None);
}

#[test]
fn hints_follow_the_device_and_the_layout() {
    let sandbox = Sandbox::default();
    let mut app = in_reversi(&sandbox);
    let hint = |app: &Harness| app.get::<Keymap>().hint(controls::PAUSE);
    assert_eq!(hint(&app).as_deref(), Some("Esc"));
    app.tap_pad(GamepadButton::North);
    assert_eq!(hint(&app).as_deref(), Some("Start"));
    app.touch(Vec2::ONE);
    assert_eq!(hint(&app), None);

    // On a French keyboard, the key in the place of A types q.
    app.tap_typing(KeyCode::KeyA, "q");
    assert_eq!(app.get::<Keymap>().label(Binding::Key(KeyCode::KeyA)), "Q");
    // Undo is on the letter z, which a German keyboard has in the place of Y, and a Russian one does not type at all.
    for (key, typed) in [(KeyCode::KeyY, "z"), (KeyCode::KeyZ, "я")] {
        let before = discs_on_board(&app);
        play_a_move(&mut app);
        app.tap_typing(key, typed);
        assert_eq!(discs_on_board(&app), before, "{typed}");
    }
}

#[test]
fn a_rebound_key_works_shows_its_conflict_and_is_remembered() {
    let sandbox = Sandbox::default();
    let mut app = in_reversi(&sandbox);
    let before = discs_on_board(&app);
    play_a_move(&mut app);
    app.request(Request::Open(Dialog::Controls));
    app.click_widget("reversi-undo/0");
    app.tap(KeyCode::F3);
    assert!(!app.get::<Overlays>().panel, "a key that is being bound does nothing else");
    let undo = *app.session().descriptor.controls.iter().find(|control| control.id == "reversi-undo").unwrap();
    assert_eq!(
        app.get::<Keymap>().conflicts(undo, Binding::Key(KeyCode::F3), &controls::GENERAL),
        [controls::DEBUG_PANEL]
    );

    app.click_widget("reversi-undo/0");
    app.tap(KeyCode::KeyU);
    app.settle();
    let mut app = launch(&sandbox);
    app.request(Request::Play("reversi"));
    app.tap(KeyCode::KeyZ);
    assert!(discs_on_board(&app) > before);
    app.tap(KeyCode::KeyU);
    assert_eq!(discs_on_board(&app), before);
}
