use std::{collections::BTreeSet, num::NonZero};

use masume_grid::Pos;
use masume_terrain::{
    assets::PRESETS,
    rules::{Algorithm, Cancelled, Heights, Order, Painting, Progress, Relief, Survey, at_once, paint},
};
use proptest::{prelude::*, sample::select};
use serde_json::json;

use crate::{files, land, preset, recipe, seeded};

fn rim(heights: &Heights) -> impl Iterator<Item = f32> {
    let is_on_the_rim = |pos: Pos| !heights.size().contains(pos.offset(1, 1)) || pos.x.min(pos.y) == 0;
    heights.iter().filter(move |&(pos, _)| is_on_the_rim(pos)).map(|(_, &height)| height)
}

fn mean_gap(coarse: &Heights, fine: &Heights) -> f32 {
    let fine = fine.within(coarse.size().width);
    coarse.cells().iter().zip(fine.cells()).map(|(a, b)| (a - b).abs()).sum::<f32>() / coarse.cells().len() as f32
}

#[test]
fn one_seed_gives_one_land_at_any_thread_count() {
    for algorithm in Algorithm::ALL {
        let order = Order::new(preset("island").by(algorithm), 5).within(513);
        let [one, several] = [1, 5].map(|threads| {
            let progress = Progress::on_threads(NonZero::new(threads).unwrap());
            let land = order.make(&progress).unwrap();
            (at_once(paint(&land, &order.recipe, Painting::Lit, &progress)), land)
        });
        assert!(one == several, "{algorithm:?}");
    }
}

#[test]
fn all_64_bits_of_a_seed_matter() {
    for algorithm in Algorithm::ALL {
        let seeds = (0..64).map(|bit| u64::MAX ^ (1 << bit)).chain([u64::MAX, 0, u32::MAX.into()]);
        let lands: BTreeSet<Vec<u32>> = seeds
            .map(|seed| land(&recipe("").by(algorithm), seed, 33).heights.map(|height| height.to_bits()).cells().into())
            .collect();
        assert_eq!(lands.len(), 67, "{algorithm:?}");
    }
}

const SLIDERS: [(&str, &str, [i32; 2]); 20] = [
    ("noise", "scale_percent", [4, 100]),
    ("noise", "octaves", [1, 10]),
    ("noise", "persistence_percent", [10, 90]),
    ("noise", "lacunarity_percent", [150, 350]),
    ("noise", "falloff_percent", [0, 100]),
    ("noise", "warp_percent", [0, 100]),
    ("diamond_square", "strength_percent", [0, 100]),
    ("diamond_square", "roughness_percent", [20, 80]),
    ("coast", "splits", [0, 8]),
    ("coast", "push_percent", [0, 100]),
    ("coast", "hills_percent", [0, 100]),
    ("shape", "raise_percent", [-60, 60]),
    ("shape", "peaks_percent", [-100, 100]),
    ("shape", "terraces", [0, 16]),
    ("shape", "relief_percent", [1, 50]),
    ("erosion", "hydraulic_percent", [0, 100]),
    ("erosion", "thermal_percent", [0, 100]),
    ("erosion", "rivers_percent", [0, 100]),
    ("look", "rock_from_degrees", [10, 90]),
    ("look", "blend_percent", [0, 100]),
];

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn heights_are_within_bounds_and_an_islands_rim_is_sea_at_the_ends_of_every_slider(
        algorithm in select(&Algorithm::ALL[..]),
        style in select(&["plain", "ridged", "billowy"][..]),
        start in select(&["island", "mountains"][..]),
        ends: [bool; 20],
        seed: u64,
        side in select(&[33, 65, 129][..]),
    ) {
        let mut settings = json!(recipe(&format!("noise.style = '{style}'\ndiamond_square.start = '{start}'")).by(algorithm));
        SLIDERS.into_iter().zip(ends).for_each(|((table, key, range), end)| settings[table][key] = json!(range[usize::from(end)]));
        let recipe = serde_json::from_value(settings).unwrap();
        let land = land(&recipe, seed, side);
        prop_assert!(land.heights.cells().iter().all(|height| (0.0..=1.0).contains(height)));
        prop_assert!(at_once(paint(&land, &recipe, Painting::Lit, &Progress::default())).is_ok());
        let is_an_island = match algorithm {
            Algorithm::Coast => true,
            Algorithm::DiamondSquare => start == "island",
            _ => recipe.noise.falloff_percent.get() > 0,
        };
        prop_assert!(!is_an_island || rim(&land.heights).all(|height| height < 1e-6));
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn rivers_never_climb_and_end_in_the_sea_the_edge_or_another(name in select(&["island", "mountains", "canyon", "coastline", "volcano"][..]), seed: u64) {
        let land = land(&preset(name), seed, 257);
        let (heights, rivers) = (&land.heights, land.waters.unwrap().rivers);
        prop_assert!(!rivers.is_empty());
        for (index, river) in rivers.iter().enumerate() {
            prop_assert!(river.array_windows().all(|&[a, b]| a.king_distance(b) == 1 && heights[b] <= heights[a]));
            let mouth = river[river.len() - 1];
            let is_at_the_edge = mouth.x % 256 == 0 || mouth.y % 256 == 0;
            prop_assert!(heights[mouth] <= 0.2 || is_at_the_edge || rivers[..index].iter().any(|other| other.contains(&mouth)));
        }
    }

    #[test]
    fn the_first_picture_is_an_island(seed: u64) {
        let Survey { land, histogram, .. } = Survey::of(&crate::land(&preset("island"), seed, 129).heights, Some(0.2));
        prop_assert!((0.15..0.65).contains(&land) && histogram[70..].iter().sum::<f32>() > 0.0, "{land}");
    }
}

#[test]
fn a_preview_is_the_same_land_as_the_full_one() {
    let plain = Algorithm::ALL.into_iter().flat_map(|algorithm| {
        ["plain", "ridged"].map(|style| recipe(&format!("noise = {{ octaves = 10, style = '{style}' }}")).by(algorithm))
    });
    for recipe in files().all(PRESETS).map(|(name, _)| preset(name)).chain(plain) {
        let coarse = land(&recipe, 3, 129).heights;
        let (gap, gap_to_another) =
            (mean_gap(&coarse, &land(&recipe, 3, 513).heights), mean_gap(&coarse, &land(&recipe, 4, 129).heights));
        assert!(gap < 0.012 && gap < gap_to_another / 5.0, "{gap} beside {gap_to_another} for {recipe:?}");
    }
}

#[test]
fn each_step_comes_nearer_to_the_whole_land() {
    for algorithm in Algorithm::ALL {
        let order = Order::new(recipe("size = 129\ncoast.splits = 4\nnoise.octaves = 5").by(algorithm), 2);
        let after = |steps_taken| Order { steps_taken, ..order.clone() }.make(&Progress::default()).unwrap().heights;
        let gaps: Vec<f32> =
            (1..=order.steps().len()).map(|steps| mean_gap(&after(steps), &after(usize::MAX))).collect();
        assert!(gaps.is_sorted_by(|a, b| a > b) && gaps.last() == Some(&0.0), "{algorithm:?}: {gaps:?}");
    }
}

#[test]
fn diamond_square_with_no_noise_fills_each_point_with_the_mean_of_its_neighbours() {
    let heights = land(&recipe("algorithm = 'diamond-square'\ndiamond_square.strength_percent = 0"), 0, 65).heights;
    for (pos, height) in
        heights.iter().filter(|&(pos, _)| pos.x % 64 != 0 && pos.y % 64 != 0 && pos != Pos::new(32, 32))
    {
        let step = 1 << (pos.x | pos.y).trailing_zeros();
        let ways = if pos.x & pos.y & step != 0 {
            [(1, 1), (1, -1), (-1, 1), (-1, -1)]
        } else {
            [(1, 0), (-1, 0), (0, 1), (0, -1)]
        };
        assert!(
            (height - ways.map(|(x, y)| heights[pos.offset(x * step, y * step)]).iter().sum::<f32>() / 4.0).abs()
                < 1e-5,
            "{pos:?}"
        );
    }
}

#[test]
fn strips_of_perlin_noise_meet_without_a_seam() {
    let heights = land(&recipe("size = 1000\nnoise.octaves = 2"), 1, 1000).heights;
    let bend = |pos: Pos| (heights[pos] + heights[pos.offset(0, 2)] - 2.0 * heights[pos.offset(0, 1)]).abs();
    assert!(heights.size().positions().filter(|&pos| pos.y < 998 && heights[pos] > 0.05).all(|pos| bend(pos) < 0.001));
}

#[test]
fn shadows_fall_away_from_the_sun() {
    let mut land = land(&recipe("size = 65"), 0, 65);
    land.heights = masume_grid::Grid::from_fn(land.heights.size(), |pos| {
        if pos.king_distance(Pos::new(32, 32)) < 5 { 1.0 } else { 0.4 }
    });
    let picture =
        at_once(paint(&land, &recipe("look.blend_percent = 0"), Painting::Lit, &Progress::default())).unwrap();
    let green = |x, y| picture[Pos::new(x, y)][1];
    assert!(green(39, 39) < green(25, 25) - 30 && green(25, 25) == green(60, 60));
}

#[test]
fn a_cancelled_land_is_not_made() {
    let progress = Progress::default();
    assert_eq!(at_once(Order::new(preset("island"), 1).make_watched(&progress, |_| progress.cancel())), Err(Cancelled));
}

#[test]
fn stretching_gives_a_heightmap_the_whole_range() {
    let low = masume_grid::Grid::from_fn(masume_grid::Size::new(3, 2), |pos| 0.01 * (pos.x + 1) as f32);
    let order = Order { imported: Some(low.into()), ..Order::new(recipe("shape.stretch = true"), 0) };
    let row = order.make(&Progress::default()).unwrap().heights.row(0).to_vec();
    assert!(row.iter().zip([0.0, 0.5, 1.0]).all(|(found, wanted)| (found - wanted).abs() < 1e-5), "{row:?}");
}
