//! Searches over any lattice, told only which cells are next to which.

use std::{collections::HashSet, hash::Hash};

/// Sorts `cells` into groups that hang together, where `joined` gives the cells that one is joined to.
///
/// Groups come in order of their first cells. For a large square grid, [`Grid::components`](crate::Grid::components) is far faster.
///
/// ```
/// use masume_grid::{Hex, groups};
///
/// let balls = [Hex::new(0, 0), Hex::new(6, 0), Hex::new(1, 1)];
/// let touching = |ball: Hex| ball.neighbours().into_iter().filter(|other| balls.contains(other));
/// assert_eq!(groups(balls, touching), [vec![balls[0], balls[2]], vec![balls[1]]]);
/// ```
pub fn groups<C: Copy + Eq + Hash, J: IntoIterator<Item = C>>(
    cells: impl IntoIterator<Item = C>,
    joined: impl Fn(C) -> J,
) -> Vec<Vec<C>> {
    let mut seen = HashSet::new();
    let mut found = Vec::new();
    for first in cells {
        if !seen.insert(first) {
            continue;
        }
        let (mut group, mut visited) = (vec![first], 0);
        while let Some(&cell) = group.get(visited) {
            group.extend(joined(cell).into_iter().filter(|&next| seen.insert(next)));
            visited += 1;
        }
        found.push(group);
    }
    found
}
