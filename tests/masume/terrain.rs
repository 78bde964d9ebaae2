//! The terrain viewer's plugin, with injected input.

use std::{fs, path::Path};

use bevy::{input::ButtonState, prelude::*};
use masume_shell::{
    flow::{Dialog, Request},
    testing::{Harness, Sandbox},
    text::Translator,
};
use masume_terrain::{
    play::{Made, Mode, Rig, Tract},
    rules::{Order, Progress, Terrain},
};

fn start(sandbox: &Sandbox) -> Harness {
    crate::start(sandbox, "terrain", &[])
}

fn game(app: &Harness) -> &Terrain {
    app.game()
}

fn shown<R>(app: &mut Harness, look: impl Fn(&Made) -> R) -> Vec<R> {
    app.world_mut().query::<&Tract>().iter(app.world()).map(|tract| look(&tract.made)).collect()
}

fn await_width(app: &mut Harness, width: u16) {
    app.until("the full land", |app| shown(app, |made| made.land.heights.size().width) == [width]);
}

/// Replaces the path in the open dialog, and presses Enter.
fn enter_path(app: &mut Harness, path: &Path) {
    app.click_widget("terrain-path");
    app.type_over(&path.display().to_string());
    app.tap(KeyCode::Enter);
}

#[test]
fn at_the_largest_size_the_land_follows_a_dragged_slider_in_two_frames_and_one_undo_takes_it_back() {
    let sandbox = Sandbox::default();
    sandbox.save_asset("terrain/presets/island.toml", "size = 4097");
    let mut app = start(&sandbox);
    app.click_widget("terrain-tab-shape");
    let (slider, before) = (app.widget("terrain-hydraulic"), game(&app).recipe().clone());
    app.move_mouse(slider);
    app.set_mouse(ButtonState::Pressed);
    let mut last = shown(&mut app, |made| made.land.heights.clone());
    for step in 1..5_u8 {
        app.move_mouse(slider - Vec2::X * 25.0 * f32::from(step));
        app.update();
        assert_eq!(shown(&mut app, |made| made.recipe.clone()), [game(&app).recipe().clone()]);
        assert_ne!(std::mem::replace(&mut last, shown(&mut app, |made| made.land.heights.clone())), last);
    }
    app.set_mouse(ButtonState::Released);
    app.tap(KeyCode::KeyZ);
    assert_eq!(game(&app).recipe(), &before);
}

#[test]
fn the_land_on_show_ends_as_the_last_one_asked_for() {
    let sandbox = Sandbox::default();
    let mut app = start(&sandbox);
    (0..3).for_each(|_| app.tap(KeyCode::Space));
    await_width(&mut app, 1025);
    let land = Order::new(game(&app).recipe().clone(), game(&app).seed()).make(&Progress::default()).unwrap();
    assert_eq!(shown(&mut app, |made| made.land.heights == land.heights), [true]);
}

#[test]
fn a_band_limit_is_dragged_in_the_histogram() {
    let sandbox = Sandbox::default();
    let mut app = start(&sandbox);
    app.click_widget("terrain-tab-colours");
    let middle = app.widget("terrain-band") - Vec2::Y * 80.0;
    app.move_mouse(middle + Vec2::X * 4.0);
    app.set_mouse(ButtonState::Pressed);
    app.move_mouse(middle - Vec2::X * 26.0);
    app.set_mouse(ButtonState::Released);
    assert_eq!(game(&app).recipe().bands.all()[4].up_to_percent.get(), 40);
}

#[test]
fn every_camera_tab_and_tool_works_by_keys_and_has_its_words() {
    let sandbox = Sandbox::default();
    let mut app = start(&sandbox);
    for (key, mode) in [
        (KeyCode::KeyV, Mode::Fly),
        (KeyCode::KeyV, Mode::Walk),
        (KeyCode::KeyM, Mode::Map),
        (KeyCode::KeyM, Mode::Orbit),
    ] {
        app.tap(key);
        app.frames(40);
        let seen = |app: &mut Harness| {
            app.world_mut()
                .query::<(&Rig, &Transform)>()
                .single(app.world())
                .map(|(rig, eye)| (rig.mode, eye.translation))
                .unwrap()
        };
        let before = seen(&mut app);
        app.send_key(KeyCode::KeyW, "", ButtonState::Pressed);
        app.frames(20);
        app.send_key(KeyCode::KeyW, "", ButtonState::Released);
        assert!(
            before.0 == mode && seen(&mut app).1.distance(before.1) > 0.003 && seen(&mut app).1.y > 0.0,
            "{mode:?}"
        );
    }
    for _ in 0..5 {
        app.click_widget("terrain-algorithm");
    }
    app.tap(KeyCode::Tab);
    (0..3).for_each(|_| [KeyCode::ArrowRight, KeyCode::Enter].into_iter().for_each(|key| app.tap(key)));
    [KeyCode::ArrowDown, KeyCode::ArrowRight, KeyCode::Tab, KeyCode::KeyP].into_iter().for_each(|key| app.tap(key));
    assert_eq!((shown(&mut app, |_| ()).len(), game(&app).steps_shown()), (2, Some(1)));
    app.set_frame_length(masume_shell::clock::TICK * 6);
    app.until("the replay to end", |app| game(app).steps_shown().is_none());
    assert_eq!(app.get::<Translator>().failed(), default());
}

#[test]
fn an_export_asks_before_replacing_and_can_be_opened_again() {
    let (sandbox, folder) = (Sandbox::default(), tempfile::tempdir().unwrap());
    sandbox.save_asset("terrain/presets/island.toml", "size = 65");
    let (mut app, path) = (start(&sandbox), folder.path().join("my land.r16"));
    fs::write(&path, "old").unwrap();
    app.tap(KeyCode::KeyX);
    enter_path(&mut app, &path);
    app.click_widget("terrain-keep");
    assert_eq!(fs::read(&path).unwrap(), b"old");
    app.click_widget("terrain-export/go");
    app.click_widget("terrain-replace");
    app.until("the export", |app| app.notices().iter().any(|notice| notice.starts_with("Exported")));
    app.until("the dialog to close", |app| app.dialog().is_none());
    assert_eq!(fs::read(&path).unwrap().len(), 2 * 65 * 65);

    app.tap(KeyCode::KeyX);
    enter_path(&mut app, &folder.path().join("nowhere/a.png"));
    app.until("the refusal", |app| app.has_widget("terrain-path"));
    assert_eq!(app.dialog(), Some(Dialog::Own("terrain-export")));
    enter_path(&mut app, &folder.path().join("a.png"));
    app.until("the second try", |app| app.dialog().is_none());
    assert!(folder.path().join("a.png").is_file());

    app.request(Request::Open(Dialog::Own("terrain-open")));
    enter_path(&mut app, &folder.path().join("b.png"));
    app.settle();
    assert_eq!(app.dialog(), Some(Dialog::Own("terrain-open")));
    app.click_widget("entry/my land.r16");
    app.until("the import", |app| game(app).imported().is_some() && app.dialog().is_none());

    drop(app);
    let mut app = start(&sandbox);
    app.request(Request::Open(Dialog::Own("terrain-open")));
    app.until("the same folder after a restart", |app| app.has_widget("entry/my land.r16"));
}

#[test]
fn a_dropped_heightmap_is_shown_and_a_bad_or_lost_one_is_reported() {
    let (sandbox, folder) = (Sandbox::default(), tempfile::tempdir().unwrap());
    let (mut app, path) = (start(&sandbox), folder.path().join("hills.png"));
    let drop = |app: &mut Harness| {
        _ = app
            .world_mut()
            .write_message(FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf: path.clone() });
    };
    drop(&mut app);
    app.until("the refusal", |app| {
        app.notices().iter().any(|notice| notice.starts_with("There is no file") && notice.ends_with("hills.png"))
    });
    for width in [300, 7] {
        image::GrayImage::from_fn(width, 70, |x, y| image::Luma([(x + y) as u8])).save(&path).unwrap();
        drop(&mut app);
        await_width(&mut app, width as u16);
    }
    app.settle();

    fs::remove_file(&path).unwrap();
    let mut again = crate::launch(&sandbox);
    again.request(Request::Play("terrain"));
    await_width(&mut again, 1025);
    assert!(game(&again).imported().is_none() && again.notices()[0].contains("hills.png"));
}

#[test]
fn a_saved_preset_is_there_at_the_next_start() {
    let sandbox = Sandbox::default();
    let mut app = start(&sandbox);
    for widget in ["terrain-scale", "terrain-seed", "terrain-tab-tools", "terrain-save-preset"] {
        app.click_widget(widget);
    }
    let again = crate::start(&sandbox, "terrain", &[("preset", "mine-001")]);
    assert_eq!((game(&again).recipe(), game(&again).seed()), (game(&app).recipe(), 2));
    assert_eq!((game(&app).preset(), game(&app).seed()), ("mine-001", 2));
}

#[test]
fn a_typed_seed_and_another_preset_are_what_the_code_gives() {
    let sandbox = Sandbox::default();
    let mut app = start(&sandbox);
    ["terrain-preset", "terrain-type-seed"].into_iter().for_each(|widget| app.click_widget(widget));
    app.frames(20);
    app.type_over("42");
    app.tap(KeyCode::Enter);
    let others_sandbox = Sandbox::default();
    let mut other = start(&others_sandbox);
    other.request(Request::Link(app.session().run.code.clone()));
    assert_ne!(game(&app).preset(), "island");
    assert_eq!((game(&other).recipe(), game(&other).seed(), other.notices()), (game(&app).recipe(), 42, Vec::new()));
}

#[test]
fn an_ending_typed_in_the_same_frame_as_enter_decides_the_format() {
    let (sandbox, folder) = (Sandbox::default(), tempfile::tempdir().unwrap());
    sandbox.save_asset("terrain/presets/island.toml", "size = 65");
    let mut app = start(&sandbox);
    app.tap(KeyCode::KeyX);
    app.click_widget("terrain-path");
    app.type_over(&folder.path().join("a.png").display().to_string());
    app.send_text(".r16");
    app.tap(KeyCode::Enter);
    app.until("the export", |app| app.dialog().is_none());
    assert_eq!(fs::read(folder.path().join("a.png.r16")).unwrap().len(), 2 * 65 * 65);
}
