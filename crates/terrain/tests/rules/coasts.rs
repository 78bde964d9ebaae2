use masume_grid::{Grid, Pos, Size};
use masume_terrain::rules::{Cells, Coastline, Point, Relief};
use proptest::prelude::*;

use crate::{land, recipe, seeded};

fn sides(line: &Coastline) -> Vec<[Point; 2]> {
    line.loops()
        .flat_map(|corners| (0..corners.len()).map(move |index| [corners[index], corners[(index + 1) % corners.len()]]))
        .collect()
}

/// Every pair is tried. Points are whole numbers over 2²⁰, so this is exact.
fn crosses_itself(line: &Coastline) -> bool {
    let side = |a: Point, b: Point, c: Point| {
        f64::from(b[0] - a[0]) * f64::from(c[1] - a[1]) - f64::from(b[1] - a[1]) * f64::from(c[0] - a[0])
    };
    let all = sides(line);
    let cross = |[a, b]: [Point; 2], [c, d]: [Point; 2]| {
        a == c || (side(a, b, c) * side(a, b, d) < 0.0 && side(c, d, a) * side(c, d, b) < 0.0)
    };
    (0..all.len()).any(|index| all[..index].iter().any(|&other| cross(all[index], other)))
}

fn any_cells() -> impl Strategy<Value = Cells> {
    (1..=9_u16, 1..=9_u16, 0.2..1.0).prop_flat_map(|(width, height, fill)| {
        let size = Size::new(width, height);
        prop::collection::vec(prop::bool::weighted(fill), size.area())
            .prop_filter_map("no land", move |cells| Cells::new(Grid::from_cells(size, cells)?))
    })
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn no_painted_coast_crosses_itself_or_leaves_the_map(cells in any_cells(), seed: u64, splits in 0..4_usize) {
        let mut coast = recipe("coast.push_percent = 100").coast;
        coast.cells = cells;
        let line = Coastline::new(&coast, seed, splits);
        prop_assert!(!crosses_itself(&line) && line.loops().flatten().flatten().all(|place| 0.0 < place && place < 1.0));
        prop_assert_eq!(line.loops().count(), coast.cells.grid().components(|&is_land| is_land).all().len());
    }

    #[test]
    fn the_default_coast_is_a_simple_loop_with_land_in_the_middle(seed: u64) {
        let land = land(&recipe("algorithm = 'coast'\ncoast.push_percent = 100"), seed, 65);
        let line = land.coastline.unwrap();
        prop_assert!(!crosses_itself(&line) && land.heights[Pos::new(32, 32)] > 0.2 && line.control_points().count() == 12);
    }
}

#[test]
fn with_no_hills_height_is_in_proportion_to_distance_from_the_shore() {
    let land = land(&recipe("algorithm = 'coast'\ncoast = { hills_percent = 0, splits = 5 }"), 1, 129);
    let shore: Vec<Point> = land.coastline.unwrap().loops().flatten().collect();
    let distance = |[x, y]: Point| shore.iter().map(|point| (point[0] - x).hypot(point[1] - y)).fold(1.0, f32::min);
    let gain = (land.heights.height_at([0.5, 0.5]) - 0.2) / distance([0.5, 0.5]);
    for (pos, height) in land.heights.iter().filter(|&(_, &height)| height > 0.25) {
        assert!(
            (height - 0.2 - gain * distance([pos.x as f32 / 128.0, pos.y as f32 / 128.0])).abs() < 0.012,
            "{pos:?}"
        );
    }
}
