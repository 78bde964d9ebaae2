//! What players make in editors. It is stored with their saves, and read like any asset file.

use std::collections::BTreeMap;

use bevy::{ecs::system::SystemParam, prelude::*};
use masume_content::{Fault, Files, Library};
use serde::{Deserialize, Serialize};

use super::Content;
use crate::{
    notice::Notice,
    store::{Disk, Document, Store},
};

const FILE: &str = "made.json";

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, load_made_files);
}

/// The text of each made file, by its path among the assets.
#[derive(Default, Serialize, Deserialize)]
struct Made(BTreeMap<String, String>);

impl Document for Made {}

/// Keeps what an editor has made.
#[derive(SystemParam)]
pub struct Workshop<'w> {
    content: ResMut<'w, Content>,
    disk: ResMut<'w, Disk>,
}

impl Workshop<'_> {
    /// All asset files, those made here among them.
    pub fn files(&self) -> &Files {
        self.content.files()
    }

    /// Keeps `text` as the file `path_of(n)`, for the first `n` from 1 that is free or has this very text. Gives that `n`.
    pub fn keep(&mut self, path_of: impl Fn(u32) -> String, text: &str) -> Result<u32, Vec<Fault>> {
        let content = &mut self.content;
        self.disk.now().update(FILE, |Made(files): &mut Made| {
            let is_free = |path: &String| {
                files.get(path).map_or(!content.overridden().any(|taken| taken == path), |old| old == text)
            };
            let number = (1..).find(|&number| is_free(&path_of(number))).unwrap_or_default();
            content.add_made(&path_of(number), text.as_bytes())?;
            files.insert(path_of(number), text.to_owned());
            Ok(number)
        })
    }
}

/// Adds to `library` what players have made and kept in `store`. Gives the faults of any that it cannot read.
pub fn add_made_files(library: &mut Library, store: &mut Store) -> Vec<Fault> {
    let Made(mut files) = store.load(FILE).unwrap_or_default();
    // A file of a game that this library lacks is not at fault.
    files.retain(|path, _| library.pack().reads(path));
    files.iter().filter_map(|(path, text)| library.add_made(path, text.as_bytes()).err()).flatten().collect()
}

fn load_made_files(mut workshop: Workshop, mut notices: MessageWriter<Notice>) {
    let faults = add_made_files(&mut workshop.content, &mut workshop.disk.now());
    notices.write_batch(faults.iter().map(|fault| Notice::warning(format!("{FILE}: {fault}"))));
}
