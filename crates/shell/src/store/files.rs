//! Versioned JSON files that survive crashes, damage, full disks and a second copy of the program.

use std::{
    collections::{HashMap, HashSet},
    io,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::platform::storage::{self, exists, replace};

/// The format of every stored file. Raise it, and migrate in [`decode`], when any of them changes shape.
pub const VERSION: u64 = 1;

const MOST_BYTES: u64 = 64 * 1024 * 1024;

/// Something that is stored in a file of its own.
pub trait Document: Serialize + DeserializeOwned {
    /// Finds what parsing cannot: values that contradict each other.
    fn check(&self) -> Result<(), String> {
        Ok(())
    }
}

/// Something the player must be told about their stored data.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Trouble {
    /// A file was damaged, and has been set aside.
    Damaged {
        /// Its name.
        file: String,
        /// Its new name.
        kept_as: String,
        /// Whether its backup took its place.
        was_restored: bool,
    },
    /// A file is from a newer version, and is left untouched.
    Newer {
        /// Its name.
        file: String,
    },
    /// A file cannot be read, and is left untouched.
    Unreadable {
        /// Its name.
        file: String,
        /// What the system said.
        cause: String,
    },
    /// A write failed. What was to be written is kept until the program ends, and tried again with the next change.
    Unwritable {
        /// What the system said.
        cause: String,
    },
    /// Another copy of the program saved the same game.
    PlayedElsewhere,
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u64,
    #[serde(default = "Option::default")]
    data: Option<T>,
}

enum Defect {
    Missing,
    Damaged,
    Newer,
    Unreadable(io::Error),
}

/// The data folder. No method fails: troubles are gathered for [`Store::take_troubles`], and play goes on.
#[derive(Default)]
pub struct Store {
    folder: Option<PathBuf>,
    may_write: bool,
    /// Documents that are not on disk, because they may not or could not be written.
    unwritten: HashMap<String, Vec<u8>>,
    /// Files that must be left as they are.
    untouchable: HashSet<String>,
    told: HashSet<Trouble>,
    untold: Vec<Trouble>,
}

impl Store {
    /// The store in `folder`, which is made when first needed.
    pub fn at(folder: PathBuf) -> Self {
        Self { folder: Some(folder), may_write: true, ..Self::default() }
    }

    /// A store that reads from `folder`, if there is one, and keeps every change in memory.
    pub fn read_only(folder: Option<PathBuf>) -> Self {
        Self { folder, ..Self::default() }
    }

    /// The document in the file `name`, if there is a good one.
    pub fn load<T: Document>(&mut self, name: &str) -> Option<T> {
        let _lock = self.folder.as_ref().filter(|folder| exists(&folder.join(name))).and_then(|_| self.lock());
        self.load_locked(name)
    }

    /// Reads, changes and writes the document `name`, while no other copy of the program can.
    pub fn update<T: Document + Default, R>(&mut self, name: &str, change: impl FnOnce(&mut T) -> R) -> R {
        let _lock = self.lock();
        let mut document = self.load_locked(name).unwrap_or_default();
        let answer = change(&mut document);
        self.write(name, &document);
        answer
    }

    /// Notes a trouble. Each is told once.
    pub fn report(&mut self, trouble: Trouble) {
        if self.told.insert(trouble.clone()) {
            self.untold.push(trouble);
        }
    }

    /// The troubles since the last call.
    pub fn take_troubles(&mut self) -> Vec<Trouble> {
        std::mem::take(&mut self.untold)
    }

    fn lock(&self) -> Option<impl Sized + use<>> {
        storage::lock(self.folder.as_ref().filter(|_| self.may_write)?)
    }

    fn load_locked<T: Document>(&mut self, name: &str) -> Option<T> {
        if let Some(bytes) = self.unwritten.get(name) {
            return decode(bytes).ok();
        }
        let path = self.folder.as_ref()?.join(name);
        let file = name.to_owned();
        let trouble = match read(&path) {
            Ok(document) => return Some(document),
            Err(Defect::Missing) => return None,
            Err(Defect::Damaged) => return self.recover(name, &path),
            Err(Defect::Newer) => Trouble::Newer { file },
            Err(Defect::Unreadable(cause)) => Trouble::Unreadable { file, cause: cause.to_string() },
        };
        self.untouchable.insert(name.to_owned());
        self.report(trouble);
        None
    }

    /// Sets a damaged file aside, and puts its backup in its place if that is good.
    fn recover<T: Document>(&mut self, name: &str, path: &Path) -> Option<T> {
        let backup_path = beside(path, "backup");
        let backup = read::<T>(&backup_path).ok();
        if !self.may_write {
            return backup;
        }
        // A backup that is damaged too may still hold more than the file does.
        let is_backup_damaged = backup.is_none() && exists(&backup_path);
        match is_backup_damaged.then(|| set_aside(&backup_path)).transpose().and_then(|_| set_aside(path)) {
            Ok(ending) => {
                self.report(Trouble::Damaged {
                    file: name.to_owned(),
                    kept_as: format!("{name}.{ending}"),
                    was_restored: backup.is_some(),
                });
                backup.inspect(|document| self.write(name, document))
            }
            Err(cause) => {
                self.untouchable.insert(name.to_owned());
                self.report(Trouble::Unwritable { cause: cause.to_string() });
                backup
            }
        }
    }

    fn write<T: Document>(&mut self, name: &str, document: &T) {
        let bytes = match serde_json::to_vec(&Envelope { version: VERSION, data: Some(document) }) {
            Ok(bytes) => bytes,
            Err(cause) => return self.report(Trouble::Unwritable { cause: cause.to_string() }),
        };
        self.unwritten.insert(name.to_owned(), bytes);
        let Some(folder) = self.folder.clone().filter(|_| self.may_write) else { return };
        // Whatever failed before is tried again now.
        for (name, bytes) in std::mem::take(&mut self.unwritten) {
            let path = folder.join(&name);
            if !self.untouchable.contains(&name) {
                match replace(&path, &bytes).and_then(|()| replace(&beside(&path, "backup"), &bytes)) {
                    Ok(()) => continue,
                    Err(cause) => self.report(Trouble::Unwritable { cause: cause.to_string() }),
                }
            }
            self.unwritten.insert(name, bytes);
        }
    }
}

fn beside(path: &Path, ending: &str) -> PathBuf {
    path.with_added_extension(ending)
}

/// Renames a file by adding an ending that no other has, and gives that ending.
fn set_aside(path: &Path) -> io::Result<String> {
    let ending = (1..)
        .map(|number| format!("damaged-{number}"))
        .find(|ending| !exists(&beside(path, ending)))
        .unwrap_or_default();
    storage::rename(path, beside(path, &ending)).map(|()| ending)
}

fn read<T: Document>(path: &Path) -> Result<T, Defect> {
    match storage::read(path, MOST_BYTES) {
        Ok(bytes) => decode(&bytes),
        Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
            Err(Defect::Missing)
        }
        Err(error) => Err(Defect::Unreadable(error)),
    }
}

fn decode<T: Document>(bytes: &[u8]) -> Result<T, Defect> {
    let text = masume_content::Source { path: "", bytes, builtin: None }.text().map_err(|_| Defect::Damaged)?;
    // The version is read alone first: a newer file may have any shape.
    let label: Envelope<serde::de::IgnoredAny> = serde_json::from_str(&text).map_err(|_| Defect::Damaged)?;
    if label.version > VERSION {
        return Err(Defect::Newer);
    }
    let whole: Envelope<T> = serde_json::from_str(&text).map_err(|_| Defect::Damaged)?;
    whole.data.filter(|document| document.check().is_ok()).ok_or(Defect::Damaged)
}
