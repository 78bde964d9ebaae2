//! Keys, the pad and the buttons in the bar: a cursor that draws, stamps and paints.

use bevy::prelude::*;
use masume_grid::{Direction, Pos, Size};
use masume_shell::{input::Held, prelude::*};

use super::{
    SCREEN,
    controls::{ATTACK, BACK, BLAST, CANCEL, CLEAR, CORNERS, HINT, NEXT, RANDOM, REDO, SELECT, TURN},
    hand::{Aim, Hold, follow_pointer},
    scene::Scene,
};
use crate::rules::{Action, Drawing, Gesture, Pad, Phase, Polyomino};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_controls.after(follow_pointer).in_set(GameSystems::Input).run_if(in_state(SCREEN)));
}

fn follow_controls(
    scene: Res<Scene>,
    mut pressed: MessageReader<Pressed>,
    (game, keymap, held): (Res<Playing<Polyomino>>, Res<Keymap>, Res<Held>),
    mut aim: ResMut<Aim>,
    mut actions: ResMut<Actions<Polyomino>>,
) {
    let has_cursor = keymap.has_cursor();
    if has_cursor {
        keep_cursor_in_play(&game, &mut aim);
    }
    // Each key acts on the game as the keys before it in this frame leave it.
    let mut ahead: Option<Polyomino> = None;
    for &Pressed { control, .. } in pressed.read() {
        let game = ahead.get_or_insert_with(|| game.clone());
        let action = match (&*game, game.phase()) {
            (Polyomino::Editor(_), _) => in_editor(control, &mut aim, held.contains(SELECT)),
            (Polyomino::Zen(zen), _) if zen.is_comparing() => (control == SELECT).then_some(Action::Proceed),
            (_, Some(Phase::Spinning(_))) => [SELECT, ATTACK].contains(&control).then_some(Action::Proceed),
            (Polyomino::Battle(battle), Some(Phase::Stamping(_))) => {
                with_stamp(control, &mut aim, battle.boss().whole().grid().size())
            }
            _ => on_minions(&scene, control, &mut aim, game),
        };
        if let Some(action) = action {
            game.act(action, &mut Vec::new());
            actions.push(action);
        }
        if has_cursor {
            keep_cursor_in_play(game, &mut aim);
        }
    }
}

/// The head of the stroke on `pad`.
fn stroke_head(game: &Polyomino, pad: usize) -> Option<(usize, Pos)> {
    Some((pad, game.canvas(pad)?.1.head()?))
}

/// The first cell in reading order, which gives no solution away.
fn first_cell(game: &Polyomino, pad: usize) -> Option<(usize, Pos)> {
    game.canvas(pad)?.0.cells().map(|(pos, _)| pos).min_by_key(|pos| (pos.y, pos.x)).map(|pos| (pad, pos))
}

/// The minion that will attack soonest.
fn most_urgent(game: &Polyomino) -> Option<(usize, Pos)> {
    let time_left = |&pad: &usize| match game.battle().map(|battle| &battle.pads()[pad]) {
        Some(Pad::Held { minion, gauge, .. }) => gauge.parts_left(minion.outline().len()),
        _ => u32::MAX,
    };
    first_cell(game, (0..3).min_by_key(time_left)?)
}

fn keep_cursor_in_play(game: &Polyomino, aim: &mut Aim) {
    let is_on_a_minion =
        |&(pad, pos): &(usize, Pos)| game.canvas(pad).is_some_and(|(minion, _)| minion.colour_at(pos).is_some());
    let spot = aim.spot.filter(is_on_a_minion).or(stroke_head(game, aim.pad)).or_else(|| most_urgent(game));
    aim.pad = spot.map_or(aim.pad, |(pad, _)| pad);
    aim.spot = stroke_head(game, aim.pad).or(spot);
    let size = game.battle().map_or(Drawing::LIMIT, |battle| battle.boss().whole().grid().size());
    aim.cell.get_or_insert(Pos::new(i32::from(size.width) / 2, i32::from(size.height) / 2));
}

fn on_minions(scene: &Scene, control: Control, aim: &mut Aim, game: &Polyomino) -> Option<Action> {
    let head = stroke_head(game, aim.pad);
    let (pad, pos) = match control {
        ATTACK => return Some(Action::Attack),
        BLAST => return Some(Action::Blast),
        _ => head.or(aim.spot).or_else(|| most_urgent(game))?,
    };
    let gesture = match (control, controls::direction_of(control)) {
        (HINT, _) => return Some(Action::Hint(pad)),
        (_, Some(way)) if head.is_some() => Gesture::Pull(pos + way),
        (_, Some(way)) => {
            aim.spot = cell_toward(scene, game, (pad, pos), way).or(aim.spot);
            return None;
        }
        (NEXT, _) => {
            aim.spot = (1..=3).find_map(|step| first_cell(game, (pad + step) % 3));
            return None;
        }
        (SELECT, _) if game.canvas(pad)?.1.path().len() == 1 => Gesture::Cancel,
        (SELECT, _) => Gesture::Grab(pos),
        (TURN, _) => {
            // The pointer is at what is now the tail, so it lets go until it takes hold of the new head.
            aim.hold = Hold::Nothing;
            Gesture::SwapEnds
        }
        (BACK, _) => Gesture::StepBack,
        (CANCEL, _) => Gesture::Cancel,
        _ => return None,
    };
    Some(Action::Draw(pad, gesture))
}

/// The nearest cell of any minion that lies in the given way on screen.
fn cell_toward(scene: &Scene, game: &Polyomino, from: (usize, Pos), way: Direction) -> Option<(usize, Pos)> {
    let place = |(pad, pos): (usize, Pos)| scene.minion_plot(game, pad).map(|plot| plot.centre_of(pos));
    let (origin, ahead) = (place(from)?, Vec2::new(way.offset().0 as f32, -way.offset().1 as f32));
    let pads = (0..3).filter(|&pad| pad == from.0 || ahead.y == 0.0);
    let spots = pads.filter_map(|pad| Some(game.canvas(pad)?.0.cells().map(move |(pos, _)| (pad, pos)))).flatten();
    let offsets =
        spots.filter_map(|spot| Some((spot, place(spot)? - origin))).filter(|(_, offset)| offset.dot(ahead) > 1.0);
    offsets
        .min_by_key(|&(spot, offset)| {
            (spot.0 != from.0, (offset.dot(ahead) + 3.0 * offset.perp_dot(ahead).abs()) as i32)
        })
        .map(|(spot, _)| spot)
}

fn with_stamp(control: Control, aim: &mut Aim, size: Size) -> Option<Action> {
    if let Some(way) = controls::direction_of(control) {
        aim.cell = aim
            .cell
            .map(|cell| Some(cell + way).filter(|&pos| size.clamp(pos).king_distance(pos) <= 1).unwrap_or(cell));
    }
    match control {
        SELECT => aim.cell.map(Action::Stamp),
        TURN => Some(Action::TurnStamp),
        _ => None,
    }
}

fn in_editor(control: Control, aim: &mut Aim, is_brush_down: bool) -> Option<Action> {
    if let Some(way) = controls::direction_of(control) {
        aim.cell = aim.cell.map(|cell| Drawing::LIMIT.clamp(cell + way));
        return aim.cell.filter(|_| is_brush_down).map(Action::Sweep);
    }
    match control {
        SELECT => aim.cell.map(Action::BeginSweep),
        CORNERS => Some(Action::SwitchCorners),
        BACK => Some(Action::Undo),
        REDO => Some(Action::Redo),
        CLEAR => Some(Action::Clear),
        RANDOM => Some(Action::Randomise),
        _ => None,
    }
}
