//! Turns frames of any length into fixed ticks, and stops them for menus, freezes and lost focus.

use std::time::Duration;

use bevy::{prelude::*, window::PrimaryWindow};

use crate::{
    Config, GameSystems,
    flow::Dialogs,
    game::{Pace, Session, Unranked},
    input::{Held, Pressed, controls},
    rest::Rest,
};

/// The length of a tick of the rules.
pub const TICK: Duration = Duration::from_nanos(16_666_667);
/// After a hitch the game slows down. It does not leap ahead of the player.
const LONGEST_FRAME: Duration = Duration::from_millis(100);
const HURRY_FACTOR: u32 = 6;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Clock>().add_systems(Update, advance_clock.before(GameSystems::Input));
}

/// Why time stands still in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    /// A menu is open.
    Menu,
    /// The player froze it to look at it.
    Frozen,
    /// It runs in real time, and its window lost focus.
    Unfocused,
    /// It runs in real time and has just been continued, so the player gets a moment to look.
    Resuming,
}

/// Time as the current game sees it.
#[derive(Resource, Default)]
pub struct Clock {
    real: Duration,
    delta: Duration,
    ticks: u32,
    unspent: Duration,
    halt: Option<Halt>,
}

impl Clock {
    /// Seconds by which the game's animations move on in this frame: none when halted, more in fast-forward.
    pub fn delta(&self) -> f32 {
        self.delta.as_secs_f32()
    }

    /// The length of this frame for menus and key repeat, which never halt.
    pub fn real(&self) -> Duration {
        self.real
    }

    /// How many ticks the rules take in this frame.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// How much of the next tick has passed, from 0 to 1, for motion that is smooth at any frame rate.
    pub fn fraction(&self) -> f32 {
        self.unspent.div_duration_f32(TICK)
    }

    /// Why time stands still, if it does.
    pub fn halt(&self) -> Option<Halt> {
        self.halt
    }

    /// `value` moved toward `target`, so that it is nearly there after `seconds`, and then exactly there.
    ///
    /// It goes on in a halted game, so that what follows the state shows an edit made meanwhile.
    pub fn ease(&self, value: f32, target: f32, seconds: f32) -> f32 {
        approach(value, target, self.delta.max(self.real).as_secs_f32() / seconds)
    }

    /// As [`Clock::ease`], for a point.
    pub fn glide(&self, from: Vec2, to: Vec2, seconds: f32) -> Vec2 {
        Vec2::new(self.ease(from.x, to.x, seconds), self.ease(from.y, to.y, seconds))
    }
}

/// One frame of an exponential ease that lasts `share` of the whole. It ends, so that the program can rest.
pub(crate) fn approach(value: f32, target: f32, share: f32) -> f32 {
    let gap = (value - target) * ops::exp(-4.0 * share);
    if gap.abs() < 0.004 { target } else { target + gap }
}

fn advance_clock(
    (time, mut rest, config): (Res<Time<Real>>, ResMut<Rest>, Res<Config>),
    (held, dialogs): (Res<Held>, Res<Dialogs>),
    window: Option<Single<&Window, With<PrimaryWindow>>>,
    mut pressed: MessageReader<Pressed>,
    session: Option<ResMut<Session>>,
    mut clock: ResMut<Clock>,
) {
    let real = time.delta().min(if rest.has_just_woken() { TICK } else { LONGEST_FRAME });
    let Some(mut session) = session else {
        pressed.clear();
        return *clock = Clock { real, delta: real, ..default() };
    };

    let mut steps = 0;
    for &Pressed { control, .. } in pressed.read() {
        session.until_resumed = Duration::ZERO;
        if ![controls::FREEZE, controls::STEP].contains(&control) {
            continue;
        }
        steps += u32::from(control == controls::STEP);
        session.is_frozen = control == controls::STEP || !session.is_frozen;
        session.run.unrank(Unranked::Freeze);
    }
    let needs_focus = session.descriptor.pace == Pace::RealTime && !config.demo;
    let halt = if dialogs.top().is_some() {
        Some(Halt::Menu)
    } else if session.is_frozen {
        Some(Halt::Frozen)
    } else if needs_focus && window.is_some_and(|window| !window.focused) {
        Some(Halt::Unfocused)
    } else if !session.until_resumed.is_zero() {
        session.until_resumed = session.until_resumed.saturating_sub(real);
        rest.stay_awake();
        Some(Halt::Resuming)
    } else {
        None
    };
    let delta = match halt {
        Some(_) => TICK * steps,
        None if held.contains(controls::HURRY) => real * HURRY_FACTOR,
        None => real,
    };
    let due = clock.unspent + delta;
    let ticks = (due.as_nanos() / TICK.as_nanos()) as u32;
    *clock = Clock { real, delta, ticks, unspent: due - TICK * ticks, halt };
}
