//! What players make in editors. It is stored with their saves, and read like any asset file.

use std::collections::BTreeMap;

use bevy::{ecs::system::SystemParam, prelude::*};
use masume_content::{Fault, Files, Library, Slot};
use serde::{Deserialize, Serialize};

use super::Content;
use crate::{
    notice::Notice,
    store::{Disk, Document, Store},
    text::Phrase,
};

const FILE: &str = "made.json";

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, load_made_files);
}

/// The text of each made file, by its path among the assets.
#[derive(Default, Serialize, Deserialize)]
struct Made(BTreeMap<String, String>);

impl Document for Made {}

/// Where an editor keeps the files that it makes, and what they are called.
pub struct Shelf<T> {
    /// They lie among the built-in files of their kind.
    pub slot: Slot<T>,
    /// What stands before the number in the id of each.
    pub prefix: &'static str,
    /// The message that names one, with its `$number`.
    pub name: &'static str,
    /// The message that says one was kept, with its `$name`.
    pub saved: &'static str,
}

impl<T> Shelf<T> {
    /// What the file `id` is called: by its `own_message` if it has one, by its number if it was made, or else by `id`.
    pub fn name_of(&self, id: &str, own_message: Option<String>) -> Phrase {
        match (own_message, id.strip_prefix(self.prefix).and_then(|number| number.parse::<u32>().ok())) {
            (Some(message), _) => Phrase::new(message),
            (None, Some(number)) => Phrase::new(self.name).with("number", number),
            (None, None) => id.to_owned().into(),
        }
    }
}

/// Keeps what an editor has made.
#[derive(SystemParam)]
pub struct Workshop<'w> {
    content: ResMut<'w, Content>,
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
        kept.ok()
    }
}

/// Adds to `library` what players have made and kept in `store`. Gives the faults of any that it cannot read.
pub fn add_made_files(library: &mut Library, store: &mut Store) -> Vec<Fault> {
    let Made(mut files) = store.load(FILE).unwrap_or_default();
    // A file of a game that this library lacks is not at fault.
    files.retain(|path, _| library.pack().reads(path));
    files.iter().filter_map(|(path, text)| library.add_made(path, text.as_bytes()).err()).flatten().collect()
}

fn load_made_files(mut workshop: Workshop) {
    let faults = add_made_files(&mut workshop.content, &mut workshop.disk.now());
    workshop.notices.write_batch(faults.iter().map(|fault| Notice::warning(format!("{FILE}: {fault}"))));
}
