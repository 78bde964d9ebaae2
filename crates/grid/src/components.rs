//! Groups of cells that are joined by their sides.

use crate::{Grid, Pos, Size};

/// The label of a cell that is in no component.
pub(crate) const UNLABELLED: u32 = u32::MAX;

/// One group of joined cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Component {
    /// Its first cell in reading order.
    pub first: Pos,
    /// How many cells it has.
    pub cells: u32,
}

/// The groups of filled cells in a grid, numbered in reading order of their first cells.
///
/// ```
/// # use masume_grid::{Grid, Pos, Size};
/// let grid = Grid::parse("##.\n..#", Size::new(3, 2), &[('.', false), ('#', true)])?;
/// let components = grid.components(|&is_filled| is_filled);
/// assert_eq!(components.all().iter().map(|part| part.cells).collect::<Vec<_>>(), [2, 1]);
/// assert_eq!(components.index_at(Pos::new(2, 1)), Some(1));
/// # Ok::<(), masume_grid::TextError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Components {
    size: Size,
    /// A border of unlabelled cells goes round the grid, so that an outline needs no test for the edge.
    pub(crate) labels: Vec<u32>,
    all: Vec<Component>,
}

/// Filled cells side by side in one row, from `start` up to but not including `end`.
#[derive(Clone, Copy, Default)]
struct Run {
    start: u16,
    end: u16,
}

impl Components {
    /// Every component.
    pub fn all(&self) -> &[Component] {
        &self.all
    }

    /// The number of the component that the cell at `pos` is in.
    pub fn index_at(&self, pos: Pos) -> Option<usize> {
        let label = self.size.contains(pos).then(|| self.labels[self.place_of(pos)])?;
        (label != UNLABELLED).then_some(label as usize)
    }

    pub(crate) fn stride(&self) -> usize {
        usize::from(self.size.width) + 2
    }

    pub(crate) fn place_of(&self, pos: Pos) -> usize {
        (pos.y + 1) as usize * self.stride() + (pos.x + 1) as usize
    }
}

impl<T> Grid<T> {
    /// Finds the groups of cells for which `is_filled` holds, in time linear in the size of the grid.
    pub fn components(&self, is_filled: impl Fn(&T) -> bool) -> Components {
        // Working on runs, not cells, leaves far fewer things to join and far fewer branches to mispredict.
        let (mut runs, mut parents) = (Vec::new(), Vec::new());
        let mut row_starts = vec![0, 0];
        let mut bounds = vec![0; usize::from(self.size.width) + 2];
        for row in self.rows() {
            let (above, here) = (row_starts[row_starts.len() - 2], runs.len());
            runs.extend(runs_in(row, &is_filled, &mut bounds));
            parents.extend(here as u32..runs.len() as u32);
            join_touching(&runs, &mut parents, above, here);
            row_starts.push(runs.len());
        }

        let area = (usize::from(self.size.width) + 2) * (usize::from(self.size.height) + 2);
        let mut found = Components { size: self.size, labels: vec![UNLABELLED; area], all: Vec::new() };
        for (y, row) in (0..).zip(row_starts[1..].windows(2)) {
            for index in row[0]..row[1] {
                let Run { start, end } = runs[index];
                let first = Pos::new(start.into(), y);
                // A parent always comes earlier, so its entry has already been turned into its label.
                parents[index] = if parents[index] as usize == index {
                    found.all.push(Component { first, cells: 0 });
                    found.all.len() as u32 - 1
                } else {
                    parents[parents[index] as usize]
                };
                found.all[parents[index] as usize].cells += u32::from(end - start);
                let place = found.place_of(first);
                found.labels[place..][..usize::from(end - start)].fill(parents[index]);
            }
        }
        found
    }
}

fn runs_in<'a, T, F: Fn(&T) -> bool>(
    row: &[T],
    is_filled: &F,
    bounds: &'a mut [u16],
) -> impl Iterator<Item = Run> + use<'a, T, F> {
    // Every column is written down, and kept only where filled and empty change places.
    let (mut count, mut was_filled) = (0, false);
    for (x, cell) in row.iter().enumerate() {
        let is_filled = is_filled(cell);
        bounds[count] = x as u16;
        count += usize::from(is_filled != was_filled);
        was_filled = is_filled;
    }
    bounds[count] = row.len() as u16;
    bounds[..=count].as_chunks().0.iter().map(|&[start, end]| Run { start, end })
}

/// Joins each run from `here` on with those that it touches in the row before, which begins at `above`.
fn join_touching(runs: &[Run], parents: &mut [u32], above: usize, here: usize) {
    let (mut upper, mut lower) = (above, here);
    while upper < here && lower < runs.len() {
        let (a, b) = (runs[upper], runs[lower]);
        if a.start.max(b.start) < a.end.min(b.end) {
            let (a, b) = (root(parents, upper as u32), root(parents, lower as u32));
            parents[a.max(b) as usize] = a.min(b);
        }
        upper += usize::from(a.end <= b.end);
        lower += usize::from(b.end <= a.end);
    }
}

fn root(parents: &mut [u32], mut run: u32) -> u32 {
    while parents[run as usize] != run {
        parents[run as usize] = parents[parents[run as usize] as usize];
        run = parents[run as usize];
    }
    run
}
