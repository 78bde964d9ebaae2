//! Files that once got past their checks, or brought them down.

use hound::SampleFormat;
use masume_content::{
    Fault, Format, Source,
    formats::{Messages, Shader, Wave},
};

use crate::fuzzing::wav;

fn read<T: Format>(file: impl AsRef<[u8]>) -> Result<T, Vec<Fault>> {
    T::read(&Source { path: "file", bytes: file.as_ref(), builtin: None })
}

#[test]
fn a_recording_is_never_louder_than_full_scale() {
    let wave: Wave = read(wav((1, 32, SampleFormat::Float), [0.5, 1e30, f32::NEG_INFINITY, f32::NAN])).unwrap();
    assert_eq!(*wave.samples, [0.5, 1.0, -1.0, 0.0]);
}

#[test]
fn words_nested_without_end_are_a_fault() {
    for nested in ["{".repeat(200_000), format!("{{{}", "F(".repeat(100_000))] {
        assert!(read::<Messages>(format!("hello = {nested}")).is_err());
    }
}

#[test]
fn a_term_may_not_hide_a_message() {
    let source = Source { path: "en.ftl", bytes: b"\n-hello = Hi", builtin: Some(b"hello = Hello") };
    let faults = Messages::read(&source).err().unwrap();
    assert_eq!(faults[0].to_string(), "en.ftl:2:2: the term `-hello` has the name of a message");
}

#[test]
fn a_shader_nested_without_end_is_a_fault() {
    for link in ["(", "!", "1+", "a.", "a[0]+", "a(1,1)+"] {
        assert!(read::<Shader>(format!("fn f() {{ let x = {}a; }}", link.repeat(30_000))).is_err());
    }
}

#[test]
fn a_shader_may_have_long_sums_and_longer_tables() {
    let (sum, table) = ("a + ".repeat(900), "-0.5, ".repeat(2000));
    assert!(read::<Shader>(format!("fn f(a: f32) -> f32 {{ return {sum}a; }} const T = array({table});")).is_ok());
}

#[test]
fn a_file_of_nothing_but_faults_gives_the_first_fifty() {
    assert_eq!(read::<Messages>("a = }\n".repeat(5000)).err().unwrap().len(), 50);
}

#[test]
fn the_longest_chain_of_branches_fits_half_the_stack_of_a_browser() {
    let is_read =
        |links| read::<Shader>(format!("fn f(a: bool) {{ if a {{}} {} }}", "else if a {} ".repeat(links))).is_ok();
    let reader = std::thread::Builder::new().stack_size(512 << 10).spawn(move || [200, 201, 15_000].map(is_read));
    assert_eq!(reader.unwrap().join().unwrap(), [true, false, false]);
}
