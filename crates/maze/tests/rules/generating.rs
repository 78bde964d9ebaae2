use std::collections::HashMap;

use masume_grid::{Grid, Pos, Size, groups};
use masume_maze::rules::{Cell, Generator, Maze, Plan};
use proptest::prelude::*;

use crate::{any_plan, plan, seeded};

fn open_cells(maze: &Maze) -> impl Iterator<Item = Pos> {
    maze.cells().iter().filter(|&(_, &cell)| cell != Cell::Wall).map(|(pos, _)| pos)
}

fn exits(maze: &Maze, pos: Pos) -> Vec<Pos> {
    let around = [(0, -1), (1, 0), (0, 1), (-1, 0)].map(|(x, y)| pos.offset(x, y));
    around.into_iter().filter(|&next| maze.at(next) != Cell::Wall).collect()
}

fn dead_ends(maze: &Maze) -> usize {
    open_cells(maze).filter(|&pos| maze.at(pos) == Cell::Path && exits(maze, pos).len() == 1).count()
}

#[test]
fn every_generator_makes_a_perfect_maze_with_two_doors_at_every_size() {
    let sides = || (5..=25).step_by(2);
    for (width, height) in sides().flat_map(|width| sides().map(move |height| (width, height))) {
        for (generator, seed) in
            Generator::ALL.into_iter().flat_map(|generator| (0..4).map(move |seed| (generator, seed)))
        {
            let maze = plan(generator, width, height).generate(seed);
            let (right, bottom) = (i32::from(width) - 1, i32::from(height) - 1);
            let in_border = open_cells(&maze).filter(|pos| [0, right].contains(&pos.x) || [0, bottom].contains(&pos.y));
            let doors: Vec<_> = in_border.map(|pos| (pos, maze.at(pos))).collect();
            assert_eq!(doors, [(Pos::new(1, 0), Cell::Start), (Pos::new(right - 1, bottom), Cell::Goal)]);
            for (pos, &cell) in maze.cells().iter().filter(|(pos, _)| pos.x % 2 == pos.y % 2) {
                assert_eq!(cell, if pos.x % 2 == 1 { Cell::Path } else { Cell::Wall }, "{generator:?}\n{maze}");
            }
            // In one piece, with one link fewer than it has cells, it is a tree.
            let links = open_cells(&maze).map(|pos| exits(&maze, pos).len()).sum::<usize>() / 2;
            let parts = groups(open_cells(&maze), |pos| exits(&maze, pos)).len();
            assert_eq!((parts, links + 1), (1, open_cells(&maze).count()), "{generator:?}\n{maze}");
        }
    }
}

#[test]
fn each_generator_has_its_known_share_of_dead_ends() {
    for (generator, percent) in [
        (Generator::Dig, 9.0..11.0),
        (Generator::Kruskal, 29.5..31.5),
        (Generator::Prim, 30.0..36.0),
        (Generator::Wilson, 28.5..30.0),
    ] {
        let share = dead_ends(&plan(generator, 601, 601).generate(1)) as f32 / 900.0;
        assert!(percent.contains(&share), "{generator:?}: {share}");
    }
}

#[test]
fn wilson_makes_each_maze_of_nine_rooms_equally_often() {
    const MAZES: usize = 192;
    const EACH: f64 = 300.0;
    let mut counts = HashMap::<String, f64>::new();
    for seed in 0..MAZES as u64 * EACH as u64 {
        *counts.entry(plan(Generator::Wilson, 7, 7).generate(seed).to_string()).or_default() += 1.0;
    }
    let chi_square: f64 = counts.values().map(|count| (count - EACH).powi(2) / EACH).sum();
    assert_eq!(counts.len(), MAZES);
    // With 191 degrees of freedom, chance passes 257 once in a thousand times.
    assert!(chi_square < 257.0, "{chi_square}");
}

#[test]
fn only_the_top_row_of_poles_falls_upward() {
    for seed in 0..50 {
        let mut falls = Vec::new();
        plan(Generator::Poles, 11, 11).generate_watched(seed, |pos, _| falls.push(pos));
        let poles = Size::new(4, 4).positions().map(|pos| Pos::new(2 * pos.x + 2, 2 * pos.y + 2));
        assert_eq!(falls.len(), 16);
        assert!(poles.zip(falls).all(|(pole, on)| pole.walking_distance(on) == 1 && (on.y >= pole.y || pole.y == 2)));
    }
}

#[test]
fn braiding_opens_its_share_of_dead_ends() {
    for generator in Generator::ALL {
        let [none, half, all] =
            [0, 50, 100].map(|percent| dead_ends(&plan(generator, 101, 61).braided(percent).generate(3)));
        assert!((none * 3 / 10..none * 6 / 10).contains(&half), "{generator:?}: {half} of {none}");
        assert_eq!(all, 0, "{generator:?}");
    }
}

#[test]
fn a_size_that_is_even_or_past_a_limit_is_refused() {
    for (width, height) in [(6, 7), (7, 6), (3, 9), (9, 0), (10_003, 5)] {
        let error = Plan::new(Generator::Dig, Size::new(width, height)).unwrap_err();
        assert!(error.to_string().ends_with("both sides must be odd, from 5 to 10001"));
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_steps_that_a_watcher_sees_build_the_same_maze(plan in any_plan(), seed: u64) {
        let maze = plan.generate(seed);
        let mut shown = Grid::from_fn(maze.cells().size(), |pos| plan.ground(pos));
        plan.generate_watched(seed, |pos, cell| {
            // Wilson's walks are shown as they wander, before they dig.
            let changes = std::mem::replace(&mut shown[pos], cell) != cell;
            assert!(changes || plan.generator() == Generator::Wilson, "each step changes something");
        });
        (shown[maze.start()], shown[maze.goal()]) = (Cell::Start, Cell::Goal);
        prop_assert_eq!(&shown, maze.cells());
    }
}
