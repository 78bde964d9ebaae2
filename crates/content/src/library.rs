use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use crate::{Fault, Files, Pack, Source, folder};

/// The key under which a fault of the folder itself is kept.
const FOLDER: &str = ".";
const UNREAD: &str = "nothing reads a file of this name; check its spelling and its folder";

/// What [`Library::refresh`] found out about one file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// The file at this path was read anew, or its override went away.
    Reloaded(String),
    /// A file is bad, so its last good version stays.
    Rejected(Vec<Fault>),
}

/// A file of the folder, as last seen.
struct Override {
    contents: Result<Vec<u8>, String>,
    faults: Vec<Fault>,
    /// Higher for a file that was seen to change later.
    recency: u64,
}

/// The built-in files with a folder of overrides laid over them.
#[derive(Default)]
pub struct Library {
    pack: Pack,
    builtin: Files,
    made: Files,
    current: Files,
    overrides: BTreeMap<String, Override>,
}

impl Library {
    /// Takes in a pack's built-in files.
    ///
    /// # Panics
    /// If one of them is faulty.
    pub fn add(&mut self, pack: Pack) {
        for (path, bytes) in pack.builtin_files() {
            let Some(reader) = pack.reader_for(path) else { continue };
            let value = (reader.read)(&Source { path, bytes, builtin: None })
                .unwrap_or_else(|faults| panic!("a built-in asset is faulty: {}", faults[0]));
            self.builtin.0.insert(path.to_owned(), value.clone());
            self.current.0.insert(path.to_owned(), value);
        }
        self.pack.builtin.extend(pack.builtin);
        self.pack.readers.extend(pack.readers);
    }

    /// Takes in a file that a player made in an editor. One in the folder with the same path goes before it.
    pub fn add_made(&mut self, path: &str, bytes: &[u8]) -> Result<(), Vec<Fault>> {
        let reader = self.pack.reader_for(path).ok_or_else(|| Fault::new(path, UNREAD))?;
        let value = (reader.read)(&Source { path, bytes, builtin: None })?;
        self.current.0.entry(path.to_owned()).or_insert(value.clone());
        self.made.0.insert(path.to_owned(), value);
        Ok(())
    }

    /// Takes out a file that a player made. One in the folder with the same path stays.
    pub fn remove_made(&mut self, path: &str) {
        if self.made.0.remove(path).is_some() && !self.overrides.contains_key(path) {
            self.restore(path.to_owned());
        }
    }

    /// The last good version of every file.
    pub fn files(&self) -> &Files {
        &self.current
    }

    /// The files that come with the program.
    pub fn builtin(&self) -> &Files {
        &self.builtin
    }

    /// The built-in files, and those that players have made in editors.
    pub fn without_overrides(&self) -> Files {
        Files(self.made.0.clone().into_iter().chain(self.builtin.0.clone()).collect())
    }

    /// All packs as one.
    pub fn pack(&self) -> &Pack {
        &self.pack
    }

    /// The paths of the files in the folder that differ from the built-in ones.
    pub fn overridden(&self) -> impl Iterator<Item = &str> {
        self.overrides.keys().map(String::as_str)
    }

    /// All that is wrong in the folder at present.
    pub fn faults(&self) -> impl Iterator<Item = &Fault> {
        self.overrides.values().flat_map(|file| &file.faults)
    }

    /// The first fault of each bad file, starting with the file that changed last.
    pub fn latest_faults(&self) -> Vec<&Fault> {
        let mut files: Vec<&Override> = self.overrides.values().collect();
        files.sort_by_key(|file| std::cmp::Reverse(file.recency));
        files.into_iter().filter_map(|file| file.faults.first()).collect()
    }

    /// Brings the library up to date with `folder`.
    ///
    /// Files are compared by contents, not by time, so it makes no difference how they were saved.
    pub fn refresh(&mut self, folder: &Path) -> Vec<Change> {
        let on_disk = match folder::list(folder) {
            Ok(listed) => self.read_overrides(listed),
            Err(fault) => return self.take_in(FOLDER.to_owned(), Err(fault.cause)).into_iter().collect(),
        };
        let gone: Vec<String> = self.overrides.keys().filter(|path| !on_disk.contains_key(*path)).cloned().collect();
        let mut changes: Vec<Change> = gone.into_iter().map(|path| self.restore(path)).collect();
        changes.extend(on_disk.into_iter().filter_map(|(path, contents)| self.take_in(path, contents)));
        changes
    }

    /// Lays one file over the others, as if it had been saved in the folder at `path`.
    pub fn override_file(&mut self, path: &str, bytes: &[u8]) -> Option<Change> {
        let fitting = folder::within_limit(bytes.len() as u64, self.pack.reader_for(path)?.max_bytes);
        self.take_in(path.to_owned(), fitting.map(|()| bytes.to_vec()))
    }

    fn read_overrides(&self, listed: BTreeMap<String, PathBuf>) -> BTreeMap<String, Result<Vec<u8>, String>> {
        let mut found = BTreeMap::new();
        for (path, location) in listed {
            let contents = match self.pack.reader_for(&path) {
                Some(reader) => folder::read(&location, reader.max_bytes),
                None if self.looks_like_an_asset(&path) => Err(UNREAD.to_owned()),
                None => continue,
            };
            let is_builtin = contents.as_deref().is_ok_and(|bytes| self.pack.builtin.get(&path) == Some(&bytes));
            if !is_builtin {
                found.insert(path, contents);
            }
        }
        found
    }

    /// Notes and editors' backups may lie in the folder, but a misnamed asset must not be passed over in silence.
    fn looks_like_an_asset(&self, path: &str) -> bool {
        const UNREAD_MEDIA: [&str; 9] = ["jpg", "jpeg", "gif", "webp", "bmp", "mp3", "ogg", "flac", "woff2"];
        let ending = |path: &str| path.rsplit_once('.').map_or_default(|(_, ending)| ending.to_owned());
        let patterns = || self.pack.readers.iter().map(|reader| reader.pattern.as_str());
        let is_asset_ending =
            |found: String| UNREAD_MEDIA.contains(&&*found) || patterns().any(|pattern| ending(pattern) == found);
        let Some(stem) = path.strip_suffix(".txt") else { return is_asset_ending(ending(path)) };
        // Notepad adds `.txt` to the name that it is given. Other text is a note, except in a game that reads such files.
        let is_in_such_a_game =
            |pattern: &str| pattern.ends_with(".txt") && pattern.split('/').next() == path.split('/').next();
        is_asset_ending(ending(stem)) || patterns().any(is_in_such_a_game)
    }

    fn restore(&mut self, path: String) -> Change {
        self.overrides.remove(&path);
        match self.builtin.0.get(&path).or(self.made.0.get(&path)) {
            Some(value) => self.current.0.insert(path.clone(), value.clone()),
            None => self.current.0.remove(&path),
        };
        Change::Reloaded(path)
    }

    fn take_in(&mut self, path: String, contents: Result<Vec<u8>, String>) -> Option<Change> {
        if self.overrides.get(&path).is_some_and(|seen| seen.contents == contents) {
            return None;
        }
        let outcome = match &contents {
            Ok(bytes) => {
                let source = Source { path: &path, bytes, builtin: self.pack.builtin.get(&path).copied() };
                (self.pack.reader_for(&path)?.read)(&source)
            }
            Err(cause) => Err(Fault::new(&path, cause).into()),
        };
        let (change, faults) = match outcome {
            Ok(value) => {
                self.current.0.insert(path.clone(), value);
                (Change::Reloaded(path.clone()), Vec::new())
            }
            Err(faults) => (Change::Rejected(faults.clone()), faults),
        };
        let recency = self.overrides.values().map(|file| file.recency + 1).max().unwrap_or(0);
        self.overrides.insert(path, Override { contents, faults, recency });
        Some(change)
    }
}
