//! What players make in editors. It is stored with their saves, and read like any asset file.

use std::collections::BTreeMap;

use bevy::{ecs::system::SystemParam, prelude::*};
use masume_content::{Fault, Files, Library};
use serde::{Deserialize, Serialize};

use super::{
    Content, Shelf,
    labels::{Label, Labels},
};
use crate::{
    notice::Notice,
    store::{Disk, Document, Store},
    text::Phrase,
};

const FILE: &str = "made.json";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Labels>().add_systems(Startup, load_made_files);
}

/// The text of each made file, by its path among the assets.
///
/// A removed one stays here. It can then be put back, and no other takes over its id and its records.
#[derive(Default, Serialize, Deserialize)]
struct Made(BTreeMap<String, String>);

impl Document for Made {}

/// Keeps what an editor has made.
#[derive(SystemParam)]
pub struct Workshop<'w> {
    content: ResMut<'w, Content>,
    labels: ResMut<'w, Labels>,
    disk: ResMut<'w, Disk>,
    notices: MessageWriter<'w, Notice>,
}

impl Workshop<'_> {
    /// All asset files, those made here among them.
    pub fn files(&self) -> &Files {
        self.content.files()
    }

    /// Keeps `text` under the first number on `shelf` that is free or has this very text, and tells the player how
    /// that went. Gives the file's id.
    pub fn keep<T>(&mut self, shelf: &Shelf<T>, text: &str) -> Option<String> {
        let content = &mut self.content;
        let kept = self.disk.now().update(FILE, |Made(files): &mut Made| {
            let is_free = |path: String| {
                files.get(&path).map_or(!content.overridden().any(|taken| taken == path), |old| old == text)
            };
            let mut ids = (1..).map(|number| format!("{}{number:03}", shelf.prefix));
            let id = ids.find(|id| is_free(shelf.slot.path(id))).unwrap_or_default();
            content.add_made(&shelf.slot.path(&id), text.as_bytes())?;
            files.insert(shelf.slot.path(&id), text.to_owned());
            Ok::<_, Vec<Fault>>(id)
        });
        self.notices.write(match &kept {
            Ok(id) => Notice::info(Phrase::new(shelf.saved).with("name", shelf.name_of(id, None))),
            Err(faults) => Notice::warning(faults[0].to_string()),
        });
        kept.ok().inspect(|id| self.labels.edit(&shelf.slot.path(id), &mut self.disk, |label| label.is_removed = false))
    }

    /// The id and the text of all that was ever kept on `shelf`, from the oldest.
    pub(crate) fn stock<T>(&mut self, shelf: &Shelf<T>) -> Vec<(String, String)> {
        let Made(files) = self.disk.now().load(FILE).unwrap_or_default();
        files.into_iter().filter_map(|(path, text)| Some((shelf.slot.name_in(&path)?.to_owned(), text))).collect()
    }

    pub(crate) fn label(&self, path: &str) -> Label {
        self.labels.of(path)
    }

    pub(crate) fn rename(&mut self, path: &str, name: String) {
        self.labels.edit(path, &mut self.disk, move |label| label.name.clone_from(&name));
    }

    /// Takes the file at `path` out of every list.
    pub(crate) fn remove(&mut self, path: &str) {
        self.content.remove_made(path);
        self.labels.edit(path, &mut self.disk, |label| label.is_removed = true);
    }

    pub(crate) fn put_back(&mut self, path: &str, text: &str) {
        match self.content.add_made(path, text.as_bytes()) {
            Ok(()) => self.labels.edit(path, &mut self.disk, |label| label.is_removed = false),
            Err(faults) => _ = self.notices.write(Notice::warning(faults[0].to_string())),
        }
    }
}

/// Adds to `library` what players have made and kept in `store`. Gives the faults of any that it cannot read.
pub fn add_made_files(library: &mut Library, store: &mut Store) -> Vec<Fault> {
    let labels = Labels::load(store);
    add_unless_removed(library, store, &labels)
}

fn add_unless_removed(library: &mut Library, store: &mut Store, labels: &Labels) -> Vec<Fault> {
    let Made(mut files) = store.load(FILE).unwrap_or_default();
    // A file of a game that this library lacks is not at fault.
    files.retain(|path, _| library.pack().reads(path) && !labels.of(path).is_removed);
    files.iter().filter_map(|(path, text)| library.add_made(path, text.as_bytes()).err()).flatten().collect()
}

fn load_made_files(mut workshop: Workshop) {
    *workshop.labels = Labels::load(&mut workshop.disk.now());
    let faults = add_unless_removed(&mut workshop.content, &mut workshop.disk.now(), &workshop.labels);
    workshop.notices.write_batch(faults.iter().map(|fault| Notice::warning(format!("{FILE}: {fault}"))));
}
