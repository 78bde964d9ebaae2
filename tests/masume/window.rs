//! The built binary in a real window.

use std::fs;

use masume_reversi::{
    play::Geometry,
    rules::{Phase, Reversi},
};
use masume_shell::testing::Sandbox;

use crate::{desktop::Desktop, in_reversi};

const BACKGROUND: [u8; 3] = [0x10, 0x14, 0x1f];
const SURFACE: [u8; 3] = [0x1b, 0x22, 0x33];

/// Waits until the autosave shows a person's turn with so many discs on the board.
fn await_turn_with(desktop: &Desktop, discs: u32) -> Reversi {
    let saved = || {
        let mut file: serde_json::Value =
            serde_json::from_slice(&fs::read(desktop.sandbox.data().join("saves/reversi.json")).ok()?).ok()?;
        serde_json::from_value::<Reversi>(file["data"]["current"]["state"].take()).ok()
    };
    desktop.until("the person's turn", || {
        saved().is_some_and(|game| game.phase() == Phase::Person && game.position().occupied().len() == discs)
    });
    saved().unwrap()
}

#[test]
fn a_player_and_a_modder_go_through_the_program() {
    let desktop = Desktop::new();
    // The same program with no window says where on screen the squares are.
    let twin = in_reversi(&Sandbox::default());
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
    desktop.await_colour(640, 8, [0x2a, 0x34, 0x4b]);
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
