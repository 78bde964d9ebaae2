//! The one reader of grids drawn in characters.

use crate::{Grid, Size};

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
        let rows = text.trim_end().lines().zip(1..).map(|(text, line)| Row { text, line, column: 1 });
        Self::parse_rows(rows.skip_while(|row| row.text.trim().is_empty()), limit, legend)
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
        let indent = row.text.chars().take_while(|symbol| symbol.is_whitespace()).count();
        let error = |x: u16, kind| TextError { line: row.line, column: row.column + indent + usize::from(x), kind };

        let mut width = 0;
        for symbol in row.text.trim().chars() {
            let Some((_, cell)) = legend.iter().find(|(known, _)| known.eq_ignore_ascii_case(&symbol)) else {
                let allowed: Vec<String> = legend.iter().map(|(known, _)| known.to_string()).collect();
                return Err(error(width, TextErrorKind::UnknownCell { found: symbol, allowed: allowed.join(" ") }));
            };
            if width == limit.width || self.size.height == limit.height {
                return Err(error(width, TextErrorKind::TooLarge(limit)));
            }
            self.cells.push(cell.clone());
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
