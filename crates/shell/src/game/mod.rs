//! What a game tells the shell, and what the shell does with it.

mod code;
mod descriptor;
mod options;
mod registry;
mod run;
mod saves;
mod session;
mod step;

use std::fmt::Debug;

use bevy::prelude::*;
pub use code::{CodeError, GameCode};
pub use descriptor::{ControlState, Descriptor, Lesson, Outcome, Pace, Standing, Verdict};
use masume_content::{Files, Pack};
pub use options::{Answers, Choice, Options, Question};
pub use registry::{AddGame, Entry, Games, Summary};
pub use run::{Run, Trial, Unranked, daily_seed};
pub use saves::unrank_runs;
use serde::{Serialize, de::DeserializeOwned};
pub(crate) use session::Beginning;
pub use session::{Ending, Playing, Session};
pub use step::{Actions, Happened};
pub(crate) use step::{Autopilot, play_by_bot};

use crate::{draw::Sketch, input::Control, look::Look, text::Phrase};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Games>().init_resource::<Autopilot>();
}

/// The whole state of a game, and all that the shell asks of it.
///
/// The same seed, actions and ticks must give the same state anywhere: use integers and a generator that is
/// stored in the state, and never a clock or the order of a hash map.
pub trait Game: Clone + PartialEq + Debug + Serialize + DeserializeOwned + Send + Sync + 'static {
    /// Its id, controls and overlay layers.
    const DESCRIPTOR: Descriptor;

    /// Whether a finished game is worth going back to. It is then kept as the previous game, unless an unfinished one is.
    const IS_REVIEWED: bool = false;

    /// What a person or the bot can do.
    type Action: Send + Sync + 'static;
    /// What happened, for pictures and sound.
    type Event: Send + Sync + 'static;
    /// What the bot keeps in mind from tick to tick. It is not saved.
    type Bot: Default + Send + Sync + 'static;

    /// Its asset files, all below a folder named after its id.
    fn pack() -> Pack;

    /// What the set-up screen asks. Later questions may depend on the `answered` ones before them.
    fn questions(_files: &Files, _answered: &Options) -> Vec<Question> {
        Vec::new()
    }

    /// A new game. `options` has a valid answer to each question.
    fn start(options: &Options, seed: u64, files: &Files) -> Self;

    /// Carries out an action.
    fn act(&mut self, action: Self::Action, events: &mut Vec<Self::Event>);

    /// Lets a sixtieth of a second pass.
    fn tick(&mut self, events: &mut Vec<Self::Event>);

    /// Whether ticks change nothing until the next action, so that the program may rest.
    fn is_waiting(&self) -> bool {
        self.outcome().is_some()
    }

    /// What the bot does in this tick, through the same actions as a person.
    fn bot(&self, bot: &mut Self::Bot) -> Option<Self::Action>;

    /// How the game ended, once it has.
    fn outcome(&self) -> Option<Outcome>;

    /// The values from asset files that decide play. A run is unranked if they differ from the built-in ones.
    fn rule_values(&self) -> impl Serialize;

    /// Takes over the rule values of `fresh`, a new game made from reloaded files, as far as a game in progress
    /// can. If any still differ, the shell offers a restart.
    fn retune(&mut self, fresh: &Self);

    /// Finds contradictions in a saved game, which is then set aside as damaged.
    fn check(&self) -> Result<(), String> {
        Ok(())
    }

    /// Why `event` makes the run unranked, if it does: an undo or a hint.
    fn unranked_by(_event: &Self::Event) -> Option<Unranked> {
        None
    }

    /// What `control` is called in this state and whether it would do anything, or `None` if it has no use in this mode.
    fn control_state(&self, control: Control) -> Option<ControlState> {
        Some(ControlState { label: control.id, is_ready: true })
    }

    /// Whether a person plays. A game among computers is unranked.
    fn has_person(&self) -> bool {
        true
    }

    /// The id of the table of records for this mode and difficulty, or `None` for a mode with no result.
    fn table(&self, _options: &Options) -> Option<String> {
        Some("standard".to_owned())
    }

    /// The options of what comes after this finished game, such as the next level. The result then offers it.
    fn sequel(&self, _options: &Options, _files: &Files) -> Option<Options> {
        None
    }

    /// What Restart does in place of starting a new game, in a state that has a start of its own.
    fn restart_within(&self) -> Option<Self::Action> {
        None
    }

    /// The options and seed that would start what is in play now, for a game in which the player can change those.
    fn origin(&self) -> Option<(Options, u64)> {
        None
    }

    /// What a table of records is called.
    fn table_name(_table: &str) -> Phrase {
        Phrase::new("records-standard")
    }

    /// A picture of this state, for the launcher and the set-up screen.
    fn preview(&self, look: &Look) -> Sketch;

    /// The mode that `options` start, if its [`lessons`](Self::lessons) are its own and so are shown at its first start.
    fn mode_with_own_help(_options: &Options) -> Option<&'static str> {
        None
    }

    /// The panels of the how-to-play. With none, it shows the tagline.
    fn lessons(_options: &Options, _look: &Look) -> Vec<Lesson> {
        Vec::new()
    }

    /// What makes the panels in place of [`lessons`](Self::lessons), in a state that needs its own, such as a review.
    fn lessons_for_state(&self) -> Option<fn(&Look) -> Vec<Lesson>> {
        None
    }
}
