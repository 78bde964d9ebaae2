use std::{collections::BTreeMap, fmt, ops::Range};

use masume_content::{Files, Library, Pack};
use rand::{RngExt, seq::IndexedRandom};

use crate::{Random, assert_inside, run, spoil_text};

/// What TOML can hold in place of a word. It reads the first two as that very variant of an enum.
const ODD_VALUES: [&str; 7] = ["{ WORD = {} }", "{ WORD = [] }", "[\"WORD\"]", "\"\"", "1979-05-27", "nan", "{}"];

/// Spoils one of the text `files` at a time, by path, and has `play` use what is accepted.
///
/// `lay_over` takes a path and a text, and gives the assets with that override, and its faults as
/// `file:line:column: cause`. The ranges of numbers are learnt from those causes, and tried at their ends.
///
/// # Panics
/// As [`run`] does.
pub fn run_on_assets<'a, 'b, Assets>(
    cases: u64,
    files: impl Iterator<Item = (&'a str, &'b [u8])>,
    lay_over: impl Fn(&str, &str) -> (Assets, Vec<String>),
    mut play: impl FnMut(&str, &Assets, &mut Random),
) {
    // Twenty puzzles get no more attention than one file of rules.
    let mut by_slot = BTreeMap::<_, Vec<Original>>::new();
    for (path, bytes) in files {
        let slot = path.rsplit_once('/').filter(|(folder, _)| folder.contains('/')).map_or(path, |(folder, _)| folder);
        by_slot.entry(slot).or_default().push(Original::new(path, bytes, |text| lay_over(path, text).1));
    }
    let slots: Vec<_> = by_slot.into_values().collect();
    let make = |random: &mut Random| {
        let slot = slots.choose(random).expect("there is a file");
        let [original, donor] = [(); 2].map(|()| slot.choose(random).expect("no slot is empty"));
        let text = match random.random_range(0..12) {
            0..4 => original.at_extremes(random),
            4 => original.with_odd_value(random),
            _ => None,
        };
        let spoilt = |random| spoil_text(&[original.text.clone(), donor.text.clone()], random);
        Override { path: original.path, text: text.unwrap_or_else(|| spoilt(random)) }
    };
    run(cases, make, |Override { path, text }, random| {
        let (assets, faults) = lay_over(path, text);
        for fault in &faults {
            let mut place = fault.split(':').skip(1).map(|number| number.parse().expect("a fault has a place"));
            assert_inside(text, place.next().unwrap_or(0), place.next().unwrap_or(0));
        }
        faults.is_empty().then(|| play(path, &assets, random)).is_some()
    });
}

/// As [`run_on_assets`], for all the files that a game's `pack` reads.
pub fn run_on_pack(cases: u64, pack: &Pack, play: impl FnMut(&str, &Files, &mut Random)) {
    let lay_over = |path: &str, text: &str| {
        let mut library = Library::default();
        library.add(pack.clone());
        library.override_file(path, text.as_bytes());
        (library.files().clone(), library.faults().map(ToString::to_string).collect())
    };
    run_on_assets(cases, pack.builtin_files().filter(|file| pack.reads(file.0)), lay_over, play);
}

struct Override<'a> {
    path: &'a str,
    text: String,
}

impl fmt::Display for Override<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}\n{}", self.path, self.text)
    }
}

struct Original<'a> {
    path: &'a str,
    text: String,
    /// Where each bounded number is, with the least and the most that it may be.
    numbers: Vec<(Range<usize>, [i64; 2])>,
}

impl<'a> Original<'a> {
    fn new(path: &'a str, bytes: &[u8], faults_of: impl Fn(&str) -> Vec<String>) -> Self {
        let text = String::from_utf8_lossy(bytes);
        if !path.ends_with(".toml") {
            return Self { path, text: text.into_owned(), numbers: Vec::new() };
        }
        // A change to a comment tests nothing.
        let lines = text.lines().filter(|&line| line != "#");
        let text: String =
            lines.flat_map(|line| [line.split_once("# ").map_or(line, |(code, _)| code), "\n"]).collect();
        assert_eq!(faults_of(&text), [""; 0], "{path} without its comments");

        let is_numeral = |letter: char| letter.is_ascii_digit() || letter == '-';
        let starts = text.match_indices(is_numeral).map(|(at, _)| at).filter(|&at| text[..at].ends_with([' ', '[']));
        let with_range = |start: usize| {
            let end = start + text[start..].find(|letter| !is_numeral(letter))?;
            let faults = faults_of(&format!("{}{}{}", &text[..start], i64::MAX, &text[end..]));
            let (least, most) = faults.first()?.split_once("a whole number from ")?.1.split_once(" to ")?;
            Some((start..end, [least.parse().ok()?, most.parse().ok()?]))
        };
        Self { path, numbers: starts.filter_map(with_range).collect(), text }
    }

    fn at_extremes(&self, random: &mut Random) -> Option<String> {
        let (mut text, share) = (self.text.clone(), random.random_range(0.0..=1.0));
        let share_of_most = random.random_range(0.0..=1.0);
        for (place, ends) in self.numbers.iter().rev() {
            if random.random_bool(share) {
                text.replace_range(place.clone(), &ends[usize::from(random.random_bool(share_of_most))].to_string());
            }
        }
        (text != self.text).then_some(text)
    }

    fn with_odd_value(&self, random: &mut Random) -> Option<String> {
        let &(start, _) = self.text.match_indices("= \"").collect::<Vec<_>>().choose(random)?;
        let (word, after) = self.text[start + 3..].split_once('"')?;
        Some(format!("{}= {}{after}", &self.text[..start], ODD_VALUES.choose(random)?.replace("WORD", word)))
    }
}
