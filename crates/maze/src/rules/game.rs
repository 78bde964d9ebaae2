//! The game in any of its modes.

use masume_grid::Pos;
use serde::{Deserialize, Serialize};

use super::{Cell, Classic, Descent, Job, Move, Pose, Thing, Walk, Workshop};

/// What a person or the bot can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Step or turn.
    Move(Move),
    /// Stand still while the wardens take a step.
    Wait,
    /// Something at the workshop's bench.
    Work(Job),
}

/// What happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The player stepped to here.
    Stepped(Pose),
    /// The player turned to this.
    Turned(Pose),
    /// The wall here stopped a step.
    Bumped(Pos),
    /// The gate here, which needs this key, stopped a step.
    Locked(Pos, u8),
    /// The player stood still for a beat.
    Waited,
    /// What was here was picked up or opened.
    Reached(Pos, Thing),
    /// A warden took some of the torch.
    Met,
    /// The player stepped on to the goal.
    Arrived,
    /// A new floor begins.
    Descended,
    /// The torch went out.
    Darkened,
    /// A cell in the workshop became this.
    Painted(Cell),
    /// The workshop's show went on.
    Shown {
        /// How much of it is done.
        percent: u8,
    },
}

/// The whole state of the maze game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each variant is the mode that it holds")]
pub enum Labyrinth {
    Classic(Classic),
    Descent(Descent),
    Workshop(Workshop),
}

impl Labyrinth {
    /// The walk, unless the player is at the workshop's bench.
    pub fn walk(&self) -> Option<&Walk> {
        match self {
            Self::Classic(classic) => Some(classic.walk()),
            Self::Descent(descent) => Some(descent.walk()),
            Self::Workshop(workshop) => workshop.walk(),
        }
    }

    /// The game, if it is Descent.
    pub fn descent(&self) -> Option<&Descent> {
        if let Self::Descent(descent) = self { Some(descent) } else { None }
    }

    /// The workshop, while the player is at its bench.
    pub fn bench(&self) -> Option<&Workshop> {
        if let Self::Workshop(workshop) = self { workshop.walk().is_none().then_some(workshop) } else { None }
    }

    /// What lies about in the maze.
    pub fn things(&self) -> &[(Pos, Thing)] {
        self.descent().map_or(&[], Descent::things)
    }

    /// Where each warden is, and where it goes next.
    pub fn wardens(&self) -> impl Iterator<Item = [Pos; 2]> {
        self.descent().into_iter().flat_map(Descent::wardens)
    }

    /// Whether a step to `pos` would be stopped.
    pub fn is_barred(&self, pos: Pos) -> bool {
        self.walk().is_none_or(|walk| !walk.maze().at(pos).is_open())
            || self.descent().is_some_and(|descent| descent.lock_at(pos).is_some())
    }

    /// Carries out an action. One that the mode has no use for does nothing.
    pub fn act(&mut self, action: Action, events: &mut Vec<Event>) {
        match (self, action) {
            (Self::Classic(classic), Action::Move(action)) => classic.make(action, events),
            (Self::Descent(descent), Action::Move(action)) => descent.make(Some(action), events),
            (Self::Descent(descent), Action::Wait) => descent.make(None, events),
            (Self::Workshop(workshop), Action::Move(action)) => workshop.make(action, events),
            (Self::Workshop(workshop), Action::Work(job)) => workshop.work(job, events),
            _ => {}
        }
    }

    /// Lets a sixtieth of a second pass.
    pub fn tick(&mut self, events: &mut Vec<Event>) {
        match self {
            Self::Classic(classic) => classic.tick(),
            Self::Descent(descent) => descent.tick(events),
            Self::Workshop(workshop) => workshop.tick(events),
        }
    }

    /// Whether ticks change nothing until the next action.
    pub fn is_waiting(&self) -> bool {
        match self {
            Self::Classic(classic) => !classic.is_timed(),
            Self::Descent(descent) => !descent.walk().has_arrived(),
            Self::Workshop(workshop) => workshop.is_waiting(),
        }
    }

    /// Whether it has ended.
    pub fn is_over(&self) -> bool {
        match self {
            Self::Classic(classic) => classic.walk().has_arrived(),
            Self::Descent(descent) => descent.is_dark(),
            Self::Workshop(_) => false,
        }
    }

    /// Takes over the tuning and the drawn maze of `fresh`.
    pub fn retune(&mut self, fresh: &Self) {
        match (self, fresh) {
            (Self::Classic(classic), Self::Classic(fresh)) => classic.retune(fresh),
            (Self::Descent(descent), Self::Descent(fresh)) => descent.retune(fresh),
            _ => {}
        }
    }

    /// Finds contradictions in a saved game.
    pub fn check(&self) -> Result<(), String> {
        match self {
            Self::Classic(classic) => classic.check(),
            Self::Descent(descent) => descent.check(),
            Self::Workshop(workshop) => workshop.check(),
        }
    }
}
