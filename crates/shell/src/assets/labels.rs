//! What players have said of the files that they made: a name, or that one is no longer wanted.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::store::{Disk, Document, Store};

const FILE: &str = "labels.json";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Label {
    /// As it was typed. While it is blank, the file goes by its number.
    pub name: String,
    pub is_removed: bool,
}

/// By the file's path among the assets.
#[derive(Resource, Default, Serialize, Deserialize)]
pub(crate) struct Labels(BTreeMap<String, Label>);

impl Document for Labels {}

impl Labels {
    pub(super) fn load(store: &mut Store) -> Self {
        store.load(FILE).unwrap_or_default()
    }

    pub(super) fn of(&self, path: &str) -> Label {
        self.0.get(path).cloned().unwrap_or_default()
    }

    /// The path and the name of each file that has been given one.
    pub fn names(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(path, label)| (path.as_str(), label.name.trim())).filter(|(_, name)| !name.is_empty())
    }

    /// Stores only this `change`, so that those made in another window survive.
    pub(super) fn edit(&mut self, path: &str, disk: &mut Disk, change: impl Fn(&mut Label) + Send + 'static) {
        let (before, path) = (self.of(path), path.to_owned());
        let label = self.0.entry(path.clone()).or_default();
        change(label);
        if *label != before {
            disk.later(move |store| store.update(FILE, |Self(stored)| change(stored.entry(path).or_default())));
        }
    }
}
