//! Spoilt words, shaders, sounds and pictures: whatever is accepted must be usable.

use std::{fs, io::Cursor, path::Path};

use fluent_bundle::{FluentArgs, FluentBundle};
use hound::{SampleFormat, WavSpec, WavWriter};
use image::{ImageFormat, RgbaImage};
use masume_content::{
    Format, Source,
    formats::{Messages, Picture, Shader, Sounds, Wave},
};
use masume_fuzz::{run, run_on_assets, spoil_bytes};
use walkdir::WalkDir;

/// The built-in files of all the games whose paths have this `ending`.
fn built_in(ending: &str) -> Vec<(String, Vec<u8>)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets");
    let paths = WalkDir::new(&folder).sort_by_file_name().into_iter().map(|entry| entry.unwrap().into_path());
    let named = paths.map(|path| (path.strip_prefix(&folder).unwrap().to_string_lossy().replace('\\', "/"), path));
    named.filter(|(name, _)| name.ends_with(ending)).map(|(name, path)| (name, fs::read(path).unwrap())).collect()
}

fn run_on_texts<T: Format>(cases: u64, files: &[(String, Vec<u8>)], assert_usable: fn(&T)) {
    let lay_over = |path: &str, text: &str| {
        let builtin = files.iter().find(|file| file.0 == path).map(|file| &file.1[..]);
        match T::read(&Source { path, bytes: text.as_bytes(), builtin }) {
            Ok(value) => (Some(value), Vec::new()),
            Err(faults) => (None, faults.iter().map(ToString::to_string).collect()),
        }
    };
    let files = files.iter().map(|(path, bytes)| (&path[..], &bytes[..]));
    run_on_assets(cases, files, lay_over, |_, value, _| assert_usable(value.as_ref().expect("a refusal has a fault")));
}

fn run_on_bytes<T: Format>(cases: u64, samples: &[Vec<u8>], assert_usable: fn(&T)) {
    run(
        cases,
        |random| spoil_bytes(samples, random),
        |bytes, _| T::read(&Source { path: "file", bytes: &bytes.0, builtin: None }).inspect(assert_usable).is_ok(),
    );
}

/// Says every message as the shell does, with a number for each variable.
fn assert_sayable(messages: &Messages) {
    let mut bundle = FluentBundle::new("en".parse().into_iter().collect());
    messages.layers.iter().for_each(|layer| bundle.add_resource_overriding(layer.clone()));
    for (id, variables) in messages.variables() {
        let arguments: FluentArgs = variables.into_iter().map(|name| (name, 1)).collect();
        let pattern = bundle.get_message(id).and_then(|message| message.value()).expect("a message has words");
        assert!(bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).len() < 1 << 20);
    }
}

fn assert_audible(wave: &Wave) {
    assert!(wave.samples.iter().all(|sample| sample.abs() <= 1.000_001), "a sample is out of range");
    assert!(wave.duration().as_secs() <= 10 && wave.samples.len().is_multiple_of(wave.channels.get().into()));
}

/// A WAV file of `samples`.
pub fn wav<S: hound::Sample>(spec: (u16, u16, SampleFormat), samples: impl IntoIterator<Item = S>) -> Vec<u8> {
    let ((channels, bits_per_sample, sample_format), mut file) = (spec, Cursor::new(Vec::new()));
    let spec = WavSpec { channels, sample_rate: 8000, bits_per_sample, sample_format };
    let mut writer = WavWriter::new(&mut file, spec).unwrap();
    samples.into_iter().for_each(|sample| writer.write_sample(sample).unwrap());
    writer.finalize().unwrap();
    file.into_inner()
}

#[test]
fn assets_of_words() {
    run_on_texts(600, &built_in(".ftl"), assert_sayable);
}

#[test]
fn assets_of_shaders() {
    run_on_texts(400, &built_in(".wgsl"), |Shader(text)| {
        let module = naga::front::wgsl::parse_str(text).unwrap();
        assert!(module.entry_points.iter().any(|entry| entry.stage == naga::ShaderStage::Fragment));
    });
}

#[test]
fn assets_of_sound_recipes() {
    let menus: Vec<_> = built_in("sounds.toml").into_iter().filter(|file| file.0 == "sounds.toml").collect();
    run_on_texts(60, &menus, |Sounds(waves)| waves.values().for_each(assert_audible));
}

#[test]
fn assets_of_recordings() {
    let mut samples = [(1, 8), (2, 16), (1, 24), (2, 32)]
        .map(|(channels, bits)| wav((channels, bits, SampleFormat::Int), -10..10))
        .to_vec();
    samples.push(wav((2, 32, SampleFormat::Float), [0.0, 0.5, -1.0, 1.0]));
    run_on_bytes(20_000, &samples, assert_audible);
}

#[test]
fn assets_of_pictures() {
    let mut png = Cursor::new(Vec::new());
    RgbaImage::from_fn(5, 3, |x, y| [x as u8, y as u8, 0, 255].into()).write_to(&mut png, ImageFormat::Png).unwrap();
    run_on_bytes(5000, &[png.into_inner()], |Picture(image)| {
        assert!([image.width(), image.height()].iter().all(|side| (1..=2048).contains(side)));
    });
}
