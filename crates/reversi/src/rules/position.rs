//! A board with a player to move: which moves are legal and what they turn.

use masume_grid::{Direction, Grid, Size};
use serde::{Deserialize, Serialize};

use super::{Bonus, Player, PlayerCount, Square, Squares, square::for_each_direction};

/// What is on one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    /// Free to play on.
    Empty,
    /// Not part of the board. It ends a line as the edge does.
    Hole,
    /// A player's disc.
    Disc(Player),
}

/// The discs that a move turns, by the rule that turns them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Captures {
    /// Discs between the new disc and another of the mover's.
    pub enclosed: Squares,
    /// Runs of one colour between the new disc and a disc of a third colour.
    pub by_third_colour: Squares,
    /// The third-colour discs that close those runs. They stay as they are.
    pub third_colour_ends: Squares,
}

impl Captures {
    /// Every disc that turns.
    pub fn all(self) -> Squares {
        self.enclosed | self.by_third_colour
    }
}

/// Runs of discs, each of one colour.
pub(super) struct Runs {
    pub discs: Squares,
    /// The last disc of each.
    last: Squares,
}

/// The squares from which a line of `rivals` leads to one of `own`. Mask the result before use.
#[inline]
pub(super) fn enclosing_moves(own: Squares, rivals: Squares) -> Squares {
    let mut moves = Squares::NONE;
    for_each_direction!(direction => {
        moves = moves | own.run(direction, rivals).step(direction);
    });
    moves
}

/// A board and whose turn it is. It prints, parses and serialises as one line of text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Position {
    discs: [Squares; 4],
    empty: Squares,
    size: Size,
    players: PlayerCount,
    mover: Player,
}

impl Position {
    /// The position on `board`, which the caller has read within [`Square::LIMIT`] and with no other players' discs.
    pub(super) fn new(board: &Grid<Cell>, players: PlayerCount, mover: Player) -> Self {
        let mut position = Self { discs: [Squares::NONE; 4], empty: Squares::NONE, size: board.size(), players, mover };
        for (square, &cell) in board.iter().filter_map(|(pos, cell)| Some((Square::at(pos)?, cell))) {
            let holding = match cell {
                Cell::Empty => &mut position.empty,
                Cell::Disc(player) => &mut position.discs[player.index()],
                Cell::Hole => continue,
            };
            *holding = *holding | square.into();
        }
        position
    }

    /// The board's width and height, holes included.
    pub fn size(&self) -> Size {
        self.size
    }

    /// How many play.
    pub fn players(&self) -> PlayerCount {
        self.players
    }

    /// Whose turn it is.
    pub fn mover(&self) -> Player {
        self.mover
    }

    /// The discs of `player`.
    pub fn discs(&self, player: Player) -> Squares {
        self.discs[player.index()]
    }

    /// The squares with a disc.
    pub fn occupied(&self) -> Squares {
        self.discs.iter().fold(Squares::NONE, |all, &discs| all | discs)
    }

    /// The squares that are free to play on.
    pub fn empty(&self) -> Squares {
        self.empty
    }

    /// Every square that is not a hole.
    pub fn squares(&self) -> Squares {
        self.occupied() | self.empty
    }

    /// Whose disc is on `square`.
    pub fn owner(&self, square: Square) -> Option<Player> {
        Player::ALL.into_iter().find(|&player| self.discs(player).contains(square))
    }

    /// The board as a plain grid.
    pub fn board(&self) -> Grid<Cell> {
        Grid::from_fn(self.size, |pos| match Square::at(pos) {
            Some(square) if self.empty.contains(square) => Cell::Empty,
            square => square.and_then(|square| self.owner(square)).map_or(Cell::Hole, Cell::Disc),
        })
    }

    /// Where the mover may play.
    pub fn legal_moves(&self) -> Squares {
        let (own, mut moves) = (self.discs(self.mover), Squares::NONE);
        let rivals = self.occupied() - own;
        if self.players.get() == 2 {
            return enclosing_moves(own, rivals) & self.empty;
        }
        // Both rules come to this: next to the square runs one rival colour, and then comes any other disc.
        for_each_direction!(direction => {
            moves = moves | (self.closed_runs(direction).discs & rivals).step(direction.opposite());
        });
        moves & self.empty
    }

    /// The runs of one colour that a disc of another colour follows in `direction`.
    #[inline(always)]
    pub(super) fn closed_runs(&self, direction: Direction) -> Runs {
        let (back, occupied) = (direction.opposite(), self.occupied());
        // Two bits tell the four colours apart.
        let [_, two, three, four] = self.discs;
        let changes = |bit: Squares| bit ^ bit.step(back);
        let followed = occupied & occupied.step(back);
        let last = followed & (changes(two | four) | changes(three | four));
        Runs { discs: last.spread(back, followed), last }
    }

    /// Calls `found` with each legal move and the discs that it turns, once for each direction in which it turns any.
    ///
    /// For all the moves together, this is faster than [`Position::captures`].
    #[inline(always)]
    pub fn for_each_capture(&self, mut found: impl FnMut(Square, Squares)) {
        let own = self.discs(self.mover);
        let rivals = self.occupied() - own;
        for_each_direction!(direction => {
            let (back, runs) = (direction.opposite(), self.closed_runs(direction));
            let enclosed = (own.step(back) & rivals).spread(back, rivals);
            let stops = own | (runs.last.step(direction) - enclosed);
            for square in ((runs.discs & rivals).step(back) & self.empty).iter() {
                found(square, square.ray_until(direction, stops));
            }
        });
    }

    /// What the mover would turn by playing on the empty `square`.
    pub fn captures(&self, square: Square) -> Captures {
        let own = self.discs(self.mover);
        let rivals = self.occupied() - own;
        let start = Squares::from(square);
        let mut captures = Captures::default();
        for_each_direction!(direction => {
            let line = start.run(direction, rivals);
            if line.step(direction).meets(own) {
                captures.enclosed = captures.enclosed | line;
            } else if self.players.get() > 2
                && let Some(&colour) = self.discs.iter().find(|discs| discs.meets(line & start.step(direction)))
                && !(line - colour).is_empty()
            {
                let run = start.run(direction, colour);
                captures.by_third_colour = captures.by_third_colour | run;
                captures.third_colour_ends = captures.third_colour_ends | (run.step(direction) - run);
            }
        });
        captures
    }

    /// The position after the mover plays on `square`, which must be one of the legal moves.
    #[must_use]
    pub fn after(&self, square: Square) -> Self {
        self.after_winning(self.captures(square).all() | square.into())
    }

    /// The position after a move that gives the mover `won`: the new disc and those that it turns.
    #[inline]
    pub(super) fn after_winning(&self, won: Squares) -> Self {
        let mut discs = self.discs.map(|discs| discs - won);
        discs[self.mover.index()] = discs[self.mover.index()] | won;
        Self { discs, empty: self.empty - won, ..self.after_pass() }
    }

    /// The same board with the next player to move.
    #[must_use]
    pub fn after_pass(&self) -> Self {
        Self { mover: self.players.after(self.mover), ..*self }
    }

    /// The same board after the passes that are due, or `None` if nobody can move.
    pub fn after_forced_passes(&self) -> Option<Self> {
        let turns = std::iter::successors(Some(*self), |position| Some(position.after_pass()));
        turns.take(self.players.get()).find(|position| !position.legal_moves().is_empty())
    }

    /// Whether nobody can move.
    pub fn is_over(&self) -> bool {
        self.after_forced_passes().is_none()
    }

    /// Those with the most discs. At the end, one leader is the winner and several have drawn.
    pub fn leaders(&self) -> Vec<Player> {
        Bonus::NONE.leaders(self)
    }

    /// The end of the game in which `choose` makes every move. It is asked only when the mover has one.
    #[must_use]
    pub fn played_out(mut self, mut choose: impl FnMut(&Self) -> Option<Square>) -> Self {
        while let Some(turn) = self.after_forced_passes() {
            self = turn.after(choose(&turn).expect("a player who can move does"));
        }
        self
    }

    /// Counts the lines of play `depth` plies long. A pass is a ply, and a finished game ends its line.
    pub fn perft(&self, depth: u32) -> u64 {
        if depth == 0 {
            return 1;
        }
        let moves = self.legal_moves();
        match (moves.is_empty(), depth) {
            (_, 1) => moves.len().max(1).into(),
            (true, _) if self.is_over() => 1,
            (true, _) => self.after_pass().perft(depth - 1),
            (false, _) => moves.iter().map(|square| self.after(square).perft(depth - 1)).sum(),
        }
    }
}
