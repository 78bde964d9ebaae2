//! Components and outlines of a whole grid, beside `imageproc`.

use divan::{Bencher, black_box};
use imageproc::{
    contours::find_contours,
    image::{GrayImage, Luma},
    region_labelling::{Connectivity, connected_components},
};
use masume_grid::{Corners, Grid, Pos, Size};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

const SIDES: [u16; 3] = [1024, 2048, 4096];

/// Half of the cells, at random. Blobby grids are then smoothed by majority vote.
fn half_filled(side: u16, is_blobby: bool) -> Grid<bool> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(side.into());
    let mut grid = Grid::from_fn(Size::new(side, side), |_| random.random());
    for _ in 0..if is_blobby { 4 } else { 0 } {
        let votes = |pos: Pos| {
            Size::new(3, 3)
                .positions()
                .filter(|near| grid.get(pos.offset(near.x - 1, near.y - 1)) == Some(&true))
                .count()
        };
        grid = Grid::from_fn(grid.size(), |pos| votes(pos) >= 5);
    }
    grid
}

/// Keeps every outline as a list of points, as `find_contours` does.
#[divan::bench(args = SIDES, consts = [false, true], sample_count = 9)]
fn masume<const IS_BLOBBY: bool>(bencher: Bencher, side: u16) {
    let grid = half_filled(side, IS_BLOBBY);
    bencher.bench(|| {
        let components = black_box(&grid).components(|&is_filled| is_filled);
        let outline = |index| components.outline(index, Corners::Tight).collect::<Vec<Pos>>();
        (0..components.all().len()).map(outline).collect::<Vec<_>>()
    });
}

#[divan::bench(args = SIDES, consts = [false, true], sample_count = 9)]
fn imageproc<const IS_BLOBBY: bool>(bencher: Bencher, side: u16) {
    let grid = half_filled(side, IS_BLOBBY);
    let image = GrayImage::from_fn(side.into(), side.into(), |x, y| Luma([grid[Pos::new(x as i32, y as i32)].into()]));
    bencher.bench(|| {
        (connected_components(black_box(&image), Connectivity::Four, Luma([0])), find_contours::<i32>(&image))
    });
}

fn main() {
    divan::main();
}
