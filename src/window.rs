//! Opens the window, or says why that cannot be done.

use std::panic;

use bevy::prelude::*;
use masume_shell::{Config, ShellPlugin, window};

/// Runs the program, with `extra` added, in a window until it is closed.
pub fn run(config: Config, size: UVec2, extra: impl FnOnce(&mut App)) -> Result<(), String> {
    let mut app = connect(size)?;
    window::keep_running(&mut app);
    app.add_plugins((ShellPlugin(config), crate::plugin));
    extra(&mut app);
    match app.run() {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => Err("Masume had to stop; the log above says why. Your game is saved.".to_owned()),
    }
}

/// Bevy panics when it finds no display or no graphics driver, and can look for a display only once. So the
/// attempt is the test, and its panic is turned into advice.
fn connect(size: UVec2) -> Result<App, String> {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let attempt = panic::catch_unwind(|| {
        let mut app = App::new();
        app.add_plugins(window::default_plugins("Masume", size));
        app
    });
    panic::set_hook(usual_hook);
    attempt.map_err(|payload| {
        let cause = payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref::<&str>().copied());
        advice(cause.unwrap_or("no cause was given"))
    })
}

fn advice(cause: &str) -> String {
    let problem = if cause.contains("Unable to find a GPU") {
        "Masume found no graphics driver.\n\
         Install or update the driver for your graphics card. On Linux, Mesa's Vulkan drivers work even with no card:\n\
         `mesa-vulkan-drivers` and `libvulkan1` (apt), `mesa-vulkan-drivers` (dnf) or `vulkan-swrast` (pacman)."
            .to_owned()
    } else if cause.contains("event loop") && !cause.contains("LibraryOpenError") {
        "Masume found no display to open its window on.\n\
         Start it from a desktop, or set DISPLAY or WAYLAND_DISPLAY to a running one. Over SSH, connect with `ssh -X`."
            .to_owned()
    } else {
        format!(
            "Masume could not open its window: {cause}\nIf a system library is missing, `./x run` in the source folder installs it."
        )
    };
    format!("{problem}\nThe other commands in `masume --help` need no window.")
}
