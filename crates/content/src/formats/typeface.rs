use skrifa::{FontRef, MetadataProvider, raw::TableProvider};

use crate::{Fault, Format, Source};

/// An OpenType or TrueType font.
pub struct Typeface(pub Vec<u8>);

impl Typeface {
    /// Whether the font can draw `character`.
    pub fn has_glyph(&self, character: char) -> bool {
        FontRef::from_index(&self.0, 0).is_ok_and(|font| font.charmap().map(character).is_some())
    }
}

impl Format for Typeface {
    const MAX_BYTES: u64 = 32 * 1024 * 1024;

    fn read(source: &Source) -> Result<Self, Vec<Fault>> {
        let font = FontRef::from_index(source.bytes, 0)
            .map_err(|error| source.fault(format!("this is not an OpenType or TrueType font: {error}")))?;
        let is_whole = font
            .table_directory
            .table_records()
            .iter()
            .all(|table| u64::from(table.offset()) + u64::from(table.length()) <= source.bytes.len() as u64);
        let has_size = font.head().is_ok_and(|head| (16..=16384).contains(&head.units_per_em()));
        if !is_whole || !has_size || font.outline_glyphs().format().is_none() {
            return Err(source.fault("the font is damaged or has no outlines").into());
        }
        Ok(Self(source.bytes.to_vec()))
    }
}
