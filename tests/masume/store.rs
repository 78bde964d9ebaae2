//! Stored data survives whatever happens to it.

use std::{
    env, fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use bevy::prelude::*;
use masume_polyomino::{assets::BOSSES, rules::Polyomino};
use masume_shell::{
    assets::Content,
    flow::{Dialog, Request},
    records::{Record, Records},
    settings::Settings,
    store::{Store, Trouble},
    testing::{Harness, Sandbox},
};

use masume_sixball::rules::Sixball;
use serde_json::{Value, json};

use crate::{discs_on_board, finish, in_reversi, launch, play_a_move, reversi};

const FILES: [&str; 3] = ["settings.json", "records.json", "saves/reversi.json"];
const WRITER_FOLDER: &str = "MASUME_TEST_WRITER_FOLDER";

fn add(store: &mut Store, score: i64) -> Option<usize> {
    let record = Record { name: "Aoi".to_owned(), score, date: jiff::civil::date(2027, 1, 2), run: score as u64 };
    Records::add(store, "game", "table", record, score % 2 == 0)
}

fn played(store: &mut Store) -> u32 {
    Records::load(store).of("game").map(|(_, table)| table.played).sum()
}

/// The program on a copy of the files in `tests/fixtures/VERSION`, and what one of those files holds.
fn launch_on_fixtures(version: &str, sandbox: &Sandbox) -> (Harness, impl Fn(&str) -> Value) {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(version);
    fs::create_dir_all(sandbox.data().join("saves")).unwrap();
    for file in FILES.iter().chain(&[
        "made.json",
        "labels.json",
        "saves/polyomino.json",
        "saves/sixball.json",
        "saves/maze.json",
        "saves/terrain.json",
    ]) {
        fs::copy(fixtures.join(file), sandbox.data().join(file)).unwrap();
    }
    let stored = move |file: &str| {
        serde_json::from_slice::<Value>(&fs::read(fixtures.join(file)).unwrap()).unwrap()["data"].take()
    };
    (launch(sandbox), stored)
}

#[test]
fn version_1_files_open_whole() {
    let sandbox = Sandbox::default();
    let (mut app, stored) = launch_on_fixtures("v1", &sandbox);
    assert_eq!(json!(app.get::<Settings>()), stored("settings.json"));
    assert_eq!(json!(Records::load(&mut Store::at(sandbox.data()))), stored("records.json"));
    assert!(app.get::<Content>().files().find(BOSSES, "my-boss-001").is_some());
    let name = masume_shell::text::Phrase::from(0).unless_named(BOSSES.path("my-boss-001"));
    assert_eq!(app.get::<masume_shell::text::Translator>().say(&name), "かに");

    let games: [(_, fn(&Harness) -> Value); 5] = [
        ("polyomino", |app| json!(app.game::<Polyomino>())),
        ("sixball", |app| json!(app.game::<Sixball>())),
        ("maze", |app| json!(app.game::<masume_maze::rules::Labyrinth>())),
        ("reversi", |app| json!(reversi(app))),
        ("terrain", |app| json!(app.game::<masume_terrain::rules::Terrain>())),
    ];
    for (game, state) in games {
        let saves = stored(&format!("saves/{game}.json"));
        let ways_in = [(Request::Play(game), "current"), (Request::Previous(game), "previous")];
        for (request, save) in ways_in.into_iter().filter(|(_, save)| !saves[save].is_null()) {
            // Paused in the same frame, so that no tick has changed it.
            app.world_mut().write_message(request);
            app.request(Request::Open(Dialog::Pause));
            assert_eq!(state(&app), saves[save]["state"], "{game}");
            assert_eq!(json!(app.session().run), saves[save]["run"], "{game}");
        }
    }
    assert_eq!(app.notices(), [""; 0]);
}

#[test]
fn a_table_keeps_its_best_ten_and_counts_all() {
    let mut store = Store::read_only(None);
    let ranks: Vec<_> = [50, 70, 50, 10, 11, 12, 13, 14, 15, 16, 9, 10, 99].map(|score| add(&mut store, score)).into();
    assert_eq!(ranks[..3], [Some(1), Some(1), Some(3)]);
    assert_eq!(ranks[10..], [None, None, Some(1)]);
    let table = &Records::load(&mut store).0["game"]["table"];
    assert_eq!((table.played, table.won, table.best.len(), table.best[9].score), (13, 8, 10, 11));
}

/// With its variable set, this test is the process that it goes on to kill.
#[test]
fn a_kill_in_mid_write_loses_nothing() {
    if let Some(folder) = env::var_os(WRITER_FOLDER) {
        let mut store = Store::at(folder.into());
        for score in 0..100_000 {
            add(&mut store, score);
            println!("\nstored {}", played(&mut store));
        }
        return;
    }
    let sandbox = Sandbox::default();
    for round in 0..20 {
        let mut command = Command::new(env::current_exe().unwrap());
        command.args(["--exact", "--nocapture", "store::a_kill_in_mid_write_loses_nothing"]);
        let mut writer = command.env(WRITER_FOLDER, sandbox.data()).stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(writer.stdout.take().unwrap()).lines().map_while(Result::ok);
        let mut counts = lines.filter_map(|line| line.strip_prefix("stored ")?.parse::<u32>().ok());
        let first = counts.next().unwrap();
        thread::sleep(Duration::from_micros(round * 370));
        writer.kill().and_then(|()| writer.wait()).unwrap();

        let mut store = Store::at(sandbox.data());
        assert!(played(&mut store) >= counts.last().unwrap_or(first));
        assert_eq!(store.take_troubles(), []);
    }
}

#[test]
fn two_copies_at_once_lose_no_records() {
    let sandbox = Sandbox::default();
    thread::scope(|scope| {
        for _ in 0..2 {
            let mut store = Store::at(sandbox.data());
            scope.spawn(move || (0..40).for_each(|score| _ = add(&mut store, score)));
        }
    });
    assert_eq!(played(&mut Store::at(sandbox.data())), 80);
}

/// Leaves a record, a setting and a game in progress.
fn use_everything(sandbox: &Sandbox) -> Harness {
    let mut app = in_reversi(sandbox);
    finish(&mut app);
    app.request(Request::Restart);
    crate::await_turn(&mut app);
    play_a_move(&mut app);
    app.world_mut().resource_mut::<Settings>().muted = true;
    app.settle();
    app
}

#[test]
fn files_cut_in_half_are_set_aside_and_restored_and_the_player_is_told() {
    let sandbox = Sandbox::default();
    let before = use_everything(&sandbox);
    let records = Records::load(&mut Store::at(sandbox.data()));
    let halves = FILES.map(|file| {
        let mut bytes = fs::read(sandbox.data().join(file)).unwrap();
        bytes.truncate(bytes.len() / 2);
        fs::write(sandbox.data().join(file), &bytes).unwrap();
        bytes
    });

    let mut app = launch(&sandbox);
    app.request(Request::Play("reversi"));
    assert_eq!((reversi(&app), app.get::<Settings>()), (reversi(&before), before.get()));
    assert_eq!(Records::load(&mut Store::at(sandbox.data())), records);
    for (file, half) in FILES.iter().zip(halves) {
        assert_eq!(fs::read(sandbox.data().join(format!("{file}.damaged-1"))).unwrap(), half);
        assert!(
            app.notices()
                .iter()
                .any(|notice| notice.starts_with(&format!("{file} was damaged, and has been restored")))
        );
    }
}

#[test]
fn a_damaged_file_never_overwrites_an_earlier_one() {
    let sandbox = Sandbox::default();
    fs::create_dir_all(sandbox.data()).unwrap();
    for (number, junk) in [(1, ""), (2, r#"{"version":1,"data":[7]}"#)] {
        fs::write(sandbox.data().join("records.json"), junk).unwrap();
        fs::write(sandbox.data().join("records.json.backup"), "half").unwrap();
        let mut store = Store::at(sandbox.data());
        assert_eq!(played(&mut store), 0);
        let kept_as = format!("records.json.damaged-{number}");
        assert_eq!(fs::read_to_string(sandbox.data().join(&kept_as)).unwrap(), junk);
        assert_eq!(
            fs::read_to_string(sandbox.data().join(format!("records.json.backup.damaged-{number}"))).unwrap(),
            "half"
        );
        assert_eq!(
            store.take_troubles(),
            [Trouble::Damaged { file: "records.json".to_owned(), kept_as, was_restored: false }]
        );
    }
}

#[test]
fn files_from_a_newer_version_are_left_untouched_and_the_player_is_told() {
    const NEWER: &str = r#"{"version":2,"data":"who knows","more":[]}"#;
    let sandbox = Sandbox::default();
    fs::create_dir_all(sandbox.data().join("saves")).unwrap();
    FILES.iter().for_each(|file| fs::write(sandbox.data().join(file), NEWER).unwrap());
    assert_eq!(launch(&sandbox).notices().iter().filter(|notice| notice.contains("from a newer Masume")).count(), 3);
    use_everything(&sandbox);
    assert_eq!(FILES.map(|file| fs::read_to_string(sandbox.data().join(file)).unwrap()), [NEWER; 3]);
}

#[test]
fn an_unwritable_folder_gives_a_notice_and_play_goes_on_until_it_is_mended() {
    let sandbox = Sandbox::default();
    // A file in the folder's place stops even the superuser.
    fs::write(sandbox.data(), "in the way").unwrap();
    let mut app = launch(&sandbox);
    app.request(Request::Play("reversi"));
    app.until("the notice", |app| app.notices().iter().any(|notice| notice.starts_with("Nothing can be saved")));
    finish(&mut app);
    app.request(Request::Restart);
    crate::await_turn(&mut app);
    play_a_move(&mut app);
    app.request(Request::Leave);
    app.tap(KeyCode::Digit4);
    assert_eq!(discs_on_board(&app), 11, "the game is kept in memory");

    fs::remove_file(sandbox.data()).unwrap();
    play_a_move(&mut app);
    app.settle();
    let mut later = launch(&sandbox);
    later.request(Request::Play("reversi"));
    assert_eq!(reversi(&later), reversi(&app));
    assert_eq!(Records::load(&mut Store::at(sandbox.data())).of("reversi").count(), 1, "so was the record");
}
