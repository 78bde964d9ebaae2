//! The ASCII view in the window, as on an amber screen.

use bevy::prelude::*;
use masume_shell::prelude::*;

use super::{
    KEY_SUITS, SCREEN, accent,
    scene::{Scene, Stage},
    z,
};
use crate::{
    ascii::{Drawing, Glyph, Part, Sight},
    assets::CHARACTERS,
    rules::{Cell, Labyrinth, Thing},
};

/// The width of a character over its height.
const NARROWNESS: f32 = 0.52;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(SCREEN), spawn_canvas::<Terminal>(SCREEN, z::STAGE));
    app.add_systems(Update, draw_terminal.in_set(GameSystems::Draw).run_if(in_state(SCREEN)));
}

#[derive(Component, Default)]
struct Terminal;

fn draw_terminal(
    (game, scene, content, look): (Res<Playing<Labyrinth>>, Res<Scene>, Res<Content>, Res<Look>),
    mut drawn: Single<&mut Sketch, With<Terminal>>,
) {
    let sight = Sight::of(&game).filter(|_| scene.stage == Stage::Terminal);
    let drawing = sight.map(|sight| Drawing::new(&sight, content.files().get(CHARACTERS)));
    drawn.set_if_neq(drawing.map_or_default(|drawing| sketch(&drawing, scene.room(), &look)));
}

/// The font is proportional, so each character is put in its place by itself.
fn sketch(Drawing(glyphs): &Drawing, room: Rect, look: &Look) -> Sketch {
    let cells = Vec2::new(Drawing::SIZE.width.into(), Drawing::SIZE.height.into());
    let height = ((room.size() - 36.0) / cells / Vec2::new(NARROWNESS, 1.0)).min_element();
    let pitch = Vec2::new(NARROWNESS, -1.0) * height;
    let screen =
        Shape::rounded((cells * pitch).abs() + 36.0, look.corner_radius.as_f32(), look.background.darker(0.004))
            .at(room.center());
    let mut sketch = Sketch::from(screen);
    sketch.add(screen.outline(3.0).painted(look.raised));
    for (pos, glyph) in glyphs.iter().filter(|(_, glyph)| glyph.symbol != ' ') {
        let at = room.center() + (super::middle_of(pos) - (cells - 1.0) / 2.0) * pitch;
        sketch.write(Words::new(glyph.symbol.to_string(), height * 0.9, colour_of(glyph, look)).at(at));
    }
    sketch
}

fn colour_of(glyph: &Glyph, look: &Look) -> Color {
    let (colour, dimming) = match glyph.part {
        Part::Edge => (accent(look).mix(&look.text, 0.45), 0.0),
        Part::Surface => (accent(look), 0.3),
        Part::Door(Cell::Goal) => (look.colour_of(Suit::Green), -0.3),
        Part::Door(_) => (look.muted, 0.0),
        Part::Thing(Thing::Key(key) | Thing::Gate(key)) => (look.colour_of(KEY_SUITS[usize::from(key)]), -0.3),
        Part::Thing(Thing::Oil) => (look.text, -0.3),
        Part::Warden => (look.colour_of(Suit::Purple), -0.5),
    };
    colour.to_srgba().mix(&look.background.to_srgba(), (dimming + 0.1 * glyph.ahead as f32).max(0.0)).into()
}
