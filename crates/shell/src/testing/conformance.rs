//! The promises that the shell makes for every game.

use std::fs;

use bevy::prelude::*;

use super::{Harness, Sandbox};
use crate::{
    Config, Game,
    assets::{Content, pack_of},
    clock::TICK,
    draw::Sketch,
    flow::{Dialog, HasLauncher, Request, Screen},
    game::{GameCode, Games, Pace, Unranked, play_by_bot},
    input::{Keymap, controls},
    overlay::Overlays,
    settings::Settings,
    sound::{Clip, Cue},
    store::Disk,
    text::{Language, Translator},
};

const SEED: u64 = 20_270_102;
const TICKS: u64 = 400;
const VISITS: usize = 50;

/// Checks that the game `G`, which `plugin` adds, keeps every promise of the shell.
///
/// # Panics
/// At the first that it breaks.
pub fn conformance<G: Game>(plugin: fn(&mut App)) {
    let subject = Subject::<G> { plugin, game: std::marker::PhantomData };
    subject.plays_alike_at_any_frame_rate();
    subject.pauses();
    subject.resumes_after_a_kill();
    subject.has_a_code_that_gives_the_same_game();
    subject.reloads_each_asset_and_survives_broken_ones();
    subject.toggles_each_overlay();
    subject.has_words_and_sounds_for_a_whole_game();
    subject.leaks_nothing();
}

struct Subject<G> {
    plugin: fn(&mut App),
    game: std::marker::PhantomData<G>,
}

impl<G: Game> Subject<G> {
    const ID: &'static str = G::DESCRIPTOR.id;

    fn launch(&self, config: Config) -> Harness {
        Harness::new(config, |app| (self.plugin)(app.init_resource::<HasLauncher>()))
    }

    /// A game that the bot has played for a while, and is still playing.
    fn in_mid_play(&self, sandbox: &Sandbox) -> Harness {
        let mut app = self.launch(sandbox.config());
        app.set_autopilot(true);
        app.request(Request::New(Self::ID, Some(SEED)));
        assert_eq!(app.screen(), G::DESCRIPTOR.screen(), "the game starts");
        app.until("the bot to play", |app| app.session().run.ticks >= TICKS / 2 && app.session().run.is_played);
        app
    }

    fn plays_alike_at_any_frame_rate(&self) {
        for frame in [TICK * 2, TICK / 4] {
            let mut app = self.launch(Config { demo: true, ..default() });
            app.request(Request::New(Self::ID, Some(SEED)));
            app.set_frame_length(frame);
            app.until("the ticks to pass", |app| app.session().run.ticks >= TICKS);
            let run = &app.session().run;
            let start = G::start(&run.options, SEED, app.get::<Content>().files());
            assert_ne!(app.game::<G>(), &start, "the bot plays");
            assert_eq!(
                app.game::<G>(),
                &play_by_bot(start, run.ticks),
                "frames of {frame:?} give the game that bare ticks give"
            );
        }
    }

    fn pauses(&self) {
        let sandbox = Sandbox::default();
        let mut app = self.in_mid_play(&sandbox);
        let ticks_in = |app: &mut Harness, frames| {
            let before = app.session().run.ticks;
            app.frames(frames);
            app.session().run.ticks - before
        };
        app.tap(KeyCode::Escape);
        assert_eq!((app.dialog(), ticks_in(&mut app, 30)), (Some(Dialog::Pause), 0), "Esc pauses");
        app.settle();
        app.tap(KeyCode::Escape);
        assert_eq!(ticks_in(&mut app, 10), 10, "Esc resumes");

        app.edit_window(|window| window.focused = false);
        assert_eq!(
            ticks_in(&mut app, 10) == 0,
            G::DESCRIPTOR.pace == Pace::RealTime,
            "only real time freezes without focus"
        );
        assert_eq!(app.dialog(), None, "losing focus covers nothing");
        app.edit_window(|window| window.focused = true);

        assert_eq!(app.session().run.unranked, None, "an ordinary run is ranked");
        app.tap(KeyCode::F6);
        let frozen_at = app.session().run.ticks;
        app.tap(KeyCode::F7);
        app.frames(10);
        assert_eq!(app.session().run.ticks, frozen_at + 1, "F6 freezes and F7 steps one tick");
        assert_eq!(app.session().run.unranked, Some(Unranked::Freeze));
    }

    fn resumes_after_a_kill(&self) {
        let sandbox = Sandbox::default();
        let mut first = self.in_mid_play(&sandbox);
        first.tap(KeyCode::Escape);
        first.settle();

        // The first app never gets to exit, as if it were killed.
        let mut second = self.launch(sandbox.config());
        second.world_mut().write_message_batch([Request::Play(Self::ID), Request::Open(Dialog::Pause)]);
        second.frames(2);
        assert_eq!(second.game::<G>(), first.game::<G>(), "a saved game resumes exactly");
        assert_eq!(second.session().run, first.session().run);

        second.world_mut().write_message_batch([
            Request::Restart,
            Request::Previous(Self::ID),
            Request::Open(Dialog::Pause),
        ]);
        second.frames(2);
        assert_eq!(second.game::<G>(), first.game::<G>(), "a restart can be undone");
    }

    fn has_a_code_that_gives_the_same_game(&self) {
        let mut app = self.launch(Config::default());
        let mut start = |request| {
            app.world_mut().write_message_batch([request, Request::Open(Dialog::Pause)]);
            app.frames(2);
            let code = GameCode::read(&app.session().run.code, app.get::<Games>(), app.get::<Content>().files());
            (code.expect("a game's own code can be read"), app.game::<G>().clone(), app.notices())
        };
        let original = start(Request::New(Self::ID, None));
        assert_eq!(start(Request::Code(original.0.clone())), original, "a code gives the same game");
    }

    fn reloads_each_asset_and_survives_broken_ones(&self) {
        let sandbox = Sandbox::default();
        let mut app = self.in_mid_play(&sandbox);
        app.tap(KeyCode::Escape);
        let state = app.game::<G>().clone();
        let is_overridden = |app: &mut Harness, path| app.get::<Content>().overridden().any(|found| found == path);
        let is_faulty = |app: &mut Harness| app.get::<Content>().faults().next().is_some();

        let (own, shell) = (pack_of::<G>(), crate::assets::pack());
        for (path, bytes) in
            own.builtin_files().chain(shell.builtin_files()).filter(|(path, _)| own.reads(path) || shell.reads(path))
        {
            sandbox.save_asset(path, [bytes, b"\n"].concat());
            app.until(&format!("{path} to reload"), |app| is_overridden(app, path));
            assert!(!is_faulty(&mut app), "{path} reloads with a blank line added");

            sandbox.save_asset(path, b"\xff = {{ broken");
            app.until(&format!("a broken {path} to be rejected"), is_faulty);
            app.frames(2);

            fs::remove_file(sandbox.assets().join(path)).expect("the override is there");
            app.until(&format!("{path} to be restored"), |app| !is_overridden(app, path));
            assert_eq!(app.game::<G>(), &state, "the game keeps its state through changes to {path}");
        }
        assert_eq!(app.session().run.unranked, None, "overrides that change no rule value keep a run ranked");
    }

    fn toggles_each_overlay(&self) {
        let sandbox = Sandbox::default();
        let mut app = self.in_mid_play(&sandbox);
        app.set_autopilot(false);
        app.tap(KeyCode::F3);
        assert!(app.get::<Overlays>().panel, "F3 opens the debug panel");
        app.edit_window(|window| window.resolution.set(1280.0, 1000.0));
        app.tap(KeyCode::F6);

        let drawn =
            |app: &mut Harness| app.world_mut().query::<&Sketch>().iter(app.world()).cloned().collect::<Vec<_>>();
        for &layer in G::DESCRIPTOR.layers {
            let switch = app.widget(layer.id);
            app.move_mouse(switch);
            let without = drawn(&mut app);
            app.click_widget(layer.id);
            assert!(app.get::<Overlays>().shows(layer) && drawn(&mut app) != without, "{} draws something", layer.id);
            app.click_widget(layer.id);
            assert!(drawn(&mut app) == without, "{} goes away again", layer.id);
        }
        for expected in [true, false] {
            app.tap(KeyCode::F4);
            assert!(
                G::DESCRIPTOR.layers.iter().all(|&layer| app.get::<Overlays>().shows(layer) == expected),
                "F4 switches all layers"
            );
        }
    }

    fn has_words_and_sounds_for_a_whole_game(&self) {
        let sandbox = Sandbox::default();
        let mut app = self.in_mid_play(&sandbox);
        app.add_systems(Last, |mut cues: MessageReader<Cue>, content: Res<Content>| {
            cues.read().for_each(|cue| assert!(cue.wave(content.files()).is_some(), "there is a sound for {cue:?}"));
        });
        let all: Vec<_> = controls::GENERAL.iter().chain(G::DESCRIPTOR.controls).copied().collect();
        for &control in &all {
            let conflicts = control
                .defaults
                .into_iter()
                .flatten()
                .flat_map(|binding| app.get::<Keymap>().conflicts(control, binding, &all));
            assert_eq!(conflicts.collect::<Vec<_>>(), [], "{} has its keys to itself", control.id);
        }
        if G::DESCRIPTOR.is_scored {
            app.set_frame_length(TICK * 6);
            app.until("the bot to finish", |app| app.session().result().is_some());
            assert_eq!(app.session().result().and_then(|ending| ending.rank), Some(1), "a first result is a record");
        }

        use Dialog::{Code, Controls, Debug, Help, Pause, Records, Setup};
        app.world_mut().resource_mut::<Config>().language = None;
        for language in Language::ALL {
            app.world_mut().resource_mut::<Settings>().language = Some(language);
            for dialog in [Pause, Help, Setup(Self::ID), Records(Self::ID), Code, Dialog::Settings, Controls, Debug] {
                app.request(Request::Open(dialog));
                app.frames(2);
                app.request(Request::Close);
            }
        }
        assert_eq!(app.get::<Translator>().failed(), default(), "every message that is shown exists");
    }

    fn leaks_nothing(&self) {
        let mut app = self.launch(Config::default());
        app.set_autopilot(true);
        let mut visit = |times: usize| {
            for _ in 0..times {
                app.request(Request::Play(Self::ID));
                app.tap(KeyCode::F4);
                app.request(Request::Restart);
                app.frames(5);
                app.request(Request::Leave);
            }
            // Sounds ring on for a moment after a game is left.
            app.frames(150);
            drop(app.world_mut().resource_mut::<Disk>().now());
            assert_eq!(app.screen(), Screen::Launcher);
            let assets =
                [app.get::<Assets<Mesh>>().len(), app.get::<Assets<Image>>().len(), app.get::<Assets<Clip>>().len()];
            (app.entity_count(), assets)
        };
        let before = visit(0);
        assert_eq!(visit(VISITS), before, "entities, meshes, images and sounds after {VISITS} visits");
    }
}
