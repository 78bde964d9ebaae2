//! The body that follows the rules' walker: it takes each step and turn in order, and hurries when it falls behind.

use std::{
    collections::VecDeque,
    f32::consts::{FRAC_PI_4, PI, TAU},
};

use bevy::prelude::*;
use masume_grid::Pos;
use masume_shell::prelude::*;

use super::{SCREEN, middle_of};
use crate::rules::{Event, Labyrinth, Pose, Thing, Walk};

const STEP_SECONDS: f32 = 0.21;
const TURN_SECONDS: f32 = 0.2;
const LAST_STEP_SECONDS: f32 = 0.9;
const FADE_SECONDS: f32 = 0.4;
const GATE_SECONDS: f32 = 0.45;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Gait>().add_systems(OnEnter(SCREEN), reset::<Gait>);
    app.add_systems(Update, follow_the_walker.in_set(GameSystems::React).run_if(in_state(SCREEN)));
}

/// A place on the ground, and a heading clockwise from north.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Stance {
    pub at: Vec2,
    pub heading: f32,
}

impl From<Pose> for Stance {
    fn from(pose: Pose) -> Self {
        Self { at: middle_of(pose.pos), heading: f32::from(pose.facing as u8) * FRAC_PI_4 }
    }
}

struct Leg {
    to: Pose,
    seconds: f32,
    /// The cell that it leans toward and comes back from.
    bumped: Option<Pos>,
}

/// All that is between two cells.
#[derive(Resource, Default)]
pub(super) struct Gait {
    from: Option<Pose>,
    legs: VecDeque<Leg>,
    /// How much of the first leg is done.
    progress: f32,
    /// What is left of the fade from black on a new floor, from 1 to 0.
    pub darkness: f32,
    /// Where each warden is seen.
    pub wardens: Vec<Vec2>,
    /// The gates that are going up, each with its key and how far it has got.
    pub rising: Vec<(Pos, u8, f32)>,
}

impl Gait {
    /// Whether another step would follow on smoothly.
    pub fn is_ready(&self) -> bool {
        self.backlog() < 0.25 && self.darkness == 0.0
    }

    fn backlog(&self) -> f32 {
        self.legs.len() as f32 - self.progress
    }

    /// The two poses that the body is between.
    pub fn poses(&self) -> Option<[Pose; 2]> {
        self.from.map(|from| [from, self.legs.front().map_or(from, |leg| leg.to)])
    }

    /// Where the body is.
    pub fn stance(&self) -> Stance {
        let from = self.from.map_or_default(Stance::from);
        let Some(leg) = self.legs.front() else { return from };
        let (to, eased) = (Stance::from(leg.to), EaseFunction::SmoothStep.sample_clamped(self.progress));
        let lean = leg
            .bumped
            .map_or(Vec2::ZERO, |pos| (middle_of(pos) - from.at) * 0.13 * ops::sin(PI * self.progress.sqrt()));
        // Turning about goes to the right.
        let turn = (to.heading - from.heading + 3.0).rem_euclid(TAU) - 3.0;
        Stance { at: from.at.lerp(to.at, self.progress.lerp(eased, 0.3)) + lean, heading: from.heading + turn * eased }
    }

    /// How high the head is in its stride, from 0 to 1.
    pub fn bob(&self) -> f32 {
        self.poses().filter(|[from, to]| from.pos != to.pos).map_or(0.0, |_| ops::sin(PI * self.progress))
    }

    fn last_pose(&self) -> Option<Pose> {
        self.legs.back().map(|leg| leg.to).or(self.from)
    }

    fn react(&mut self, event: Event, is_calm: bool) {
        let leg = |to, seconds| Leg { to, seconds, bumped: None };
        match (event, self.last_pose()) {
            (Event::Stepped(to), _) => self.legs.push_back(leg(to, STEP_SECONDS)),
            (Event::Turned(to), Some(from)) => {
                self.legs
                    .push_back(leg(to, TURN_SECONDS * if to.facing == from.facing.opposite() { 1.5 } else { 1.0 }));
            }
            (Event::Bumped(pos) | Event::Locked(pos, _), Some(to)) if !is_calm => {
                self.legs.push_back(Leg { bumped: Some(pos), ..leg(to, STEP_SECONDS) });
            }
            (Event::Arrived, _) => self.legs.iter_mut().rev().take(1).for_each(|leg| leg.seconds = LAST_STEP_SECONDS),
            (Event::Reached(pos, Thing::Gate(key)), _) => self.rising.push((pos, key, 0.0)),
            _ => {}
        }
    }

    fn advance(&mut self, seconds: f32) {
        let haste = 1.0 + (self.backlog() - 1.3).max(0.0);
        self.progress += self.legs.front().map_or(0.0, |leg| haste * seconds / leg.seconds);
        while self.progress >= 1.0
            && let Some(done) = self.legs.pop_front()
        {
            (self.from, self.progress) = (Some(done.to), self.progress - 1.0);
        }
        self.progress *= f32::from(!self.legs.is_empty());
        self.rising.retain_mut(|(.., risen)| {
            *risen += seconds / GATE_SECONDS;
            *risen < 1.0
        });
    }
}

fn follow_the_walker(
    mut events: MessageReader<Happened<Labyrinth>>,
    (game, clock, look): (Res<Playing<Labyrinth>>, Res<Clock>, Res<Look>),
    (mut gait, mut rest): (ResMut<Gait>, ResMut<Rest>),
) {
    events.read().for_each(|event| gait.react(event.0, look.reduced_motion));
    let (pose, wardens) =
        (game.walk().map(Walk::pose), game.wardens().map(|[pos, _]| middle_of(pos)).collect::<Vec<_>>());
    // A new floor, or a redrawn maze, puts the walker somewhere that no step led to.
    if gait.last_pose() != pose {
        *gait = Gait { from: pose, darkness: gait.from.map_or(0.0, |_| 1.0), wardens: wardens.clone(), ..default() };
    }
    gait.advance(clock.delta());
    gait.darkness = (gait.darkness - clock.real().as_secs_f32() / FADE_SECONDS).max(0.0);
    for (seen, &real) in gait.wardens.iter_mut().zip(&wardens) {
        *seen = clock.glide(*seen, real, 0.3);
    }
    let is_moving = !gait.legs.is_empty() || !gait.rising.is_empty();
    if (is_moving && clock.halt().is_none()) || gait.darkness > 0.0 || gait.wardens != wardens {
        rest.stay_awake();
    }
}
