//! The built binary in a real window.

use std::fs;

use masume_maze::rules::Labyrinth;
use masume_polyomino::{
    play::scene,
    rules::{self as polyomino, Colour, Polyomino},
};
use masume_reversi::{
    play::Geometry,
    rules::{Phase, Reversi},
};
use masume_shell::{flow::Request, testing::Sandbox};
use masume_sixball::rules::{Mode, Sixball};

use crate::{desktop::Desktop, in_reversi, launch};

const BACKGROUND: [u8; 3] = [0x10, 0x14, 0x1f];
const SURFACE: [u8; 3] = [0x1b, 0x22, 0x33];

/// Waits until the autosave shows a person's turn with so many discs on the board.
fn await_turn_with(desktop: &Desktop, discs: u32) -> Reversi {
    let saved = || desktop.saved::<Reversi>();
    desktop.until("the person's turn", || {
        saved().is_some_and(|game| game.phase() == Phase::Person && game.position().occupied().len() == discs)
    });
    saved().unwrap()
}

#[test]
fn a_player_and_a_modder_go_through_the_program() {
    let desktop = Desktop::new();
    // The same program with no window says where on screen the squares are.
    let twins_sandbox = Sandbox::default();
    let twin = in_reversi(&twins_sandbox);
    let click_a_good_square = |game: &Reversi| {
        let at = twin.on_board(Geometry::of(game.position()).centre(game.sound_move().unwrap())).as_i16vec2();
        desktop.xdotool(&format!("mousemove {} {} click 1 mousemove 5 400", at.x, at.y));
        at
    };
    let mut program = desktop.start(&[]);
    desktop.await_log("entered launcher");
    desktop.await_colour(5, 300, BACKGROUND);

    desktop.xdotool("key 4 Return");
    desktop.await_log("entered reversi");
    let square = click_a_good_square(&await_turn_with(&desktop, 7));
    desktop.until("a disc to show", || desktop.pixel(square.x - 15, square.y).iter().any(|&channel| channel > 200));
    let game = await_turn_with(&desktop, 11);

    desktop.xdotool("key F3");
    desktop.await_colour(1200, 690, SURFACE);
    desktop.xdotool("key F3");
    desktop.await_colour(1275, 300, BACKGROUND);
    desktop.await_colour(1200, 620, BACKGROUND);

    desktop.sandbox.save_asset("theme.toml", "background = \"#402060\"");
    desktop.await_colour(5, 300, [0x40, 0x20, 0x60]);
    desktop.await_log("reloaded theme.toml");

    let felt = desktop.pixel(380, 115);
    let shader = include_str!("../../assets/shaders/shapes.wgsl");
    desktop.sandbox.save_asset("shaders/shapes.wgsl", shader.replace("vec4f(colour,", "vec4f(colour.grb,"));
    desktop.await_colour(380, 115, [felt[1], felt[0], felt[2]]);

    desktop.sandbox.save_asset("theme.toml", "\nbackground = \"purple\"");
    desktop.sandbox.save_asset("shaders/shapes.wgsl", "fn broken(");
    desktop.await_log("rejected theme.toml:2:14: \"purple\" is not a colour");
    desktop.await_log("rejected shaders/shapes.wgsl:1:");
    desktop.await_colour(640, 663, [0x2a, 0x34, 0x4b]);
    click_a_good_square(&game);
    await_turn_with(&desktop, 15);
    desktop.await_colour(5, 300, [0x40, 0x20, 0x60]);

    desktop.xdotool("key Escape Up Return");
    desktop.until("the launcher", || desktop.log().matches("entered launcher").count() == 2);
    desktop.xdotool("key F12");
    desktop.until("a screenshot", || {
        fs::read_dir(desktop.sandbox.data().join("screenshots")).is_ok_and(|files| files.count() == 1)
    });
    assert!(!desktop.log().contains("ERROR") && !desktop.log().contains("panicked"), "{}", desktop.log());

    program.0.kill().unwrap();
    let _again = desktop.start(&["play", "reversi"]);
    desktop.await_log("resumed reversi");
    click_a_good_square(&await_turn_with(&desktop, 15));
    await_turn_with(&desktop, 19);
}

#[test]
fn with_no_graphics_driver_it_explains_itself() {
    let desktop = Desktop::new();
    let status = desktop
        .command()
        .env("WGPU_BACKEND", "vulkan")
        .env("VK_ICD_FILENAMES", "none")
        .env("VK_DRIVER_FILES", "none")
        .status()
        .unwrap();
    let log = desktop.log();
    assert!(status.code() == Some(1) && log.contains("found no graphics driver") && !log.contains("panic"), "{log}");
}

/// Wins a battle with the mouse, reading what is on screen from the autosave. Gives how many corners were cut.
fn win_a_battle_by_pointer(desktop: &Desktop) -> usize {
    let twins_sandbox = Sandbox::default();
    let mut twin = launch(&twins_sandbox);
    twin.request(Request::Play("polyomino"));
    twin.frames(3);
    let go_to = |in_game| format!("mousemove {} {}", twin.on_board(in_game).x as i32, twin.on_board(in_game).y as i32);
    let _program = desktop.start(&["play", "polyomino", "--seed", "5"]);
    desktop.xdotool("key Return");

    let (mut last_seen, mut corners_cut) = (None, 0);
    loop {
        desktop.until("the battle to move on", || {
            desktop.saved::<Polyomino>().is_some_and(|game| Some(game) != last_seen)
        });
        let game = last_seen.insert(desktop.saved::<Polyomino>().unwrap());
        let battle = game.battle().unwrap();
        match *battle.phase() {
            polyomino::Phase::Won => return corners_cut,
            polyomino::Phase::Lost => panic!("the battle was lost"),
            polyomino::Phase::Spinning(_) => {}
            polyomino::Phase::Stamping(stamp) => {
                let best = battle.boss().left().cells().max_by_key(|&middle| battle.boss().hits(stamp, middle).len());
                desktop.xdotool(&format!(
                    "{} click 1",
                    go_to(scene::Scene::WIDE.boss_plot(battle.boss()).centre_of(best.unwrap()))
                ));
            }
            polyomino::Phase::Fighting if battle.meters().is_full(Colour::Red, battle.numbers()) => {
                desktop.xdotool(&format!("{} click 1", go_to(scene::Scene::WIDE.attack)));
            }
            polyomino::Phase::Fighting => {
                for (pad, plot) in (0..3).filter_map(|pad| Some((pad, scene::Scene::WIDE.minion_plot(game, pad)?))) {
                    let path = game.canvas(pad).unwrap().0.solution();
                    let waypoints = crate::polyomino::hasty(game.canvas(pad).unwrap().0, path);
                    corners_cut += waypoints.array_windows().filter(|&&[a, b]| a.x != b.x && a.y != b.y).count();
                    let moves: Vec<String> = waypoints.iter().map(|&pos| go_to(plot.centre_of(pos))).collect();
                    desktop.xdotool(&format!("{} mousedown 1 {} mouseup 1", moves[0], moves[1..].join(" ")));
                }
            }
        }
    }
}

#[test]
fn a_short_battle_is_won_with_fast_drags() {
    let desktop = Desktop::new();
    let quick = "player.attack_cost = 60\nminions.respawn_seconds = 1\neasy = { boss_width = 5, boss_height = 3, damage_percent = 0 }";
    desktop.sandbox.save_asset("polyomino/tuning.toml", quick);
    assert!(win_a_battle_by_pointer(&desktop) > 0);
}

#[test]
#[ignore = "takes minutes, in real time"]
fn a_whole_battle_is_won_with_fast_drags() {
    assert!(win_a_battle_by_pointer(&Desktop::new()) > 10);
}

#[test]
fn two_people_play_a_match_to_its_end_on_one_keyboard() {
    let desktop = Desktop::new();
    let settings = r#"{"version":1,"data":{"games":{"sixball":{"options":{"mode":"versus","rival":"person"}}}}}"#;
    fs::create_dir_all(desktop.sandbox.data())
        .and_then(|()| fs::write(desktop.sandbox.data().join("settings.json"), settings))
        .unwrap();
    let _program = desktop.start(&["play", "sixball", "--seed", "1"]);
    desktop.xdotool("key Return");

    // The second person piles everything against the wall. The first drops one piece to their five.
    let saved = || desktop.saved::<Sixball>().filter(Sixball::is_over);
    for round in 0.. {
        desktop.xdotool(if round % 5 == 0 {
            "key a w space"
        } else {
            "key --delay 5 Right Right Right Right Right Right Right Right Up Shift_R"
        });
        std::thread::sleep(std::time::Duration::from_millis(150));
        assert!(round < 3000, "the match never ended");
        if saved().is_some() {
            break;
        }
    }
    let game = saved().unwrap();
    std::assert_matches!(&game.mode, Mode::Versus(versus) if versus.wins()[0] == 3);
    assert!(game.wells().iter().all(|well| well.tally().pieces > 3));
}

#[test]
fn a_maze_is_walked_to_its_goal_in_both_views_and_its_looks_reload() {
    for view in ["3d", "ascii"] {
        let desktop = Desktop::new();
        let settings =
            format!(r#"{{"version":1,"data":{{"games":{{"maze":{{"options":{{"size":"7","view":"{view}"}}}}}}}}}}"#);
        fs::create_dir_all(desktop.sandbox.data())
            .and_then(|()| fs::write(desktop.sandbox.data().join("settings.json"), settings))
            .unwrap();
        let _program = desktop.start(&["play", "maze", "--seed", "1"]);
        desktop.xdotool("key Return");
        if view == "3d" {
            let floor_is = |channel: usize| {
                desktop.pixel(640, 540).iter().enumerate().all(|(index, &value)| (value > 50) == (index == channel))
            };
            desktop.until("torchlight", || desktop.pixel(640, 540)[0] > 60);
            desktop
                .sandbox
                .save_asset("maze/looks.toml", "floor = { colour = '#0f0', joints = '#0f0', stain = '#0f0' }");
            desktop.until("a green floor", || floor_is(1));
            let shader = include_str!("../../assets/maze/dungeon.wgsl");
            desktop.sandbox.save_asset("maze/dungeon.wgsl", shader.replace("root * root", "root.rbg * root.rbg"));
            desktop.until("a blue floor", || floor_is(2));
        }

        desktop.until("the first save", || desktop.saved::<Labyrinth>().is_some());
        let walk = desktop.saved::<Labyrinth>().unwrap().walk().unwrap().clone();
        let mut pose = walk.pose();
        for next in walk.maze().shortest_route().unwrap() {
            while pose.pos != next {
                let action = pose.toward(next);
                desktop.xdotool(["key Up", "key a", "key d", "key Left", "key Right", "key Down"][action as usize]);
                pose = pose.after(action);
            }
        }
        desktop.until("the goal", || desktop.saved::<Labyrinth>().is_some_and(|game| game.is_over()));
        desktop.await_colour(1250, 300, SURFACE);
        assert!(!desktop.log().contains("ERROR"), "{}", desktop.log());
    }
}

#[test]
fn the_terrain_is_drawn_and_its_bands_and_shader_reload() {
    let desktop = Desktop::new();
    let _program = desktop.start(&["play", "terrain", "--seed", "1"]);
    desktop.xdotool("key Return m");
    let sea_is = |channel: usize| {
        let pixel = desktop.pixel(170, 70);
        (0..3).all(|other| other == channel || pixel[channel] > pixel[other].saturating_add(40))
    };
    desktop.until("a blue sea", || sea_is(2));
    desktop
        .sandbox
        .save_asset("terrain/presets/island.toml", "bands = [{ up_to_percent = 100, colour = '#f00', water = false }]");
    desktop.until("a red one", || sea_is(0));
    desktop.sandbox.save_asset(
        "terrain/land.wgsl",
        include_str!("../../assets/terrain/land.wgsl").replace("texel.rgb", "texel.grb"),
    );
    desktop.until("a green one", || sea_is(1));
    assert!(!desktop.log().contains("ERROR"), "{}", desktop.log());
}
