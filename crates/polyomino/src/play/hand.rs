//! The mouse or a finger: drawing strokes, placing stamps and painting.

use bevy::prelude::*;
use masume_grid::Pos;
use masume_shell::prelude::*;

use super::{
    SCREEN,
    scene::{self, Scene},
};
use crate::rules::{Action, Gesture, Phase, Polyomino};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Aim>().add_systems(OnEnter(SCREEN), reset::<Aim>);
    app.add_systems(Update, follow_pointer.in_set(GameSystems::Input).run_if(in_state(SCREEN)));
}

/// What the player is pointing at, by whatever means.
#[derive(Resource, Default)]
pub(super) struct Aim {
    /// A pad, and a cell of its minion.
    pub spot: Option<(usize, Pos)>,
    /// The pad that was pointed at last. Keys and buttons act on its stroke.
    pub pad: usize,
    /// A cell of the boss's grid or of the editor's.
    pub cell: Option<Pos>,
    /// Where the pointer was last.
    pub pointer: Vec2,
    pub hold: Hold,
}

/// What the pointer has hold of.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Hold {
    #[default]
    Nothing,
    /// It is down on the stroke of this pad. If it is let go on the cell `clicked`, the stroke goes on following it.
    Dragging { pad: usize, clicked: Option<Pos> },
    /// It is up, and the stroke of this pad follows it until the next click.
    Leading { pad: usize },
    /// It is down with the stamp, which lands when it is let go.
    Stamp,
    /// It is down in the editor.
    Brush,
}

impl Hold {
    /// The pad whose stroke follows the pointer.
    pub fn pad(self) -> Option<usize> {
        match self {
            Self::Dragging { pad, .. } | Self::Leading { pad } => Some(pad),
            _ => None,
        }
    }
}

pub(super) fn follow_pointer(
    scene: Res<Scene>,
    mut pointer: MessageReader<Pointer>,
    (game, keymap): (Res<Playing<Polyomino>>, Res<Keymap>),
    mut aim: ResMut<Aim>,
    mut actions: ResMut<Actions<Polyomino>>,
) {
    // The stroke may have been finished or cancelled since the last frame.
    if aim.hold.pad().is_some_and(|pad| game.canvas(pad).is_none_or(|(_, stroke)| stroke.head().is_none())) {
        aim.hold = Hold::Nothing;
    }
    for &Pointer { phase, at } in pointer.read() {
        match phase {
            PointerPhase::Cancelled => aim.hold = Hold::Nothing,
            // Its last place is kept, so that a button in the bar acts on what it was pointing at.
            PointerPhase::Left => {}
            PointerPhase::Moved => {
                slide(&scene, &game, &mut aim, at).into_iter().for_each(|action| actions.push(action));
            }
            PointerPhase::Pressed => {
                point(&scene, &game, &mut aim, at);
                press(&scene, &game, &mut aim).into_iter().for_each(|action| actions.push(action));
            }
            PointerPhase::Released => {
                slide(&scene, &game, &mut aim, at).into_iter().for_each(|action| actions.push(action));
                if let (Hold::Stamp, Some(middle)) = (aim.hold, aim.cell) {
                    actions.push(Action::Stamp(middle));
                }
                aim.hold = match aim.hold {
                    Hold::Dragging { pad, clicked: Some(_) } if keymap.device == Device::Mouse => Hold::Leading { pad },
                    _ => Hold::Nothing,
                };
            }
        }
    }
}

fn point(scene: &Scene, game: &Polyomino, aim: &mut Aim, at: Vec2) {
    aim.pointer = at;
    aim.spot = (0..3).find_map(|pad| {
        let pos = scene.minion_plot(game, pad)?.cell_at(at);
        game.canvas(pad)?.0.colour_at(pos).map(|_| (pad, pos))
    });
    aim.pad = aim.hold.pad().or(aim.spot.map(|(pad, _)| pad)).unwrap_or(aim.pad);
    // A stamp can reach in from one cell outside the boss.
    let (plot, reach) = game.battle().map_or((scene::editor_plot(), 0), |battle| (scene.boss_plot(battle.boss()), 1));
    aim.cell = Some(plot.cell_at(at)).filter(|&pos| plot.size.clamp(pos).king_distance(pos) <= reach);
}

fn slide(scene: &Scene, game: &Polyomino, aim: &mut Aim, to: Vec2) -> Vec<Action> {
    let from = aim.pointer;
    point(scene, game, aim, to);
    if let Hold::Dragging { pad, clicked } = &mut aim.hold {
        clicked.take_if(|&mut pos| aim.spot != Some((*pad, pos)));
    }
    match (aim.hold, aim.hold.pad().and_then(|pad| Some((pad, scene.minion_plot(game, pad)?)))) {
        (Hold::Brush, _) => scene::editor_plot().cells_crossed(from, to).into_iter().map(Action::Sweep).collect(),
        (_, Some((pad, plot))) => {
            // The cell that the pointer is leaving was pulled to when it came in. Pulling to it again, after a
            // key has stepped back or swapped the ends, would undo that.
            let was_inside = plot.cells_crossed(from, from);
            let entered = plot.cells_crossed(from, to).into_iter().skip_while(|pos| was_inside.contains(pos));
            entered.map(|pos| Action::Draw(pad, Gesture::Pull(pos))).collect()
        }
        _ => Vec::new(),
    }
}

fn press(scene: &Scene, game: &Polyomino, aim: &mut Aim) -> Vec<Action> {
    let (at, was_leading) = (aim.pointer, std::mem::take(&mut aim.hold).pad().is_some());
    let is_on = |orb: Vec2| game.battle().is_some() && at.distance(orb) < scene::ORB_RADIUS * 1.3;
    match (game, game.phase(), aim.spot) {
        (Polyomino::Editor(_), ..) => {
            aim.hold = if aim.cell.is_some() { Hold::Brush } else { Hold::Nothing };
            aim.cell.map(Action::BeginSweep).into_iter().collect()
        }
        (Polyomino::Zen(zen), ..) if zen.is_comparing() => vec![Action::Proceed],
        (_, Some(Phase::Spinning(_)), _) => vec![Action::Proceed],
        (_, Some(Phase::Stamping(_)), _) if scene.pads[1].contains(at) => vec![Action::TurnStamp],
        (_, Some(Phase::Stamping(_)), _) => {
            aim.hold = Hold::Stamp;
            Vec::new()
        }
        (.., Some((pad, pos))) => {
            aim.hold = Hold::Dragging { pad, clicked: (!was_leading).then_some(pos) };
            vec![Action::Draw(pad, Gesture::Grab(pos))]
        }
        _ if is_on(scene.attack) => vec![Action::Attack],
        _ if is_on(scene.blast) => vec![Action::Blast],
        _ => Vec::new(),
    }
}
