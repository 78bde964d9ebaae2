//! The polyomino battler's plugin, with injected input.

use bevy::{input::ButtonState, prelude::*};
use masume_grid::{Direction, Pos};
use masume_polyomino::{
    assets::BOSSES,
    play::scene,
    rules::{Battle, Colour, Meters, Minion, Phase, Polyomino, best_stroke},
};
use masume_shell::{
    assets::Content,
    clock::TICK,
    flow::Request,
    game::Unranked,
    testing::{Harness, Sandbox},
    text::Translator,
};

use crate::{finish, launch};

fn start(sandbox: &Sandbox, answers: &[(&str, &str)]) -> Harness {
    crate::start(sandbox, "polyomino", answers)
}

fn game(app: &Harness) -> &Polyomino {
    app.game()
}

fn battle(app: &Harness) -> &Battle {
    game(app).battle().unwrap()
}

fn minion(app: &Harness, pad: usize) -> Minion {
    game(app).canvas(pad).unwrap().0.clone()
}

fn drawn(app: &Harness, pad: usize) -> Vec<Pos> {
    game(app).canvas(pad).unwrap().1.path().to_vec()
}

fn places(app: &Harness, pad: usize, path: &[Pos]) -> Vec<Vec2> {
    let plot = scene::Scene::WIDE.minion_plot(game(app), pad).unwrap();
    path.iter().map(|&pos| app.on_board(plot.centre_of(pos))).collect()
}

fn drag(app: &mut Harness, places: &[Vec2]) {
    app.move_mouse(places[0]);
    app.set_mouse(ButtonState::Pressed);
    places[1..].iter().for_each(|&place| app.move_mouse(place));
    app.set_mouse(ButtonState::Released);
}

/// The cells of `path` that a fast hand is seen on: it skips along straights, and cuts each corner that has only one side.
pub fn hasty(minion: &Minion, path: &[Pos]) -> Vec<Pos> {
    let mut seen = vec![path[0]];
    for index in 1..path.len() - 1 {
        let (from, here, next) = (seen[seen.len() - 1], path[index], path[index + 1]);
        let other_side = Pos::new(from.x + next.x - here.x, from.y + next.y - here.y);
        let is_only_corner =
            from == path[index - 1] && (minion.colour_at(other_side).is_none() || path[..index].contains(&other_side));
        let is_straight = (from.x == here.x && here.x == next.x) || (from.y == here.y && here.y == next.y);
        if !is_straight && !is_only_corner {
            seen.push(here);
        } else if !is_straight {
            seen.push(next);
        }
        seen.dedup();
    }
    seen.push(path[path.len() - 1]);
    seen.dedup();
    seen
}

#[test]
fn a_fast_drag_misses_no_cell() {
    let sandbox = Sandbox::default();
    sandbox.save_asset("polyomino/tuning.toml", "hard.damage_percent = 0\nminions.respawn_seconds = 1");
    let mut app = start(&sandbox, &[("difficulty", "hard")]);
    for kills in 1..=40 {
        app.until("a minion", |app| game(app).canvas(1).is_some());
        let minion = minion(&app, 1);
        let waypoints = places(&app, 1, &hasty(&minion, minion.solution()));
        drag(&mut app, &waypoints);
        assert_eq!(battle(&app).tally().strokes, kills, "{minion:?}");
    }
}

#[test]
fn a_click_leads_the_stroke_and_moving_back_undoes_it() {
    let sandbox = Sandbox::default();
    let mut app = start(&sandbox, &[]);
    let path = minion(&app, 1).solution().to_vec();
    let places = places(&app, 1, &path);
    app.click(places[0]);
    [1, 2, 3, 2].into_iter().for_each(|step| app.move_mouse(places[step]));
    assert_eq!(drawn(&app, 1), path[..3]);
    places[3..path.len() - 1].iter().for_each(|&place| app.move_mouse(place));
    assert_ne!(battle(&app).meters_with_strokes(), battle(&app).meters(), "the meters preview the gain");
    app.move_mouse(places[path.len() - 1]);
    assert_eq!(battle(&app).tally().strokes, 1);
}

#[test]
fn a_stroke_that_was_let_go_stays_and_goes_on_from_either_end() {
    let sandbox = Sandbox::default();
    let mut app = start(&sandbox, &[]);
    let path = minion(&app, 1).solution().to_vec();
    let places = places(&app, 1, &path);
    drag(&mut app, &places[2..]);
    app.move_mouse(places[0]);
    assert_eq!(drawn(&app, 1), path[2..]);
    app.tap(KeyCode::KeyR);
    assert_eq!(drawn(&app, 1).last(), Some(&path[2]));
    app.tap(KeyCode::KeyR);
    drag(&mut app, &[places[2], places[1], places[0]]);
    assert_eq!(battle(&app).tally().strokes, 1);
}

/// Kills the first minion and makes an attack that ends in a stamp, with `press` for a direction or a control's key.
fn play_with_a_cursor(steer: impl Fn(&mut Harness, usize), press: impl Fn(&mut Harness, usize)) {
    const SELECT: usize = 0;
    const SWAP: usize = 1;
    const ATTACK: usize = 2;
    let sandbox = Sandbox::default();
    sandbox.save_asset(
        "polyomino/tuning.toml",
        "player.attack_cost = 10\neasy.minion_sides = [2, 2]\npoints.last_minion = 500",
    );
    let mut app = start(&sandbox, &[]);
    // The cursor starts on the top left cell of a 2×2 minion. Go down, turn round, and go right and down.
    press(&mut app, SELECT);
    steer(&mut app, 2);
    press(&mut app, SWAP);
    [1, 2].into_iter().take(minion(&app, 1).solution().len() - 2).for_each(|way| steer(&mut app, way));
    assert_eq!(battle(&app).tally().strokes, 1);

    let cells = battle(&app).boss().left().cells().count();
    press(&mut app, ATTACK);
    app.until("the wheel to stop", |app| !matches!(game(app).phase(), Some(Phase::Spinning(_))));
    press(&mut app, SELECT);
    assert!(battle(&app).boss().left().cells().count() < cells);
}

#[test]
fn keys_and_pad_draw_and_attack() {
    let arrows = [KeyCode::ArrowUp, KeyCode::ArrowRight, KeyCode::ArrowDown, KeyCode::ArrowLeft];
    let keys = [KeyCode::Space, KeyCode::KeyR, KeyCode::KeyQ];
    play_with_a_cursor(|app, way| app.tap(arrows[way]), |app, control| app.tap(keys[control]));

    use GamepadButton::*;
    let (d_pad, buttons) = ([DPadUp, DPadRight, DPadDown, DPadLeft], [South, West, LeftTrigger2]);
    play_with_a_cursor(|app, way| app.tap_pad(d_pad[way]), |app, control| app.tap_pad(buttons[control]));
}

#[test]
fn keys_pressed_within_one_frame_each_draw_a_cell() {
    let sandbox = Sandbox::default();
    let mut app = start(&sandbox, &[]);
    let path = minion(&app, 1).solution().to_vec();
    let first = places(&app, 1, &path)[0];
    app.move_mouse(first);
    let arrows = [KeyCode::ArrowUp, KeyCode::ArrowRight, KeyCode::ArrowDown, KeyCode::ArrowLeft];
    let steps =
        path.array_windows().map(|&[a, b]| arrows[Direction::ORTHOGONAL.iter().position(|&way| a + way == b).unwrap()]);
    for key in std::iter::once(KeyCode::Space).chain(steps) {
        app.send_key(key, "", ButtonState::Pressed);
        app.send_key(key, "", ButtonState::Released);
    }
    app.update();
    assert_eq!(battle(&app).tally().strokes, 1);
}

#[test]
fn a_hint_unranks_the_run() {
    let sandbox = Sandbox::default();
    let mut app = start(&sandbox, &[]);
    app.click_widget("polyomino-hint");
    assert_eq!(app.session().unranked(), Some(Unranked::Hint));
}

#[test]
fn tuning_and_boss_files_reload_in_mid_battle() {
    let sandbox = Sandbox::default();
    let mut app = start(&sandbox, &[("mode", "campaign"), ("boss", "02-brick")]);
    app.frames(200);
    app.edit_window(|window| window.focused = false);
    let pads = battle(&app).pads().clone();

    sandbox.save_asset("polyomino/tuning.toml", "player.attack_cost = 77");
    app.until("the new cost", |app| Meters::full(Colour::Red, battle(app).numbers()) == 77);
    sandbox.save_asset("polyomino/bosses/02-brick.txt", "##.##\r\n##.## \r\n");
    app.until("the new boss", |app| battle(app).boss().fragments().len() == 2);
    sandbox.save_asset("polyomino/bosses/02-brick.txt", "##\n#o");
    app.until("the fault", |app| app.get::<Content>().faults().count() == 1);

    let fault = app.get::<Content>().faults().next().unwrap().to_string();
    assert_eq!(fault, "polyomino/bosses/02-brick.txt:2:2: 'o' is not a cell; use one of . #");
    assert_eq!((battle(&app).pads(), battle(&app).boss().left().cells().count()), (&pads, 8));
    assert_eq!((app.session().needs_restart, app.session().unranked()), (false, Some(Unranked::Rules)));
}

#[test]
fn a_real_time_battle_is_saved_every_few_seconds() {
    let sandbox = Sandbox::default();
    let mut killed = start(&sandbox, &[]);
    killed.frames(200);
    drop(killed.world_mut().resource_mut::<masume_shell::store::Disk>().now());
    let mut app = launch(&sandbox);
    app.request(Request::Play("polyomino"));
    assert!(battle(&killed).tally().ticks - battle(&app).tally().ticks <= 180);
}

#[test]
fn the_tutorial_waits_and_winning_it_leads_to_the_next_boss() {
    let sandbox = Sandbox::default();
    let mut app = start(&sandbox, &[("mode", "campaign")]);
    app.settle();
    assert_eq!(battle(&app).tally().ticks, 0);
    finish(&mut app);
    app.click_widget("result-next");
    assert_eq!(app.session().run.options.get("boss"), "02-brick");
    assert_eq!(app.get::<Translator>().failed(), default());
}

#[test]
fn the_best_strokes_make_a_flawless_round_of_zen() {
    let sandbox = Sandbox::default();
    let mut app = start(&sandbox, &[("mode", "zen"), ("difficulty", "hard")]);
    app.set_frame_length(TICK * 6);
    while app.session().ending.is_none() {
        let waypoints = places(&app, 0, &best_stroke(&minion(&app, 0)).path);
        drag(&mut app, &waypoints);
        app.click(Vec2::new(300.0, 300.0));
    }
    let ending = app.session().ending.as_ref().unwrap();
    assert_eq!((ending.outcome.score, ending.rank), (1000, Some(1)));
    assert_eq!(app.get::<Translator>().failed(), default());
}

#[test]
fn a_painted_boss_is_fought_and_kept() {
    let sandbox = Sandbox::default();
    let mut app = start(&sandbox, &[("mode", "editor")]);
    let sweep = |app: &mut Harness, cells: &[(i32, i32)]| {
        let places: Vec<Vec2> =
            cells.iter().map(|&(x, y)| app.on_board(scene::editor_plot().centre_of(Pos::new(x, y)))).collect();
        drag(app, &places);
    };
    sweep(&mut app, &[(3, 2), (7, 2), (7, 3)]);
    sweep(&mut app, &[(4, 2), (5, 2)]);
    app.click_widget("polyomino-do-clear");
    app.click_widget("polyomino-back");
    assert_eq!(app.session().unranked(), None);
    let left = game(&app).clone();
    app.click_widget("polyomino-do-fight");
    assert_eq!(battle(&app).boss().whole().to_string(), "#..##\n....#\n");
    assert_eq!(app.get::<Translator>().failed(), default());
    app.click_widget("help-close");
    app.tap(KeyCode::Escape);
    app.click_widget("menu-editor");
    assert_eq!(game(&app), &left, "all that can be undone is still there");
    app.tap(KeyCode::KeyQ);
    assert_eq!(app.session().run.options.get("boss"), "my-boss-001", "the editor is back, with the same boss");

    app.request(Request::Quit);
    let later = launch(&sandbox);
    assert_eq!(later.get::<Content>().files().find(BOSSES, "my-boss-001"), Some(battle(&app).boss().whole()));
}

#[test]
fn the_editor_opens_each_boss_and_undoes_and_redoes_that() {
    let sandbox = Sandbox::default();
    let mut app = start(&sandbox, &[("mode", "editor")]);
    let in_editor = |app: &Harness| match game(app) {
        Polyomino::Editor(editor) => editor.drawing().trimmed(),
        _ => panic!("the editor has been left"),
    };
    let bosses: Vec<_> = app.get::<Content>().files().all(BOSSES).map(|(_, boss)| boss.trimmed()).collect();
    [KeyCode::Tab, KeyCode::ArrowDown, KeyCode::ArrowDown].into_iter().for_each(|key| app.tap(key));
    for boss in &bosses {
        app.tap(KeyCode::ArrowRight);
        assert_eq!(&in_editor(&app), boss);
    }
    assert_eq!(app.notices(), ["Undo brings back what was not saved."]);

    // The pad's button for the panel cancels a stroke in a battle, and must not clear the drawing here.
    [GamepadButton::East; 3].into_iter().for_each(|button| app.tap_pad(button));
    [KeyCode::KeyZ, KeyCode::KeyZ, KeyCode::KeyY].into_iter().for_each(|key| app.tap(key));
    assert_eq!(in_editor(&app), bosses[bosses.len() - 2]);
    [KeyCode::KeyX, KeyCode::KeyY].into_iter().for_each(|key| app.tap(key));
    assert_eq!(in_editor(&app), None, "a new change leaves nothing to redo");
}
