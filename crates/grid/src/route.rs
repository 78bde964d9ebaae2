//! Routes and distances between the cells of a square grid.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, VecDeque},
    ops::RangeInclusive,
};

use serde::{Deserialize, Serialize};

use crate::{Direction, Grid, Pos};

/// The order in which [`Grid::route`] tries cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Search {
    /// Nearest to the start first. It finds a shortest route.
    BreadthFirst,
    /// Newest first. Its route may be far from the shortest.
    DepthFirst,
    /// Most promising first. It finds a shortest route.
    AStar,
}

/// A cell to try, the way that leads into it, and how many steps it is from the start.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Lead {
    steps: u32,
    x: i32,
    y: i32,
    /// An index into [`Direction::ORTHOGONAL`].
    way: u8,
}

enum Frontier {
    Queue(VecDeque<Lead>),
    Stack(Vec<Lead>),
    /// By the shortest that a route through each to this goal could be, and then the furthest along.
    Heap(BinaryHeap<(Reverse<u32>, Lead)>, Pos),
}

impl Frontier {
    fn new(search: Search, goal: Pos) -> Self {
        match search {
            Search::BreadthFirst => Self::Queue(VecDeque::new()),
            Search::DepthFirst => Self::Stack(Vec::new()),
            Search::AStar => Self::Heap(BinaryHeap::new(), goal),
        }
    }

    #[inline]
    fn push(&mut self, lead: Lead) {
        match self {
            Self::Queue(queue) => queue.push_back(lead),
            Self::Stack(stack) => stack.push(lead),
            Self::Heap(heap, goal) => {
                heap.push((Reverse(lead.steps + Pos::new(lead.x, lead.y).walking_distance(*goal)), lead));
            }
        }
    }

    #[inline]
    fn pop(&mut self) -> Option<Lead> {
        match self {
            Self::Queue(queue) => queue.pop_front(),
            Self::Stack(stack) => stack.pop(),
            Self::Heap(heap, _) => heap.pop().map(|(_, lead)| lead),
        }
    }
}

impl<T> Grid<T> {
    /// A route of open cells between `ends`, both included, by steps north, east, south and west.
    ///
    /// `visit` sees each cell that is tried, once. The search keeps one byte for each cell of the grid.
    ///
    /// ```
    /// # use masume_grid::{Grid, Pos, Search, Size};
    /// let open = Grid::parse(".#.\n...", Size::new(8, 8), &[('.', true), ('#', false)])?;
    /// let route = open.route(Pos::new(0, 0)..=Pos::new(2, 0), Search::AStar, |&is_open| is_open, |_| {});
    /// assert_eq!(route.map(|cells| cells.len()), Some(5));
    /// # Ok::<(), masume_grid::TextError>(())
    /// ```
    pub fn route(
        &self,
        ends: RangeInclusive<Pos>,
        search: Search,
        is_open: impl Fn(&T) -> bool,
        mut visit: impl FnMut(Pos),
    ) -> Option<Vec<Pos>> {
        let (start, goal) = ends.into_inner();
        let entered_by = self.explore(start, Frontier::new(search, goal), is_open, |pos, _| {
            visit(pos);
            pos == goal
        });
        entered_by.get(goal)?.as_ref()?;
        let back = |&pos: &Pos| entered_by[pos].filter(|_| pos != start).map(|way| pos + way.opposite());
        let mut route: Vec<Pos> = std::iter::successors(Some(goal), back).collect();
        route.reverse();
        Some(route)
    }

    /// How many steps through open cells each cell is from `start`, if it can be reached at all.
    ///
    /// ```
    /// # use masume_grid::{Grid, Pos, Size};
    /// let open = Grid::parse("..#.", Size::new(8, 8), &[('.', true), ('#', false)])?;
    /// assert_eq!(open.distances(Pos::new(0, 0), |&is_open| is_open).cells(), [Some(0), Some(1), None, None]);
    /// # Ok::<(), masume_grid::TextError>(())
    /// ```
    pub fn distances(&self, start: Pos, is_open: impl Fn(&T) -> bool) -> Grid<Option<u32>> {
        let mut distances = self.map(|_| None);
        self.explore(start, Frontier::Queue(VecDeque::new()), is_open, |pos, steps| {
            distances[pos] = Some(steps);
            false
        });
        distances
    }

    /// Tries cells, each with its steps from `start`, until one `is_last`. Gives the way that each was entered by.
    fn explore(
        &self,
        start: Pos,
        mut frontier: Frontier,
        is_open: impl Fn(&T) -> bool,
        mut is_last: impl FnMut(Pos, u32) -> bool,
    ) -> Grid<Option<Direction>> {
        let mut entered_by = self.map(|_| None);
        if self.get(start).is_some_and(&is_open) {
            frontier.push(Lead { steps: 0, x: start.x, y: start.y, way: 0 });
        }
        while let Some(Lead { steps, x, y, way }) = frontier.pop() {
            let pos = Pos::new(x, y);
            if entered_by[pos].is_some() {
                continue;
            }
            entered_by[pos] = Some(Direction::ORTHOGONAL[usize::from(way)]);
            if is_last(pos, steps) {
                break;
            }
            for (way, next) in (0..).zip(Direction::ORTHOGONAL.map(|way| pos + way)) {
                if self.get(next).is_some_and(&is_open) && entered_by[next].is_none() {
                    frontier.push(Lead { steps: steps + 1, x: next.x, y: next.y, way });
                }
            }
        }
        entered_by
    }
}
