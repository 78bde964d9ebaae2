use rand::{RngExt, seq::IndexedRandom};

use crate::{Random, change_count, spoil_number};

/// What keyboards, editors and chat programs slip into text.
const STRAYS: [&str; 16] =
    ["\n", "\r\n", "\r", " ", "\t", "\0", "\u{feff}", "\u{3000}", "Ａ", "１", "İ", "é", "🙂", "-", "/", "\""];

/// One of `samples` with a few letters, numbers or lines changed, or with parts of another in it.
///
/// # Panics
/// If there are no samples.
pub fn spoil_text(samples: &[String], random: &mut Random) -> String {
    let mut text = samples.choose(random).expect("there is a sample").clone();
    for _ in 0..change_count(random) {
        let donor = samples.choose(random).expect("there is a sample");
        text = match random.random_range(0..3) {
            0 => spoil_parts(&text, donor, letters, random),
            1 => spoil_parts(&text, donor, |text| text.split_inclusive('\n').collect(), random),
            _ => spoil_digits(&text, random).unwrap_or_else(|| spoil_parts(&text, donor, letters, random)),
        };
    }
    text
}

/// Asserts that a `line` and a `column`, both from 1, are in `text` or just after the end of one of its lines.
pub fn assert_inside(text: &str, line: usize, column: usize) {
    let letters = line.checked_sub(1).and_then(|index| text.split('\n').nth(index)).map(|line| line.chars().count());
    assert!(letters.is_some_and(|count| (1..=count + 1).contains(&column)), "{line}:{column} is outside the text");
}

fn letters(text: &str) -> Vec<&str> {
    text.split_inclusive(|_| true).collect()
}

fn spoil_parts(text: &str, donor: &str, split: fn(&str) -> Vec<&str>, random: &mut Random) -> String {
    let (mut parts, donated) = (split(text), split(donor));
    let start = random.random_range(0..=parts.len());
    let span = start..parts.len().min(start + [0, 1, 1, 1, 3, 1000][random.random_range(0..6)]);
    let new = match random.random_range(0..8) {
        0 => Vec::new(),
        1 => STRAYS.choose(random).copied().into_iter().collect(),
        2 => parts[span.clone()].repeat(random.random_range(2..40)),
        _ => (0..span.len().max(1)).filter_map(|_| donated.choose(random).copied()).collect(),
    };
    parts.splice(span, new);
    parts.concat()
}

fn spoil_digits(text: &str, random: &mut Random) -> Option<String> {
    let is_digit = |letter: char| letter.is_ascii_digit();
    let starts = text.match_indices(is_digit).map(|(start, _)| start).filter(|&at| !text[..at].ends_with(is_digit));
    let (before, rest) = text.split_at(*starts.collect::<Vec<_>>().choose(random)?);
    let (digits, after) = rest.split_at(rest.find(|letter| !is_digit(letter)).unwrap_or(rest.len()));
    Some(format!("{before}{}{after}", spoil_number(digits.parse().unwrap_or(0), random)))
}
