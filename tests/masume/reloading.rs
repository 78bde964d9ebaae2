//! Edited files reach a running game.

use bevy::{prelude::*, shader::Source};
use masume_reversi::rules::Phase;
use masume_shell::{
    assets::{Content, shader},
    draw::SHAPES_SHADER,
    flow::Request,
    game::Unranked,
    look::Look,
    settings::Settings,
    sound::Cue,
    testing::{Harness, Sandbox},
    text::Translator,
};

use crate::{await_turn, discs_on_board, in_reversi, launch, play_a_move, reversi};

const NOTCHED: &str = "players = 2\nboard = '''\n#....\n.12..\n.21..\n.....\n'''\n";

fn edit(app: &mut Harness, sandbox: &Sandbox, path: &str, contents: impl AsRef<[u8]>) {
    sandbox.save_asset(path, contents);
    app.until(path, |app| app.get::<Content>().overridden().any(|found| found == path));
    app.frames(2);
}

#[test]
fn theme_and_words_change_and_the_run_stays_ranked() {
    let sandbox = Sandbox::default();
    let mut app = in_reversi(&sandbox);
    edit(&mut app, &sandbox, "theme.toml", "background = '#102030'");
    edit(&mut app, &sandbox, "reversi/locales/en.ftl", "reversi-you = Me");
    edit(&mut app, &sandbox, "reversi/personalities.toml", "relay.weights.noise = 99");
    assert_eq!(app.get::<ClearColor>().0, Color::srgb_u8(0x10, 0x20, 0x30));
    assert_eq!(["reversi-you", "reversi-draw"].map(|id| app.get::<Translator>().say(&id.into())), ["Me", "A draw"]);
    assert_eq!(app.session().run.unranked, None, "Relay is not at this table");
}

#[test]
fn new_weights_reach_a_game_in_progress_and_unrank_it_for_good() {
    let sandbox = Sandbox::default();
    let mut app = in_reversi(&sandbox);
    let (seats, position) = (reversi(&app).seats().to_vec(), *reversi(&app).position());
    edit(&mut app, &sandbox, "reversi/personalities.toml", "sprint.weights.discs = -10");
    assert_ne!(reversi(&app).seats(), seats);
    assert_eq!((*reversi(&app).position(), app.session().needs_restart), (position, false));

    std::fs::remove_dir_all(sandbox.assets()).unwrap();
    app.until("the built-in weights", |app| reversi(app).seats() == seats);
    assert_eq!(app.session().run.unranked, Some(Unranked::Rules));
}

#[test]
fn a_new_board_shape_offers_a_restart() {
    let sandbox = Sandbox::default();
    let mut app = in_reversi(&sandbox);
    play_a_move(&mut app);
    let before = reversi(&app).clone();
    edit(&mut app, &sandbox, "reversi/stages/moon.toml", NOTCHED);
    assert_eq!((reversi(&app), app.session().run.unranked), (&before, None));
    assert!(app.notices()[0].contains("Restart"));

    app.click_widget("control-restart");
    assert_eq!(reversi(&app).position().squares().len(), 19);
    assert_eq!(app.session().run.unranked, Some(Unranked::Rules));
}

#[test]
fn a_new_stage_is_listed_and_its_saved_game_outlives_the_file() {
    let sandbox = Sandbox::default();
    let mut app = launch(&sandbox);
    edit(&mut app, &sandbox, "reversi/stages/私の { stage }.toml", NOTCHED);
    app.world_mut().resource_mut::<Settings>().game_mut("reversi").options.set("stage", "私の { stage }");
    app.request(Request::New("reversi", Some(1)));
    await_turn(&mut app);
    assert_eq!(reversi(&app).position().squares().len(), 19);
    app.settle();

    std::fs::remove_dir_all(sandbox.assets()).unwrap();
    let mut later = launch(&sandbox);
    later.request(Request::Play("reversi"));
    assert_eq!(reversi(&later), reversi(&app));
}

#[test]
fn a_file_that_is_bad_at_start_up_gives_way_to_the_built_in_one() {
    let sandbox = Sandbox::default();
    sandbox.save_asset("reversi/stages/moon.toml", "players = 9");
    let mut app = in_reversi(&sandbox);
    let faults: Vec<String> = app.get::<Content>().faults().map(ToString::to_string).collect();
    assert_eq!(
        faults,
        ["reversi/stages/moon.toml:1:11: invalid value: integer `9`, expected a whole number from 2 to 4"]
    );
    play_a_move(&mut app);
    assert_eq!((discs_on_board(&app), reversi(&app).phase(), app.session().run.unranked), (11, Phase::Person, None));
}

#[test]
fn only_a_shader_that_fits_reaches_the_renderer() {
    let sandbox = Sandbox::default();
    let mut app = launch(&sandbox);
    let wgsl = |app: &Harness| match &app.get::<Assets<Shader>>().get(&shader(SHAPES_SHADER)).unwrap().source {
        Source::Wgsl(text) => text.to_string(),
        _ => unreachable!(),
    };
    let tinted = wgsl(&app).replace("vec4f(colour,", "vec4f(colour.bgr,");
    edit(&mut app, &sandbox, SHAPES_SHADER, &tinted);
    assert_eq!(wgsl(&app), tinted);
    sandbox.save_asset(SHAPES_SHADER, tinted.replace("@binding(0)", "@binding(3)"));
    app.until("the fault", |app| app.get::<Content>().faults().count() == 1);
    assert_eq!(wgsl(&app), tinted);
}

#[test]
fn a_dropped_in_picture_sound_or_font_stands_in() {
    let sandbox = Sandbox::default();
    let mut app = in_reversi(&sandbox);
    let mut png = std::io::Cursor::new(Vec::new());
    image::RgbaImage::new(3, 2).write_to(&mut png, image::ImageFormat::Png).unwrap();
    edit(&mut app, &sandbox, "reversi/portraits/sprint.png", png.into_inner());
    assert!(app.get::<Look>().has_picture("reversi/portraits/sprint.png"));

    let header = b"RIFF\x28\0\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x80\x3e\0\0\x02\0\x10\0data\x04\0\0\0";
    edit(&mut app, &sandbox, "reversi/sounds/flip.wav", [&header[..], &[0, 0x40, 0, 0xc0]].concat());
    assert_eq!(*Cue::new("reversi/flip").wave(app.get::<Content>().files()).unwrap().samples, [0.5, -0.5]);

    let font = app.get::<Content>().builtin().get(masume_shell::assets::FONT).0.clone();
    edit(&mut app, &sandbox, "fonts/mine.otf", &font);
    edit(&mut app, &sandbox, "fonts/half.otf", &font[..font.len() / 2]);
    edit(&mut app, &sandbox, "reversi/sounds/flop.wav", header);
    let faulty: Vec<&str> = app.get::<Content>().faults().map(|fault| fault.file.as_str()).collect();
    assert_eq!(faulty, ["fonts/half.otf", "reversi/sounds/flop.wav"]);
}

/// One frame is not enough: the glyphs of new words reach the screen a frame after the words.
#[test]
fn any_edit_ends_a_rest_for_several_frames() {
    let sandbox = Sandbox::default();
    let mut app = in_reversi(&sandbox);
    for (path, contents) in [("theme.toml", "backgrond = 1"), ("reversi/locales/en.ftl", "reversi-sprint = Quick Jack")]
    {
        app.settle();
        edit(&mut app, &sandbox, path, contents);
        assert!(!app.get::<masume_shell::rest::Rest>().is_resting(), "{path}");
    }
}
