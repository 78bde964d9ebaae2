//! The one reader of grids drawn in characters.

use crate::{Grid, Hex, Honeycomb, Pos, Size};

/// One row of a drawn grid and where it stands in its file.
#[derive(Clone, Copy, Debug)]
pub struct Row<'a> {
    /// The cells, one character each.
    pub text: &'a str,
    /// The line, from 1.
    pub line: usize,
    /// The column of the first character, from 1.
    pub column: usize,
}

impl Row<'_> {
    fn indent(&self) -> usize {
        self.text.chars().take_while(|symbol| symbol.is_whitespace()).count()
    }
}

/// What is wrong with a drawn grid, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{line}:{column}: {kind}")]
pub struct TextError {
    /// The line, from 1.
    pub line: usize,
    /// The column in characters, from 1.
    pub column: usize,
    /// The cause.
    pub kind: TextErrorKind,
}

/// The cause of a [`TextError`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message says what its variant means")]
pub enum TextErrorKind {
    #[error("the grid has no cells")]
    Empty,
    #[error("{found:?} is not a cell; use one of {allowed}")]
    UnknownCell { found: char, allowed: String },
    #[error("this row is {found} wide, but the first is {expected}")]
    Ragged { found: usize, expected: usize },
    #[error(
        "this row has {found} cells, but it must have {expected}: rows are long and short by turns, and the last is long"
    )]
    Unpacked { found: usize, expected: usize },
    #[error("the grid is larger than the limit of {0}")]
    TooLarge(Size),
}

impl<T: Clone> Grid<T> {
    /// Reads one row a line, giving each character the cell that `legend` pairs it with.
    ///
    /// Letter case, spaces around a row and blank lines around the grid make no difference.
    ///
    /// ```
    /// # use masume_grid::{Grid, Size};
    /// let read = |text| Grid::parse(text, Size::new(4, 4), &[('.', 0), ('X', 1)]);
    /// assert_eq!(read("\r\n  x. \r\n  .X\r\n\r\n"), read("X.\n.X"));
    /// assert_eq!(read("X.\n.o").unwrap_err().to_string(), "2:2: 'o' is not a cell; use one of . X");
    /// ```
    pub fn parse(text: &str, limit: Size, legend: &[(char, T)]) -> Result<Self, TextError> {
        Self::parse_rows(rows_of(text), limit, legend)
    }

    /// Writes one row a line, as [`Grid::parse`] reads it.
    ///
    /// ```
    /// # use masume_grid::{Grid, Size};
    /// let grid = Grid::from_fn(Size::new(2, 2), |pos| pos.x == pos.y);
    /// assert_eq!(grid.draw(|&is_set| if is_set { 'X' } else { '.' }), "X.\n.X\n");
    /// ```
    pub fn draw(&self, symbol_of: impl Fn(&T) -> char) -> String {
        let mut text = String::with_capacity(self.cells.len() + usize::from(self.size.height));
        for row in self.rows() {
            text.extend(row.iter().map(&symbol_of));
            text.push('\n');
        }
        text
    }

    /// Like [`Grid::parse`], for notations that part their rows in some other way.
    ///
    /// ```
    /// # use masume_grid::{Grid, Row, Size};
    /// let rows = [Row { text: "..", line: 7, column: 1 }, Row { text: ".", line: 7, column: 4 }];
    /// let error = Grid::parse_rows(rows, Size::new(4, 4), &[('.', ())]).unwrap_err();
    /// assert_eq!(error.to_string(), "7:5: this row is 1 wide, but the first is 2");
    /// ```
    pub fn parse_rows<'a>(
        rows: impl IntoIterator<Item = Row<'a>>,
        limit: Size,
        legend: &[(char, T)],
    ) -> Result<Self, TextError> {
        let mut grid = Self { size: Size::new(0, 0), cells: Vec::new() };
        for row in rows {
            grid.push_row(row, limit, legend)?;
        }
        if grid.cells.is_empty() {
            return Err(TextError { line: 1, column: 1, kind: TextErrorKind::Empty });
        }
        Ok(grid)
    }

    fn push_row(&mut self, row: Row, limit: Size, legend: &[(char, T)]) -> Result<(), TextError> {
        let indent = row.indent();
        let error = |x: u16, kind| TextError { line: row.line, column: row.column + indent + usize::from(x), kind };

        let mut width = 0;
        for symbol in row.text.trim().chars() {
            let cell = look_up(symbol, legend).map_err(|kind| error(width, kind))?;
            if width == limit.width || self.size.height == limit.height {
                return Err(error(width, TextErrorKind::TooLarge(limit)));
            }
            self.cells.push(cell);
            width += 1;
        }
        if self.size.height > 0 && width != self.size.width {
            let kind = TextErrorKind::Ragged { found: width.into(), expected: self.size.width.into() };
            return Err(error(width.min(self.size.width), kind));
        }
        if width == 0 {
            return Err(error(0, TextErrorKind::Empty));
        }
        self.size = Size::new(width, self.size.height + 1);
        Ok(())
    }
}

impl Honeycomb {
    /// Reads a drawing of up to this many rows, top row first and floor last. Spaces mean nothing.
    ///
    /// It gives every cell that was drawn, from the floor up.
    ///
    /// ```
    /// # use masume_grid::{Hex, Honeycomb};
    /// let cells = Honeycomb { width: 2, rows: 9 }.parse(" o\n. O\n", &[('.', false), ('O', true)])?;
    /// assert_eq!(cells, [(Hex::new(0, 0), false), (Hex::new(2, 0), true), (Hex::new(1, 1), true)]);
    /// # Ok::<(), masume_grid::TextError>(())
    /// ```
    pub fn parse<T: Clone>(self, text: &str, legend: &[(char, T)]) -> Result<Vec<(Hex, T)>, TextError> {
        let rows: Vec<Row> = rows_of(text).take(usize::from(self.rows) + 1).collect();
        let mut cells = Vec::new();
        for (height, row) in (0..).zip(rows.iter().rev()) {
            let error = |column, kind| TextError { line: row.line, column, kind };
            if rows.len() > self.rows.into() {
                return Err(error(1, TextErrorKind::TooLarge(Size::new(self.width, self.rows))));
            }
            let symbols = || row.text.chars().zip(1..).filter(|(symbol, _)| !symbol.is_whitespace());
            for (hex, (symbol, column)) in self.row(height).zip(symbols()) {
                cells.push((hex, look_up(symbol, legend).map_err(|kind| error(column, kind))?));
            }
            let (found, expected) = (symbols().count(), self.row(height).count());
            if found != expected {
                let column =
                    symbols().nth(expected).map_or(row.text.trim_end().chars().count() + 1, |(_, column)| column);
                return Err(error(column, TextErrorKind::Unpacked { found, expected }));
            }
        }
        if cells.is_empty() { Err(TextError { line: 1, column: 1, kind: TextErrorKind::Empty }) } else { Ok(cells) }
    }
}

/// The line and column, from 1, where the cell at `pos` is drawn in `text`.
///
/// ```
/// # use masume_grid::{Pos, place_in_text};
/// assert_eq!(place_in_text("\n  ..\n  .X", Pos::new(1, 1)), Some((3, 4)));
/// ```
pub fn place_in_text(text: &str, pos: Pos) -> Option<(usize, usize)> {
    let row = rows_of(text).nth(pos.y.try_into().ok()?)?;
    Some((row.line, row.column + row.indent() + usize::try_from(pos.x).ok()?))
}

/// The lines of `text`, without the blank ones before and after.
fn rows_of(text: &str) -> impl Iterator<Item = Row<'_>> {
    let rows = text.trim_end().lines().zip(1..).map(|(text, line)| Row { text, line, column: 1 });
    rows.skip_while(|row| row.text.trim().is_empty())
}

fn look_up<T: Clone>(symbol: char, legend: &[(char, T)]) -> Result<T, TextErrorKind> {
    legend.iter().find(|(known, _)| known.eq_ignore_ascii_case(&symbol)).map(|(_, cell)| cell.clone()).ok_or_else(
        || {
            let allowed: Vec<String> = legend.iter().map(|(known, _)| known.to_string()).collect();
            TextErrorKind::UnknownCell { found: symbol, allowed: allowed.join(" ") }
        },
    )
}
