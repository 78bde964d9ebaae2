//! Debug overlays: cell numbers, groups, shapes one ball from done, roll paths and ranked drops.

use bevy::prelude::*;
use masume_grid::{Hex, groups};
use masume_shell::prelude::*;

use super::{
    SCREEN, accent,
    balls::{self, suit_of},
    scene::{BALL, CEILING, Site},
    z,
};
use crate::rules::{Board, Colour, Computer, Mode, Phase, SAFE_ROWS, Sixball, WELL, Well, rank_drops, rolls};

const NUMBERS: Layer = Layer { id: "sixball-layer-numbers", is_revealing: false };
const GROUPS: Layer = Layer { id: "sixball-layer-groups", is_revealing: false };
const PATHS: Layer = Layer { id: "sixball-layer-paths", is_revealing: false };
const NEAR_SHAPES: Layer = Layer { id: "sixball-layer-near", is_revealing: true };
const DROPS: Layer = Layer { id: "sixball-layer-drops", is_revealing: true };

pub(super) const LAYERS: [Layer; 5] = [NUMBERS, GROUPS, PATHS, NEAR_SHAPES, DROPS];

const DROPS_SHOWN: usize = 3;
/// The rows at the top that the ranked drops take from the cell numbers.
const ROWS_OF_DROPS: i32 = 4;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(SCREEN), spawn_canvas::<Layers>(SCREEN, z::LAYERS));
    app.add_systems(Update, draw_layers.in_set(GameSystems::Draw).run_if(in_state(SCREEN)));
}

#[derive(Component, Default)]
struct Layers;

fn draw_layers(
    game: Res<Playing<Sixball>>,
    overlays: Res<Overlays>,
    look: Res<Look>,
    mut drawn: Single<&mut Sketch, With<Layers>>,
) {
    let mut sketch = Sketch::default();
    for (index, well) in game.wells().iter().enumerate() {
        let (site, board) = (Site::of(&game, index), well.board());
        let mut legend = Vec::new();
        for layer in LAYERS.into_iter().filter(|&layer| overlays.shows(layer)) {
            let (picture, count) = match layer {
                NUMBERS if overlays.shows(DROPS) => numbers(site, board, SAFE_ROWS - ROWS_OF_DROPS, &look),
                NUMBERS => numbers(site, board, SAFE_ROWS, &look),
                GROUPS => sized_groups(site, board, &look),
                PATHS => paths(site, well, &look),
                NEAR_SHAPES => near_shapes(site, board, &look),
                _ => ranked_drops(site, &game, index, &look),
            };
            sketch.merge(picture);
            legend.push(Phrase::new("sixball-legend").with("layer", layer.id).with("count", count));
        }
        for (line, phrase) in legend.into_iter().enumerate() {
            let at = Vec2::new(site.inside().min.x + 92.0, CEILING - 10.0 - 19.0 * line as f32);
            sketch.write(Words::new(phrase, 15.0, look.muted).at(at).within(180.0));
        }
    }
    drawn.set_if_neq(sketch);
}

fn tag(words: impl Into<Phrase>, width: f32, colour: Color, look: &Look) -> Sketch {
    let mut sketch = Sketch::from(Shape::rounded(Vec2::new(width, 22.0), 8.0, look.background));
    sketch.write(Words::new(words, 16.0, colour).within(width - 4.0));
    sketch
}

// Each layer gives its picture, and how many things are in it.

fn numbers(site: Site, board: &Board, rows: i32, look: &Look) -> (Sketch, usize) {
    let (mut sketch, cells) = (Sketch::default(), || WELL.cells().take_while(|hex| hex.row < rows));
    for (number, hex) in cells().enumerate() {
        let (at, is_on_a_ball) = (site.centre_of(hex) - Vec2::Y * BALL * 0.33, board.occupied().contains(hex));
        if is_on_a_ball {
            sketch.add(Shape::rounded(Vec2::new(26.0, 14.0), 6.0, look.background).at(at));
        }
        sketch.write(Words::new(number, 13.0, if is_on_a_ball { look.text } else { look.muted }).at(at));
    }
    (sketch, cells().count())
}

fn sized_groups(site: Site, board: &Board, look: &Look) -> (Sketch, usize) {
    let alike = |hex: Hex| hex.neighbours().into_iter().filter(move |&other| board.get(other) == board.get(hex));
    let (mut sketch, all) = (Sketch::default(), groups(board.occupied().iter(), alike));
    for group in all.iter().filter(|group| group.len() > 1) {
        for (from, to) in
            group.iter().flat_map(|&hex| alike(hex).map(move |other| (site.centre_of(hex), site.centre_of(other))))
        {
            sketch.add(Shape::line(from.lerp(to, 0.33), from.midpoint(to), 5.0, look.text));
        }
        sketch.place(tag(group.len(), 22.0, look.text, look), site.centre_of(group[0]));
    }
    (sketch, all.len())
}

/// The ways that balls are rolling, or that the piece's would.
fn paths(site: Site, well: &Well, look: &Look) -> (Sketch, usize) {
    let rolls = match (well.phase(), well.piece()) {
        (Phase::Settling { before, .. }, _) => rolls(before, well.lean()),
        (Phase::Falling, Some(piece)) => {
            let locked = piece.landing(well.board()).locked.into_iter().zip(piece.trio);
            rolls(&well.board().balls().chain(locked).collect(), piece.pose.lean)
        }
        _ => Vec::new(),
    };
    let mut sketch = Sketch::default();
    for roll in &rolls {
        let points: Vec<Vec2> = roll
            .strides
            .iter()
            .map(|stride| stride.from)
            .chain([roll.last().to])
            .map(|hex| site.centre_of(hex))
            .collect();
        let colour = look.colour_of(suit_of(roll.colour)).lighter(0.1);
        sketch.merge(Sketch::polyline(&points, 8.0, look.background)).merge(Sketch::polyline(&points, 4.0, colour));
        sketch.add(Shape::circle(7.0, colour).at(points[0]));
    }
    (sketch, rolls.len())
}

fn near_shapes(site: Site, board: &Board, look: &Look) -> (Sketch, usize) {
    let (mut sketch, mut count) = (Sketch::default(), 0);
    let free = WELL
        .cells()
        .take_while(|hex| hex.row <= board.occupied().height())
        .filter(|&hex| !board.occupied().contains(hex));
    for (hex, colour) in free.flat_map(|hex| Colour::ALL.map(|colour| (hex, colour))) {
        let mut with_it = *board;
        with_it.put(hex, colour);
        if with_it.shape_cells(colour).is_some_and(|cells| cells.contains(&hex)) {
            count += 1;
            sketch.merge(balls::tracing(site, &with_it, colour, 1.0, look).faded(0.45));
            sketch.place(look.piece(suit_of(colour), BALL * 0.27), site.centre_of(hex));
        }
    }
    (sketch, count)
}

/// The drops that look best at first sight, to the well's computer or else to the bot. Its final choice is ringed.
fn ranked_drops(site: Site, game: &Sixball, index: usize, look: &Look) -> (Sketch, usize) {
    let (well, mut sketch) = (&game.wells()[index], Sketch::default());
    let Some(piece) = well.piece().filter(|_| *well.phase() == Phase::Falling) else { return (sketch, 0) };
    let computer = match &game.mode {
        Mode::Versus(versus) if index == 1 => versus.rival(),
        _ => None,
    };
    let ranked =
        rank_drops(well.board(), piece.trio, &computer.map_or(game.bot_style, |computer| computer.style), &game.tuning);
    for (rank, &(pose, worth)) in ranked.iter().take(DROPS_SHOWN).enumerate() {
        let at = site.at(pose.x.as_f32(), (SAFE_ROWS - 1) as f32 - 1.3 * rank as f32 - 0.3);
        let text_side = if pose.x.get() > 9 { -62.0 } else { 62.0 };
        sketch.place(balls::triangle(piece.trio, pose.turn.as_f32(), look).scaled(0.45), at);
        sketch.place(
            tag(format!("#{}  {}", rank + 1, worth.max(-99_999)), 78.0, accent(look), look),
            at + Vec2::X * text_side,
        );
    }
    for hex in computer.and_then(Computer::choice).into_iter().flat_map(|pose| well.board().landing(pose).rested) {
        sketch.add(Shape::circle(BALL * 0.5, accent(look)).outline(4.0).at(site.centre_of(hex)));
    }
    (sketch, ranked.len())
}
