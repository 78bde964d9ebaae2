//! The shell's own controls, and those that games have in common.

use bevy::prelude::{GamepadButton as Pad, KeyCode};
use masume_grid::Direction;

use super::Control;

/// Opens the pause menu.
pub const PAUSE: Control = Control::new("control-pause").key(KeyCode::Escape).pad(Pad::Start).on_screen();
/// Opens the help.
pub const HELP: Control = Control::new("control-help").key(KeyCode::F1).pad(Pad::Select).on_screen();
/// Restarts, when a changed file asks for it.
pub const RESTART: Control = Control::new("control-restart").key(KeyCode::F5);
/// Goes back to the game that was just replaced.
pub const PREVIOUS: Control = Control::new("control-previous").key(KeyCode::Backspace);
/// Shows or hides the debug panel.
pub const DEBUG_PANEL: Control = Control::new("control-debug-panel").key(KeyCode::F3);
/// Shows or hides the game's overlay layers.
pub const LAYERS: Control = Control::new("control-layers").key(KeyCode::F4);
/// Freezes time, or lets it go on.
pub const FREEZE: Control = Control::new("control-freeze").key(KeyCode::F6);
/// Freezes time and lets one tick pass.
pub const STEP: Control = Control::new("control-step").key(KeyCode::F7).repeating();
/// Switches full screen.
pub const FULL_SCREEN: Control = Control::new("control-full-screen").key(KeyCode::F11);
/// Saves a screenshot.
pub const SCREENSHOT: Control = Control::new("control-screenshot").key(KeyCode::F12);

/// The controls that work in every game.
pub const GENERAL: [Control; 10] =
    [PAUSE, HELP, RESTART, PREVIOUS, DEBUG_PANEL, LAYERS, FREEZE, STEP, FULL_SCREEN, SCREENSHOT];

/// Up, for the games that list it.
pub const UP: Control =
    Control::new("control-up").key(KeyCode::ArrowUp).key(KeyCode::KeyW).pad(Pad::DPadUp).repeating();
/// Down, for the games that list it.
pub const DOWN: Control =
    Control::new("control-down").key(KeyCode::ArrowDown).key(KeyCode::KeyS).pad(Pad::DPadDown).repeating();
/// Left, for the games that list it.
pub const LEFT: Control =
    Control::new("control-left").key(KeyCode::ArrowLeft).key(KeyCode::KeyA).pad(Pad::DPadLeft).repeating();
/// Right, for the games that list it.
pub const RIGHT: Control =
    Control::new("control-right").key(KeyCode::ArrowRight).key(KeyCode::KeyD).pad(Pad::DPadRight).repeating();
/// Speeds time up while it is held, in the games that list it.
pub const HURRY: Control = Control::new("control-hurry").letter('f').pad(Pad::RightTrigger2).on_screen();

/// Gives the keys and the pad to the game's [`SidePanel`](crate::ui::SidePanel), in the games that list it.
pub const PANEL: Control = Control::new("control-panel").key(KeyCode::Tab).pad(Pad::East).on_screen();

/// Ends a [`Trial`](crate::game::Trial), in the games that list it. The shell shows it only during one.
pub const BACK_TO_EDITOR: Control =
    Control::new("control-editor").letter('t').pad(Pad::RightThumb).on_screen().only_in("controls-trial");

/// Takes a move back, under a game's own message `id`.
pub const fn undo(id: &'static str) -> Control {
    Control::new(id).letter('z').pad(Pad::LeftTrigger).repeating().on_screen()
}

/// Makes it again.
pub const fn redo(id: &'static str) -> Control {
    Control::new(id).letter('y').pad(Pad::RightTrigger).repeating().on_screen()
}

/// Tries what an editor has made.
pub const fn try_it(id: &'static str) -> Control {
    Control::new(id).letter('t').pad(Pad::RightThumb).in_pause()
}

/// Asks for a hint.
pub const fn hint(id: &'static str) -> Control {
    Control::new(id).letter('h').pad(Pad::North).on_screen()
}

/// Goes to the next way of looking at a 3D scene.
pub const fn view(id: &'static str) -> Control {
    Control::new(id).letter('v').pad(Pad::West).on_screen()
}

/// Shows the scene from above, or goes back.
pub const fn map(id: &'static str) -> Control {
    Control::new(id).letter('m').pad(Pad::North).on_screen()
}

/// The way on the board that `control` points, if it is one of the four.
pub fn direction_of(control: Control) -> Option<Direction> {
    [UP, RIGHT, DOWN, LEFT].iter().position(|&arrow| arrow == control).map(|index| Direction::ORTHOGONAL[index])
}
