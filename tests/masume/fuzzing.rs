//! Spoilt codes, stored files and assets in the running program. Whatever is accepted must be drawn and played.
//!
//! Each game's own tests do the same to its rules alone, many times as fast.

use std::{fs, path::PathBuf};

use bevy::prelude::*;
use masume_content::Change;
use masume_fuzz::{Random, run, spoil_bytes, spoil_json, spoil_text};
use masume_shell::{
    Game,
    assets::{Content, FONT, pack_of},
    clock::TICK,
    flow::{HasLauncher, Request},
    game::{GameCode, Games, Run},
    store::Disk,
    testing::{Harness, Sandbox},
};
use masume_sixball::rules::Sixball;
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use serde_json::Value;

use crate::monkey::{any_input, assert_can_be_saved, for_each_game, look_at_any_dialog, start_any};

for_each_game!(saves, spoilt_saves);
for_each_game!(assets, spoilt_assets);

/// An app with one game, which is made anew after a panic in it.
struct Bench {
    plugin: fn(&mut App),
    running: Option<(Harness, Sandbox)>,
}

impl Bench {
    fn with<R>(&mut self, work: impl FnOnce(&mut Harness, &Sandbox) -> R) -> R {
        let (mut app, sandbox) = self.running.take().unwrap_or_else(|| {
            let sandbox = Sandbox::default();
            let mut app = Harness::new(sandbox.config(), |app| (self.plugin)(app.init_resource::<HasLauncher>()));
            app.set_frame_length(TICK * 6);
            (app, sandbox)
        });
        let result = work(&mut app, &sandbox);
        self.running = Some((app, sandbox));
        result
    }
}

fn play_a_little<G: Game>(app: &mut Harness, random: &mut Random) {
    app.set_autopilot(random.random());
    app.frames(2);
    app.game::<G>().preview(app.get());
    (0..8).for_each(|_| any_input::<G>(app, random));
    assert_can_be_saved::<G>(app);
}

fn leave(app: &mut Harness) {
    app.request(Request::Leave);
    drop(app.world_mut().resource_mut::<Disk>().now());
}

fn save_path<G: Game>(sandbox: &Sandbox) -> PathBuf {
    sandbox.data().join(format!("saves/{}.json", G::DESCRIPTOR.id))
}

fn store_save<G: Game>(sandbox: &Sandbox, save: &Value) {
    fs::create_dir_all(sandbox.data().join("saves")).unwrap();
    fs::write(save_path::<G>(sandbox), format!(r#"{{"version":1,"data":{{"current":{save}}}}}"#)).unwrap();
}

#[test]
fn a_run_of_the_most_ticks_goes_on() {
    let sandbox = Sandbox::default();
    let mut app = crate::start(&sandbox, "sixball", &[]);
    let (run, before) = (Run { ticks: u64::MAX, ..app.session().run.clone() }, app.game::<Sixball>().clone());
    leave(&mut app);
    store_save::<Sixball>(&sandbox, &serde_json::json!({ "writer": 0, "run": run, "state": before }));
    app.request(Request::Play("sixball"));
    app.until("a tick", |app| *app.game::<Sixball>() != before);
    assert_eq!(app.session().run.ticks, u64::MAX);
}

fn spoilt_saves<G: Game>(plugin: fn(&mut App)) {
    let (mut bench, mut random) = (Bench { plugin, running: None }, Random::seed_from_u64(0));
    let mut sample = |index: u32| {
        bench.with(|app, sandbox| {
            start_any::<G>(app, &mut random);
            app.set_autopilot(true);
            app.frames(index * 8);
            play_a_little::<G>(app, &mut random);
            leave(app);
            serde_json::from_slice::<Value>(&fs::read(save_path::<G>(sandbox)).unwrap()).unwrap()["data"]["current"]
                .take()
        })
    };
    let samples: Vec<Value> = (0..16).map(&mut sample).collect();
    run(
        60,
        |random| spoil_json(&samples, random),
        |save, random| {
            if !serde_json::from_value::<G>(save["state"].clone()).is_ok_and(|state| state.check().is_ok()) {
                return false;
            }
            bench.with(|app, sandbox| {
                store_save::<G>(sandbox, save);
                app.request(Request::Play(G::DESCRIPTOR.id));
                let is_resumed = save["run"]["id"] == app.session().run.id;
                play_a_little::<G>(app, random);
                app.request(Request::Restart);
                leave(app);
                is_resumed
            })
        },
    );
}

fn spoilt_assets<G: Game>(plugin: fn(&mut App)) {
    let (packs, mut bench) = ([pack_of::<G>(), masume_shell::assets::pack()], Bench { plugin, running: None });
    let files = packs.iter().flat_map(|pack| pack.builtin_files().filter(|(path, _)| pack.reads(path)));
    let texts: Vec<(&str, &str)> =
        files.filter_map(|(path, bytes)| Some((path, str::from_utf8(bytes).ok()?))).collect();
    let spoil = |random: &mut Random| {
        let (path, text) = texts.choose(random).unwrap();
        // A change to a comment would test nothing.
        let lines = text.lines().filter(|line| path.ends_with(".txt") || !line.starts_with("# "));
        format!("{path}\n{}", spoil_text(&[lines.collect::<Vec<_>>().join("\n")], random))
    };
    run(40, spoil, |case, random| {
        let (path, text) = case.split_once('\n').unwrap();
        bench.with(|app, _| {
            let lay = |app: &mut Harness, text: &str| {
                app.world_mut().resource_mut::<Content>().override_file(path, text.as_bytes())
            };
            let original = texts.iter().find(|file| file.0 == path).unwrap().1;
            let is_accepted = matches!(lay(app, text), Some(Change::Reloaded(_)));
            if is_accepted {
                // It is taken away and brought back in mid-play.
                start_any::<G>(app, random);
                for text in [original, text] {
                    play_a_little::<G>(app, random);
                    lay(app, text);
                }
                play_a_little::<G>(app, random);
                look_at_any_dialog(app, G::DESCRIPTOR.id, random);
            }
            lay(app, original);
            is_accepted
        })
    });
}

#[test]
fn codes() {
    let (mut bench, mut random) = (Bench { plugin: masume::plugin, running: None }, Random::seed_from_u64(0));
    let starts = [
        start_any::<masume_polyomino::rules::Polyomino>,
        start_any::<Sixball>,
        start_any::<masume_maze::rules::Labyrinth>,
        start_any::<masume_reversi::rules::Reversi>,
        start_any::<masume_terrain::rules::Terrain>,
    ];
    let sample = |start: fn(&mut Harness, &mut Random)| {
        bench.with(|app, _| {
            start(app, &mut random);
            app.session().run.code.clone()
        })
    };
    let samples: Vec<String> = starts.repeat(6).into_iter().map(sample).collect();
    let spoil = |random: &mut Random| {
        let text = spoil_text(&samples, random);
        // Half of them get a true checksum, so that what lies behind it is reached.
        let body = text.rsplit_once('-').map_or("", |(body, _)| body);
        let mut summed = (0..=255).map(|sum| format!("{body}-{sum:02x}"));
        random
            .random_ratio(1, 2)
            .then(|| summed.find(|code| code.parse::<GameCode>().is_ok()))
            .flatten()
            .unwrap_or(text)
    };
    run(200, spoil, |text, _| {
        bench.with(|app, _| {
            let Ok(code) = GameCode::read(text, app.get::<Games>(), app.get::<Content>().files()) else { return false };
            assert_eq!(code.to_string().parse(), Ok(code.clone()));
            app.request(Request::Code(code.clone()));
            app.frames(2);
            let started: GameCode = app.session().run.code.parse().unwrap();
            assert!((&started.game, started.seed) == (&code.game, code.seed) && started.tags.starts_with(&code.tags));
            true
        })
    });
}

#[test]
fn settings_records_and_made_files() {
    let read = |name: &str| {
        let bytes = fs::read(format!("{}/tests/fixtures/v1/{name}.json", env!("CARGO_MANIFEST_DIR"))).unwrap();
        (name.to_owned(), serde_json::from_slice::<Value>(&bytes).unwrap())
    };
    let sample = [Value::Object(["settings", "records", "made", "labels"].map(read).into_iter().collect())];
    run(
        6,
        |random| spoil_json(&sample, random),
        |files, random| {
            let sandbox = Sandbox::default();
            fs::create_dir(sandbox.data()).unwrap();
            for (name, file) in files.as_object().into_iter().flatten() {
                fs::write(sandbox.data().join(format!("{name}.json")), file.to_string()).unwrap();
            }
            let mut app = crate::launch(&sandbox);
            let is_accepted = app.notices().is_empty();
            for id in masume::games::GAMES.iter().map(|game| game.entry.descriptor.id) {
                app.request(Request::Play(id));
                (0..4).for_each(|_| look_at_any_dialog(&mut app, id, random));
                assert_eq!(app.session().descriptor.id, id);
            }
            is_accepted
        },
    );
}

#[test]
fn fonts() {
    let mut bench = Bench { plugin: masume::plugin, running: None };
    let sample = [bench.with(|app, _| app.get::<Content>().builtin().get(FONT).0.clone())];
    run(
        40,
        |random| spoil_bytes(&sample, random),
        |font, random| {
            bench.with(|app, _| {
                let change = app.world_mut().resource_mut::<Content>().override_file("fonts/spoilt.otf", &font.0);
                app.request(Request::Play("reversi"));
                look_at_any_dialog(app, "reversi", random);
                matches!(change, Some(Change::Reloaded(_)))
            })
        },
    );
}
