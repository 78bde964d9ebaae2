//! Reads the heightmap that was picked, dropped or named by a saved game.

use std::{path::Path, sync::Arc};

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task, futures::check_ready},
};
use masume_content::Fault;
use masume_shell::{
    assets::OpensFiles,
    flow::{Dialogs, Request},
    notice::Notice,
    platform::{self, IS_BROWSER},
    prelude::*,
};

use super::{SCREEN, Tract, dialogs::OPEN};
use crate::{
    files::{MOST_IMPORT_BYTES, read_heightmap},
    rules::{Action, Heights, Order, Terrain},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Import>().add_systems(OnExit(SCREEN), reset::<Import>);
    app.add_systems(OnEnter(SCREEN), |world: &mut World| _ = world.init_resource::<OpensFiles>());
    app.add_systems(OnExit(SCREEN), |world: &mut World| _ = world.remove_resource::<OpensFiles>());
    app.add_systems(Update, read_import.in_set(GameSystems::React).run_if(in_state(SCREEN)));
}

/// The heightmap that the settings name.
#[derive(Resource, Default)]
pub(super) struct Import {
    /// A file to read, and to show if that goes well.
    pub wanted: Option<String>,
    /// Why the last one that was picked in the dialog could not be shown.
    pub refusal: Option<Phrase>,
    reading: Option<(String, Task<Result<Heights, Fault>>)>,
    read: Option<(String, Arc<Heights>)>,
}

impl Import {
    /// The whole land of `game`, unless its heightmap is still being read.
    pub fn order(&self, game: &Terrain) -> Option<Order> {
        let heights_of = |path: &str| self.read.as_ref().filter(|read| read.0 == path).map(|read| read.1.clone());
        let imported = game.imported().map_or(Some(None), |path| heights_of(path).map(Some))?;
        Some(Order { imported, ..Order::new(game.recipe().clone(), game.seed()) })
    }
}

/// What went wrong with a file. A mistyped folder has words in each language; other causes are the system's own.
pub(super) fn failure(fault: Fault) -> Phrase {
    let folder = Path::new(&fault.file).parent().filter(|folder| !IS_BROWSER && !folder.is_empty());
    match folder {
        Some(folder) if !folder.is_dir() => Phrase::new("terrain-no-folder").with("path", folder.display().to_string()),
        _ => Phrase::new("terrain-failed").with("path", fault.file).with("cause", fault.cause),
    }
}

fn failure_to_read(fault: Fault) -> Phrase {
    let is_missing = !IS_BROWSER && !Path::new(&fault.file).exists();
    if is_missing { Phrase::new("terrain-no-file").with("path", fault.file) } else { failure(fault) }
}

async fn read(path: String) -> Result<Heights, Fault> {
    read_heightmap(Path::new(&path), &platform::read_file(Path::new(&path), MOST_IMPORT_BYTES)?)
}

pub(super) fn read_import(
    mut dropped: MessageReader<FileDragAndDrop>,
    (game, dialogs): (Res<Playing<Terrain>>, Res<Dialogs>),
    (mut import, mut actions, mut rest): (ResMut<Import>, ResMut<Actions<Terrain>>, ResMut<Rest>),
    mut commands: Commands,
    tracts: Query<Entity, With<Tract>>,
) {
    for drop in dropped.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            import.wanted = Some(path_buf.to_string_lossy().into_owned());
        }
    }
    // Undo, or a saved game, may name a file that is not at hand.
    let missing =
        game.imported().filter(|_| import.order(&game).is_none() && import.reading.is_none() && !actions.is_pending());
    if let Some(path) = import.wanted.take().or(missing.map(str::to_owned)) {
        import.reading = Some((path.clone(), IoTaskPool::get().spawn(read(path))));
    }
    let Some((path, task)) = &mut import.reading else { return };
    rest.stay_awake();
    let (path, Some(outcome)) = (path.clone(), check_ready(task)) else { return };
    import.reading = None;
    let is_awaited = dialogs.top() == Some(OPEN);
    match outcome {
        Ok(heights) => {
            // The file may have changed since it was last shown.
            tracts.iter().filter(|_| game.imported() == Some(&path)).for_each(|tract| commands.entity(tract).despawn());
            actions.push(Action::Import(Some(path.clone())));
            import.read = Some((path, Arc::new(heights)));
            if is_awaited {
                commands.write_message(Request::Close);
            }
        }
        Err(fault) => {
            if is_awaited {
                import.refusal = Some(failure_to_read(fault));
            } else {
                commands.write_message(Notice::warning(failure_to_read(fault)));
            }
            if import.order(&game).is_none() {
                actions.push(Action::Import(None));
            }
        }
    }
}
