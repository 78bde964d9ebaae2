//! The site in `dist/`, in headless Chromium. `./x web --test` builds it and runs this.

use std::{collections::HashSet, fs, path::Path, process::Command};

use masume_shell::{
    Game,
    flow::Request,
    testing::{Harness, Sandbox},
};
use masume_terrain::rules::{Order, Progress, Terrain};
use serde_json::{Value, json};

use crate::start;

/// A game that was started natively, and the way to read its state.
struct Twin {
    app: Harness,
    state: fn(&Harness) -> Value,
}

fn twin<G: Game>(sandbox: &Sandbox, answers: &[(&str, &str)]) -> Twin {
    Twin { app: start(sandbox, G::DESCRIPTOR.id, answers), state: |app| json!(app.game::<G>()) }
}

fn colours(picture: &Path) -> usize {
    image::open(picture).unwrap().into_rgb8().pixels().collect::<HashSet<_>>().len()
}

#[test]
#[ignore = "needs the site, Chromium and Playwright; `./x web --test` runs it"]
fn each_game_is_the_native_one_and_can_be_played_and_continued() {
    let (sandbox, out) = (Sandbox::default(), Path::new(env!("CARGO_TARGET_TMPDIR")).join("browser"));
    let mut twins = [
        twin::<masume_polyomino::rules::Polyomino>(&sandbox, &[]),
        twin::<masume_sixball::rules::Sixball>(&sandbox, &[]),
        twin::<masume_maze::rules::Labyrinth>(&sandbox, &[]),
        twin::<masume_reversi::rules::Reversi>(&sandbox, &[("seat-1-of-4", "master")]),
        twin::<Terrain>(&sandbox, &[]),
    ];
    fs::create_dir_all(&out).unwrap();
    let codes = twins.iter().map(|twin| twin.app.session().run.code.clone());
    assert!(Command::new("node").arg("web/play.cjs").arg(&out).args(codes).status().unwrap().success());

    for Twin { app, state } in &mut twins {
        let id = app.session().descriptor.id;
        let file = |name: &str| out.join(format!("{id}-{name}"));
        let [before, after] = ["before.png", "after.png"].map(file);
        assert!(colours(&after) > 500 && fs::read(&before).unwrap() != fs::read(&after).unwrap(), "{after:?}");

        let untouched: Value = serde_json::from_slice(&fs::read(file("untouched.json")).unwrap()).unwrap();
        app.request(Request::Restart);
        app.until("the state that the browser came to", |app| state(app) == untouched);
    }

    let terrain: &Terrain = twins[4].app.game();
    let land = Order::new(terrain.recipe().clone(), terrain.seed()).make(&Progress::default()).unwrap();
    let download = image::open(out.join("terrain.png")).unwrap().into_luma16();
    let gaps =
        download.iter().zip(land.heights.cells()).map(|(&level, height)| (f32::from(level) / 65_535.0 - height).abs());
    let mean = gaps.sum::<f32>() / download.len() as f32;
    assert!(download.len() == land.heights.cells().len() && mean < 0.001, "the lands differ by {mean}");
}
