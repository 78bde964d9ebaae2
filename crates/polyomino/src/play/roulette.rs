//! The wheel, and the stamp that it gave.

use std::f32::consts::TAU;

use bevy::prelude::*;
use masume_grid::{Pos, Size};
use masume_shell::prelude::*;

use super::{
    SCREEN,
    art::{self, suit_of},
    controls::TURN,
    scene::Scene,
    z,
};
use crate::rules::{ByColour, Colour, Phase, Polyomino, Prize, Spin, Stamp};

const RADIUS: f32 = 150.0;
const TURNS: f32 = 2.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(SCREEN), spawn_canvas::<Wheel>(SCREEN, z::ROULETTE));
    app.add_systems(Update, draw_wheel.in_set(GameSystems::Draw).run_if(in_state(SCREEN)));
}

#[derive(Component, Default)]
struct Wheel {
    /// How far it has grown in.
    shown: f32,
    /// The sector under the pointer, which clicks when it changes.
    sector: usize,
}

/// Each of six sectors' middle and sweep, in radians clockwise from the top.
fn slices(widths: [u16; 6]) -> impl Iterator<Item = (f32, f32)> {
    let total: f32 = widths.iter().map(|&width| f32::from(width)).sum();
    widths.into_iter().scan(0.0, move |start, width| {
        let sweep = TAU * f32::from(width) / total.max(1.0);
        *start += sweep;
        Some((*start - sweep / 2.0, sweep))
    })
}

fn clockwise(angle: f32) -> Vec2 {
    Vec2::new(ops::sin(angle), ops::cos(angle))
}

/// The bare wheel, small.
pub(super) fn odds(widths: ByColour<u16>, radius: f32, look: &Look) -> Sketch {
    let colours: [Colour; 6] = std::array::from_fn(|index| Colour::ALL[index % 3]);
    let mut sketch = Sketch::default();
    for (colour, (middle, sweep)) in colours.into_iter().zip(slices(colours.map(|colour| widths[colour]))) {
        sketch.add(
            Shape::wedge(radius * 0.95, sweep, look.colour_of(suit_of(colour)))
                .turned(-middle)
                .at(clockwise(middle) * radius * 0.05),
        );
    }
    sketch
}

fn stamp_icon(stamp: Stamp, cell: f32, colour: Color) -> Sketch {
    let plot = Plot { size: Size::new(3, 3), cell, centre: Vec2::ZERO };
    let mut sketch = Sketch::default();
    for pos in stamp.cells_around(Pos::new(1, 1)) {
        sketch.add(Shape::rounded(Vec2::splat(cell * 0.88), cell * 0.2, colour).at(plot.centre_of(pos)));
    }
    sketch
}

/// The wheel in mid-spin, and the sector that is under its pointer.
pub(super) fn wheel(spin: &Spin, look: &Look) -> (Sketch, usize) {
    let progress = spin.ticks as f32 / Spin::TURNING_TICKS as f32;
    // It aims at the middle of a thousandth, so that it never stops on a line.
    let stop = TAU * (f32::from(spin.stop) + 0.5) / 1000.0;
    let turned =
        if look.reduced_motion { stop } else { (stop + TURNS * TAU) * EaseFunction::CubicOut.sample_clamped(progress) };
    let mut sketch = Sketch::from(Shape::circle(RADIUS + 12.0, look.surface));
    let mut under_pointer = 0;
    for (index, (sector, (middle, sweep))) in
        spin.sectors.iter().zip(slices(spin.sectors.map(|sector| sector.width))).enumerate()
    {
        let (angle, has_lost) = (middle - turned, progress >= 1.0 && index != spin.winner());
        let colour = look.colour_of(suit_of(sector.colour)).mix(&look.surface, if has_lost { 0.72 } else { 0.0 });
        sketch.add(Shape::wedge(RADIUS - 4.0, sweep, colour).turned(-angle).at(clockwise(angle) * 4.0));
        let (at, size) = (clockwise(angle) * RADIUS * 0.68, (sweep * RADIUS * 0.5).min(54.0));
        match sector.prize {
            Prize::Number(count) => sketch.write(Words::new(count, size * 0.85, look.background).at(at)),
            Prize::Stamp(stamp) => sketch.place(stamp_icon(stamp, size / 3.0, look.background), at),
        };
        if (turned % TAU - middle).abs() <= sweep / 2.0 {
            under_pointer = index;
        }
    }
    sketch.add(Shape::circle(30.0, look.surface));
    for (radius, colour) in [(27.0, look.background), (19.0, look.text)] {
        sketch.add(Shape::triangle(radius, colour).turned(TAU / 2.0).at(Vec2::Y * (RADIUS - 2.0)));
    }
    (sketch, under_pointer)
}

fn draw_wheel(
    scene: Res<Scene>,
    game: Res<Playing<Polyomino>>,
    (look, clock, keymap): (Res<Look>, Res<Clock>, Res<Keymap>),
    view: Single<(&mut Wheel, &mut Sketch)>,
    mut cues: MessageWriter<Cue>,
) {
    let (mut view, mut drawn) = view.into_inner();
    let room = scene.pads[1];
    let picture = match game.phase() {
        Some(Phase::Spinning(spin)) => {
            let (sketch, sector) = wheel(spin, &look);
            cues.write_batch(
                (std::mem::replace(&mut view.sector, sector) != sector).then_some(Cue::new("polyomino/click")),
            );
            Some(sketch)
        }
        Some(&Phase::Stamping(stamp)) => {
            let mut sketch = art::plate(Rect::from_center_size(Vec2::ZERO, room.size()), 0.0, &look);
            sketch.place(stamp_icon(stamp, 62.0, look.text), Vec2::Y * 20.0);
            let words = match keymap.hint(TURN).filter(|_| keymap.device != Device::Mouse) {
                Some(key) => Phrase::new("polyomino-with-key").with("label", "polyomino-do-turn").with("key", key),
                None => Phrase::new("polyomino-press-to-turn"),
            };
            sketch.write(Words::new(words, 20.0, look.muted).at(Vec2::NEG_Y * 118.0).within(room.width() - 30.0));
            Some(sketch)
        }
        _ => None,
    };
    view.shown = if picture.is_some() { clock.ease(view.shown, 1.0, 0.18) } else { 0.0 };
    let mut sketch = Sketch::default();
    sketch.place(picture.unwrap_or_default().scaled(0.8 + 0.2 * view.shown), room.center());
    drawn.set_if_neq(sketch);
}
