//! Lists and reads the files of an override folder.

use std::{
    collections::BTreeMap,
    fs, io,
    path::{Path, PathBuf},
};

use walkdir::WalkDir;

use crate::Fault;

const MOST_ENTRIES: usize = 2000;
const DEEPEST: usize = 4;

/// The name that the library knows a file by. Hidden files, which editors and systems leave about, have none.
pub(crate) fn asset_path(relative: &Path) -> Option<String> {
    let mut relative = relative.to_owned();
    if let Some(ending) = relative.extension().map(std::ffi::OsStr::to_ascii_lowercase) {
        relative.set_extension(ending);
    }
    let parts: Vec<_> = relative.iter().map(|part| part.to_string_lossy()).collect();
    (!parts.iter().any(|part| part.starts_with('.'))).then(|| parts.join("/"))
}

/// The files below `folder` by asset path. A missing folder is an empty one.
pub(crate) fn list(folder: &Path) -> Result<BTreeMap<String, PathBuf>, Fault> {
    let name_of = |path: &Path| asset_path(path.strip_prefix(folder).ok()?);
    let walk = WalkDir::new(folder).min_depth(1).max_depth(DEEPEST).follow_links(true);
    let mut files = BTreeMap::new();
    for (count, entry) in walk.into_iter().filter_entry(|entry| name_of(entry.path()).is_some()).enumerate() {
        if count == MOST_ENTRIES {
            return Err(Fault::new(".", format!("an assets folder holds at most {MOST_ENTRIES} files")));
        }
        match entry {
            Ok(entry) if entry.file_type().is_file() => {
                files.extend(name_of(entry.path()).map(|name| (name, entry.into_path())));
            }
            Err(error) if error.io_error().is_some_and(|cause| cause.kind() != io::ErrorKind::NotFound) => {
                return Err(Fault::new(".", error));
            }
            _ => {}
        }
    }
    Ok(files)
}

/// The contents of a file, or why not.
pub(crate) fn read(path: &Path, max_bytes: u64) -> Result<Vec<u8>, String> {
    let unreadable = |error| format!("cannot be read: {error}");
    within_limit(fs::metadata(path).map_err(unreadable)?.len(), max_bytes)?;
    fs::read(path).map_err(unreadable)
}

pub(crate) fn within_limit(bytes: u64, max_bytes: u64) -> Result<(), String> {
    if bytes > max_bytes {
        Err(format!("the file is larger than the limit of {} KiB", max_bytes / 1024))
    } else {
        Ok(())
    }
}
