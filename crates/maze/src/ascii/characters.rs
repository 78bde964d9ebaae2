//! `ascii.toml`. Its comments say where each character goes.

use masume_content::{Fault, Format, Source};
use serde::Deserialize;

const MOST_ROWS: usize = 20;
const MOST_COLUMNS: usize = 40;

/// Rows of printable ASCII, which repeat without end.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Vec<String>")]
pub(super) struct Pattern(pub Vec<String>);

impl TryFrom<Vec<String>> for Pattern {
    type Error = String;

    fn try_from(rows: Vec<String>) -> Result<Self, String> {
        rows.iter().flat_map(|row| row.chars()).try_for_each(|symbol| Symbol::try_from(symbol).map(drop))?;
        let fits =
            (1..=MOST_ROWS).contains(&rows.len()) && rows.iter().all(|row| (1..=MOST_COLUMNS).contains(&row.len()));
        fits.then_some(Self(rows))
            .ok_or_else(|| format!("give 1 to {MOST_ROWS} rows, each of 1 to {MOST_COLUMNS} characters"))
    }
}

impl Pattern {
    pub fn at(&self, column: i32, row: i32) -> char {
        let row = self.0[row.rem_euclid(self.0.len() as i32) as usize].as_bytes();
        row[column.rem_euclid(row.len() as i32) as usize].into()
    }
}

/// One printable ASCII character. Others may be two columns wide, or none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "char")]
pub(super) struct Symbol(pub char);

impl TryFrom<char> for Symbol {
    type Error = String;

    fn try_from(symbol: char) -> Result<Self, String> {
        (' '..='~')
            .contains(&symbol)
            .then_some(Self(symbol))
            .ok_or_else(|| format!("{symbol:?} is not a printable ASCII character"))
    }
}

/// What the ASCII view is drawn with.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Characters {
    pub(super) corner: Symbol,
    pub(super) upright: Symbol,
    pub(super) edge: [Symbol; 3],
    pub(super) facing_wall: [Pattern; 2],
    pub(super) side_wall: Pattern,
    pub(super) threshold: Pattern,
    pub(super) door: Pattern,
    pub(super) gate: Pattern,
    pub(super) key: [Pattern; 2],
    pub(super) oil: [Pattern; 2],
    pub(super) warden: [Pattern; 2],
}

impl Format for Characters {
    fn read(source: &Source) -> Result<Self, Vec<Fault>> {
        source.toml()
    }
}
