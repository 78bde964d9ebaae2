//! The first tab: the algorithm and its own settings.

use std::path::Path;

use bevy_egui::egui::{Align, Rect, vec2};
use masume_content::Bounded;
use masume_grid::{Grid, Pos, Size};
use masume_shell::{
    flow::Request,
    prelude::*,
    ui::{Button, Page},
};

use super::{ROW, button, choose, dial, percent};
use crate::{
    play::{algorithm_name, controls::REROLL, dialogs, importing::Import},
    rules::{Action, Algorithm, Cells, Recipe, SIZES, Start, Style, Terrain},
};

pub(super) fn show(page: &mut Page, game: &Terrain, import: &Import, recipe: &mut Recipe) -> Option<Action> {
    if let Some(path) = game.imported() {
        let name = Path::new(path).file_name().unwrap_or_default().to_string_lossy().into_owned();
        let size = import.order(game).map_or_default(|order| order.size().to_string());
        page.prose(Align::Min, Phrase::new("terrain-imported").with("name", name).with("size", size), page.detail());
        let row = page.row(ROW);
        recipe.shape.stretch ^= page.switch(row, "terrain-stretch", recipe.shape.stretch);
        return button(page, Button::new("terrain-close-import")).then_some(Action::Import(None));
    }
    let mut seed = game.seed();
    choose(
        page,
        "terrain-seed",
        &[seed.wrapping_sub(1), seed, seed.wrapping_add(1)].map(|seed| (seed, seed.to_string().into())),
        &mut seed,
    );
    let (reroll, typing) = page.row(ROW).split_left_right_at_fraction(0.6);
    page.button_for(REROLL, reroll.with_max_x(reroll.right() - 8.0), Button::new(REROLL.id).small());
    if page.button(typing, Button::new("terrain-type-seed").small()) {
        page.request(Request::Open(dialogs::SEED));
    }
    choose(
        page,
        "terrain-algorithm",
        &Algorithm::ALL.map(|algorithm| (algorithm, algorithm_name(algorithm))),
        &mut recipe.algorithm,
    );
    let mut sizes: Vec<_> = SIZES.into_iter().map(|side| Bounded::clamped(side.into())).chain([recipe.size]).collect();
    sizes.sort();
    sizes.dedup();
    choose(
        page,
        "terrain-size",
        &sizes.into_iter().map(|size| (size, size.get().into())).collect::<Vec<_>>(),
        &mut recipe.size,
    );

    let Recipe { algorithm, noise, diamond_square, coast, .. } = recipe;
    match algorithm {
        Algorithm::Coast => {
            paint_cells(page, &mut coast.cells);
            dial(page, "terrain-splits", "terrain-number", &mut coast.splits);
            percent(page, "terrain-push", &mut coast.push_percent);
            percent(page, "terrain-hills", &mut coast.hills_percent);
        }
        Algorithm::DiamondSquare => {
            let starts = [
                (Start::Island, "terrain-preset-island".into()),
                (Start::Mountains, "terrain-preset-mountains".into()),
            ];
            choose(page, "terrain-start", &starts, &mut diamond_square.start);
            percent(page, "terrain-strength", &mut diamond_square.strength_percent);
            percent(page, "terrain-roughness", &mut diamond_square.roughness_percent);
        }
        Algorithm::Perlin | Algorithm::Simplex | Algorithm::Cells => {
            let styles = [
                (Style::Plain, "terrain-plain"),
                (Style::Ridged, "terrain-ridged"),
                (Style::Billowy, "terrain-billowy"),
            ];
            choose(page, "terrain-style", &styles.map(|(style, name)| (style, name.into())), &mut noise.style);
            percent(page, "terrain-scale", &mut noise.scale_percent);
            dial(page, "terrain-octaves", "terrain-number", &mut noise.octaves);
            percent(page, "terrain-persistence", &mut noise.persistence_percent);
            percent(page, "terrain-lacunarity", &mut noise.lacunarity_percent);
            percent(page, "terrain-falloff", &mut noise.falloff_percent);
            if *algorithm != Algorithm::Perlin {
                percent(page, "terrain-warp", &mut noise.warp_percent);
            }
        }
    }
    (seed != game.seed()).then_some(Action::Seed(seed))
}

/// The coarse grid, with a button for each cell. The last cell of land cannot be taken away.
fn paint_cells(page: &mut Page, cells: &mut Cells) {
    let (mut grid, mut size) = (cells.grid().clone(), cells.grid().size());
    let mut sizes: Vec<Size> = (3..=Cells::LARGEST.width).map(|side| Size::new(side, side)).collect();
    sizes.extend((!sizes.contains(&size)).then_some(size));
    choose(
        page,
        "terrain-cells",
        &sizes.into_iter().map(|size| (size, size.to_string().into())).collect::<Vec<_>>(),
        &mut size,
    );

    let room = page.row(4.0 * ROW);
    let pitch = room.height() / f32::from(grid.size().width.max(grid.size().height));
    let corner = room.center() - vec2(grid.size().width.into(), grid.size().height.into()) * pitch / 2.0;
    for pos in grid.size().positions() {
        let place =
            Rect::from_min_size(corner + vec2(pos.x as f32, pos.y as f32) * pitch, vec2(pitch, pitch)).shrink(1.5);
        let cell = Button::saying(format!("cell/{}/{}", pos.x, pos.y), String::new());
        grid[pos] ^= page.button(place, if grid[pos] { cell.primary() } else { cell });
    }
    let old = |place: i32, new: u16, old: u16| (2 * place + 1) * i32::from(old) / (2 * i32::from(new));
    let resized = Grid::from_fn(size, |pos| {
        grid[Pos::new(old(pos.x, size.width, grid.size().width), old(pos.y, size.height, grid.size().height))]
    });
    *cells = Cells::new(resized).unwrap_or(cells.clone());
}
