//! Random input in every game with random options, between pauses, reloads, restarts and changes of window.
//!
//! `MASUME_SOAK_ROUNDS` makes it longer.

use bevy::{input::ButtonState, prelude::*};
use masume_reversi::rules::Random;
use masume_shell::{
    Game,
    assets::Content,
    clock::TICK,
    flow::{Dialog, Request},
    game::Options,
    input::Binding,
    testing::{Harness, Sandbox},
    text::Translator,
};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};

const INPUTS_PER_ROUND: u32 = 120;

fn any_options<G: Game>(app: &Harness, random: &mut Random) -> Options {
    let mut options = Options::default();
    for index in 0.. {
        let Some(question) = G::questions(app.get::<Content>().files(), &options).into_iter().nth(index) else { break };
        options.set(&question.id, &question.choices.choose(random).unwrap().id);
    }
    options
}

fn any_input<G: Game>(app: &mut Harness, sandbox: &Sandbox, random: &mut Random) {
    let window = app.world_mut().query::<&Window>().single(app.world()).unwrap().size();
    let place = window * Vec2::new(random.random(), random.random());
    match (random.random_range(0..40), G::DESCRIPTOR.controls.choose(random).unwrap().defaults[0]) {
        (0, _) => app.request(Request::Open(Dialog::Pause)),
        (1, _) => {
            [Request::Leave, Request::Play(G::DESCRIPTOR.id)].into_iter().for_each(|request| app.request(request));
        }
        (2, _) => sandbox.save_asset("theme.toml", format!("background = \"#1014{:02}\"", random.random_range(0..99))),
        (3, _) => app
            .edit_window(|it| it.resolution.set(random.random_range(320.0..1400.0), random.random_range(240.0..900.0))),
        (4, _) => app.tap(KeyCode::F4),
        (5..8, _) => app.set_autopilot(random.random()),
        (8..16, _) => app.click(place),
        (16..20, _) => {
            app.set_mouse(ButtonState::Pressed);
            app.move_mouse(place);
            app.set_mouse(ButtonState::Released);
        }
        (_, Some(Binding::Key(key))) => app.tap(key),
        (_, Some(Binding::Letter(letter))) => app.tap_typing(KeyCode::Lang1, &letter.to_string()),
        _ => app.touch(place),
    }
    // Dialogs are not played in, since some of them write files outside the sandbox.
    while app.dialog().is_some() {
        app.request(Request::Close);
    }
}

fn soak<G: Game>() {
    let (sandbox, mut random) = (Sandbox::default(), Random::seed_from_u64(1));
    let mut app = crate::launch(&sandbox);
    app.set_frame_length(TICK * 4);
    for round in 0..std::env::var("MASUME_SOAK_ROUNDS").map_or(5, |rounds| rounds.parse().unwrap()) {
        let options = any_options::<G>(&app, &mut random);
        app.world_mut().resource_mut::<masume_shell::settings::Settings>().game_mut(G::DESCRIPTOR.id).options = options;
        app.request(Request::New(G::DESCRIPTOR.id, Some(round)));
        for _ in 0..INPUTS_PER_ROUND {
            any_input::<G>(&mut app, &sandbox, &mut random);
            if app.screen() != G::DESCRIPTOR.screen() {
                app.request(Request::Play(G::DESCRIPTOR.id));
            }
            assert_eq!(app.game::<G>().check(), Ok(()), "round {round}");
        }
        let saved = serde_json::to_string(app.game::<G>()).unwrap();
        assert_eq!(&serde_json::from_str::<G>(&saved).unwrap(), app.game::<G>(), "round {round}");
    }
    assert_eq!(app.get::<Translator>().failed(), default());
}

#[test]
fn polyomino() {
    soak::<masume_polyomino::rules::Polyomino>();
}

#[test]
fn sixball() {
    soak::<masume_sixball::rules::Sixball>();
}

#[test]
fn maze() {
    soak::<masume_maze::rules::Labyrinth>();
}

#[test]
fn reversi() {
    soak::<masume_reversi::rules::Reversi>();
}

#[test]
fn terrain() {
    soak::<masume_terrain::rules::Terrain>();
}
