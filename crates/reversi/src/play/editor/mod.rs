//! The stage editor's brush, by pointer or by cursor.

mod panel;

use bevy::prelude::*;
use masume_grid::Pos;
use masume_shell::prelude::*;

use super::{
    Geometry, SCREEN,
    board::suit_of,
    input::{NEXT, PLACE},
    z,
};
use crate::rules::{Action, Cell, Edit, Position, Reversi, Square, Symmetry};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(panel::plugin).add_systems(OnEnter(SCREEN), spawn_canvas::<Brush>(SCREEN, z::CURSOR));
    app.add_systems(
        Update,
        (paint.in_set(GameSystems::Input), draw_brush.in_set(GameSystems::Draw)).run_if(in_state(SCREEN)),
    );
}

#[derive(Component)]
struct Brush {
    cell: Cell,
    symmetry: Symmetry,
    cursor: Option<Pos>,
    /// While the pointer is down: what it paints, and where it was last.
    stroke: Option<(Cell, Vec2)>,
}

impl Default for Brush {
    fn default() -> Self {
        Self { cell: Cell::Hole, symmetry: Symmetry::Turned, cursor: None, stroke: None }
    }
}

impl Brush {
    /// Painting over the brush's own kind rubs it out, so the first stroke always changes something.
    fn cell_for(&self, pos: Pos, draft: &Position) -> Cell {
        if draft.board().get(pos) == Some(&self.cell) { Cell::Empty } else { self.cell }
    }

    fn dab(&self, pos: Pos, cell: Cell, is_same_stroke: bool) -> Action {
        Action::Edit(Edit::Paint { pos, cell, symmetry: self.symmetry, is_same_stroke })
    }
}

/// What there is to paint with.
fn brushes(draft: &Position) -> Vec<Cell> {
    [Cell::Hole].into_iter().chain(draft.players().players().map(Cell::Disc)).collect()
}

/// What the caption says: whether the stage can be played yet.
pub(super) fn comment(draft: &Position, keymap: &Keymap) -> Phrase {
    match (draft.is_over(), keymap.prompt(PLACE).zip(keymap.prompt(NEXT))) {
        (true, _) => return "reversi-unplayable".into(),
        (false, Some((key, next))) => Phrase::new("reversi-editing-key").with("key", key).with("next", next),
        (false, None) => Phrase::new("reversi-editing"),
    }
    .with("count", (draft.squares() - draft.occupied()).len())
}

fn paint(
    (mut pointer, mut pressed): (MessageReader<Pointer>, MessageReader<Pressed>),
    game: Res<Playing<Reversi>>,
    mut brush: Single<&mut Brush>,
    mut actions: ResMut<Actions<Reversi>>,
) {
    if game.editor().is_none() {
        pointer.clear();
        return pressed.clear();
    }
    let (draft, geometry, kinds) = (game.position(), Geometry::of(game.position()), brushes(game.position()));
    for &Pointer { phase, at } in pointer.read() {
        brush.cursor =
            Some(geometry.cell_at(at)).filter(|&pos| draft.size().contains(pos) && phase != PointerPhase::Left);
        brush.stroke = match (phase, brush.stroke, brush.cursor) {
            (PointerPhase::Pressed, _, Some(pos)) => {
                actions.push(brush.dab(pos, brush.cell_for(pos, draft), false));
                Some((brush.cell_for(pos, draft), at))
            }
            (PointerPhase::Moved, Some((cell, from)), _) => {
                geometry.cells_crossed(from, at).into_iter().for_each(|pos| actions.push(brush.dab(pos, cell, true)));
                Some((cell, at))
            }
            _ => None,
        };
    }
    for &Pressed { control, .. } in pressed.read() {
        match (control, controls::direction_of(control), brush.cursor) {
            (NEXT, ..) => {
                brush.cell = *kinds.iter().skip_while(|&&cell| cell != brush.cell).nth(1).unwrap_or(&Cell::Hole);
            }
            (PLACE, _, Some(pos)) => actions.push(brush.dab(pos, brush.cell_for(pos, draft), false)),
            (PLACE, _, None) | (_, Some(_), None) => brush.cursor = Some(Pos::new(0, 0)),
            (_, Some(direction), Some(pos)) => brush.cursor = Some(pos + direction),
            _ => {}
        }
        brush.cursor = brush.cursor.map(|pos| draft.size().clamp(pos));
    }
    if !kinds.contains(&brush.cell) {
        brush.cell = Cell::Hole;
    }
}

fn draw_brush(game: Res<Playing<Reversi>>, look: Res<Look>, brush: Single<(&Brush, &mut Sketch)>) {
    let (brush, mut drawn) = brush.into_inner();
    let (draft, geometry, mut sketch) = (game.position(), Geometry::of(game.position()), Sketch::default());
    if let Some(cursor) = brush.cursor.filter(|&pos| draft.size().contains(pos)) {
        for (pos, cell) in brush.symmetry.repeat(cursor, brush.cell, draft.size(), draft.players()) {
            let is_bare = Square::at(pos).is_some_and(|square| draft.owner(square).is_none());
            if let (Cell::Disc(player), true) = (cell, is_bare) {
                sketch
                    .place(look.piece(suit_of(draft, player), geometry.radius()).faded(0.45), geometry.centre_of(pos));
            }
            let colour = look.text.with_alpha(if pos == cursor { 1.0 } else { 0.35 });
            sketch.add(geometry.frame(colour).at(geometry.centre_of(pos)));
        }
    }
    drawn.set_if_neq(sketch);
}
