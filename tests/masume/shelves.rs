//! Naming and removing what was made in each editor.

use bevy::prelude::*;
use masume_shell::{
    assets::Content,
    flow::Request,
    testing::{Harness, Sandbox},
    text::{Phrase, Translator},
};

use crate::{launch, start};

/// An editor: its game, its mode, the widgets that change and then save what is in it, and the path of its first file.
type Editor = (&'static str, &'static str, [&'static [&'static str]; 2], &'static str);

const EDITORS: [Editor; 4] = [
    ("polyomino", "editor", [&["polyomino-do-random"], &["polyomino-save"]], "polyomino/bosses/my-boss-001.txt"),
    ("maze", "workshop", [&["maze-build", "maze-finish"], &["maze-save"]], "maze/mazes/mine-001.txt"),
    ("reversi", "editor", [&["reversi-open"], &["reversi-save"]], "reversi/stages/mine-001.toml"),
    (
        "terrain",
        "",
        [&["terrain-tab-land", "terrain-seed"], &["terrain-tab-tools", "terrain-save-preset"]],
        "terrain/presets/mine-001.toml",
    ),
];

fn press(app: &mut Harness, widgets: &[&str]) {
    for widget in widgets {
        app.click_widget(widget);
    }
}

fn name_of(app: &Harness, path: &str) -> String {
    app.get::<Translator>().say(&Phrase::from("unnamed".to_owned()).unless_named(path.to_owned()))
}

fn is_listed(app: &Harness, path: &str) -> bool {
    let files = app.get::<Content>().files();
    files.at::<masume_polyomino::rules::Drawing>(path).is_some()
        || files.at::<masume_maze::rules::Maze>(path).is_some()
        || files.at::<masume_reversi::rules::Stage>(path).is_some()
        || files.at::<masume_terrain::rules::Preset>(path).is_some()
}

fn at_next_start(app: &mut Harness, sandbox: &Sandbox) -> Harness {
    drop(app.world_mut().resource_mut::<masume_shell::store::Disk>().now());
    launch(sandbox)
}

#[test]
fn a_name_is_kept_as_it_was_typed() {
    const NAME: &str = "{ $number } \"城\" -x";
    for (game, mode, [change, save], path) in EDITORS {
        let sandbox = Sandbox::default();
        let mut app = start(&sandbox, game, &[("mode", mode)]);
        press(&mut app, &[change, save, &["shelf-open"]].concat());
        app.frames(20);
        app.type_over("   ");
        assert_eq!(name_of(&app, path), "unnamed", "{game}");
        app.type_over(NAME);
        app.tap(KeyCode::Enter);
        assert_eq!(
            (app.dialog(), name_of(&at_next_start(&mut app, &sandbox), path)),
            (None, NAME.to_owned()),
            "{game}"
        );

        press(&mut app, save);
        assert!(app.notices().last().unwrap().contains(NAME), "{:?}", app.notices());
        assert_eq!(app.get::<Translator>().failed(), default());
    }
}

#[test]
fn a_removed_file_keeps_its_id_and_can_be_put_back() {
    for (game, mode, [change, save], path) in EDITORS {
        let sandbox = Sandbox::default();
        let mut app = start(&sandbox, game, &[("mode", mode)]);
        press(&mut app, &[change, save, &["shelf-open", "shelf-remove"]].concat());
        assert!(!is_listed(&app, path) && !is_listed(&at_next_start(&mut app, &sandbox), path), "{game}");

        app.request(Request::Close);
        press(&mut app, &[change, save].concat());
        assert!(!is_listed(&app, path) && is_listed(&app, &path.replace("001", "002")), "{game}");

        press(&mut app, &["shelf-open", "shelf-which", "shelf-remove"]);
        assert!(is_listed(&app, path) && is_listed(&at_next_start(&mut app, &sandbox), path), "{game}");
        assert_eq!((app.session().needs_restart, app.get::<Translator>().failed()), (false, default()));
    }
}

#[test]
fn saving_a_removed_file_again_puts_it_back() {
    let (sandbox, (game, mode, [change, save], path)) = (Sandbox::default(), EDITORS[0]);
    let mut app = start(&sandbox, game, &[("mode", mode)]);
    press(&mut app, &[change, save, &["shelf-open", "shelf-remove"]].concat());
    app.request(Request::Close);
    press(&mut app, save);
    assert!(is_listed(&at_next_start(&mut app, &sandbox), path));
}

#[test]
fn the_file_in_use_can_be_removed() {
    for ((game, mode, [change, save], path), question) in
        [(EDITORS[0], "model"), (EDITORS[2], "stage"), (EDITORS[3], "preset")]
    {
        let sandbox = Sandbox::default();
        let mut app = start(&sandbox, game, &[("mode", mode)]);
        press(&mut app, &[change, save].concat());
        app.request(Request::Leave);
        at_next_start(&mut app, &sandbox);

        let id = std::path::Path::new(path).file_stem().unwrap().to_str().unwrap();
        let mut app = start(&sandbox, game, &[("mode", mode), (question, id)]);
        press(&mut app, &[save, &["shelf-open", "shelf-remove"]].concat());
        assert!(!is_listed(&app, path) && !app.session().needs_restart, "{game}");
        [Request::Leave, Request::Play(game)].into_iter().for_each(|request| app.request(request));
        app.frames(5);
        assert!(app.notices().is_empty() && app.session().descriptor.id == game, "{game}: {:?}", app.notices());
    }
}

#[test]
fn what_was_made_is_ranked_unless_a_file_overrides_it() {
    let plays = [
        [("mode", "campaign"), ("boss", "my-boss-001")],
        [("mode", "classic"), ("maze", "file:mine-001")],
        [("mode", "single"), ("stage", "mine-001")],
    ];
    let overrides = ["##", "S.G", include_str!("../../assets/reversi/stages/pocket.toml")];
    for (((game, mode, [change, save], path), answers), text) in EDITORS.into_iter().zip(plays).zip(overrides) {
        let sandbox = Sandbox::default();
        let mut editor = start(&sandbox, game, &[("mode", mode)]);
        press(&mut editor, &[change, save].concat());
        at_next_start(&mut editor, &sandbox);

        let mut app = start(&sandbox, game, &answers);
        assert_eq!((app.session().run.options.get(answers[1].0), app.session().run.unranked), (answers[1].1, None));
        app.world_mut().resource_mut::<Content>().override_file(path, text.as_bytes());
        app.request(Request::Restart);
        assert_eq!(app.session().run.unranked, Some(masume_shell::game::Unranked::Rules), "{game}");
    }
}

#[test]
fn an_export_is_named_after_its_preset_in_letters_that_any_folder_takes() {
    let (folder, (game, mode, [change, save], _)) = (tempfile::tempdir().unwrap(), EDITORS[3]);
    let sandbox = Sandbox::default();
    sandbox.save_asset("terrain/presets/island.toml", "size = 65");
    let mut app = start(&sandbox, game, &[("mode", mode)]);
    press(&mut app, &[change, save, &["shelf-open", "shelf-name"]].concat());
    app.type_over("../Big 島: 2?");
    app.tap(KeyCode::Enter);

    // The dialog opens in the folder that it was last in.
    app.tap(KeyCode::KeyX);
    app.click_widget("terrain-path");
    app.type_over(&folder.path().join("").display().to_string());
    [KeyCode::Escape, KeyCode::KeyX, KeyCode::Enter].into_iter().for_each(|key| app.tap(key));
    app.until("the export", |app| app.dialog().is_none());
    assert!(folder.path().join("Big-島-2-2.png").is_file());
}

#[test]
fn a_shortcut_that_is_over_within_one_frame_still_counts() {
    use bevy::input::ButtonState::{Pressed, Released};
    let ((game, mode, [change, save], path), sandbox) = (EDITORS[0], Sandbox::default());
    let mut app = start(&sandbox, game, &[("mode", mode)]);
    press(&mut app, &[change, save, &["shelf-open"]].concat());
    app.frames(20);
    app.type_over("old");
    app.send_key(KeyCode::ControlLeft, "", Pressed);
    [Pressed, Released].into_iter().for_each(|state| app.send_key(KeyCode::KeyA, "a", state));
    app.send_key(KeyCode::ControlLeft, "", Released);
    app.frames(3);
    app.send_text("new");
    app.frames(3);
    assert_eq!(name_of(&app, path), "new");
}
