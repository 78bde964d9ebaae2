//! A position as one line: rows from the top joined by `/`, then `MOVER/PLAYERS`.

use std::{fmt, str::FromStr};

use masume_grid::{Grid, Row};

use super::{Cell, Player, PlayerCount, Position, Square};

/// Why a line is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct NotationError {
    /// The column in characters, from 1.
    pub column: usize,
    /// What to mend.
    pub cause: String,
}

impl Cell {
    pub(super) fn symbol(self) -> char {
        match self {
            Self::Empty => '.',
            Self::Hole => '#',
            Self::Disc(player) => char::from(b'0' + player.number()),
        }
    }

    /// The characters that may stand on a board for so many players.
    pub(super) fn legend(players: PlayerCount) -> Vec<(char, Self)> {
        let cells = [Self::Empty, Self::Hole].into_iter().chain(players.players().map(Self::Disc));
        cells.map(|cell| (cell.symbol(), cell)).collect()
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows: Vec<String> = self.board().rows().map(|row| row.iter().map(|cell| cell.symbol()).collect()).collect();
        write!(f, "{} {}/{}", rows.join("/"), self.mover(), self.players().get())
    }
}

impl FromStr for Position {
    type Err = NotationError;

    fn from_str(line: &str) -> Result<Self, NotationError> {
        let line = line.trim_end();
        let Some((board, turn)) = line.rsplit_once(char::is_whitespace).filter(|(board, _)| !board.trim().is_empty())
        else {
            let cause = "the board must be followed by a space and MOVER/PLAYERS, such as 1/4".to_owned();
            return Err(NotationError { column: line.chars().count() + 1, cause });
        };
        let (mover, players) =
            read_turn(turn).map_err(|cause| NotationError { column: board.chars().count() + 2, cause })?;

        let rows = board.split('/').scan(1, |next_column, text| {
            let column = std::mem::replace(next_column, *next_column + text.chars().count() + 1);
            Some(Row { text, line: 1, column })
        });
        let board = Grid::parse_rows(rows, Square::LIMIT, &Cell::legend(players))
            .map_err(|error| NotationError { column: error.column, cause: error.kind.to_string() })?;
        Ok(Self::new(&board, players, mover))
    }
}

fn read_turn(turn: &str) -> Result<(Player, PlayerCount), String> {
    let numbers =
        turn.split_once('/').and_then(|(mover, count)| Some((mover.parse::<u8>().ok()?, count.parse::<i64>().ok()?)));
    let (mover, count) = numbers.ok_or("the line must end in MOVER/PLAYERS, such as 1/4")?;
    let players = PlayerCount::try_from(count)?;
    let found = players.players().find(|player| player.number() == mover);
    Ok((found.ok_or_else(|| format!("the mover is one of 1 to {count}, not {mover}"))?, players))
}

impl TryFrom<String> for Position {
    type Error = NotationError;

    fn try_from(line: String) -> Result<Self, NotationError> {
        line.parse()
    }
}

impl From<Position> for String {
    fn from(position: Position) -> Self {
        position.to_string()
    }
}
