//! The window, the settings and the rest of what surrounds a game.

use bevy::{prelude::*, window::WindowMode};
use masume_reversi::{play::Geometry, rules::Phase};
use masume_shell::{
    assets::Content,
    draw::{PlayArea, SceneCamera},
    flow::{Dialog, Request, Screen},
    look::Look,
    rest::Rest,
    settings::Settings,
    testing::Sandbox,
    text::Translator,
    theme::{Suit, THEME, contrast},
    ui::Layout,
};

use crate::{discs_on_board, good_square, in_reversi, launch, play_a_move, reversi};

#[test]
fn the_board_fits_its_area_and_takes_clicks_at_any_size_and_scale() {
    let sandbox = Sandbox::default();
    let mut app = in_reversi(&sandbox);
    app.tap(KeyCode::F3);
    for (width, height, scale_factor) in
        [(640, 480, 1.0), (3840, 2160, 1.0), (2560, 1440, 2.0), (600, 1100, 1.0), (0, 0, 1.0), (1280, 720, 1.0)]
    {
        app.edit_window(|window| {
            window.resolution.set_scale_factor(scale_factor);
            window.resolution.set_physical_resolution(width, height);
        });
        app.frames(40);
        let corner = Geometry::of(reversi(&app).position()).outer_extent() / 2.0;
        assert!(
            [corner, -corner].iter().all(|&corner| app.get::<PlayArea>().contains(app.on_board(corner))),
            "{width}×{height}"
        );
        let before = discs_on_board(&app);
        play_a_move(&mut app);
        assert!(discs_on_board(&app) > before, "{width}×{height}");
    }
}

#[test]
fn a_3d_camera_is_kept_to_the_play_area() {
    let sandbox = Sandbox::default();
    let mut app = in_reversi(&sandbox);
    let camera = app.world_mut().spawn(SceneCamera::default()).id();
    app.tap(KeyCode::F3);
    app.frames(40);
    let viewport = app.world().get::<Camera>(camera).unwrap().viewport.clone().unwrap();
    assert_eq!((viewport.physical_position, viewport.physical_size), (UVec2::ZERO, UVec2::new(1010, 666)));
}

#[test]
fn it_rests_while_waiting_and_not_while_a_computer_moves() {
    let sandbox = Sandbox::default();
    let mut app = launch(&sandbox);
    app.settle();
    let mut app = in_reversi(&sandbox);
    app.settle();
    app.click(good_square(&app));
    app.edit_window(|window| window.focused = false);
    while reversi(&app).phase() != Phase::Person {
        assert!(!app.get::<Rest>().is_resting());
        app.update();
    }
    app.settle();
}

#[test]
fn settings_apply_at_once_and_are_remembered() {
    let sandbox = Sandbox::default();
    let mut app = launch(&sandbox);
    let red = app.get::<Look>().colour_of(Suit::Red);
    app.click_widget("menu-settings");
    for id in [
        "settings-language",
        "settings-mute",
        "control-full-screen",
        "settings-motion",
        "settings-colours",
        "settings-quality",
    ] {
        let position = app.widget(id);
        app.click(position + Vec2::X * 200.0);
    }
    app.move_mouse(Vec2::ZERO);
    (0..3).for_each(|_| app.tap(KeyCode::ArrowUp));
    app.tap(KeyCode::ArrowRight);
    app.settle();

    let config = masume_shell::Config { language: None, ..sandbox.config() };
    for mut app in [app, masume_shell::testing::Harness::new(config, masume::plugin)] {
        assert_eq!(app.get::<Translator>().say(&"menu-quit".into()), "終了");
        assert_eq!(app.get::<Settings>().gain(), 0.0);
        assert!(app.get::<Look>().reduced_motion && app.get::<Look>().low_quality);
        assert_ne!(app.get::<Look>().colour_of(Suit::Red), red);
        assert_eq!(app.get::<Layout>().zoom, 1.15);
        app.edit_window(|window| assert_ne!(window.mode, WindowMode::Windowed));
    }
}

#[test]
fn options_are_remembered_and_a_lone_person_moves_last() {
    let sandbox = Sandbox::default();
    let mut app = launch(&sandbox);
    app.click_widget("reversi/setup");
    assert_eq!(app.dialog(), Some(Dialog::Setup("reversi")));
    [KeyCode::ArrowDown, KeyCode::ArrowDown, KeyCode::ArrowLeft, KeyCode::ArrowLeft]
        .into_iter()
        .for_each(|key| app.tap(key));
    app.click_widget("setup-start");
    app.settle();

    let mut app = launch(&sandbox);
    app.request(Request::New("reversi", None));
    assert_eq!(reversi(&app).position().size().width, 8);
    assert_eq!(reversi(&app).people().map(masume_reversi::rules::Player::number).collect::<Vec<_>>(), [2]);
}

#[test]
fn only_a_games_own_number_starts_it() {
    let sandbox = Sandbox::default();
    for (number, key) in
        (1..).zip([KeyCode::Digit1, KeyCode::Digit2, KeyCode::Digit3, KeyCode::Digit4, KeyCode::Digit5])
    {
        let mut app = launch(&sandbox);
        app.tap(key);
        let listed = masume::games::GAMES.iter().find(|game| game.key == number);
        assert_eq!(app.screen(), listed.map_or(Screen::Launcher, |game| game.entry.descriptor.screen()));
    }
    assert_eq!(masume::games::Listing::find("reversi").unwrap().key, 4);
}

#[test]
fn the_built_in_theme_has_readable_text() {
    let sandbox = Sandbox::default();
    let app = launch(&sandbox);
    let theme = app.get::<Content>().builtin().get(THEME);
    let accents = masume::games::GAMES.iter().map(|game| theme.accent_of(game.entry.descriptor.id));
    for ink in [theme.text, theme.muted, theme.danger, theme.accent].into_iter().chain(accents) {
        for ground in [theme.background, theme.surface, theme.raised] {
            assert!(contrast(ink, ground) >= 4.5, "{ink:?} on {ground:?}");
        }
    }
}

#[test]
fn the_wheel_scrolls_a_dialog_that_does_not_fit() {
    let sandbox = Sandbox::default();
    let mut app = crate::start(&sandbox, "sixball", &[]);
    app.request(Request::Open(Dialog::Controls));
    app.frames(20);
    let (row, before) = (app.widget("sixball-left/0"), app.widget("controls-reset"));
    app.move_mouse(row);
    app.scroll_down(3.0);
    assert!(app.widget("controls-reset").y < before.y - 30.0);
}

#[test]
fn the_launcher_comes_back_with_the_focus_on_the_game_just_left() {
    let sandbox = Sandbox::default();
    let mut app = in_reversi(&sandbox);
    app.request(Request::Leave);
    app.frames(3);
    app.tap(KeyCode::Enter);
    assert_eq!(app.screen(), Screen::Game("reversi"));
}

#[test]
fn keys_that_were_meant_for_the_game_do_not_skip_its_result() {
    let sandbox = Sandbox::default();
    let mut app = crate::start(&sandbox, "maze", &[("size", "7")]);
    crate::finish(&mut app);
    app.set_frame_length(masume_shell::clock::TICK);
    [KeyCode::Enter, KeyCode::KeyR].into_iter().for_each(|key| app.tap(key));
    assert!(app.session().result().is_some());
    app.settle();
    app.tap(KeyCode::Enter);
    assert!(app.session().ending.is_none());
}

#[test]
fn a_small_window_keeps_the_last_buttons_of_a_crowded_bar_for_the_keyboard() {
    let sandbox = Sandbox::default();
    let mut app = crate::start(&sandbox, "terrain", &[]);
    app.edit_window(|window| window.resolution.set(560.0, 420.0));
    assert!(app.has_widget("terrain-zoom-in"));
    app.tap(KeyCode::KeyV);
    assert_eq!(["terrain-zoom-in", "control-panel"].map(|id| app.has_widget(id)), [false, true]);
}
