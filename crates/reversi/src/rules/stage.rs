//! A board to play on, and what its squares are worth to a computer.

use masume_content::{Bounded, Fault, Format, Source, Spanned};
use masume_grid::{Direction, Grid, Pos};
use serde::{Deserialize, Serialize};

use super::{Cell, Player, PlayerCount, Position, Square};

type Value = Bounded<-1000, 1000>;

/// A starting position with its table of square values.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stage {
    start: Position,
    values: Grid<Value>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StageFile {
    players: PlayerCount,
    board: Spanned<String>,
    values: Option<Spanned<Grid<Value>>>,
}

impl Stage {
    /// A stage that starts at `start`, with values derived from the shape of its board.
    pub fn from_shape(start: Position) -> Self {
        let board = start.board();
        Self { start, values: Grid::from_fn(board.size(), |pos| Value::clamped(value_by_shape(&board, pos))) }
    }

    /// The position before the first move.
    pub fn start(&self) -> Position {
        self.start
    }

    /// What `square` is worth to a computer.
    pub fn value(&self, square: Square) -> i32 {
        self.values.get(square.pos()).map_or(0, |value| value.get())
    }
}

/// A square is worth more the fewer lines can turn its disc, and less if it lets a rival reach a better one.
fn value_by_shape(board: &Grid<Cell>, pos: Pos) -> i32 {
    let is_square = |pos| board.get(pos).is_some_and(|&cell| cell != Cell::Hole);
    let is_between =
        |pos: Pos, direction: Direction| is_square(pos + direction) && is_square(pos + direction.opposite());
    let lines_through = |pos| Direction::ALL[..4].iter().filter(|&&direction| is_between(pos, direction)).count();
    let opens = |lines| {
        Direction::ALL
            .into_iter()
            .any(|direction| is_between(pos, direction) && lines_through(pos + direction) == lines)
    };
    let (corner, edge) = (0, 1);
    match lines_through(pos) {
        _ if !is_square(pos) => 0,
        0 => 100,
        1 if opens(corner) => -10,
        1 => 15,
        _ if opens(corner) => -30,
        _ if opens(edge) => -4,
        _ => 0,
    }
}

impl Format for Stage {
    fn read(source: &Source) -> Result<Self, Vec<Fault>> {
        let file: StageFile = source.toml()?;
        let board = source.drawn_grid(&file.board, Square::LIMIT, &Cell::legend(file.players))?;
        let start = Position::new(&board, file.players, Player::One);
        if start.is_over() {
            let cause = "nobody can move on this board: put discs of two colours side by side, next to an empty square";
            return Err(source.fault_at(file.board.span(), cause).into());
        }
        match file.values {
            None => Ok(Self::from_shape(start)),
            Some(values) if values.get_ref().size() == board.size() => Ok(Self { start, values: values.into_inner() }),
            Some(values) => {
                let cause = format!("the values are {}, but the board is {}", values.get_ref().size(), board.size());
                Err(source.fault_at(values.span(), cause).into())
            }
        }
    }
}
