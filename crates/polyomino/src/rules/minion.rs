//! A small coloured polyomino that one stroke can cover.

use masume_grid::{Corners, Direction, Grid, Pos, Size};
use rand::{RngExt, seq::IndexedRandom};
use serde::{Deserialize, Serialize};

use super::{
    ByColour, Colour, Numbers, Random,
    cells::{BOX, beside, bit, each, pos_of, set_of},
};

/// How many minions are made, to keep the one that rewards thought the most.
const CANDIDATES: usize = 8;

/// A minion. It is stored as one of its solutions, so it cannot be without one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<(Pos, Colour)>", into = "Vec<(Pos, Colour)>")]
pub struct Minion {
    solution: Vec<Pos>,
    pub(super) sets: ByColour<u64>,
    size: Size,
    outline: Vec<Pos>,
}

impl TryFrom<Vec<(Pos, Colour)>> for Minion {
    type Error = &'static str;

    fn try_from(cells: Vec<(Pos, Colour)>) -> Result<Self, &'static str> {
        let solution: Vec<Pos> = cells.iter().map(|&(pos, _)| pos).collect();
        if solution.len() < 2 || !is_stroke(&solution, u64::MAX) {
            return Err("a minion is a path of two or more cells within 8×8");
        }
        let mut sets = ByColour::<u64>::default();
        cells.iter().for_each(|&(pos, colour)| sets[colour] |= bit(pos));
        let extent = |of: fn(&Pos) -> i32| solution.iter().map(of).max().unwrap_or(0) as u16 + 1;
        let (size, all) = (Size::new(extent(|pos| pos.x), extent(|pos| pos.y)), set_of(&solution));
        let components = Grid::from_fn(size, bit).components(|cell| cell & all != 0);
        Ok(Self { outline: components.outline(0, Corners::Tight).collect(), solution, sets, size })
    }
}

impl From<Minion> for Vec<(Pos, Colour)> {
    fn from(minion: Minion) -> Self {
        minion.cells().collect()
    }
}

/// Whether `path` steps from side to side through cells of `within`, and through none twice.
pub(super) fn is_stroke(path: &[Pos], within: u64) -> bool {
    (set_of(path) & within).count_ones() as usize == path.len()
        && path.array_windows().all(|&[a, b]| a.walking_distance(b) == 1)
}

impl Minion {
    /// A new minion of a size that `numbers` allow.
    pub fn generate(numbers: &Numbers, random: &mut Random) -> Self {
        let side = numbers.level.minion_sides.pick(random);
        let mut candidate = || {
            let minion = Self::paint(winding_path(side, random), random);
            let points = |path: &[Pos]| minion.points(path, numbers).total();
            let typical: u32 = (0..4).map(|_| points(&minion.any_stroke(random))).sum();
            (400 * points(&minion.solution) / typical, minion)
        };
        let candidates: [_; CANDIDATES] = std::array::from_fn(|_| candidate());
        candidates
            .into_iter()
            .max_by_key(|&(reward, _)| reward)
            .map(|(_, minion)| minion)
            .expect("there are candidates")
    }

    /// Colours `path` in runs, which the stroke along it keeps whole and most others break up.
    fn paint(path: Vec<Pos>, random: &mut Random) -> Self {
        let longest = (path.len() as u32 * 2 / 3).clamp(2, 7);
        let (mut colour, mut left) = (random.random_range(0..3u32), 0);
        let cells = path.into_iter().map(|pos| {
            if left == 0 {
                (colour, left) = ((colour + random.random_range(1..3u32)) % 3, random.random_range(2..=longest));
            }
            left -= 1;
            (pos, Colour::ALL[colour as usize])
        });
        Self::try_from(cells.collect::<Vec<_>>()).expect("a winding path is a stroke")
    }

    /// The width and height of its box.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Its cells, in the order of one stroke that kills it.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = (Pos, Colour)> {
        self.solution.iter().map(|&pos| (pos, self.colour_at(pos).expect("each cell has a colour")))
    }

    /// One stroke that kills it, though not always the best.
    pub fn solution(&self) -> &[Pos] {
        &self.solution
    }

    /// The way that its gauge goes round it.
    pub fn outline(&self) -> &[Pos] {
        &self.outline
    }

    /// The colour of its cell at `pos`, if it has one there.
    pub fn colour_at(&self, pos: Pos) -> Option<Colour> {
        Colour::ALL.into_iter().find(|&colour| self.sets[colour] & bit(pos) != 0)
    }

    /// Whether `hint`, if there is one, is a stroke on its cells.
    pub(super) fn has_room_for(&self, hint: Option<&[Pos]>) -> bool {
        is_stroke(hint.unwrap_or_default(), self.set())
    }

    pub(super) fn set(&self) -> u64 {
        self.sets.0.iter().fold(0, |all, set| all | set)
    }

    /// For each colour, the sum of the squared lengths of its runs along `path`.
    pub fn run_squares(&self, path: &[Pos]) -> ByColour<u32> {
        let mut squares = ByColour::default();
        for run in path.chunk_by(|&a, &b| self.colour_at(a) == self.colour_at(b)) {
            if let Some(colour) = self.colour_at(run[0]) {
                squares[colour] += (run.len() * run.len()) as u32;
            }
        }
        squares
    }

    /// What the cells of `path` give by themselves, as they do in a blast.
    pub fn cell_points(&self, path: &[Pos], numbers: &Numbers) -> ByColour<u32> {
        let covered = set_of(path);
        ByColour(self.sets.0.map(|set| (set & covered).count_ones() * numbers.points.cell.unsigned()))
    }

    /// What a stroke along `path` gives, runs included.
    pub fn points(&self, path: &[Pos], numbers: &Numbers) -> ByColour<u32> {
        let (cells, runs) = (self.cell_points(path, numbers), self.run_squares(path));
        ByColour(Colour::ALL.map(|colour| cells[colour] + runs[colour] * numbers.points.run.unsigned()))
    }

    /// A stroke that kills it, chosen with no regard to colour.
    pub fn any_stroke(&self, random: &mut Random) -> Vec<Pos> {
        let mut path = self.solution.clone();
        for _ in 0..8 * path.len() {
            if random.random() {
                path.reverse();
            }
            bite_back(&mut path, random);
        }
        path
    }
}

/// Joins the head to another cell beside it and cuts the loop that makes: the same cells, with a new head.
fn bite_back(path: &mut [Pos], random: &mut Random) {
    let bitten = path[path.len() - 1] + Direction::ORTHOGONAL[random.random_range(0..4u32) as usize];
    if let Some(index) = path.iter().position(|&pos| pos == bitten) {
        path[index + 1..].reverse();
    }
}

/// A path that fills much of a box and keeps close to itself, so that its cells have many other strokes.
fn winding_path(side: u32, random: &mut Random) -> Vec<Pos> {
    let room = set_of(&Size::new(side as u16, side as u16).positions().collect::<Vec<_>>());
    let length = (side * side * random.random_range(28..=38u32) / 100 + side + 1).min(side * side) as usize;
    let mut path = vec![Pos::new(side as i32 / 2, side as i32 / 2)];
    // The bound is never met in practice. It is there so that no seed can hang the game.
    for _ in 0..100 * length {
        let taken = set_of(&path);
        let free: Vec<u64> = each(beside(bit(path[path.len() - 1])) & room & !taken).collect();
        match free.choose_weighted(random, |&cell| (beside(cell) & taken).count_ones().pow(2)) {
            _ if path.len() == length => break,
            Ok(&cell) => path.push(pos_of(cell)),
            Err(_) => {
                path.reverse();
                bite_back(&mut path, random);
            }
        }
    }
    let corner = path.iter().fold(Pos::new(BOX.width.into(), BOX.height.into()), |corner, pos| {
        Pos::new(corner.x.min(pos.x), corner.y.min(pos.y))
    });
    path.iter().map(|pos| pos.offset(-corner.x, -corner.y)).collect()
}
