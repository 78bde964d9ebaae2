//! The rules word for word, on a plain grid. The bitboards are held to this.

use masume_grid::{Direction, Grid, Pos};
use masume_reversi::rules::{Bonus, Cell, Player, PlayerCount, Position};

#[derive(Clone)]
pub struct Plain {
    pub board: Grid<Cell>,
    pub mover: Player,
    players: PlayerCount,
}

/// How many discs turn when `player` moves at the start of this line.
fn captured(line: &[Player], player: Player) -> usize {
    let anchor = line.iter().position(|&disc| disc == player);
    let third_colour = || line.iter().position(|&disc| disc != line[0]);
    anchor.or_else(third_colour).unwrap_or(0)
}

impl Plain {
    pub fn new(position: &Position) -> Self {
        Self { board: position.board(), mover: position.mover(), players: position.players() }
    }

    /// The discs that a move at `at` turns, in reading order.
    pub fn turned(&self, at: Pos) -> Vec<Pos> {
        let mut turned = Vec::new();
        for direction in Direction::ALL {
            let disc_at = |pos| match self.board[pos] {
                Cell::Disc(player) => Some(player),
                _ => None,
            };
            let line: Vec<Player> = self.board.ray(at, direction).map_while(disc_at).collect();
            turned.extend(self.board.ray(at, direction).take(captured(&line, self.mover)));
        }
        turned.sort_by_key(|pos| (pos.y, pos.x));
        turned
    }

    pub fn moves(&self) -> Vec<Pos> {
        let is_legal = |&pos: &Pos| self.board[pos] == Cell::Empty && !self.turned(pos).is_empty();
        self.board.size().positions().filter(is_legal).collect()
    }

    /// The position after a move, or after a pass for `None`.
    pub fn after(&self, at: Option<Pos>) -> Self {
        let mut next = Self { mover: self.players.after(self.mover), ..self.clone() };
        for pos in at.into_iter().flat_map(|at| self.turned(at)).chain(at) {
            next.board[pos] = Cell::Disc(self.mover);
        }
        next
    }

    pub fn is_over(&self) -> bool {
        self.players.players().all(|mover| Self { mover, ..self.clone() }.moves().is_empty())
    }

    fn count(&self, wanted: Cell) -> i32 {
        self.board.cells().iter().filter(|&&cell| cell == wanted).count() as i32
    }

    /// The end of the game in which each player in turn makes the move that `pick` gives the index of, out of so many.
    pub fn played_out(mut self, mut pick: impl FnMut(usize) -> usize) -> Self {
        loop {
            self = match self.moves() {
                moves if !moves.is_empty() => self.after(Some(moves[pick(moves.len())])),
                _ if self.is_over() => return self,
                _ => self.after(None),
            };
        }
    }

    /// The end of the game if each player takes the first move that leads to the end of most `worth` to them.
    pub fn best_end(&self, worth: &impl Fn(&Self, Player) -> i32) -> Self {
        let ends = self.moves().into_iter().map(|at| self.after(Some(at)).best_end(worth));
        match ends.min_by_key(|end| -worth(end, self.mover)) {
            Some(end) => end,
            None if self.is_over() => self.clone(),
            None => self.after(None).best_end(worth),
        }
    }

    /// The score of `player` less the best of the others'. For two players, empty squares go to the winner.
    pub fn margin(&self, player: Player, bonus: Bonus) -> i32 {
        let score = |player| self.count(Cell::Disc(player)) + bonus.of(player) as i32;
        let lead = score(player) - self.players.players().filter(|&other| other != player).map(score).max().unwrap();
        if self.players.get() == 2 { lead + lead.signum() * self.count(Cell::Empty) } else { lead }
    }

    pub fn perft(&self, depth: u32) -> u64 {
        if depth == 0 {
            return 1;
        }
        match self.moves() {
            moves if !moves.is_empty() => moves.into_iter().map(|at| self.after(Some(at)).perft(depth - 1)).sum(),
            _ if self.is_over() => 1,
            _ => self.after(None).perft(depth - 1),
        }
    }
}
