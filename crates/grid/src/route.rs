//! Routes between two cells of a square grid.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, VecDeque},
    ops::RangeInclusive,
};

use crate::{Direction, Grid, Pos};

/// The order in which [`Grid::route`] tries cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// By the shortest that a route through each could be, and then the furthest along.
    Heap(BinaryHeap<(Reverse<u32>, Lead)>),
}

impl Frontier {
    fn push(&mut self, lead: Lead, goal: Pos) {
        match self {
            Self::Queue(queue) => queue.push_back(lead),
            Self::Stack(stack) => stack.push(lead),
            Self::Heap(heap) => {
                heap.push((Reverse(lead.steps + Pos::new(lead.x, lead.y).walking_distance(goal)), lead));
            }
        }
    }

    fn pop(&mut self) -> Option<Lead> {
        match self {
            Self::Queue(queue) => queue.pop_front(),
            Self::Stack(stack) => stack.pop(),
            Self::Heap(heap) => heap.pop().map(|(_, lead)| lead),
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
        self.get(start).filter(|cell| is_open(cell))?;
        let mut entered_by: Grid<Option<Direction>> = Grid::from_fn(self.size(), |_| None);
        let mut frontier = match search {
            Search::BreadthFirst => Frontier::Queue(VecDeque::new()),
            Search::DepthFirst => Frontier::Stack(Vec::new()),
            Search::AStar => Frontier::Heap(BinaryHeap::new()),
        };
        frontier.push(Lead { steps: 0, x: start.x, y: start.y, way: 0 }, goal);
        while let Some(Lead { steps, x, y, way }) = frontier.pop() {
            let pos = Pos::new(x, y);
            if entered_by[pos].is_some() {
                continue;
            }
            entered_by[pos] = Some(Direction::ORTHOGONAL[usize::from(way)]);
            visit(pos);
            if pos == goal {
                let back = |&pos: &Pos| entered_by[pos].filter(|_| pos != start).map(|way| pos + way.opposite());
                let mut route: Vec<Pos> = std::iter::successors(Some(goal), back).collect();
                route.reverse();
                return Some(route);
            }
            for (way, next) in (0..).zip(Direction::ORTHOGONAL.map(|way| pos + way)) {
                if self.get(next).is_some_and(&is_open) && entered_by[next].is_none() {
                    frontier.push(Lead { steps: steps + 1, x: next.x, y: next.y, way }, goal);
                }
            }
        }
        None
    }
}
