//! The maze's plugin, with injected input.

use bevy::{input::ButtonState, prelude::*};
use masume_grid::{Direction, Pos};
use masume_maze::{
    play::scene::{Scene, Stage},
    rules::{Cell, Labyrinth, Maze, Walk},
};
use masume_shell::{
    assets::Content,
    draw::{Plot, Sketch},
    flow::Request,
    testing::{Harness, Sandbox},
    text::{Phrase, Translator},
};

use crate::finish;

const CORRIDOR: &str = "#S#\n#.#\n#.#\n#.#\n#.#\n#.G";

fn start(sandbox: &Sandbox, answers: &[(&str, &str)]) -> Harness {
    crate::start(sandbox, "maze", answers)
}

fn in_the_corridor(sandbox: &Sandbox) -> Harness {
    sandbox.save_asset("maze/mazes/test.txt", CORRIDOR);
    start(sandbox, &[("maze", "file:test")])
}

fn walk(app: &Harness) -> &Walk {
    app.game::<Labyrinth>().walk().unwrap()
}

fn bench(app: &Harness) -> &Maze {
    app.game::<Labyrinth>().bench().unwrap().maze()
}

fn shows(app: &mut Harness, symbol: &str) -> bool {
    let wanted = Phrase::from(symbol.to_owned());
    app.world_mut().query::<&Sketch>().iter(app.world()).any(|sketch| sketch.phrases().any(|phrase| *phrase == wanted))
}

#[test]
fn taps_in_one_frame_all_count_and_the_eye_catches_up() {
    let sandbox = Sandbox::default();
    let mut app = in_the_corridor(&sandbox);
    for key in [KeyCode::ArrowUp, KeyCode::KeyW, KeyCode::ArrowUp, KeyCode::ArrowLeft, KeyCode::KeyD] {
        [ButtonState::Pressed, ButtonState::Released].into_iter().for_each(|state| app.send_key(key, "", state));
    }
    app.update();
    assert_eq!((walk(&app).pose().pos, walk(&app).pose().facing), (Pos::new(1, 4), Direction::East));
    let eye = |app: &mut Harness| {
        *app.world_mut().query_filtered::<&Transform, With<Camera3d>>().single(app.world()).unwrap()
    };
    assert!(eye(&mut app).translation.z < 0.5, "it does not teleport");
    app.frames(50);
    assert!((eye(&mut app).translation.z - 4.0).abs() < 0.01 && eye(&mut app).forward().x > 0.99);
}

#[test]
fn a_slow_tap_is_one_step_and_a_held_key_walks_up_to_the_wall() {
    let sandbox = Sandbox::default();
    let mut app = in_the_corridor(&sandbox);
    for (frames, steps) in [(13, 1), (120, 5)] {
        app.send_key(KeyCode::ArrowUp, "", ButtonState::Pressed);
        app.frames(frames);
        app.send_key(KeyCode::ArrowUp, "", ButtonState::Released);
        app.frames(20);
        assert_eq!(walk(&app).steps(), steps);
    }
}

#[test]
fn the_buttons_on_screen_and_a_pad_each_reach_the_goal_and_reset_starts_over() {
    type Press = fn(&mut Harness, usize);
    let presses: [Press; 3] = [
        |app, button| app.click(app.on_board(app.get::<Scene>().button(button).center())),
        |app, button| app.touch(app.on_board(app.get::<Scene>().button(button).center())),
        |app, button| app.tap_pad([GamepadButton::DPadLeft, GamepadButton::DPadUp][button]),
    ];
    for press in presses {
        let sandbox = Sandbox::default();
        let mut app = in_the_corridor(&sandbox);
        press(&mut app, 1);
        app.click_widget("maze-reset");
        assert_eq!(walk(&app), &Walk::entering(CORRIDOR.parse().unwrap()));
        [1, 1, 1, 1, 1, 0, 1].into_iter().for_each(|button| press(&mut app, button));
        app.until("the result", |app| app.get::<Scene>().stage == Stage::Ending);
    }
}

#[test]
fn the_view_is_remembered_and_its_characters_reload() {
    let sandbox = Sandbox::default();
    let mut app = in_the_corridor(&sandbox);
    for (key, stage) in [(KeyCode::KeyM, Stage::Map), (KeyCode::KeyM, Stage::Dungeon), (KeyCode::KeyV, Stage::Terminal)]
    {
        app.tap(key);
        assert_eq!(app.get::<Scene>().stage, stage);
    }
    app.request(Request::PlayAgain);
    assert!(shows(&mut app, "+") && !shows(&mut app, "@"));
    sandbox.save_asset("maze/ascii.toml", "corner = '@'");
    app.until("the new corners", |app| shows(app, "@") && !shows(app, "+"));
}

#[test]
fn a_drawn_maze_and_the_tuning_reload_while_walking() {
    let sandbox = Sandbox::default();
    let mut app = in_the_corridor(&sandbox);
    app.tap(KeyCode::ArrowUp);
    sandbox.save_asset("maze/mazes/test.txt", "#S#\n#.#\n###\n#G#");
    app.until("the fault", |app| app.get::<Content>().faults().any(|fault| fault.cause.contains("no route")));
    sandbox.save_asset("maze/mazes/test.txt", "#S#\n#.G");
    app.until("the new maze", |app| walk(app).maze().goal() == Pos::new(2, 1));
    assert_eq!((walk(&app).pose().pos, app.session().needs_restart), (Pos::new(1, 1), false));

    let mut app = start(&sandbox, &[("mode", "descent")]);
    sandbox.save_asset("maze/tuning.toml", "descent.oil_steps = 77");
    app.until("the new tuning", |app| app.game::<Labyrinth>().descent().unwrap().tuning().oil_steps.get() == 77);
}

#[test]
fn the_3d_view_is_no_larger_in_a_larger_maze() {
    let vertices = |size| {
        let sandbox = Sandbox::default();
        let mut app = start(&sandbox, &[("size", size)]);
        app.set_autopilot(true);
        let count = |_| {
            app.frames(14);
            let meshes: Vec<_> = app.world_mut().query::<&Mesh3d>().iter(app.world()).cloned().collect();
            meshes.iter().map(|mesh| app.get::<Assets<Mesh>>().get(mesh).unwrap().count_vertices()).sum::<usize>()
        };
        (0..40).map(count).max().unwrap()
    };
    let (small, large) = (vertices("21"), vertices("201"));
    assert!(small > 500 && large < 2 * small, "{small} and {large}");
}

#[test]
fn descent_is_played_to_the_dark_with_every_message_there() {
    let sandbox = Sandbox::default();
    sandbox.save_asset(
        "maze/tuning.toml",
        "[descent]\nkeys.first = 1\nwardens.first = 2\ntorch_percent.less_each_floor = 200",
    );
    let mut app = start(&sandbox, &[("mode", "descent")]);
    finish(&mut app);
    assert!(app.game::<Labyrinth>().descent().unwrap().depth() > 1);
    assert_eq!(app.get::<Translator>().failed(), default());
}

#[test]
fn a_maze_is_edited_saved_walked_and_then_offered_in_classic() {
    let sandbox = Sandbox::default();
    let mut app = start(&sandbox, &[("mode", "workshop")]);
    app.click_widget("maze-finish");
    let built = bench(&app).clone();
    let plot = Plot::fitted(built.cells().size(), app.get::<Scene>().room().inflate(-10.0), 64.0);
    let place = |app: &Harness, x, y| app.on_board(plot.centre_of(Pos::new(x, y)));

    app.click(place(&app, 1, 1));
    app.click_widget("maze-save");
    assert!(bench(&app).shortest_route().is_none() && app.notices().is_empty(), "a maze with no route is not saved");
    app.tap(KeyCode::KeyZ);
    assert_eq!(bench(&app), &built);

    app.move_mouse(place(&app, 2, 2));
    app.set_mouse(ButtonState::Pressed);
    app.move_mouse(place(&app, 18, 2));
    app.set_mouse(ButtonState::Released);
    assert!((2..=18).all(|x| bench(&app).at(Pos::new(x, 2)) == Cell::Path));
    app.click_widget("maze-save");
    let edited = bench(&app).clone();
    app.tap(KeyCode::Enter);
    assert_eq!((walk(&app).maze(), app.get::<Translator>().failed()), (&edited, default()));

    assert_eq!(walk(&start(&sandbox, &[("mode", "classic"), ("maze", "file:mine-001")])).maze(), &edited);
}

#[test]
fn the_workshop_is_worked_with_keys_alone() {
    let sandbox = Sandbox::default();
    let mut app = start(&sandbox, &[("mode", "workshop")]);
    [KeyCode::Tab, KeyCode::ArrowDown, KeyCode::ArrowRight, KeyCode::Escape].into_iter().for_each(|key| app.tap(key));
    assert_eq!((bench(&app).cells().size().width, app.dialog()), (25, None));
    [KeyCode::ArrowUp, KeyCode::Space, KeyCode::Space].into_iter().for_each(|key| app.tap(key));
    assert_eq!(bench(&app).at(Pos::new(12, 12)), Cell::Path);
}

#[test]
fn enter_is_not_offered_for_walking_while_the_panel_takes_it() {
    use masume_shell::{
        game::Game,
        input::{Binding, Keymap},
        settings::Settings,
    };
    let sandbox = Sandbox::default();
    let mut app = crate::start(&sandbox, "maze", &[("mode", "workshop")]);
    let walk = *Labyrinth::DESCRIPTOR.controls.iter().find(|control| control.id == "maze-walk").unwrap();
    let enter_first = [Some(Binding::Key(KeyCode::Enter)), None, None];
    app.world_mut().resource_mut::<Settings>().bindings.insert(walk.id.to_owned(), enter_first);
    for hint in [None, Some("Enter")] {
        app.tap(KeyCode::Tab);
        assert_eq!(app.get::<Keymap>().hint(walk).as_deref(), hint);
    }
}
