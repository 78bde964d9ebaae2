use std::{
    collections::BTreeMap,
    fs,
    io::{self, Write},
    marker::PhantomData,
    path::Path,
    sync::Arc,
};

use include_dir::{Dir, DirEntry};

use crate::{Fault, Source, files::Value};

/// A type that is read from one asset file.
pub trait Format: Sized + Send + Sync + 'static {
    /// A larger file is refused unread.
    const MAX_BYTES: u64 = 256 * 1024;

    /// Reads and checks the file, giving every fault that it can find.
    fn read(source: &Source) -> Result<Self, Vec<Fault>>;
}

/// Where files of format `T` live: a path, in which one `*` may stand for any file name.
#[derive(Debug)]
pub struct Slot<T> {
    pub(crate) pattern: &'static str,
    format: PhantomData<fn() -> T>,
}

// A derive would ask the same of `T`.
impl<T> Copy for Slot<T> {}

impl<T> Clone for Slot<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Slot<T> {
    /// The slot at `pattern`, such as `theme.toml` or `reversi/stages/*.toml`.
    pub const fn new(pattern: &'static str) -> Self {
        Self { pattern, format: PhantomData }
    }

    /// The path of the file whose `*` is `name`.
    pub fn path(&self, name: &str) -> String {
        self.pattern.replace('*', name)
    }

    /// What the `*` stands for in `path`, if that is in this slot.
    pub fn name_in<'a>(&self, path: &'a str) -> Option<&'a str> {
        name_in(self.pattern, path)
    }
}

/// What the `*` of `pattern` stands for in `path`, if that matches.
pub(crate) fn name_in<'a>(pattern: &str, path: &'a str) -> Option<&'a str> {
    match pattern.split_once('*') {
        Some((before, after)) => path.strip_circumfix(before, after).filter(|name| !name.contains('/')),
        None => (pattern == path).then_some(path),
    }
}

/// A [`Slot`] with its type erased.
#[derive(Clone)]
pub(crate) struct Reader {
    pub pattern: String,
    pub max_bytes: u64,
    pub read: fn(&Source) -> Result<Value, Vec<Fault>>,
}

/// Built-in files, and the slots through which they and their overrides are read.
#[derive(Clone, Default)]
pub struct Pack {
    pub(crate) builtin: BTreeMap<String, &'static [u8]>,
    pub(crate) readers: Vec<Reader>,
}

/// What [`Pack::export`] did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Exported {
    /// The number of new files.
    pub written: usize,
    /// The number of files that were there already, and were left alone.
    pub kept: usize,
}

impl Pack {
    /// Adds one built-in file.
    pub fn file(mut self, path: &str, bytes: &'static [u8]) -> Self {
        self.builtin.insert(path.to_owned(), bytes);
        self
    }

    /// Adds all of an embedded folder, as the folder `name` of the assets.
    pub fn folder(self, name: &str, dir: &Dir<'static>) -> Self {
        dir.entries().iter().fold(self, |pack, entry| match entry {
            DirEntry::Dir(inner) => pack.folder(name, inner),
            DirEntry::File(file) => match crate::folder::asset_path(file.path()) {
                Some(path) => pack.file(&format!("{name}/{path}"), file.contents()),
                None => pack,
            },
        })
    }

    /// Reads the files in `slot` as `T`.
    pub fn slot<T: Format>(self, slot: Slot<T>) -> Self {
        self.pattern::<T>(slot.pattern)
    }

    /// Like [`Pack::slot`], for a pattern that is put together at run time.
    pub fn pattern<T: Format>(mut self, pattern: &str) -> Self {
        let read = |source: &Source| T::read(source).map(|value| Arc::new(value) as Value);
        self.readers.push(Reader { pattern: pattern.to_owned(), max_bytes: T::MAX_BYTES, read });
        self
    }

    /// The built-in files, in order of path.
    pub fn builtin_files(&self) -> impl Iterator<Item = (&str, &'static [u8])> {
        self.builtin.iter().map(|(path, &bytes)| (path.as_str(), bytes))
    }

    /// The built-in file at `path`.
    pub fn builtin_source<'a>(&self, path: &'a str) -> Option<Source<'a>> {
        self.builtin.get(path).map(|&bytes| Source { path, bytes, builtin: None })
    }

    /// Writes the built-in files into `folder`. A file that is already there is never touched.
    pub fn export(&self, folder: &Path) -> Result<Exported, Fault> {
        let mut exported = Exported::default();
        for (path, bytes) in self.builtin_files() {
            let target = folder.join(path);
            let fault = |error| Fault::new(&target.to_string_lossy(), format!("cannot be written: {error}"));
            fs::create_dir_all(target.parent().unwrap_or(folder)).map_err(fault)?;
            match write_new(&target, bytes) {
                Ok(()) => exported.written += 1,
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => exported.kept += 1,
                Err(error) => return Err(fault(error)),
            }
        }
        Ok(exported)
    }

    /// Whether a slot reads the file at `path`. A licence, say, is built in but not read.
    pub fn reads(&self, path: &str) -> bool {
        self.reader_for(path).is_some()
    }

    /// The paths that a file called `name` may be meant for, while `game` is in play.
    /// Each of `games` is the name of its folder.
    ///
    /// The name may begin with any of the folders that the file was in. A known name goes before a new one, and the
    /// game's own file before the collection's, and that before another game's.
    pub fn places_for(&self, name: &str, game: Option<&str>, games: &[&str]) -> Vec<String> {
        let Some(name) = crate::folder::asset_path(Path::new(name)) else { return Vec::new() };
        let tails = std::iter::successors(Some(&*name), |rest| Some(rest.split_once('/')?.1));
        let file = tails.clone().last().unwrap_or_default();
        if let Some(path) = tails.filter(|_| name != file).find(|path| self.reads(path)) {
            return vec![path.to_owned()];
        }
        let is_games = |path: &str| path.split_once('/').is_some_and(|(folder, _)| Some(folder) == game);
        let in_each_slot = self.readers.iter().filter_map(|reader| {
            let path =
                reader.pattern.rsplit_once('/').map_or(file.to_owned(), |(folder, _)| format!("{folder}/{file}"));
            let is_known = path == reader.pattern || self.builtin.contains_key(&path);
            let is_of_a_game = path.split_once('/').is_some_and(|(folder, _)| games.contains(&folder));
            let rank = (!is_known, !is_games(&path), is_of_a_game);
            (name_in(&reader.pattern, &path).is_some() && (is_known || is_games(&path) || !is_of_a_game))
                .then_some((rank, path))
        });
        let mut places: Vec<_> = in_each_slot.collect();
        places.sort();
        places.dedup();
        places.chunk_by(|a, b| a.0 == b.0).next().unwrap_or_default().iter().map(|(_, path)| path.clone()).collect()
    }

    pub(crate) fn reader_for(&self, path: &str) -> Option<&Reader> {
        self.readers.iter().find(|reader| name_in(&reader.pattern, path).is_some())
    }
}

fn write_new(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Half a file would pass for somebody's edit at the next export, and stay.
    fs::File::create_new(path)?.write_all(bytes).inspect_err(|_| drop(fs::remove_file(path)))
}
