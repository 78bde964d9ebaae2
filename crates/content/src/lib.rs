//! Asset files: built into the program, overridden from a folder, read and checked.
//!
//! A [`Pack`] holds built-in files and the [`Slot`]s that say how each kind is read. A [`Library`] lays a
//! folder over packs and keeps the last good version of every file. Nothing here needs an engine, so the
//! window, the headless tools and `assets check` all read files the same way.
//!
//! ```
//! use masume_content::{Fault, Format, Library, Pack, Slot, Source};
//!
//! #[derive(serde::Deserialize)]
//! #[serde(deny_unknown_fields)]
//! struct Tuning {
//!     lives: u8,
//! }
//!
//! impl Format for Tuning {
//!     fn read(source: &Source) -> Result<Self, Vec<Fault>> {
//!         source.toml()
//!     }
//! }
//!
//! const TUNING: Slot<Tuning> = Slot::new("tuning.toml");
//!
//! let mut library = Library::default();
//! library.add(Pack::default().file("tuning.toml", b"lives = 3").slot(TUNING));
//! assert_eq!(library.files().get(TUNING).lives, 3);
//! ```

mod bounded;
mod colour;
#[cfg(not(target_family = "wasm"))]
mod console;
mod fault;
mod files;
mod folder;
pub mod formats;
mod library;

mod pack;
mod source;
mod toml_file;
#[cfg(not(target_family = "wasm"))]
mod watch;

pub use bounded::Bounded;
pub use colour::Rgb;
#[cfg(not(target_family = "wasm"))]
pub use console::{MOST_GAMES, answer_lines, on_all_cores, random_seed, read_input, read_source, tenths, write_output};
pub use fault::Fault;
pub use files::Files;
pub use library::{Change, Library};
pub use pack::{Exported, Format, Pack, Slot};
pub use source::Source;
pub use toml::Spanned;
#[cfg(not(target_family = "wasm"))]
pub use watch::Watch;
