//! The viewer as the shell sees it.

use masume_shell::prelude::*;
use serde::Serialize;

use super::{SHELF, controls, layers, pictures, preset_name};
use crate::{
    assets::{self, DEFAULTS, PRESETS},
    rules::{Action, Event, Terrain},
};

const PRESET: &str = "preset";

impl Game for Terrain {
    const DESCRIPTOR: Descriptor = Descriptor {
        id: "terrain",
        pace: Pace::Turns,
        is_scored: false,
        controls: &controls::ALL,
        layers: &layers::LAYERS,
        preview_ticks: 0,
    };

    type Action = Action;
    type Event = Event;
    type Bot = ();

    fn pack() -> Pack {
        assets::pack()
    }

    fn questions(files: &Files, _: &Options) -> Vec<Question> {
        let presets = SHELF.all(files).map(|(name, _)| Choice::new(name, preset_name(name)));
        vec![Question::new(PRESET, "terrain-preset", presets.collect(), "island")]
    }

    fn start(options: &Options, seed: u64, files: &Files) -> Self {
        let presets = files.all(PRESETS).map(|(name, preset)| (name.to_owned(), preset.over(files.get(DEFAULTS))));
        Self::new(presets.collect(), options.get(PRESET), seed).expect("the options name one of the presets")
    }

    fn act(&mut self, action: Action, events: &mut Vec<Event>) {
        Terrain::act(self, action, events);
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        Terrain::tick(self, events);
    }

    fn is_waiting(&self) -> bool {
        !self.is_replaying()
    }

    fn bot(&self, (): &mut ()) -> Option<Action> {
        Some(Action::Tour)
    }

    fn outcome(&self) -> Option<Outcome> {
        None
    }

    fn rule_values(&self) -> impl Serialize {
        self.presets()
    }

    fn retune(&mut self, fresh: &Self) {
        Terrain::retune(self, fresh);
    }

    fn check(&self) -> Result<(), String> {
        Terrain::check(self)
    }

    fn control_state(&self, control: Control) -> Option<ControlState> {
        let (label, is_ready) = match control {
            controls::UNDO => (control.id, self.can_undo_and_redo()[0]),
            controls::REDO => (control.id, self.can_undo_and_redo()[1]),
            controls::REPLAY if self.steps_shown().is_some() => ("terrain-do-stop", true),
            _ => (control.id, true),
        };
        Some(ControlState { label, is_ready })
    }

    fn origin(&self) -> Option<(Options, u64)> {
        let mut options = Options::default();
        options.set(PRESET, self.preset());
        Some((options, self.seed()))
    }

    fn preview(&self, _: &Look) -> Sketch {
        pictures::relief_model(self.recipe(), self.seed())
    }

    fn lessons(_: &Options, look: &Look) -> Vec<Lesson> {
        pictures::lessons(look)
    }
}
