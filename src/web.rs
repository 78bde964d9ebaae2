//! The program as a page in a browser.

use bevy::prelude::*;
use masume_shell::{Config, ShellPlugin, platform::query, text::Language, window};

/// Starts it on the page's canvas. `?lang=ja` and `?demo` stand for the options of the command line.
pub fn run() {
    let config = Config {
        data: Some("masume".into()),
        language: query("lang").and_then(|id| Language::of_locale(&id)),
        demo: query("demo").is_some(),
        ..default()
    };
    let mut app = App::new();
    app.add_plugins(window::default_plugins("Masume", window::DEFAULT_SIZE));
    window::keep_running(&mut app);
    app.add_plugins((ShellPlugin(config), crate::plugin)).run();
}
