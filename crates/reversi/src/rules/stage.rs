//! A board to play on, and what its squares are worth to a computer.

use masume_content::{Bounded, Fault, Format, Source, Spanned};
use masume_grid::{Direction, Grid, TextError};
use serde::{Deserialize, Serialize};

use super::{Bonus, Cell, Player, PlayerCount, Position, Square, bonus::Discs};

type Value = Bounded<-1000, 1000>;

/// A starting position with its table of square values and its seat bonus.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stage {
    start: Position,
    values: Grid<Value>,
    #[serde(default, skip_serializing_if = "Bonus::is_none")]
    bonus: Bonus,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StageFile {
    players: PlayerCount,
    bonus: Option<Spanned<Vec<Discs>>>,
    board: Spanned<String>,
    values: Option<Spanned<Grid<Value>>>,
}

impl Stage {
    /// A stage on `board` with values derived from its shape, or why a file could not hold it.
    pub fn new(board: &Grid<Cell>, players: PlayerCount, bonus: Bonus) -> Result<Self, String> {
        // Through the drawing, so that the checks are those of a file.
        let board = read_board(&draw_board(board), players).map_err(|error| error.kind.to_string())?;
        if let Some(absent) = Player::ALL[players.get()..].iter().find(|&&player| bonus.of(player) > 0) {
            return Err(format!("player {absent} has a bonus, but only {} play", players.get()));
        }
        Ok(Self::from_shape(start_on(&board, players)?).with_bonus(bonus))
    }

    /// A stage that starts at `start`, with values derived from the shape of its board.
    pub fn from_shape(start: Position) -> Self {
        Self { start, values: values_by_shape(&start.board()), bonus: Bonus::NONE }
    }

    fn with_bonus(self, bonus: Bonus) -> Self {
        Self { bonus, ..self }
    }

    /// The discs that even out its seats.
    pub fn bonus(&self) -> Bonus {
        self.bonus
    }

    /// The position before the first move.
    pub fn start(&self) -> Position {
        self.start
    }

    /// What `square` is worth to a computer.
    pub fn value(&self, square: Square) -> i32 {
        self.values.get(square.pos()).map_or(0, |value| value.get())
    }

    /// The text of a file that reads back as this stage. A file always gives player 1 the first move.
    pub fn to_toml(&self) -> String {
        let (board, players) = (self.start.board(), self.start.players());
        let mut text = format!("players = {}\n", players.get());
        if self.bonus != Bonus::NONE {
            text += &format!("bonus = {:?}\n", self.bonus.list(players));
        }
        text += &format!("\nboard = \"\"\"\n{}\n\"\"\"\n", draw_board(&board).trim_end());
        if self.values != values_by_shape(&board) {
            let rows: String =
                self.values.map(|value| value.get()).rows().map(|row| format!("    {row:?},\n")).collect();
            text += &format!("\nvalues = [\n{rows}]\n");
        }
        text
    }
}

fn draw_board(board: &Grid<Cell>) -> String {
    board.draw(|cell| cell.symbol())
}

fn read_board(drawing: &str, players: PlayerCount) -> Result<Grid<Cell>, TextError> {
    Grid::parse(drawing, Square::LIMIT, &Cell::legend(players))
}

fn start_on(board: &Grid<Cell>, players: PlayerCount) -> Result<Position, &'static str> {
    let start = Position::new(board, players, Player::One);
    if start.is_over() {
        return Err("nobody can move on this board: put discs of two colours side by side, next to an empty square");
    }
    Ok(start)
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
        // An override that is a whole stage stands alone: the built-in bonus was for another board.
        let file: StageFile = Source { builtin: None, ..*source }.toml().or_else(|_| source.toml())?;
        let board = source.drawing_in(&file.board, |text| read_board(text, file.players))?;
        let start = start_on(&board, file.players).map_err(|cause| source.fault_at(file.board.span(), cause))?;
        let bonus = match file.bonus {
            None => Bonus::NONE,
            Some(list) => {
                Bonus::from_list(list.get_ref(), file.players).map_err(|cause| source.fault_at(list.span(), cause))?
            }
        };
        match file.values {
            None => Ok(Self::from_shape(start).with_bonus(bonus)),
            Some(values) if values.get_ref().size() == board.size() => {
                Ok(Self { start, values: values.into_inner(), bonus })
            }
            Some(values) => {
                let cause = format!("the values are {}, but the board is {}", values.get_ref().size(), board.size());
                Err(source.fault_at(values.span(), cause).into())
            }
        }
    }
}
