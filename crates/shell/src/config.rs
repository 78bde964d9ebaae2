use std::path::PathBuf;

use bevy::prelude::*;

use crate::{flow::Request, text::Language};

/// What is settled before the shell starts. The default watches nothing and stores nothing.
#[derive(Resource, Clone, Debug, Default)]
pub struct Config {
    /// A folder whose files override the built-in assets. It is watched, and need not exist yet.
    pub assets: Option<PathBuf>,
    /// The folder for settings, records and saved games.
    pub data: Option<PathBuf>,
    /// A language that holds until the player picks another.
    pub language: Option<Language>,
    /// Whether the bot plays, with nothing stored.
    pub demo: bool,
    /// What to open in place of the launcher.
    pub opening: Option<Request>,
}
