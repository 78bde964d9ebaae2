//! All that differs between a desktop and a browser. The two modules offer the same names.

#[cfg_attr(target_family = "wasm", path = "browser.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "desktop.rs")]
mod host;

pub use host::*;

/// Whether this is a page in a browser, which has no folders, no threads and no way to quit.
pub const IS_BROWSER: bool = cfg!(target_family = "wasm");
