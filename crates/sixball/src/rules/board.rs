//! The balls in a well, and their text notation.

use std::{fmt, str::FromStr};

use masume_grid::{Hex, TextError};
use serde::{Deserialize, Serialize};

use super::{Cells, SAFE_ROWS, WELL};

/// The colour of a ball. It serialises as its letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[expect(missing_docs, reason = "colours name themselves")]
pub enum Colour {
    #[serde(rename = "R")]
    Red,
    #[serde(rename = "G")]
    Green,
    #[serde(rename = "B")]
    Blue,
    #[serde(rename = "Y")]
    Yellow,
    #[serde(rename = "P")]
    Purple,
}

impl Colour {
    /// All five. A game with fewer colours uses the first.
    pub const ALL: [Self; 5] = [Self::Red, Self::Green, Self::Blue, Self::Yellow, Self::Purple];

    /// Its letter in a drawn board.
    pub const fn letter(self) -> char {
        b"RGBYP"[self as usize] as char
    }
}

/// The balls in a well, at rest or not. It prints, parses and serialises as a drawing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Board {
    pub(super) colours: [Cells; 5],
    pub(super) occupied: Cells,
}

impl Board {
    /// The cells with a ball.
    pub fn occupied(&self) -> Cells {
        self.occupied
    }

    /// The cells with a ball of `colour`.
    pub fn cells_of(&self, colour: Colour) -> Cells {
        self.colours[colour as usize]
    }

    /// The colour of the ball at `hex`.
    pub fn get(&self, hex: Hex) -> Option<Colour> {
        Colour::ALL.into_iter().find(|&colour| self.cells_of(colour).contains(hex))
    }

    /// Every ball, in order of cell number.
    pub fn balls(&self) -> impl Iterator<Item = (Hex, Colour)> {
        self.occupied.iter().filter_map(|hex| Some((hex, self.get(hex)?)))
    }

    /// Puts a ball on the empty cell `hex`.
    #[inline]
    pub fn put(&mut self, hex: Hex, colour: Colour) {
        let cell = Cells::from(hex) - self.occupied;
        self.colours[colour as usize] = self.colours[colour as usize] | cell;
        self.occupied = self.occupied | cell;
    }

    /// Takes away the balls on `cells`.
    pub fn remove(&mut self, cells: Cells) {
        self.colours = self.colours.map(|balls| balls - cells);
        self.occupied = self.occupied - cells;
    }

    /// Whether a ball lies above the limit line.
    pub fn overflows(&self) -> bool {
        self.occupied.height() > SAFE_ROWS
    }

    /// Reads a drawing, and says how many rows it has.
    pub fn parse(text: &str) -> Result<(Self, i32), TextError> {
        let legend: Vec<_> =
            Colour::ALL.iter().map(|&colour| (colour.letter(), Some(colour))).chain([('.', None)]).collect();
        let cells = WELL.parse(text, &legend)?;
        let rows = cells.last().map_or(0, |(hex, _)| hex.row + 1);
        Ok((cells.into_iter().filter_map(|(hex, colour)| Some((hex, colour?))).collect(), rows))
    }

    /// A drawing of so many `rows`.
    pub fn draw(&self, rows: i32) -> String {
        let line = |row: i32| {
            let letters: Vec<String> =
                WELL.row(row).map(|hex| self.get(hex).map_or('.', Colour::letter).to_string()).collect();
            format!("{}{}\n", if row % 2 == 1 { " " } else { "" }, letters.join(" "))
        };
        (0..rows).rev().map(line).collect()
    }
}

impl FromIterator<(Hex, Colour)> for Board {
    fn from_iter<I: IntoIterator<Item = (Hex, Colour)>>(balls: I) -> Self {
        let mut board = Self::default();
        balls.into_iter().for_each(|(hex, colour)| board.put(hex, colour));
        board
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.draw(self.occupied.height().max(1)))
    }
}

impl FromStr for Board {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        Self::parse(text).map(|(board, _)| board)
    }
}

impl TryFrom<String> for Board {
    type Error = TextError;

    fn try_from(text: String) -> Result<Self, TextError> {
        text.parse()
    }
}

impl From<Board> for String {
    fn from(board: Board) -> Self {
        board.to_string()
    }
}
