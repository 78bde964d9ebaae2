//! The launcher's picture and those of the how-to-play: a land as a model of flat faces.

use std::sync::LazyLock;

use bevy::prelude::*;
use masume_content::Library;
use masume_grid::{Grid, Pos};
use masume_shell::prelude::*;

use super::colour_from;
use crate::{
    assets,
    rules::{Heights, Order, Painting, Progress, Recipe, Relief, at_once, contours, paint},
};

const SIDE: u16 = 33;
const FRAME: Vec2 = Vec2::new(300.0, 230.0);

/// The heights and colours of a small land.
fn miniature(recipe: &Recipe, seed: u64) -> (Heights, Grid<Color>) {
    let progress = Progress::default();
    let made = Order::new(recipe.clone(), seed).within(SIDE).make(&progress);
    let painted = made.and_then(|land| Ok((at_once(paint(&land, recipe, Painting::Lit, &progress))?, land.heights)));
    let (picture, heights) = painted.expect("nobody can cancel this");
    (heights, picture.map(|&[red, green, blue, _]| Color::srgb_u8(red, green, blue)))
}

pub(super) fn relief_model(recipe: &Recipe, seed: u64) -> Sketch {
    model_of(&miniature(recipe, seed), recipe)
}

fn model_of((heights, colours): &(Heights, Grid<Color>), recipe: &Recipe) -> Sketch {
    let (sea, last) = (recipe.bands.sea().unwrap_or(0.0), i32::from(SIDE) - 1);
    let place = |pos: Pos, height: f32| {
        let [x, y] = [pos.x, pos.y].map(|part| part as f32 / last as f32 - 0.5);
        Vec2::new(150.0 * (x - y), 340.0 * height * recipe.relief() - 92.0 * (x + y))
    };
    let top = |pos: Pos| place(pos, (heights[pos] - sea).max(0.0));
    let mut sketch = Sketch::framed(FRAME);
    let (rock, far) = (colour_from(recipe.look.rock.0.map(f32::from)), colour_from(recipe.far_colour()));
    let corners = [(0, last), (last, last), (last, 0), (0, 0)].map(|(x, y)| place(Pos::new(x, y), 0.0));
    for (side, shade) in [(0, 0.1), (1, 0.16)] {
        let [from, to] = [corners[side], corners[side + 1]];
        sketch.add(Shape::quad(
            [from - Vec2::Y * 16.0, to - Vec2::Y * 16.0, to, from],
            0.0,
            far.mix(&Color::BLACK, 3.5 * shade),
        ));
    }
    sketch.add(Shape::quad(corners, 0.0, far));
    for pos in heights.size().positions().filter(|pos| pos.x < last && pos.y < last) {
        let corners = [(0, 1), (1, 1), (1, 0), (0, 0)].map(|(x, y)| pos.offset(x, y));
        for [from, to] in [(0, pos.y), (1, pos.x)]
            .into_iter()
            .filter(|side| side.1 == last - 1)
            .map(|(side, _)| [corners[side], corners[side + 1]])
        {
            let cliff = Shape::quad([place(from, 0.0), place(to, 0.0), top(to), top(from)], 0.0, rock.darker(0.1));
            sketch.extend((heights[from].max(heights[to]) > sea).then_some(cliff));
        }
        // Each face is a little too large, so that no seam shows between them.
        let middle = corners.map(top).into_iter().sum::<Vec2>() / 4.0;
        let face = Shape::quad(corners.map(|corner| middle.lerp(top(corner), 1.2)), 0.0, colours[pos]);
        sketch.extend((heights[pos] > 0.02).then_some(face));
    }
    sketch
}

pub(super) fn lessons(look: &Look) -> Vec<Lesson> {
    static ISLAND: LazyLock<(Recipe, (Heights, Grid<Color>))> = LazyLock::new(|| {
        let mut library = Library::default();
        library.add(assets::pack());
        let recipe = assets::recipe_of("island", library.files()).expect("the island is built in");
        (recipe.clone(), miniature(&recipe, 1))
    });
    let (recipe, island @ (heights, _)) = &*ISLAND;
    let at = |[x, y]: [f32; 2]| (Vec2::new(x, -y) / heights.span() - Vec2::new(0.5, -0.5)) * 260.0;

    let mut lines = Sketch::framed(FRAME);
    for level in [0.2, 0.3, 0.45, 0.6, 0.75] {
        for line in contours(heights, level) {
            let sides = line.iter().zip(line.iter().cycle().skip(1));
            lines.extend(sides.map(|(&from, &to)| {
                Shape::line(at(from), at(to), 3.0, colour_from(recipe.colour_at(level + 0.005)).lighter(0.08))
            }));
        }
    }
    let mut grey = Sketch::framed(FRAME);
    grey.add(Shape::rounded(Vec2::splat(230.0), 10.0, Color::BLACK))
        .add(Shape::rounded(Vec2::splat(230.0), 10.0, look.raised).outline(3.0));
    let pixel = |(pos, &height): (Pos, &f32)| {
        Shape::rounded(Vec2::splat(7.8), 0.0, Color::srgb(height, height, height))
            .at(at([pos.x as f32, pos.y as f32]) * 0.84)
    };
    grey.extend(heights.iter().filter(|(_, height)| **height > 0.02).map(pixel));

    let panels = [
        (model_of(island, recipe), "terrain-lesson-make"),
        (lines, "terrain-lesson-look"),
        (grey, "terrain-lesson-export"),
    ];
    panels.into_iter().map(Lesson::from).collect()
}
