//! Components and outlines, held to a plain version that follows the definitions word for word.

use std::collections::{HashMap, HashSet};

use masume_grid::{Corners, Direction, Grid, Pos, Size};
use proptest::{prelude::*, test_runner::RngSeed};

fn read(rows: &str) -> Grid<bool> {
    Grid::parse(&rows.replace('/', "\n"), Size::new(9, 9), &[('.', false), ('#', true)]).unwrap()
}

/// Each component's cells, by flood fill, in reading order of first cells.
fn plain_components(grid: &Grid<bool>) -> Vec<Vec<Pos>> {
    let mut seen = HashSet::new();
    let mut components = Vec::new();
    for first in grid.size().positions() {
        let (mut cells, mut waiting) = (Vec::new(), vec![first]);
        while let Some(pos) = waiting.pop() {
            if grid.get(pos) == Some(&true) && seen.insert(pos) {
                cells.push(pos);
                waiting.extend(Direction::ORTHOGONAL.map(|way| pos + way));
            }
        }
        components.extend((!cells.is_empty()).then_some(cells));
    }
    components
}

/// Lists every directed edge, and then follows them from the first cell's corner.
fn plain_outline(cells: &[Pos], corners: Corners) -> Vec<Pos> {
    let mut edges: HashMap<Pos, Vec<Direction>> = HashMap::new();
    for &cell in cells {
        for (side, (x, y)) in Direction::ORTHOGONAL.into_iter().zip([(0, 0), (1, 0), (1, 1), (0, 1)]) {
            if !cells.contains(&(cell + side)) {
                edges.entry(cell.offset(x, y)).or_default().push(side.turned(2));
            }
        }
    }
    let (mut points, mut heading) = (vec![cells[0]], Direction::East);
    loop {
        let next = points[points.len() - 1] + heading;
        if next == cells[0] {
            return points;
        }
        heading = match edges[&next][..] {
            [only] => only,
            _ => heading.turned(if corners == Corners::Tight { 2 } else { -2 }),
        };
        points.push(next);
    }
}

#[test]
fn outlines_by_example() {
    for (rows, tight, wide) in [
        ("#", vec![4], vec![4]),
        ("###/#.#/###", vec![12], vec![12]),
        ("###/#.#/##.", vec![16], vec![12]),
        ("#./.#", vec![4, 4], vec![4, 4]),
        ("#####/#...#/#.#.#/#...#/#####", vec![20, 4], vec![20, 4]),
        ("../..", vec![], vec![]),
    ] {
        let components = read(rows).components(|&cell| cell);
        let lengths = |corners| {
            (0..components.all().len()).map(|index| components.outline(index, corners).count()).collect::<Vec<_>>()
        };
        assert_eq!((lengths(Corners::Tight), lengths(Corners::Wide)), (tight, wide), "{rows}");
    }
}

#[test]
fn the_longest_row_and_a_winding_snake_need_no_deep_stack() {
    let row = Grid::from_fn(Size::new(u16::MAX, 1), |_| true).components(|&cell| cell);
    assert_eq!(row.outline(0, Corners::Tight).count(), 2 * 65_535 + 2);
    let snake =
        Grid::from_fn(Size::new(999, 999), |pos| pos.x % 2 == 0 || pos.y == if pos.x % 4 == 1 { 998 } else { 0 });
    let components = snake.components(|&cell| cell);
    assert_eq!(components.all().len(), 1);
    assert_eq!(components.outline(0, Corners::Wide).count() as u32, 2 * components.all()[0].cells + 2);
}

fn any_grid() -> impl Strategy<Value = Grid<bool>> {
    (1..=12u16, 1..=12u16, 0.2..0.9f64).prop_flat_map(|(width, height, fill)| {
        prop::collection::vec(prop::bool::weighted(fill), usize::from(width * height))
            .prop_map(move |mut cells| Grid::from_fn(Size::new(width, height), |_| cells.pop().unwrap()))
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(2), ..Default::default() })]

    #[test]
    fn components_and_outlines_agree_with_the_plain_version(grid in any_grid()) {
        let (fast, plain) = (grid.components(|&cell| cell), plain_components(&grid));
        prop_assert_eq!(fast.all().len(), plain.len());
        for (index, cells) in plain.iter().enumerate() {
            prop_assert_eq!((fast.all()[index].first, fast.all()[index].cells as usize), (cells[0], cells.len()));
            prop_assert!(cells.iter().all(|&cell| fast.index_at(cell) == Some(index)));
            for corners in [Corners::Tight, Corners::Wide] {
                prop_assert_eq!(fast.outline(index, corners).collect::<Vec<_>>(), plain_outline(cells, corners));
            }
        }
        prop_assert!(grid.iter().all(|(pos, &is_filled)| fast.index_at(pos).is_some() == is_filled));
    }

    #[test]
    fn an_outline_is_closed_and_goes_clockwise_round_all_its_cells(grid in any_grid(), is_wide: bool) {
        let components = grid.components(|&cell| cell);
        for (index, component) in components.all().iter().enumerate() {
            let points: Vec<Pos> = components.outline(index, if is_wide { Corners::Wide } else { Corners::Tight }).collect();
            let edges: HashSet<(Pos, Pos)> = points.iter().copied().zip(points.iter().copied().cycle().skip(1)).collect();
            prop_assert_eq!(edges.len(), points.len(), "no edge is passed twice");
            prop_assert!(edges.iter().all(|(from, to)| from.walking_distance(*to) == 1));
            // With y growing downward, the shoelace sum is positive for a clockwise loop. Holes add to it.
            let twice_area: i32 = edges.iter().map(|(from, to)| from.x * to.y - to.x * from.y).sum();
            prop_assert!(twice_area >= 2 * component.cells as i32);
        }
    }
}
