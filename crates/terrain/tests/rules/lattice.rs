use masume_terrain::rules::{Algorithm, Lattice};
use noise::{
    core::{
        simplex::simplex_2d,
        worley::{ReturnType, distance_functions::euclidean, worley_2d},
    },
    permutationtable::PermutationTable,
};
use proptest::{collection::vec, prelude::*};

use crate::{land, recipe, seeded};

/// Rows of any length, from below zero, where a warp can push them, to beyond the finest octave of the largest land.
fn points() -> impl Strategy<Value = Vec<[f64; 2]>> {
    vec([-600.0..5000.0, -600.0..5000.0], 0..300)
}

fn agree(values: &[f64], expected: &[f64]) -> bool {
    values.len() == expected.len() && values.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-12)
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn simplex_is_that_of_the_noise_crate(seed: u32, points in points()) {
        let table = PermutationTable::new(seed);
        let expected: Vec<f64> = points.iter().map(|&point| simplex_2d(point.into(), &table).0).collect();
        prop_assert!(agree(&Lattice::new(seed).simplex(&points), &expected));
    }

    #[test]
    fn cells_are_those_of_the_noise_crate_upside_down(seed: u32, points in points()) {
        let table = PermutationTable::new(seed);
        let expected: Vec<f64> =
            points.iter().map(|&point| -worley_2d(&table, euclidean, ReturnType::Distance, point.into())).collect();
        prop_assert!(agree(&Lattice::new(seed).cells(&points), &expected));
    }
}

#[test]
fn a_seed_keeps_the_land_that_it_was_released_with() {
    for (algorithm, noise, expected) in [
        (Algorithm::Simplex, "warp_percent = 0", [40618, 32549, 37667, 45189]),
        (Algorithm::Simplex, r#"warp_percent = 80, style = "ridged""#, [37989, 37802, 23798, 22616]),
        (Algorithm::Cells, "warp_percent = 0", [19115, 17183, 50279, 43914]),
        (Algorithm::Cells, r#"warp_percent = 80, style = "ridged""#, [31997, 49881, 50014, 40799]),
    ] {
        let heights = land(&recipe(&format!("noise = {{ {noise} }}")).by(algorithm), 11, 129).heights;
        for (index, expected) in [1000, 6000, 11_000, 16_000].into_iter().zip(expected) {
            let found = heights.cells()[index] * f32::from(u16::MAX);
            assert!((found - expected as f32).abs() < 1.0, "{algorithm:?}, {noise}: {found} is not {expected}");
        }
    }
}
