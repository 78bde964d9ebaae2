//! TOML files: an override is laid over its built-in file key by key.

use masume_grid::TextError;
use serde::de::DeserializeOwned;
use toml::{
    Spanned,
    de::{DeTable, DeValue, Deserializer},
};

use crate::{Fault, Source, fault::MOST_FAULTS};

impl Source<'_> {
    /// Reads the file as TOML. Keys that it leaves out come from the built-in file.
    pub fn toml<T: DeserializeOwned>(&self) -> Result<T, Vec<Fault>> {
        let text = self.text()?;
        let fault = |error: &toml::de::Error| self.fault_at(error.span().unwrap_or_default(), error.message());
        let mut own = DeTable::parse(&text).map_err(|error| fault(&error))?;

        // The padding puts built-in spans past the end of this file, so that none is taken for a place in it.
        let builtin = self.overridden().map(|builtin| builtin.text()).transpose()?.unwrap_or_default();
        let padded = " ".repeat(text.len() + 1) + &builtin;
        let defaults = DeTable::parse(&padded).map_err(|error| fault(&error))?;

        // Serde stops at the first fault. To find the next, drop the entry at fault and read again.
        let (mut faults, mut dropped) = (Vec::new(), Vec::new());
        while faults.len() < MOST_FAULTS {
            let mut merged = own.clone();
            fill_in(merged.get_mut(), defaults.get_ref());
            let error = match T::deserialize(Deserializer::from(merged)) {
                Ok(value) => return Fault::unless_any(faults, value),
                Err(error) => error,
            };
            let is_missing_key = error.message().starts_with("missing field");
            let span = error.span().unwrap_or_default();
            let is_our_doing =
                !faults.is_empty() && (is_missing_key || dropped.iter().any(|offset| span.contains(offset)));
            dropped.push(span.start);
            if !is_our_doing {
                faults.push(fault(&error));
            }
            if is_missing_key || !drop_entry_at(own.get_mut(), span.start) {
                break;
            }
        }
        faults.sort_by_key(|fault| (fault.line, fault.column));
        Err(faults)
    }

    /// A fault for each of `keys` that the built-in file lacks in its table at `path`.
    ///
    /// This serves tables that are read as maps, where serde cannot know which keys belong.
    pub fn unknown_keys<'k>(&self, path: &[&str], keys: impl Iterator<Item = &'k Spanned<String>>) -> Vec<Fault> {
        let Some(Ok(builtin)) = self.overridden().map(|builtin| builtin.toml::<toml::Table>()) else {
            return Vec::new();
        };
        let table = path.iter().try_fold(&builtin, |table, key| table.get(*key)?.as_table());
        let known: Vec<&str> = table.into_iter().flat_map(toml::Table::keys).map(String::as_str).collect();
        let expected = known.join("`, `");
        keys.filter(|key| !known.contains(&key.get_ref().as_str()))
            .take(MOST_FAULTS)
            .map(|key| self.fault_at(key.span(), format!("unknown field `{key}`, expected one of `{expected}`")))
            .collect()
    }

    /// Reads a drawing in a string of this TOML file with `parse`. A fault gives its place in the file.
    pub fn drawing_in<T>(
        &self,
        drawing: &Spanned<String>,
        parse: impl FnOnce(&str) -> Result<T, TextError>,
    ) -> Result<T, Fault> {
        parse(drawing.get_ref()).map_err(|error| {
            let opening = self.fault_at(drawing.span(), error.kind);
            let text = self.text().unwrap_or_default();
            // With escapes in it, the drawing's lines are not the file's.
            let Some(quoted) = text.get(drawing.span()).filter(|quoted| !quoted.contains('\\')) else { return opening };
            let quotes = if quoted.starts_with("\"\"\"") || quoted.starts_with("'''") { 3 } else { 1 };
            // TOML drops a line break that follows the opening quotes at once.
            match error.line - 1 + usize::from(quoted[quotes..].starts_with(['\r', '\n'])) {
                0 => Fault { column: opening.column + quotes + error.column - 1, ..opening },
                lines_down => Fault { line: opening.line + lines_down, column: error.column, ..opening },
            }
        })
    }
}

fn fill_in<'i>(table: &mut DeTable<'i>, defaults: &DeTable<'i>) {
    for (key, default) in defaults {
        match (table.get_mut(key).map(Spanned::get_mut), default.get_ref()) {
            (Some(DeValue::Table(inner)), DeValue::Table(inner_defaults)) => fill_in(inner, inner_defaults),
            (Some(_), _) => {}
            (None, _) => {
                table.insert(key.clone(), default.clone());
            }
        }
    }
}

/// Removes the innermost entry whose key or value covers byte `offset`, and says whether there was one.
fn drop_entry_at(table: &mut DeTable, offset: usize) -> bool {
    let dropped_inner = table.iter_mut().any(|(_, value)| match value.get_mut() {
        DeValue::Table(inner) => drop_entry_at(inner, offset),
        _ => false,
    });
    if dropped_inner {
        return true;
    }
    let covering = table.iter().find(|(key, value)| key.span().contains(&offset) || value.span().contains(&offset));
    covering.map(|(key, _)| key.clone()).is_some_and(|key| table.remove(&key).is_some())
}

/// Declares plain tables of a TOML file: copyable, serialisable, with public fields and no unknown keys.
///
/// ```
/// # use masume_content::{Bounded, tables};
/// tables! {
///     struct Player { lives: Bounded<1, 9>, }
///     struct Boss { speed: Bounded<0, 100>, }
/// }
/// ```
#[macro_export]
macro_rules! tables {
    ($($visibility:vis struct $name:ident { $($field:ident: $kind:ty,)* })*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[serde(deny_unknown_fields)]
        $visibility struct $name {
            $(pub $field: $kind,)*
        }
    )*};
}
