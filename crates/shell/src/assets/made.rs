//! What players make in editors. It is stored with their saves, and read like any asset file.

use std::collections::BTreeMap;

use bevy::{ecs::system::SystemParam, prelude::*};
use masume_content::Fault;
use serde::{Deserialize, Serialize};

use super::Content;
use crate::{
    notice::Notice,
    store::{Disk, Document},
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

fn load_made_files(mut workshop: Workshop, mut notices: MessageWriter<Notice>) {
    let Made(files) = workshop.disk.now().load(FILE).unwrap_or_default();
    for (path, text) in files {
        // A file of a game that this app lacks is not at fault.
        if workshop.content.pack().reads(&path)
            && let Err(faults) = workshop.content.add_made(&path, text.as_bytes())
        {
            notices.write(Notice::warning(format!("{FILE}: {}", faults[0])));
        }
    }
}
