//! Overrides, faults and watching, on real folders.

mod damage;
mod fuzzing;

use std::{
    fs,
    path::{Path, PathBuf},
    sync::mpsc,
    time::{Duration, SystemTime},
};

use masume_content::{
    Bounded, Change, Exported, Fault, Format, Library, Pack, Slot, Source, Watch,
    formats::{Messages, Picture, Shader, Sounds, Typeface, Wave},
};
use serde::Deserialize;

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Tuning {
    lives: Bounded<1, 9>,
    boss: Boss,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Boss {
    name: String,
    speed: Bounded<0, 100>,
}

impl Format for Tuning {
    fn read(source: &Source) -> Result<Self, Vec<Fault>> {
        source.toml()
    }
}

const LEVELS: Slot<Tuning> = Slot::new("levels/*.toml");
const BUILT_IN: &[u8] = b"lives = 3\n[boss]\nname = 'Oni'\nspeed = 10\n";

struct Modded {
    library: Library,
    folder: tempfile::TempDir,
}

impl Modded {
    fn new() -> Self {
        let mut library = Library::default();
        library.add(Pack::default().file("levels/one.toml", BUILT_IN).slot(LEVELS));
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("levels")).unwrap();
        Self { library, folder }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join("levels").join(name)
    }

    fn save(&mut self, name: &str, contents: impl AsRef<[u8]>) -> Vec<Change> {
        fs::write(self.path(name), contents).unwrap();
        self.refresh()
    }

    fn refresh(&mut self) -> Vec<Change> {
        self.library.refresh(self.folder.path())
    }

    fn one(&self) -> (i32, &str, i32) {
        let tuning = self.library.files().find(LEVELS, "one").unwrap();
        (tuning.lives.get(), &tuning.boss.name, tuning.boss.speed.get())
    }

    fn faults(&self) -> Vec<String> {
        self.library.faults().map(Fault::to_string).collect()
    }
}

#[test]
fn keys_left_out_of_an_override_come_from_the_built_in_file() {
    let mut modded = Modded::new();
    assert_eq!(modded.save("one.toml", "boss.speed = 70"), [Change::Reloaded("levels/one.toml".into())]);
    assert_eq!(modded.one(), (3, "Oni", 70));
    assert_eq!(modded.refresh(), []);
}

#[test]
fn a_bad_file_changes_nothing_and_every_fault_is_named() {
    let mut modded = Modded::new();
    modded.save("one.toml", "lives = 5");
    modded.save("one.toml", "lives = 0\n[boss]\nsped = 1\nspeed = 'fast'\n");
    assert_eq!(modded.one(), (5, "Oni", 10));
    assert_eq!(
        modded.faults(),
        [
            "levels/one.toml:1:9: invalid value: integer `0`, expected a whole number from 1 to 9",
            "levels/one.toml:3:1: unknown field `sped`, expected `name` or `speed`",
            "levels/one.toml:4:9: invalid type: string \"fast\", expected a whole number from 0 to 100",
        ]
    );
    modded.save("one.toml", "lives = 6");
    assert_eq!((modded.one().0, modded.faults().len()), (6, 0));
}

#[test]
fn deleting_an_override_brings_the_built_in_file_back() {
    let mut modded = Modded::new();
    modded.save("one.toml", "lives = 5");
    modded.save("Two.TOML", BUILT_IN);
    assert_eq!(modded.library.files().all(LEVELS).map(|(name, _)| name).collect::<Vec<_>>(), ["Two", "one"]);
    fs::remove_dir_all(modded.folder.path()).unwrap();
    assert_eq!(modded.refresh().len(), 2);
    assert_eq!((modded.one().0, modded.library.files().all(LEVELS).count()), (3, 1));
}

#[test]
fn files_as_people_save_them_read_like_clean_ones() {
    let text = "lives = 4\r\n[boss]\r\nname = '鬼'";
    let utf16 = |to_bytes: fn(u16) -> [u8; 2]| format!("\u{feff}{text}").encode_utf16().flat_map(to_bytes).collect();
    for bytes in [text.into(), format!("\u{feff}{text}").into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]
    {
        let mut modded = Modded::new();
        modded.save("one.toml", bytes);
        assert_eq!(modded.one(), (4, "鬼", 10));
    }
}

#[test]
fn unreadable_oversized_and_misnamed_files_are_faults_but_litter_is_not() {
    let mut modded = Modded::new();
    for litter in [".one.toml.swp", "._one.toml", "one.toml~", "one.toml.bak", "notes.txt"] {
        assert_eq!(modded.save(litter, "litter"), []);
    }
    modded.save("big.toml", vec![b' '; 300_000]);
    modded.save("latin.toml", b"lives = 1\n# caf\xe9");
    modded.save("one.toml.txt", "");
    modded.save("space.toml", "lives =\u{3000}1");
    modded.save("sprint.JPG", "");
    assert_eq!(
        modded.faults(),
        [
            "levels/big.toml:1:1: the file is larger than the limit of 256 KiB",
            "levels/latin.toml:2:6: this is not UTF-8 text; save the file as UTF-8",
            "levels/one.toml.txt:1:1: nothing reads a file of this name; check its spelling and its folder",
            "levels/space.toml:1:8: string values must be quoted, expected literal string (this line has a no-break or full-width space in it)",
            "levels/sprint.jpg:1:1: nothing reads a file of this name; check its spelling and its folder",
        ]
    );
}

#[test]
fn export_never_overwrites() {
    let modded = Modded::new();
    let export = || modded.library.pack().export(modded.folder.path()).unwrap();
    assert_eq!(export(), Exported { written: 1, kept: 0 });
    assert_eq!(fs::read(modded.path("one.toml")).unwrap(), BUILT_IN);
    fs::write(modded.path("one.toml"), "mine").unwrap();
    assert_eq!(export(), Exported { written: 0, kept: 1 });
    assert_eq!(fs::read(modded.path("one.toml")).unwrap(), b"mine");
}

#[test]
fn the_watch_sees_every_way_of_saving_even_in_a_folder_that_comes_and_goes() {
    let Modded { mut library, folder: home } = Modded::new();
    let folder = home.path().join("not/yet/there");
    let (file, spare) = (folder.join("levels/one.toml"), home.path().join("spare"));
    let (sender, changes) = mpsc::channel();
    let _watch = Watch::new(&folder, move || sender.send(()).unwrap_or(())).unwrap();
    let mut await_lives = |lives: i32, way: &str| {
        while library.files().find(LEVELS, "one").unwrap().lives.get() != lives {
            changes.recv_timeout(Duration::from_secs(10)).unwrap_or_else(|_| panic!("not seen: {way}"));
            library.refresh(&folder);
        }
    };
    let write = |path: &Path, lives: i32| {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, format!("lives = {lives}")).unwrap();
    };

    write(&file, 1);
    await_lives(1, "a new folder");
    write(&file, 2);
    await_lives(2, "in place");
    write(&file.with_extension("tmp"), 4);
    fs::rename(file.with_extension("tmp"), &file).unwrap();
    await_lives(4, "a temporary file and a rename");
    fs::remove_file(&file).unwrap();
    write(&file, 5);
    await_lives(5, "delete and create");
    write(&spare, 6);
    fs::File::options().write(true).open(&spare).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
    fs::rename(&spare, &file).unwrap();
    await_lives(6, "an older file moved over it");
    fs::remove_dir_all(&folder).unwrap();
    await_lives(3, "the folder deleted");
    write(&file, 7);
    await_lives(7, "the folder made again");
    write(&file, 8);
    await_lives(8, "in place, in the new folder");
}

fn faults_of<T: Format>(bytes: impl AsRef<[u8]>, builtin: Option<&str>) -> Vec<String> {
    let source = Source { path: "f", bytes: bytes.as_ref(), builtin: builtin.map(str::as_bytes) };
    T::read(&source).err().unwrap_or_default().iter().map(Fault::to_string).collect()
}

#[test]
fn a_shader_must_compile_and_fit_its_pipeline() {
    let builtin = "@group(0) @binding(0) var<uniform> view: mat4x4f;
struct Out { @builtin(position) clip: vec4f, @location(0) tint: vec4f }
@vertex fn vertex(@location(0) at: vec4f) -> Out { return Out(view * at, at); }
@fragment fn fragment(@location(0) shade: vec4f) -> @location(0) vec4f { return shade; }";
    let edited = |from, to| faults_of::<Shader>(builtin.replace(from, to), Some(builtin));
    assert_eq!(edited("return shade", "return shade.bgra"), [""; 0]);
    for (from, to, fault) in [
        ("return shade", "return shad", "f:4:81: no definition in scope for identifier: `shad`"),
        ("return shade", "return shade.rgb", "f:4:"),
        ("binding(0)", "binding(1)", "f:1:23: the built-in shader has no such binding at group 0, binding 1"),
        ("fn fragment", "fn paint", "f:4:11: the entry point `paint` must be named `fragment`"),
        ("(0) at", "(5) at", "f:3:9: nothing of this type reaches `vertex` at location 5"),
        ("(0) shade", "(1) shade", "f:4:11: nothing of this type reaches `fragment` at location 1"),
        ("-> @location(0)", "-> @location(1)", "f:4:11: `fragment` must return what the built-in shader's does"),
    ] {
        let faults = edited(from, to);
        assert!(faults.first().is_some_and(|found| found.starts_with(fault)), "{to}: {faults:?}");
    }
    assert_eq!(faults_of::<Shader>("", Some(builtin)).len(), 2, "an empty file lacks both entry points");
}

#[test]
fn messages_are_held_to_the_built_in_ones() {
    let builtin = Some("hello = Hello, { $name }\nbye = Bye\n");
    assert_eq!(faults_of::<Messages>("bye = Ciao\r\n", builtin), [""; 0]);
    let faults = faults_of::<Messages>("hello = Hi { $nam }\nbey = x\nbye = { oops\n", builtin);
    assert_eq!(
        faults[..2],
        ["f:1:15: `hello` has no variable `$nam`", "f:2:1: `bey` is not a message of this file, or has no text"]
    );
    assert_eq!(faults.len(), 3);
}

#[test]
fn recipes_become_sounds_of_the_right_length_and_pitch() {
    let recipe = "[beep]\nvoice = 'pure'\nnotes = [440]\nlength_ms = 1000\nvolume = 50\n";
    let Sounds(sounds) = Sounds::read(&Source { path: "f", bytes: recipe.as_bytes(), builtin: None }).unwrap();
    let samples = &sounds["beep"].samples;
    let cycles = samples.array_windows().filter(|&&[a, b]| a <= 0.0 && b > 0.0).count();
    assert_eq!(sounds["beep"].duration(), Duration::from_secs(1));
    assert!(cycles.abs_diff(440) <= 1 && samples.iter().all(|sample| sample.abs() <= 0.5), "{cycles}");

    assert_eq!(faults_of::<Sounds>("beep.notes = []", Some(recipe)), ["f:1:14: a sound has 1 to 16 notes"]);
    assert_eq!(
        faults_of::<Sounds>(recipe.replace("beep", "bep"), Some(recipe)),
        ["f:1:2: unknown field `bep`, expected one of `beep`"]
    );
}

#[test]
fn a_wav_file_is_read_whole_or_not_at_all() {
    let spec =
        hound::WavSpec { channels: 1, sample_rate: 8000, bits_per_sample: 16, sample_format: hound::SampleFormat::Int };
    let mut file = std::io::Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut file, spec).unwrap();
    [0i16, 16_384, -32_768].into_iter().try_for_each(|sample| writer.write_sample(sample)).unwrap();
    writer.finalize().unwrap();
    let bytes = file.into_inner();
    assert_eq!(*Wave::read(&Source { path: "f", bytes: &bytes, builtin: None }).unwrap().samples, [0.0, 0.5, -1.0]);
    assert_eq!(faults_of::<Wave>(&bytes[..bytes.len() - 3], None).len(), 1);
}

#[test]
fn other_bytes_are_neither_a_picture_nor_a_font() {
    assert!(faults_of::<Picture>("text", None)[0].contains("not a whole PNG image"));
    assert!(faults_of::<Typeface>("text", None)[0].contains("not an OpenType or TrueType font"));
}

#[test]
fn a_dropped_file_goes_where_its_name_and_the_game_in_play_say() {
    let patterns = [
        "theme.toml",
        "locales/en.ftl",
        "a/locales/en.ftl",
        "b/locales/en.ftl",
        "a/tuning.toml",
        "b/tuning.toml",
        "b/stages/*.toml",
    ];
    let pack = patterns
        .into_iter()
        .fold(Pack::default().file("b/stages/moon.toml", b""), Pack::pattern::<masume_content::formats::Messages>);
    for (name, game, places) in [
        ("theme.TOML", Some("b"), "theme.toml"),
        ("en.ftl", None, "locales/en.ftl"),
        ("en.ftl", Some("a"), "a/locales/en.ftl"),
        ("tuning.toml", None, "a/tuning.toml b/tuning.toml"),
        ("my mod/a/tuning.toml", Some("b"), "a/tuning.toml"),
        ("moon.toml", None, "b/stages/moon.toml"),
        ("mars.toml", Some("b"), "b/stages/mars.toml"),
        ("mars.toml", Some("a"), ""),
        ("hills.png", Some("b"), ""),
    ] {
        assert_eq!(pack.places_for(name, game, &["a", "b"]).join(" "), places, "{name} in {game:?}");
    }
}
