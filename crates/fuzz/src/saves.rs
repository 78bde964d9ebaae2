use std::{collections::BTreeMap, fs};

use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

use crate::{Random, run, spoil_json};

const SPELLS_PER_CASE: usize = 3;
const SAMPLES_PER_PHASE: usize = 8;

/// What the fuzzer needs of a game whose whole state is a `State`.
pub struct Game<State> {
    /// Its name in the data folder.
    pub id: &'static str,
    /// Finds contradictions in a save that has been read.
    pub check: fn(&State) -> Result<(), String>,
    /// Plays for a spell, and asserts all that the screen takes for granted.
    pub play: fn(&mut State, &mut Random),
    /// Whether it is over, or can be made to move on.
    pub can_go_on: fn(&State) -> bool,
}

impl<State: PartialEq + Serialize + DeserializeOwned> Game<State> {
    /// Reads a save and checks it.
    pub fn open(&self, save: &Value) -> Result<State, String> {
        let state = State::deserialize(save).map_err(|error| error.to_string())?;
        (self.check)(&state).map(|()| state)
    }

    /// Plays on from `state`, and asserts that it is never stuck and that each autosave would open whole.
    pub fn assert_playable(&self, mut state: State, random: &mut Random) {
        self.assert_sound(&state);
        for _ in 0..SPELLS_PER_CASE {
            (self.play)(&mut state, random);
            self.assert_sound(&state);
        }
    }

    /// Spoils the released saves, and those from so many `spells` of play after each of `starts`. What opens is played.
    ///
    /// # Panics
    /// As [`run`] does, or unless that play reaches exactly the `phases` that `phase_of` names.
    pub fn run_on_saves(
        &self,
        cases: u64,
        (starts, spells): (Vec<State>, usize),
        (phase_of, phases): (fn(&State) -> &'static str, &[&str]),
    ) {
        let (mut random, mut by_phase) = (Random::seed_from_u64(0), BTreeMap::<_, Vec<Value>>::new());
        for mut state in starts.into_iter().chain(self.released()) {
            for _ in 0..spells {
                by_phase.entry(phase_of(&state)).or_default().push(self.assert_sound(&state));
                (self.play)(&mut state, &mut random);
            }
        }
        assert!(by_phase.keys().eq(phases), "the phases reached are {:?}", by_phase.keys());
        let thinned = |mut saves: Vec<Value>| {
            saves.dedup();
            saves.sample(&mut random, SAMPLES_PER_PHASE).cloned().collect()
        };
        let groups: Vec<Vec<Value>> = by_phase.into_values().map(thinned).collect();
        let all = groups.concat();
        let make = |random: &mut Random| {
            let group = &groups[random.random_range(0..groups.len())];
            spoil_json(if random.random() { group } else { &all }, random)
        };
        run(cases, make, |save, random| self.open(save).map(|state| self.assert_playable(state, random)).is_ok());
    }

    /// Opens the save of `state` with each JSON pointer in `changes` set to its value.
    ///
    /// # Panics
    /// If a pointer leads nowhere, or the save would not open even without them.
    pub fn open_changed(&self, state: &State, changes: &[(&str, Value)]) -> Result<State, String> {
        let mut save = self.assert_sound(state);
        for (pointer, value) in changes {
            save.pointer_mut(pointer).unwrap_or_else(|| panic!("there is no {pointer}")).clone_from(value);
        }
        self.open(&save)
    }

    fn released(&self) -> Vec<State> {
        let path = format!("{}/../../tests/fixtures/v1/saves/{}.json", env!("CARGO_MANIFEST_DIR"), self.id);
        let file: Value = fs::read_to_string(path).expect("a fixture").parse().expect("JSON");
        let saves = ["current", "previous"].into_iter().filter_map(|slot| file["data"][slot].get("state"));
        saves.map(|save| self.open(save).expect("a released save opens")).collect()
    }

    /// Gives its save.
    fn assert_sound(&self, state: &State) -> Value {
        let save = json!(state);
        let opened = self.open(&save).unwrap_or_else(|cause| panic!("its autosave is refused: {cause}"));
        assert!(opened == *state, "its autosave opens as another game");
        assert!((self.can_go_on)(state), "it is stuck");
        save
    }
}
