//! A path to type, and the folder that it is in to click through.

use std::{
    fs,
    path::{self, Path, PathBuf},
    sync::Arc,
};

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task},
};
use bevy_egui::egui;
use directories::UserDirs;
use masume_content::Fault;
use masume_shell::{
    flow::Dialogs,
    prelude::*,
    settings::Settings,
    ui::{Button, Page, columns},
};

use crate::{
    files::{Kind, export},
    play::SCREEN,
    rules::{Order, Progress, Terrain},
};

const MOST_LISTED: usize = 300;
const LONGEST_PATH: usize = 1000;
const COLUMNS: usize = 3;
/// Where the last folder is remembered, among the game's options.
const FOLDER_OPTION: &str = "folder";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Browser>();
    app.add_systems(Update, remember_folder.run_if(in_state(SCREEN).and_then(resource_changed::<Dialogs>)));
}

#[derive(Resource)]
pub(super) struct Browser {
    typed: String,
    /// A folder, and what is in it: whether each is a file, and its name.
    listed: Option<(PathBuf, Vec<(bool, String)>)>,
}

impl FromWorld for Browser {
    fn from_world(world: &mut World) -> Self {
        Self { typed: first_folder(world.resource()).join("").display().to_string(), listed: None }
    }
}

/// The folder last used if it is still there, or else the player's documents.
fn first_folder(settings: &Settings) -> PathBuf {
    let last = PathBuf::from(settings.options_of(Terrain::DESCRIPTOR.id).get(FOLDER_OPTION));
    let own =
        UserDirs::new().map(|dirs| [dirs.document_dir(), Some(dirs.home_dir())].map(|dir| dir.map(PathBuf::from)));
    [last].into_iter().chain(own.into_iter().flatten().flatten()).find(|folder| folder.is_dir()).unwrap_or_default()
}

fn remember_folder(browser: Res<Browser>, mut settings: ResMut<Settings>) {
    let folder = browser.folder();
    if folder != first_folder(&settings) {
        settings.game_mut(Terrain::DESCRIPTOR.id).options.set(FOLDER_OPTION, &folder.to_string_lossy());
    }
}

impl Browser {
    /// What is typed, as people paste it: perhaps in quotes, or from `~`.
    pub fn path(&self) -> PathBuf {
        let path = Path::new(self.typed.trim().trim_matches(['"', '\'']));
        let from_home = path.strip_prefix("~").ok().zip(UserDirs::new()).map(|(rest, dirs)| dirs.home_dir().join(rest));
        from_home.or_else(|| path::absolute(path).ok()).unwrap_or_default()
    }

    fn folder(&self) -> PathBuf {
        let path = self.path();
        path.ancestors().find(|folder| folder.is_dir()).unwrap_or(&path).to_owned()
    }

    /// Names a file in the present folder, and looks at that folder afresh.
    pub fn name(&mut self, name: &str) {
        *self = Self { typed: self.folder().join(name).display().to_string(), listed: None };
    }

    /// Lists folders, and files with these `endings`. Says whether a file was picked, or its name entered.
    pub fn show(&mut self, page: &mut Page, field: egui::Rect, endings: &[&str]) -> bool {
        let is_entered = page.field(field, "terrain-path", &mut self.typed, LONGEST_PATH);
        let (path, folder) = (self.path(), self.folder());
        self.listed.take_if(|listed| listed.0 != folder);
        let (_, entries) = self.listed.get_or_insert_with(|| (folder.clone(), list(&folder, endings)));

        let parent = folder.parent().map(|parent| (Button::new("terrain-parent"), parent.to_owned(), false));
        let inside = entries.iter().map(|(is_file, name)| {
            let label = if *is_file { name.clone() } else { format!("{name}{}", path::MAIN_SEPARATOR) };
            (Button::saying(format!("entry/{name}"), label), folder.join(name), *is_file)
        });
        let (buttons, mut picked) = (parent.into_iter().chain(inside).collect::<Vec<_>>(), None);
        for line in buttons.chunks(COLUMNS) {
            for (place, (button, target, is_file)) in columns(page.row(32.0), COLUMNS, 8.0).zip(line) {
                picked = page.button(place, button.clone().small()).then(|| (target.clone(), *is_file)).or(picked);
            }
        }
        let Some((target, is_file)) = picked else { return is_entered && path != folder };
        let name = path.file_name().filter(|_| path != folder).unwrap_or_default();
        self.typed = if is_file { target } else { target.join(name) }.display().to_string();
        is_file
    }
}

pub(super) fn save(order: Order, kind: Kind, path: PathBuf, progress: Arc<Progress>) -> Task<Result<(), Fault>> {
    IoTaskPool::get().spawn(async move { export(&order, kind, &path, &progress) })
}

fn list(folder: &Path, endings: &[&str]) -> Vec<(bool, String)> {
    let is_wanted = |path: &Path| {
        path.extension().is_some_and(|ending| endings.iter().any(|wanted| ending.eq_ignore_ascii_case(wanted)))
    };
    let paths = fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path())
        .filter(|path| is_wanted(path) || path.is_dir());
    let named = paths.filter_map(|path| Some((!path.is_dir(), path.file_name()?.to_str()?.to_owned())));
    let mut entries: Vec<_> = named.filter(|(_, name)| !name.starts_with('.')).collect();
    entries.sort_by_key(|(is_file, name)| (*is_file, name.to_lowercase()));
    entries.truncate(MOST_LISTED);
    entries
}
