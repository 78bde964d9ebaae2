//! Makes land for a game.
//!
//! [`rules`] turns a recipe and a seed into heights and colours, [`files`] reads and writes them, [`tool`] is the
//! headless command, and `play` the viewer's Bevy plugin, behind the default `plugin` feature.
//!
//! ```
//! use masume_terrain::{assets, rules::{Order, Progress}};
//!
//! let mut library = masume_content::Library::default();
//! library.add(assets::pack());
//! let island = assets::recipe_of("island", library.files()).ok_or("no such preset")?;
//! let land = Order::new(island, 7).make(&Progress::default())?;
//! assert!(land.heights.cells().iter().all(|height| (0.0..=1.0).contains(height)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod assets;
pub mod files;
#[cfg(feature = "plugin")]
pub mod play;
pub mod rules;
#[cfg(not(target_family = "wasm"))]
pub mod tool;
