//! A board to play on, and what its squares are worth to a computer.

use masume_content::{Bounded, Fault, Format, Source, Spanned};
use masume_grid::{Direction, Grid};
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
        Self { start, values: values_by_shape(&start.board()) }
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
fn values_by_shape(board: &Grid<Cell>) -> Grid<Value> {
    const CORNER: usize = 0;
    const EDGE: usize = 1;
    let is_square = |pos| board.get(pos).is_some_and(|&cell| cell != Cell::Hole);
    // For each of the four lines through a square, whether it has a neighbour on both sides.
    let lines = Grid::from_fn(board.size(), |pos| {
        [0, 1, 2, 3].map(|line| Direction::ALL[line]).map(|way| is_square(pos + way) && is_square(pos + way.opposite()))
    });
    let exposure = Grid::from_fn(board.size(), |pos| lines[pos].iter().filter(|&&is_open| is_open).count());
    Grid::from_fn(board.size(), |pos| {
        let along_lines = Direction::ALL.iter().zip(lines[pos].iter().cycle()).filter(|&(_, &is_open)| is_open);
        let safest_neighbour = along_lines.map(|(&way, _)| exposure[pos + way]).min();
        Value::clamped(match (exposure[pos], safest_neighbour) {
            _ if !is_square(pos) => 0,
            (CORNER, _) => 100,
            (EDGE, Some(CORNER)) => -10,
            (EDGE, _) => 15,
            (_, Some(CORNER)) => -30,
            (_, Some(EDGE)) => -4,
            _ => 0,
        })
    })
}

impl Format for Stage {
    fn read(source: &Source) -> Result<Self, Vec<Fault>> {
        let file: StageFile = source.toml()?;
        let board =
            source.drawing_in(&file.board, |text| Grid::parse(text, Square::LIMIT, &Cell::legend(file.players)))?;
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
