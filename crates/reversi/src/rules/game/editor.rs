//! The stage editor: a board to paint, with undo.

use masume_grid::{Grid, Pos, Size, UndoStack};
use serde::{Deserialize, Serialize};

use super::Refusal;
use crate::rules::{Cell, Player, PlayerCount, Position, Square};

const MOST_UNDOS: usize = 100;

/// Where else a stroke is repeated.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Symmetry {
    /// Nowhere.
    #[default]
    None,
    /// Left and right, and above and below.
    Mirrored,
    /// A quarter turn round, or half a turn on a board that is not square. Each turn takes the next colour.
    Turned,
}

/// A change to the stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Puts `cell` at `pos`.
    Paint {
        /// Where.
        pos: Pos,
        /// What.
        cell: Cell,
        /// Where else.
        symmetry: Symmetry,
        /// Whether one undo takes back this and the edit before it.
        is_same_stroke: bool,
    },
    /// Gives the board this size, about its middle.
    Resize(Size),
    /// Makes it a stage for so many, without the discs of any others.
    Players(PlayerCount),
    /// Starts again from this board.
    Open(Position),
}

/// A stage in the making. It need not be playable yet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Editor {
    draft: Position,
    earlier: UndoStack<Position, MOST_UNDOS>,
    undone: UndoStack<Position, MOST_UNDOS>,
}

impl Editor {
    pub(super) fn new(draft: Position) -> Self {
        Self { draft, earlier: UndoStack::default(), undone: UndoStack::default() }
    }

    /// The starting position as it stands.
    pub fn draft(&self) -> &Position {
        &self.draft
    }

    /// Says whether anything changed.
    pub(super) fn edit(&mut self, edit: Edit) -> bool {
        let (mut board, mut players) = (self.draft.board(), self.draft.players());
        match edit {
            Edit::Paint { pos, cell, symmetry, .. } if board.size().contains(pos) => {
                for (pos, cell) in symmetry.repeat(pos, cell, board.size(), players) {
                    board[pos] = cell;
                }
            }
            Edit::Paint { .. } => {}
            Edit::Resize(size) => board = resized(&board, size),
            Edit::Players(count) => players = count,
            Edit::Open(position) => (board, players) = (position.board(), position.players()),
        }
        let is_absent = |cell: Cell| matches!(cell, Cell::Disc(player) if player.index() >= players.get());
        let board = board.map(|&cell| if is_absent(cell) { Cell::Empty } else { cell });
        let old = std::mem::replace(&mut self.draft, Position::new(&board, players, Player::One));
        if old != self.draft {
            if !matches!(edit, Edit::Paint { is_same_stroke: true, .. }) {
                self.earlier.push(old);
            }
            self.undone.clear();
        }
        old != self.draft
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub(super) fn undo(&mut self) -> Result<(), Refusal> {
        self.earlier.restore(&mut self.draft, &mut self.undone).ok_or(Refusal::NothingToUndo)
    }

    pub(super) fn redo(&mut self) -> Result<(), Refusal> {
        self.undone.restore(&mut self.draft, &mut self.earlier).ok_or(Refusal::NothingToRedo)
    }
}

impl Symmetry {
    /// All that painting `cell` at `pos` paints. That itself comes last, so that it holds where two fall together.
    pub fn repeat(self, pos: Pos, cell: Cell, size: Size, players: PlayerCount) -> Vec<(Pos, Cell)> {
        let far = Pos::new(i32::from(size.width) - 1 - pos.x, i32::from(size.height) - 1 - pos.y);
        let turned = |turns| match cell {
            Cell::Disc(player) => Cell::Disc((0..turns).fold(player, |player, _| players.after(player))),
            cell => cell,
        };
        let mut others = match self {
            Self::None => Vec::new(),
            Self::Mirrored => [far, Pos::new(far.x, pos.y), Pos::new(pos.x, far.y)].map(|pos| (pos, cell)).into(),
            Self::Turned if size.width == size.height => {
                vec![(Pos::new(far.y, pos.x), turned(1)), (far, turned(2)), (Pos::new(pos.y, far.x), turned(3))]
            }
            Self::Turned => vec![(far, turned(1))],
        };
        others.push((pos, cell));
        others
    }
}

fn resized(board: &Grid<Cell>, wanted: Size) -> Grid<Cell> {
    let size = Size::new(wanted.width.clamp(1, Square::LIMIT.width), wanted.height.clamp(1, Square::LIMIT.height));
    let shift = |old: u16, new: u16| i32::from(old / 2) - i32::from(new / 2);
    let (x, y) = (shift(board.size().width, size.width), shift(board.size().height, size.height));
    Grid::from_fn(size, |pos| board.get(pos.offset(x, y)).copied().unwrap_or(Cell::Empty))
}
