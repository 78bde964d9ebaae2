//! Random options and random input, for the soak and the fuzzing.

use bevy::{input::ButtonState, prelude::*};
use masume_fuzz::Random;
use masume_shell::{
    Game,
    assets::Content,
    flow::{Dialog, Request},
    game::Options,
    input::Binding,
    settings::Settings,
    testing::Harness,
};
use rand::{RngExt, seq::IndexedRandom};

/// Makes a module with a test for each game, that calls `$check::<TheGame>(its_plugin)`.
macro_rules! for_each_game {
    ($module:ident, $check:ident) => {
        mod $module {
            crate::monkey::for_each_game!(@ $check, polyomino, masume_polyomino, Polyomino);
            crate::monkey::for_each_game!(@ $check, sixball, masume_sixball, Sixball);
            crate::monkey::for_each_game!(@ $check, maze, masume_maze, Labyrinth);
            crate::monkey::for_each_game!(@ $check, reversi, masume_reversi, Reversi);
            crate::monkey::for_each_game!(@ $check, terrain, masume_terrain, Terrain);
        }
    };
    (@ $check:ident, $name:ident, $package:ident, $game:ident) => {
        #[test]
        fn $name() {
            super::$check::<$package::rules::$game>($package::play::plugin);
        }
    };
}
pub(crate) use for_each_game;

/// Starts `G` with any options and seed.
pub fn start_any<G: Game>(app: &mut Harness, random: &mut Random) {
    let mut options = Options::default();
    for index in 0.. {
        let Some(question) = G::questions(app.get::<Content>().files(), &options).into_iter().nth(index) else { break };
        options.set(&question.id, &question.choices.choose(random).unwrap().id);
    }
    app.world_mut().resource_mut::<Settings>().game_mut(G::DESCRIPTOR.id).options = options;
    app.request(Request::New(G::DESCRIPTOR.id, Some(random.random_range(0..1 << 40))));
}

/// A click, a drag, a touch, a menu key, or a tap or hold of one of the game's own controls. It ends in the game.
pub fn any_input<G: Game>(app: &mut Harness, random: &mut Random) {
    use KeyCode::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, F3, F4, Tab};
    let window = app.world_mut().query::<&Window>().single(app.world()).unwrap().size();
    let place = window * Vec2::new(random.random(), random.random());
    let key = match G::DESCRIPTOR.controls.choose(random).unwrap().defaults[0] {
        Some(Binding::Key(key)) => Some((key, String::new())),
        Some(Binding::Letter(letter)) => Some((KeyCode::Lang1, letter.to_string())),
        _ => None,
    };
    match (random.random_range(0..40), key) {
        (0, _) => app.tap(*[F3, F4].choose(random).unwrap()),
        (1..6, _) => app.tap(*[ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, Tab].choose(random).unwrap()),
        (6..14, _) => app.click(place),
        (14..18, _) => {
            app.set_mouse(ButtonState::Pressed);
            app.move_mouse(place);
            app.set_mouse(ButtonState::Released);
        }
        (18..20, _) | (_, None) => app.touch(place),
        (20..23, Some((key, typed))) => {
            app.send_key(key, &typed, ButtonState::Pressed);
            app.frames(8);
            app.send_key(key, &typed, ButtonState::Released);
        }
        (_, Some((key, typed))) => app.tap_typing(key, &typed),
    }
    // Dialogs are not played in, since some of them write files outside the sandbox.
    app.update();
    while app.dialog().is_some() {
        app.request(Request::Close);
    }
    if app.screen() != G::DESCRIPTOR.screen() {
        app.request(Request::Play(G::DESCRIPTOR.id));
    }
}

/// Shows one of the shell's dialogs for long enough to draw it.
pub fn look_at_any_dialog(app: &mut Harness, id: &'static str, random: &mut Random) {
    use Dialog::{Code, Controls, Debug, Earlier, Help, Pause, Records, Setup};
    let all = [Pause, Help, Setup(id), Records(id), Code, Dialog::Settings, Controls, Debug, Earlier(id)];
    app.request(Request::Open(*all.choose(random).unwrap()));
    app.frames(2);
    app.request(Request::Close);
}

/// Asserts that the game in play would load again if it were saved now.
pub fn assert_can_be_saved<G: Game>(app: &Harness) {
    let saved = serde_json::to_string(app.game::<G>()).unwrap();
    assert_eq!(app.game::<G>().check(), Ok(()), "{saved}");
    assert_eq!(&serde_json::from_str::<G>(&saved).unwrap(), app.game::<G>());
}
