use std::{any::Any, collections::BTreeMap, sync::Arc};

use crate::{Format, Slot, pack::name_in};

pub(crate) type Value = Arc<dyn Any + Send + Sync>;

/// Asset files that have been read and found good.
#[derive(Clone, Default)]
pub struct Files(pub(crate) BTreeMap<String, Value>);

impl Files {
    /// The one file in `slot`.
    ///
    /// # Panics
    /// If no pack has a built-in file for the slot.
    pub fn get<T: Format>(&self, slot: Slot<T>) -> &T {
        self.at(slot.pattern).unwrap_or_else(|| panic!("no pack has a built-in {}", slot.pattern))
    }

    /// The file in `slot` whose `*` is `name`.
    pub fn find<T: Format>(&self, slot: Slot<T>, name: &str) -> Option<&T> {
        self.at(&slot.path(name))
    }

    /// Like [`Files::find`], for a name that somebody typed. The error lists the names that there are for `what`.
    pub fn require<T: Format>(&self, slot: Slot<T>, what: &str, name: &str) -> Result<&T, String> {
        self.at(&slot.path(name)).ok_or_else(|| {
            let known: Vec<&str> = self.all(slot).map(|(name, _)| name).collect();
            format!("there is no {what} {name:?}; there are {}", known.join(", "))
        })
    }

    /// Every file in `slot`, in order of name.
    pub fn all<T: Format>(&self, slot: Slot<T>) -> impl Iterator<Item = (&str, &T)> {
        self.of_format().filter_map(move |(path, value)| Some((name_in(slot.pattern, path)?, value)))
    }

    /// The name of the file that follows `name` in `slot`.
    pub fn after<T: Format>(&self, slot: Slot<T>, name: &str) -> Option<&str> {
        self.all(slot).map(|(name, _)| name).skip_while(|&other| other != name).nth(1)
    }

    /// The file at `path`, if it is a `T`.
    pub fn at<T: Format>(&self, path: &str) -> Option<&T> {
        self.0.get(path)?.downcast_ref()
    }

    /// Every file that is a `T`, in order of path.
    pub fn of_format<T: Format>(&self) -> impl Iterator<Item = (&str, &T)> {
        self.0.iter().filter_map(|(path, value)| Some((path.as_str(), value.downcast_ref()?)))
    }
}
