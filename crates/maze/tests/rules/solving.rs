use std::collections::HashSet;

use masume_grid::{Grid, Search};
use masume_maze::rules::{Cell, Maze};
use proptest::prelude::*;

use crate::{any_plan, seeded};

/// Lowers each cell's distance to one more than a neighbour's, until nothing changes.
fn plain_distance(maze: &Maze) -> Option<usize> {
    let mut steps = Grid::from_fn(maze.cells().size(), |pos| (pos == maze.start()).then_some(0));
    loop {
        let lowered = Grid::from_fn(steps.size(), |pos| {
            let around =
                [(0, -1), (1, 0), (0, 1), (-1, 0)].map(|(x, y)| steps.get(pos.offset(x, y)).copied().flatten());
            let best = around.into_iter().flatten().map(|steps| steps + 1).chain(steps[pos]).min();
            best.filter(|_| maze.at(pos) != Cell::Wall)
        });
        if lowered == steps {
            return steps[maze.goal()];
        }
        steps = lowered;
    }
}

fn check_solvers(maze: &Maze) {
    let shortest = plain_distance(maze);
    for search in [Search::BreadthFirst, Search::DepthFirst, Search::AStar] {
        let mut tried = HashSet::new();
        let route = maze.solve(search, |pos| assert!(tried.insert(pos) && maze.at(pos) != Cell::Wall));
        assert_eq!(route.is_some(), shortest.is_some());
        let Some(route) = route else { continue };
        assert_eq!((route[0], route[route.len() - 1]), (maze.start(), maze.goal()));
        assert!(route.array_windows().all(|&[a, b]| a.walking_distance(b) == 1 && tried.contains(&b)));
        assert!(search == Search::DepthFirst || Some(route.len() - 1) == shortest, "{search:?}\n{maze}");
    }
}

#[test]
fn on_open_ground_a_star_tries_only_its_route() {
    let maze: Maze = "S....\n.....\n.....\n....G".parse().unwrap();
    let mut tried = Vec::new();
    let route = maze.solve(Search::AStar, |pos| tried.push(pos));
    assert_eq!(route, Some(tried));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn solvers_agree_with_the_plain_way_in_generated_mazes(plan in any_plan(), seed: u64) {
        check_solvers(&plan.generate(seed));
    }

    #[test]
    fn solvers_agree_with_the_plain_way_among_scattered_walls(
        cells in "[#..]{70}".prop_map(|cells| format!("SG{}", cells.replacen('#', ".", 12)).into_bytes()).prop_shuffle(),
    ) {
        check_solvers(&String::from_utf8(cells.chunks(9).collect::<Vec<_>>().join(&b'\n')).unwrap().parse().unwrap());
    }
}
