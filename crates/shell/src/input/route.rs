//! Hands each queued event to the menus, the shell or the game.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Binding, Control, Input, InputQueue, Keymap, Repeat, controls, queue::Queued};
use crate::{
    clock::Clock,
    draw::PlayArea,
    flow::{Dialog, Dialogs, Request},
    game::{Ending, Session},
    rest::Rest,
    settings::Settings,
    ui::{Focus, Nav, SidePanel},
};

/// How long the keys that confirm must be left alone before a result takes them, since they also play the game.
const LULL: Duration = Duration::from_millis(800);

/// A control was pressed, or repeats.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pressed {
    /// Which.
    pub control: Control,
    /// The pad that it came from, counted in order of plugging in, if it came from one.
    pub pad: Option<u8>,
}

/// The mouse or a finger did something on the board.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    /// What it did.
    pub phase: PointerPhase,
    /// Where, in the game's own coordinates.
    pub at: Vec2,
}

/// What a [`Pointer`] did. A drag belongs to where it began: one from a panel never reaches the game, and
/// one from the board goes on over panels. Each press ends in a release or a cancel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerPhase {
    /// It moved, pressed or not.
    Moved,
    /// It went down on the board.
    Pressed,
    /// It came up.
    Released,
    /// Its press was cut short, by a menu or by lost focus.
    Cancelled,
    /// It is no longer over the board.
    Left,
}

/// The controls that are held down.
#[derive(Resource, Default)]
pub struct Held {
    inputs: Vec<HeldInput>,
    drag: Option<DragOwner>,
    until_lull: Duration,
}

struct HeldInput {
    input: Input,
    /// What it pressed when it went down. A key held from a menu into a game presses nothing there.
    controls: Vec<Control>,
    nav: Option<Nav>,
    until_repeat: Duration,
}

impl HeldInput {
    fn presses(&self) -> impl Iterator<Item = Pressed> {
        self.controls.iter().map(|&control| Pressed { control, pad: self.input.pad() })
    }

    /// How it repeats, and for which pad. Of all that are alike in this, only the newest does, as when typing.
    fn repetition(&self) -> Option<(Repeat, Option<u8>)> {
        let of_nav = self.nav.and_then(Nav::way).map(|_| Repeat::Typing);
        of_nav.or(self.controls.iter().find_map(|control| control.repeat)).map(|repeat| (repeat, self.input.pad()))
    }
}

/// The delay before a held input repeats, and the time between repeats.
fn timing(repeat: Option<Repeat>, settings: &Settings) -> [Duration; 2] {
    match repeat {
        Some(Repeat::Shifting(_)) => [settings.shift_delay_ms.unsigned(), settings.shift_interval_ms.unsigned()],
        _ => [300, 80],
    }
    .map(|ms| Duration::from_millis(ms.into()))
}

#[derive(Clone, Copy, PartialEq)]
enum DragOwner {
    Board,
    Panel,
}

impl Held {
    /// Each control that is held, as it was pressed.
    pub fn iter(&self) -> impl Iterator<Item = Pressed> {
        self.inputs.iter().flat_map(HeldInput::presses)
    }
    /// Whether `control` is held.
    pub fn contains(&self, control: Control) -> bool {
        self.iter().any(|held| held.control == control)
    }
}

/// The slot of a control that is waiting for its new binding.
#[derive(Resource, Default)]
pub(crate) struct Capture(pub Option<(Control, usize)>);

#[derive(SystemParam)]
pub(super) struct Router<'w> {
    keymap: Res<'w, Keymap>,
    dialogs: Res<'w, Dialogs>,
    area: Res<'w, PlayArea>,
    session: Option<Res<'w, Session>>,
    panel: Res<'w, SidePanel>,
    held: ResMut<'w, Held>,
    focus: ResMut<'w, Focus>,
    capture: ResMut<'w, Capture>,
    settings: ResMut<'w, Settings>,
    pressed: MessageWriter<'w, Pressed>,
    pointer: MessageWriter<'w, Pointer>,
    requests: MessageWriter<'w, Request>,
}

pub(super) fn route_input(
    mut router: Router,
    clock: Res<Clock>,
    mut queue: ResMut<InputQueue>,
    mut rest: ResMut<Rest>,
) {
    if !queue.events.is_empty() || router.held.inputs.iter().any(|held| held.nav.is_some() || !held.controls.is_empty())
    {
        rest.stay_awake();
    }
    router.held.until_lull = router.held.until_lull.saturating_sub(clock.real());
    if !router.held.until_lull.is_zero() {
        rest.stay_awake();
    }
    router.focus.nav = None;
    if router.dialogs.top().is_some() {
        router.cancel_drag();
    }
    while let Some(event) = queue.events.pop_front() {
        match event {
            // What follows a menu command belongs to whatever that opens, so it waits for the next frame.
            Queued::Down(input) if router.press(input) == Routed::ToMenu => return,
            Queued::Down(_) => {}
            Queued::Up(input) => router.held.inputs.retain(|held| !held.input.is_same_as(input)),
            Queued::Pointer(phase, at) => router.point(phase, at),
            Queued::ReleaseAll => {
                router.held.inputs.clear();
                router.cancel_drag();
            }
        }
    }
    router.repeat(clock.real());
}

#[derive(PartialEq)]
enum Routed {
    ToMenu,
    Elsewhere,
}

impl Router<'_> {
    fn press(&mut self, input: Input) -> Routed {
        if let Some((control, slot)) = self.capture.0.take() {
            self.rebind(control, slot, input);
            return Routed::ToMenu;
        }
        let nav = Nav::of(input).filter(|&nav| self.menu_takes(nav));
        if nav.is_none() && matches!(Nav::of(input), Some(Nav::Enter | Nav::Space)) && !self.focus.is_typing {
            self.held.until_lull = LULL;
        }
        let mut controls = if nav.is_some() { Vec::new() } else { self.controls_of(input) };
        let request = controls.iter().find_map(|&control| self.request_for(control));
        if request == Some(Request::BackToEditor) {
            // The editor would take the same key as a call for another trial.
            controls.retain(|control| control.id == controls::BACK_TO_EDITOR.id);
        }
        let routed = if nav.is_some() || request.is_some() { Routed::ToMenu } else { Routed::Elsewhere };

        self.focus.nav = nav;
        self.requests.write_batch(request);
        let mut held = HeldInput { input, controls, nav, until_repeat: Duration::ZERO };
        [held.until_repeat, _] = timing(held.repetition().map(|(repeat, _)| repeat), &self.settings);
        self.pressed.write_batch(held.presses());
        self.held.inputs.retain(|held| !held.input.is_same_as(input));
        self.held.inputs.push(held);
        routed
    }

    fn menu_takes(&self, nav: Nav) -> bool {
        match (&self.session, self.dialogs.top()) {
            _ if self.focus.is_typing => matches!(nav, Nav::Enter | Nav::Back | Nav::Next | Nav::Up | Nav::Down),
            (Some(_), None) if self.panel.has_keys => true,
            (Some(session), None) if matches!(nav, Nav::Enter | Nav::Space) => {
                self.held.until_lull.is_zero() && session.result().is_some_and(Ending::has_been_seen)
            }
            // Beside a result, Esc still opens the pause menu.
            (Some(session), None) => session.result().is_some() && nav != Nav::Back,
            _ => true,
        }
    }

    fn controls_of(&self, input: Input) -> Vec<Control> {
        let in_play = self.session.as_ref().filter(|_| self.dialogs.top().is_none());
        let game_controls = in_play.map_or(&[][..], |session| session.descriptor.controls);
        let is_pressed = |control: &Control| {
            input == Input::Button(control.id)
                || (!self.focus.is_typing
                    && self.keymap.bindings(*control).into_iter().flatten().any(|binding| input.matches(binding)))
        };
        controls::GENERAL.iter().chain(game_controls).copied().filter(is_pressed).collect()
    }

    fn request_for(&self, control: Control) -> Option<Request> {
        match (control.id, self.dialogs.top(), self.session.as_deref()) {
            (id, Some(Dialog::Help), _) if id == controls::HELP.id => Some(Request::Close),
            (id, ..) if id == controls::HELP.id => Some(Request::Open(Dialog::Help)),
            (id, Some(_), _) if id == controls::PAUSE.id => Some(Request::Close),
            (id, None, Some(_)) if id == controls::PAUSE.id => Some(Request::Open(Dialog::Pause)),
            (id, None, Some(session)) if id == controls::BACK_TO_EDITOR.id => {
                session.run.trial.as_ref().map(|_| Request::BackToEditor)
            }
            (_, None, Some(session)) => {
                session.offer().filter(|(offered, _)| *offered == control).map(|(_, request)| request)
            }
            _ => None,
        }
    }

    fn rebind(&mut self, control: Control, slot: usize, input: Input) {
        let mut bindings = self.keymap.bindings(control);
        bindings[slot] = match (input, slot == Control::PAD_SLOT) {
            (Input::Key(KeyCode::Escape, _), _) => return,
            (Input::Key(KeyCode::Delete, _), _) => None,
            (Input::Key(key, _), false) => Some(Binding::Key(key)),
            (Input::RightClick, false) => Some(Binding::RightClick),
            (Input::Pad(button, _), true) => Some(Binding::Pad(button)),
            _ => return,
        };
        self.settings.bindings.insert(control.id.to_owned(), bindings);
    }

    fn repeat(&mut self, elapsed: Duration) {
        let is_in_play = self.dialogs.top().is_none();
        let mut repeating = Vec::new();
        for held in self.held.inputs.iter_mut().rev() {
            let Some((repeat, pad)) = held.repetition().filter(|kind| !repeating.contains(kind)) else { continue };
            repeating.push((repeat, pad));
            // A slow frame can hold several repeats.
            while held.until_repeat <= elapsed {
                held.until_repeat += timing(Some(repeat), &self.settings)[1];
                self.focus.nav = held.nav.or(self.focus.nav);
                self.pressed.write_batch(held.presses().filter(|press| press.control.repeat.is_some() && is_in_play));
            }
            held.until_repeat -= elapsed;
        }
    }

    fn point(&mut self, phase: PointerPhase, in_window: Vec2) {
        let is_on_board = self.session.is_some() && self.dialogs.top().is_none() && self.area.contains(in_window);
        if phase == PointerPhase::Pressed {
            self.capture.0 = None;
            self.held.drag = Some(if is_on_board { DragOwner::Board } else { DragOwner::Panel });
        }
        let passed_on = match (self.held.drag, phase) {
            (Some(DragOwner::Board), PointerPhase::Left) => None,
            (Some(DragOwner::Board), _) => Some(phase),
            (None, PointerPhase::Moved) if is_on_board => Some(phase),
            _ => Some(PointerPhase::Left),
        };
        if matches!(phase, PointerPhase::Released | PointerPhase::Cancelled) {
            self.held.drag = None;
        }
        self.pointer.write_batch(passed_on.map(|phase| Pointer { phase, at: self.area.to_game(in_window) }));
    }

    fn cancel_drag(&mut self) {
        if self.held.drag.take() == Some(DragOwner::Board) {
            self.pointer.write(Pointer { phase: PointerPhase::Cancelled, at: Vec2::ZERO });
        }
    }
}
