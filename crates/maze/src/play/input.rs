//! Keys, pads and the buttons on screen walk the maze.

use bevy::prelude::*;
use masume_shell::{flow::Request, input::Held, prelude::*};

use super::{
    SCREEN,
    controls::{self, ACT, MOVES, RESET, WALK},
    gait::Gait,
    scene::Scene,
};
use crate::rules::{Action, Job, Labyrinth, Walk};

/// How long a control is held before it steps again. A slow tap must not take two steps.
pub(super) const HOLD_SECONDS: f32 = 0.24;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Buttons>().add_systems(OnEnter(SCREEN), reset::<Buttons>);
    app.add_systems(
        Update,
        (press_buttons, follow_controls).chain().in_set(GameSystems::Input).run_if(in_state(SCREEN)),
    );
}

/// The walking controls, on screen and off.
#[derive(Resource, Default)]
pub(super) struct Buttons {
    /// The control whose button the pointer is over.
    pub hovered: Option<Control>,
    /// The one that it holds down.
    pub held: Option<Control>,
    /// How long ago a step was last asked for by a press.
    seconds_held: f32,
}

fn press_buttons(
    mut pointer: MessageReader<Pointer>,
    scene: Res<Scene>,
    mut buttons: ResMut<Buttons>,
    mut pressed: MessageWriter<Pressed>,
) {
    for &Pointer { phase, at } in pointer.read() {
        let under = (0..MOVES.len()).find(|&index| scene.has_hud() && scene.button(index).inflate(3.0).contains(at));
        buttons.hovered = under.filter(|_| phase != PointerPhase::Left).map(|index| MOVES[index].0);
        buttons.held = match phase {
            PointerPhase::Pressed => {
                buttons.hovered.inspect(|&control| _ = pressed.write(Pressed { control, pad: None }))
            }
            PointerPhase::Moved => buttons.held,
            _ => None,
        };
    }
}

fn follow_controls(
    mut pressed: MessageReader<Pressed>,
    (game, gait, held, clock): (Res<Playing<Labyrinth>>, Res<Gait>, Res<Held>, Res<Clock>),
    (mut buttons, mut actions): (ResMut<Buttons>, ResMut<Actions<Labyrinth>>),
    mut commands: Commands,
) {
    let (mut is_pressed, pose) = (false, game.walk().map(Walk::pose));
    let step_of = |control| {
        controls::meaning_of(control)
            .map(|(action, _)| action)
            .filter(|&action| pose.is_some_and(|pose| pose.after(action).pos != pose.pos))
    };
    buttons.seconds_held += clock.delta();
    for &Pressed { control, .. } in pressed.read().filter(|press| game.control_state(press.control).is_some()) {
        is_pressed = true;
        buttons.seconds_held *= f32::from(step_of(control).is_none());
        match (control, controls::meaning_of(control)) {
            (WALK, _) if game.bench().is_some_and(|bench| bench.maze().shortest_route().is_none()) => {
                _ = commands.write_message(Objection("maze-bench-no-route".into()));
            }
            (WALK, _) => actions.push(Action::Work(Job::ToggleWalk)),
            (RESET, _) => _ = commands.write_message(Request::Restart),
            (ACT, _) if pose.is_some() => actions.push(Action::Wait),
            (_, Some((action, _))) if pose.is_some() => actions.push(Action::Move(action)),
            _ => {}
        }
    }
    // A held step goes on as the last one ends, and stops short of a wall, or of a new floor.
    let newest = held.iter().map(|press| press.control).chain(buttons.held).filter_map(step_of).last();
    if let Some((action, pose)) = newest.zip(pose)
        && !is_pressed
        && buttons.seconds_held > HOLD_SECONDS
        && clock.halt().is_none()
        && gait.is_ready()
        && !game.is_barred(pose.after(action).pos)
    {
        actions.push(Action::Move(action));
    }
}
