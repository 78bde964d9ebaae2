use std::collections::BTreeSet;

use masume_grid::{Grid, Size};
use masume_terrain::rules::{Progress, Surface, at_once, contours};
use proptest::prelude::*;

use crate::{land, preset, seeded};

fn surface(name: &str, seed: u64) -> Surface {
    at_once(Surface::new(&land(&preset(name), seed, 129).heights, 0.2, 0.2, &Progress::default())).unwrap()
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn from_anywhere_the_mesh_has_no_cracks(seed in 0..4_u64, eye in [-1.0..1.0_f32, 0.0..0.5, -1.0..1.0], tolerance in 0.001..0.1_f32) {
        let mesh = surface(["island", "canyon"][seed as usize % 2], seed).triangles(eye, tolerance);
        let edges: BTreeSet<_> = mesh.faces.iter().flat_map(|&([a, b, c], _)| [(a, b), (b, c), (c, a)]).collect();
        let is_on_the_rim = |a: [f32; 3], b: [f32; 3]| [0, 2].iter().any(|&axis| a[axis] == b[axis] && a[axis].abs() == 0.5);
        prop_assert_eq!(edges.len(), 3 * mesh.faces.len());
        prop_assert!(edges.iter().all(|&(a, b)| edges.contains(&(b, a)) || is_on_the_rim(mesh.points[a as usize], mesh.points[b as usize])));
    }
}

#[test]
fn detail_gathers_round_the_eye() {
    let points_in_the_west = |x: f32| {
        surface("mountains", 1).triangles([x, 0.2, 0.0], 0.02).points.iter().filter(|point| point[0] < 0.0).count()
    };
    assert!(points_in_the_west(-0.4) > 2 * points_in_the_west(0.4));
}

#[test]
fn contours_go_round_hills_and_hollows() {
    let ring = Grid::parse(".....\n.###.\n.#.#.\n.###.\n.....", Size::new(5, 5), &[('.', 0.0), ('#', 1.0)]).unwrap();
    let loops = contours(&ring, 0.75);
    assert_eq!(loops.iter().map(Vec::len).collect::<Vec<_>>(), [12, 4]);
    assert_eq!(loops[1], [[2.75, 2.0], [2.0, 1.25], [1.25, 2.0], [2.0, 2.75]]);
}
