//! What the three editors have in common.

use bevy::prelude::*;
use masume_maze::rules::Labyrinth;
use masume_shell::{
    flow::Request,
    input::Binding,
    settings::Settings,
    testing::{Harness, Sandbox},
};

use crate::{launch, start};

/// Each editor's game and mode, a widget that makes something in it, and the control that tries that.
const EDITORS: [[&str; 4]; 3] = [
    ["polyomino", "editor", "polyomino-do-random", "polyomino-do-fight"],
    ["maze", "workshop", "maze-finish", "maze-walk"],
    ["reversi", "editor", "reversi-open", "reversi-save-and-play"],
];

fn is_editing(app: &Harness) -> bool {
    match app.session().descriptor.id {
        "maze" => app.game::<Labyrinth>().bench().is_some(),
        _ => app.session().run.options.get("mode") == "editor",
    }
}

fn from_the_pause_menu(app: &mut Harness, widget: &str) {
    app.tap(KeyCode::Escape);
    app.click_widget(widget);
}

#[test]
fn the_same_key_button_and_menu_try_the_work_in_each() {
    for [game, mode, making, trying] in EDITORS {
        let (sandbox, in_menu) = (Sandbox::default(), format!("pause/{trying}"));
        let mut app = start(&sandbox, game, &[("mode", mode)]);
        app.click_widget(making);
        let ways: [&dyn Fn(&mut Harness); 3] =
            [&|app| app.tap(KeyCode::KeyT), &|app| app.tap_pad(GamepadButton::RightThumb), &|app| {
                from_the_pause_menu(app, &in_menu);
            }];
        for (number, try_it) in ways.into_iter().enumerate() {
            try_it(&mut app);
            app.frames(3);
            assert!(!is_editing(&app), "{game}, way {number}");
            // A first trial may open its help.
            app.request(Request::Close);
            from_the_pause_menu(&mut app, if game == "maze" { &in_menu } else { "menu-editor" });
            app.frames(3);
            assert_eq!((is_editing(&app), app.dialog()), (true, None), "{game}, way {number}");
        }
    }
}

#[test]
fn the_pause_menu_of_a_plain_game_offers_no_trial() {
    for [game, .., trying] in EDITORS {
        let sandbox = Sandbox::default();
        let mut app = start(&sandbox, game, &[]);
        app.tap(KeyCode::Escape);
        assert!(app.has_widget("menu-resume") && !app.has_widget(&format!("pause/{trying}")), "{game}");
    }
}

#[test]
fn the_same_key_comes_back_even_after_a_quit_and_the_options_are_as_they_were() {
    for [game, mode, making, _] in EDITORS {
        let sandbox = Sandbox::default();
        let mut app = start(&sandbox, game, &[("mode", mode)]);
        app.click_widget(making);
        let options = app.get::<Settings>().options_of(game);
        app.tap(KeyCode::KeyT);
        assert_eq!((is_editing(&app), app.get::<Settings>().options_of(game)), (false, options), "{game}");
        app.request(Request::Quit);

        let mut app = launch(&sandbox);
        app.request(Request::Play(game));
        app.request(Request::Close);
        assert!(!is_editing(&app), "{game}");
        app.tap(KeyCode::KeyT);
        app.frames(5);
        assert!(is_editing(&app), "{game}");
        let undo = app.session().controls.iter().find(|(control, _)| control.defaults[0] == Some(Binding::Letter('z')));
        assert!(game == "maze" || undo.is_some_and(|(_, state)| state.is_ready), "{game}");
    }
}

#[test]
fn a_trial_with_no_move_in_it_still_leads_back_after_another_game() {
    for [game, mode, making, _] in EDITORS {
        let sandbox = Sandbox::default();
        let mut app = start(&sandbox, game, &[("mode", mode)]);
        app.click_widget(making);
        app.tap(KeyCode::KeyT);
        [Request::Daily(game), Request::Close].into_iter().for_each(|request| app.request(request));
        [KeyCode::Backspace, KeyCode::KeyT].into_iter().for_each(|key| app.tap(key));
        app.frames(3);
        assert!(is_editing(&app), "{game}");
    }
}

#[test]
fn restarting_a_walk_keeps_the_maze() {
    let sandbox = Sandbox::default();
    let mut app = start(&sandbox, "maze", &[("mode", "workshop")]);
    ["maze-build", "maze-finish"].into_iter().for_each(|widget| app.click_widget(widget));
    app.tap(KeyCode::KeyT);
    let entered = app.game::<Labyrinth>().clone();
    app.tap(KeyCode::ArrowUp);
    assert_ne!(app.game::<Labyrinth>(), &entered);
    from_the_pause_menu(&mut app, "menu-restart");
    assert_eq!((app.game::<Labyrinth>(), app.dialog()), (&entered, None));
}

#[test]
fn trying_a_listed_stage_does_not_list_it_again() {
    let sandbox = Sandbox::default();
    let mut app = start(&sandbox, "reversi", &[("mode", "editor")]);
    app.tap(KeyCode::KeyT);
    assert_eq!(app.session().run.options.get("stage"), "moon");
}

#[test]
fn a_finished_trial_still_leads_back_from_the_launcher() {
    for [game, mode, making, _] in [EDITORS[0], EDITORS[2]] {
        let sandbox = Sandbox::default();
        let mut app = start(&sandbox, game, &[("mode", mode)]);
        app.click_widget(making);
        app.tap(KeyCode::KeyT);
        app.request(Request::Close);
        crate::finish(&mut app);
        [Request::Leave, Request::Play(game)].into_iter().for_each(|request| app.request(request));
        assert!(!is_editing(&app), "{game}");
        app.tap(KeyCode::KeyT);
        assert!(is_editing(&app), "{game}");
    }
}
