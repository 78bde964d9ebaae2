//! The whole program: the built binary from outside, and its plugins with injected input.
//!
//! These share one test binary, because each one links Bevy.

mod browser;
mod cli;
mod codes;
mod conformance;
#[cfg(target_os = "linux")]
mod desktop;
mod devices;
mod editors;
mod frame;
mod fuzzing;
mod manual;
mod maze;
mod monkey;
mod polyomino;
mod reloading;
#[cfg(target_os = "linux")]
mod repainting;
mod reviews;
mod runs;
mod shelves;
mod sixball;
mod soak;
mod store;
#[cfg(target_os = "linux")]
mod stress;
mod terrain;
#[cfg(target_os = "linux")]
mod window;
mod words;

use bevy::prelude::*;
use masume_reversi::{
    play::Geometry,
    rules::{Phase, Reversi},
};
use masume_shell::{
    flow::Request,
    settings::Settings,
    testing::{Harness, Sandbox},
};

/// The program at its launcher.
fn launch(sandbox: &Sandbox) -> Harness {
    Harness::new(sandbox.config(), masume::plugin)
}

/// The program in a new game of `id`, with seed 3 and these answers to its questions.
fn start(sandbox: &Sandbox, id: &'static str, answers: &[(&str, &str)]) -> Harness {
    let mut app = launch(sandbox);
    for (question, choice) in answers {
        app.world_mut().resource_mut::<Settings>().game_mut(id).options.set(question, choice);
    }
    app.request(Request::New(id, Some(3)));
    app.frames(3);
    app
}

/// The program in a game of reversi, at the person's first turn.
fn in_reversi(sandbox: &Sandbox) -> Harness {
    let mut app = launch(sandbox);
    app.request(Request::New("reversi", Some(7)));
    await_turn(&mut app);
    app
}

fn reversi(app: &Harness) -> &Reversi {
    app.game()
}

/// Lets the computers move until it is a person's turn or the game is over.
fn await_turn(app: &mut Harness) {
    app.until("the person's turn", |app| matches!(reversi(app).phase(), Phase::Person | Phase::Over));
    app.frames(2);
}

/// Where in the window a good legal square is.
fn good_square(app: &Harness) -> Vec2 {
    app.on_board(Geometry::of(reversi(app).position()).centre(reversi(app).sound_move().unwrap()))
}

fn play_a_move(app: &mut Harness) {
    app.click(good_square(app));
    await_turn(app);
}

fn discs_on_board(app: &Harness) -> u32 {
    reversi(app).position().occupied().len()
}

/// Lets the bot finish the game in the person's place.
fn finish(app: &mut Harness) {
    app.set_autopilot(true);
    app.set_frame_length(masume_shell::clock::TICK * 6);
    app.until("the result", |app| app.session().result().is_some());
    app.set_autopilot(false);
}
